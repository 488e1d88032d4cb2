"""Verifying through callbacks, and converting between forms."""

import itertools

import pytest

from tests.schemes.perk.binding import Buffer, Reader
from tests.schemes.perk.support import key_digest, oracle, stream_fields
from tests.support.results import ARGUMENT, FORMAT, KEY, OK, READ, SIGNATURE

PAIRS, RANKS, GROUPS = 20, 21, 12  # valid cases, one for each codec


@pytest.mark.parametrize("chunk", [1, 2, 3, 7, 16, 33, 100, 4096])
def test_any_chunk_size_gives_the_same_verdict(signed, chunk):
    scheme, pk, _, message, signature = signed(PAIRS)
    digest = key_digest(scheme.name, pk)
    for text, verdict in (message, OK), (message + b"!", SIGNATURE):
        readers = Reader(signature, chunk), len(signature), text, Reader(pk, chunk)
        assert scheme.verify_reading(*readers, digest) == verdict
        stream = Reader(b"".join(stream_fields(scheme.name, signature, text, pk)), chunk)
        assert scheme.verify_stream(stream, digest=digest, piece=chunk) == (verdict, text)


@pytest.mark.parametrize("case", [PAIRS, RANKS, GROUPS, 1, 4, 8])
def test_each_byte_is_fetched_once(signed, case):
    scheme, pk, _, message, signature = signed(case)
    digest, stored, key = key_digest(scheme.name, pk), Reader(signature), Reader(pk)
    stream = Reader(b"".join(stream_fields(scheme.name, signature, message, pk)))
    assert scheme.verify_reading(stored, len(signature), message, key, digest) == OK
    assert scheme.verify_stream(stream, digest=digest) == (OK, message)
    assert set(stored.counts + key.counts + stream.counts) == {1}
    assert stream.offsets == sorted(stream.offsets)


@pytest.mark.parametrize("case", [PAIRS, GROUPS])
def test_a_stream_cut_at_any_field_boundary_or_added_to(signed, case):
    scheme, pk, _, message, signature = signed(case)
    parts = stream_fields(scheme.name, signature, message, pk)
    whole = b"".join(parts)
    for end in [0, *itertools.accumulate(map(len, parts[:-1])), len(whole) - 1]:
        assert scheme.verify_stream(Reader(whole[:end]), pk)[0] == READ
    assert scheme.verify_stream(Reader(whole + b"\0"), pk)[0] == FORMAT


def test_a_failed_read_is_no_verdict(signed):
    scheme, pk, _, message, signature = signed(PAIRS)
    digest, perk = key_digest(scheme.name, pk), oracle(scheme.name)
    for at in 0, 95, 96, 130, perk.shares_at, perk.perms_at, len(signature) - 1:
        stored = Reader(signature, fails_at=at)
        assert scheme.verify_reading(stored, len(signature), message, Reader(pk), digest) == READ
    for key in Reader(pk, fails_at=20), Reader(pk[:-1]):
        assert (
            scheme.verify_reading(Reader(signature), len(signature), message, key, digest) == READ
        )
    whole = b"".join(stream_fields(scheme.name, signature, message))
    for at in 0, 48, 145, 200, len(whole):
        assert scheme.verify_stream(Reader(whole, fails_at=at), pk)[0] == READ


def test_only_the_trusted_key_will_do(library, signed):
    scheme, pk, _, message, signature = signed(PAIRS)
    other = signed(0)[1]
    digest = Buffer(32)
    assert library.key_digest(scheme, *digest, *Buffer(pk)) == OK
    assert bytes(digest) == key_digest(scheme.name, pk)

    def verdict(carried, **trusted):
        stream = Reader(b"".join(stream_fields(scheme.name, signature, message, carried)))
        return scheme.verify_stream(stream, **trusted)[0]

    assert verdict(None, pk=pk) == verdict(pk, pk=pk) == OK
    assert verdict(None, pk=other) == SIGNATURE
    assert verdict(pk, pk=other) == verdict(other, pk=pk) == KEY
    assert verdict(None, digest=bytes(digest)) == verdict(other, digest=bytes(digest)) == KEY
    assert verdict(pk, digest=bytes(digest)[:-1]) == KEY
    assert verdict(pk, digest=key_digest(scheme.name + "-qo", pk)) == KEY


def test_every_header_byte_but_the_length_is_fixed(signed):
    scheme, pk, _, message, signature = signed(PAIRS)
    whole = b"".join(stream_fields(scheme.name, signature, message))
    for at in *range(8), *range(16, 48):
        changed = whole[:at] + bytes([whole[at] ^ 2]) + whole[at + 1 :]
        assert scheme.verify_stream(Reader(changed), pk)[0] == FORMAT


@pytest.mark.parametrize("case", range(12))
def test_conversions_round_trip(library, signed, case):
    scheme, _, _, _, signature = signed(case)
    qo, plain = library.scheme(scheme.name + "-qo"), oracle(scheme.name)
    *head, openings = plain.decode(signature)
    converted, back = Buffer(qo.signature_size), Buffer(len(signature))
    assert library.convert_signature(qo, *converted, scheme, *Buffer(signature)) == OK
    assert bytes(converted) == oracle(qo.name).encode(b"".join(head), openings)
    assert library.convert_signature(scheme, *back, qo, *converted) == OK
    assert bytes(back) == signature

    for form, given in (scheme, signature), (qo, bytes(converted)):
        streamed, back = Buffer(len(given)), Buffer(len(given))
        assert library.to_stream_order(form, *streamed, *Buffer(given)) == OK
        assert bytes(streamed) == b"".join(stream_fields(form.name, given, b"")[1:])
        assert library.from_stream_order(form, *back, *streamed) == OK
        assert bytes(back) == given


@pytest.mark.parametrize("other", ["perk-128-fast-3-fy", "perk-128-short-3", "perk-128-fast-5-qo"])
def test_only_the_codec_converts(library, signed, other):
    scheme, _, _, _, signature = signed(PAIRS)
    target = library.scheme(other)
    out = Buffer(target.signature_size)
    assert library.convert_signature(target, *out, scheme, *Buffer(signature)) == ARGUMENT
    assert out.is_zero()
