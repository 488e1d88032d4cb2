"""A family is a folder with a public header: nothing lists it. Tried on a tree of toy families."""

import re

import pytest

from mupq.target import Library
from tests.packaging.binaries import exported
from tests.packaging.toys import FILES, manifest, plant
from tests.support.commands import build_library, make, refusal, run

GUARD = "#if PERK_WITH_TOY_B && !PERK_ALLOW_BROKEN\n#error without the macro\n#endif\n"
ONE_IS_BROKEN = {
    "crypto_sign/toy/verify.c": GUARD + FILES["crypto_sign/toy/verify.c"],
    "crypto_sign/toy/scheme.json": manifest(
        a_1={"standing": "candidate", "family": "toy-a"},
        b_1={"standing": "broken", "kat": {"1": "00"}, "family": "toy-b"},
        a_2={"family": "toy-a", "standing": "candidate"},
    ),
}


@pytest.fixture
def tree(tmp_path):
    return plant(tmp_path)


@pytest.mark.parametrize("tool", ["make", "cmake"])
@pytest.mark.parametrize(
    ("schemes", "names"),
    [("", "perk"), ("toy-a", "toy_a"), ("toy-b,perk toy-a", "perk toy_a toy_b")],
)
def test_the_chosen_families_are_built(tree, tool, schemes, names):
    out = build_library(tool, tree, tree / "out", PERK_SCHEMES=schemes)
    toy_headers = ["perk_sig_toy_a.h", "perk_sig_toy_b.h"] if schemes else []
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


def test_a_broken_family_is_built_only_for_who_asks(tmp_path):
    tree = plant(tmp_path, ONE_IS_BROKEN)
    for command in (
        ("make", "lib", "PERK_SCHEMES=toy-a,toy-b", "OUT=made"),
        ("make", "install", "PERK_SCHEMES=toy-b", "PERK_ALLOW_BROKEN=0", "PREFIX=made"),
        ("cmake", "-B", "cmade", "-DPERK_SCHEMES=toy-a,toy-b"),
    ):
        assert re.search("toy-b is broken.*PERK_ALLOW_BROKEN=1", refusal(*command, cwd=tree))
        assert not (tree / "made").exists()

    for tool in "make", "cmake":
        build_library(tool, tree, tree / f"by-{tool}" / "a", PERK_SCHEMES="toy-a")
        out = build_library(
            tool, tree, tree / f"by-{tool}" / "b", PERK_SCHEMES="toy-b", PERK_ALLOW_BROKEN=1
        )
        assert exported(out / "libperk.a") == {"shared", "toy_b"}
    assert "-DPERK_ALLOW_BROKEN=1" in Library(("toy-b",), tree).defines
    assert "-DPERK_ALLOW_BROKEN=1" not in Library(("toy-a",), tree).defines


def test_the_command_has_every_family(tmp_path):
    tree = plant(tmp_path, ONE_IS_BROKEN)
    make("cli", cwd=tree, PERK_SCHEMES="toy-a")
    assert run(tree / "build/bin/perk").split() == ["perk", "toy_a", "toy_b"]
    assert Library.whole(tree).families == ("perk", "toy-a", "toy-b")


def test_the_nist_export_is_perk_alone(tmp_path):
    make("nist-src", OUT=tmp_path)
    names = {path.name for path in tmp_path.iterdir()}
    assert {"sign.h", "signer.c", "nist.c"} <= names
    assert [name for name in names if name.startswith(("sig.", "sig_", "perk_sig", "sha2"))] == []
