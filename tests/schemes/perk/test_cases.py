"""Rare signing paths, and all that must be refused, through every way of verifying."""

import hashlib

import pytest

from tests.schemes.perk.binding import Buffer, Reader
from tests.schemes.perk.support import CASES, altered, fields, key_digest, stream_fields
from tests.support.results import KEY, OK, SIGNATURE


def name(case):
    return f"{case['scheme']}: {case['note']}"


def verdicts(scheme, pk, message, signature):
    """In memory, which is the seeking reader's simplest case, and as a stream."""
    stream = Reader(b"".join(stream_fields(scheme.name, signature, message, pk)))
    streamed, _ = scheme.verify_stream(stream, digest=key_digest(scheme.name, pk))
    return {scheme.verify(pk, message, signature), streamed}


@pytest.mark.parametrize("case", CASES["valid"], ids=name)
def test_valid(signed, case):
    scheme, pk, sk, message, signature = signed(case["id"])
    assert hashlib.sha256(pk + sk + signature).hexdigest() == case["sha256"]
    assert verdicts(scheme, pk, message, signature) == {OK}


@pytest.mark.parametrize("case", CASES["invalid"], ids=name)
def test_invalid(library, signed, case):
    scheme, pk, _, message, signature = signed(case["base"])
    signature = altered(signature, case)
    assert verdicts(scheme, pk, message, signature) == {SIGNATURE}

    well_formed = case["note"].startswith(("another valid", "last "))
    out = Buffer(len(signature))
    result = library.to_stream_order(scheme, *out, *Buffer(signature))
    assert (result, out.is_zero()) == ((OK, False) if well_formed else (SIGNATURE, True))


@pytest.mark.parametrize("case", CASES["invalid_keys"], ids=name)
def test_invalid_key(library, case):
    scheme = library.scheme(case["scheme"])
    pk, message, signature = fields(case, "pk", "message", "signature")
    assert verdicts(scheme, pk, message, signature) == {KEY}
    assert library.check_public_key(scheme, *Buffer(pk)) == KEY
