"""PERK v1.1 and its two variants in plain Python: slow, direct, and an oracle only.

    model.py kat perk-128-fast-3 [RECORDS]    print a NIST .rsp file
    model.py trace perk-128-fast-3            print record 0's intermediate values

Needs the `cryptography` package (AES for the NIST generator).
"""

import hashlib
import itertools
import math
import struct
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass

Q = 1021
COMMIT, CHALLENGE_1, CHALLENGE_2, TREE, PRG_1, PRG_2 = (bytes([d]) for d in range(6))

SETS = {  # n, m, t, tau, parties
    "perk-128-fast-3": (79, 35, 3, 30, 32),
    "perk-128-fast-5": (83, 36, 5, 28, 32),
    "perk-128-short-3": (79, 35, 3, 20, 256),
    "perk-128-short-5": (83, 36, 5, 18, 256),
    "perk-192-fast-3": (112, 54, 3, 46, 32),
    "perk-192-fast-5": (116, 55, 5, 43, 32),
    "perk-192-short-3": (112, 54, 3, 31, 256),
    "perk-192-short-5": (116, 55, 5, 28, 256),
    "perk-256-fast-3": (146, 75, 3, 61, 32),
    "perk-256-fast-5": (150, 76, 5, 57, 32),
    "perk-256-short-3": (146, 75, 3, 41, 256),
    "perk-256-short-5": (150, 76, 5, 37, 256),
}

QO_BOUNDS = {
    79: [1, 6, 11, 15, 20, *range(24, 80, 5)],
    83: [1, 6, 11, 16, 21, 26, 32, *range(38, 84, 5)],
    112: [*range(1, 42, 5), *range(45, 81, 5), *range(84, 113, 4)],
    116: [1, 6, 11, 16, 21, 27, 33, *range(39, 85, 5), *range(88, 117, 4)],
    146: [*range(1, 87, 5), *range(90, 147, 4)],
    150: [1, 6, 12, 18, 23, 29, 35, *range(41, 87, 5), *range(90, 151, 4)],
}

Vector = list[int]
Fields = list[tuple[int, int]]  # (value, width in bits)


class Malformed(Exception):
    """An encoding that no honest key generator or signer writes."""


def pack(fields: Fields) -> bytes:
    number = width = 0
    for value, bits in fields:
        number |= value << width
        width += bits
    return number.to_bytes((width + 7) // 8, "little")


def unpack(data: bytes, widths: list[int]) -> Vector:
    number, values = int.from_bytes(data, "little"), []
    for bits in widths:
        values.append(number & ((1 << bits) - 1))
        number >>= bits
    if number:
        raise Malformed("padding bits")
    return values


def rows(values: Vector, length: int) -> list[Vector]:
    return [values[i : i + length] for i in range(0, len(values), length)]


def words(vector: Vector) -> bytes:
    return struct.pack(f"<{len(vector)}H", *vector)


def permute(perm: Vector, vector: Vector) -> Vector:
    out = [0] * len(perm)
    for target, value in zip(perm, vector, strict=True):
        out[target] = value
    return out


def add(a: Vector, b: Vector) -> Vector:
    return [(x + y) % Q for x, y in zip(a, b, strict=True)]


def times(matrix: list[Vector], vector: Vector) -> Vector:
    return [sum(a * b for a, b in zip(row, vector, strict=True)) % Q for row in matrix]


def combine(scalars: Vector, vectors: list[Vector]) -> Vector:
    return times([list(column) for column in zip(*vectors, strict=True)], scalars)


def to_digits(perm: Vector) -> Vector:
    """Lehmer code, least significant first: digit i lies in 0..i."""
    return [sum(x < p for x in perm[i + 1 :]) for i, p in enumerate(perm)][::-1]


def from_digits(digits: Vector) -> Vector:
    unused = list(range(len(digits)))
    return [unused.pop(d) for d in reversed(digits)]


class Stream:
    """A SHAKE output read as little-endian 16-bit words."""

    def __init__(self, level: int, data: bytes) -> None:
        self.shake = (hashlib.shake_128 if level == 128 else hashlib.shake_256)(data)
        self.rate = 168 if level == 128 else 136
        self.data, self.used = b"", 0

    def read(self, size: int) -> bytes:
        self.used += size
        if self.used > len(self.data):
            self.data = self.shake.digest(2 * self.used)
        return self.data[self.used - size : self.used]

    def words(self, count: int) -> Vector:
        return list(struct.unpack(f"<{count}H", self.read(2 * count)))

    def elements(self, count: int) -> Vector:
        out: Vector = []
        while len(out) < count:
            out += [w & 1023 for w in self.words(count - len(out)) if w & 1023 < Q]
        return out

    def next_block(self) -> None:
        self.used += -self.used % self.rate


@dataclass
class Opening:
    commitment: bytes
    path: list[bytes]
    share: Vector
    perm: Vector


class Perk:
    """One scheme: a parameter set's name, then optionally -fy, then optionally -qo."""

    def __init__(self, name: str, trace: Callable[[str, object], None] = lambda *_: None) -> None:
        parts = name.split("-")
        self.n, self.m, self.t, self.tau, self.parties = SETS["-".join(parts[:4])]
        self.level, self.fisher_yates, self.trace = int(parts[1]), "fy" in parts, trace
        self.seed_bytes, self.depth = self.level // 8, self.parties.bit_length() - 1
        self.sha3 = getattr(hashlib, f"sha3_{2 * self.level}")
        self.pairs = parts[2] == "fast" and "qo" not in parts
        self.radix, pair_bits = {128: (90, 13), 192: (128, 14), 256: (181, 15)}[self.level]
        bounds = QO_BOUNDS[self.n] if "qo" in parts else [1, self.n]
        self.groups = [range(lo, hi) for lo, hi in itertools.pairwise(bounds)]
        widths = [(math.prod(i + 1 for i in g) - 1).bit_length() for g in self.groups]
        if self.pairs:
            self.perm_widths = [pair_bits] * (self.tau * self.n // 2)
        else:
            self.perm_widths = (widths if "qo" in parts else [-(-widths[0] // 8) * 8]) * self.tau
        self.shares_at = (6 + self.tau * (2 + self.depth)) * self.seed_bytes
        self.perms_at = self.shares_at + (10 * self.tau * self.n + 7) // 8
        self.sig_bytes = self.perms_at + (sum(self.perm_widths) + 7) // 8
        self.pk_bytes = self.seed_bytes + (10 * self.m * self.t + 7) // 8

    # Symmetric building blocks

    def hash(self, *parts: bytes) -> bytes:
        return self.sha3(b"".join(parts)).digest()

    def prg(self, *parts: bytes) -> Stream:
        return Stream(self.level, b"".join(parts))

    def sample_perm(self, stream: Stream) -> Vector:
        if self.fisher_yates:
            perm = [0] * self.n
            for i in range(self.n):
                while (product := stream.words(1)[0] * (i + 1)) & 0xFFFF < 0x10000 % (i + 1):
                    pass
                perm[i] = perm[product >> 16]
                perm[product >> 16] = i
            return perm
        while len(set(keys := stream.words(self.n))) < self.n:
            pass
        return sorted(range(self.n), key=keys.__getitem__)

    def grow(self, salt: bytes, nodes: dict[int, bytes]) -> dict[int, bytes]:
        for k in range(self.parties - 1):
            if k in nodes:
                both = self.hash(salt, bytes([k]), nodes[k], TREE)
                nodes[2 * k + 1], nodes[2 * k + 2] = (
                    both[: self.seed_bytes],
                    both[self.seed_bytes :],
                )
        return nodes

    def path(self, hidden: int) -> list[int]:
        return [2**d - 1 + ((hidden >> (self.depth - d)) ^ 1) for d in range(1, self.depth + 1)]

    def party_perm(self, salt: bytes, seed: bytes) -> Vector:
        return self.sample_perm(self.prg(salt, seed, PRG_1))

    def party_mask(self, salt: bytes, seed: bytes) -> Vector:
        return self.prg(salt, seed, PRG_2).elements(self.n)

    def commit(self, salt: bytes, e: int, i: int, seed: bytes, first: Vector) -> bytes:
        return self.hash(salt, bytes([e, i]), bytes(first if i == 0 else []), seed, COMMIT)

    def kappas(self, h1: bytes) -> list[Vector]:
        stream, out = self.prg(h1[: self.seed_bytes], PRG_1), []
        while len(out) < self.tau:
            if any(kappa := stream.elements(self.t)):
                out.append(kappa)
        return out

    def hidden_parties(self, h2: bytes) -> Vector:
        return [w % self.parties for w in self.prg(h2[: self.seed_bytes], PRG_1).words(self.tau)]

    def instance(self, pk_seed: bytes) -> tuple[list[Vector], list[Vector]]:
        stream = self.prg(pk_seed, PRG_1)
        matrix = rows(stream.elements(self.m * self.n), self.n)
        stream.next_block()
        return matrix, rows(stream.elements(self.t * self.n), self.n)

    # Encodings

    def encode_perms(self, perms: list[Vector]) -> bytes:
        if self.pairs:
            values = [a + self.radix * b for a, b in rows(list(itertools.chain(*perms)), 2)]
        else:
            values = []
            for digits in map(to_digits, perms):
                for group in self.groups:
                    value = 0
                    for i in reversed(group):
                        value = value * (i + 1) + digits[i]
                    values.append(value)
        return pack(list(zip(values, self.perm_widths, strict=True)))

    def decode_perms(self, data: bytes) -> list[Vector]:
        values = unpack(data, self.perm_widths)
        if self.pairs:
            perms = rows([x for v in values for x in (v % self.radix, v // self.radix)], self.n)
            if any(sorted(p) != list(range(self.n)) for p in perms):
                raise Malformed("not a permutation")
            return perms
        perms = []
        for row in rows(values, len(self.groups)):
            digits = [0] * self.n
            for value, group in zip(row, self.groups, strict=True):
                for i in group:
                    value, digits[i] = divmod(value, i + 1)
                if value:
                    raise Malformed("rank out of range")
            perms.append(from_digits(digits))
        return perms

    def decode_elements(self, data: bytes, count: int, length: int) -> list[Vector]:
        values = unpack(data, [10] * (count * length))
        if max(values) >= Q:
            raise Malformed("element out of range")
        return rows(values, length)

    def encode(self, header: bytes, openings: list[Opening]) -> bytes:
        return (
            header
            + b"".join(o.commitment + b"".join(o.path) for o in openings)
            + pack([(x, 10) for o in openings for x in o.share])
            + self.encode_perms([o.perm for o in openings])
        )

    def decode(self, sig: bytes) -> tuple[bytes, bytes, bytes, list[Opening]]:
        if len(sig) != self.sig_bytes:
            raise Malformed("length")
        size = self.seed_bytes
        chunks = iter(sig[i : i + size] for i in range(0, self.shares_at, size))
        salt, h1, h2 = (next(chunks) + next(chunks) for _ in range(3))
        shares = self.decode_elements(sig[self.shares_at : self.perms_at], self.tau, self.n)
        openings = [
            Opening(next(chunks) + next(chunks), [next(chunks) for _ in range(self.depth)], s, p)
            for s, p in zip(shares, self.decode_perms(sig[self.perms_at :]), strict=True)
        ]
        return salt, h1, h2, openings

    # The scheme

    def keypair(self, random: bytes) -> tuple[bytes, bytes]:
        pk_seed, sk_seed = random[: self.seed_bytes], random[self.seed_bytes :]
        secret = self.sample_perm(self.prg(sk_seed, PRG_1))
        matrix, xs = self.instance(pk_seed)
        self.trace("secret permutation", secret)
        self.trace("H row 0", matrix[0])
        self.trace("x 0", xs[0])
        pk = pk_seed + pack([(y, 10) for x in xs for y in times(matrix, permute(secret, x))])
        return pk, sk_seed + pk

    def hedge(self, sk: bytes, message: bytes, drawn: bytes) -> bytes:
        """The master seed and salt that the library's hedged signing takes in place of `drawn`."""
        size = self.seed_bytes
        name = bytes([size, self.depth, self.t, self.fisher_yates, 6])
        parts = drawn[size:], message, sk[size:], sk[:size], drawn[:size], name
        return self.hash(*parts)[:size] + drawn[size:]

    def sign(self, sk: bytes, message: bytes, random: bytes) -> bytes:
        size, last = self.seed_bytes, self.parties - 1
        pk, master, salt = sk[size:], random[:size], random[size:]
        secret = self.sample_perm(self.prg(sk[:size], PRG_1))
        matrix, xs = self.instance(pk[:size])
        roots, rounds, committed = self.prg(salt, master, PRG_1), [], []
        for e in range(self.tau):
            nodes = self.grow(salt, {0: roots.read(size)})
            seeds = [nodes[last + i] for i in range(self.parties)]
            perms = [self.party_perm(salt, seed) for seed in seeds[1:]]
            masks = [self.party_mask(salt, seed) for seed in seeds]
            rest, total = list(range(self.n)), masks[0]
            for perm, mask in zip(perms, masks[1:], strict=True):
                rest, total = [perm[k] for k in rest], add(permute(perm, total), mask)
            undo = permute(rest, list(range(self.n)))
            perms.insert(0, [undo[k] for k in secret])
            commitments = [self.commit(salt, e, i, s, perms[0]) for i, s in enumerate(seeds)]
            committed += commitments[::-1]
            committed.append(self.hash(salt, bytes([e]), words(times(matrix, total)), COMMIT))
            rounds.append((nodes, perms, masks, commitments))
            if e == 0:
                self.trace("round 0 root", nodes[0].hex())
                for i in (0, 1, last):
                    self.trace(f"round 0 party {i} seed", seeds[i].hex())
                    self.trace(f"round 0 party {i} permutation", perms[i])
                    self.trace(f"round 0 party {i} mask", masks[i])
                    self.trace(f"round 0 party {i} commitment", commitments[i].hex())
                self.trace("round 0 total mask", total)
                self.trace("round 0 commitment", committed[-1].hex())
        h1 = self.hash(salt, message, pk, *committed, CHALLENGE_1)
        chains = []
        for kappa, (_, perms, masks, _) in zip(self.kappas(h1), rounds, strict=True):
            share, chain = combine(kappa, xs), []
            for perm, mask in zip(perms, masks, strict=True):
                chain.append(share := add(permute(perm, share), mask))
            chains.append(chain)
        h2 = self.hash(salt, message, pk, h1, *(words(s) for c in chains for s in c), CHALLENGE_2)
        self.trace("h1", h1.hex())
        self.trace("kappa", self.kappas(h1))
        self.trace("round 0 share 0", chains[0][0])
        self.trace("h2", h2.hex())
        self.trace("hidden parties", self.hidden_parties(h2))
        openings = [
            Opening(
                commitments[a],
                [nodes[k] for k in self.path(a)],
                chain[a],
                perms[0] if a else list(range(self.n)),
            )
            for a, chain, (nodes, perms, _, commitments) in zip(
                self.hidden_parties(h2), chains, rounds, strict=True
            )
        ]
        return self.encode(salt + h1 + h2, openings)

    def verify(self, pk: bytes, message: bytes, sig: bytes) -> bool:
        try:
            if len(pk) != self.pk_bytes:
                raise Malformed("length")
            ys = self.decode_elements(pk[self.seed_bytes :], self.t, self.m)
            salt, h1, h2, openings = self.decode(sig)
        except Malformed:
            return False
        matrix, xs = self.instance(pk[: self.seed_bytes])
        committed, shares = [], []
        for e, (kappa, a, opening) in enumerate(
            zip(self.kappas(h1), self.hidden_parties(h2), openings, strict=True)
        ):
            if a == 0 and opening.perm != list(range(self.n)):
                return False
            nodes = self.grow(salt, dict(zip(self.path(a), opening.path, strict=True)))
            share, commitments = combine(kappa, xs), []
            for i in range(self.parties):
                if i == a:
                    share, commitment = opening.share, opening.commitment
                else:
                    seed = nodes[self.parties - 1 + i]
                    perm = self.party_perm(salt, seed) if i else opening.perm
                    share = add(permute(perm, share), self.party_mask(salt, seed))
                    commitment = self.commit(salt, e, i, seed, opening.perm)
                shares.append(words(share))
                commitments.append(commitment)
            total = add(times(matrix, share), [-y for y in combine(kappa, ys)])
            committed += [*commitments[::-1], self.hash(salt, bytes([e]), words(total), COMMIT)]
        return h1 == self.hash(salt, message, pk, *committed, CHALLENGE_1) and h2 == self.hash(
            salt, message, pk, h1, *shares, CHALLENGE_2
        )


class NistGenerator:
    """AES-256 CTR_DRBG without derivation function, as NIST's KAT generator uses it."""

    def __init__(self, seed: bytes) -> None:
        self.key, self.counter = bytes(32), 0
        self.update(seed)

    def blocks(self, count: int) -> bytes:
        from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

        plain = b"".join(
            ((self.counter + i + 1) % 2**128).to_bytes(16, "big") for i in range(count)
        )
        self.counter += count
        return Cipher(algorithms.AES(self.key), modes.ECB()).encryptor().update(plain)

    def update(self, data: bytes = bytes(48)) -> None:
        mixed = bytes(a ^ b for a, b in zip(self.blocks(3), data, strict=True))
        self.key, self.counter = mixed[:32], int.from_bytes(mixed[32:], "big")

    def read(self, size: int) -> bytes:
        out = self.blocks((size + 15) // 16)[:size]
        self.update()
        return out


def kat_inputs(perk: Perk, records: int) -> Iterator[tuple[bytes, bytes, bytes, bytes]]:
    """Each record's seed, message, key-generation randomness and signing randomness."""
    outer, size = NistGenerator(bytes(range(48))), perk.seed_bytes
    for count in range(records):
        seed, message = outer.read(48), outer.read(33 * (count + 1))
        inner = NistGenerator(seed)
        yield seed, message, inner.read(size) + inner.read(size), inner.read(3 * size)


def kat_text(perk: Perk, records: int) -> Iterator[str]:
    yield "# PERK\n\n"
    for count, (seed, message, key_random, sign_random) in enumerate(kat_inputs(perk, records)):
        pk, sk = perk.keypair(key_random)
        sm = perk.sign(sk, message, sign_random) + message
        fields = dict(
            count=count,
            seed=seed,
            mlen=len(message),
            msg=message,
            pk=pk,
            sk=sk,
            smlen=len(sm),
            sm=sm,
        )
        lines = (
            f"{k} = {v.hex().upper() if isinstance(v, bytes) else v}\n" for k, v in fields.items()
        )
        yield "".join(lines) + "\n"


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["kat", name, *records]:
            sys.stdout.writelines(kat_text(Perk(name), int(records[0]) if records else 100))
        case ["trace", name]:
            list(kat_text(Perk(name, lambda label, value: print(f"{label}: {value}")), 1))
        case _:
            sys.exit(__doc__)
