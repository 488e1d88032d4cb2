"""The comparison of runs under qemu-user passes a sound program, and finds each planted fault."""

import re
from pathlib import Path

import pytest

from mupq import target
from tools.assurance.replay import Program
from tools.assurance.toolchain import INCLUDES

SOURCE = Path(__file__).with_name("planted_subject.c")
SECRETS = bytes(32), bytes(range(1, 33))


@pytest.fixture(scope="module")
def program():
    sources = [SOURCE, *target.common_sources("keccak*.c", "lane.c", "sponge.c", "wipe*.c")]
    return Program.build("planted_subject", "aarch64", "gcc", ["-O2", *INCLUDES], sources)


def line_of(comment):
    return SOURCE.read_text().partition(f"/* {comment} */")[0].count("\n") + 1


def test_runs_that_reject_different_samples_pass(program):
    tapes = [program.run(["none"], secret).files["public"] for secret in SECRETS]
    assert len(tapes[0]) != len(tapes[1])
    run, findings = program.check(["none"], *SECRETS)
    assert (run.result, findings) == (0, "")
    assert 2048 < run.stack_used < 2500


@pytest.mark.parametrize(
    ("fault", "finding"),
    [
        (
            "branch",
            rf"\.c:({line_of('planted branch')}|{line_of('planted branch') - 1}) .*a branch",
        ),
        ("address", rf"\.c:{line_of('planted address')} .*an address depends"),
        ("mark", "depends on a secret"),
        ("output", "^8 secret bytes are left in the output, at offsets 0 to 7 "),
        ("workspace", "^2 secret bytes are left in the workspace, at offsets 2998 to 2999 "),
        ("stack", "left in the stack"),
        ("vector", "^8 secret bytes are left in the registers"),
    ],
    ids=lambda value: value if value.isalpha() else "",
)
def test_a_planted_fault_is_found(program, fault, finding):
    assert re.search(finding, program.check([fault], *SECRETS)[1])
