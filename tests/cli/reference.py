"""docs/formats.md in Python, written apart from the C code."""

import base64
import codecs
import hashlib
import re
import struct
import textwrap

from tests.schemes.perk.model import SETS, Perk

SCHEMES = [name + variant for name in SETS for variant in ("", "-qo", "-fy", "-fy-qo")]
HEADER_BYTES = 48
MULTIVARIATE = ("rainbow", "gemss", "uov")


def name_field(scheme):
    return scheme.encode().ljust(32, b"\0")


def key_digest(scheme, key, size):
    return hashlib.shake_256(name_field(scheme) + key).digest(size)


def key_text(scheme, kind, key):
    rows = "".join(f"  {key[at : at + 32].hex()}\n" for at in range(0, len(key), 32))
    heading = f"PERK key file\nVersion: 1\nKind: {kind}\nScheme: {scheme}\n"
    return f"{heading}Key:\n{rows}Checksum: {key_digest(scheme, key, 8).hex()}\n".encode()


def key_bytes(text):
    return bytes.fromhex(re.search(r"Key:(.*)Checksum:", text.decode(), re.DOTALL)[1])


def header(scheme, message, key):
    return struct.pack("<4sB?2xQ32s", b"PQSS", 1, key, len(message), scheme.encode())


def digest_bytes(scheme):
    """Beside PERK: twice the security level."""
    size = re.search(r"\d+(?=([sf]|-ph)?$)", scheme)[0]
    sizes = {"44": 32, "65": 48, "87": 64, "512": 32, "1024": 64}
    sizes |= {"21595": 32, "55520": 48, "122000": 64}
    return sizes.get(size, int(size) // 4)


def stored_digest(scheme, key):
    """What a device stores."""
    if scheme.startswith("perk"):
        return key_digest(scheme, key, 2 * Perk(scheme).seed_bytes)
    if scheme.startswith("slh-dsa"):
        return key
    if scheme.startswith(MULTIVARIATE):
        return hashlib.sha256(name_field(scheme) + key).digest()
    if scheme.startswith("bliss"):
        return hashlib.sha512(name_field(scheme) + key).digest()[:32]
    hashed = hashlib.shake_256(key).digest(64) if scheme.startswith("ml-dsa") else key
    return key_digest(scheme, hashed, digest_bytes(scheme))


def stream_fields(scheme, message, signature, key=b"", hint=b""):
    if scheme.startswith(MULTIVARIATE):
        return [header(scheme, message, key), signature, message, hint, key]
    if scheme.startswith("bliss"):
        return [header(scheme, message, key), message, signature, key]
    if scheme.startswith("meds"):
        return [header(scheme, message, key), key, signature, message]
    if not scheme.startswith("perk"):
        size = digest_bytes(scheme)
        head = {"ml": size, "slh": size // 2, "falcon": 41}[scheme.split("-")[0]]
        return [header(scheme, message, key), signature[:head], key, message, signature[head:]]
    head, *rounds = (signature[piece] for piece in stream_pieces(Perk(scheme)))
    return [header(scheme, message, key), head, message, key, *rounds]


def stream_pieces(perk):
    """The slices of a PERK signature, in the order of its stream."""

    def permutation_bits(rounds):
        fields = (rounds * perk.n + 1) // 2 if perk.pairs else rounds * len(perk.groups)
        return sum(perk.perm_widths[:fields])

    head = 6 * perk.seed_bytes
    sections = [
        (head, lambda rounds: 8 * (2 + perk.depth) * perk.seed_bytes * rounds),
        (perk.perms_at, permutation_bits),
        (perk.shares_at, lambda rounds: 10 * perk.n * rounds),
    ]
    return [slice(head)] + [
        slice(at + (bits(e) + 7) // 8, at + (bits(e + 1) + 7) // 8)
        for e in range(perk.tau)
        for at, bits in sections
    ]


def stream(scheme, message, signature, key=b"", hint=b""):
    return b"".join(stream_fields(scheme, message, signature, key, hint))


SLH_DSA = [f"slh-dsa-{a}-{b}{c}" for a in ("sha2", "shake") for b in (128, 192, 256) for c in "sf"]
NIST_OIDS = dict(zip(["ml-dsa-44", "ml-dsa-65", "ml-dsa-87", *SLH_DSA], range(17, 32), strict=True))


def element(tag, content):
    size = len(content)
    return bytes([tag, size] if size < 128 else [tag, 0x82, *divmod(size, 256)]) + content


def identifier(scheme):
    """`scheme` is one of NIST_OIDS, or the content of an AlgorithmIdentifier in hexadecimal."""
    algorithm = f"06096086480165030403{NIST_OIDS[scheme]:x}" if scheme in NIST_OIDS else scheme
    return element(0x30, bytes.fromhex(algorithm))


def der(scheme, key):
    return element(0x30, identifier(scheme) + element(3, b"\0" + key))


def pkcs8(scheme, secret, attributes=b"", public=b""):
    version, end = (b"\1", element(0x81, b"\0" + public)) if public else (b"\0", b"")
    start = element(2, version) + identifier(scheme)
    return element(0x30, start + element(4, secret) + attributes + end)


def pem(data, label="PUBLIC KEY"):
    rows = "\n".join(textwrap.wrap(base64.b64encode(data).decode(), 64))
    return f"-----BEGIN {label}-----\n{rows}\n-----END {label}-----\n".encode()


# What editors, shells and services do to a text, and how they spell bytes as one.
SAVED = {
    "crlf": lambda text: text.replace(b"\n", b"\r\n"),
    "cr": lambda text: text.replace(b"\n", b"\r"),
    "bom": lambda text: codecs.BOM_UTF8 + text,
    "utf-16-le": lambda text: codecs.BOM_UTF16_LE + text.decode().encode("utf-16-le"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.decode().encode("utf-16-be"),
    "indented": lambda text: b"\t " + text.replace(b"\n", "\n  \xa0 \t".encode()),
    "no final newline": bytes.rstrip,
    "escaped": lambda text: text.replace(b"\n", rb"\n") + b"\n",
    "a JSON string": lambda text: b'"%s"' % text.replace(b"\n", rb"\r\n").replace(b"/", rb"\/"),
}
SPELLED = {
    "hex with 0x": lambda data: b"0x" + data.hex().encode() + b"\n",
    "hex with colons": lambda data: data.hex(":").upper().encode(),
    "hex in UTF-16": lambda data: data.hex(" ").encode("utf-16"),
    "base64": base64.b64encode,
    "base64 for URLs": lambda data: base64.urlsafe_b64encode(data).rstrip(b"="),
    "wrapped base64": lambda data: SAVED["a JSON string"](base64.encodebytes(data)),
}
