"""BLISS's public functions against the known answers, the stored cases and the model."""

import functools
import hashlib
import random
from dataclasses import replace

import pytest

from mupq import rsp, schemes
from tests.schemes.bliss import model
from tests.schemes.bliss.programs import (
    CASES,
    CHECK_KEY,
    KEYGEN,
    NIST_OPEN,
    NIST_SIGN,
    NIST_VERIFY,
    SCHEMES,
    SIGN,
    Request,
    coefficients,
    on_each_machine,
    outputs,
    replies,
    secret_key,
)
from tests.schemes.perk.model import NistGenerator
from tests.support.builds import HOST
from tests.support.commands import passes
from tests.support.results import FORMAT, KEY, OK, READ, SIGNATURE
from tests.support.verifying import STORAGE, STREAM, Case, flipped, key_digest, sample, verdicts

HALF = model.SECRET_BYTES  # where a secret key's public half begins


def sha256(data):
    return hashlib.sha256(data).hexdigest()


# Known answers


@functools.cache
def nist_inputs(count):
    """Each record's seed and message, and what is drawn for its key and for its signature."""
    outer, rows = NistGenerator(bytes(range(48))), []
    for i in range(count):
        inner = NistGenerator(seed := outer.read(48))
        rows.append((seed, outer.read(33 * (i + 1)), inner.read(32), inner.read(32)))
    return rows


@functools.cache
def known_keys(count, on):
    return outputs((Request(KEYGEN, third=drawn) for _, _, drawn, _ in nist_inputs(count)), on)


def record(i, seed, message, sk, signature):
    return rsp.Record(i, seed, message, sk[HALF:], sk, signature + message)


def records(scheme, count, on=HOST):
    rows = [(*row, sk) for row, sk in zip(nist_inputs(count), known_keys(count, on), strict=True)]
    requests = (Request(SIGN, sk, m, drawn, scheme=scheme) for _, m, _, drawn, sk in rows)
    made = enumerate(zip(rows, outputs(requests, on), strict=True))
    return [record(i, seed, m, sk, signature) for i, ((seed, m, _, _, sk), signature) in made]


def known_digest(scheme, count):
    return schemes.scan()[scheme].kat_digests[count]


@on_each_machine
@pytest.mark.parametrize("scheme", SCHEMES)
def test_known_answers(scheme, on):
    """All 100 records on a host, and 10 on a chip."""
    counts = (1, 10, 100) if on.core == "host" else (1, 10)
    made = records(scheme, counts[-1], on)
    assert [rsp.digest("BLISS", made[:n]) for n in counts] == [
        known_digest(scheme, n) for n in counts
    ]
    opened = outputs((Request(NIST_OPEN, r.pk, r.sm, hashed=True) for r in made), on)
    assert opened == [model.sha512(r.msg) for r in made]


@pytest.mark.long
@pytest.mark.parametrize("scheme", SCHEMES)
def test_record_0_on_the_discovery(scheme, tmp_path):
    (tmp_path / "0.rsp").write_text(records(scheme, 1)[0].text())
    passes("testvectors.py", scheme, "--impl", "m4", "--rsp", tmp_path / "0.rsp")


@pytest.mark.long
@pytest.mark.parametrize("scheme", SCHEMES)
def test_the_model_has_the_known_answers(scheme):
    ((seed, message, for_key, drawn),) = nist_inputs(1)
    pk, sk = model.keypair(for_key)
    signature = model.sign(scheme, sk, message, drawn)
    assert rsp.digest("BLISS", [record(0, seed, message, sk, signature)]) == known_digest(scheme, 1)
    assert model.verify(pk, message, signature)


def test_the_stored_inputs_and_the_keys_digest():
    assert all(path.read_bytes() == data for path, data in model.stored_inputs().items())
    key = sample("bliss-i").key
    assert key_digest("bliss-i", key) == model.key_digest(key)


# Keys


@on_each_machine
def test_rare_paths_of_key_generation(on):
    cases = CASES["keygen"]
    keys = outputs((Request(KEYGEN, third=bytes.fromhex(case["seed"])) for case in cases), on)
    assert list(map(sha256, keys)) == [case["sha256"] for case in cases]
    assert replies((Request(CHECK_KEY, sk) for sk in keys), on) == [(OK, b"")] * len(keys)


@on_each_machine
def test_only_the_key_check_tests_n_kappa(on):
    names = "ours", "strongswan", "strongswan-b"
    assert [CASES["keys"][n]["n_kappa"] <= model.N_KAPPA_MAX for n in names] == [True, True, False]
    keys = list(map(secret_key, names))
    checks = (Request(CHECK_KEY, sk) for sk in keys)
    assert replies(checks, on) == [(OK, b""), (OK, b""), (KEY, b"")]
    signatures = outputs((Request(SIGN, sk, b"abc", bytes(32)) for sk in keys), on)
    assert signatures == [model.sign("bliss-i", sk, b"abc", bytes(32)) for sk in keys]


def key_of(fields):
    """With those coefficients of f and g, and the public half that matches them."""
    f, s2 = fields[: model.N], [2 * x + (i == 0) for i, x in enumerate(fields[model.N :])]
    pairs = zip(model.ntt(f), model.ntt(s2), strict=True)
    a = [-v * pow(u, -1, model.Q) % model.Q for u, v in pairs]
    return model.pack(fields, 2) + model.pack(a, 14)


@on_each_machine
def test_the_key_check_refuses_a_far_too_large_n_kappa(on):
    """Such keys' correlations do not fit the bytes in which the library sorts them."""
    rest = [0] * (model.N - model.WEIGHT)
    runs = [1] * model.WEIGHT, [1, -1] * (model.WEIGHT // 2)
    keys = [key_of(coefficients(secret_key("ours"))[: model.N] + run + rest) for run in runs]
    assert all(model.n_kappa(*model.decode_secret(sk)[:2]) > model.N_KAPPA_MAX for sk in keys)
    assert replies((Request(CHECK_KEY, sk) for sk in keys), on) == [(KEY, b"")] * len(keys)


@on_each_machine
def test_the_signer_gives_up_on_a_key_that_no_attempt_passes(on):
    sk = key_of(([1] * model.WEIGHT + [0] * (model.N - model.WEIGHT)) * 2)
    model.decode_secret(sk)  # it passes every check that the signer makes at first
    requests = (Request(operation, sk, b"abc", bytes(32)) for operation in (SIGN, NIST_SIGN))
    assert replies(requests, on) == [(KEY, b"")] * 2


def damaged_keys():
    good, rng = secret_key("ours"), random.Random(1)
    fields = coefficients(good)
    assert key_of(fields) == good
    for i in fields.index(0), fields.index(0, model.N):  # a -2 beside 154 good coefficients
        yield key_of([*fields[:i], -2, *fields[i + 1 :]])
    yield from (bytes.fromhex(case["sk"]) for case in CASES["invalid_secret_keys"])
    yield from (bytes([byte]) * len(good) for byte in (0x55, 0xAA, 0xFF))
    yield from (bytes([byte]) * HALF + good[HALF:] for byte in (0x55, 0xAA, 0xFF))
    edges = (8 * at + bit for at in (0, 127, 128, 255, 256, 1151) for bit in (0, 7))
    yield from (flipped(good, bit) for bit in (*edges, *rng.sample(range(8 * len(good)), 40)))


@on_each_machine
def test_a_bad_secret_key_is_refused(on):
    """tool.c also checks that the whole room for the signature holds zeros."""
    good, requests = secret_key("ours"), []
    for sk in *damaged_keys(), b"", good[:-1], good + b"\0":
        signing = Request(SIGN, sk, b"abc", bytes(32))
        requests += [Request(CHECK_KEY, sk), signing]
        requests += [replace(signing, operation=NIST_SIGN)] * (len(sk) == len(good))
    assert replies(requests, on) == [(KEY, b"")] * len(requests)


# Signing


def signing(case):
    message, drawn = bytes.fromhex(case["message"]), bytes.fromhex(case["random"])
    return Request(SIGN, secret_key(case["key"]), message, drawn, scheme=case["scheme"])


@on_each_machine
def test_rare_paths_of_signing(on):
    signatures = outputs(map(signing, CASES["sign"]), on)
    assert list(map(sha256, signatures)) == [case["sha256"] for case in CASES["sign"]]


@on_each_machine
def test_a_long_message_and_the_nist_api(on):
    message = random.Random(2).randbytes(3000)
    whole = Request(SIGN, secret_key("ours"), message, bytes(range(32)))
    signature, signed = outputs([whole, replace(whole, operation=NIST_SIGN)], on)
    assert signature == model.sign("bliss-i", whole.first, message, whole.third)
    assert signed == signature + message


def test_a_stuck_generator_never_gives_the_same_mask_twice():
    """Under one mask y, two signatures' z1 would differ by at most 2 kappa in each place."""
    base = Request(SIGN, secret_key("ours"), b"abc", bytes(32))
    requests = [base, replace(base, second=b"abd"), replace(base, first=secret_key("strongswan"))]
    requests += [replace(base, third=bytes(31) + b"\1")]
    requests += [replace(base, scheme=scheme) for scheme in SCHEMES[1:]]
    again, *signatures = outputs([base, *requests])
    assert again == signatures[0]
    z = [model.decode_signature(signature)[0] for signature in signatures]
    for i, one in enumerate(z):
        for other in z[:i]:
            assert sum(abs(a - b) <= 2 * model.KAPPA for a, b in zip(one, other, strict=True)) < 128


# Verifying


def verify_cases():
    """Each with its verdict. A case brings a key of its own only if that is malformed."""
    for case in CASES["verify"]:
        key = bytes.fromhex(case["pk"]) if "pk" in case else secret_key(case["key"])[HALF:]
        message, signature = bytes.fromhex(case["message"]), bytes.fromhex(case["signature"])
        verdict = OK if case["valid"] else KEY if "pk" in case else SIGNATURE
        yield Case("bliss-i", key, message, signature), verdict


def with_whole_keys():
    return [(case, verdict) for case, verdict in verify_cases() if len(case.key) == model.PK_BYTES]


@on_each_machine
def test_each_case_gets_its_verdict(on):
    cases, wanted = map(list, zip(*verify_cases(), strict=True))
    assert verdicts(cases, on) == wanted
    assert verdicts((replace(case, form=STORAGE, chunk=5) for case in cases), on) == wanted


def test_each_case_as_a_stream():
    """There, damage can move the signature's end."""
    cases, wanted = zip(*with_whole_keys(), strict=True)
    results = verdicts(replace(case, form=STREAM, read_key=case.key, chunk=3) for case in cases)
    for case, result, verdict in zip(CASES["verify"], results, wanted, strict=False):
        allowed = (SIGNATURE, READ, FORMAT, KEY) if verdict == SIGNATURE else (verdict,)
        assert result in allowed, case["note"]


@on_each_machine
def test_each_case_in_the_nist_api(on):
    cases = with_whole_keys()
    detached = (Request(NIST_VERIFY, c.key, c.message, c.signature) for c, _ in cases)
    assert replies(detached, on) == [(verdict, b"") for _, verdict in cases]
    attached = (Request(NIST_OPEN, c.key, c.signature + c.message) for c, _ in cases)
    assert replies(attached, on) == [(v, c.message if v == OK else b"") for c, v in cases]


def test_a_signature_cut_anywhere_is_refused():
    good = sample("bliss-i")
    cut = [replace(good, signature=good.signature[:size]) for size in range(len(good.signature))]
    assert set(verdicts(cut)) == {SIGNATURE}
    requests = [Request(NIST_VERIFY, c.key, c.message, c.signature) for c in cut]
    requests += [Request(NIST_OPEN, c.key, c.signature) for c in cut]
    assert set(replies(requests)) == {(SIGNATURE, b"")}


def test_every_entry_of_a_public_key_must_be_below_q():
    good = sample("bliss-i")
    entries = int.from_bytes(good.key, "big")

    def changed(i, entry):
        shift = 14 * (model.N - 1 - i)
        key = entries & ~(0x3FFF << shift) | entry << shift
        return replace(good, key=key.to_bytes(model.PK_BYTES, "big"))

    assert set(verdicts(changed(i, model.Q) for i in range(model.N))) == {KEY}
    assert set(verdicts(changed(i, 0x3FFF) for i in range(4))) == {KEY}
    assert set(verdicts(changed(i, model.Q - 1) for i in range(4))) == {SIGNATURE}


@pytest.mark.long
def test_the_model_agrees_with_the_cases():
    for case, verdict in verify_cases():
        assert model.verify(case.key, case.message, case.signature) == (verdict == OK)
    for case in CASES["invalid_secret_keys"]:
        with pytest.raises(model.MalformedError):
            model.decode_secret(bytes.fromhex(case["sk"]))
