"""The C API through ctypes. Every buffer is a heap block of its own that ends exactly where the
data does, so a sanitizer sees any overrun. It starts at an odd address and is full of 0xFF."""

import ctypes
from ctypes import c_int, c_size_t, c_ssize_t, c_uint32, c_void_p

from tests.schemes.perk.support import fields
from tests.support.results import OK

KEYGEN, SIGN, VERIFY, SIGN_WRITER = range(4)
GUARD = 64
CONTEXT_BYTES = 512  # more than either context has

libc = ctypes.CDLL(None)
libc.malloc.restype, libc.malloc.argtypes, libc.free.argtypes = c_void_p, [c_size_t], [c_void_p]
RandomFunction = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p, c_size_t)
ReadFunction = ctypes.CFUNCTYPE(c_ssize_t, c_void_p, c_size_t, c_void_p, c_size_t)
WriteFunction = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p, c_size_t)
ProgressFunction = ctypes.CFUNCTYPE(c_int, c_void_p, c_uint32, c_uint32)


class Buffer:
    """`*buffer` gives the pointer and the size."""

    def __init__(self, content, offset=1):
        content = b"\xff" * content if isinstance(content, int) else content
        self.size, self.block = len(content), libc.malloc(offset + len(content))
        self.address = self.block + offset
        ctypes.memmove(self.address, content, self.size)

    def __del__(self, free=libc.free):
        free(self.block)

    def __iter__(self):
        return iter((self, self.size))

    def __bytes__(self):
        return ctypes.string_at(self.address, self.size)

    @property
    def _as_parameter_(self):
        return c_void_p(self.address)

    def is_zero(self):
        return not any(bytes(self))


class Guarded(Buffer):
    """A workspace at any alignment, between two guard zones."""

    def __init__(self, size, chance):
        self.before, self.room = GUARD + chance.randrange(8), size
        super().__init__(self.before + size + GUARD, offset=0)

    def __iter__(self):
        return iter((self.address + self.before, self.room))

    def check(self, wiped):
        content = bytes(self)
        assert set(content[: self.before] + content[-GUARD:]) == {0xFF}
        assert not wiped or set(content) <= {0, 0xFF}


def sizes(chance, scheme, operation, count):
    """Both ends and beyond, and between them as many small sizes as large ones."""
    least, most = scheme.limits(operation)
    between = [least + int((most - least) ** chance.random()) for _ in range(count - 3)]
    return [least, most, most + 9, *between]


def context():
    return Buffer(bytes(CONTEXT_BYTES), offset=0)


def random_from(data, failing_call=None):
    """A failing call still writes, as a generator that breaks midway would."""
    calls = []

    def draw(_user, out, size):
        ctypes.memmove(out, data[sum(calls) :], size)
        calls.append(size)
        return 1 if len(calls) == failing_call else 0

    return RandomFunction(draw)


class Reader(ctypes.Structure):
    """Counts how often each byte is fetched."""

    _fields_ = (("read", ReadFunction), ("user", c_void_p))

    def __init__(self, data, chunk=1 << 30, fails_at=None):
        counts, offsets = [0] * len(data), []

        def read(_user, offset, out, size):
            part = data[offset : offset + min(size, chunk)]
            if fails_at is not None and offset <= fails_at < offset + max(len(part), 1):
                return -1
            ctypes.memmove(out, part, len(part))
            offsets.append(offset)
            for i in range(offset, offset + len(part)):
                counts[i] += 1
            return len(part)

        super().__init__(ReadFunction(read), None)
        self.counts, self.offsets, self.function = counts, offsets, read


class Sink(list):
    """A write callback that keeps its pieces. Call number `fails_at`, from 1, fails."""

    def __init__(self, fails_at=None):
        def write(_user, piece, size):
            self.append(ctypes.string_at(piece, size))
            return len(self) == fails_at

        self._as_parameter_ = WriteFunction(write)


class Progress(list):
    """A progress callback that keeps its reports. Call number `cancels_at`, from 1, cancels."""

    def __init__(self, cancels_at=None):
        def report(_user, done, total):
            self.append((done, total))
            return len(self) == cancels_at

        self._as_parameter_ = ProgressFunction(report)

    def assert_rises_to_the_total(self):
        assert self == sorted(self)
        assert {total for _, total in self} == {self[-1][0]}


class Library:
    """`library.sign(...)` calls perk_sign(...)."""

    def __init__(self, path):
        self.path, self.c = path, ctypes.CDLL(str(path))
        self.c.perk_scheme_named.restype = self.c.perk_scheme_at.restype = c_void_p
        self.c.perk_scheme_name.restype = self.c.perk_strerror.restype = ctypes.c_char_p

    def __getattr__(self, name):
        def convert(value):
            if isinstance(value, Reader):
                return ctypes.byref(value)
            return c_size_t(value) if isinstance(value, int) else value

        return lambda *arguments: self.c[f"perk_{name}"](*map(convert, arguments))

    def scheme(self, name):
        return Scheme(self, name)


class Scheme:
    """The usual calls, with buffers of the right sizes."""

    def __init__(self, library, name):
        self.library, self.name = library, name
        self._as_parameter_ = c_void_p(library.c.perk_scheme_named(name.encode()))
        self.pk_size, self.sk_size = library.public_key_bytes(self), library.secret_key_bytes(self)
        self.signature_size = library.signature_bytes(self)

    def limits(self, operation):
        library = self.library
        return library.workspace_min(self, operation), library.workspace_max(self, operation)

    def workspace(self, operation):
        return Buffer(self.limits(operation)[1])

    def keygen(self, random, workspace=None):
        pk, sk, workspace = (
            Buffer(self.pk_size),
            Buffer(self.sk_size),
            workspace or self.workspace(KEYGEN),
        )
        assert self.library.keygen(self, *pk, *sk, random_from(random), None, *workspace) == OK
        return bytes(pk), bytes(sk)

    def _sign(self, function, sk, message, randomness, workspace):
        signature, workspace = Buffer(self.signature_size), workspace or self.workspace(SIGN)
        assert (
            function(self, *signature, *Buffer(message), *Buffer(sk), *randomness, *workspace) == OK
        )
        return bytes(signature)

    def sign(self, sk, message, random, workspace=None):
        return self._sign(self.library.sign, sk, message, (random_from(random), None), workspace)

    def sign_unhedged(self, sk, message, random, workspace=None):
        return self._sign(self.library.sign_unhedged, sk, message, Buffer(random), workspace)

    def signing(self, message, random, progress=None):
        """A context that has taken the message in."""
        library, state = self.library, context()
        assert library.sign_init(state, self, random_from(random), None) == OK
        assert library.sign_set_progress(state, progress, None) == OK
        assert library.sign_update(state, *Buffer(message)) == OK
        return state

    def verify(self, pk, message, signature, workspace=None):
        buffers = (*Buffer(signature), *Buffer(message), *Buffer(pk))
        return self.library.verify(self, *buffers, *(workspace or self.workspace(VERIFY)))

    def verify_reading(self, signature, size, message, key, digest):
        library, state = self.library, context()
        return (
            library.verify_init_reader(state, self, signature, size)
            or library.verify_update(state, *Buffer(message))
            or library.verify_final_digest(state, key, *Buffer(digest), *self.workspace(VERIFY))
        )

    def verify_stream(self, stream, pk=None, digest=None, piece=1000):
        """Returns the result, and the message as far as it came."""
        library, state, size, message = self.library, context(), ctypes.c_uint64(), b""
        result = library.stream_init(state, self, stream, ctypes.byref(size))
        while result == OK and len(message) < size.value:
            out = Buffer(min(piece, size.value - len(message)))
            result = library.stream_read(state, *out)
            message += bytes(out)
        final = library.stream_final_digest if digest else library.stream_final
        return result or final(state, *Buffer(digest or pk), *self.workspace(VERIFY)), message

    def signed_case(self, case):
        key_random, sign_random, message = fields(case, "key_random", "sign_random", "message")
        pk, sk = self.keygen(key_random)
        return pk, sk, message, self.sign_unhedged(sk, message, sign_random)
