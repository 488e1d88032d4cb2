"""docs/formats.md in Python, written apart from the C code."""

import base64
import hashlib
import re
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
    return (
        b"PQSS\1"
        + bytes([bool(key), 0, 0])
        + len(message).to_bytes(8, "little")
        + name_field(scheme)
    )


def digest_bytes(scheme):
    """Beside PERK: twice the security level."""
    size = re.search(r"\d+(?=([sf]|-ph)?$)", scheme)[0]
    sizes = {"44": 32, "65": 48, "87": 64, "512": 32, "1024": 64}
    sizes |= {"21595": 32, "55520": 48, "122000": 64}
    return sizes.get(size, int(size) // 4)


def stored_digest(scheme, key):
    """What a device stores for a scheme beside PERK."""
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
    perk = Perk(scheme)
    head, opening = 6 * perk.seed_bytes, (2 + perk.depth) * perk.seed_bytes

    def permutation_bits(rounds):
        if perk.pairs:
            return (rounds * perk.n + 1) // 2 * perk.perm_widths[0]
        return sum(perk.perm_widths) // perk.tau * rounds

    sections = [
        (head, lambda rounds: 8 * opening * rounds),
        (perk.perms_at, permutation_bits),
        (perk.shares_at, lambda rounds: 10 * perk.n * rounds),
    ]
    rounds = [
        signature[at + (bits(e) + 7) // 8 : at + (bits(e + 1) + 7) // 8]
        for e in range(perk.tau)
        for at, bits in sections
    ]
    return [header(scheme, message, key), signature[:head], message, key, *rounds]


def stream(scheme, message, signature, key=b"", hint=b""):
    return b"".join(stream_fields(scheme, message, signature, key, hint))


SLH_DSA = [
    f"slh-dsa-{suite}-{level}{speed}"
    for suite in ("sha2", "shake")
    for level in (128, 192, 256)
    for speed in "sf"
]
NIST_OIDS = {
    name: x for x, name in enumerate(["ml-dsa-44", "ml-dsa-65", "ml-dsa-87", *SLH_DSA], 17)
}
DER_LENGTHS = {  # by the key's size: the headers of the sequence and of the bit string
    32: ("3030", "0321"),
    48: ("3040", "0331"),
    64: ("3050", "0341"),
    1312: ("30820532", "03820521"),
    1952: ("308207b2", "038207a1"),
    2592: ("30820a32", "03820a21"),
}


def der(scheme, key):
    whole, bits = DER_LENGTHS[len(key)]
    return (
        bytes.fromhex(f"{whole} 300b 0609 6086480165030403 {NIST_OIDS[scheme]:x} {bits} 00") + key
    )


def pem(data, label="PUBLIC KEY"):
    rows = "\n".join(textwrap.wrap(base64.b64encode(data).decode(), 64))
    return f"-----BEGIN {label}-----\n{rows}\n-----END {label}-----\n".encode()
