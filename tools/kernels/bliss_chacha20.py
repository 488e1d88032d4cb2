"""ChaCha20's block function in Thumb-2 (RFC 8439, section 2.3).

Rows a, b and d of the state are in registers, with two of row c's four words. Those two change
places with the others twice in a double round. No word is ever rotated by itself: the rotation
rides on the next instruction that reads it.
"""

from .assembly import File, function

A = ["r0", "r1", "r2", "r3"]
B = ["r4", "r5", "r6", "r7"]
C = ["r8", "r9"]
D = ["r10", "r11", "r12", "lr"]
DOUBLE_ROUNDS, COUNTER_WORD = 10, 12
B_OWES, D_OWES = 7, 8  # the rotation to the left that is still due, between quarter rounds

# The frame: row c, the double rounds that are left, and the two arguments.
LEFT, OUT, INPUT, FRAME = "[sp, #16]", "[sp, #20]", "[sp, #24]", 20


def place(column: int) -> str:
    return f"[sp, #{4 * column}]"


def quarter_round(column: int, slant: int) -> list[str]:
    a, b = A[column], B[(column + slant) % 4]
    c, d = C[column % 2], D[(column + 3 * slant) % 4]
    return [
        line
        for b_owes, d_owes, d_turn in ((B_OWES, D_OWES, 16), (12, 16, D_OWES))
        for line in (
            f"add {a}, {a}, {b}, ror #{32 - b_owes}",
            f"eor {d}, {a}, {d}, ror #{32 - d_owes}",
            f"add {c}, {c}, {d}, ror #{32 - d_turn}",
            f"eor {b}, {c}, {b}, ror #{32 - b_owes}",
        )
    ]


def exchange(held: int, after: list[str], counting: bool) -> list[str]:
    """Stores row c's words `held` and `held + 1`, and loads the other two. The first instructions
    of what comes after need neither, and keep each load from waiting for a store."""
    stores = [f"str.w {c}, {place(held + i)}" for i, c in enumerate(C)]
    loads = [f"ldr.w {c}, {place(held + i ^ 2)}" for i, c in enumerate(C)]
    if not counting:
        return [*stores, after[0], *loads, *after[1:]]
    count = [f"ldr.w {C[0]}, {LEFT}", stores[1], f"subs {C[0]}, #1", f"str.w {C[0]}, {LEFT}"]
    return [stores[0], after[0], *count, after[1], *loads, *after[2:]]


def double_round() -> list[str]:
    def two(first: int, slant: int) -> list[str]:
        return quarter_round(first, slant) + quarter_round(first + 1, slant)

    return [*two(0, 0), *exchange(0, two(2, 0), False), *two(0, 1), *exchange(2, two(2, 1), True)]


def start() -> list[str]:
    return [
        "push {r0, r1, r4-r11, lr}",
        f"sub sp, #{FRAME}",
        "mov lr, r1",
        f"movs r0, #{DOUBLE_ROUNDS}",
        f"str r0, {LEFT}",
        "ldm lr!, {r0-r11}",
        f"str r10, {place(2)}",
        f"str r11, {place(3)}",
        *(f"ror {b}, {b}, #{B_OWES}" for b in B),
        "ldm lr, {r10-r12, lr}",
        *(f"ror {d}, {d}, #{D_OWES}" for d in D),
    ]


def finish() -> list[str]:
    """Adds the input to the state. Row a goes first, which frees its registers."""
    source, out = C
    code = [f"str {c}, {place(i)}" for i, c in enumerate(C)]
    code += [f"ldr {source}, {INPUT}"]
    for i, a in enumerate(A):
        code += [f"ldr {out}, [{source}, #{4 * i}]", f"add {a}, {out}"]
    code += [f"ldr {out}, {OUT}", f"add {source}, #16", f"stm {out}!, {{r0-r3}}"]

    def row(addends: list[str], loads: list[str]) -> list[str]:
        sums = [f"add {a}, {a}, {addend}" for a, addend in zip(A, addends, strict=True)]
        return [f"ldm {source}!, {{r0-r3}}", *loads, *sums, f"stm {out}!, {{r0-r3}}"]

    code += row([f"{b}, ror #{32 - B_OWES}" for b in B], [])
    code += row(B, ["ldm sp, {r4-r7}"])
    code += row(
        [f"{d}, ror #{32 - D_OWES}" for d in D],
        ["adds r4, r0, #1", f"str r4, [{source}, #{4 * COUNTER_WORD - 64}]"],
    )
    return [*code, f"add sp, #{FRAME + 8}", "pop {r4-r11, pc}"]


def kernel() -> list[str]:
    body = [*start(), ".balign 4", "1:", *double_round(), "bne 1b", *finish()]
    condition = "#if defined(PERK_WITH_BLISS) && PERK_WITH_BLISS && PERK_THUMB2_WITH_R9"
    return [condition, *function("perk_bliss_chacha20_thumb2", body), "#endif"]


FILES = [
    File(
        "crypto_sign/bliss/chacha20_thumb2.S",
        "ChaCha20's block function; keystream.c has its twin.",
        kernel,
    )
]
