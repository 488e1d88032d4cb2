"""Signing to a writer gives the bytes of perk_sign(), in either order and any workspace."""

import random

import pytest

from tests.schemes.perk.binding import SIGN_WRITER, Buffer, Guarded, Sink, sizes
from tests.schemes.perk.support import SCHEMES, SETS
from tests.support.results import ARGUMENT, KEY, OK, STATE, WORKSPACE, WRITE

MESSAGE = b"a challenge"
FINALS = ("sign_final_writer", "sign_final_stream_writer")
MAX_PIECE_BYTES = 320  # as in perk.h
# Between them: all three codecs, rounds that end within a byte and within a pair, both samplers.
QUICK = {"perk-128-fast-3": 12, "perk-128-fast-5-fy-qo": 4, "perk-128-short-5": 0}


def write(scheme, final, sk, drawn, workspace, sink):
    state = scheme.signing(MESSAGE, drawn)
    result = getattr(scheme.library, final)(state, sink, None, *Buffer(sk), *workspace)
    assert state.is_zero()
    return result


@pytest.mark.parametrize(
    ("name", "count"),
    [*QUICK.items(), *(pytest.param(name, 5, marks=pytest.mark.long) for name in SCHEMES)],
)
def test_the_same_bytes_as_in_a_buffer(library, name, count):
    scheme, chance = library.scheme(name), random.Random(f"{name} {count}")
    size = library.seed_bytes(scheme)
    _, sk = scheme.keygen(chance.randbytes(2 * size))
    least, _ = scheme.limits(SIGN_WRITER)
    for room in sizes(chance, scheme, SIGN_WRITER, count) if count else [least + 700]:
        drawn = chance.randbytes(3 * size)
        signature, reordered = scheme.sign(sk, MESSAGE, drawn), Buffer(scheme.signature_size)
        assert library.to_stream_order(scheme, *reordered, *Buffer(signature)) == OK
        for final, expected in zip(FINALS, (signature, bytes(reordered)), strict=True):
            workspace, pieces = Guarded(room, chance), Sink()
            assert write(scheme, final, sk, drawn, workspace, pieces) == OK
            assert b"".join(pieces) == expected, f"{final} in {room} bytes"
            assert len(pieces[0]) == 6 * size
            assert all(0 < len(piece) <= MAX_PIECE_BYTES for piece in pieces)
            workspace.check(wiped=True)


@pytest.mark.parametrize("final", FINALS)
def test_a_failed_write_is_the_last(signed, final):
    scheme, _, sk, _, _ = signed(0)
    whole, chance, least = Sink(), random.Random(0), scheme.limits(SIGN_WRITER)[0]
    assert write(scheme, final, sk, bytes(48), Buffer(least), whole) == OK
    for number in (1, 2, len(whole) // 2, len(whole) - 1, len(whole)):
        workspace, pieces = Guarded(least, chance), Sink(fails_at=number)
        assert write(scheme, final, sk, bytes(48), workspace, pieces) == WRITE
        assert pieces == whole[:number]
        workspace.check(wiped=True)


@pytest.mark.parametrize("final", FINALS)
@pytest.mark.parametrize("name", SETS)
def test_bad_input_is_refused_before_any_write(library, name, final):
    scheme, pieces, drawn = library.scheme(name), Sink(), bytes(96)
    _, sk = scheme.keygen(drawn)
    least = scheme.limits(SIGN_WRITER)[0]
    room = Buffer(least)
    for offset in (0, 1):
        assert write(scheme, final, sk, drawn, Buffer(least - 1, offset), pieces) == WORKSPACE
    assert write(scheme, final, sk, drawn, (None, least), pieces) == ARGUMENT
    assert write(scheme, final, sk, drawn, room, None) == ARGUMENT
    assert write(scheme, final, sk[:-1], drawn, room, pieces) == KEY
    assert write(scheme, final, sk[:-2] + b"\xff\xff", drawn, room, pieces) == KEY
    rest = pieces, None, *Buffer(sk), *room
    assert getattr(library, final)(None, *rest) == ARGUMENT
    assert getattr(library, final)(Buffer(bytes(512), offset=0), *rest) == STATE
    assert pieces == []
