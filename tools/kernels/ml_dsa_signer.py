"""The kernels that only ML-DSA's signer has. secret_arithmetic.h has their contracts."""

from .assembly import File, function
from .ml_dsa import CANDIDATE_BITS, FIELD_BITS, MINUS_Q_INVERSE
from .ml_dsa_ntt import N, Q, constant

ROW_BYTES, POLY_BYTES = N * FIELD_BITS // 8, 4 * N
MOST_COLUMNS = 7
REACH = 4  # the columns that a load's offset spans, which are also the fewest


def dot() -> list[str]:
    """Four coefficients at a time, as their fields fill three words. The columns are unrolled."""
    entry, vector, count, a, b, y = "r1", "r2", "r3", "r0", "r12", "lr"
    sums = [(f"r{4 + 2 * i}", f"r{5 + 2 * i}") for i in range(4)]
    out, out_end = "[sp]", "[sp, #4]"  # where r0 and r12 are pushed

    def column(number: int) -> list[str]:
        multiply, offset = "umlal" if number else "umull", number % REACH

        def product(i: int, candidate: str) -> str:
            return f"{multiply} {sums[i][0]}, {sums[i][1]}, {candidate}, {y}"

        def load_y(i: int) -> str:
            return f"ldr.w {y}, [{vector}, #{offset * POLY_BYTES + 4 * i}]"

        def loads(word: str, i: int) -> list[str]:
            return [f"ldr.w {word}, [{entry}, #{offset * ROW_BYTES + 4 * i}]", load_y(i)]

        code = [*loads(a, 0), f"ubfx {b}, {a}, #0, #{CANDIDATE_BITS}", product(0, b)]
        code += [*loads(b, 1), f"lsr.w {a}, {a}, #24", f"bfi {a}, {b}, #8, #{CANDIDATE_BITS - 8}"]
        code += [product(1, a), *loads(a, 2), f"lsr {b}, {b}, #16"]
        code += [f"bfi {b}, {a}, #16, #{CANDIDATE_BITS - 16}", product(2, b)]
        return [*code, load_y(3), f"ubfx {a}, {a}, #8, #{CANDIDATE_BITS}", product(3, a)]

    columns = [line for number in range(REACH) for line in column(number)]
    columns += [f"add {entry}, #{REACH * ROW_BYTES}", f"add {vector}, #{REACH * POLY_BYTES}"]
    for number in range(REACH, MOST_COLUMNS):
        columns += [f"cmp.w {count}, #{number}", "beq.w 2f", *column(number)]

    def montgomery(low: str, high: str) -> list[str]:
        return [f"mul {y}, {low}, {a}", f"umlal {low}, {high}, {y}, {b}"]

    return [
        f"add r12, r0, #{POLY_BYTES}",
        "push {r4-r11, lr}",
        "push {r0, r12}",
        ".balign 4",
        "1:",
        *columns,
        "2:",
        *constant(a, MINUS_Q_INVERSE),
        *constant(b, Q),
        *(line for pair in sums for line in montgomery(*pair)),
        f"ldr {a}, {out}",
        f"ldr {b}, {out_end}",
        *(f"str {high}, [{a}, #{4 * i}]" for i, (_, high) in enumerate(sums)),
        f"adds {a}, #16",
        f"str {a}, {out}",
        f"sub {vector}, #{REACH * POLY_BYTES - 16}",
        f"subw {entry}, {entry}, #{REACH * ROW_BYTES - 12}",
        f"cmp {a}, {b}",
        "bne 1b",
        "add sp, #8",
        "pop {r4-r11, pc}",
    ]


def sum_terms() -> list[str]:
    """One register holds `first` below and the count above, as the sums take eight."""
    at, words, terms, counter, loaded = "r0", "r1", "r2", "r3", ["r12", "lr"]
    sums = [f"r{4 + i}" for i in range(8)]

    next_term = f"ldrb {at}, [{terms}], #1"
    count_down = [f"subs {counter}, #0x10000", "bcc.w 3f"]
    opposite, first = "[sp, #40]", "[sp, #44]"  # the last two arguments
    # These leave its sign in the carry.
    find_words = [f"add {at}, {counter}", f"lsls {at}, #24", f"add {at}, {words}, {at}, lsr #22"]

    def turn(operation: str) -> list[str]:
        """It fetches the next term beside its last loads, and so one too many in the end."""
        code = []
        for start in range(0, len(sums), len(loaded)):
            pairs = list(enumerate(loaded, start))
            code += [f"ldr.w {register}, [{at}, #{4 * i}]" for i, register in pairs]
            code += [next_term] * (start + len(loaded) == len(sums))
            code += [f"{operation}.w {sums[i]}, {sums[i]}, {register}" for i, register in pairs]
        return [*code, *count_down, *find_words]

    return [
        "push {r0, r4-r11, lr}",
        f"ldr r12, {first}",
        next_term,
        f"add {counter}, r12, {counter}, lsl #16",
        *(f"mov {register}, #0" for register in sums),
        "0:",
        *count_down,
        *find_words,
        "bcs.w 2f",
        ".balign 4",
        "1:",
        *turn("add"),
        "bcc.w 1b",
        "2:",
        *turn("sub"),
        "bcs.w 2b",
        "b.w 1b",
        "3:",  # The count is now -1. The second time round, the other one is 0.
        f"ldr r12, {opposite}",
        "mov lr, #0",
        f"str lr, {opposite}",
        f"add {counter}, #0x10000",
        f"add {counter}, #{N}",
        f"add {counter}, {counter}, r12, lsl #16",
        "cmp r12, #0",
        "bne 0b",
        "ldr r0, [sp], #4",
        "stmia r0, {r4-r11}",
        "pop {r4-r11, pc}",
    ]


def generate() -> list[str]:
    return [
        "#if PERK_WITH_ML_DSA && PERK_THUMB2_WITH_R9",
        *function("perk_ml_dsa_sum_terms_thumb2", sum_terms()),
        *function("perk_ml_dsa_dot_thumb2", dot()),
        "#endif",
    ]


FILES = [
    File(
        "crypto_sign/ml-dsa/signer_thumb2.S",
        "The kernels of ML-DSA's signer; signer_portable.c has their twins.",
        generate,
    )
]
