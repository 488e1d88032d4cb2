"""Sorting networks in Thumb-2: Batcher's merge exchange (Knuth, TAOCP 5.2.2, algorithm M).

Neighbouring layers form a trip, during which records stay in registers as long as they can. A trip
falls into independent strands, and strands of one shape can share a subroutine. The generator
searches for the trips that are fastest within a flash budget.
"""

from collections import defaultdict, deque
from dataclasses import dataclass

from .assembly import File, function
from .costs import cycles

SIZES = (80, 84, 112, 116, 152)
FLASH_BUDGET = 4900
LONGEST_TRIP = 10
MOST_IN_LINE = 250  # comparators: more would take over half of the budget
PIECE_STEPS = (6, 9, 14)
REGISTERS = [f"r{i}" for i in range(8)]  # only these have the 16-bit `subs` that hides an `it`
RECORDS, BASE = "r8", "r12"
CALL_CYCLES, CALL_BYTES = 6, 8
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


def straight_code(comparators: Strand, base: str) -> list[str]:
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
        code.append(f"ldr {where[record]}, [{base}, #{4 * record}]")

    def store(record: int, lines_back: int = 0) -> None:
        free.append(where.pop(record))
        code.insert(len(code) - lines_back, f"str {free[-1]}, [{base}, #{4 * record}]")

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


def size(code: list[str]) -> int:
    return sum(4 if line.startswith(("ldr", "str")) else 2 for line in code)


@dataclass
class Trip:
    """Either code in line, or calls of shared strands, each at the offset of its first record."""

    inline: list[str]
    calls: list[tuple[int, Strand]]
    cycles: int
    size: int


def shared(parts: list[list[Comparator]]) -> Trip:
    offsets = [min(i for i, _ in part) for part in parts]
    calls = [
        (at, tuple((i - at, j - at) for i, j in part))
        for at, part in zip(offsets, parts, strict=True)
    ]
    code = {strand: straight_code(strand, BASE) for strand in {strand for _, strand in calls}}
    price = {strand: CALL_CYCLES + cycles(lines) for strand, lines in code.items()}
    spent = sum(price[strand] for _, strand in calls)
    return Trip([], calls, spent, CALL_BYTES * len(calls) + sum(size(c) + 4 for c in code.values()))


def ways(trip: list[list[Comparator]]) -> list[Trip]:
    """A long strand repeats itself, so equal pieces of it can share a subroutine too."""
    parts = strands(trip)
    found = []
    if sum(map(len, trip)) <= MOST_IN_LINE:
        inline = straight_code(tuple(c for strand in parts for c in strand), RECORDS)
        found.append(Trip(inline, [], cycles(inline), size(inline)))
    found.append(shared(parts))
    for length in (len(trip) * steps for steps in PIECE_STEPS if len(trip) <= 4):
        found.append(
            shared([s[at : at + length] for s in parts for at in range(0, len(s), length)])
        )
    return found


def plan(count: int) -> list[Trip]:
    """A shortest path through the layers, with flash made dearer until the budget holds."""
    network = layers(count)
    choices = [
        [
            (start, way)
            for start in range(max(0, end - LONGEST_TRIP), end)
            for way in ways(network[start:end])
        ]
        for end in range(1, len(network) + 1)
    ]
    for price in range(1, 1000):  # in hundredths of a cycle for each byte
        best: list[tuple[int, list[Trip]]] = [(0, [])]
        for ending_here in choices:
            paths = [
                (best[start][0] + 100 * way.cycles + price * way.size, [*best[start][1], way])
                for start, way in ending_here
            ]
            best.append(min(paths, key=lambda path: path[0]))
        if sum(trip.size for trip in best[-1][1]) <= FLASH_BUDGET:
            return best[-1][1]
    raise ValueError(f"no network for {count} records fits in {FLASH_BUDGET} bytes")


def network_code(count: int) -> list[str]:
    code = ["push {r4-r8, lr}", f"mov {RECORDS}, r0"]
    labels: dict[Strand, str] = {}
    for trip in plan(count):
        code += trip.inline
        for at, strand in trip.calls:
            label = labels.setdefault(strand, f".Lsort{count}_strand{len(labels)}")
            code += [f"add {BASE}, {RECORDS}, #{4 * at}", f"bl {label}"]
    code.append("pop {r4-r8, pc}")
    for strand, label in labels.items():
        code += [".balign 4", f"{label}:", *straight_code(strand, BASE), "bx lr"]
    return code


def generate() -> list[str]:
    body = ['#include "set_options.h"']
    for count in SIZES:
        body += ["", f"#if PERK_THUMB2 && PERK_SORTS_{count}"]
        body += [*function(f"perk_sort_thumb2_{count}", network_code(count)), "#endif"]
    return body


SUMMARY = "Sorting networks; perk_sort_portable() is their twin."
FILES = [File("crypto_sign/perk/sort_thumb2.S", SUMMARY, generate)]
