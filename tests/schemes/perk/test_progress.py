"""The progress callback: what it is told, how it cancels, and how long it has to wait."""

import ctypes
import random
from ctypes import c_size_t, c_uint, c_void_p

import pytest

from mupq import emulator, firmware
from tests.assurance import reduce
from tests.schemes.perk.binding import (
    SIGN,
    SIGN_WRITER,
    VERIFY,
    Buffer,
    Guarded,
    Progress,
    ProgressFunction,
    RandomFunction,
    Reader,
    ReadFunction,
    Sink,
    WriteFunction,
    context,
    random_from,
)
from tests.schemes.perk.support import HERE, SETS, stream_fields
from tests.support.builds import LIBRARY, SOURCES
from tests.support.results import ARGUMENT, CANCELLED, OK, STATE

NAME = "perk-128-fast-3"
MESSAGE = bytes(range(250)) * 20
DRAWN = bytes(range(48))
MOST_CYCLES_APART = 500_000


class Request(ctypes.Structure):
    """perk_sig_request."""

    _fields_ = (
        ("scheme", c_void_p),
        *(
            field
            for name in ("key", "key_digest", "context", "workspace")
            for field in ((name, c_void_p), (f"{name}_size", c_size_t))
        ),
        ("pre_hash", c_uint),
        ("mu", c_void_p),
        ("mu_size", c_size_t),
        ("progress", ProgressFunction),
        ("progress_user", c_void_p),
    )


class Ways:
    """Each way to sign or verify. It checks what is left behind, and returns the result."""

    def __init__(self, library):
        self.library, self.scheme = library, library.scheme(NAME)
        self.pk, self.sk = self.scheme.keygen(DRAWN)
        self.signature = self.scheme.sign(self.sk, MESSAGE, DRAWN)
        self.least = Buffer(self.scheme.limits(VERIFY)[0])

    def _sign(self, progress, final, output, operation):
        library, state = self.library, context()
        room = Guarded(self.scheme.limits(operation)[0], random.Random(0))
        assert library.sign_init(state, self.scheme, random_from(DRAWN), None) == OK
        assert library.sign_set_progress(state, progress, None) == OK
        result = library.sign_update(state, *Buffer(MESSAGE))
        ended = final(state, *output, *Buffer(self.sk), *room)
        assert not result or ended == STATE
        assert state.is_zero()
        room.check(wiped=True)
        return result or ended

    def sign(self, progress):
        out = Buffer(len(self.signature))
        result = self._sign(progress, self.library.sign_final, out, SIGN)
        assert out.is_zero() if result else bytes(out) == self.signature
        return result

    def writer(self, progress):
        pieces = Sink()
        result = self._sign(progress, self.library.sign_final_writer, (pieces, None), SIGN_WRITER)
        sent = b"".join(pieces)
        assert self.signature.startswith(sent) if result else sent == self.signature
        return result

    def verify(self, progress):
        library, state, signature = self.library, context(), Buffer(self.signature)
        assert library.verify_init(state, self.scheme, *signature) == OK
        assert library.verify_set_progress(state, progress, None) == OK
        result = library.verify_update(state, *Buffer(MESSAGE))
        result = result or library.verify_final(state, *Buffer(self.pk), *self.least)
        assert state.is_zero()
        return result

    def stream(self, progress):
        library, state, size = self.library, context(), ctypes.c_uint64()
        stream = Reader(b"".join(stream_fields(NAME, self.signature, MESSAGE)))
        assert library.stream_init(state, self.scheme, stream, ctypes.byref(size)) == OK
        assert library.verify_set_progress(state, progress, None) == OK
        out = Buffer(len(MESSAGE))
        result = library.stream_read(state, *out)
        assert out.is_zero() if result else bytes(out) == MESSAGE
        result = result or library.stream_final(state, *Buffer(self.pk), *self.least)
        assert state.is_zero()
        return result

    def request(self, progress):
        key, room = Buffer(self.pk), Buffer(4096)
        scheme = ctypes.c_char.in_dll(self.library.c, f"perk_sig_{NAME.replace('-', '_')}")
        request = Request(ctypes.addressof(scheme), key.address, key.size)
        request.workspace, request.workspace_size = room.address, room.size
        request.progress = progress._as_parameter_
        buffers = *Buffer(self.signature), *Buffer(MESSAGE)
        return self.library.sig_verify(ctypes.byref(request), *buffers)


@pytest.fixture(scope="module")
def ways(library):
    return Ways(library)


@pytest.mark.parametrize("way", ["sign", "writer", "verify", "stream", "request"])
def test_it_rises_to_the_total_and_can_cancel(ways, way):
    whole = Progress()
    assert getattr(ways, way)(whole) == OK
    whole.assert_rises_to_the_total()
    assert whole[0][0] == 0
    assert len(set(whole)) > 30, "a step for each round"
    count = len(whole)
    for number in (1, 5, 6, 50, *random.Random(way).sample(range(1, count), 6), count - 1, count):
        cut = Progress(cancels_at=number)
        assert getattr(ways, way)(cut) == CANCELLED
        assert cut == whole[:number]


class Tamper(list):
    """A callback of any kind that wipes some buffers in its call number `at`, and goes on."""

    def __init__(self, kind, at, *buffers, then=lambda *_: 0):
        def call(_user, *arguments):
            self.append(ctypes.string_at(*arguments) if kind is WriteFunction else arguments)
            result = then(_user, *arguments)
            for buffer in buffers if len(self) == at else ():
                ctypes.memset(buffer.address, 0, buffer.size)
            return result

        self._as_parameter_ = kind(call)


def places(count):
    """The first and last calls, and some of each pass."""
    return {1, 2, count - 1, count, *range(3, count, count // 40 + 1)}


@pytest.mark.parametrize("spare", [0, 20_000])
@pytest.mark.parametrize("final", ["sign_final_writer", "sign_final_stream_writer"])
@pytest.mark.parametrize("kind", [WriteFunction, ProgressFunction], ids=["write", "progress"])
def test_a_signer_whose_context_is_wiped_sends_nothing_more(ways, kind, final, spare):
    """It would go on from a master seed of zeros, and so send the key."""
    library, scheme = ways.library, ways.scheme

    def sign(at):
        state, room = scheme.signing(b"", DRAWN), Buffer(scheme.limits(SIGN_WRITER)[0] + spare)
        sent = Tamper(WriteFunction, at if kind is WriteFunction else 0, state, room)
        reports = Tamper(kind, at, state, room, then=lambda *_: counts.append(len(sent)) or 0)
        counts = []
        assert (
            library.sign_set_progress(state, None if kind is WriteFunction else reports, None) == OK
        )
        result = getattr(library, final)(state, sent, None, *Buffer(ways.sk), *room)
        assert state.is_zero() and len(reports or sent) == (at or len(reports or sent))
        return (
            result,
            sent[counts[-1] if counts and at else len(sent) :],
            sent,
            len(reports or sent),
        )

    result, _, whole, count = sign(0)
    assert result == OK
    for at in sorted(places(count))[:: 1 if spare else 3]:
        result, late, sent, _ = sign(at)
        assert (result, late, sent) == (STATE, [], whole[: len(sent)])


def test_a_context_that_a_callback_starts_again_or_the_generator_wipes(ways):
    library, scheme, state = ways.library, ways.scheme, ways.scheme.signing(b"", DRAWN)
    sent = Tamper(
        WriteFunction, 0, then=lambda *_: library.sign_init(state, scheme, random_from(DRAWN), None)
    )
    room = scheme.workspace(SIGN_WRITER)
    assert library.sign_final_writer(state, sent, None, *Buffer(ways.sk), *room) == STATE
    assert len(sent) == 1 and state.is_zero()
    assert library.sign_init(state, scheme, Tamper(RandomFunction, 1, state), None) == STATE
    state = context()
    assert library.sign_init(state, scheme, random_from(DRAWN), None) == OK
    assert library.sign_set_progress(state, wiper := Tamper(ProgressFunction, 1, state), None) == OK
    assert library.sign_update(state, *Buffer(MESSAGE)) == STATE and len(wiper) == 1


@pytest.mark.parametrize("kind", [ReadFunction, ProgressFunction], ids=["read", "progress"])
def test_a_verifier_whose_context_is_wiped_stops(ways, kind):
    library, data = ways.library, b"".join(stream_fields(NAME, ways.signature, MESSAGE, ways.pk))

    def verify(at):
        state, stream = context(), Reader(data)
        calls = Tamper(
            kind, at, state, then=stream.function if kind is ReadFunction else lambda *_: 0
        )
        if kind is ReadFunction:
            stream.read = calls._as_parameter_
        result = library.stream_init(state, ways.scheme, stream, ctypes.byref(ctypes.c_uint64()))
        if kind is ProgressFunction:
            assert library.verify_set_progress(state, calls, None) == OK
        result = result or library.stream_read(state, *Buffer(len(MESSAGE)))
        return result or library.stream_final(state, *Buffer(ways.pk), *ways.least), len(calls)

    result, count = verify(0)
    assert result == OK and all(verify(at) == (STATE, at) for at in places(count))


def test_it_needs_a_context_that_has_begun(library):
    for function in (library.sign_set_progress, library.verify_set_progress):
        assert function(None, Progress(), None) == ARGUMENT
        assert function(context(), Progress(), None) == STATE


def test_an_init_or_a_null_takes_it_away(ways):
    library, scheme, progress, signature = ways.library, ways.scheme, Progress(), ways.signature
    for set_progress, update, init in (
        (
            library.sign_set_progress,
            library.sign_update,
            lambda state: library.sign_init(state, scheme, random_from(DRAWN), None),
        ),
        (
            library.verify_set_progress,
            library.verify_update,
            lambda state: library.verify_init(state, scheme, *Buffer(signature)),
        ),
    ):
        state = context()
        assert init(state) == set_progress(state, progress, None) == OK
        assert init(state) == update(state, *Buffer(MESSAGE)) == OK
        assert set_progress(state, progress, None) == set_progress(state, None, None) == OK
        assert update(state, *Buffer(MESSAGE)) == OK
    assert progress == []


@pytest.mark.long
def test_the_longest_gap_in_every_set(tmp_path):
    """`pytest -s` prints them. What grows with the rounds is largest in the fast sets, so those
    run whole, and the others are cut down to four rounds."""
    runs = [(name, 4 * ("short" in name)) for name in SETS]
    runs += [(f"{name}-fy-qo", 4) for name in SETS if "fast" in name]
    calls = ",".join(f'measure("{name}",{rounds})' for name, rounds in runs)
    sources = [HERE / "gaps.c", reduce.SOURCE, *SOURCES]
    flags = [*LIBRARY.defines, "-Os", f"-DRUNS={calls}"]
    image = firmware.build_image(tmp_path / "gaps.elf", sources, [], LIBRARY.includes, flags)
    lines = emulator.run(image, timeout=3600).report.lines
    rows = [lines[at : at + 9] for at in range(0, len(lines), 9)]
    print("", *map(" ".join, rows), sep="\n")
    assert [row[0] for row in rows] == [name for name, _ in runs]
    for row in rows:
        assert all(10_000 < int(gap) <= MOST_CYCLES_APART for gap in row[2::2]), row
