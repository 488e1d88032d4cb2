"""Public keys in PEM and DER, and the files that users mistake for one."""

import datetime

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, mldsa, mlkem, rsa, x25519
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat, PublicFormat

from tests.cli import reference
from tests.support.verifying import sample

SECRET = mldsa.MLDSA44PrivateKey.from_seed_bytes(bytes(32))
KEY = SECRET.public_key().public_bytes_raw()
EC = ec.derive_private_key(7, ec.SECP256R1())
ED25519 = ed25519.Ed25519PrivateKey.from_private_bytes(bytes(32))
RSA = rsa.generate_private_key(65537, 1024)
PLAIN = serialization.NoEncryption()
NAME = x509.Name.from_rfc4514_string("CN=vendor")


def public(key, encoding, form=PublicFormat.SubjectPublicKeyInfo):
    return key.public_key().public_bytes(encoding, form)


DER, PEM = public(SECRET, Encoding.DER), public(SECRET, Encoding.PEM)


def secret(key, encoding, form=PrivateFormat.PKCS8, password=None):
    cipher = serialization.BestAvailableEncryption(password) if password else PLAIN
    return key.private_bytes(encoding, form, cipher)


def certificate(encoding, filling=1, key=SECRET):
    day = datetime.datetime(2026, 1, 1)
    builder = x509.CertificateBuilder(NAME, NAME, key.public_key(), 1, day, day)
    extension = x509.UnrecognizedExtension(x509.ObjectIdentifier("1.2.3"), bytes(filling))
    return builder.add_extension(extension, False).sign(ED25519, None).public_bytes(encoding)


def request(encoding):
    builder = x509.CertificateSigningRequestBuilder(NAME)
    return builder.sign(EC, hashes.SHA256()).public_bytes(encoding)


@pytest.mark.parametrize("scheme", reference.NIST_OIDS)
def test_each_identifier(perk, scheme):
    sizes = {"ml-dsa-44": 1312, "ml-dsa-65": 1952, "ml-dsa-87": 2592}
    key = (KEY * 2)[: sizes.get(scheme, reference.digest_bytes(scheme))]
    assert (reference.der("ml-dsa-44", KEY), reference.pem(DER)) == (DER, PEM)  # as others write
    expected = perk("export -p -", reference.key_text(scheme, "public", key))
    assert perk("export -p -", reference.der(scheme, key)) == expected
    assert perk("export -p -", reference.pem(reference.der(scheme, key))) == expected


@pytest.mark.parametrize(
    ("scheme", "numbers"),
    [("512", [6, 11]), ("1024", [9, 14]), ("padded-512", [16]), ("padded-1024", [19])],
)
def test_falcons_keys_as_others_write_them(perk, scheme, numbers):
    key = sample(scheme := f"falcon-{scheme}").key
    forms = [("", reference.der(f"06052bce0f03{x:02x}", key)) for x in numbers]
    for i, (option, data) in enumerate([*forms, (f"-s {scheme}", key[1:])]):
        perk(f"import {option} -o {i} -", data)
        assert perk.read(f"{i}.pub") == reference.key_text(scheme, "public", key)
    perk.refuses(f"import -s {scheme} -o k -", "standard input", "not a valid", stdin=key[:-1])
    perk.refuses("import -s ml-dsa-44 -o k -", "standard input", "its first byte", stdin=key[1:])


@pytest.mark.parametrize("encoding", [Encoding.PEM, Encoding.DER], ids=["PEM", "DER"])
def test_a_certificates_key_is_imported(perk, encoding):
    perk.write("theirs", certificate(encoding, 70000))
    perk.refuses("verify -p theirs file", "theirs", "for ml-dsa-44; 'perk import' takes its key")
    perk.refuses("export -p a.pub -o theirs", "theirs", "never overwritten")
    perk.refuses("import -s ml-dsa-65 -o k theirs", "theirs", "not for ml-dsa-65")
    perk("import -o k theirs", warning="no chain")
    assert perk.read("k.pub") == reference.key_text("ml-dsa-44", "public", KEY)


HARMLESS = {name: save(PEM) for name, save in reference.SAVED.items()}
HARMLESS |= {name: spell(DER) for name, spell in reference.SPELLED.items()} | {
    "PEM in base64": reference.SPELLED["base64"](PEM),
    "one line": PEM.replace(b"\n", b" "),
    "a C string": PEM + b"\0",
    "text around": "Zoë's key #1:\n-------\n".encode() + PEM + b"-- \nZo\xeb\n",
    "its own start quoted": b"Copy from -----BEGIN on:\n" + PEM,
    "much text": b"    00:11:22\n" * 3000 + PEM,
    "beside its certificate": certificate(Encoding.PEM) + PEM,
}


@pytest.mark.parametrize("change", HARMLESS)
def test_reads_as_a_clean_one(perk, change):
    assert perk("export --raw -p -", HARMLESS[change]) == KEY


def changed(at, value, encoding=Encoding.DER):
    der = DER[:at] + bytes([value]) + DER[at + 1 :]
    return der if encoding == Encoding.DER else reference.pem(der)


TRADITIONAL = PrivateFormat.TraditionalOpenSSL
MISTAKES = {
    "secret": (lambda e: secret(SECRET, e), "is a secret key for ml-dsa-44"),
    "PKCS 1": (lambda e: secret(RSA, e, TRADITIONAL), "is a secret key"),
    "SEC 1": (lambda e: secret(EC, e, TRADITIONAL), "is a secret key"),
    "48 bytes of secret": (lambda e: secret(ED25519, e), "is a secret key"),
    "encrypted": (lambda e: secret(SECRET, e, password=b"x"), "is a secret key, encrypted"),
    "certificate": (lambda e: certificate(e, key=EC), "is a certificate for EC"),
    "request": (request, "is a certificate request"),
    "RSA": (lambda e: public(RSA, e), "is a public key for RSA"),
    "bare RSA": (lambda e: public(RSA, e, PublicFormat.PKCS1), "is a public key for RSA"),
    "EC": (lambda e: public(EC, e), "is a public key for EC"),
    "Ed25519": (lambda e: public(ED25519, e), "is a public key for ED25519"),
    "X25519": (lambda e: public(x25519.X25519PrivateKey.generate(), e), "key for X25519"),
    "HashML-DSA": (lambda e: changed(16, 34, e), "key for HashML-DSA"),
    "HashSLH-DSA": (lambda e: changed(16, 35, e), "key for HashSLH-DSA"),
    "unknown": (lambda e: changed(16, 99, e), "key for 2.16.840.1.101.3.4.3.99"),
    "ML-KEM": (lambda e: public(mlkem.MLKEM768PrivateKey.generate(), e), "key for ML-KEM"),
}


@pytest.mark.parametrize("encoding", [Encoding.PEM, Encoding.DER], ids=["PEM", "DER"])
@pytest.mark.parametrize("kind", MISTAKES)
def test_another_file_is_named_and_never_overwritten(perk, kind, encoding):
    make, cause = MISTAKES[kind]
    perk.write("theirs", make(encoding))
    perk.refuses("verify -p theirs file", "theirs", cause)
    perk.refuses("import -s slh-dsa-sha2-192s -o b theirs", "theirs", cause)
    if kind not in ("secret", "encrypted"):  # which sign
        perk.refuses("sign -k theirs file", "theirs", "sign with 'openssl pkeyutl -sign -rawin'")
    perk.refuses("export -p a.pub -o theirs", "theirs", "never overwritten")


def test_a_public_key_is_never_overwritten_but_what_only_holds_one_is(perk):
    for data in (
        DER,
        DER[:100],
        PEM[:100],
        secret(RSA, Encoding.DER)[:99],
        HARMLESS["utf-16-le"],
        HARMLESS["much text"],
    ):
        perk.write("out", data)
        perk.refuses("export -p a.pub -o out", "out", "never overwritten")
    for data in (b"\0firmware\n" + PEM, b"firmware" + DER, reference.pem(KEY, "SIGNATURE")):
        perk.write("out", data)
        perk("export -p a.pub -o out")


DAMAGE = {
    "cut": (DER[:-1], "a damaged or cut public key (too long)"),
    "longer": (DER + b"\0", "damaged"),
    "outer length": (changed(3, 0x33), "damaged"),
    "another set's identifier": (changed(16, 18), "damaged"),
    "unused bits": (changed(21, 1), "damaged"),
    "parameters": (b"\x30\x82\x05\x34\x30\x0d" + DER[6:17] + b"\5\0" + DER[17:], "damaged"),
    "no end": (PEM[:-26], "damaged or cut public key (bad end line)"),
    "lost line": (PEM[:92] + PEM[157:], "damaged"),
    "no digit": (PEM[:100] + b"*" + PEM[101:], "damaged"),
    "no key": (reference.pem(b"text"), "damaged"),
    "two keys": (PEM + PEM, "several public keys"),
    "two certificates": (2 * certificate(Encoding.PEM), "a chain of certificates"),
    "cut certificate": (certificate(Encoding.DER)[:-1], "damaged or cut certificate"),
    "with its secret": (PEM + secret(SECRET, Encoding.PEM), "is a secret key"),
    "huge": (PEM + b"\n" * (1 << 20), "too large to be a key file"),
}


@pytest.mark.parametrize("change", DAMAGE)
def test_damage_is_refused(perk, change):
    data, cause = DAMAGE[change]
    for line in "export -p -", "import -o k -":
        perk.refuses(line, "standard input", cause, stdin=data)


def test_every_byte_of_the_prefix_counts(perk):
    scheme = "slh-dsa-sha2-128s"
    der = reference.der(scheme, KEY[:32])
    for at in range(18):
        for bit in (1, 0x80):
            result = perk.run("export -p -", der[:at] + bytes([der[at] ^ bit]) + der[at + 1 :])
            assert scheme.encode() not in result.stdout
            assert result.returncode == (0 if (at, bit) == (14, 1) else 2)  # that one is 128f


def test_a_key_is_no_signature(perk):
    perk.refuses("verify -p a.pub -x - file", "standard input", "key for ml-dsa-44", stdin=DER)
