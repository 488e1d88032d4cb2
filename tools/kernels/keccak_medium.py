"""Keccak-f[1600] in a third of the fast kernel's flash: its round, once, in a loop.

The round goes back and forth between the caller's lanes and the stack, through two pointers. It
expects the rotations that it leaves, so the state is put in debt first and pays at the end.
"""

from .keccak_round import (
    CONSTANTS,
    PARITY_AT,
    PARITY_REGISTERS,
    WORDS_AT,
    Block,
    Columns,
    Lanes,
    Order,
    best_order,
    inner_round,
    owed,
    place,
    steady_state,
)
from .keccak_steps import EVEN, FIVE, HALVES, ODD, ROUNDS, STATE_BYTES
from .scheduler import schedule_and_narrow

POOL = ["r0", "r1", "r2", "r3", "r4", "r5", "r6"]
FROM, TO = "r7", "lr"
FRAME = WORDS_AT + STATE_BYTES
WANTED, CONSTANTS_END = f"[sp, #{FRAME}]", f"[sp, #{FRAME + 4}]"


def rotate_right(register: str, bits: int) -> list[str]:
    return [f"ror.w {register}, {register}, #{bits % 32}"] if bits % 32 else []


def first_parities(like: Columns) -> list[str]:
    """Of the caller's lanes, which owe nothing yet."""
    sums = {(x, EVEN): f"r{2 + x}" for x in FIVE} | {(x, ODD): PARITY_REGISTERS[x] for x in FIVE}
    code = [f"add.w {TO}, {FROM}, #{STATE_BYTES}"]
    code += [f"ldrd {sums[x, EVEN]}, {sums[x, ODD]}, [{FROM}], #8" for x in FIVE]
    code += ["1:"]
    for x in FIVE:
        code += [f"ldmia {FROM}!, {{r0, r1}}", f"eors {sums[x, EVEN]}, r0"]
        code += [f"eor.w {sums[x, ODD]}, {sums[x, ODD]}, r1"]
    code += [f"cmp {FROM}, {TO}", "bne 1b", f"subs {FROM}, #{STATE_BYTES}"]
    code += [f"add r0, sp, #{PARITY_AT}"]
    for key, register in sums.items():
        code += rotate_right(register, -like[key].owed)
    return [*code, "stmia r0!, {r2-r6}"]


def rotate_words(rotations: list[int], registers: list[str]) -> list[str]:
    """Rotates the next words in place, and moves FROM past them."""
    code = []
    for start in range(0, len(rotations), len(registers)):
        run = dict(zip(registers, rotations[start:], strict=False))
        listed = "{" + ", ".join(run) + "}"
        code += [f"ldmia {FROM}, {listed}"]
        for register, bits in run.items():
            code += rotate_right(register, bits)
        code += [f"stmia {FROM}!, {listed}"]
    return code


def one_round(lanes: Lanes, parities: Columns, order: Order) -> list[str]:
    block = Block()
    out, sums = inner_round(block, lanes, parities, place(TO), 0, order)
    assert (owed(out), owed(sums)) == (owed(lanes), owed(parities)), "the loop does not close"
    return block.code(POOL, parities)


def code() -> list[str]:
    lanes, parities = steady_state((tuple(FIVE), tuple(FIVE)))
    for key, word in lanes.items():
        word.value.home = place(FROM)(*key)
    order = best_order(lambda order: one_round(lanes, parities, order))
    debts = [lanes[x, y, half].owed for y in FIVE for x in FIVE for half in HALVES]

    code = [f"add.w r3, r2, #{8 * ROUNDS}", "push.w {r1, r3-r11, lr}", f"sub sp, #{FRAME}"]
    code += [f"str r2, {CONSTANTS}", f"mov {FROM}, r0", *first_parities(parities)]
    code += rotate_words([-bits for bits in debts], POOL)
    code += [f"subs {FROM}, #{STATE_BYTES}", f"add.w {TO}, sp, #{WORDS_AT}"]

    advance = [f"ldr.w r0, {CONSTANTS}", f"ldr.w r1, {CONSTANTS_END}", "add.w r0, r0, #8"]
    advance += [f"str.w r0, {CONSTANTS}"]
    code += [".balign 4", ".Lloop:"]
    code += schedule_and_narrow([*one_round(lanes, parities, order), *advance])
    code += [f"mov r2, {FROM}", f"mov {FROM}, {TO}", f"mov {TO}, r2", "cmp r0, r1", "bne.w .Lloop"]

    # The number of rounds is even, so the state is the caller's again. Only wanted planes pay.
    code += [f"ldr.w lr, {WANTED}"]
    for planes in range(1), range(1, 2), range(2, 5):
        code += rotate_words(debts[10 * planes.start : 10 * planes.stop], POOL + PARITY_REGISTERS)
        if planes.stop < 5:
            code += [f"cmp.w lr, #{5 * planes.stop}", "bls .Ldone"]
    return [*code, ".Ldone:", f"add sp, #{FRAME + 8}", "pop.w {r4-r11, pc}"]
