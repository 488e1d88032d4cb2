"""Seeds for fuzz_image.c, and what it must find."""

import struct

from tests.image import reference as r

KEYS = {b"a": "trusted", b"b": "revoked", b"c": "trusted"}


def signature(key, value=None):
    return r.OURS, r.label("toy", key) + (value or key)


def seeds():
    protected = [(0xA1, b"xy"), (r.COUNTER, b"\7\0\0\0")]
    areas = [[signature(key)] for key in (*KEYS, b"d")]
    areas += [[], [(r.OURS, b"\2")], [signature(b"a", b"x")], [(0x10, b"z"), *map(signature, KEYS)]]
    areas += [[signature(b"a"), protected[1]]]
    for part in r.unsigned(), r.unsigned(protected=protected):
        yield from (part + r.area(tlvs) for tlvs in areas)
    yield from (r.unsigned(flags=flags) for flags in (0, 4, 0x400))


def verdict(image):
    """The result, and for a true image what was hashed and what the caller learnt."""
    found = r.signatures(image)
    r.require(found or r.OURS not in dict(r.tlvs_in(r.split(image)[2])), r.VERSION)
    r.require(found, r.UNSIGNED)
    refusals = []
    for index, (key, standing) in enumerate(KEYS.items()):
        value = next((value for label, value in found if label == r.label("toy", key)), None)
        if value is None:
            continue
        if standing == "trusted" and 1 <= len(value) <= 4:
            counter = r.counter(image)
            if value[:1] == key:
                learnt = struct.pack("<B?I", index, counter is not None, counter or 0)
                return r.OK, r.message(image), learnt
        refusals.append(r.SIGNATURE if standing == "trusted" else r.REVOKED)
    raise r.RefusedError(r.SIGNATURE if r.SIGNATURE in refusals else [*refusals, r.UNTRUSTED][0])


def judge(line):
    """As oracle.judge()."""
    kind, _, _, _, result, *fields = line.split()
    image, *outcome = (bytes.fromhex(field[1:]) for field in fields)
    try:
        agreed = verdict(image) == (int(result), *outcome)
    except r.RefusedError as refusal:
        agreed = refusal.args == (int(result),)
    return kind, int(result), agreed
