"""Under qemu-user, MEDS runs the same blocks on the same addresses whatever its secrets are, and
leaves none in workspace, stack or registers. tools/assurance/replay.py has the method."""

import functools
import platform
import random
import re
from dataclasses import replace

import pytest

from mupq import target
from tests.assurance import signers
from tests.assurance.signers import (
    MEDS,
    MEDS_KEYGEN,
    MEDS_USUAL,
    RETRY,
    ZERO_PIVOT,
    keys,
    meds_call,
    seed,
)
from tools.assurance.replay import Program
from tools.assurance.toolchain import run

NEON = "aarch64 gcc -O2"
REGISTERS = "left in the registers"
ALL_ERASED = b"\xff" * 32
MOST_ERASED = bytes(a | b for a, b in zip(*map(random.Random(0).randbytes, (32, 32)), strict=True))


@functools.cache
def program(text, symbol):
    machine, compiler, *flags = text.split()
    flags += [
        *target.flags("language"),
        *target.Library(("meds",)).flags,
        signers.MEDS_WRAPS,
        f"-DSIGNER={symbol}",
    ]
    sources = [*signers.sources("meds"), signers.SUBJECT]
    return Program.build(re.sub(r"\W+", "_", f"{symbol} {text}"), machine, compiler, flags, sources)


@functools.cache
def clears_registers(text):
    """See wipe_stack.h."""
    return "clang" not in text or int(run("clang", "-dumpversion").split(".")[0]) >= 15


def findings(text, call, erasures=(MOST_ERASED, ALL_ERASED)):
    """The call's own secrets against others: ordinary ones, and some that abound in zero pivots."""
    other = replace(call, key=keys(call.scheme, seed(2))[1], drawn=seed(3))
    others = other.secrets(), *map(other.secrets, erasures)
    true, found = program(text, call.symbol).check(call.arguments, call.secrets(), *others)
    assert (true.result, true.files["output"].rstrip(b"\0")) == (call.result, call.output), call
    assert true.stack_used < len(true.files["stack"]) / 2
    return [line for line in found.splitlines() if clears_registers(text) or REGISTERS not in line]


def assert_clean(text, chosen, **options):
    found = {line: call for call in chosen for line in findings(text, call, **options)}
    assert not found, "\n".join(f"{call}: {line}" for line, call in found.items())


def test_a_key_and_a_signature():
    assert_clean(NEON, [MEDS_KEYGEN, RETRY], erasures=[MOST_ERASED])


@pytest.mark.long
def test_rare_paths_and_errors():
    assert_clean(NEON, [*MEDS_USUAL, *signers.errors(MEDS), *signers.MEDS_FURTHER])


@pytest.mark.long
def test_the_larger_sets():
    assert_clean(NEON, signers.MEDS_LARGER_SETS, erasures=[MOST_ERASED])


@pytest.mark.long
def test_a_whole_signature_whose_last_round_retries():
    assert_clean(NEON, [meds_call("known_answer", 0x14, rounds=0)], erasures=[])


@pytest.mark.long
@pytest.mark.parametrize(
    "text",
    [
        "aarch64 gcc -O3 -march=armv8.2-a+sha3",
        "aarch64 gcc -O2 -DPERK_PORTABLE=1",
        "aarch64 clang -O2",
        *["x86_64 gcc -O2"] * (platform.machine() == "x86_64"),
    ],
)
def test_other_builds(text):
    assert_clean(text, MEDS_USUAL, erasures=[MOST_ERASED])


@pytest.mark.long
def test_a_branch_on_a_single_zero_pivot_is_found():
    (found,) = findings(NEON, replace(ZERO_PIVOT, fault="shortcut"), erasures=[])
    assert re.match(r"crypto_sign/meds/.*: a branch after this depends on a secret", found)


@pytest.mark.long
def test_a_table_of_inverses_is_found():
    (found,) = findings(NEON, replace(MEDS_KEYGEN, fault="table"), erasures=[])
    assert re.match(r"tests/assurance/subject\.c:.*: an address depends on a secret", found)
