"""The skip checker itself. `make check-glitch` has the sweeps."""

import functools
from pathlib import Path

import pytest

from tests.assurance import glitch
from tools.assurance.skips import Case, Firmware, Job
from tools.assurance.toolchain import Build, CheckError

PLANTED = Path(__file__).with_name("planted_glitch_chip.c")
TRUE, BAD = Job(0, (b"a", b"a")), Job(0, (b"a", b"b"))


@functools.cache
def planted(text):
    return Firmware(Build.parse(text), [PLANTED])


@pytest.mark.parametrize("build", ["m4 gcc -Os", "m3 clang -O2"])
def test_a_single_check_is_named_by_its_line_and_a_doubled_one_passes(build):
    cases = {"altered": Case(TRUE, BAD)}
    single, doubled = planted(build), planted(f"{build} TWICE")
    line = PLANTED.read_text().partition("planted check")[0].count("\n") + 1
    texts = list(single.describe(single.check(cases)))
    start = f"tests/assurance/{PLANTED.name}:{line} (attempt): skipping `cmp "
    assert any(text.startswith(start) and text.endswith("cases: altered") for text in texts), texts
    report = doubled.check(cases)
    assert report.skips > 10 and not report.findings


@pytest.mark.parametrize(
    ("case", "message"), [(Case(BAD, BAD), "does not boot"), (Case(TRUE, TRUE), "is not refused")]
)
def test_a_wrong_verdict_with_no_skip_is_an_error(case, message):
    with pytest.raises(CheckError, match=message):
        planted("m4 gcc -Os").check({"case": case})


@pytest.mark.parametrize(
    ("words", "message"), [(["--only", "nothing"], "no case"), (["--build", "m4"], "is no build")]
)
def test_the_command_fails_if_it_checks_nothing(words, message):
    with pytest.raises(SystemExit, match=message):
        glitch.main(["uov", *words])
