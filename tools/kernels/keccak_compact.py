"""Keccak-f[1600] for the least flash: one round, in which only rho and pi are written out."""

from .keccak_steps import (
    FIVE,
    HALVES,
    RHO,
    ROUNDS,
    STATE_BYTES,
    source_half,
    theta_used,
)
from .scheduler import schedule

# On the stack: the state between pi and chi, then the parities.
PARITY_AT = STATE_BYTES
FRAME = PARITY_AT + 40
STATE, CONSTANTS = "r0", "lr"
SECOND_PART = "r7"  # the state from here on, since 16-bit loads reach only 124 bytes
SECOND_PART_AT = 120


def parities() -> list[str]:
    code = [f"add r1, sp, #{PARITY_AT}", f"mov r2, {STATE}", "movs r6, #5", "1:"]
    code += ["ldrd r3, r4, [r2], #8"]
    for y in range(1, 5):
        code += [f"ldrd r5, r7, [r2, #{40 * y - 8}]", "eors r3, r5", "eors r4, r7"]
    return [*code, "stmia r1!, {r3, r4}", "subs r6, #1", "bne 1b"]


def theta_rho_pi() -> list[str]:
    """Each word of theta in turn, and the five words of the state that it changes."""
    code = [f"add {SECOND_PART}, {STATE}, #{SECOND_PART_AT}"]
    for column in FIVE:
        for source in HALVES:
            other, bits = source_half(source, 1)
            code += [
                f"ldr r1, [sp, #{PARITY_AT + 8 * ((column - 1) % 5) + 4 * source}]",
                f"ldr r2, [sp, #{PARITY_AT + 8 * ((column + 1) % 5) + 4 * other}]",
                "eor r1, r1, r2, ror #31" if bits else "eors r1, r2",
            ]
            moves = sorted(
                (x, y, half)
                for y in FIVE
                for half in HALVES
                for x, used in enumerate(theta_used(y, half))
                if used == (column, source)
            )
            for x, _, _ in moves:
                at = 8 * (column + 5 * x) + 4 * source
                base, at = (
                    (STATE, at) if at < SECOND_PART_AT else (SECOND_PART, at - SECOND_PART_AT)
                )
                code.append(f"ldr r{2 + x}, [{base}, #{at}]")
            for x, y, half in moves:
                code.append(f"eors r{2 + x}, r1")
                if bits := source_half(half, RHO[column, x])[1] % 32:
                    code.append(f"ror r{2 + x}, r{2 + x}, #{32 - bits}")
                code.append(f"str r{2 + x}, [sp, #{20 * (2 * y + half) + 4 * x}]")
    return code


def chi() -> list[str]:
    """The stack holds half-planes, and the state holds lanes."""
    code = ["mov r1, sp", f"add r12, sp, #{STATE_BYTES}", "2:"]
    for half in HALVES:
        # The second load goes before the last store, for which it would have to wait.
        code.insert(len(code) - half, "ldmia r1!, {r2-r6}")
        for x in FIVE:
            a, b, c = (f"r{2 + (x + i) % 5}" for i in range(3))
            code += [
                f"bic r7, {c}, {b}",
                f"eors r7, {a}",
                f"str r7, [{STATE}, #{8 * x + 4 * half}]",
            ]
    return [*code, f"adds {STATE}, #40", "cmp r1, r12", "bne 2b", f"subs {STATE}, #{STATE_BYTES}"]


def iota() -> list[str]:
    code = [f"ldrd r1, r2, [{CONSTANTS}], #8", f"ldrd r3, r4, [{STATE}]"]
    return [*code, "eors r1, r3", "eors r2, r4", f"strd r1, r2, [{STATE}]"]


def code() -> list[str]:
    return [
        f"add r3, r2, #{8 * ROUNDS}",  # the end of the constants, which lies above the frame
        "push {r3-r7, lr}",
        f"sub sp, #{FRAME}",
        f"mov {CONSTANTS}, r2",
        ".Lloop:",
        *parities(),
        *schedule(theta_rho_pi()),
        *chi(),
        *iota(),
        f"ldr r1, [sp, #{FRAME}]",
        f"cmp {CONSTANTS}, r1",
        "bne .Lloop",
        f"add sp, #{FRAME}",
        "pop {r3-r7, pc}",
    ]
