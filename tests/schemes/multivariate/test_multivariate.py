"""The rules of Rainbow, GeMSS and UOV, on keys that the model makes from a seed."""

import functools
import random
from dataclasses import replace
from pathlib import Path

import pytest

from mupq import inputs
from mupq.errors import HarnessError
from tests.schemes.multivariate import model
from tests.schemes.multivariate.model import SCHEMES, number
from tests.support.builds import HEADERS, HOST, M3, execute, link
from tests.support.commands import attempt
from tests.support.paths import ROOT
from tests.support.results import CANCELLED, KEY, OK, SIGNATURE
from tests.support.verifying import (
    HINT,
    STORAGE,
    STREAM,
    Case,
    flipped,
    key_digest,
    outcomes,
    sample,
    streamed,
    verdicts,
)

GEMSS = SCHEMES["gemss-128"]
TAIL_AT = GEMSS.key_bytes - 2 * GEMSS.TAIL_BYTES
each_scheme = pytest.mark.parametrize("scheme", SCHEMES.values(), ids=SCHEMES)


@functools.cache
def signer(scheme, seed=b"seed"):
    return model.Signer(scheme, seed)


def with_hint(case):
    return replace(case, hint=SCHEMES[case.scheme].hint(case.key, case.message, case.signature))


@functools.cache
def signed(scheme, message=b"a message"):
    return with_hint(Case(scheme.name, signer(scheme).key, message, signer(scheme).sign(message)))


def by_the_model(case):
    return OK if SCHEMES[case.scheme].verify(case.key, case.message, case.signature) else SIGNATURE


def gemss_inputs(case):
    """Of the four steps, in their order."""
    first, extras = GEMSS.split(case.signature)
    states = [first, *(number(case.hint[at : at + 21]) for at in (0, 21, 42))]
    return [state | extra for state, extra in zip(states, extras, strict=True)]


def products(scheme, case, pairs):
    """The label of each monomial's bucket."""
    if scheme is GEMSS:
        points = gemss_inputs(case)
        x = [sum((v >> i & 1) << step for step, v in enumerate(points)) for i in range(scheme.n)]
    else:
        x = model.unpack(number(case.signature[:-16]), 4, scheme.n)
    return [scheme.table[x[i]][x[j]] for i, j in pairs]


def column_bit(scheme, column, bit=0):
    return 8 * (20 + 20 * column if scheme is GEMSS else 32 * column) + bit


@each_scheme
def test_the_stored_inputs_are_the_models(scheme):
    for file, content in model.stored_inputs(scheme).items():
        assert (model.INPUTS / file).read_bytes() == content, file
    case = sample(scheme.name)
    assert by_the_model(case) == OK and case == with_hint(case)
    assert key_digest(scheme.name, case.key) == model.key_digest(scheme, case.key)


@each_scheme
def test_signatures_of_messages_around_a_block_and_a_piece(scheme):
    cases = [signed(scheme, random.Random(size).randbytes(size)) for size in (0, 120, 136, 1025)]
    assert verdicts([*cases, *map(streamed, cases)]) == [OK] * 8
    assert [outcome.output for outcome in outcomes(replace(c, form=HINT) for c in cases)] == [
        case.hint for case in cases
    ]
    assert verdicts([streamed(cases[-1])], M3) == [OK]


@each_scheme
def test_every_bucket_counts_and_only_the_digest_notices_an_unused_column(scheme):
    case = signed(scheme)
    labels, top = products(scheme, case, scheme.pairs), 159 if scheme is GEMSS else 255
    last_with = {label: column for column, label in enumerate(labels)}
    assert len(last_with) == 16
    keys = [flipped(case.key, column_bit(scheme, last_with[t], top * t // 15)) for t in range(16)]
    assert verdicts(replace(case, key=key) for key in keys) == [OK] + [SIGNATURE] * 15
    assert by_the_model(replace(case, key=keys[0])) == OK
    ways = streamed(case), replace(streamed(case), form=STORAGE), replace(case, form=STREAM)
    assert verdicts(replace(way, read_key=keys[0]) for way in ways) == [KEY] * 3


@each_scheme
def test_the_digest_covers_both_sides_of_each_edge(scheme):
    """Of the first piece, the last piece, and the last whole block of the hash."""
    case, size = streamed(signed(scheme)), scheme.key_bytes
    edges = 1024 - 32, size - (size + 32) % 1024, size - (size + 32) % 64
    places = {0, size - 1, *edges, *(edge - 1 for edge in edges)}
    assert set(verdicts(replace(case, read_key=flipped(case.key, 8 * at)) for at in places)) == {
        KEY
    }


@each_scheme
def test_extreme_signatures(scheme):
    """No bucket is used, or only one is."""
    ones = (
        (2**258 - 1).to_bytes(33, "little") if scheme is GEMSS else b"\xff" * scheme.signature_bytes
    )
    cases = [replace(signed(scheme), signature=s) for s in (bytes(len(ones)), ones)]
    assert verdicts(cases) == list(map(by_the_model, cases)) == [SIGNATURE] * 2


@each_scheme
@pytest.mark.long
def test_every_bit_of_a_signature_counts(scheme):
    case = signed(scheme)
    bits = range(8 * scheme.signature_bytes)
    forged = (replace(case, signature=flipped(case.signature, bit)) for bit in bits)
    assert set(verdicts(forged)) == {SIGNATURE}


def test_a_set_padding_bit_in_a_gemss_signature():
    case = signed(GEMSS)
    cases = [replace(case, signature=flipped(case.signature, bit)) for bit in range(258, 264)]
    assert set(verdicts([*cases, *map(streamed, cases)])) == {SIGNATURE}


def test_every_one_bit_change_of_a_hint_is_refused():
    case = replace(signed(GEMSS), form=STREAM, read_key=signed(GEMSS).key)
    assert len(case.hint) == 63 and verdicts([case]) == [OK]
    for first in range(0, 504, 63):
        cases = (replace(case, hint=flipped(case.hint, first + bit)) for bit in range(63))
        assert verdicts(cases) == [SIGNATURE] * 63


@pytest.mark.parametrize("step", range(4))
def test_each_step_is_checked_in_every_part_of_its_output(step):
    """The key is changed where this step alone reads it, so the others hold with the old hint."""
    case = signed(GEMSS)
    column = products(GEMSS, case, GEMSS.pairs).index(1 << step)
    tail_bit = 8 * TAIL_AT + 1 + products(GEMSS, case, GEMSS.tail_pairs).index(1 << step)
    bits = [column_bit(GEMSS, column, equation) for equation in (0, 159)]
    bits += [tail_bit, tail_bit + 8 * GEMSS.TAIL_BYTES]
    keys = [flipped(case.key, bit) for bit in bits]
    cases = [replace(case, form=STREAM, key=key, read_key=key) for key in keys]
    assert verdicts(cases) == [SIGNATURE] * 4


def test_the_constants_and_the_ends_of_the_tail():
    case = signed(GEMSS)
    labels = [15, *products(GEMSS, case, GEMSS.tail_pairs)]
    places = [*range(12), *range(len(labels) - 6, len(labels))]
    bits = [0, 159, 8 * (TAIL_AT + GEMSS.TAIL_BYTES), *(8 * TAIL_AT + place for place in places)]
    wanted = [SIGNATURE] * 3 + [SIGNATURE if labels[place] else OK for place in places]
    assert OK in wanted
    assert verdicts(replace(case, key=flipped(case.key, bit)) for bit in bits) == wanted


@pytest.fixture(scope="module")
def from_changing_storage(tmp_path_factory):
    folder = tmp_path_factory.mktemp("storage")
    program = link(HOST, folder / "storage", Path(__file__).with_name("storage.c"))

    def run(case, other):
        files = {"key": case.key, "other": other, "message": case.message}
        for name, data in (files | {"signature": case.signature}).items():
            (folder / name).write_bytes(data)
        return [list(map(int, line.split())) for line in execute(HOST, program, folder)]

    return run


def test_storage_that_changes_between_passes_gains_nothing(from_changing_storage):
    """The first line has a result for each set of passes that get the other key."""
    case, other = signed(GEMSS), sample(GEMSS.name)
    results, *cancelled = from_changing_storage(case, other.key)
    assert results == [OK] + [SIGNATURE] * 7 + [KEY] * 8
    assert cancelled == [[CANCELLED, passes, 0] for passes in (1, 2, 3, 4)]

    # A signature that is true under the other key.
    results, *_ = from_changing_storage(replace(other, key=case.key), other.key)
    assert results == [SIGNATURE] * 8 + [KEY] * 8


@pytest.mark.parametrize("family", ["rainbow", "gemss", "uov"])
def test_a_broken_family_compiles_only_when_allowed(family):
    """As in an IDE, where neither Make nor CMake can object."""
    source = HEADERS[family].with_name(f"{family}.c")
    command = "cc", "-fsyntax-only", f"-I{ROOT}/common", f"-DPERK_WITH_{family.upper()}=1", source
    assert attempt(*command, "-DPERK_ALLOW_BROKEN=1").returncode == 0
    for flags in (), ("-DPERK_ALLOW_BROKEN=0",):
        done = attempt(*command, *flags)
        assert (done.returncode != 0) == ("is broken" in done.stdout) == (family != "uov")


@pytest.mark.parametrize("text", ["", "[]", '{"bytes": 1, "start": "0000"}', '{"bytes": 9}'])
def test_a_malformed_stored_key_is_named(tmp_path, text):
    (tmp_path / "toy.pk.json").write_text(text)
    with pytest.raises(HarnessError, match=r"toy\.pk\.json is (malformed|missing or empty)"):
        inputs.read(tmp_path, "toy")
