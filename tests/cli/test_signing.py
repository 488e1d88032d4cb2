"""Verdicts, pipes, and signatures that cannot be checked."""

import os

import pytest
from cryptography.hazmat.primitives.asymmetric.mldsa import MLDSA44PrivateKey

from tests.cli import reference
from tests.schemes.perk.model import Perk
from tests.support.cli import MIB

READERS = [
    "verify -p a.pub file",
    "to-stream -p a.pub file",
    "convert -t perk-128-fast-3-qo -o out file.sig",
]


def sign(perk, scheme, message, **options):
    """With a fresh key, whose public half becomes k.pub."""
    if scheme.startswith("ml-dsa"):
        signer = MLDSA44PrivateKey.generate()
        perk(f"import -s {scheme} -o k -", signer.public_key().public_bytes_raw())
        return signer.sign(message)
    perk(f"keygen -s {scheme} -o k")
    return perk("sign -k k.key -", message, **options)


@pytest.mark.parametrize("size", [0, 1, 4097, 65536 - 48 - 96, 65535, 65536, 65537, 200000])
@pytest.mark.parametrize("scheme", ["perk-128-fast-3", "bliss-i", "meds-21595", "ml-dsa-44"])
def test_the_whole_message_counts_from_pipe_to_pipe(perk, scheme, size):
    """The larger ones outgrow the draft in memory, and MEDS needs a copy to read twice."""
    message, here = (bytes(range(251)) * 800)[:size], {"env": {"TMPDIR": str(perk.folder)}}
    perk.write("file.sig", sign(perk, scheme, message, **here))
    before, verify = perk.files(), "verify -p k.pub -x file.sig -"
    stream = perk("to-stream -p k.pub -x file.sig -", message, **here)  # which verifies
    assert stream == reference.stream(scheme, message, perk.read("file.sig"))
    assert perk("verify-stream -p k.pub -o - -", stream, **here) == message
    assert perk("from-stream -o - -x file.sig -", stream, **here) == message
    assert perk.files() == before
    assert perk(verify, message).startswith(b"standard input: valid")
    for other in message + b"\0", message[:-1] + b"\xff":
        perk.refuses(verify, "standard input", "invalid signature", 1, other)


@pytest.mark.parametrize("size", [0, 70000])
def test_an_images_signature_is_no_files(perk, size):
    message = b"\x0dMCUboot image".ljust(32, b"\0") + bytes(size)
    secret = reference.key_bytes(perk.read("a.key"))
    perk.write("file.sig", signature := Perk(perk.scheme).sign(secret, message, bytes(48)))
    for line, data in [
        ("sign -k a.key", message),
        ("sign -k a.key --appended --as-is", message),
        ("verify -p a.pub -x file.sig", message),
        ("verify -p a.pub --appended", message + signature),
        (f"to-stream -s {perk.scheme} -x file.sig", message),
        ("verify-stream -p a.pub", reference.stream(perk.scheme, message, signature)),
    ]:
        perk.write("in", data)
        perk.refuses(f"{line} in", "in", "purpose of MCUboot images")
        perk.refuses(f"{line} -", "standard input", "purpose of MCUboot images", stdin=data)
    perk("sign -k a.key -", message[:31] + b"\1")


def test_keys_and_signatures_are_fresh(perk):
    for name in "bc":
        perk(f"keygen -s {perk.scheme} -o {name}")
    first, second = (reference.key_bytes(perk.read(f"{name}.key")) for name in "bc")
    assert len({first[:16], first[16:32], second[:16], second[16:32]}) == 4
    assert perk("sign -k a.key -o - file")[:32] != perk("sign -k a.key -o - file")[:32]
    perk.refuses("verify -p b.pub file", "file", "invalid signature", status=1)


@pytest.mark.parametrize(
    ("offset", "bits"), [(0, 1), (40, 1), (100, 1), (5000, 1), (-2, 1), (-1, 128)]
)
def test_an_altered_signature_is_invalid(perk, offset, bits):
    perk.flip("file.sig", offset, bits)
    perk.refuses(READERS[0], "file", "invalid signature: file.sig", status=1)
    for line in READERS[1:] if bits == 128 else ():  # with a padding bit, it does not convert
        perk.refuses(line, "file.sig", "malformed signature")


@pytest.mark.parametrize(
    ("scheme", "size", "cause"),
    [
        ("perk-128-fast-3", 0, "is empty"),
        ("perk-128-fast-3", 8344, "has 8345 bytes, and this has 8344"),
        ("perk-128-fast-3", 8346, "has 8345 bytes, and this has 8346"),
        ("perk-128-fast-3", 5780, "the length for perk-128-short-5"),
        ("perk-128-fast-3", 33339, "the length for perk-256-fast-3"),
        ("perk-128-fast-3", 33340, "too large to be a signature"),
        ("ml-dsa-44", 2419, "has 2420 bytes, and this has 2419"),
        ("ml-dsa-44", 49856, "the length for slh-dsa-sha2-256f"),
        ("ml-dsa-44", 1 << 20, "too large to be a signature"),
        ("falcon-512", 747, "has 617 to 746 bytes, and this has 747"),
        ("falcon-512", 616, "has 617 to 746 bytes, and this has 616"),
        ("falcon-512", 700, "cut, overlong or malformed"),
        ("falcon-512", -1, "cut, overlong or malformed"),
        ("bliss-i", -1, "cut, overlong or malformed"),
    ],
)
def test_wrong_length(perk, scheme, case, size, cause):
    perk.write("file.sig", case.signature.ljust(size, b"\xff")[:size])
    for line in [*READERS[: 3 if scheme == perk.scheme else 2], f"to-stream -s {scheme} file"]:
        perk.refuses(line, "file.sig", cause)


AS_TEXT = reference.SPELLED | {"PEM": lambda data: b"Signed\n" + reference.pem(data, "SIGNATURE")}


@pytest.mark.parametrize("form", AS_TEXT)
def test_a_signature_as_text(perk, form):
    signature, stream = perk.read("file.sig"), perk.read("file.stream")
    perk.write("file.sig", AS_TEXT[form](signature))
    assert perk("to-stream -p a.pub --embed-key -o - file") == stream
    for size, cause in (8340, "this text decodes to 8340"), (33380, "decodes to 33380"):
        perk.write("file.sig", AS_TEXT[form]((signature * 4)[:size]))
        perk.refuses(READERS[0], "file.sig", cause)


@pytest.mark.parametrize("text", [b"abc\n", b"a" * 16691, b"Error 404: there is no such file.\n"])
def test_other_text_is_not_decoded(perk, text):
    perk.write("file.sig", text)
    perk.refuses(READERS[0], "file.sig", "it is text, but not one whole value")


@pytest.mark.parametrize("size", [24 * MIB, pytest.param(1024 * MIB, marks=pytest.mark.long)])
@pytest.mark.parametrize("scheme", ["perk-256-short-5", "ml-dsa-44"])
def test_memory_does_not_grow_with_the_message(perk, scheme, size):
    perk.write("big.sig", sign(perk, scheme, bytes(size)))
    if "k.key" in perk.files():
        perk.pipe_through("sign -k k.key -o big.sig -", size)
    perk.pipe_through("verify -p k.pub -x big.sig -", size)
    perk.pipe_through(f"to-stream -s {scheme} -x big.sig -o big -", size)
    perk.pipe_through(f"verify-stream -p k.pub -o {os.devnull} big", 0)
    perk.pipe_through(f"from-stream -o {os.devnull} -x again.sig big", 0)
    assert perk.read("again.sig") == perk.read("big.sig")
    (perk.folder / "big").unlink()
