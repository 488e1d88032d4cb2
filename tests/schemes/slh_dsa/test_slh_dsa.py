"""SLH-DSA's own rules, on signatures from the model and from an independent signer."""

import hashlib
import importlib
import random
from dataclasses import replace

import pqcrypto
import pytest

from tests.schemes.slh_dsa import model
from tests.schemes.slh_dsa.model import SCHEMES, formatted, signer
from tests.support.builds import M3, M4
from tests.support.results import OK, READ, SIGNATURE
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

# The model takes about a second over the key of an `s` set.
each_set = pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[pytest.mark.long] * n.endswith("s")) for n in SCHEMES]
)
# Both hashes cut their digest into indices alike.
each_shape = pytest.mark.parametrize(
    "name",
    [
        pytest.param(n, marks=[pytest.mark.long] * (n.endswith("s") or "shake" in n))
        for n in SCHEMES
    ],
)
each_suite = pytest.mark.parametrize(
    "name", ["slh-dsa-sha2-128f", "slh-dsa-sha2-192f", "slh-dsa-shake-128f"]
)


def independent(name):
    return importlib.import_module("pqcrypto.sign." + name.replace("-", "_"))


def signed(name, message=b"message", r=None, key=None, **mode):
    slh = signer(name)
    signature = slh.sign(formatted(message, **mode), r or bytes(slh.n), key)
    return Case(name, key or slh.key, message, signature, **mode)


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1 << at % 8]) + data[at + 1 :]


@pytest.mark.parametrize(
    "name",  # signing takes seconds with the small sets
    [pytest.param(n, marks=[pytest.mark.long] * n.endswith("s")) for n in SCHEMES],
)
def test_a_fresh_signature_of_an_independent_signer(name):
    key, secret = independent(name).keygen()
    message, context = random.Random(name).randbytes(300), name.encode()
    case = Case(name, key, message, independent(name).sign(secret, message, context), context)
    cases = [case, streamed(case), replace(case, context=None)]
    assert verdicts(cases) == [OK, OK, SIGNATURE], case


@pytest.mark.parametrize("name", SCHEMES)
def test_an_independent_verifier_takes_the_stored_inputs_and_a_key_is_its_own_digest(name):
    case = sample(name)
    independent(name).verify(case.key, case.message, case.signature)
    assert key_digest(name, case.key) == case.key


@each_set
def test_the_stored_inputs_come_from_the_model(name):
    for file, content in model.stored_inputs(name).items():
        assert (model.INPUTS / file).read_bytes() == content, file


@pytest.mark.parametrize("number", range(1, 13), ids=PRE_HASHES)
def test_each_pre_hash_of_an_independent_signer(number):
    name, hash_name = "slh-dsa-sha2-128f", PRE_HASHES[number - 1]
    theirs = getattr(pqcrypto.HashAlgorithm, hash_name.replace("shake_", "shake").capitalize())
    size = {"shake_128": [32], "shake_256": [64]}.get(hash_name, [])
    digest = hashlib.new(hash_name, b"message").digest(*size)
    key, secret = independent(name).keygen()
    signature = independent(name).sign(secret, b"message", b"context", theirs)
    case = Case(name, key, digest, signature, b"context", number | ALLOW_WEAK)
    assert verdicts([case, replace(case, pre_hash=0)]) == [OK, SIGNATURE], case


@each_suite
def test_contexts_and_messages_that_end_near_a_block(name):
    """R, the key and M' fill the hash's blocks, and M' the verifier's buffer of 64 bytes."""
    slh = signer(name)
    block = 136 if slh.shake else slh.sha().block_size
    filling = 2 * block - 3 * slh.n - 2
    sizes = {0, 61, 62, 63, *(filling + d for d in (-block // 8 - 1, -block // 8, -1, 0, 1))}
    cases = [signed(name, b"\xff" * size) for size in sorted(sizes)]
    cases += [signed(name, b"", context=b"\0" * size) for size in (1, 62, 255)]
    cases.append(signed(name, bytes(64), context=bytes(255), pre_hash=12))
    assert verdicts(cases) == [OK] * len(cases)

    # The context's end is signed too.
    case = signed(name, b"bc", context=b"a")
    assert verdicts([case, replace(case, context=b"ab", message=b"c")]) == [OK, SIGNATURE]


@each_shape
def test_the_first_and_last_of_each_index(name):
    """Where a mask or a shift is most likely wrong: 256f takes all 64 bits of its tree index."""
    slh, m_prime = signer(name), formatted(b"message")
    top = slh.h - slh.h_prime - 8
    wishes = [
        lambda fors, tree, leaf: fors[0] == 0,
        lambda fors, tree, leaf: fors[-1] == 2**slh.a - 1,
        lambda fors, tree, leaf: leaf == 0 and tree >> top + 4 == 0,
        lambda fors, tree, leaf: leaf == 2**slh.h_prime - 1,
        lambda fors, tree, leaf: tree >> top == 255,
    ]
    chosen = [
        next(r for r in slh.randomizers() if wish(*slh.indices(r, slh.key, m_prime)))
        for wish in wishes
    ]
    cases = [signed(name, r=r) for r in chosen]
    assert verdicts(cases) == [OK] * len(cases)
    if name == "slh-dsa-sha2-256f":
        assert verdicts(cases[-1:], M3) == verdicts(cases[-1:], M4) == [OK]


@each_set
def test_both_ends_of_the_root_are_compared(name):
    """Each signature leads to the true root, under a key that differs from it in one bit."""
    slh = signer(name)
    cases = [signed(name, key=flipped(slh.key, at)) for at in (slh.n, 2 * slh.n - 1)]
    for case in cases:
        *_, (root, _) = slh.walk(case.key, formatted(case.message), case.signature)
        assert root == slh.key[slh.n :]
    assert verdicts(cases) == [SIGNATURE] * 2


@each_suite
def test_each_kind_of_node_counts(name):
    slh, case = signer(name), sample(name)
    fors, layer = 1 + slh.k * (1 + slh.a), slh.len + slh.h_prime
    nodes = [0, 1, 2, fors - 1, fors, fors + slh.len - 1, fors + layer - 1, fors + layer]
    nodes.append(fors + slh.d * layer - 1)
    forged = [replace(case, signature=flipped(case.signature, slh.n * (i + 1) - 1)) for i in nodes]
    assert verdicts(forged) == [SIGNATURE] * len(nodes)


@each_suite
def test_a_stream_that_ends_in_any_kind_of_node(name):
    slh, case = signer(name), streamed(sample(name))
    whole = b"".join(case.fields())
    fors = len(whole) - len(case.signature) + slh.n * (1 + slh.k * (1 + slh.a))
    cuts = [fors + slh.n * nodes + 5 for nodes in (-slh.a - 1, -1, 0, slh.len - 1, slh.len)]
    found = outcomes(replace(case, stream=whole[:at]) for at in cuts)
    assert [(outcome.result, outcome.fetched) for outcome in found] == [(READ, at) for at in cuts]
