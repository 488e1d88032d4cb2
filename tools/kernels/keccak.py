"""Keccak-f[1600] in Thumb-2.

Lanes are bit-interleaved (Bertoni et al., "Keccak implementation overview"). Rotations are lazy
(Adomnicai, "An update on Keccak performance on ARMv7-M"): each word carries the rotation that it
still owes, which rides on the barrel shifter of the next instruction to use it.

A round works through ten half-planes, the even halves first. It adds each result to its column's
parity at once, so the next round need not load the state twice.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import permutations

from . import keccak_compact
from .allocator import Step, Value, allocate
from .assembly import File, function
from .costs import cycles
from .keccak_steps import (
    EVEN,
    FIVE,
    HALVES,
    ODD,
    RHO,
    ROUNDS,
    source_half,
    theta_used,
)
from .scheduler import schedule

PARITY_REGISTERS = ["r8", "r9", "r10", "r11", "r12"]
POOL = ["r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7"]
STATE = "lr"  # points to the caller's lanes in the first and last round, and is in the pool between

# The stack frame. Just above it lie the caller's first two arguments, and where the loop stops.
THETA_AT, PARITY_AT, CONSTANTS_AT, WORDS_AT = 0, 40, 60, 64
CONSTANTS = f"[sp, #{CONSTANTS_AT}]"


@dataclass(frozen=True)
class Word:
    """Half a lane: the value, once it is rotated right by `owed`."""

    value: Value
    owed: int = 0


Lanes = dict[tuple[int, int, int], Word]  # by x, y and half
Columns = dict[tuple[int, int], Word]  # by x and half
Place = Callable[[int, int, int], str]
Order = tuple[tuple[int, ...], tuple[int, ...]]  # of the planes, for each half


def place(base: str, offset: int = 0) -> Place:
    return lambda x, y, half: f"[{base}, #{offset + 8 * (x + 5 * y) + 4 * half}]"


def plain_lanes(at: Place) -> Lanes:
    return {(x, y, h): Word(Value(at(x, y, h))) for x in FIVE for y in FIVE for h in HALVES}


def rotated(word: Word, bits: int) -> Word:
    return Word(word.value, (word.owed - bits) % 32)


class Block:
    """Straight-line code, before registers are chosen."""

    def __init__(self) -> None:
        self.steps: list[Step] = []

    def combine(self, operation: str, a: Word, b: Word) -> Word:
        """The result owes what `a` owes."""
        shift = (b.owed - a.owed) % 32
        text = f"{operation}.w {{0}}, {{1}}, {{2}}" + (f", ror #{shift}" if shift else "")
        self.steps.append(Step(text, Value(), [a.value, b.value]))
        return Word(self.steps[-1].target, a.owed)

    def settle(self, word: Word, owed: int = 0) -> Word:
        if word.owed == owed:
            return word
        text = f"ror.w {{0}}, {{1}}, #{(word.owed - owed) % 32}"
        self.steps.append(Step(text, Value(), [word.value]))
        return Word(self.steps[-1].target, owed)

    def parity(self, lanes: Lanes, like: Columns | None = None) -> Columns:
        """From scratch, for a state that no round has just written."""
        parities = {}
        for half in HALVES:
            for x in FIVE:
                total = lanes[x, 0, half]
                for y in range(1, 5):
                    total = self.combine("eor", total, lanes[x, y, half])
                parities[x, half] = self.settle(total, like[x, half].owed if like else 0)
        return keep_parities(parities)

    def theta(self, parities: Columns, first: list[tuple[int, int]]) -> Columns:
        """The words that are needed `first` come last, and so are still in registers."""
        thetas = {}
        keys = [(x, half) for x in (0, 2, 4, 1, 3) for half in HALVES]
        for x, half in sorted(keys, key=lambda key: key in first):
            other, bits = source_half(half, 1)
            right = rotated(parities[(x + 1) % 5, other], bits)
            thetas[x, half] = self.combine("eor", parities[(x - 1) % 5, half], right)
            thetas[x, half].value.home = f"[sp, #{THETA_AT + 8 * x + 4 * half}]"
        return thetas

    def rho_pi(self, lanes: Lanes, thetas: Columns, y: int, half: int, xs: list[int]) -> list[Word]:
        """Each word takes over theta's rotation and forgets its own. Lane (0, 0) never owes any,
        and anchors all the others: so every round leaves the same rotations."""
        plane = {}
        for x in xs:
            column, source = theta_used(y, half)[x]
            operands = [thetas[column, source], lanes[column, x, source]]
            word = self.combine("eor", *(operands[::-1] if (x, y) == (0, 0) else operands))
            plane[x] = rotated(word, source_half(half, RHO[column, x])[1])
        return [plane[x] for x in FIVE]

    def chi_iota(self, plane: list[Word], x: int, constant: int | None) -> Word:
        """`constant` is the offset from the pointer to the round constants."""
        mask = self.combine("bic", plane[(x + 2) % 5], plane[(x + 1) % 5])
        word = self.combine("eor", plane[x], mask)
        if constant is None:
            return word
        load = Step(f"ldr.w {{0}}, [{{1}}, #{constant}]", Value(), [Value(CONSTANTS)])
        self.steps.append(load)
        return self.combine("eor", word, Word(load.target))

    def code(self, pool: list[str], parities: Columns | None = None) -> list[str]:
        held = [parities[x, ODD].value for x in FIVE] if parities else []
        return allocate(self.steps, pool, held)


def keep_parities(parities: Columns) -> Columns:
    """Between rounds, the even parities lie on the stack and the odd ones in fixed registers."""
    for x in FIVE:
        parities[x, EVEN].value.home = f"[sp, #{PARITY_AT + 4 * x}]"
        parities[x, EVEN].value.result = True
        parities[x, ODD].value.register = PARITY_REGISTERS[x]
    return parities


def keep(word: Word, home: str) -> Word:
    word.value.home, word.value.result = home, True
    return word


def half_planes(order: Order) -> list[tuple[int, int]]:
    return [(y, half) for half in HALVES for y in order[half]]


def inner_round(
    block: Block, lanes: Lanes, parities: Columns, to: Place, constant: int, order: Order
) -> tuple[Lanes, Columns]:
    needs = [theta_used(y, half) for y, half in half_planes(order)]
    thetas = block.theta(parities, needs[0])
    out: Lanes = {}
    sums: Columns = {}
    for i, (y, half) in enumerate(half_planes(order)):
        # Thetas that the last half-plane used come first, and those that the next will use last.
        before, after = needs[max(i - 1, 0)], needs[min(i + 1, 9)]
        ranks = [(key not in before, key in after) for key in needs[i]]
        plane = block.rho_pi(lanes, thetas, y, half, sorted(FIVE, key=ranks.__getitem__))
        for x in (1, 2, 3, 4, 0):
            word = block.chi_iota(plane, x, constant + 4 * half if (x, y) == (0, 0) else None)
            out[x, y, half] = keep(word, to(x, y, half))
            if (x, half) in sums:
                # Column 0's parity owes nothing, as lane (0, 0); theta 1 follows it; and every
                # other parity follows its one word that comes from column 1.
                leads = y == 0 if x == 0 else (x + 3 * y) % 5 == 1
                operands = [sums[x, half], word]
                word = block.combine("eor", *(operands[::-1] if leads else operands))
            word.value.register = PARITY_REGISTERS[x]
            sums[x, half] = word
    return out, keep_parities(sums)


def last_planes(block: Block, lanes: Lanes, thetas: Columns, planes: range) -> Block:
    """Writes planes of the caller's state, with every rotation paid."""
    for y in planes:
        for half in HALVES:
            plane = block.rho_pi(lanes, thetas, y, half, list(FIVE))
            for x in FIVE:
                word = block.chi_iota(plane, x, 8 + 4 * half if (x, y) == (0, 0) else None)
                keep(block.settle(word), place(STATE)(x, y, half))
    return block


def second_layout(order: Order) -> dict[tuple[int, int, int], int]:
    """A slot for each word between the loop's two rounds. Most fit in the slot of a word that the
    first has already read and that the second has yet to write: a bipartite matching."""
    written, read = {}, {}
    for time, (y, half) in enumerate(half_planes(order)):
        for x, (column, source) in enumerate(theta_used(y, half)):
            written[x, y, half], read[column, x, source] = time, time
    words = sorted(written, key=lambda word: (word[1], word[0], word[2]))  # the first layout
    tenants: dict[int, tuple[int, int, int]] = {}

    def settle(word: tuple[int, int, int], tried: set[int]) -> bool:
        for slot, owner in enumerate(words):
            if slot not in tried and read[owner] <= written[word] and read[word] <= written[owner]:
                tried.add(slot)
                if slot not in tenants or settle(tenants[slot], tried):
                    tenants[slot] = word
                    return True
        return False

    homeless = [word for word in words if not settle(word, set())]
    tenants.update(enumerate(homeless, len(words)))
    return {word: slot for slot, word in tenants.items()}


def steady_state(order: Order) -> tuple[Lanes, Columns]:
    """The words as every round leaves them in the first layout."""
    block, home = Block(), place("sp", WORDS_AT)
    lanes = plain_lanes(home)
    parities = block.parity(lanes)
    for _ in range(3):
        lanes, parities = inner_round(block, lanes, parities, home, 0, order)
    return lanes, parities


def owed(words: Lanes | Columns) -> list[int]:
    return [word.owed for _, word in sorted(words.items())]


def two_rounds(order: Order) -> list[str]:
    """From the first layout to the second and back."""
    lanes, parities = steady_state(order)
    code, start = [], (owed(lanes), owed(parities))
    slots = second_layout(order)

    def between(x: int, y: int, half: int) -> str:
        return f"[sp, #{WORDS_AT + 4 * slots[x, y, half]}]"

    for constant, to in (8, between), (16, place("sp", WORDS_AT)):
        block, held = Block(), parities
        lanes, parities = inner_round(block, lanes, parities, to, constant, order)
        code += block.code([*POOL, STATE], held)
    assert (owed(lanes), owed(parities)) == start, "the loop does not close"
    return code


def best_order() -> Order:
    """Searches the order of the even half-planes, then that of the odd ones. Length comes first,
    since the scheduler removes most stalls."""

    def price(order: Order) -> tuple[int, int]:
        code = two_rounds(order)
        return len(code), cycles(code)

    orders = list(permutations(FIVE))
    even = min(orders, key=lambda order: price((order, orders[0])))
    return even, min(orders, key=lambda order: price((even, order)))


def narrowed(code: list[str]) -> list[str]:
    """Loads and stores take 16 bits only in pairs, so that all else stays aligned."""
    out = list(code)
    for i in range(1, len(out)):
        if all(re.match(r"(ldr|str)\.w r[0-7], \[sp,", line) for line in out[i - 1 : i + 1]):
            out[i - 1 : i + 1] = [line.replace(".w", ".n") for line in out[i - 1 : i + 1]]
    return out


def fast() -> list[str]:
    """The first round reads the caller's state, 22 more go back and forth between two layouts on
    the stack, and the last writes the caller's state, plane by plane until there are enough."""
    order = best_order()
    frame = WORDS_AT + (max(second_layout(order).values()) + 2) // 2 * 8
    steady_lanes, steady_parities = steady_state(order)

    first = Block()
    parities = first.parity(plain_lanes(place(STATE)), steady_parities)
    lanes = plain_lanes(place(STATE))
    lanes, _ = inner_round(first, lanes, parities, place("sp", WORDS_AT), 0, order)
    assert owed(lanes) == owed(steady_lanes), "the first round does not lead into the loop"

    code = [f"add.w r3, r2, #{8 * (ROUNDS - 2)}", "push.w {r0, r1, r3-r11, lr}"]
    code += [f"sub.w sp, sp, #{frame}"]
    code += schedule([f"mov.w {STATE}, r0", f"str.w r2, {CONSTANTS}", *first.code(POOL)])
    advance = [f"ldr.w r0, {CONSTANTS}", f"ldr.w r1, [sp, #{frame + 8}]", "add.w r0, r0, #16"]
    code += [".Lloop:", *schedule([*two_rounds(order), *advance, f"str.w r0, {CONSTANTS}"])]
    code += ["cmp.w r0, r1", "bne.w .Lloop"]

    theta = Block()
    thetas = theta.theta(steady_parities, [])
    for word in thetas.values():
        word.value.result = True
    run = [f"ldr.w {STATE}, [sp, #{frame}]", *theta.code(POOL, steady_parities)]
    for planes in range(1), range(1, 2), range(2, 5):
        run += last_planes(Block(), steady_lanes, thetas, planes).code(POOL + PARITY_REGISTERS)
        if planes.stop < 5:
            code += schedule([*run, f"ldr.w r0, [sp, #{frame + 4}]"])
            code += [f"cmp.w r0, #{5 * planes.stop}", "bls.w .Ldone"]
            run = []
    code += [*schedule(run), ".Ldone:", f"add.w sp, sp, #{frame + 12}", "pop.w {r4-r11, pc}"]
    return narrowed(code)


def generate() -> list[str]:
    body = ["#if PERK_KECCAK_KERNEL == PERK_KECCAK_SMALL", *keccak_compact.code()]
    body += ["#else", *fast(), "#endif"]
    return ["#if PERK_KECCAK_THUMB2", *function("perk_keccak_thumb2", body), "#endif"]


FILES = [
    File("common/keccak_thumb2.S", "Keccak-f[1600]; keccak_portable.c is its twin.", generate),
]
