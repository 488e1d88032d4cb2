"""What the Python model makes of each case that a fuzz target reports."""

import re
import struct

from tests.assurance.reduce import reduced_model
from tests.cli.reference import stream_pieces
from tests.schemes.perk import model

OK, KEY, SIGNATURE, READ, FORMAT = 0, -5, -6, -7, -8
FRAME = struct.Struct("<4sBBHQ32s")


def decodes(decoder, *arguments):
    try:
        decoder(*arguments)
    except model.Malformed:
        return False
    return True


def is_public_key(perk, key):
    ys = key[perk.seed_bytes :]
    return len(key) == perk.pk_bytes and decodes(perk.decode_elements, ys, perk.t, perk.m)


def is_signature(perk, signature):
    if not decodes(perk.decode, signature):
        return False
    *_, h2, openings = perk.decode(signature)
    rounds = zip(perk.hidden_parties(h2), openings, strict=True)
    return all(hidden or opening.perm == sorted(opening.perm) for hidden, opening in rounds)


def standard_layout(perk, ordered):
    if len(ordered) != perk.sig_bytes:
        return b""
    places = [at for piece in stream_pieces(perk) for at in range(perk.sig_bytes)[piece]]
    return bytes(byte for _, byte in sorted(zip(places, ordered, strict=True)))


def read_frame(data):
    """Name, whether a key follows, and the message's size; or None."""
    magic, version, has_key, reserved, size, name = FRAME.unpack_from(data)
    good = (magic, version, reserved) == (b"PQSS", 1, 0) and has_key < 2
    named = re.fullmatch(rb"([!-~]+)\0+", name)
    return (named[1].decode(), has_key, size) if good and named else None


class Case:
    """Each public method takes a report's fields, and gives the results that are right for it."""

    def __init__(self, name, rounds, depth):
        self.name, self.shape = name, (rounds, depth)
        self.perk = reduced_model(name, rounds, depth)

    def verify(self, key, message, signature):
        if not is_public_key(self.perk, key):
            return {KEY} if len(signature) == self.perk.sig_bytes else {KEY, SIGNATURE}
        return {OK} if self.perk.verify(key, message, signature) else {SIGNATURE}

    def stream(self, key, data, needs_key=False):
        perk, head = self.perk, 6 * self.perk.seed_bytes
        if len(data) < FRAME.size:
            return {READ}
        name, has_key, size = read_frame(data) or ("", 0, 0)
        if name != self.name:
            return {FORMAT}
        body, key_at = data[FRAME.size :], head + size
        rest_at = key_at + has_key * len(key)
        if len(body) < rest_at:
            return {READ}
        if body[key_at:rest_at] != key if has_key else needs_key:
            return {KEY}
        ordered = body[:head] + body[rest_at:]
        if len(ordered) < perk.sig_bytes:
            return {READ, SIGNATURE}  # a malformed round may come before the cut
        if not perk.verify(
            key, body[head:key_at], standard_layout(perk, ordered[: perk.sig_bytes])
        ):
            return {SIGNATURE}
        return {OK} if len(ordered) == perk.sig_bytes else {FORMAT}

    def stream_with_key(self, key, data):
        return self.stream(key, data, needs_key=True)

    def convert(self, signature, converted):
        if not is_signature(self.perk, signature):
            return {SIGNATURE}
        other = self.name.removesuffix("-qo") if self.name.endswith("-qo") else f"{self.name}-qo"
        *head, openings = self.perk.decode(signature)
        expected = reduced_model(other, *self.shape).encode(b"".join(head), openings)
        return {OK} if converted == expected else set()

    def to_stream(self, signature, ordered):
        if not is_signature(self.perk, signature):
            return {SIGNATURE}
        return {OK} if standard_layout(self.perk, ordered) == signature else set()

    def from_stream(self, ordered, signature):
        expected = standard_layout(self.perk, ordered)
        if not is_signature(self.perk, expected):
            return {SIGNATURE}
        return {OK} if signature == expected else set()

    def frame(self, data):
        return {OK} if read_frame(data) else {FORMAT}

    def rank(self, rank, perm):
        return self._unrank([int.from_bytes(rank, "little")], [range(1, len(perm))], perm)

    def groups(self, values, perm):
        return self._unrank(
            [v for (v,) in struct.iter_unpack("<I", values)], self.perk.groups, perm
        )

    @staticmethod
    def _unrank(values, groups, perm):
        digits = [0] * len(perm)
        for value, group in zip(values, groups, strict=True):
            for i in group:
                value, digits[i] = divmod(value, i + 1)
            if value:
                return {-1}
        return {0} if list(perm) == model.from_digits(digits) else set()

    def key(self, key):
        return {0} if is_public_key(self.perk, key[-self.perk.pk_bytes :]) else {1}


def judge(line):
    """The report's kind and result, and whether the model agrees."""
    kind, name, rounds, depth, result, *fields = line.split()
    if kind == "family":  # which knows by itself that only its honest samples are valid
        return kind, int(result), True
    right = getattr(Case(name, int(rounds), int(depth)), kind)
    return kind, int(result), int(result) in right(*(bytes.fromhex(f[1:]) for f in fields))
