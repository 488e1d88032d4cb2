"""A family is a folder with a public header: nothing lists it. Tried on a tree of toy families."""

import shutil

import pytest

from mupq.target import Library
from tests.packaging.binaries import exported
from tests.packaging.commands import ROOT, make, run


def function(name, condition=1):
    return f"int {name}(void);\n#if {condition}\nint {name}(void) {{ return 0; }}\n#endif\n"


@pytest.fixture
def tree(tmp_path):
    for name in ("mk", "cmake"):
        shutil.copytree(ROOT / name, tmp_path / name)
    files = {
        "common/perk_base.h": '#define PERK_VERSION "1.0.0"\n',
        "common/hash/verify.c": function("shared"),
        "crypto_sign/perk/verify.c": function("perk"),
        "crypto_sign/perk/nist.c": "#error only for the NIST API\n",
        "crypto_sign/toy/perk_sig_toy_a.h": "",
        "crypto_sign/toy/perk_sig_toy_b.h": "",
        "crypto_sign/toy/private.h": "",
        "crypto_sign/toy/verify.c": '#include "private.h"\n'
        + function("toy_a", "PERK_WITH_TOY_A")
        + function("toy_b", "PERK_WITH_TOY_B"),
        "cli/main.c": "#include <stdio.h>\n#define X(name) int name(void);\nPERK_FAMILIES(X)\n"
        "#undef X\n#define X(name) puts(#name + name());\nint main(void) { PERK_FAMILIES(X) }\n",
        **{name: (ROOT / name).read_text() for name in ("Makefile", "CMakeLists.txt")},
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


@pytest.mark.parametrize(
    ("schemes", "names"),
    [("", "perk"), ("toy-a", "toy_a"), ("toy-b,perk toy-a", "perk toy_a toy_b")],
)
def test_make_and_cmake_build_the_chosen_families(tree, schemes, names):
    make("lib", cwd=tree, OUT="made", PERK_SCHEMES=schemes)
    run("cmake", "-B", "cmade", f"-DPERK_SCHEMES={schemes}", cwd=tree)
    run("cmake", "--build", "cmade", cwd=tree)
    toy_headers = ["perk_sig_toy_a.h", "perk_sig_toy_b.h"] if schemes else []
    for out in (tree / "made", tree / "cmade"):
        assert exported(out / "libperk.a") == {"shared", *names.split()}
        assert sorted(p.name for p in out.glob("include/*")) == ["perk_base.h", *toy_headers]


def test_a_rebuild_follows_one_of_several_files_of_a_name(tree):
    def built():
        make("lib", cwd=tree, OUT="made", BUILD="[objects]", PERK_SCHEMES="perk,toy-a")
        return exported(tree / "made/libperk.a")

    assert built() == {"shared", "perk", "toy_a"}
    (tree / "crypto_sign/toy/private.h").write_text("#define toy_a renamed\n")
    assert built() == {"shared", "perk", "renamed"}
    (tree / "common/hash/verify.c").unlink()
    assert built() == {"perk", "renamed"}


def test_the_cross_prefix_may_start_with_a_launcher(tree):
    make("lib", cwd=tree, OUT="made", CORE="cortex-m3", CROSS_PREFIX="env arm-none-eabi-")
    assert exported(tree / "made/libperk.a") == {"shared", "perk"}


def test_the_command_has_every_family(tree):
    make("cli", cwd=tree, PERK_SCHEMES="toy-a")
    assert (
        run(tree / "build/bin/perk").split()
        == list(name.replace("-", "_") for name in Library.whole(tree).families)
        == ["perk", "toy_a", "toy_b"]
    )


def test_the_nist_export_is_perk_alone(tmp_path):
    make("nist-src", OUT=tmp_path)
    names = {path.name for path in tmp_path.iterdir()}
    assert {"sign.h", "signer.c", "nist.c"} <= names
    assert [name for name in names if name.startswith(("sig.", "sig_", "perk_sig", "sha2"))] == []
