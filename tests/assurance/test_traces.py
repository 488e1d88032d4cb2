"""On 64-bit machines, a signer runs the same blocks on the same addresses whatever its secrets are,
and leaves none in workspace, stack or registers. tools/assurance/replay.py has the method."""

import functools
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
    meds_call,
    seed,
)
from tests.support.marks import long, needs_x86
from tools.assurance.replay import Program

NEON, AVX2 = "aarch64 gcc -O2", "x86_64 gcc -O2"
ALL_ERASED = b"\xff" * 32
MOST_ERASED = bytes(a | b for a, b in zip(*map(random.Random(0).randbytes, (32, 32)), strict=True))


@functools.cache
def program(text, family, symbol):
    machine, compiler, *flags = text.split()
    flags += [
        *target.flags("language"),
        *target.Library((family,)).flags,
        *[signers.MEDS_WRAPS] * (family == "meds"),
        f"-DSIGNER={symbol}",
    ]
    sources = [*signers.sources(family), signers.SUBJECT]
    return Program.build(re.sub(r"\W+", "_", f"{symbol} {text}"), machine, compiler, flags, sources)


def findings(text, call, erasures=(MOST_ERASED, ALL_ERASED)):
    """The call's own secrets against others: ordinary ones, and some that abound in zero pivots."""
    other = replace(call, key=call.key_from(seed(2)), drawn=seed(3))
    others = other.secrets(), *map(other.secrets, erasures)
    true, found = program(text, call.family, call.symbol).check(
        call.arguments, call.secrets(), *others
    )
    assert (true.result, true.files["output"].rstrip(b"\0")) == (call.result, call.output), call
    assert true.stack_used < len(true.files["stack"]) / 2
    return found.splitlines()


def assert_clean(text, chosen, **options):
    found = {line: call for call in chosen for line in findings(text, call, **options)}
    assert not found, "\n".join(f"{call}: {line}" for line, call in found.items())


def test_a_key_and_a_signature():
    assert_clean(NEON, [MEDS_KEYGEN, RETRY], erasures=[MOST_ERASED])


BATCHED = {
    "perk": [signers.PERK, *signers.PERK_SHAPES],
    "ml-dsa": signers.ML_DSA_USUAL,
}
FURTHER = ("gcc -O0", "gcc -O3 -flto", "clang -O0", "clang -O2")


@pytest.mark.parametrize(
    "text",
    [
        long(NEON),
        *(long(f"aarch64 {text}") for text in FURTHER),
        pytest.param(AVX2, marks=[needs_x86(), pytest.mark.long, pytest.mark.ci]),
        *(
            pytest.param(f"x86_64 {text}", marks=[needs_x86(), pytest.mark.long])
            for text in FURTHER
        ),
    ],
)
@pytest.mark.parametrize("family", BATCHED)
def test_batches_on_the_stack(text, family):
    assert_clean(text, BATCHED[family][:2], erasures=[])


@pytest.mark.long
@pytest.mark.parametrize("text", [NEON, pytest.param(AVX2, marks=needs_x86())])
@pytest.mark.parametrize("family", BATCHED)
def test_batches_of_every_shape(text, family):
    assert_clean(text, BATCHED[family][2:], erasures=[])


@pytest.mark.long
def test_a_wipe_that_stops_short_of_the_batches_is_found():
    header = "-DPERK_STACK_CLASS_H -DPERK_STACK_EXCEPTION_FRAME=108"  # these stand in for it
    shallow = "-DPERK_WIPE_DEPTH(...)=4096 -DPERK_STACK_WORK=4096"
    found = findings(f"{NEON} {header} {shallow}", signers.PERK, erasures=[])
    assert any("left in the stack" in line for line in found)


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
        pytest.param(AVX2, marks=needs_x86()),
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
