"""The marks of declassify.h: each has its reason, and keeping them changes no instruction."""

import re

from assurance import matrix

from tools.assurance.toolchain import ROOT

MARK = re.compile(r"perk_declassify(_bytes)?\(|\.Lperk_public_|PERK_MARK_")


def unexplained(text):
    """The lines of the marks whose statement does not stand right under a "Public:" comment."""
    reason = re.compile(r"/\* Public: \w(?:(?!\*/).)*\*/[^;{}]*\Z", re.DOTALL)
    return [
        text.count("\n", 0, mark.start()) + 1
        for mark in MARK.finditer(text)
        if not reason.search(text[: mark.start()])
    ]


def test_a_mark_without_a_reason_is_noticed():
    assert unexplained("/* Public: it is\n * drawn again. */\nif (perk_declassify(x)) break;") == []
    assert unexplained("/* A remark. */\nperk_declassify_bytes(p, n);") == [2]
    assert unexplained("/* Public: y. */\nf(perk_declassify(y));\nf(perk_declassify(z));") == [3]


def test_each_mark_gives_its_reason():
    files = [path for name in ("common", "crypto_sign") for path in (ROOT / name).rglob("*.[chS]")]
    texts = {path: path.read_text() for path in files if path.name != "declassify.h"}
    assert any(MARK.search(text) for text in texts.values())
    assert {name: lines for name, text in texts.items() if (lines := unexplained(text))} == {}


@matrix.builds(where=lambda build: str(build) in (*matrix.QUICK, "m4 gcc -O2 -flto"))
def test_the_checked_code_is_the_code_that_ships(build):
    checked, shipped = matrix.library(build), matrix.library(build, marks=False)
    assert checked.marks
    assert not shipped.marks
    assert checked.sections == shipped.sections
