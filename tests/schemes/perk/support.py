"""PERK's vectors, and the oracles that its tests share."""

import functools
import hashlib
import json
from pathlib import Path

from mupq.schemes import scan
from tests.schemes.perk import model

HERE = Path(__file__).resolve().parent
KAT = {name: scheme.kat_digests for name, scheme in scan().items()}
CASES = json.loads((HERE / "cases.json").read_text())
SETS = list(model.SETS)
SCHEMES = [name + variant for name in SETS for variant in ("", "-qo", "-fy", "-fy-qo")]
BUILDS = ["m4", "m4stack", "m4speed", "m4cacheless"]


def fields(case, *names):
    return [bytes.fromhex(case[name]) for name in names]


def altered(signature, case):
    patch = bytes.fromhex(case["bytes"])
    return signature[: case["offset"]] + patch + signature[case["offset"] + len(patch) :]


@functools.cache
def oracle(scheme):
    return model.Perk(scheme)


def hedged(scheme, secret_key, message, drawn):
    return oracle(scheme).hedge(secret_key, message, drawn)


def key_digest(scheme, public_key):
    shake = hashlib.shake_256(scheme.encode().ljust(32, b"\0") + public_key)
    return shake.digest(2 * oracle(scheme).seed_bytes)


def stream_fields(scheme, signature, message, public_key=None):
    """A stream's fields in order, as docs/formats.md defines them."""
    perk = oracle(scheme)
    size = perk.seed_bytes
    header = b"PQSS\1" + bytes([public_key is not None, 0, 0]) + len(message).to_bytes(8, "little")
    out = [header + scheme.encode().ljust(32, b"\0")]
    out += [signature[at : at + 2 * size] for at in (0, 2 * size, 4 * size)]
    out += [message, public_key or b""]

    def permutation_bits(rounds):
        if perk.pairs:
            return (rounds * perk.n + 1) // 2 * perk.perm_widths[0]
        return rounds * sum(perk.perm_widths) // perk.tau

    def new_bytes(start, bits, e):
        return signature[start + (bits(e) + 7) // 8 : start + (bits(e + 1) + 7) // 8]

    for e in range(perk.tau):
        opening = new_bytes(6 * size, lambda rounds: 8 * rounds * (2 + perk.depth) * size, e)
        out += [opening[: 2 * size], opening[2 * size :]]
        out.append(new_bytes(perk.perms_at, permutation_bits, e))
        out.append(new_bytes(perk.shares_at, lambda rounds: 10 * rounds * perk.n, e))
    return [field for field in out if field]
