"""pqm4's test-vector stream from the Python model. Run it to print the digests that are stored:

.venv/bin/python -m tests.harness.pqm4_stream perk-128-fast-3 ...
"""

import hashlib
import itertools
import json
import sys

from tests.schemes.perk.model import Perk

PI = [int(digit) for digit in "31415926535897932384626433832795"]
WORD = 0xFFFFFFFF
MESSAGE_SIZES = [0, *(1 << i for i in range(11))]


def surf():
    """Bernstein's SURF over a counter; one byte of each word, last word first."""
    for counter in itertools.count(1):
        state, out, total = [counter ^ PI[12], *PI[13:24]], PI[24:], 0
        for _ in range(2):
            for _ in range(16):
                total += 0x9E3779B9
                for i, turn in enumerate([5, 7, 9, 13] * 3):
                    x = state[i - 1]
                    state[i] += ((x ^ PI[i]) + total) ^ (x << turn | x >> (32 - turn))
                    state[i] &= WORD
            out = [a ^ b for a, b in zip(out, state[4:], strict=True)]
        yield from (word & 0xFF for word in reversed(out))


def digests(name):
    """For a scheme and for its -qo variant, whose signatures differ only in their encoding."""
    perk, ranked, stream = Perk(name), Perk(f"{name}-qo"), surf()
    lines = {name: [], f"{name}-qo": []}
    for size in MESSAGE_SIZES:
        sizes = (size, 2 * perk.seed_bytes, 3 * perk.seed_bytes)
        message, for_key, for_signature = (bytes(itertools.islice(stream, n)) for n in sizes)
        pk, sk = perk.keypair(for_key)
        signature = perk.sign(sk, message, for_signature)
        *head, openings = perk.decode(signature)
        lines[name] += [pk, sk, signature + message]
        lines[f"{name}-qo"] += [pk, sk, ranked.encode(b"".join(head), openings) + message]
    return {
        scheme: hashlib.sha3_256("\n".join(map(bytes.hex, text)).encode()).hexdigest()
        for scheme, text in lines.items()
    }


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        print(json.dumps(digests(argument)), flush=True)
