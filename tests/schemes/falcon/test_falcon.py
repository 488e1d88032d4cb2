"""Falcon's own rules. Each bad case breaks one of them alone: its key is solved for, so that it
would verify if that rule were not checked."""

import itertools
import json
import math
import random
import sys
from dataclasses import replace

import pytest

from tests.schemes.falcon import model
from tests.schemes.falcon.model import NONCE_BYTES, SETS, Q, compress, norm
from tests.support.builds import HOST, M3, M4
from tests.support.commands import stdout_of
from tests.support.results import FORMAT, KEY, OK, READ, SIGNATURE
from tests.support.verifying import STREAM, Case, described, key_digest, outcomes, sample, verdicts

MESSAGE, NONCE = b"a message", bytes(NONCE_BYTES)


def each(*names):
    """The padded form of n = 1024 has no code of its own, so the quick run spares it most rules."""
    marks = {"falcon-padded-1024": pytest.mark.long}
    sets = [pytest.param(SETS[name], id=name, marks=marks.get(name, ())) for name in names]
    return pytest.mark.parametrize("falcon", sets)


each_set = each(*SETS)
each_compressed = each("falcon-512", "falcon-1024")
each_padded = each("falcon-padded-512", "falcon-padded-1024")


def crafted(falcon, s1=(), s2=(), nonce=NONCE, last=None):
    """A case whose s1 and s2 begin as given, and go on with zeros. s2 ends in `last`, if given.
    Until s2 has an inverse, one of its coefficients goes up or changes its sign."""
    s1, s2 = ([*s, *[0] * (falcon.n - len(s))] for s in (s1, s2))
    s2[-1] = s2[-1] if last is None else last
    for at in itertools.count(falcon.n // 2):
        try:
            key = falcon.encode_key(falcon.solve(nonce, MESSAGE, s1, s2))
            return Case(falcon.name, key, MESSAGE, falcon.encode_signature(nonce, compress(s2)))
        except ValueError:
            s2[at] = -s2[at] or 1


def codes_of(falcon, case):
    return compress(model.decompress(model.to_bits(case.signature[41:]), falcon.n)[0])


def as_stream(falcon, case):
    return replace(case, form=STREAM, digest=falcon.key_digest(case.key))


def expect(falcon, cases, result, as_a_stream=None, on=HOST):
    """From memory, as a stream, and by the model."""
    assert {falcon.verify(c.key, c.message, c.signature) for c in cases} == {result == OK}
    results = [result] * len(cases) + [as_a_stream or result] * len(cases)
    assert verdicts([*cases, *(as_stream(falcon, case) for case in cases)], on) == results


def with_norm(total):
    """Coefficients whose squares add up to this."""
    found = []
    while total:
        found.append(min(math.isqrt(total), Q // 2))
        total -= found[-1] ** 2
    return found


@pytest.mark.parametrize("falcon", SETS.values(), ids=SETS)
def test_the_stored_inputs_and_their_keys_digest_are_the_models(falcon):
    for path, data in falcon.stored_inputs().items():
        assert path.read_bytes() == data, "run tests/schemes/falcon/model.py"
    case = sample(falcon.name)
    assert key_digest(falcon.name, case.key) == falcon.key_digest(case.key)
    expect(falcon, [case], OK)


# PQClean's, from an older pqcrypto, which tools/setup.sh keeps apart from the newer one.
SIGNER = """
import importlib, json, sys
sys.path.insert(0, sys.prefix + "/falcon-signer")
for name in sys.argv[1:]:
    scheme = importlib.import_module("pqcrypto.sign." + name.replace("-", "_"))
    key, secret = scheme.generate_keypair()
    print(json.dumps([key.hex(), scheme.sign(secret, name.encode() * 99).hex()]))
"""


def test_fresh_signatures_from_an_independent_signer():
    lines = stdout_of(sys.executable, "-c", SIGNER, *SETS).splitlines()
    for falcon, line in zip(SETS.values(), lines, strict=True):
        key, signature = map(bytes.fromhex, json.loads(line))
        case = Case(falcon.name, key, falcon.name.encode() * 99, signature)
        expect(falcon, [case], OK)
        expect(falcon, [replace(case, message=case.message[1:])], SIGNATURE)


@each_set
def test_both_headers_must_be_the_schemes(falcon):
    case, log_n = sample(falcon.name), falcon.log_n
    keys = [bytes([x]) + case.key[1:] for x in (0, 19 - log_n, 0x10 + log_n, 0x80 + log_n)]
    expect(falcon, [replace(case, key=key) for key in keys], KEY)
    assert [key_digest(falcon.name, key) for key in keys] == [None] * len(keys)
    headers = 0, log_n, 0x20 + log_n, 0x50 + log_n, 0xB0 + log_n, 0x30 + 19 - log_n
    signatures = [bytes([x]) + case.signature[1:] for x in headers]
    expect(falcon, [replace(case, signature=s) for s in signatures], SIGNATURE)


@each_set
def test_a_keys_coefficient_is_below_q_and_is_not_reduced(falcon):
    """With s2 = 1, h is c - s1. So s1 can give a coefficient of h any value near that of c."""
    for at in 0, 1, 2, 3, falcon.n - 1:
        nonces = (i.to_bytes(NONCE_BYTES) for i in itertools.count())
        points = ((nonce, model.hash_to_point(nonce + MESSAGE, falcon.n)) for nonce in nonces)
        nonce, h = next((nonce, c) for nonce, c in points if c[at] < 3000)
        signature = falcon.encode_signature(nonce, compress([1] + [0] * (falcon.n - 1)))
        keys = [falcon.encode_key([*h[:at], x, *h[at + 1 :]]) for x in (0, Q - 1, Q, 2**14 - 1)]
        cases = [Case(falcon.name, key, MESSAGE, signature) for key in keys]
        expect(falcon, cases[:2], OK)
        expect(falcon, cases[2:], KEY)
        assert key_digest(falcon.name, keys[2]) is None


@each_set
def test_a_bad_key_is_named_before_a_bad_signature(falcon):
    case = sample(falcon.name)
    zeros = as_stream(falcon, replace(case, signature=bytes(len(case.signature))))
    assert verdicts([zeros, replace(zeros, digest=zeros.digest[::-1])]) == [SIGNATURE, KEY]


@each_set
def test_minus_zero(falcon):
    case, bad = crafted(falcon, s2=[0, 5]), []
    for at in 0, 7, falcon.n - 2, falcon.n - 1:
        codes = codes_of(falcon, case)
        assert codes[at] == "000000001"
        codes[at] = "100000001"
        bad.append(replace(case, signature=falcon.encode_signature(NONCE, codes)))
    expect(falcon, [case], OK)
    expect(falcon, bad, SIGNATURE)


@each_set
def test_s2_goes_up_to_2047(falcon):
    def cases(*values):
        """First and last, and with the long code at each place in a byte."""
        starts = [[x] for x in values] + [[0] * i + [values[0]] for i in range(1, 8)]
        ends = [crafted(falcon, s2=[128] * i, last=x) for x in values for i in (0, 1, 7)]
        return [crafted(falcon, s2=start) for start in starts] + ends

    expect(falcon, cases(2047, -2047), OK)
    expect(falcon, cases(2048, -2048, 5000), SIGNATURE)


@each_set
def test_no_bit_is_set_after_the_last_coefficient(falcon):
    case = crafted(falcon, s2=[128])
    bits = model.to_bits(case.signature)
    end = bits.rindex("1") + 1
    places = {*range(end, end + 7), *range(end + 7, len(bits), 37), len(bits) - 1}
    bad = [model.to_bytes(f"{bits[:at]}1{bits[at + 1 :]}") for at in places]
    expect(falcon, [case], OK)
    expect(falcon, [replace(case, signature=s) for s in bad], SIGNATURE)


@each_compressed
def test_each_name_takes_one_form(falcon):
    padded = SETS[falcon.name.replace("-", "-padded-")]
    short, long = crafted(falcon, s2=[1]), crafted(padded, s2=[1])
    expect(falcon, [replace(long, scheme=falcon.name)], SIGNATURE, FORMAT)
    expect(padded, [replace(short, scheme=padded.name)], SIGNATURE, READ)


@each_padded
def test_a_padded_signature_may_be_full_but_not_run_over(falcon):
    room = 8 * (falcon.padded_bytes - 41) - 9 * falcon.n
    twos = max(room + 1 - falcon.n // 2, 0)
    full, over = (
        crafted(falcon, s2=[256] * twos + [128] * (bits - 2 * twos)) for bits in (room, room + 1)
    )
    assert full.signature[-1] & 1 and len(over.signature) == falcon.padded_bytes + 1
    expect(falcon, [full], OK)
    expect(falcon, [over, replace(over, signature=over.signature[:-1])], SIGNATURE)


@each_compressed
def test_the_shortest_and_the_longest_signature(falcon):
    """Bits cost the least norm if every magnitude is a multiple of 128, and they are even."""
    threes = (falcon.bound // 128**2 - 4 * falcon.n) // 5
    shortest = crafted(falcon, s2=[127, -127] * (falcon.n // 2))
    longest = crafted(falcon, s2=[384] * threes + [256] * (falcon.n - threes))
    about = described(falcon.name)
    sizes = len(shortest.signature), len(longest.signature)
    assert sizes == (about.signature - about.slack, about.signature)
    for on in HOST, M3, M4:
        expect(falcon, [shortest, longest], OK, on=on)
    cut = [replace(case, signature=case.signature[:-1]) for case in (shortest, longest)]
    expect(falcon, cut, SIGNATURE, READ)


@each_compressed
@pytest.mark.parametrize("count", [24, pytest.param(1000, marks=pytest.mark.long)])
def test_a_stream_is_read_to_its_last_byte_and_no_further(falcon, count):
    """Long codes near the end take many small fetches, and are cut by them at every bit."""
    rng, cases = random.Random(count), []
    for _ in range(count):
        tail = [rng.choice([1, -1]) * rng.randrange(rng.choice([128, 300, 2048])) for _ in range(7)]
        head = [rng.randrange(-140, 140) for _ in range(falcon.n - len(tail))]
        cases.append(as_stream(falcon, crafted(falcon, s2=head + tail)))
    found = [(outcome.result, outcome.fetched) for outcome in outcomes(cases)]
    assert found == [(OK, len(b"".join(case.fields()))) for case in cases]


@each_compressed
def test_hash_to_point_keeps_61444_and_drops_61445(falcon):
    def nonce_with(word):
        nonces = (i.to_bytes(NONCE_BYTES) for i in itertools.count())
        return next(x for x in nonces if word in model.words(x + MESSAGE, falcon.n // 2))

    cases = [crafted(falcon, s2=[1], nonce=nonce_with(x)) for x in (0, 5 * Q - 1, 5 * Q, 2**16 - 1)]
    expect(falcon, cases, OK)


@each_set
def test_the_norm_may_equal_the_bound(falcon):
    def cases(total):
        """Mostly in s1, at either of its ends and with either sign; or mostly in s2."""
        s1 = with_norm(total - 1)
        at_the_end = [0] * (falcon.n - len(s1)) + [-x for x in s1]
        s2 = [2000] * (total // 2000**2)
        pairs = (s1, [1]), (at_the_end, [1]), (with_norm(total - norm(s2)), s2)
        made = [crafted(falcon, *pair) for pair in pairs]
        assert codes_of(falcon, made[2]).count("000000001") == falcon.n - len(s2)
        return made

    for on in HOST, M3, M4:
        expect(falcon, cases(falcon.bound), OK, on=on)
        expect(falcon, cases(falcon.bound + 1), SIGNATURE, on=on)


@each_compressed
def test_the_norm_does_not_wrap(falcon):
    totals = 2**31, 2**32, 2**32 + 1000, 2**33, 2**34
    cases = [crafted(falcon, with_norm(total - 1), [1]) for total in totals]
    expect(falcon, [*cases, crafted(falcon, [Q // 2, -(Q // 2)] * (falcon.n // 2), [1])], SIGNATURE)
