"""Public keys in PEM and DER, and the files that users mistake for one."""

import base64
import codecs
import datetime
import functools

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, mldsa, mlkem, rsa, x25519
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat, PublicFormat

from tests.cli import reference

SECRET = mldsa.MLDSA44PrivateKey.from_seed_bytes(bytes(32))
KEY = SECRET.public_key().public_bytes_raw()
DER = reference.der("ml-dsa-44", KEY)
PEM = reference.pem(DER)
EC = ec.derive_private_key(7, ec.SECP256R1())
ED25519 = ed25519.Ed25519PrivateKey.from_private_bytes(bytes(32))
NAME = x509.Name.from_rfc4514_string("CN=vendor")


@functools.cache
def rsa_key():
    return rsa.generate_private_key(65537, 1024)


def public(key, encoding, form=PublicFormat.SubjectPublicKeyInfo):
    return key.public_key().public_bytes(encoding, form)


def secret(key, encoding, form=PrivateFormat.PKCS8, password=None):
    cipher = serialization.NoEncryption()
    if password:
        cipher = serialization.BestAvailableEncryption(password)
    return key.private_bytes(encoding, form, cipher)


def certificate(encoding, filling=1):
    day = datetime.datetime(2026, 1, 1)
    builder = x509.CertificateBuilder(NAME, NAME, SECRET.public_key(), 1, day, day)
    extension = x509.UnrecognizedExtension(x509.ObjectIdentifier("1.2.3"), bytes(filling))
    return builder.add_extension(extension, False).sign(ED25519, None).public_bytes(encoding)


def request(encoding):
    builder = x509.CertificateSigningRequestBuilder(NAME)
    return builder.sign(EC, hashes.SHA256()).public_bytes(encoding)


@pytest.mark.parametrize("scheme", reference.NIST_OIDS)
def test_each_identifier(perk, scheme):
    sizes = {"ml-dsa-44": 1312, "ml-dsa-65": 1952, "ml-dsa-87": 2592}
    key = (KEY * 2)[: sizes.get(scheme, reference.digest_bytes(scheme))]
    expected = perk("export -p -", reference.key_text(scheme, "public", key))
    assert perk("export -p -", reference.der(scheme, key)) == expected
    assert perk("export -p -", reference.pem(reference.der(scheme, key))) == expected


def test_another_writer_agrees():
    assert (public(SECRET, Encoding.DER), public(SECRET, Encoding.PEM)) == (DER, PEM)


HARMLESS = {
    "crlf": PEM.replace(b"\n", b"\r\n"),
    "cr": PEM.replace(b"\n", b"\r"),
    "bom": codecs.BOM_UTF8 + PEM,
    "utf-16-le": codecs.BOM_UTF16_LE + PEM.decode().encode("utf-16-le"),
    "utf-16-be": codecs.BOM_UTF16_BE + PEM.decode().encode("utf-16-be"),
    "indented": PEM.replace(b"\n", "\n\t\xa0 ".encode()),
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


TRADITIONAL = PrivateFormat.TraditionalOpenSSL
MISTAKES = {
    "secret": (lambda e: secret(SECRET, e), "is a secret key"),
    "PKCS 1": (lambda e: secret(rsa_key(), e, TRADITIONAL), "is a secret key"),
    "SEC 1": (lambda e: secret(EC, e, TRADITIONAL), "is a secret key"),
    "48 bytes of secret": (lambda e: secret(ED25519, e), "is a secret key"),
    "encrypted": (lambda e: secret(SECRET, e, password=b"x"), "is an encrypted secret key"),
    "certificate": (certificate, "is a certificate"),
    "long certificate": (lambda e: certificate(e, 70000), "is a certificate"),
    "request": (request, "is a certificate request"),
    "RSA": (lambda e: public(rsa_key(), e), "is a public key for RSA"),
    "bare RSA": (lambda e: public(rsa_key(), e, PublicFormat.PKCS1), "is a public key for RSA"),
    "EC": (lambda e: public(EC, e), "is a public key for EC"),
    "Ed25519": (lambda e: public(ED25519, e), "is a public key for Ed25519"),
    "X25519": (lambda e: public(x25519.X25519PrivateKey.generate(), e), "key for X25519"),
    "ML-KEM": (lambda e: public(mlkem.MLKEM768PrivateKey.generate(), e), "key for ML-KEM"),
}


@pytest.mark.parametrize("encoding", [Encoding.PEM, Encoding.DER], ids=["PEM", "DER"])
@pytest.mark.parametrize("kind", MISTAKES)
def test_another_file_is_named_and_never_overwritten(perk, kind, encoding):
    make, cause = MISTAKES[kind]
    perk.write("theirs", make(encoding))
    perk.refuses("verify -p theirs file", "theirs", cause + ";")
    perk.refuses("import -s slh-dsa-sha2-192s -o b theirs", "theirs", cause + ",")
    perk.refuses("sign -k theirs file", "theirs", "sign with 'openssl pkeyutl -sign'")
    perk.refuses("export -p a.pub -o theirs", "theirs", "never overwritten")


def test_a_public_key_is_never_overwritten_but_what_only_holds_one_is(perk):
    for data in (DER, DER[:100], PEM[:100], HARMLESS["utf-16-le"], HARMLESS["much text"]):
        perk.write("out", data)
        perk.refuses("export -p a.pub -o out", "out", "never overwritten")
    for data in (b"\0firmware\n" + PEM, b"firmware" + DER, reference.pem(KEY, "SIGNATURE")):
        perk.write("out", data)
        perk("export -p a.pub -o out")


def changed(at, value):
    return DER[:at] + bytes([value]) + DER[at + 1 :]


DAMAGE = {
    "cut": (DER[:-1], "damaged"),
    "longer": (DER + b"\0", "damaged"),
    "outer length": (changed(3, 0x33), "damaged"),
    "another set's identifier": (changed(16, 18), "damaged"),
    "unknown identifier": (changed(16, 0), "an unknown algorithm"),
    "unused bits": (changed(21, 1), "damaged"),
    "parameters": (b"\x30\x82\x05\x34\x30\x0d" + DER[6:17] + b"\5\0" + DER[17:], "damaged"),
    "no end": (PEM[:-26], "damaged"),
    "lost line": (PEM[:92] + PEM[157:], "damaged"),
    "no digit": (PEM[:100] + b"*" + PEM[101:], "damaged"),
    "no key": (reference.pem(b"text"), "damaged"),
    "two keys": (PEM + PEM, "more than one public key"),
    "with its secret": (PEM + secret(SECRET, Encoding.PEM), "is a secret key"),
    "bare base64": (base64.b64encode(DER), "not a key file"),
    "huge": (PEM + b"\n" * (1 << 20), "too large to be a key file"),
}


@pytest.mark.parametrize("change", DAMAGE)
def test_damage_is_refused(perk, change):
    data, cause = DAMAGE[change]
    perk.refuses("export -p -", "standard input", cause, stdin=data)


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
