"""Sorting networks in Thumb-2: Batcher's merge exchange (Knuth, TAOCP 5.2.2, algorithm M).

Neighbouring layers form a trip, during which records stay in registers as long as they can. A trip
falls into independent strands, and strands of one shape share a loop. The generator searches for
the trips that are fastest within a flash budget.
"""

import functools
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from .assembly import File, function
from .costs import cycles

# By the number of records. Each leaves a signer and verifier with the NIST API under 26 KiB.
FLASH_BUDGETS = {80: 3500, 84: 3800, 112: 3500, 116: 3800, 152: 4750}
LONGEST_TRIP = 10
LONGEST_STRAND = 120  # comparators: more are never worth their flash
PIECE_STEPS = range(2, 15)
REGISTERS = [f"r{i}" for i in range(8)]  # only these have the 16-bit `subs` that hides an `it`
BASE, END, STEP = "r12", "r8", "lr"
TURN_CYCLES, LOOP_BYTES = 4, 18
COMPARATOR_LINES = 4

Comparator = tuple[int, int]
Strand = tuple[Comparator, ...]


def layers(count: int) -> list[list[Comparator]]:
    powers = [1 << k for k in reversed(range((count - 1).bit_length()))]
    rules = []
    for p in powers:
        rules += [(p, 0, p), *((p, p, q - p) for q in powers if q > p)]
    network = [[(i, i + d) for i in range(count - d) if i & p == r] for p, r, d in rules]
    return [layer for layer in network if layer]


def strands(trip: list[list[Comparator]]) -> list[list[Comparator]]:
    """Each strand finishes its lowest records first, so a window slides along it."""
    comparators = [comparator for layer in trip for comparator in layer]
    last: dict[int, int] = {}
    waits_for, joined = [], {i: {i} for comparator in comparators for i in comparator}
    for index, (i, j) in enumerate(comparators):
        waits_for.append([last[k] for k in (i, j) if k in last])
        last[i] = last[j] = index
        if joined[i] is not joined[j]:
            joined[i] |= joined[j]
            joined.update(dict.fromkeys(joined[j], joined[i]))

    done: set[int] = set()
    found: dict[int, list[Comparator]] = defaultdict(list)

    def visit(index: int, strand: list[Comparator]) -> None:
        if index not in done:
            done.add(index)
            for earlier in waits_for[index]:
                visit(earlier, strand)
            strand.append(comparators[index])

    for record in sorted(last):
        visit(last[record], found[min(joined[record])])
    return list(found.values())


def straight_code(comparators: Strand) -> list[str]:
    """One register is always spare: for a difference, or to load into before the store that frees
    the next, since a store that follows a load is free. A load that follows a store is not, so
    room for a second record is made a comparator early where that can be done."""
    uses: dict[int, deque[int]] = defaultdict(deque)
    for index, comparator in enumerate(comparators):
        for record in comparator:
            uses[record].append(index)
    code, free = [], list(REGISTERS)
    where: dict[int, str] = {}

    def load(record: int) -> None:
        where[record] = free.pop(0)
        code.append(f"ldr {where[record]}, [{BASE}, #{4 * record}]")

    def store(record: int, lines_back: int = 0) -> None:
        free.append(where.pop(record))
        code.insert(len(code) - lines_back, f"str {free[-1]}, [{BASE}, #{4 * record}]")

    def next_use(record: int) -> int:
        return uses[record][0] if uses[record] else len(comparators)

    for record in list(uses)[: len(REGISTERS) - 1]:
        load(record)
    for index, comparator in enumerate(comparators):
        missing = [record for record in comparator if record not in where]
        if len(missing) == 2:
            leaving = sorted(where, key=next_use, reverse=True)
            idle = next(record for record in leaving if record not in comparators[index - 1])
            if next_use(idle) >= next_use(leaving[1]):
                store(idle, COMPARATOR_LINES)
        for record in missing:
            load(record)
            if not free:
                store(max(where, key=next_use))
        low, high, difference = where[comparator[0]], where[comparator[1]], free[0]
        code += [f"subs {difference}, {low}, {high}", "itt hi"]
        code += [f"subhi {low}, {low}, {difference}", f"addhi {high}, {high}, {difference}"]
        for record in comparator:
            uses[record].popleft()
    for record in sorted(where):
        store(record)
    return code


@functools.cache
def cycles_and_bytes(strand: Strand) -> tuple[int, int]:
    code = straight_code(strand)
    return cycles(code), sum(4 if line.startswith(("ldr", "str")) else 2 for line in code)


@dataclass
class Loop:
    """One strand at several offsets, which rise by one step or by two steps in turn."""

    strand: Strand
    offsets: list[int]

    def takes(self, offset: int) -> bool:
        at = self.offsets
        return len(at) < 3 or offset - at[-1] == at[-2] - at[-3]


@dataclass
class Plan:
    """Loops in a row, with the bytes and cycles that they take."""

    size: int
    cycles: int
    loops: list[Loop]


def priced(trip: list[Loop]) -> Plan:
    size = spent = 0
    for loop in trip:
        strand_cycles, strand_bytes = cycles_and_bytes(loop.strand)
        size += strand_bytes + LOOP_BYTES
        spent += len(loop.offsets) * (strand_cycles + TURN_CYCLES)
    return Plan(size, spent, trip)


def loops(parts: list[list[Comparator]]) -> list[Loop]:
    offsets: dict[Strand, list[int]] = defaultdict(list)
    for part in parts:
        at = min(part)[0]
        offsets[tuple((i - at, j - at) for i, j in part)].append(at)
    found: list[Loop] = []
    for strand, places in offsets.items():
        found.append(Loop(strand, []))
        for at in sorted(places):
            if not found[-1].takes(at):
                found.append(Loop(strand, []))
            found[-1].offsets.append(at)
    return found


def meetings(comparators: Iterable[Comparator]) -> dict[int, list[int]]:
    """Whom each record meets, in order. Networks that agree in this do the same."""
    met = defaultdict(list)
    for i, j in comparators:
        met[i].append(j)
        met[j].append(i)
    return met


def ways(trip: list[list[Comparator]]) -> Iterator[Plan]:
    """A long strand repeats itself, so equal pieces of it can share a loop too."""
    parts, wanted = strands(trip), meetings(c for layer in trip for c in layer)
    longest = max(map(len, parts))
    if longest <= LONGEST_STRAND:
        yield priced(loops(parts))
    for length in (len(trip) * steps for steps in PIECE_STEPS if len(trip) <= 4):
        if 2 * length > longest:
            return
        way = loops([s[at : at + length] for s in parts for at in range(0, len(s), length)])
        run = ((at + i, at + j) for loop in way for at in loop.offsets for i, j in loop.strand)
        if meetings(run) == wanted:
            yield priced(way)


def best_plans(count: int) -> list[Plan]:
    """For each amount of flash, the fastest path through the layers, from the smallest up."""
    network = layers(count)
    best = [[Plan(0, 0, [])]]
    for end in range(1, len(network) + 1):
        longer = [
            (plan.size + trip.size, plan.cycles + trip.cycles, plan, trip)
            for start in range(max(0, end - LONGEST_TRIP), end)
            for trip in ways(network[start:end])
            for plan in best[start]
        ]
        best.append([])
        for size, spent, plan, trip in sorted(longer, key=lambda path: path[:2]):
            if size <= FLASH_BUDGETS[count] and (not best[end] or spent < best[end][-1].cycles):
                best[end].append(Plan(size, spent, plan.loops + trip.loops))
    return best[-1]


def network_code(count: int) -> list[str]:
    code = ["push {r4-r8, lr}", f"mov {BASE}, r0"]
    base = 0  # the offset that BASE holds
    for loop in best_plans(count)[-1].loops:
        offsets, body = [4 * at for at in loop.offsets], straight_code(loop.strand)
        if offsets[0] != base:
            code.append(
                f"{'add' if offsets[0] > base else 'sub'} {BASE}, #{abs(offsets[0] - base)}"
            )
        base = offsets[-1]
        if len(offsets) == 1:
            code += body
            continue
        steps = [b - a for a, b in pairwise(offsets)]
        base += steps[-2:][0]
        code.append(f"add {END}, {BASE}, #{base - offsets[0]}")
        if len(set(steps)) == 1:
            body.append(f"add {BASE}, #{steps[0]}")
        else:
            code.append(f"mov {STEP}, #{steps[0]}")
            body += [f"add {BASE}, {STEP}", f"rsb {STEP}, {STEP}, #{steps[0] + steps[1]}"]
        code += [".balign 4", "1:", *body, f"cmp {BASE}, {END}", "bne 1b"]
    return [*code, "pop {r4-r8, pc}"]


def generate() -> list[str]:
    body = ['#include "set_options.h"']
    for count in FLASH_BUDGETS:
        body += ["", f"#if PERK_THUMB2 && PERK_SORTS_{count}"]
        body += [*function(f"perk_sort_thumb2_{count}", network_code(count)), "#endif"]
    return body


SUMMARY = "Sorting networks; perk_sort_portable() is their twin."
FILES = [File("crypto_sign/perk/sort_thumb2.S", SUMMARY, generate)]
