"""The description of a target, and the tools that build from it."""

import pytest

from mupq import target
from mupq.errors import HarnessError
from tests.support.commands import make
from tests.support.files import write
from tests.support.paths import ROOT
from tools import lint
from tools.assurance import toolchain


def asked_of_make(expression):
    return make(f"--eval=ask: ; $(info {expression})@:", "ask").split()


@pytest.mark.parametrize("choice", [target.Library(), target.Library.whole()])
def test_make_has_the_same_library(choice):
    names = " ".join(choice.families)
    words = asked_of_make(f"$(call sources_for,{names}) $(call defines_for,{names})")
    ours = [str(path.relative_to(ROOT)) for path in choice.sources] + choice.defines
    assert sorted(words) == sorted(ours) and "crypto_sign/perk/sign.c" in ours


def test_make_has_the_same_cores():
    assert target.CORES["m3"].flags() == asked_of_make("$(call core_flags,cortex-m3,soft)")
    assert target.CORES["m7"].flags() == asked_of_make("$(call core_flags,cortex-m7,hard)")


def test_a_new_family_is_found_by_its_header(tmp_path):
    files = ["common/sha2/a.c", "crypto_sign/a-b/verify.c", "crypto_sign/perk/verify.c"]
    others = "crypto_sign/a-b/perk_sig_a_b.h", "crypto_sign/perk/nist.c"
    write(tmp_path, dict.fromkeys((*files, *others), ""))
    whole, alone = target.Library.whole(tmp_path), target.Library(("a-b",), tmp_path)
    assert whole.sources == [tmp_path / name for name in files]
    assert whole.families_define == "-DPERK_FAMILIES(X)=X(perk) X(a_b)"
    assert alone.sources == whole.sources[:2] and alone.defines == ["-DPERK_WITH_A_B=1"]
    assert tmp_path / "crypto_sign/a-b" in alone.includes
    assert target.Library(root=tmp_path).sources == whole.sources[::2]
    with pytest.raises(HarnessError, match="'a' is no family; there are perk, a-b"):
        _ = target.Library(("a",), tmp_path).sources


def test_like_named_sources_both_link_and_a_distant_header_is_noticed(tmp_path, monkeypatch):
    monkeypatch.setattr(toolchain, "OUTPUT", tmp_path / "out")
    sources = [tmp_path / name / "verify.c" for name in "ab"]
    texts = {f"{n}/verify.c": f'#include "../far.inc"\nconst char {n}[] = WORD;\n' for n in "ab"}
    for word in ("first word", "second word"):
        write(tmp_path, texts | {"far.inc": f'#define WORD "{word}"\n'})
        image = toolchain.thumb_image(toolchain.Build(), "twins", sources, ["a", "b"])
        assert image.read_bytes().count(word.encode()) == 2


def test_a_build_takes_families():
    build = toolchain.Build(families=target.Library.whole().families[-1:] * 2)
    assert toolchain.Build.parse(str(build)) == build != toolchain.Build()
    assert set(build.library.defines) <= set(build.flags)
    assert str(toolchain.Build()) == "m4 gcc -O2"
    with pytest.raises(toolchain.CheckError, match="is no family"):
        toolchain.Build.parse("m4 gcc -O2 PERK_SCHEMES=absent")


def test_lint_switches_every_family_on(tmp_path):
    whole, commands = target.Library.whole(), lint.tidy_commands(tmp_path)
    wanted = {str(path.relative_to(ROOT)) for path in whole.sources if path.suffix == ".c"}
    assert wanted | {"cli/main.c"} <= {command[2] for command in commands}
    assert all({*whole.defines, whole.families_define} <= set(command) for command in commands)
