"""The command leaves no secret in its memory, libcrypto's heap included."""

import base64
import hashlib
import os

import pytest
from cryptography.hazmat.primitives.asymmetric import mldsa
from cryptography.hazmat.primitives.serialization import (
    BestAvailableEncryption,
    Encoding,
    NoEncryption,
    PrivateFormat,
)

from tests.cli import reference
from tests.support.commands import run
from tests.support.paths import ROOT

SEED, WORDS = hashlib.sha256(b"seed").digest(), b"a passphrase that is long enough to find"
SECRET = mldsa.MLDSA44PrivateKey.from_seed_bytes(SEED)
KEYS = {
    "ours": reference.key_text("ml-dsa-44", "secret", SEED),
    "PEM": SECRET.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()),
    "DER": SECRET.private_bytes(Encoding.DER, PrivateFormat.PKCS8, NoEncryption()),
    "encrypted": SECRET.private_bytes(
        Encoding.PEM, PrivateFormat.PKCS8, BestAvailableEncryption(WORDS)
    ),
}
SPELLINGS = [SEED, SEED.hex().encode(), WORDS, *(base64.b64encode(SEED[i:]) for i in range(3))]
PIECE = 12  # free() overwrites the start of a block, so parts count too


def residue(perk, line, *flags):
    shim = perk.folder / "dump.so"
    run("cc", "-shared", "-fPIC", *flags, ROOT / "tests/cli/dump_memory.c", "-o", shim)
    status = perk.run(line, WORDS, env={**os.environ, "LD_PRELOAD": str(shim)}).returncode
    memory = perk.read("memory")
    pieces = (text[i : i + PIECE] for text in SPELLINGS for i in range(0, len(text) - PIECE, 4))
    return status, [piece for piece in pieces if piece in memory]


@pytest.mark.parametrize("form", KEYS)
@pytest.mark.parametrize(
    ("line", "status"),
    [("sign -o new.sig file", 0), ("export --pem -o new.pem", 0), ("sign -o no/folder file", 2)],
)
def test_no_secret_is_left(perk, form, line, status):
    perk.write("k", KEYS[form])
    passphrase = " --passphrase-fd 0" * (form == "encrypted")
    assert residue(perk, f"{line} -k k{passphrase}") == (status, [])


def test_what_libcrypto_leaves_in_its_own_heap_is_found(perk):
    perk.write("k", KEYS["PEM"])
    status, found = residue(perk, "export --pem -o new.pem -k k", "-DSABOTAGE")
    assert status == 0 and found
