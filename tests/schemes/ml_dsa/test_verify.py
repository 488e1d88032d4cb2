"""ML-DSA's own rules. The model crafts signatures that are right but for the rule under test."""

import functools
import hashlib
import itertools
import random
from dataclasses import replace

import pytest
from cryptography.hazmat.primitives.asymmetric import mldsa

from tests.schemes.ml_dsa import model
from tests.schemes.ml_dsa.model import SETS, N, Q, mu_of
from tests.support.builds import HOST, M3, M4
from tests.support.results import KEY, OK, SIGNATURE
from tests.support.verifying import (
    ALLOW_WEAK,
    PRE_HASHES,
    Case,
    key_digest,
    outcomes,
    sample,
    streamed,
    verdicts,
)

each_set = pytest.mark.parametrize("name", SETS)
MESSAGE = b"firmware"


def independent_key(name):
    return getattr(mldsa, f"MLDSA{name[-2:]}PrivateKey").from_seed_bytes(model.SEED)


def crafted(name, z=None, hints=None, t1=0, rho=bytes(32)):
    """By default z is 0, and there are no hints. c~ is right whatever they are."""
    p = SETS[name]
    key = rho + model.pack([t1] * N, 10) * p.k
    z, hints = z or [[0] * N] * p.l, hints or [[]] * p.k
    for attempt in itertools.count():
        message = b"%d" % attempt
        if signature := p.craft(key, mu_of(key, message), z, hints):
            return Case(name, key, message, signature)


def patched(case, at, data):
    signature = bytearray(case.signature)
    signature[at : at + len(data) or None] = data
    return replace(case, signature=bytes(signature))


def one_z(name, at, value):
    fields = [0] * (SETS[name].l * N)
    fields[at] = value
    return model.polynomials(fields)


@each_set
def test_the_stored_inputs_are_the_model_s(name):
    case = sample(name)
    assert model.inputs(name) == {"pk": case.key, "msg": case.message, "sig": case.signature}
    public = independent_key(name).public_key()
    assert public.public_bytes_raw() == case.key
    public.verify(case.signature, case.message)


@each_set
def test_the_key_s_digest(name):
    key, padded = sample(name).key, name.encode().ljust(32, b"\0")
    tr = hashlib.shake_256(key).digest(64)
    assert key_digest(name, key) == hashlib.shake_256(padded + tr).digest(SETS[name].c_tilde_bytes)


@each_set
def test_fresh_signatures_of_an_independent_signer(name):
    signer, key, cases = independent_key(name), sample(name).key, []
    # After tr and two bytes, 70 bytes end a block and 1,022 fill the verifier's buffer.
    for size, context_size in (0, 0), (69, 0), (70, 0), (71, 1), (1022, 0), (768, 255), (5000, 9):
        message, context = random.Random(size).randbytes(size), bytes(range(context_size))
        cases.append(Case(name, key, message, signer.sign(message, context), context))
    assert set(verdicts(cases + [streamed(case) for case in cases])) == {OK}
    others = (replace(case, context=case.context[1:] if case.context else b"\0") for case in cases)
    assert set(verdicts(others)) == {SIGNATURE}


@each_set
def test_every_pre_hash(name):
    signer, key, cases = independent_key(name), sample(name).key, []
    for number, hash_name in enumerate(PRE_HASHES, 1):
        size = [int(hash_name[-3:]) // 4] if hash_name.startswith("shake") else []
        digest = hashlib.new(hash_name, MESSAGE).digest(*size)
        signature = signer.sign_mu(mu_of(key, digest, b"boot", number))
        cases.append(Case(name, key, digest, signature, b"boot", number | ALLOW_WEAK))
    assert set(verdicts(cases)) == {OK}
    other_hash = replace(cases[0], pre_hash=PRE_HASHES.index("sha3_256") + 1 | ALLOW_WEAK)
    assert set(verdicts([other_hash, *(replace(c, pre_hash=0) for c in cases)])) == {SIGNATURE}


@each_set
def test_external_mu(name):
    case = sample(name)
    by_mu = replace(case, message=b"", mu=mu_of(case.key, case.message))
    stream = streamed(by_mu)
    cases = [by_mu, stream, replace(by_mu, mu=by_mu.mu[:-1] + bytes([by_mu.mu[-1] ^ 1]))]
    cases.append(replace(stream, digest=stream.digest[::-1]))
    assert verdicts(cases) == [OK, OK, SIGNATURE, KEY]


@each_set
def test_a_wrong_key_is_refused_before_the_message_is_read(name):
    case = streamed(sample(name))
    (outcome,) = outcomes([replace(case, digest=case.digest[::-1])])
    assert (outcome.result, outcome.output) == (KEY, b"")


@each_set
def test_every_byte_of_c_tilde_counts(name):
    """With t1 = 0 the challenge changes nothing else."""
    case = crafted(name)
    size = SETS[name].c_tilde_bytes
    changed = [patched(case, at, [case.signature[at] ^ 1]) for at in range(size)]
    assert verdicts([case, *changed]) == [OK] + [SIGNATURE] * size


@each_set
def test_z_is_bounded_strictly_at_both_ends(name):
    p = SETS[name]
    bound = p.gamma1 - p.beta
    values = bound - 1, 1 - bound, bound, -bound, p.gamma1, 1 - p.gamma1
    cases = [crafted(name, one_z(name, at, value)) for at in (0, -1) for value in values]
    assert verdicts(cases) == ([OK] * 2 + [SIGNATURE] * 4) * 2


@each_set
def test_hints_have_one_encoding(name):
    p = SETS[name]
    none, full = [[]] * (p.k - 2), list(range(N - p.omega, N))
    valid = [[0, 255], [0]], [full, []], [[], full], [[7], [7]]
    invalid = [[5, 5], []], [[6, 5], []], [[], [0, 0]]
    cases = [crafted(name, hints=[first, *none, last]) for first, last in (*valid, *invalid)]

    few, most, counts_at = cases[0], cases[2], -p.k
    cases += [patched(few, at, [1]) for at in (counts_at - 1, counts_at - p.omega + 3)]  # unused
    cases += [patched(most, -1, [count]) for count in (p.omega + 1, 255)]
    cases += [patched(few, counts_at, [255] * p.k)]
    # A count that falls. If it were let through, these would be the same hints.
    cases += [patched(crafted(name, hints=[[0], *none, []]), -1, [0])]
    assert verdicts(cases) == [OK] * len(valid) + [SIGNATURE] * (len(cases) - len(valid))


@each_set
def test_a_count_above_omega_is_refused_even_if_the_indices_rise(name):
    """The index too many is the byte that holds the first count."""
    p = SETS[name]
    first = list(range(p.omega - 2))
    case = crafted(name, hints=[first, *[[]] * (p.k - 2), [0, 1, len(first)]])
    signature = case.signature[: -p.k - 1] + case.signature[-p.k :]
    assert verdicts([replace(case, signature=signature)]) == [SIGNATURE]


@each_set
def test_a_repeated_hint_is_refused_whatever_it_would_do(name):
    """With w = 0, it would move w1 down by no step, one, or two."""
    p, cases = SETS[name], []
    case = crafted(name, hints=[[0, 0], *[[]] * (p.k - 1)])
    for steps in range(3):
        w = model.polynomials([-2 * p.gamma2 * steps] + [0] * (p.k * N - 1))
        cases.append(patched(case, 0, p.commitment(mu_of(case.key, case.message), w, [[]] * p.k)))
    assert verdicts(cases) == [SIGNATURE] * 3


@functools.cache
def rho_with_a_rejection_at(place):
    """In A's first entry."""
    for seed in itertools.count():
        rho = seed.to_bytes(32, "little")
        stream = hashlib.shake_128(rho + bytes(2)).digest(3 * (place + 1))
        if int.from_bytes(stream[-3:], "little") % 2**23 >= Q:
            return rho


@functools.cache
def extremes(name):
    p, rng = SETS[name], random.Random(name)
    most = p.gamma1 - p.beta - 1
    zs = [[[value] * N] * p.l for value in (most, -most)]
    zs.append([[rng.choice((most, -most)) for _ in range(N)] for _ in range(p.l)])
    hints = [sorted(rng.sample(range(N), p.omega // p.k)) for _ in range(p.k)]
    return [crafted(name, z, hints, t1) for z in zs for t1 in (0, 1023)]


@pytest.mark.parametrize("on", [HOST, M3, M4], ids=str)
def test_extreme_valid_inputs(on):
    cases = [case for name in SETS for case in extremes(name)]
    assert set(verdicts(cases, on)) == {OK}


@pytest.mark.parametrize("on", [HOST, M3, M4], ids=str)
def test_a_candidate_is_rejected_at_each_edge_of_a_block_and_of_a_row(on):
    z = one_z("ml-dsa-44", 1, 1)
    rhos = [rho_with_a_rejection_at(place) for place in (0, 55, 56, 223, 224, 248, 255)]
    assert set(verdicts((crafted("ml-dsa-44", z, rho=rho) for rho in rhos), on)) == {OK}
