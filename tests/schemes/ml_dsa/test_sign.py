"""Keys and signatures are the model's, byte for byte: a signature with a wrong y still verifies."""

import functools
import itertools
import random
from dataclasses import replace

import pytest
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric import mldsa

from tests.schemes.ml_dsa.model import SETS, N, mu_of, shake
from tests.schemes.ml_dsa.tool import ALL, KEYGEN, PUBLIC_KEY, SIGN, WRITER, Call, answers
from tests.support.builds import FURTHER, HOST, M3, M4
from tests.support.marks import long
from tests.support.results import ARGUMENT, KEY, OK
from tests.support.verifying import PRE_HASHES

SEED, RND, MESSAGE = shake(b"seed", 32), shake(b"rnd", 32), b"a message"
each_set = pytest.mark.parametrize("name", SETS)


@functools.cache
def keys(name, seed=SEED):
    """The public key, the expanded key, and the parts of that."""
    key, secret = SETS[name].keygen(seed)
    return key, SETS[name].encode_secret(key, secret), secret


@functools.cache
def signature(name, *parts):
    key, _, secret = keys(name)
    return SETS[name].sign(secret, mu_of(key, *parts), RND)


def refusal(call, result):
    """Zeros in place of the outputs, and nothing at all for a writer."""
    size = len(signature(call.scheme, MESSAGE) if call.function == SIGN else keys(call.scheme)[0])
    return result, bytes(0 if call.function == WRITER else size)


def usual(name, spares):
    """Every function with both forms of the key, and what each must give."""
    key, expanded, _ = keys(name)
    for secret, spare in itertools.product((SEED, expanded), spares):
        call = Call(name, SIGN, secret, RND, MESSAGE, spare=spare)
        yield call, signature(name, MESSAGE)
        yield replace(call, function=WRITER), signature(name, MESSAGE)
        if spare < 6000 or spare == ALL:
            yield Call(name, PUBLIC_KEY, secret, spare=spare), key
            yield Call(name, KEYGEN, bytes(len(secret)), SEED, spare=spare), key + secret


def assert_answers(pairs, on=HOST):
    calls, wanted = zip(*pairs, strict=True)
    found = zip(calls, answers(calls, on), wanted, strict=True)
    assert [call for call, answer, right in found if answer != (OK, right)] == []


@each_set
def test_each_turn_of_the_dial_gives_the_same_bytes(name):
    """The least that a workspace keeps is 576 bytes. Most of A's entries are passed over."""
    model = SETS[name]
    rows, entries = 768 * model.k, 768 * model.k * model.l
    small = range(0, rows + 7000, 500)
    assert_answers(usual(name, [*small, *range(entries, entries + 24000, 1500), ALL]))


@pytest.mark.parametrize("on", [M4, M3, FURTHER[1], *map(long, FURTHER[:1] + FURTHER[2:])], ids=str)
def test_on_other_processors(on):
    assert_answers((pair for name in SETS for pair in usual(name, [0, 9000, ALL])), on)


@each_set
def test_context_pre_hash_and_external_mu(name):
    key, expanded, _ = keys(name)
    context, digest, sha512 = bytes(range(255)), bytes(range(64)), PRE_HASHES.index("sha512") + 1
    pairs = []
    for secret, spare in (SEED, 0), (SEED, ALL), (expanded, 0):
        call = Call(name, SIGN, secret, RND, spare=spare)
        pre_hashed = replace(call, message=digest, context=b"c", pre_hash=sha512)
        pairs += [
            (replace(call, message=MESSAGE, context=context), signature(name, MESSAGE, context)),
            (pre_hashed, signature(name, digest, b"c", sha512)),
            (replace(call, mu=mu_of(key, MESSAGE)), signature(name, MESSAGE)),
        ]
    assert_answers(pairs)
    call = Call(name, SIGN, SEED, context=context + b"!")
    assert answers([call]) == [refusal(call, ARGUMENT)]


@each_set
def test_an_independent_verifier_accepts_many_signatures(name):
    draw, peer = random.Random(name).randbytes, getattr(mldsa, f"MLDSA{name[-2:]}PrivateKey")
    calls = [
        Call(name, SIGN, draw(32), draw(32), draw(50 * i), draw(i), spare=ALL) for i in range(40)
    ]
    for call, (result, made) in zip(calls, answers(calls), strict=True):
        key = peer.from_seed_bytes(call.key).public_key()
        assert result == OK
        key.verify(made, call.message, call.context)
    with pytest.raises(InvalidSignature):
        key.verify(made, call.message + b"!", call.context)


def with_large_t0(name, rows):
    """Signing does not check t0. In so many rows it is the largest, which takes more hints."""
    key, _, (*others, t0) = keys(name)
    row = [random.Random(i).choice((4096, -4095)) for i in range(N)]
    return key, (*others, t0[:-rows] + [row] * rows)


@pytest.mark.parametrize("check", ["z", "r0", "hints", "ct0"])
def test_an_attempt_that_fails_one_check_alone(check):
    """Only ML-DSA-44's c t0 can be too large, and that takes a t0 whose signs follow those of c."""
    name, model = "ml-dsa-44", SETS["ml-dsa-44"]
    key, secret = with_large_t0(name, 1)
    for number in itertools.count():
        mu = mu_of(key, bytes([number]))
        made, failed = next(model.attempts(secret, mu, RND))
        if check == "ct0" and made:
            c = model.sample_in_ball(made[:32])
            row = [2500 * c[0], *(-2500 * x for x in reversed(c[1:]))]
            secret = (*secret[:-1], [[0] * N] * (model.k - 1) + [row])
            failed = next(model.attempts(secret, mu, RND))[1]
        if failed == {check}:
            break
    call = Call(name, WRITER, model.encode_secret(key, secret), RND, mu=mu)
    assert_answers((replace(call, spare=n), model.sign(secret, mu, RND)) for n in (0, 1000, ALL))


def test_so_many_attempts_that_kappa_takes_two_bytes():
    name, model = "ml-dsa-44", SETS["ml-dsa-44"]
    key, secret = with_large_t0(name, 3)
    mu = mu_of(key, bytes([1]))
    attempts = enumerate(model.attempts(secret, mu, RND))
    count, made = next((count, made) for count, (made, _) in attempts if made)
    assert count * model.l > 255
    assert_answers([(Call(name, SIGN, model.encode_secret(key, secret), RND, mu=mu), made)])


def test_signing_gives_up_on_a_key_that_hardly_ever_passes():
    key, secret = with_large_t0("ml-dsa-44", 4)
    expanded = SETS["ml-dsa-44"].encode_secret(key, secret)
    call = Call("ml-dsa-44", WRITER, expanded, message=b"\1", spare=ALL)
    assert answers([call]) == [refusal(call, KEY)]


@each_set
def test_keys_that_are_refused(name):
    model, (_, expanded, _) = SETS[name], keys(name)
    bits, number = model.s_bits, int.from_bytes(expanded, "little")
    fields = N * (model.l + model.k)

    def with_field(index, value):
        at = 8 * 128 + bits * index
        changed = number & ~((1 << bits) - 1 << at) | value << at
        return changed.to_bytes(len(expanded), "little")

    places, too_large = [*range(9), N * model.l, fields - 1], range(2 * model.eta + 1, 1 << bits)
    bad = [with_field(*pair) for pair in itertools.product(places, too_large)]
    bad += [b"", SEED[1:], SEED + b"!", expanded[1:], expanded + b"!"]
    calls = [Call(name, function, key) for key in bad for function in (PUBLIC_KEY, SIGN, WRITER)]
    assert answers(calls) == [refusal(call, KEY) for call in calls]
