"""Every pair of buffers in every entry point, laid over each other by one byte at either end."""

import ctypes
import itertools

import pytest

from tests.schemes.perk.binding import (
    KEYGEN,
    SIGN,
    SIGN_WRITER,
    VERIFY,
    Buffer,
    Reader,
    Sink,
    random_from,
)
from tests.schemes.perk.support import key_digest, stream_fields
from tests.support.builds import compile_for_host, nist_library
from tests.support.commands import stdout_of
from tests.support.results import ARGUMENT, OK

RANDOMNESS = bytes(range(48))
READ, WRITTEN = "read", "written"
PIECE = "piece"  # is read, but an init has already overwritten what it shares with the context
# Read in full before the first write, so it may lie in an output or in the workspace.
READ_FIRST = "read first"


@pytest.fixture(scope="module")
def context_bytes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sizes")
    (folder / "main.c").write_text(
        '#include <perk.h>\n#include <stdio.h>\nint main(void) { printf("%zu %zu %zu", '
        "sizeof(perk_sign_context), sizeof(perk_verify_context), sizeof(perk_frame)); }"
    )
    return [int(n) for n in stdout_of(compile_for_host(folder / "main", folder / "main.c")).split()]


def calls(library, signed, context_bytes):
    """By name: the call, and for each of its buffers the role and the content."""
    scheme, pk, sk, message, signature = signed(20)
    qo, seeds = library.scheme(scheme.name + "-qo"), Buffer(RANDOMNESS)
    digest, size = key_digest(scheme.name, pk), ctypes.c_uint64()
    stream = b"".join(stream_fields(scheme.name, signature, message, pk))
    signing, verifying, frame = ((WRITTEN, bytes(n)) for n in context_bytes)
    room = [
        (WRITTEN, bytes(scheme.limits(op)[0] + 1)) for op in (KEYGEN, SIGN, VERIFY, SIGN_WRITER)
    ]
    out, key, secret = (WRITTEN, bytes(len(signature))), (READ, pk), (READ, sk)
    given, text, piece = (READ, signature), (READ_FIRST, message), (PIECE, message)
    new_pk, new_sk = (WRITTEN, bytes(len(pk))), (WRITTEN, bytes(len(sk)))
    kept = Buffer(signature)

    def draw():
        return random_from(RANDOMNESS), None

    def signer(context):
        assert library.sign_init(context[0], scheme, *draw()) == OK
        return context[0]

    def verifier(context, at=(kept, kept.size)):
        result = library.verify_init(context[0], scheme, *at)
        return result or library.verify_update(context[0], *Buffer(message))

    def streaming(context, read=True):
        context.reader = Reader(stream)
        assert library.stream_init(context[0], scheme, context.reader, ctypes.byref(size)) == OK
        assert not read or library.stream_read(context[0], *Buffer(len(message))) == OK
        return context[0]

    api = library
    # fmt: off
    return {
        "keygen": (lambda p, s, w: api.keygen(scheme, *p, *s, *draw(), *w),
                   new_pk, new_sk, room[0]),
        "check_secret_key": (lambda s, w: api.check_secret_key(scheme, *s, *w), secret, room[0]),
        "key_digest": (lambda d, p: api.key_digest(scheme, *d, *p), (WRITTEN, bytes(32)), key),
        "sign": (lambda o, m, s, w: api.sign(scheme, *o, *m, *s, *draw(), *w),
                 out, text, secret, room[1]),
        "sign_unhedged": (lambda o, r, s, w: api.sign_unhedged(scheme, *o, None, 0, *s, *r, *w),
                          out, (READ_FIRST, bytes(seeds)), secret, room[1]),
        "sign_update": (lambda c, m: api.sign_update(signer(c), *m), signing, piece),
        "sign_final": (lambda c, o, s, w: api.sign_final(signer(c), *o, *s.again(), *w),
                       signing, out, secret, room[1]),
        "sign_final_writer": (
            lambda c, s, w: api.sign_final_writer(signer(c), Sink(), None, *s.again(), *w),
            signing, secret, room[3]),
        "sign_final_stream_writer": (
            lambda c, s, w: api.sign_final_stream_writer(signer(c), Sink(), None, *s.again(), *w),
            signing, secret, room[3]),
        "verify": (lambda x, m, p, w: api.verify(scheme, *x, *m, *p, *w),
                   given, text, key, room[2]),
        "verify_update": (lambda c, m: verifier(c) or api.verify_update(c[0], *m),
                          verifying, piece),
        "verify_final": (
            lambda c, x, p, w: verifier(c, x) or api.verify_final(c[0], *p.again(), *w),
            verifying, given, key, room[2]),
        "verify_final_digest": (
            lambda c, x, d, w: verifier(c, x)
            or api.verify_final_digest(c[0], Reader(pk), *d.again(), *w),
            verifying, given, (READ, digest), room[2]),
        "stream_init": (lambda c, n: api.stream_init(c[0], scheme, Reader(stream), n[0]),
                        verifying, (WRITTEN, bytes(8))),
        "stream_read": (lambda c, m: api.stream_read(streaming(c, False), *m),
                        verifying, (WRITTEN, message)),
        "stream_final": (lambda c, p, w: api.stream_final(streaming(c), *p.again(), *w),
                         verifying, key, room[2]),
        "stream_final_digest": (
            lambda c, d, w: api.stream_final_digest(streaming(c), *d.again(), *w),
            verifying, (READ, digest), room[2]),
        "convert_signature": (lambda o, x: api.convert_signature(qo, *o, scheme, *x),
                              (WRITTEN, bytes(qo.signature_size)), given),
        "to_stream_order": (lambda o, x: api.to_stream_order(scheme, *o, *x), out, given),
        "frame_decode": (lambda f, h: api.frame_decode(f[0], h[0]), frame, (READ, stream[:48])),
    }
    # fmt: on


class Placed(list):
    """A pointer and a size."""

    def __init__(self, address, content):
        super().__init__([ctypes.c_void_p(address), len(content)])
        self.content = content
        self.again()

    def again(self):
        """Puts the content in place, as a caller would who loads its key after init."""
        ctypes.memmove(self[0], self.content, self[1])
        return self

    def is_intact(self):
        return ctypes.string_at(*self) == self.content


def needs_alignment(role, content):
    """True of every context and length, and of the odd output too."""
    return role == WRITTEN and len(content) % 8 == 0


def check_pairs(call, buffers):
    """Each buffer has a slot of its own, but for the second of a pair."""
    slot = 2 * max(len(content) for _, content in buffers) // 8 * 8 + 64
    memory = Buffer(slot * len(buffers), offset=0)

    def attempt(first=0, second=0, common=0):
        at = [memory.address + slot * i for i in range(len(buffers))]
        if first != second:
            if not needs_alignment(*buffers[first]):
                at[first] += (common - len(buffers[first][1])) % 8
            elif needs_alignment(*buffers[second]):
                common *= 8
            at[second] = at[first] + len(buffers[first][1]) - common
        order = sorted(range(len(buffers)), key=lambda i: buffers[i][0] != WRITTEN)
        placed = {i: Placed(at[i], buffers[i][1]) for i in order}
        arguments = [placed[i] for i in range(len(buffers))]
        return call(*arguments), arguments

    assert attempt()[0] == OK
    for first, second in itertools.permutations(range(len(buffers)), 2):
        roles = {buffers[first][0], buffers[second][0]}
        if WRITTEN not in roles:
            continue
        assert attempt(first, second)[0] == OK, "side by side"
        result, arguments = attempt(first, second, common=1)
        assert result == (OK if READ_FIRST in roles else ARGUMENT), (first, second)
        for (role, _), argument in zip(buffers, arguments, strict=True):
            assert role != READ or argument.is_intact(), (first, second)


NAMES = """keygen check_secret_key key_digest sign sign_unhedged sign_update sign_final verify
sign_final_writer sign_final_stream_writer
verify_update verify_final verify_final_digest stream_init stream_read stream_final
stream_final_digest convert_signature to_stream_order frame_decode"""


@pytest.mark.parametrize("name", NAMES.split())
def test_every_pair(library, signed, context_bytes, name):
    call, *buffers = calls(library, signed, context_bytes)[name]
    check_pairs(call, buffers)


def test_a_context_that_lies_in_the_workspace_is_wiped(library, signed):
    scheme, _, sk, _, signature = signed(20)
    room, out = Buffer(bytes(8192), offset=0), Buffer(len(signature))
    assert library.sign_init(room, scheme, random_from(RANDOMNESS), None) == OK
    assert library.sign_final(room, *out, *Buffer(sk), *room) == ARGUMENT
    assert room.is_zero()


@pytest.fixture(scope="module")
def nist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nist")
    (folder / "random.c").write_text(
        "#include <string.h>\nint randombytes(void *out, size_t n) { return !memset(out, 1, n); }"
    )
    archive = nist_library(folder, "perk-128-fast-3", "ref", "PLATFORM=host")
    whole = "-Wl,--whole-archive", archive, "-Wl,--no-whole-archive,-Bsymbolic"
    path = compile_for_host(folder / "nist.so", "-shared", "-fPIC", folder / "random.c", *whole)
    return ctypes.CDLL(str(path))


@pytest.mark.parametrize("name", ["sign", "sign_signature", "sign_open"])
def test_every_pair_of_the_nist_api(nist, signed, name):
    _, pk, sk, message, signature = signed(20)
    length, function = (WRITTEN, bytes(8)), nist[f"crypto_{name}"]
    if name == "sign_open":
        out, given, key = bytes(len(message)), signature + message, pk
    else:
        out, given, key = bytes(len(signature) + len(message) * (name == "sign")), message, sk

    def call(out, length, given, key):
        return function(out[0], length[0], given[0], ctypes.c_size_t(given[1]), key[0])

    # The input may lie in the output, but neither of them under the length.
    check_pairs(
        lambda o, i, k: call(o, [Buffer(8, 0)], i, k),
        [(WRITTEN, out), (READ_FIRST, given), (READ, key)],
    )
    check_pairs(lambda n, i, k: call([Buffer(out)], n, i, k), [length, (READ, given), (READ, key)])
    check_pairs(lambda o, n: call(o, n, [*Buffer(given)], [Buffer(key)]), [(WRITTEN, out), length])
