"""`make pqm4-export`, into a folder shaped like a pqm4 checkout."""

import pytest

from tests.harness.support import row
from tests.support.commands import fails, passes, refusal
from tests.support.files import contents, write
from tests.support.marks import long

SCHEME = "perk-128-fast-3"


@pytest.fixture
def checkout(tmp_path):
    theirs = {f"mupq/crypto_sign/{SCHEME}/ref/a.c": "", f"crypto_sign/{SCHEME}/m4/a.c": "theirs"}
    return write(tmp_path / 'my "pqm4"', theirs)


def export(checkout, *settings):
    return "make", "pqm4-export", f"DEST={checkout}", f"SCHEME={SCHEME}", *settings


@pytest.mark.parametrize("opt", ["size", long("speed")])
def test_exported_folders_are_self_contained(checkout, opt):
    passes(*export(checkout))
    folder = checkout / "crypto_sign" / SCHEME
    assert sorted(p.name for p in folder.iterdir()) == ["m4", "m4speed", "m4stack", "m4tuned"]
    assert list(contents(folder / "m4").values()) == [b"theirs"]
    output = passes("test.py", "--from", folder.parent, "--impl", "m4tuned", "-i", 1, "-o", opt)
    assert row(output, SCHEME, "m4tuned") == ["ok", "1"]

    before = contents(checkout)
    passes(*export(checkout))
    assert contents(checkout) == before


def test_a_variant_brings_its_own_reference(checkout):
    passes(*export(checkout, f"SCHEME={SCHEME}-qo", "IMPL=m4"))
    folder = checkout / "crypto_sign" / f"{SCHEME}-qo"
    assert sorted(path.name for path in folder.iterdir()) == ["clean", "m4tuned"]
    assert "#define PERK_PORTABLE 1" in (folder / "clean" / "options.h").read_text()
    rule = f"bin-host/crypto_sign_{SCHEME}-qo_clean_testvectors: HOST_CPPFLAGS += -DMUPQ\n"
    assert (folder / "clean" / "config.mk").read_text() == rule


@pytest.mark.parametrize("change", ["edit", "link", "foreign"])
def test_nothing_else_is_overwritten(checkout, change):
    target = checkout / "crypto_sign" / SCHEME / "m4speed"
    if change != "foreign":
        passes(*export(checkout, "IMPL=m4speed"))
    if change == "link":  # to a file that the last export wrote, and the next would change
        (target / "options.h").symlink_to((target / "options.h").rename(checkout / "kept.h"))
        target = target.rename(target.with_name("m4stack"))
    else:
        write(target, {"api.h": "mine"})
    before = contents(checkout)
    assert f"{target} holds files" in refusal(*export(checkout))
    assert contents(checkout) == before


def test_bad_destinations_and_names(tmp_path, checkout):
    for dest in ("", tmp_path, "."):
        assert "give DEST=path/to/pqm4" in fails(*export(dest))
    assert "did you mean m4stack?" in fails(*export(checkout, "IMPL=m4stak"))
    assert "only verifies" in fails(*export(checkout, "SCHEME=falcon-512"))
