"""The digests in ML-DSA's manifest are the Python model's, so they owe nothing to our C."""

import hashlib
import itertools

import pytest

from mupq import rsp, schemes
from tests.harness.pqm4_stream import MESSAGE_SIZES, surf
from tests.schemes.ml_dsa import model
from tests.schemes.perk.model import NistGenerator

pytestmark = [pytest.mark.long, pytest.mark.parametrize("name", model.SETS)]


def answer(name, message, seed, rnd):
    s = model.SETS[name]
    key, secret = s.keygen(seed)
    return (
        key,
        s.encode_secret(key, secret),
        s.sign(secret, model.mu_of(key, message), rnd) + message,
    )


def test_nists_known_answers(name):
    scheme, source, records = schemes.scan()[name], NistGenerator(bytes(range(48))), []
    for count in range(max(scheme.kat_digests)):
        seed, message = source.read(48), source.read(33 * (count + 1))
        draw = NistGenerator(seed).read
        made = answer(name, message, draw(32), draw(32))
        records.append(rsp.Record(count, seed, message, *made))
    digests = {count: rsp.digest(scheme.kat_title, records[:count]) for count in (1, 10, 100)}
    assert digests == scheme.kat_digests


def test_pqm4s_vectors(name):
    stream, lines = surf(), []
    for size in MESSAGE_SIZES:
        lines += answer(name, *(bytes(itertools.islice(stream, n)) for n in (size, 32, 32)))
    text = "\n".join(map(bytes.hex, lines))
    assert hashlib.sha3_256(text.encode()).hexdigest() == schemes.scan()[name].stream_digest
