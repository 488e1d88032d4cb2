"""The price of straight-line code, by which the generators choose. It follows mupq/model/costs.c
for the instructions that kernels use: single loads and stores, and arithmetic of one cycle."""

import functools
import re
from dataclasses import dataclass
from itertools import pairwise, starmap

REGISTER = re.compile(r"\b(?:r\d+|sp|lr)\b")


@dataclass(frozen=True, eq=False)
class Instruction:
    line: str
    kind: str  # the first three letters of its name
    reads: frozenset[str]  # registers, and words of memory by the text of their address
    writes: frozenset[str]
    base: str | None = None  # of a load or store
    narrow: bool = False  # whether that takes 32 bits here, and could take 16


@functools.cache
def parsed(line: str) -> Instruction:
    kind, registers = line[:3], REGISTER.findall(line)
    first, others = frozenset(registers[:1]), frozenset(registers[1:])
    if kind not in ("ldr", "str"):
        in_place = line.count(",") == 1  # as in `eors r1, r2`
        return Instruction(line, kind, others | first if in_place else others, first)
    word = frozenset([line[line.index("[") :]])
    low = re.match(r"...\.w r[0-7], \[(sp|r[0-7]), #(\d+)", line)
    narrow = low is not None and (low[1] == "sp" or int(low[2]) < 128)
    if kind == "ldr":
        return Instruction(line, kind, others | word, first, registers[1], narrow)
    return Instruction(line, kind, others | first, word, registers[1], narrow)


def stall(a: Instruction, b: Instruction) -> bool:
    """Whether a cycle is lost between two neighbours. A load takes a second cycle, unless a load
    or store overlaps it. A load waits for a store, and either for an address just computed."""
    if b.base in a.writes:
        return True
    return b.base is None if a.kind == "ldr" else (a.kind, b.kind) == ("str", "ldr")


def cycles(code: list[str]) -> int:
    """An `it` is folded into the 16-bit instruction before it."""
    run = [parsed(line) for line in code if not line.startswith("it")]
    return len(run) + sum(starmap(stall, pairwise([*run, parsed("nop")])))
