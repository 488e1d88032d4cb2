"""Keccak-f[1600] in Thumb-2, in three sizes. The fast one is here, with two rounds in its loop."""

import re

from . import keccak_compact, keccak_medium
from .assembly import File, function
from .keccak_round import (
    CONSTANTS,
    PARITY_REGISTERS,
    WORDS_AT,
    Block,
    Columns,
    Lanes,
    Order,
    best_order,
    half_planes,
    inner_round,
    keep,
    owed,
    place,
    plain_lanes,
    steady_state,
)
from .keccak_steps import FIVE, HALVES, theta_used
from .scheduler import schedule_and_narrow

POOL = ["r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7"]
STATE = "lr"  # points to the caller's lanes in the first and last round, and is in the pool between

LAST_CONSTANT = re.compile(r"ldr\.w (\w+), \[(r\d|lr), #20\]")
ODD_BITS_OF_ROUND_22 = 0x8000  # no earlier turn of the loop ends with these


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


def with_loop_control(code: list[str]) -> list[str]:
    """The last load of a constant also moves their pointer on, and tests for the last turn."""
    at, load = next((i, m) for i, line in enumerate(code) if (m := LAST_CONSTANT.match(line)))
    constant, pointer = load.groups()
    control = [f"add.w {pointer}, {pointer}, #16", f"str.w {pointer}, {CONSTANTS}"]
    control += [f"ldr.w {constant}, [{pointer}, #4]", f"cmp.w {constant}, #{ODD_BITS_OF_ROUND_22}"]
    return code[:at] + control + code[at + 1 :]


def fast() -> list[str]:
    """The first round reads the caller's state, 22 more go back and forth between two layouts on
    the stack, and the last writes the caller's state, plane by plane until there are enough."""
    order = best_order(two_rounds)
    frame = WORDS_AT + (max(second_layout(order).values()) + 2) // 2 * 8
    steady_lanes, steady_parities = steady_state(order)

    first = Block()
    parities = first.parity(plain_lanes(place(STATE)), steady_parities)
    lanes = plain_lanes(place(STATE))
    lanes, _ = inner_round(first, lanes, parities, place("sp", WORDS_AT), 0, order)
    assert owed(lanes) == owed(steady_lanes), "the first round does not lead into the loop"

    code = ["push.w {r0, r1, r4-r11, lr}", f"sub.w sp, sp, #{frame}"]
    code += schedule_and_narrow([f"mov.w {STATE}, r0", f"str.w r2, {CONSTANTS}", *first.code(POOL)])
    code += [".Lloop:", *schedule_and_narrow(with_loop_control(two_rounds(order))), "bne.w .Lloop"]

    theta = Block()
    thetas = theta.theta(steady_parities, [])
    for word in thetas.values():
        word.value.result = True
    run = [f"ldr.w {STATE}, [sp, #{frame}]", *theta.code(POOL, steady_parities)]
    for planes in range(1), range(1, 2), range(2, 5):
        run += last_planes(Block(), steady_lanes, thetas, planes).code(POOL + PARITY_REGISTERS)
        if planes.stop < 5:
            code += schedule_and_narrow([*run, f"ldr.w r0, [sp, #{frame + 4}]"])
            code += [f"cmp.w r0, #{5 * planes.stop}", "bls.w .Ldone"]
            run = []
    code += [
        *schedule_and_narrow(run),
        ".Ldone:",
        f"add.w sp, sp, #{frame + 8}",
        "pop.w {r4-r11, pc}",
    ]
    return code


def generate() -> list[str]:
    body = ["#if PERK_KECCAK_KERNEL == PERK_KECCAK_SMALL", *keccak_compact.code()]
    body += ["#elif PERK_KECCAK_KERNEL == PERK_KECCAK_MEDIUM", *keccak_medium.code()]
    body += ["#else", *fast(), "#endif"]
    return ["#if PERK_KECCAK_THUMB2", *function("perk_keccak_thumb2", body), "#endif"]


FILES = [
    File(
        "common/keccak/keccak_thumb2.S", "Keccak-f[1600]; keccak_portable.c is its twin.", generate
    ),
]
