"""MEDS in plain steps, as an oracle: slow, direct, and with none of the library's shortcuts.

Run as a program, this writes crypto_sign/meds/inputs/.
"""

import hashlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Q = 4093
SETS = {  # m, t, w, bytes of a round's seed
    "meds-21595": (25, 144, 48, 16),
    "meds-55520": (34, 208, 75, 24),
    "meds-122000": (44, 272, 103, 32),
}

SCHEMES = [name + variant for name in SETS for variant in ("", "-ph")]
INPUTS = Path(__file__).resolve().parents[3] / "crypto_sign/meds/inputs"

Array = NDArray[np.int64]


class Malformed(Exception):
    """An encoding that no honest key generator or signer writes."""


class Singular(Exception):
    """A failed attempt: key generation and seeded rounds try again, a response is refused."""


def packed_size(count: int) -> int:
    return (3 * count + 1) // 2


def pack(values: Array) -> bytes:
    low, high = np.append(values, [0] * (values.size % 2)).astype(np.int64).reshape(-1, 2).T
    triples = np.stack([low & 255, low >> 8 | (high & 15) << 4, high >> 4], axis=1)
    return triples.astype(np.uint8).tobytes()[: packed_size(values.size)]


def unpack(data: bytes, rows: int, columns: int) -> Array:
    padded = np.frombuffer(data + bytes(-len(data) % 3), np.uint8)
    x, y, z = padded.astype(np.int64).reshape(-1, 3).T
    values = np.stack([x | (y & 15) << 8, y >> 4 | z << 4], axis=1).ravel()
    if values[rows * columns :].any():
        raise Malformed("padding bits")
    if values.max() >= Q:
        raise Malformed("element out of range")
    return values[: rows * columns].reshape(rows, columns)


def eye(rows: int, columns: int, shift: int = 0) -> Array:
    return np.eye(rows, columns, shift, dtype=np.int64)


def echelon(matrix: Array) -> tuple[Array, list[int]]:
    """The reduced row echelon form, and its pivot columns."""
    out = matrix % Q
    pivots: list[int] = []
    for column in range(out.shape[1]):
        row = len(pivots)
        if (found := np.flatnonzero(out[row:, column])).size:
            out[[row, row + found[0]]] = out[[row + found[0], row]]
            unit = out[row] * pow(int(out[row, column]), -1, Q) % Q
            out = (out - np.outer(out[:, column], unit)) % Q
            out[row] = unit
            pivots.append(column)
    return out, pivots


def inverse(matrix: Array) -> Array:
    size = len(matrix)
    out, pivots = echelon(np.hstack([matrix, eye(size, size)]))
    if pivots[-1] >= size:
        raise Singular("not invertible")
    return out[:, size:]


def solve(c0: Array, c1: Array) -> tuple[Array, Array]:
    """A and B^-1 with A c0 B = (I | 0) and A c1 B = (0 | I)."""
    m = len(c0)
    out, pivots = echelon(np.hstack([c1.T, c0.T]))
    if pivots[:m] != list(range(m)) or len(pivots) == m:
        raise Singular("no isometry")
    step, checks = out[:m, m:], [out[m, m:]]
    for _ in range(m - 2):
        checks.append(checks[-1] @ step % Q)
    out, pivots = echelon(np.array(checks))
    if len(pivots) < m - 1:
        raise Singular("no isometry")
    (free,) = set(range(m)) - set(pivots)
    rows = [np.insert(out[:, free], free, Q - 1)]
    for _ in range(m - 1):
        rows.append(step @ rows[-1] % Q)
    a = np.array(rows[::-1])
    if checks[0] @ a[0] % Q == 0:
        raise Singular("no isometry")
    return a, np.vstack([a @ c0, a[-1] @ c1]) % Q


class Stream:
    """SHAKE256 of the joined parts, read from the start."""

    def __init__(self, *parts: bytes) -> None:
        self.shake, self.data, self.used = hashlib.shake_256(b"".join(parts)), b"", 0

    def read(self, size: int) -> bytes:
        self.used += size
        if self.used > len(self.data):
            self.data = self.shake.digest(2 * self.used)
        return self.data[self.used - size : self.used]

    def matrix(self, rows: int, columns: int) -> Array:
        out = np.zeros(0, np.int64)
        while missing := rows * columns - out.size:
            words = np.frombuffer(self.read(2 * missing), "<u2") & 4095
            out = np.append(out, words[words < Q])
        return out.reshape(rows, columns)


class Meds:
    """One scheme: a parameter set's name, then optionally -ph."""

    def __init__(self, name: str) -> None:
        self.m, self.t, self.w, self.seed_bytes = SETS[name.removesuffix("-ph")]
        self.n, self.k = self.m + 1, self.m
        self.name, self.parallel_hash = name, name.endswith("-ph")
        self.free = self.m * self.n - self.k  # columns beside the identity
        self.seeds_at = self.w * 3 * self.k
        self.sig_bytes = self.seeds_at + (self.t - self.w) * self.seed_bytes + 64
        self.pk_bytes = 32 + packed_size((self.k - 2) * self.free)

    # A code is an array of k codewords, each m x n.

    def systematic(self, rest: Array) -> Array:
        return np.hstack([eye(self.k, self.k), rest]).reshape(self.k, self.m, self.n)

    def base_code(self, public_seed: bytes) -> Array:
        return self.systematic(Stream(public_seed).matrix(self.k, self.free))

    def public_code(self, data: bytes) -> Array:
        fixed = [eye(self.m, self.n, shift).ravel()[self.k :] for shift in (0, 1)]
        return self.systematic(np.vstack([*fixed, unpack(data, self.k - 2, self.free)]))

    def move(self, pair: Array, code: Array) -> tuple[Array, Array, Array, Array]:
        """A, B^-1, the leading block, and the systematic form without its identity."""
        c0, c1 = np.tensordot(pair, code, 1) % Q
        a, b_inverse = solve(c0, c1)
        moved = (a @ code @ inverse(b_inverse) % Q).reshape(self.k, -1)
        lead = moved[:, : self.k]
        return a, b_inverse, lead, inverse(lead) @ moved[:, self.k :] % Q

    def seeded_round(self, code: Array, salt: bytes, seed: bytes, i: int) -> tuple[Array, bytes]:
        """The round's pair M and its commitment."""
        while True:
            stream = Stream(salt, seed, i.to_bytes(4, "little"))
            pair, seed = Stream(stream.read(32)).matrix(2, self.k), stream.read(self.seed_bytes)
            try:
                return pair, pack(self.move(pair, code)[3])
            except Singular:
                continue

    def digest(self, commitments: list[bytes], message: bytes) -> bytes:
        if self.parallel_hash:
            commitments = [Stream(c).read(32) for c in commitments]
        return Stream(*commitments, message).read(32)

    def challenge(self, digest: bytes) -> set[int]:
        """The w rounds that are answered with a response."""
        stream, bits = Stream(digest), (self.t - 1).bit_length()
        chosen: set[int] = set()
        while len(chosen) < self.w:
            i = int.from_bytes(stream.read((bits + 7) // 8), "little") % 2**bits
            if i < self.t and i not in chosen:
                chosen.add(i)
                while stream.read(1)[0] % 2 == 0:
                    pass
        return chosen

    # The scheme

    def keypair(self, random: bytes) -> tuple[bytes, bytes]:
        stream = Stream(random)
        public_seed, chain = stream.read(32), stream.read(32)
        code = self.base_code(public_seed)
        while True:
            stream = Stream(chain)
            draws, chain = Stream(stream.read(32)), stream.read(32)
            while len(echelon(mix := draws.matrix(self.k, self.k))[1]) < self.k:
                pass
            try:
                a, b_inverse, lead, rest = self.move(mix[:2], code)
            except Singular:
                continue
            secret = pack(inverse(a)) + pack(b_inverse) + pack(lead)
            return public_seed + pack(rest[2:]), random + public_seed + secret

    def sign(self, sk: bytes, message: bytes, random: bytes) -> bytes:
        code = self.base_code(sk[32:64])
        lead = unpack(sk[-packed_size(self.k**2) :], self.k, self.k)
        stream = Stream(random)
        root, salt = stream.read(self.seed_bytes), stream.read(32)
        stream = Stream(root, salt)
        seeds = [stream.read(self.seed_bytes) for _ in range(self.t)]
        rounds = [self.seeded_round(code, salt, seed, i) for i, seed in enumerate(seeds)]
        digest = self.digest([commitment for _, commitment in rounds], message)
        chosen = self.challenge(digest)
        responses = [pack(rounds[i][0] @ lead % Q) for i in sorted(chosen)]
        opened = [seed for i, seed in enumerate(seeds) if i not in chosen]
        return b"".join([*responses, *opened, digest, salt])

    def verify(self, pk: bytes, message: bytes, sig: bytes) -> bool:
        if len(pk) != self.pk_bytes or len(sig) != self.sig_bytes:
            return False
        digest, salt, size = sig[-64:-32], sig[-32:], self.seed_bytes
        seeds = (sig[at : at + size] for at in range(self.seeds_at, len(sig), size))
        try:
            base, public = self.base_code(pk[:32]), self.public_code(pk[32:])
            responses = iter(
                unpack(sig[: self.seeds_at], 2 * self.w, self.k).reshape(self.w, 2, -1)
            )
            chosen = self.challenge(digest)
            commitments = [
                pack(self.move(next(responses), public)[3])
                if i in chosen
                else self.seeded_round(base, salt, next(seeds), i)[1]
                for i in range(self.t)
            ]
        except (Malformed, Singular):
            return False
        return digest == self.digest(commitments, message)

    def hedge(self, sk: bytes, message: bytes, random: bytes) -> bytes:
        """The draw that hedged signing uses."""
        name, mu = self.name.encode().ljust(32, b"\0"), Stream(message).read(64)
        return Stream(b"MEDS hedge", name, random, sk, mu).read(32)

    def stored_inputs(self) -> dict[Path, bytes]:
        message, stream = bytes(range(33)), Stream(self.name.removesuffix("-ph").encode())
        pk, sk = self.keypair(stream.read(32))
        files = {"pk": pk, "msg": message, "sig": self.sign(sk, message, stream.read(32))}
        return {INPUTS / f"{self.name}.{ending}": data for ending, data in files.items()}


if __name__ == "__main__":
    for scheme in SCHEMES:
        for path, data in Meds(scheme).stored_inputs().items():
            path.write_bytes(data)
