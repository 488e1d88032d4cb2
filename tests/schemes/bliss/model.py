"""BLISS-I as docs/schemes/bliss.md defines it: slow, direct, not constant-time, and an oracle only.

Run as a program, it writes the stored inputs.
"""

import decimal
import hashlib
import itertools
import operator
import struct
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

N, Q, PSI = 512, 12289, 49
WEIGHT, KAPPA, N_KAPPA_MAX = 154, 23, 46478
K = 254 * 254  # the Gaussian is 2^(-x^2 / K)
SHIFT_MAX = 46539  # sigma^2, rounded up: bounds |Sc|^2 and sets the repetition rate
P, Z1_MAX, NORM_BOUND = 24, 2046, 12872**2
MOST_ATTEMPTS = 128
TAIL, ZIGGURAT_AREAS = 2580, {128: 141182, 256: 70007, 512: 34840}
ONE = 1 << 320  # the exponential's working precision
PK_BYTES, SECRET_BYTES, SIG_MAX_BYTES = 896, 256, 784

CODE_ROWS = {  # by h, then by |z1| >> 8; a hex digit after "+" follows the bits 11001011
    -1: "11000 1100100 +1 +3 +6 +9 +c +f",
    0: "0 10 111 11001010 +4 +7 +a +d",
    1: "1101 110011 +0 +2 +5 +8 +b +e",
}
CODE = {
    (top, h): f"11001011{int(word, 16):04b}" if word[0] == "+" else word
    for h, row in CODE_ROWS.items()
    for top, word in enumerate(row.split())
}
SYMBOL = {word: symbol for symbol, word in CODE.items()}

Poly = list[int]
Trace = Callable[[str, object], None]


class MalformedError(Exception):
    """An encoding that no honest key generator or signer writes."""


def sha512(*parts: bytes) -> bytes:
    return hashlib.sha512(b"".join(parts)).digest()


# Randomness


def chacha20_block(key: bytes, counter: int, nonce: int) -> bytes:
    start = [*struct.unpack("<12I", b"expand 32-byte k" + key), counter, nonce, 0, 0]
    x = list(start)
    for slant in (0, 1) * 10:
        for a in range(4):
            b, c, d = (4 * row + (a + slant * row) % 4 for row in (1, 2, 3))
            for total, addend, mixed, turn in (
                (a, b, d, 16),
                (c, d, b, 12),
                (a, b, d, 8),
                (c, d, b, 7),
            ):
                x[total] = (x[total] + x[addend]) & 0xFFFFFFFF
                word = x[mixed] ^ x[total]
                x[mixed] = (word << turn | word >> 32 - turn) & 0xFFFFFFFF
    return struct.pack("<16I", *((a + b) & 0xFFFFFFFF for a, b in zip(x, start, strict=True)))


class Stream:
    """ChaCha20's key stream as one little-endian number, spent from its low end."""

    def __init__(self, key: bytes, nonce: int) -> None:
        self.key, self.nonce = key, nonce
        self.blocks = self.pool = self.left = 0

    def bits(self, count: int) -> int:
        if self.left < count:
            block = chacha20_block(self.key, self.blocks, self.nonce)
            self.pool |= int.from_bytes(block, "little") << self.left
            self.blocks, self.left = self.blocks + 1, self.left + 512
        value = self.pool & (1 << count) - 1
        self.pool, self.left = self.pool >> count, self.left - count
        return value

    def pick(self, bound: int) -> tuple[int, int]:
        """A uniform number below the bound, and a sign bit."""
        while True:
            sign, number = divmod(self.bits(16), 1 << 15)
            value, rest = divmod(number * bound, 1 << 15)
            if rest >= (1 << 15) % bound:
                return value, sign


# The exponential and the samplers' tables


@cache
def binary_powers() -> list[int]:
    with decimal.localcontext(decimal.Context(prec=120)):
        return [int(ONE * 2 ** (decimal.Decimal(-(1 << j)) / K)) for j in range(16)]


@cache
def fractional_power(rest: int) -> int:
    j = rest.bit_length() - 1
    return fractional_power(rest - (1 << j)) * binary_powers()[j] // ONE if rest else ONE


def power(t: int, bits: int) -> int:
    """The floor of 2^bits * E(t), where E(t) = 2^(-t / K)."""
    return (fractional_power(t % K) << bits) // ONE >> t // K


@cache
def knuth_yao_columns() -> list[list[int]]:
    """For each of 96 binary places, the magnitudes whose probability has a one there."""
    weights = [power(x * x, 256) * (2 if x else 1) for x in range(TAIL)]
    total = sum(weights)
    rows = [(weight << 96) // total for weight in weights]
    return [[x for x, row in enumerate(rows) if row >> place & 1] for place in reversed(range(96))]


@cache
def ziggurat_table(count: int) -> tuple[list[int], list[int]]:
    """From the bottom up: each rectangle's width and lower edge, then a 0 and the top edge."""
    widths, edges = [TAIL], [0]
    for _ in range(count):
        width = widths[-1]
        edges.append(edges[-1] + (ZIGGURAT_AREAS[count] << 112) // width)
        while width and power((width - 1) ** 2, 128) <= edges[-1]:
            width -= 1
        widths.append(width)
    return widths, edges


# The samplers. Each yields integers x with probability proportional to E(x^2).

LEVELS = [min(6, (64 * bucket) ** 2 // K) for bucket in range(33)]
BUCKETS = [bucket for bucket, level in enumerate(LEVELS) for _ in range(64 >> level)]


def budget(stream: Stream) -> Iterator[int]:
    while True:
        u, spent = stream.bits(96), 0
        while True:
            word = stream.bits(16)
            low, slot, sign = word & 63, word >> 6 & 511, word >> 15
            if slot >= len(BUCKETS):
                continue
            x = 64 * BUCKETS[slot] + low
            if x == 0 and sign:
                continue
            spent += x * x - K * LEVELS[BUCKETS[slot]]
            if u >= power(spent, 96):
                break
            yield -x if sign else x


def binary_gaussian(stream: Stream) -> int:
    """0 to 10, with probability proportional to 2^(-i^2)."""
    while True:
        for i in range(11):
            if (value := stream.bits(max(1, 2 * i - 1))) == 0:
                return i
            if value > 1:
                break


def coin(stream: Stream, threshold: int) -> bool:
    """True with probability threshold / 2^128."""
    for place in reversed(range(128)):
        if stream.bits(1) != threshold >> place & 1:
            return bool(threshold >> place & 1)
    return False


def bernoulli(stream: Stream) -> Iterator[int]:
    table = [power(1 << j, 128) for j in range(21)]
    while True:
        base = 254 * binary_gaussian(stream)
        while (low := stream.bits(8)) >= 254:
            pass
        x = base + low
        cost = x * x - base * base
        if x < TAIL and all(coin(stream, table[j]) for j in reversed(range(21)) if cost >> j & 1):
            sign = stream.bits(1)
            if x or not sign:
                yield -x if sign else x


def knuth_yao(stream: Stream) -> Iterator[int]:
    while True:
        node = 0
        for leaves in knuth_yao_columns():
            node = 2 * node + stream.bits(1)
            if node < len(leaves):
                yield -leaves[node] if stream.bits(1) else leaves[node]
                break
            node -= len(leaves)


def ziggurat(count: int, stream: Stream) -> Iterator[int]:
    widths, edges = ziggurat_table(count)
    while True:
        i = stream.bits(count.bit_length() - 1)
        x, sign = stream.pick(widths[i])
        if x == 0 and sign:
            continue
        if x >= widths[i + 1]:
            height = edges[i] + (stream.bits(128) * (edges[i + 1] - edges[i]) >> 128)
            if height >= power(x * x, 128):
                continue
        yield -x if sign else x


SAMPLERS: dict[str, Callable[[Stream], Iterator[int]]] = {  # the position is the sampler's number
    "bliss-i": budget,
    "bliss-i-ber": bernoulli,
    "bliss-i-ky": knuth_yao,
    "bliss-i-zig128": partial(ziggurat, 128),
    "bliss-i-zig256": partial(ziggurat, 256),
    "bliss-i-zig512": partial(ziggurat, 512),
}


# Polynomials modulo x^512 + 1


def evaluate(poly: Poly, root: int) -> Poly:
    """The values modulo q at root^0, root^1, ..., for a root whose order is the length."""
    if len(poly) == 1:
        return poly
    even, odd = evaluate(poly[::2], root * root % Q), evaluate(poly[1::2], root * root % Q)
    odd = [value * pow(root, i, Q) for i, value in enumerate(odd)]
    return [(a + b) % Q for a, b in zip(even, odd, strict=True)] + [
        (a - b) % Q for a, b in zip(even, odd, strict=True)
    ]


def ntt(poly: Poly) -> Poly:
    return evaluate([value * pow(PSI, j, Q) % Q for j, value in enumerate(poly)], PSI * PSI % Q)


def inverse_ntt(values: Poly) -> Poly:
    return [
        v * pow(N * pow(PSI, j, Q), -1, Q) % Q
        for j, v in enumerate(evaluate(values, pow(PSI, -2, Q)))
    ]


def even_product(a: Poly, y: Poly) -> Poly:
    """The public key times y modulo q, each coefficient lifted to an even number below 2q."""
    return [t + Q * (t & 1) for t in inverse_ntt([u * v for u, v in zip(a, ntt(y), strict=True)])]


def rotate(poly: Poly, places: int) -> Poly:
    return [-value for value in poly[N - places :]] + poly[: N - places]


def sparse_product(poly: Poly, c: list[int]) -> Poly:
    return [sum(column) for column in zip(*(rotate(poly, index) for index in c), strict=True)]


def dot(a: Poly, b: Poly) -> int:
    return sum(map(operator.mul, a, b))


def high(u: int) -> int:
    return (u % (2 * Q) + 512 >> 10) % P


def n_kappa(s1: Poly, s2: Poly) -> int:
    """Row i of the Gram matrix holds t[|i - j|] for every j."""
    t = [dot(s1, rotate(s1, k)) + dot(s2, rotate(s2, k)) for k in range(N)]
    rows = [sum(sorted(t[: i + 1] + t[1 : N - i])[-KAPPA:]) for i in range(N)]
    return sum(sorted(rows)[-KAPPA:])


# Encodings, all with the highest bit first


def to_text(data: bytes) -> str:
    return "".join(f"{byte:08b}" for byte in data)


def to_bytes(text: str) -> bytes:
    return bytes(int(text[i : i + 8].ljust(8, "0"), 2) for i in range(0, len(text), 8))


def pack(values: Poly, width: int) -> bytes:
    return to_bytes("".join(f"{value % (1 << width):0{width}b}" for value in values))


def unpack(data: bytes, width: int) -> Poly:
    text = to_text(data)
    return [int(text[i : i + width], 2) for i in range(0, len(text) - width + 1, width)]


def decode_public(pk: bytes) -> Poly:
    if len(pk) != PK_BYTES or max(a := unpack(pk, 14)) >= Q:
        raise MalformedError("public key")
    return a


def decode_secret(sk: bytes) -> tuple[Poly, Poly, Poly]:
    a = decode_public(sk[SECRET_BYTES:])
    values = [(field ^ 2) - 2 for field in unpack(sk[:SECRET_BYTES], 2)]
    f, g = values[:N], values[N:]
    if -2 in values or dot(f, f) != WEIGHT or dot(g, g) != WEIGHT:
        raise MalformedError("secret key")
    s2 = [2 * value + (i == 0) for i, value in enumerate(g)]
    if any(u == 0 or (v + w * u) % Q for u, v, w in zip(ntt(f), ntt(s2), a, strict=True)):
        raise MalformedError("the key's halves differ")
    return f, s2, a


def is_short(z1: Poly, h: Poly) -> bool:
    return (
        max(map(abs, z1)) <= Z1_MAX
        and max(map(abs, h)) <= 1
        and dot(z1, z1) + (dot(h, h) << 20) < NORM_BOUND
    )


def encode_signature(z1: Poly, h: Poly, c: list[int]) -> bytes:
    body = (
        f"{z < 0:b}{abs(z) & 255:08b}{CODE[abs(z) >> 8, hint]}"
        for z, hint in zip(z1, h, strict=True)
    )
    return to_bytes("".join(body) + "".join(f"{index:09b}" for index in c))


def decode_signature(sig: bytes) -> tuple[Poly, Poly, list[int]]:
    if len(sig) > SIG_MAX_BYTES:
        raise MalformedError("too long")
    text = iter(to_text(sig))

    def take(count: int) -> str:
        if len(field := "".join(itertools.islice(text, count))) < count:
            raise MalformedError("cut short")
        return field

    z1, h = [], []
    for _ in range(N):
        sign, low, word = take(1), take(8), take(1)
        while word not in SYMBOL:
            word += take(1)
        top, hint = SYMBOL[word]
        size = top << 8 | int(low, 2)
        if sign == "1" and size == 0:
            raise MalformedError("minus zero")
        z1.append(-size if sign == "1" else size)
        h.append(hint)
    c = [int(take(9), 2) for _ in range(KAPPA)]
    if len(rest := "".join(text)) > 7 or "1" in rest:
        raise MalformedError("padding")
    return z1, h, c


# The scheme


def oracle(mu: bytes, w: Poly) -> list[int]:
    output, c = b"", list[int]()
    while len(c) < KAPPA:
        output += sha512(mu, struct.pack(f">{N}HI", *w, len(output) // 64))
        c = list(dict.fromkeys(unpack(output, 9)))
    return c[:KAPPA]


def ternary(stream: Stream) -> Poly:
    poly, missing = [], WEIGHT
    for i in range(N):
        value, sign = stream.pick(N - i)
        poly.append(1 - 2 * sign if value < missing else 0)
        missing -= value < missing
    return poly


def keypair(seed: bytes, trace: Trace = lambda *_: None) -> tuple[bytes, bytes]:
    key, candidate = sha512(b"BLISS-I key", seed)[:32], 0
    while True:
        stream = Stream(key, candidate)
        f, g = ternary(stream), ternary(stream)
        s2, candidate = [2 * value + (i == 0) for i, value in enumerate(g)], candidate + 1
        bound, f_values = n_kappa(f, s2), ntt(f)
        trace("candidate", {"n_kappa": bound, "invertible": all(f_values)})
        if bound <= N_KAPPA_MAX and all(f_values):
            pk = pack([-v * pow(u, -1, Q) % Q for u, v in zip(f_values, ntt(s2), strict=True)], 14)
            return pk, pack(f + g, 2) + pk


def keeps(u: int, shift: int, overlap: int) -> bool:
    """The rejection step, for a 96-bit u, shift = |Sc|^2 and overlap = <z, Sc>."""
    top = 2 * power(SHIFT_MAX - shift + 2 * abs(overlap), 256) if shift <= SHIFT_MAX else 0
    return u < (top << 96) // ((1 << 256) + power(4 * abs(overlap), 256))


def sign(
    name: str, sk: bytes, message: bytes, random: bytes, trace: Trace = lambda *_: None
) -> bytes:
    s1, s2, a = decode_secret(sk)
    mu, number = sha512(message), list(SAMPLERS).index(name)
    key = sha512(b"BLISS-I sig", bytes([number]), random, sk[:SECRET_BYTES], mu)[:32]
    trace("stream key", key.hex())
    for attempt in range(MOST_ATTEMPTS):
        stream = Stream(key, attempt)
        u96, flip = stream.bits(96), stream.bits(32) & 1
        y = list(itertools.islice(SAMPLERS[name](stream), 2 * N))
        u = [t + y2 for t, y2 in zip(even_product(a, y[:N]), y[N:], strict=True)]
        w = [high(value) for value in u]
        c = oracle(mu, w)
        v = sparse_product(s1, c) + sparse_product(s2, c)
        z = [mask - value if flip else mask + value for mask, value in zip(y, v, strict=True)]
        kept = keeps(u96, dot(v, v), dot(z, v))
        trace(
            "attempt", dict(y=y, w=w, c=c, flip=flip, shift=dot(v, v), overlap=dot(z, v), kept=kept)
        )
        h = [
            (top - high(value - z2) + P // 2) % P - P // 2
            for top, value, z2 in zip(w, u, z[N:], strict=True)
        ]
        if (
            kept
            and is_short(z[:N], h)
            and len(sig := encode_signature(z[:N], h, c)) <= SIG_MAX_BYTES
        ):
            return sig
    raise MalformedError("the key's N_kappa is too large")


def verify(pk: bytes, message: bytes, sig: bytes) -> bool:
    try:
        a, (z1, h, c) = decode_public(pk), decode_signature(sig)
    except MalformedError:
        return False
    w = [(high(t + Q * (i in c)) + h[i]) % P for i, t in enumerate(even_product(a, z1))]
    return is_short(z1, h) and oracle(sha512(message), w) == c


# Stored inputs


def key_digest(pk: bytes) -> bytes:
    return sha512(b"bliss-i".ljust(32, b"\0"), pk)[:32]


def stored_inputs() -> dict[Path, bytes]:
    folder, message = (
        Path(__file__).resolve().parents[3] / "crypto_sign/bliss/inputs",
        bytes(range(33)),
    )
    pk, sk = keypair(bytes(32))
    files = {"pk": pk, "msg": message, "sig": sign("bliss-i", sk, message, bytes(32))}
    return {folder / f"bliss-i.{ending}": data for ending, data in files.items()}


if __name__ == "__main__":
    for path, data in stored_inputs().items():
        path.write_bytes(data)
