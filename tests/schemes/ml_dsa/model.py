"""ML-DSA as FIPS 204 writes it, with no thought for speed or secrecy.

Run as a program, it writes crypto_sign/ml-dsa/inputs/.
"""

import functools
import hashlib
import itertools
from dataclasses import dataclass
from pathlib import Path

N, Q, D = 256, 8380417, 13
ZETAS = [pow(1753, int(f"{i:08b}"[::-1], 2), Q) for i in range(N)]
INPUTS = Path(__file__).resolve().parents[3] / "crypto_sign/ml-dsa/inputs"


def shake(data, size):
    return hashlib.shake_256(data).digest(size)


def endless(xof):
    for size in itertools.count(840, 840):
        yield from xof.digest(size)[-840:]


def pack(fields, bits):
    return sum(f << bits * i for i, f in enumerate(fields)).to_bytes(N * bits // 8, "little")


def unpack(data, bits):
    number = int.from_bytes(data, "little")
    return [number >> bits * i & (1 << bits) - 1 for i in range(8 * len(data) // bits)]


def polynomials(fields):
    return [fields[at : at + N] for at in range(0, len(fields), N)]


def centred(x, modulus=Q):
    """mod±"""
    x %= modulus
    return x - modulus * (x > modulus // 2)


def norm(vector):
    return max(abs(centred(x)) for poly in vector for x in poly)


def ntt(poly):
    w, zetas = list(poly), iter(ZETAS[1:])
    for length in 128, 64, 32, 16, 8, 4, 2, 1:
        for start in range(0, N, 2 * length):
            zeta = next(zetas)
            for j in range(start, start + length):
                t = zeta * w[j + length]
                w[j], w[j + length] = (w[j] + t) % Q, (w[j] - t) % Q
    return w


def inverse_ntt(poly):
    w, zetas = list(poly), reversed(ZETAS)
    for length in 1, 2, 4, 8, 16, 32, 64, 128:
        for start in range(0, N, 2 * length):
            zeta = -next(zetas)
            for j in range(start, start + length):
                w[j], w[j + length] = w[j] + w[j + length], zeta * (w[j] - w[j + length]) % Q
    return [x * 8347681 % Q for x in w]


def add(u, v, sign=1):
    return [
        [(a + sign * b) % Q for a, b in zip(*pair, strict=True)] for pair in zip(u, v, strict=True)
    ]


def product(matrix, vector):
    """Of a matrix in the NTT domain."""
    vector = [ntt(poly) for poly in vector]
    return [
        inverse_ntt([sum(a[i] * v[i] for a, v in zip(row, vector, strict=True)) for i in range(N)])
        for row in matrix
    ]


def scaled(c, vector):
    c = ntt(c)
    return [product([[c]], [poly])[0] for poly in vector]


def candidates(rho, row, column):
    stream = endless(hashlib.shake_128(rho + bytes([column, row])))
    return (a | b << 8 | (c & 127) << 16 for a, b, c in zip(stream, stream, stream, strict=True))


@functools.cache
def rej_ntt_poly(rho, row, column):
    return list(itertools.islice((x for x in candidates(rho, row, column) if x < Q), N))


def formatted(message, context=b"", pre_hash=0):
    """M'. In pre-hash mode the message is the digest."""
    oid = bytes.fromhex("06096086480165030402") + bytes([pre_hash]) if pre_hash else b""
    return bytes([pre_hash != 0, len(context)]) + context + oid + message


def mu_of(key, *parts):
    return shake(shake(key, 64) + formatted(*parts), 64)


@dataclass(frozen=True)
class Set:
    k: int
    l: int  # noqa: E741
    eta: int
    tau: int
    gamma1: int
    gamma2: int
    omega: int
    c_tilde_bytes: int

    @property
    def beta(self):
        return self.tau * self.eta

    @property
    def z_bits(self):
        return self.gamma1.bit_length()

    @property
    def s_bits(self):
        return (2 * self.eta).bit_length()

    def expand_a(self, rho):
        return [[rej_ntt_poly(rho, i, j) for j in range(self.l)] for i in range(self.k)]

    def rej_bounded_poly(self, seed):
        halves = (h for byte in endless(hashlib.shake_256(seed)) for h in (byte & 15, byte >> 4))
        span = 2 * self.eta + 1
        kept = (self.eta - h % span for h in halves if h < 16 // span * span)
        return list(itertools.islice(kept, N))

    def sample_in_ball(self, c_tilde):
        c, stream = [0] * N, endless(hashlib.shake_256(c_tilde))
        signs = unpack(bytes(itertools.islice(stream, 8)), 1)
        for i, sign in zip(range(N - self.tau, N), signs, strict=False):
            j = next(j for j in stream if j <= i)
            c[i], c[j] = c[j], (-1) ** sign
        return c

    def decompose(self, r):
        r0 = centred(r % Q, 2 * self.gamma2)
        return (0, r0 - 1) if r % Q - r0 == Q - 1 else ((r % Q - r0) // (2 * self.gamma2), r0)

    def use_hint(self, hint, r):
        r1, r0 = self.decompose(r)
        return (r1 + hint * (1 if r0 > 0 else -1)) % ((Q - 1) // (2 * self.gamma2))

    def commitment(self, mu, w, hints):
        """c~. `hints` has a list of indices for each row."""
        bits = ((Q - 1) // (2 * self.gamma2) - 1).bit_length()
        for row, indices in zip(w, hints, strict=True):
            mu += pack([self.use_hint(i in indices, r) for i, r in enumerate(row)], bits)
        return shake(mu, self.c_tilde_bytes)

    def encode_signature(self, c_tilde, z, hints):
        fields = b"".join(pack([self.gamma1 - centred(x) for x in poly], self.z_bits) for poly in z)
        indices = bytes(itertools.chain(*hints)).ljust(self.omega, b"\0")
        return c_tilde + fields + indices + bytes(itertools.accumulate(map(len, hints)))

    def keygen(self, seed):
        """The public key, and the secret key as its parts."""
        seeds = shake(seed + bytes([self.k, self.l]), 128)
        rho, rho_prime, k = seeds[:32], seeds[32:96], seeds[96:]
        s = [self.rej_bounded_poly(rho_prime + bytes([i, 0])) for i in range(self.l + self.k)]
        s1, s2 = s[: self.l], s[self.l :]
        t = add(product(self.expand_a(rho), s1), s2)
        t0 = [[centred(x, 2**D) for x in poly] for poly in t]
        key = rho + b"".join(pack([x + 2 ** (D - 1) - 1 >> D for x in poly], 10) for poly in t)
        return key, (rho, k, s1, s2, t0)

    def encode_secret(self, key, secret):
        """The expanded key."""
        rho, k, s1, s2, t0 = secret
        s = (pack([self.eta - x for x in poly], self.s_bits) for poly in s1 + s2)
        low = (pack([2 ** (D - 1) - x for x in poly], D) for poly in t0)
        return b"".join((rho, k, shake(key, 64), *s, *low))

    def sign(self, secret, mu, rnd=bytes(32)):
        return next(signature for signature, failed in self.attempts(secret, mu, rnd) if not failed)

    def attempts(self, secret, mu, rnd):
        """Each one's signature, or else the checks that it fails."""
        rho, k, s1, s2, t0 = secret
        seed, none = shake(k + rnd + mu, 64), [()] * self.k
        for kappa in itertools.count(0, self.l):
            nonces = ((kappa + i).to_bytes(2, "little") for i in range(self.l))
            masks = b"".join(shake(seed + nonce, 32 * self.z_bits) for nonce in nonces)
            y = polynomials([self.gamma1 - u for u in unpack(masks, self.z_bits)])
            w = product(self.expand_a(rho), y)
            c_tilde = self.commitment(mu, w, none)
            c = self.sample_in_ball(c_tilde)
            z, r, ct0 = add(y, scaled(c, s1)), add(w, scaled(c, s2), -1), scaled(c, t0)
            r0 = [[self.decompose(x)[1] for x in poly] for poly in r]
            hints = [
                [i for i in range(N) if self.decompose(a[i])[0] != self.decompose(b[i])[0]]
                for a, b in zip(r, add(r, ct0), strict=True)
            ]
            passes = {
                "z": norm(z) < self.gamma1 - self.beta,
                "r0": norm(r0) < self.gamma2 - self.beta,
                "ct0": norm(ct0) < self.gamma2,
                "hints": sum(map(len, hints)) <= self.omega,
            }
            failed = {name for name, passed in passes.items() if not passed}
            yield None if failed else self.encode_signature(c_tilde, z, hints), failed

    def craft(self, key, mu, z, hints):
        """A signature with any z and hints, whose c~ is right. That needs no secret if every t1 is
        0 or 1023, as c t1 2^d is then too small to change w1 often. None if it does."""
        az = product(self.expand_a(key[:32]), z)
        c_tilde = self.commitment(mu, az, hints)
        t = polynomials([x << D for x in unpack(key[32:], 10)])
        w = add(az, scaled(self.sample_in_ball(c_tilde), t), -1)
        right = self.commitment(mu, w, hints) == c_tilde
        return self.encode_signature(c_tilde, z, hints) if right else None


SETS = {
    "ml-dsa-44": Set(4, 4, 2, 39, 2**17, (Q - 1) // 88, 80, 32),
    "ml-dsa-65": Set(6, 5, 4, 49, 2**19, (Q - 1) // 32, 55, 48),
    "ml-dsa-87": Set(8, 7, 2, 60, 2**19, (Q - 1) // 32, 75, 64),
}
SEED = bytes(range(32))


def inputs(name):
    key, secret = SETS[name].keygen(SEED)
    message = bytes(range(33))
    return {"pk": key, "msg": message, "sig": SETS[name].sign(secret, mu_of(key, message))}


if __name__ == "__main__":
    for scheme in SETS:
        for ending, data in inputs(scheme).items():
            (INPUTS / f"{scheme}.{ending}").write_bytes(data)
