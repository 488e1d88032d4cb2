"""MCUboot's images as docs/formats.md has them, written apart from the C code."""

import struct

from tests.cli.reference import key_digest, name_field

OK, ARGUMENT, WORKSPACE, KEY, SIGNATURE, READ, CANCELLED = 0, -1, -3, -5, -6, -7, -10
REFUSALS = range(-32, -42, -1)
HEADER, CUT, TLV, ENCRYPTED, COMPRESSED, UNSIGNED, VERSION, UNTRUSTED, REVOKED = REFUSALS[:-1]
UNPROTECTED = REFUSALS[-1]
MAGIC, AREA, PROTECTED_AREA, COUNTER, OURS = 0x96F3B83D, 0x6907, 0x6908, 0x50, 0x50A0
PURPOSE = b"\x0dMCUboot image".ljust(32, b"\0")
LABEL_BYTES = 41
ALLOW_LIST = 1, 2, *range(0x10, 0x13), *range(0x20, 0x26), *range(0x30, 0x34)


class RefusedError(Exception):
    pass


def require(condition, result):
    if not condition:
        raise RefusedError(result)


def label(scheme, key):
    return b"\1" + name_field(scheme) + key_digest(scheme, key, 8)


def area(tlvs, magic=AREA):
    joined = b"".join(struct.pack("<HH", kind, len(value)) + value for kind, value in tlvs)
    return struct.pack("<HH", magic, 4 + len(joined)) + joined


def unsigned(body=b"body", protected=(), flags=0):
    """The part that is signed, of version 1.2.772+5."""
    tlvs = area(protected, PROTECTED_AREA) if protected else b""
    fields = MAGIC, 0x20001000, 40, len(tlvs), len(body), flags, 1, 2, 772, 5
    return struct.pack("<IIHHIIBBHI", *fields).ljust(40, b"\0") + body + tlvs


def split(image):
    """The header and body, the protected area, the unprotected one, and what follows."""
    require(image[:4] == struct.pack("<I", MAGIC), HEADER)
    require(len(image) >= 32, CUT)
    header_size, protected_size, body_size, flags = struct.unpack_from("<HHII", image, 8)
    require(header_size >= 32, HEADER)
    require(not flags & 0x00C, ENCRYPTED)
    require(not flags & 0xE00, COMPRESSED)
    first = header_size + body_size
    second = first + protected_size
    require(second + 4 <= len(image), CUT)
    magic, size = struct.unpack_from("<HH", image, second)
    require(magic == AREA and size >= 4, TLV)
    require(second + size <= len(image), CUT)
    return image[:first], image[first:second], image[second:][:size], image[second + size :]


def tlvs_in(data, magic=AREA):
    require(not data or data[:4] == struct.pack("<HH", magic, len(data)), TLV)
    rest = data[4:]
    while rest:
        require(len(rest) >= 4, TLV)
        kind, size = struct.unpack_from("<HH", rest)
        require(4 + size <= len(rest), TLV)
        yield kind, rest[4:][:size]
        rest = rest[4 + size :]


def signed_part(image):
    return b"".join(split(image)[:2])


def message(image):
    return PURPOSE + signed_part(image)


def signatures(image):
    """Each label and signature of version 1."""
    found = []
    for kind, value in tlvs_in(split(image)[2]):
        require(kind in ALLOW_LIST or (kind % 256 >= 0xA0 and kind != 0xFFFF), UNPROTECTED)
        if kind == OURS and value[:1] in (b"", b"\1"):
            require(len(value) >= LABEL_BYTES, TLV)
            found.append((value[:LABEL_BYTES], value[LABEL_BYTES:]))
    return found


def counter(image):
    values = [v for kind, v in tlvs_in(split(image)[1], PROTECTED_AREA) if kind == COUNTER]
    require([len(value) for value in values] in ([], [4]), TLV)
    return int.from_bytes(values[0], "little") if values else None


def with_tlvs(image, *more):
    return signed_part(image) + area([*tlvs_in(split(image)[2]), *more])
