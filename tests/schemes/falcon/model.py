"""Falcon's verifier, from version 1.2 of its specification, and a way to make inputs for it.

There is no trapdoor sampler here. `solve` works backwards: given s1, s2 and the hash c, the key is
h = (c - s1) / s2. A verifier cannot tell the result from a signer's, but nobody has a secret key
for it, and it serves for that one message.

Run as a program, this writes crypto_sign/falcon/inputs/.
"""

import hashlib
import itertools
import statistics
import struct
from dataclasses import dataclass
from pathlib import Path

Q = 12289
NONCE_BYTES = 40
LARGEST = 2047  # of s2's coefficients, as in the reference decoder
INPUTS = Path(__file__).resolve().parents[3] / "crypto_sign/falcon/inputs"


def centred(x):
    return (x + Q // 2) % Q - Q // 2


def norm(*polynomials):
    """Squared."""
    return sum(x * x for polynomial in polynomials for x in polynomial)


def product(a, b):
    """Modulo q and x^n + 1, as one product of integers, so with no NTT."""
    n = len(a)
    x, y = (int.from_bytes(struct.pack(f"<{n}Q", *(c % Q for c in p)), "little") for p in (a, b))
    full = struct.unpack(f"<{2 * n}Q", (x * y).to_bytes(16 * n, "little"))
    return [(full[i] - full[n + i]) % Q for i in range(n)]


def inverse(a):
    """Modulo q and x^n + 1; ValueError if there is none. As a(x) a(-x) is a polynomial in x^2,
    this comes down to an inverse of half the degree."""
    if len(a) == 1:
        return [pow(a[0], -1, Q)]
    mirrored = [-c if i % 2 else c for i, c in enumerate(a)]
    half = inverse(product(a, mirrored)[::2])
    return product(mirrored, [c for even in half for c in (even, 0)])


def words(data, count):
    return struct.unpack(f">{count}H", hashlib.shake_256(data).digest(2 * count))


def hash_to_point(data, n):
    """Algorithm 3."""
    for count in itertools.count(2 * n, n):
        c = [word % Q for word in words(data, count) if word < 5 * Q]
        if len(c) >= n:
            return c[:n]


def to_bits(data):
    return "".join(f"{byte:08b}" for byte in data)


def to_bytes(bits):
    return bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))


def compress(s2):
    """Algorithm 17, as a code for each coefficient."""
    return [f"{x < 0:d}{abs(x) % 128:07b}{'0' * (abs(x) // 128)}1" for x in s2]


def decompress(bits, n):
    """Algorithm 18. Returns s2, or None if it is malformed, and how many bits it took."""
    s2, at = [], 0
    for _ in range(n):
        end = bits.find("1", at + 8)
        if end < 0:
            return None, at
        magnitude = int(bits[at + 1 : at + 8], 2) + 128 * (end - at - 8)
        if magnitude > LARGEST or (magnitude, bits[at]) == (0, "1"):
            return None, at
        s2.append(-magnitude if bits[at] == "1" else magnitude)
        at = end + 1
    return s2, at


@dataclass(frozen=True)
class Falcon:
    name: str
    log_n: int
    bound: int
    sigma: float
    padded_bytes: int | None = None

    @property
    def n(self):
        return 1 << self.log_n

    def encode_key(self, h):
        return bytes([self.log_n]) + to_bytes("".join(f"{x:014b}" for x in h))

    def decode_key(self, key):
        bits = to_bits(key[1:])
        if key[:1] != bytes([self.log_n]) or len(bits) != 14 * self.n:
            return None
        h = [int(bits[at : at + 14], 2) for at in range(0, len(bits), 14)]
        return h if max(h) < Q else None

    def key_digest(self, key):
        return hashlib.shake_256(self.name.encode().ljust(32, b"\0") + key).digest(self.n // 16)

    def encode_signature(self, nonce, codes):
        signature = bytes([0x30 + self.log_n]) + nonce + to_bytes("".join(codes))
        return signature.ljust(self.padded_bytes or 0, b"\0")

    def verify(self, key, message, signature):
        """Algorithm 16."""
        h, nonce = self.decode_key(key), signature[1 : 1 + NONCE_BYTES]
        bits = to_bits(signature[1 + NONCE_BYTES :])
        s2, taken = decompress(bits, self.n)
        size = self.padded_bytes or 1 + NONCE_BYTES + (taken + 7) // 8
        if not h or not s2 or "1" in bits[taken:] or len(signature) != size:
            return False
        c = hash_to_point(nonce + message, self.n)
        s1 = [centred(x - y) for x, y in zip(c, product(s2, h), strict=True)]
        return signature[0] == 0x30 + self.log_n and norm(s1, s2) <= self.bound

    def solve(self, nonce, message, s1, s2):
        """The h under which s2 leads to s1. ValueError if s2 has no inverse, as 1 in 12 to 25."""
        c = hash_to_point(nonce + message, self.n)
        return product([x - y for x, y in zip(c, s1, strict=True)], inverse(s2))

    def gaussian(self, seed):
        """A polynomial like those that a signer draws."""
        draw = statistics.NormalDist(0, self.sigma).inv_cdf
        return [round(draw((word + 0.5) / 2**16)) for word in words(seed, self.n)]

    def typical(self, seed, message):
        """A key and a valid signature, with s1 and s2 of a signer's size, and a c that takes the
        most common number of SHAKE256's blocks."""
        for attempt in itertools.count():
            drawn = b"%s %d " % (seed, attempt)
            nonce = hashlib.shake_256(drawn + b"nonce").digest(NONCE_BYTES)
            fewer_blocks = words(nonce + message, self.n // 64 * 68)
            if sum(word < 5 * Q for word in fewer_blocks) >= self.n:
                continue
            s1, s2 = self.gaussian(drawn + b"s1"), self.gaussian(drawn + b"s2")
            try:
                key = self.encode_key(self.solve(nonce, message, s1, s2))
            except ValueError:
                continue
            signature = self.encode_signature(nonce, compress(s2))
            if self.verify(key, message, signature):
                return key, signature

    def stored_inputs(self):
        message = bytes(range(33))
        key, signature = self.typical(self.name.encode(), message)
        files = {"pk": key, "msg": message, "sig": signature}
        return {INPUTS / f"{self.name}.{ending}": data for ending, data in files.items()}


SETS = {
    falcon.name: falcon
    for falcon in (
        Falcon("falcon-512", 9, 34034726, 165.7366),
        Falcon("falcon-1024", 10, 70265242, 168.3886),
        Falcon("falcon-padded-512", 9, 34034726, 165.7366, 666),
        Falcon("falcon-padded-1024", 10, 70265242, 168.3886, 1280),
    )
}

if __name__ == "__main__":
    for falcon in SETS.values():
        for path, data in falcon.stored_inputs().items():
            path.write_bytes(data)
