"""SLH-DSA from the text of FIPS 205: a verifier, and a cheap way to make valid signatures.

A verifier cannot tell how the layers below the top were made. So `sign` fills them with arbitrary
bytes, and signs the root that they lead to with the one tree that it builds. That saves most of
the work, and lets a test choose R. It is for tests only: it gives the secret key away.

    python3 -m tests.schemes.slh_dsa.model     writes the family's stored inputs
"""

import functools
import hashlib
import itertools
import struct
from pathlib import Path

INPUTS = Path(__file__).resolve().parents[3] / "crypto_sign/slh-dsa/inputs"
TABLE_2 = {  # n, h, d, a, k
    "128s": (16, 63, 7, 12, 14),
    "128f": (16, 66, 22, 6, 33),
    "192s": (24, 63, 7, 14, 17),
    "192f": (24, 66, 22, 8, 33),
    "256s": (32, 64, 8, 14, 22),
    "256f": (32, 68, 17, 9, 35),
}
SCHEMES = [f"slh-dsa-{hashes}-{row}" for hashes in ("sha2", "shake") for row in TABLE_2]
WOTS_HASH, WOTS_PK, TREE, FORS_TREE, FORS_ROOTS = range(5)
W = 16


def formatted(message, context=b"", pre_hash=0):
    """M' of Algorithms 24 and 25. With a pre-hash, the message is already its digest."""
    oid = bytes.fromhex("06096086480165030402") + bytes([pre_hash]) if pre_hash else b""
    return bytes([pre_hash > 0, len(context)]) + context + oid + message


def base_2b(data, b, count):
    number, bits = int.from_bytes(data, "big"), 8 * len(data)
    return [number >> bits - b * (i + 1) & (1 << b) - 1 for i in range(count)]


def digits(node):
    message = base_2b(node, 4, 2 * len(node))
    checksum = sum(W - 1 - digit for digit in message)
    return message + base_2b((checksum << 4).to_bytes(2, "big"), 4, 3)


class SlhDsa:
    """One key pair. An address is (layer, tree, type, and three words)."""

    def __init__(self, scheme, seed=b""):
        _, _, hashes, row = scheme.split("-")
        self.n, self.h, self.d, self.a, self.k = TABLE_2[row]
        self.h_prime, self.len, self.shake = self.h // self.d, 2 * self.n + 3, hashes == "shake"
        self.sha = hashlib.sha256 if self.n == 16 else hashlib.sha512
        self.secret = scheme.encode() + seed
        self.seed = self.drawn("PK.seed")[0]

    def drawn(self, purpose, count=1):
        return self.split(hashlib.shake_128(self.secret + purpose.encode()).digest(count * self.n))

    def split(self, data):
        return [data[at : at + self.n] for at in range(0, len(data), self.n)]

    # ---- Section 11 ----

    def tweaked(self, address, data):
        """F for one node, H for two, and T_l for more."""
        if self.shake:
            prefix = self.seed + struct.pack(">I4xQ4I", *address)
            return hashlib.shake_256(prefix + data).digest(self.n)
        sha = hashlib.sha256() if len(data) == self.n else self.sha()
        sha.update(self.seed.ljust(sha.block_size, b"\0") + struct.pack(">BQB3I", *address) + data)
        return sha.digest()[: self.n]

    def h_msg(self, r, key, m_prime, size):
        if self.shake:
            return hashlib.shake_256(r + key + m_prime).digest(size)
        seed = r + key[: self.n] + self.sha(r + key + m_prime).digest()
        return b"".join(self.sha(seed + struct.pack(">I", i)).digest() for i in range(2))[:size]

    # ---- Verifying ----

    def indices(self, r, key, m_prime):
        """The FORS indices, idx_tree and idx_leaf."""
        bits = self.k * self.a, self.h - self.h_prime, self.h_prime
        first, second, end = itertools.accumulate((b + 7) // 8 for b in bits)
        digest = self.h_msg(r, key, m_prime, end)
        tree = int.from_bytes(digest[first:second], "big") % 2 ** bits[1]
        leaf = int.from_bytes(digest[second:], "big") % 2 ** bits[2]
        return base_2b(digest[:first], self.a, self.k), tree, leaf

    def chain(self, node, start, stop, layer, tree, leaf, i):
        for step in range(start, stop):
            node = self.tweaked((layer, tree, WOTS_HASH, leaf, i, step), node)
        return node

    def climb(self, node, index, path, *address):
        for height, sibling in enumerate(path, 1):
            pair = sibling + node if index % 2 else node + sibling
            index //= 2
            node = self.tweaked((*address, height, index), pair)
        return node

    def fors_pk_from_sig(self, nodes, indices, tree, leaf):
        roots = []
        for i, chosen in enumerate(indices):
            secret, *path = itertools.islice(nodes, 1 + self.a)
            index = (i << self.a) + chosen
            node = self.tweaked((0, tree, FORS_TREE, leaf, 0, index), secret)
            roots.append(self.climb(node, index, path, 0, tree, FORS_TREE, leaf))
        return self.tweaked((0, tree, FORS_ROOTS, leaf, 0, 0), b"".join(roots))

    def wots_pk(self, nodes, starts, layer, tree, leaf):
        ends = [
            self.chain(next(nodes), start, W - 1, layer, tree, leaf, i)
            for i, start in enumerate(starts)
        ]
        return self.tweaked((layer, tree, WOTS_PK, leaf, 0, 0), b"".join(ends))

    def walk(self, key, m_prime, signature):
        """For each layer, the node that it signs and the leaf that does so. Last, the root."""
        nodes = iter(self.split(signature))
        indices, tree, leaf = self.indices(next(nodes), key, m_prime)
        node = self.fors_pk_from_sig(nodes, indices, tree, leaf)
        for layer in range(self.d):
            yield node, leaf
            node = self.wots_pk(nodes, digits(node), layer, tree, leaf)
            path = itertools.islice(nodes, self.h_prime)
            node = self.climb(node, leaf, path, layer, tree, TREE, 0)
            tree, leaf = divmod(tree, 2**self.h_prime)
        yield node, None

    def chain_steps(self, key, m_prime, signature):
        """The only part of a verifier's work that varies."""
        signed = list(self.walk(key, m_prime, signature))[:-1]
        return sum(W - 1 - digit for node, _ in signed for digit in digits(node))

    # ---- Signing ----

    @functools.cached_property
    def top_tree(self):
        """Its nodes, by height."""
        layer, level = self.d - 1, []
        for leaf in range(2**self.h_prime):
            secrets = iter(self.drawn(f"leaf {leaf}", self.len))
            level.append(self.wots_pk(secrets, [0] * self.len, layer, 0, leaf))
        levels = [level]
        for height in range(1, self.h_prime + 1):
            pairs = enumerate(zip(level[::2], level[1::2], strict=True))
            level = [self.tweaked((layer, 0, TREE, 0, height, i), a + b) for i, (a, b) in pairs]
            levels.append(level)
        return levels

    @property
    def key(self):
        return self.seed + self.top_tree[-1][0]

    def sign(self, m_prime, r, key=None):
        """`key` is hashed with the message in place of the true one."""
        count = self.k * (1 + self.a) + (self.d - 1) * (self.len + self.h_prime)
        lower = r + b"".join(self.drawn(r.hex(), count))
        layers = self.walk(key or self.key, m_prime, lower)
        node, leaf = next(itertools.islice(layers, self.d - 1, None))
        secrets = self.drawn(f"leaf {leaf}", self.len)
        chains = [
            self.chain(secrets[i], 0, digit, self.d - 1, 0, leaf, i)
            for i, digit in enumerate(digits(node))
        ]
        path = [level[leaf >> height ^ 1] for height, level in enumerate(self.top_tree[:-1])]
        return lower + b"".join(chains + path)

    def randomizers(self):
        return (self.drawn(f"R {i}")[0] for i in itertools.count())


@functools.cache
def signer(scheme):
    return SlhDsa(scheme)


def mean_chain_steps(n):
    """Of one WOTS+ signature of a random node, from the distribution of its checksum."""
    ways = [1]
    for _ in range(2 * n):
        ways = [sum(ways[max(0, c - W + 1) : c + 1]) for c in range(len(ways) + W - 1)]
    steps = (c + sum(W - 1 - (c >> bits) % W for bits in (0, 4, 8)) for c in range(len(ways)))
    return sum(w * s for w, s in zip(ways, steps, strict=True)) / W ** (2 * n)


def stored_inputs(scheme):
    """By file name. The signature is the first within half a percent of the mean work."""
    slh, message = signer(scheme), bytes(range(33))
    m_prime, mean = formatted(message), slh.d * mean_chain_steps(slh.n)
    signatures = (slh.sign(m_prime, r) for r in slh.randomizers())
    typical = next(
        s for s in signatures if abs(slh.chain_steps(slh.key, m_prime, s) / mean - 1) < 0.005
    )
    return {f"{scheme}.pk": slh.key, f"{scheme}.msg": message, f"{scheme}.sig": typical}


if __name__ == "__main__":
    for name in SCHEMES:
        for file, content in stored_inputs(name).items():
            (INPUTS / file).write_bytes(content)
