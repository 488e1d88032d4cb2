"""`make nist-lib` and `nist-src` for a family that signs. Tried on a toy, whose files have the
names of some in common/."""

import pytest

from mupq.target import aarch64_compiler
from tests.packaging.binaries import exported, imported
from tests.packaging.toys import manifest, plant
from tests.support.commands import WARNINGS, attempt, make, run
from tests.support.verifying import MANIFESTS

SIGNERS = {record["family"]: name for name, record in MANIFESTS.items() if "builds" in record}
SIGNS = {"family": "toy-a", "standing": "research"}
TOY = {
    "common/bits.h": "#define SHARED 1\n",
    "common/hash/bits.h": "#define HASH 2\n",
    "common/hash/verify.c": '#include "bits.h"\n#include "../bits.h"\n'
    "const int hash = HASH + SHARED;\n",
    "crypto_sign/toy/bits.h": "#define OWN 4\n",
    "crypto_sign/toy/verify.c": '#if PERK_WITH_TOY_A\n#include "../../common/hash/bits.h"\n'
    '#include "bits.h"\nconst int own = OWN + HASH;\n#endif\n',
    "crypto_sign/toy/api.h": '#include "perk_base.h"\n#include "perk_sig_toy_a.h"\n'
    "#define PERK_TOY_2_BYTES 7\n"
    "#define PASTE(a, b) a##b\n#define JOIN(a, b) PASTE(a, b)\n"
    "#define CRYPTO_BYTES JOIN(PERK_NIST_MACRO, _BYTES)\n",
    "common/nist/nist.c": '#include "../options.h"\n#include "api.h"\n'
    "const int PERK_NIST_SIGNER = PERK_PORTABLE;\n",
    "crypto_sign/toy/scheme.json": manifest(
        signers={"toy-1": SIGNS | {"builds": ["m4"]}},
        toy_2={"kat": {"1": "00"}, "builds": ["neon", "ref"]} | SIGNS,
        toy_3=SIGNS,
        toy_4={"family": "toy-b", "standing": "broken", "builds": ["ref"]},
    ),
    "main.c": '#include <stdio.h>\n#include "api.h"\nextern const int hash, own;\n'
    "extern const int perk_signer_toy_2;\n"
    'int main(void) { printf("%s %d %d %d %d", CRYPTO_ALGNAME, CRYPTO_BYTES, hash, own, '
    "perk_signer_toy_2); }",
}


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    return plant(tmp_path_factory.mktemp("toy"), TOY)


@pytest.mark.parametrize("goal", ["nist-lib", "nist-src"])
@pytest.mark.parametrize(("platform", "portable"), [("host", 1), ("aarch64", 0)])
def test_a_program_needs_only_the_exported_folder(tree, tmp_path, goal, platform, portable):
    make(goal, cwd=tree, SCHEME="toy-2", PLATFORM=platform, OUT=tmp_path)
    compiler, emulator = ["cc"], []
    if platform == "aarch64":
        compiler, emulator = [*aarch64_compiler(), "-static"], ["qemu-aarch64"]
    program = tmp_path / "program"
    run(*compiler, f"-I{tmp_path}", tree / "main.c", *tmp_path.glob("*.[ca]"), "-o", program)
    assert run(*emulator, program) == f"toy-2 7 3 6 {portable}"


def test_the_default_is_the_cortex_m4_and_clean_finds_it(tree):
    make("nist-lib", cwd=tree, SCHEME="toy-1", BUILD="objects")
    archive = tree / "objects/nist/toy-1/m4/libsign.a"
    assert exported(archive) == {"hash", "own", "perk_signer_toy_1"}
    assert "v7E-M" in run("readelf", "-A", archive)
    make("clean", cwd=tree, BUILD="objects")
    assert not (tree / "objects").exists()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("SCHEME=toy-2 IMPL=neon", "needs PLATFORM=aarch64"),
        ("SCHEME=toy-2 IMPL=neon PLATFORM=host", "needs PLATFORM=aarch64"),
        ("SCHEME=toy-2 IMPL=m4", "not one of: neon ref"),
        ("SCHEME=toy-2 PLATFORM=arm64", "not one of: host aarch64"),
        ("SCHEME=toy-3", "make lib PERK_SCHEMES=toy-a"),
        ("SCHEME=toy-4", "toy-b is broken"),
        ("SCHEME=toy", "one of toy-1 toy-2 toy-4"),
    ],
)
def test_what_does_not_combine_is_named(tree, tmp_path, settings, message):
    done = attempt("make", "nist-lib", *settings.split(), f"OUT={tmp_path}", cwd=tree)
    assert done.returncode != 0 and message in done.stdout
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("settings", "message"),
    [("IMPL=neon", "not one of: m4"), ("IMPL=m4cacheless", "would leak the key")],
)
def test_what_perk_lacks_on_aarch64(tmp_path, settings, message):
    done = attempt("make", "nist-lib", "PLATFORM=aarch64", settings, f"OUT={tmp_path}")
    assert done.returncode != 0 and message in done.stdout


@pytest.mark.long
@pytest.mark.parametrize("family", sorted(SIGNERS))
def test_a_real_familys_folder_needs_no_flags(tmp_path, family):
    make("nist-src", SCHEME=SIGNERS[family], OUT=tmp_path)
    run("cc", *WARNINGS, "-c", *tmp_path.glob("*.[cS]"), cwd=tmp_path)
    run("ld", "-r", *tmp_path.glob("*.o"), "-o", "linked", cwd=tmp_path)
    assert {"crypto_sign_keypair", "crypto_sign", "crypto_sign_open"} <= exported(
        tmp_path / "linked"
    )
    assert [name for name in imported(tmp_path / "linked") if name.startswith("perk")] == []
