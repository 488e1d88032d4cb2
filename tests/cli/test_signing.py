"""Verdicts, pipes, and signatures that cannot be checked."""

import base64
import os
import re

import pytest

from tests.cli import reference
from tests.schemes.perk.model import Perk
from tests.support.cli import MIB

READERS = [
    "verify -p a.pub file",
    "to-stream -p a.pub file",
    "convert -t perk-128-fast-3-qo -o out file.sig",
]


@pytest.mark.parametrize("size", [0, 1, 65535, 65536, 65537, 200000])
def test_the_whole_message_counts(perk, size):
    message = bytes(i % 251 for i in range(size))
    perk.write("file", message)
    perk("sign -k a.key file")
    perk("verify -p a.pub -x file.sig -", message)
    perk.write("file", message + b"\0")
    perk.refuses("verify -p a.pub file", "file", "invalid signature", status=1)
    if message:
        perk.write("file", message[:-1] + b"\xff")
        perk.refuses("verify -p a.pub file", "file", "invalid signature", status=1)


def test_a_pipe_is_signed_to_standard_output(perk):
    message = bytes(70000)
    signature = perk("sign -k a.key -", message)
    assert Perk(perk.scheme).verify(reference.key_bytes(perk.read("a.pub")), message, signature)


def test_keys_and_signatures_are_fresh(perk):
    for name in "bc":
        perk(f"keygen -s {perk.scheme} -o {name}")
    first, second = (reference.key_bytes(perk.read(f"{name}.key")) for name in "bc")
    assert len({first[:16], first[16:32], second[:16], second[16:32]}) == 4
    assert perk("sign -k a.key -o - file")[:32] != perk("sign -k a.key -o - file")[:32]
    perk.refuses("verify -p b.pub file", "file", "invalid signature", status=1)


@pytest.mark.parametrize("offset", [0, 40, 100, 5000, -2])
def test_an_altered_signature_is_invalid(perk, offset):
    perk.flip("file.sig", offset)
    perk.refuses("verify -p a.pub file", "file", "invalid signature: file.sig", status=1)


def test_a_malformed_signature_is_invalid_and_does_not_convert(perk):
    perk.flip("file.sig", -1, 0x80)  # a padding bit
    perk.refuses(READERS[0], "file", "invalid signature", status=1)
    for line in READERS[1:]:
        perk.refuses(line, "file.sig", "malformed signature")


@pytest.mark.parametrize(
    ("size", "cause"),
    [
        (0, "is empty"),
        (8344, "has 8345 bytes, and this has 8344"),
        (8346, "has 8345 bytes, and this has 8346"),
        (5780, "the length for perk-128-short-5"),
        (33339, "the length for perk-256-fast-3"),
        (33340, "too large to be a signature"),
    ],
)
def test_wrong_length(perk, size, cause):
    perk.write("file.sig", (perk.read("file.sig") * 4)[:size])
    for line in READERS:
        perk.refuses(line, "file.sig", cause)


HEX, BASE64 = "hexadecimal text.*xxd -r -p", "base64 text.*base64 -d"
AS_TEXT = {
    "hex": (lambda data: data.hex().encode(), HEX),
    "hex with 0x": (lambda data: b"0x" + data.hex().encode() + b"\n", HEX),
    "hex with colons": (lambda data: data.hex(":").upper().encode(), HEX),
    "wrapped hex": (lambda data: data.hex("\n", 30).encode(), HEX),
    "hex in UTF-16": (lambda data: data.hex(" ").encode("utf-16"), HEX),
    "base64": (base64.b64encode, BASE64),
    "base64 for URLs": (base64.urlsafe_b64encode, BASE64),
    "base64 with CR LF": (lambda data: base64.encodebytes(data).replace(b"\n", b"\r\n"), BASE64),
    "PEM": (
        lambda data: reference.pem(data, "SIGNATURE"),
        "PEM text.*between BEGIN and END.*base64 -d",
    ),
}


@pytest.mark.parametrize("copies", [1, 4], ids=["small", "over-the-limit"])
@pytest.mark.parametrize("form", AS_TEXT)
def test_a_signature_as_text_gets_cause_and_remedy(perk, form, copies):
    encode, message = AS_TEXT[form]
    perk.write("file.sig", encode(perk.read("file.sig") * copies))
    for line in READERS:
        perk.refuses(line, "file.sig", "must be raw bytes")
    assert re.search(message, perk.run(READERS[0]).stderr.decode())


@pytest.mark.parametrize("text", [b"abc\n", b"Error 404: there is no such file on this server.\n"])
def test_other_text_is_not_called_an_encoding(perk, text):
    perk.write("file.sig", text)
    perk.refuses(READERS[0], "file.sig", "wrong length")


def test_a_key_is_no_signature(perk):
    perk.refuses("verify -p a.pub -x a.key file", "a.key", "it is a key file")


def test_endless_keys_and_signatures_are_refused_at_once(perk):
    perk.refuses("verify -p /dev/zero file", "/dev/zero", "too large to be a key file")
    perk.refuses("verify -p a.pub -x /dev/zero file", "/dev/zero", "too large to be a signature")


@pytest.mark.parametrize("size", [24 * MIB, pytest.param(1024 * MIB, marks=pytest.mark.long)])
def test_memory_does_not_grow_with_the_message(perk, size):
    perk("keygen -s perk-256-short-5 -o k")
    perk.pipe_through("sign -k k.key -o big.sig -", size)
    perk.pipe_through("verify -p k.pub -x big.sig -", size)
    perk.pipe_through("to-stream -s perk-256-short-5 -x big.sig -o big -", size)
    perk.pipe_through(f"verify-stream -p k.pub -o {os.devnull} big", 0)
    perk.pipe_through(f"from-stream -o {os.devnull} -x again.sig big", 0)
    assert perk.read("again.sig") == perk.read("big.sig")
    (perk.folder / "big").unlink()
