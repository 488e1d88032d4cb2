"""The price of straight-line code, by which the generators choose."""

from itertools import pairwise


def cycles(code: list[str]) -> int:
    """On a Cortex-M4 a load takes two cycles, and the second overlaps a load or store that follows.
    An `it` is folded into the 16-bit instruction before it."""
    kinds = [line[:3] for line in code if not line.startswith("/*")]
    stalls = sum(a == "ldr" and b not in ("ldr", "str") for a, b in pairwise([*kinds, ""]))
    return len(kinds) + stalls - kinds.count("itt")
