"""Bad input gives its named error, and leaves zeros."""

import ctypes

import pytest

from tests.schemes.perk.binding import KEYGEN, SIGN, VERIFY, Buffer, Reader, context, random_from
from tests.schemes.perk.support import CASES, key_digest, stream_fields
from tests.support.results import ARGUMENT, KEY, OK, RANDOM, SIGNATURE, STATE, WORKSPACE

RANDOMNESS = bytes(range(48))


class Call:
    """A good call. Each argument has a role, which says how to spoil it and what must follow."""

    def __init__(self, library, signed, function):
        scheme, pk, sk, message, signature = signed(20)
        qo = library.scheme(scheme.name + "-qo")
        random = [("pointer", random_from(RANDOMNESS)), ("user", None)]
        own, key, secret = ("pointer", scheme), ("key", Buffer(pk)), ("key", Buffer(sk))
        text, given = ("message", Buffer(message)), ("signature", Buffer(signature))

        def out(size):
            return "output", Buffer(size)

        def room(operation):
            return "workspace", Buffer(scheme.limits(operation)[0])

        self.function = getattr(library, function)
        self.arguments = {
            "keygen": [own, out(len(pk)), out(len(sk)), *random, room(KEYGEN)],
            "check_secret_key": [own, secret, room(KEYGEN)],
            "check_public_key": [own, key],
            "key_digest": [own, out(32), key],
            "sign": [own, out(len(signature)), text, secret, *random, room(SIGN)],
            "sign_unhedged": [
                own,
                out(len(signature)),
                text,
                secret,
                ("seeds", Buffer(RANDOMNESS)),
                room(SIGN),
            ],
            "verify": [own, given, text, key, room(VERIFY)],
            "convert_signature": [("pointer", qo), out(qo.signature_size), own, given],
            "to_stream_order": [own, out(len(signature)), given],
        }[function]

    def __call__(self, index=None, replacement=()):
        flat, outputs = [], []
        for i, (role, value) in enumerate(self.arguments):
            given = (
                replacement if i == index else [*value] if isinstance(value, Buffer) else [value]
            )
            flat += given
            outputs += [given[0]] if role == "output" and given[0] else []
        result = self.function(*flat)
        assert result == OK or all(output.is_zero() for output in outputs)
        return result


FUNCTIONS = [
    "keygen",
    "check_secret_key",
    "check_public_key",
    "key_digest",
    "sign",
    "sign_unhedged",
    "verify",
    "convert_signature",
    "to_stream_order",
]
WRONG_SIZE = {"key": KEY, "signature": SIGNATURE, "output": ARGUMENT, "seeds": ARGUMENT}


@pytest.mark.parametrize("function", FUNCTIONS)
def test_each_argument_spoilt_in_turn(library, signed, function):
    assert Call(library, signed, function)() == OK
    for index, (role, value) in enumerate(Call(library, signed, function).arguments):

        def result(*replacement, index=index):
            return Call(library, signed, function)(index, replacement)

        if role == "pointer":
            assert result(None) == ARGUMENT
        elif role != "user":
            assert result(None, value.size) == ARGUMENT
        if role in WRONG_SIZE:
            for content in b"", bytes(value)[:-1], bytes(value) + b"\0":
                assert result(*Buffer(content)) == WRONG_SIZE[role]
        if role == "workspace":
            for size in 0, 7, 8, value.size - 1:
                assert result(*Buffer(size)) == WORKSPACE


@pytest.mark.parametrize(("function", "call"), [("keygen", 1), ("keygen", 2), ("sign", 1)])
def test_failing_randomness(library, signed, function, call):
    index = {"keygen": 3, "sign": 4}[function]
    assert Call(library, signed, function)(index, [random_from(RANDOMNESS, call)]) == RANDOM


@pytest.mark.parametrize("case", CASES["invalid_keys"], ids=lambda case: case["note"])
def test_a_secret_key_with_a_malformed_public_half(library, case):
    scheme = library.scheme(case["scheme"])
    sk, out = Buffer(bytes(16) + bytes.fromhex(case["pk"])), Buffer(scheme.signature_size)
    assert library.check_secret_key(scheme, *sk, *scheme.workspace(KEYGEN)) == KEY
    random = random_from(RANDOMNESS), None
    assert library.sign(scheme, *out, None, 0, *sk, *random, *scheme.workspace(SIGN)) == KEY
    assert out.is_zero()


@pytest.mark.parametrize("byte", [0, 15, 16, 31, 32, 162])
def test_halves_that_do_not_belong_together(library, signed, byte):
    scheme, _, sk, _, _ = signed(20)
    changed = Buffer(sk[:byte] + bytes([sk[byte] ^ 1]) + sk[byte + 1 :])
    assert library.check_secret_key(scheme, *changed, *scheme.workspace(KEYGEN)) == KEY
    out, random = Buffer(scheme.signature_size), (random_from(RANDOMNESS), None)
    least = Buffer(scheme.limits(SIGN)[0])
    assert library.sign(scheme, *out, None, 0, *changed, *random, *least) == KEY and out.is_zero()


def test_a_forbidden_overlap_is_refused_and_the_key_survives(library, signed):
    scheme, pk, sk, _, signature = signed(20)
    content = sk + bytes(len(signature))
    block, out, random = Buffer(content), Buffer(len(signature)), (random_from(RANDOMNESS), None)
    key, room = (block, len(sk)), scheme.workspace(SIGN)
    last_byte = ctypes.c_void_p(block.address + len(sk) - 1)
    assert library.sign(scheme, last_byte, out.size, None, 0, *key, *random, *room) == ARGUMENT
    assert library.sign(scheme, *out, None, 0, *key, *random, *block) == ARGUMENT
    assert library.sign(scheme, room, out.size, None, 0, *key, *random, *room) == ARGUMENT
    assert library.keygen(scheme, last_byte, len(pk), *key, *random, *room) == ARGUMENT
    assert library.check_secret_key(scheme, *key, *block) == ARGUMENT
    assert bytes(block) == content


def test_a_signing_context_out_of_order(library, signed):
    scheme, _, sk, _, _ = signed(20)
    state = context()

    def final(expected):
        out = Buffer(scheme.signature_size)
        assert library.sign_final(state, *out, *Buffer(sk), *scheme.workspace(SIGN)) == expected
        assert state.is_zero() and out.is_zero() == (expected != OK)

    assert library.sign_update(state, None, 0) == STATE
    final(STATE)
    assert library.sign_init(state, scheme, random_from(RANDOMNESS), None) == OK
    final(OK)
    final(STATE)
    assert library.sign_init(state, scheme, random_from(RANDOMNESS, 1), None) == RANDOM
    assert state.is_zero()
    assert library.sign_init(state, scheme, random_from(RANDOMNESS), None) == OK
    assert library.sign_update(state, None, 1) == ARGUMENT
    final(STATE)
    assert library.sign_init(None, scheme, random_from(RANDOMNESS), None) == ARGUMENT
    assert library.sign_update(None, None, 0) == ARGUMENT


def test_a_verifying_context_out_of_order(library, signed):
    scheme, pk, _, message, signature = signed(20)
    state, kept, size = context(), Buffer(signature), ctypes.c_uint64()
    ending = (*Buffer(pk), *scheme.workspace(VERIFY))
    readers = []

    def detached():
        assert library.verify_init(state, scheme, *kept) == OK
        return state

    def streaming():
        readers.append(Reader(b"".join(stream_fields(scheme.name, signature, message))))
        assert library.stream_init(state, scheme, readers[-1], ctypes.byref(size)) == OK
        return state

    assert library.verify_update(state, None, 0) == STATE
    assert library.verify_update(detached(), *Buffer(message)) == OK
    assert library.verify_final(state, *ending) == OK
    assert state.is_zero()
    assert library.verify_final(state, *ending) == STATE
    assert library.stream_read(detached(), *Buffer(1)) == STATE
    assert library.stream_final(detached(), *ending) == STATE
    assert library.verify_update(streaming(), *Buffer(message)) == STATE
    assert library.verify_final(streaming(), *ending) == STATE
    assert library.stream_final(streaming(), *ending) == STATE  # the message is unread
    too_much = Buffer(len(message) + 1)
    assert library.stream_read(streaming(), *too_much) == STATE
    assert state.is_zero() and too_much.is_zero()

    digest = (*Buffer(key_digest(scheme.name, pk)), *scheme.workspace(VERIFY))
    assert library.verify_final_digest(detached(), None, *digest) == ARGUMENT
    assert library.verify_init_reader(state, scheme, None, len(signature)) == ARGUMENT
    assert library.stream_init(state, scheme, None, ctypes.byref(size)) == ARGUMENT
    assert library.stream_init(state, scheme, readers[0], None) == ARGUMENT
    assert library.verify_final(None, *ending) == library.stream_final(None, *ending) == ARGUMENT


def test_every_result_has_its_own_words(library):
    assert len({library.c.perk_strerror(code) for code in range(-11, 1)}) == 12
