"""Keys and signatures of the families beside PERK that the command signs with."""

import os

import pytest

from tests.cli import reference
from tests.support.paths import FAMILY_SAMPLES
from tests.support.verifying import sample

FURTHER = "meds-21595-ph", "meds-55520", "meds-55520-ph", "meds-122000", "meds-122000-ph"
STORED = "bliss-i", "meds-21595"


def take_keys(perk, scheme):
    perk.take_sample(scheme)
    perk.write("a.key", (FAMILY_SAMPLES / f"{scheme}.key").read_bytes())
    return reference.key_bytes(perk.read("a.key"))


@pytest.mark.parametrize(
    "scheme", [*STORED, *(pytest.param(name, marks=pytest.mark.long) for name in FURTHER)]
)
def test_round_trip(perk, scheme):
    perk(f"keygen -s {scheme} -o k")
    secret = reference.key_bytes(perk.read("k.key"))
    assert perk.read("k.key") == reference.key_text(scheme, "secret", secret)
    row = f"{scheme} {len(sample(scheme).key)} {len(secret)} "
    assert row in " ".join(perk("list").decode().split())
    assert perk("public-key -k k.key") == perk.read("k.pub")
    perk("sign -k k.key -o file.sig file")
    assert perk("sign -k k.key -o - file") != perk.read("file.sig")
    perk("verify -p k.pub file")
    perk.flip("file", 0)
    perk.refuses("verify -p k.pub file", "file", "invalid signature", status=1)


@pytest.mark.parametrize("scheme", STORED)
def test_a_changed_secret_key_is_refused(perk, scheme):
    secret = take_keys(perk, scheme)
    for at in 0, len(secret) // 2, len(secret) - 2:
        changed = secret[:at] + bytes([secret[at] ^ 1]) + secret[at + 1 :]
        perk.write("b.key", reference.key_text(scheme, "secret", changed))
        perk.refuses("sign -k b.key file", "b.key", "damaged key")
    perk.refuses(f"import -s {scheme} -o k -", "standard input", "it is a secret key", stdin=secret)


def test_a_file_needs_no_spool_and_is_signed_from_where_it_stands(perk):
    take_keys(perk, "meds-21595")
    nowhere, message = {"TMPDIR": "missing"}, bytes(range(251)) * 600
    perk.refuses("sign -k a.key -", "a temporary file in missing/", "cannot write", env=nowhere)
    perk.write("file", message)
    with open(perk.folder / "file", "rb") as file:
        os.lseek(file.fileno(), 7, os.SEEK_SET)
        perk.write("file.sig", perk("sign -k a.key -", file.fileno(), env=nowhere))
    perk("verify -p a.pub -x file.sig -", message[7:])


BLISS = "060b2b0601040182a02a05"


def strongswans(key, number=1):
    return reference.der(f"{BLISS}0101{BLISS}02{number:02x}", key)


@pytest.mark.parametrize("number", [1, 5])
def test_strongswans_public_key(perk, number):
    perk.take_sample("bliss-i")
    der = strongswans(reference.key_bytes(perk.read("a.pub")), number)
    for form in der, reference.pem(der):
        assert perk("export -p -", form) == perk("export -p a.pub")
        perk("verify -p - file", form)


def test_strongswans_other_files_are_named(perk):
    secret = take_keys(perk, "bliss-i")
    f, g, key = secret[:128], secret[128:256], secret[256:]
    field = bytes.fromhex("03818100")
    private = bytes.fromhex(f"3082049a{BLISS}02010382038100") + key + field + f + field + g
    pem = reference.pem(private).replace(b"PUBLIC", b"BLISS PRIVATE")
    for content, cause in [
        (strongswans(key, 3), "a set of BLISS other than the first"),
        (strongswans(key)[:-1], "damaged or cut"),
        (strongswans(key) + b"\0", "damaged or cut"),
        (strongswans(b"\xff" * len(key)), "not a valid encoding"),
        (private, "'pki --pub' writes its public key"),
        (pem, "'pki --pub' writes its public key"),
    ]:
        perk.refuses("verify -p - file", "standard input", cause, stdin=content)
    perk.refuses("sign -k - file", "standard input", "a secret key of strongSwan's", stdin=private)
