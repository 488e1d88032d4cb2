"""The NTT modulo 12289 for n = 512 and 1024, its inverse, and the product between them.

A pass through memory does two layers, on four registers of coefficients. One loop serves every
distance but the last, where the four coefficients are neighbours. n = 512 has an odd number of
layers, so its outermost layer is a pass of its own.
"""

from collections.abc import Callable

from .assembly import File, function
from .ntt12289_arithmetic import (
    CENTRED,
    HALFWORD,
    MODULUS,
    ONE,
    Q_INVERSE,
    RADIX,
    ROUNDING,
    SPARE,
    Arithmetic,
    Factor,
    Paired,
    Q,
    Single,
    centred,
    constant,
)

Kind = type[Arithmetic]

ROOT = 7  # of order 2048
ZETAS = [centred(RADIX * pow(ROOT, int(f"{k:010b}"[::-1], 2), Q)) for k in range(512)]

# P points to the first of a group's four quarters, R to the second, and HALF is the size of two.
P, R, HALF = "r0", "r1", "r2"
X = ["r3", "r4", "r5", "r6"]
W = ["r8", "r9", "r10"]  # zeta[k] for the outer layer; zeta[2k] and zeta[2k + 1] for the inner

# The frame. K is the next group's k, doubled. TO_FACTOR turns a zeta into a Factor, and so does
# TO_LAST_FACTOR for the innermost layer.
TO_FACTOR, TO_LAST_FACTOR, LIMIT, START, END, TABLE, K = (f"[sp, #{4 * i}]" for i in range(7))

BETWEEN_FORWARD_PASSES = Q + CENTRED


def between_inverse_passes(kind: Kind) -> int:
    """A pass adds up four coefficients, and the sum must fit its register."""
    return CENTRED if kind.largest < 4 * Q else Q


def finished(a: Arithmetic, registers: list[str], bound: int) -> list[str]:
    """Reduces what could exceed the bound."""
    for x in registers:
        if a.bounds[x] > bound:
            a.reduce(x)
    return a.code


def two_forward_layers(a: Arithmetic, inner_bound: int = CENTRED) -> None:
    a.cooley_tukey(X[0], X[2], Factor(W[0]))
    a.cooley_tukey(X[1], X[3], Factor(W[0]))
    a.cooley_tukey(X[0], X[1], Factor(W[1], inner_bound))
    a.cooley_tukey(X[2], X[3], Factor(W[2], inner_bound))


def two_inverse_layers(a: Arithmetic, inner_bound: int = CENTRED) -> None:
    """Within a layer, the inverses of the zetas are the zetas, negated and backwards."""
    a.gentleman_sande(X[0], X[1], Factor(W[2], inner_bound))
    a.gentleman_sande(X[2], X[3], Factor(W[1], inner_bound))
    a.gentleman_sande(X[0], X[2], Factor(W[0]))
    a.gentleman_sande(X[1], X[3], Factor(W[0]))


def constants(kind: Kind) -> list[str]:
    return [*constant(MODULUS, Q), *constant(ROUNDING, kind.rounding)]


def enter(kind: Kind) -> list[str]:
    """Makes the frame from (a, n, zetas, K). It leaves n in HALF, and "eq" if n is 1024."""
    return [
        "add r1, r0, r1, lsl #1",
        "push {r0-r11, lr}",
        "subs r2, r1, r0",
        "lsrs r2, #1",
        *constant("r3", Q_INVERSE),
        "mov r4, r3",
        "cmp r2, #1024",
        "it eq",
        "rsbeq r4, r3, r3, lsl #3",  # zeta[512 + k] = ROOT zeta[k]
        "push {r3-r5}",
        *constants(kind),
        *constant(ONE, RADIX * Q_INVERSE),
    ]


LEAVE = ["add sp, #28", "pop {r4-r11, pc}"]


def outermost_layer(kind: Kind, butterfly: list[str]) -> list[str]:
    """For n = 512, from P."""
    return [
        *constant(W[0], ZETAS[1] * Q_INVERSE),
        f"add {R}, {P}, #512",
        ".balign 4",
        "1:",
        f"{kind.load} {X[1]}, [{P}, #512]",
        f"{kind.load} {X[0]}, [{P}]",
        *butterfly,
        f"{kind.store} {X[1]}, [{P}, #512]",
        f"{kind.store} {X[0]}, [{P}], #{kind.step}",
        f"cmp {P}, {R}",
        "bne 1b",
    ]


def wide_pass(kind: Kind, butterflies: list[str], direction: int) -> list[str]:
    """Two layers over the whole polynomial. It leaves K in X[0]."""
    k, table, to_factor = X[:3]
    ahead = 0 if direction > 0 else -2  # going down, K stays one group above
    return [
        f"ldr {P}, {START}",
        "2:",
        f"ldr {k}, {K}",
        f"ldr {table}, {TABLE}",
        f"ldr {to_factor}, {TO_FACTOR}",
        f"adds {table}, {k}",
        f"adds {X[3]}, {table}, {k}",
        f"adds {k}, #2" if direction > 0 else f"subs {k}, #2",
        f"ldrsh {W[0]}, [{table}, #{ahead}]",
        f"ldrsh {W[1]}, [{X[3]}, #{2 * ahead}]",
        f"ldrsh {W[2]}, [{X[3]}, #{2 * ahead + 2}]",
        f"str {k}, {K}",
        f"add {R}, {P}, {HALF}, lsr #1",
        f"subs {SPARE}, {R}, #{kind.step}",
        f"str {SPARE}, {LIMIT}",
        *(f"mul {w}, {w}, {to_factor}" for w in W),
        ".balign 4",
        "3:",
        f"{kind.load} {X[3]}, [{R}, {HALF}]",
        f"{kind.load} {X[2]}, [{P}, {HALF}]",
        f"{kind.load}.w {X[1]}, [{R}]",
        f"{kind.load}.w {X[0]}, [{P}]",
        f"ldr {SPARE}, {LIMIT}",
        f"cmp {P}, {SPARE}",
        *butterflies,
        f"{kind.store} {X[3]}, [{R}, {HALF}]",
        f"{kind.store} {X[2]}, [{P}, {HALF}]",
        f"{kind.store} {X[1]}, [{R}], #{kind.step}",
        f"{kind.store} {X[0]}, [{P}], #{kind.step}",
        "bne 3b",
        f"ldr {SPARE}, {END}",
        f"ldr {k}, {K}",
        f"adds {P}, {R}, {HALF}",
        f"cmp {P}, {SPARE}",
        "bne 2b",
    ]


def narrow_pass(kind: Kind, butterflies: list[str], direction: int) -> list[str]:
    """The two innermost layers, from P. R walks along the outer layer's zetas, HALF the inner's."""
    outer, inner = R, HALF
    if direction > 0:
        zetas = [f"{W[0]}, [{outer}], #2", f"{W[2]}, [{inner}, #2]", f"{W[1]}, [{inner}], #4"]
    else:
        zetas = [f"{W[0]}, [{outer}, #-2]!", f"{W[2]}, [{inner}, #-2]", f"{W[1]}, [{inner}, #-4]!"]
    (_, first), *others = zip(range(0, 8, kind.step), X, strict=False)
    return [
        ".balign 4",
        "4:",
        f"ldr {X[2]}, {TO_FACTOR}",
        f"ldr {X[3]}, {TO_LAST_FACTOR}",
        *(f"ldrsh {operands}" for operands in zetas),
        f"mul {W[0]}, {W[0]}, {X[2]}",
        *(f"mul {w}, {w}, {X[3]}" for w in W[1:]),
        f"ldr {SPARE}, {END}",
        *(f"{kind.load} {x}, [{P}, #{at}]" for at, x in others),
        f"{kind.load} {first}, [{P}], #8",
        f"cmp {P}, {SPARE}",
        *butterflies,
        *(f"{kind.store} {x}, [{P}, #{at - 8}]" for at, x in [(0, first), *others]),
        "bne 4b",
    ]


LAST_BOUND = ROOT * CENTRED
EACH_HALF = Factor(W[1], LAST_BOUND, for_top_half=W[2])
EACH_HALF_BACKWARDS = Factor(W[2], LAST_BOUND, for_top_half=W[1])


def forward(kind: Kind) -> list[str]:
    outermost = kind(X[:2], Q)
    outermost.cooley_tukey(X[0], X[1], Factor(W[0]))

    wide = kind(X, BETWEEN_FORWARD_PASSES)
    wide.reduce(X[0])  # the one input that meets no zeta
    two_forward_layers(wide)

    narrow = kind(X, BETWEEN_FORWARD_PASSES)
    if isinstance(narrow, Paired):
        narrow.cooley_tukey(X[0], X[1], Factor(W[0]))
        narrow.transpose(X[2:], X[0], X[1])
        narrow.cooley_tukey(X[2], X[3], EACH_HALF)
        narrow.transpose(X[:2], X[2], X[3])
    else:
        two_forward_layers(narrow, LAST_BOUND)

    return [
        "movs r3, #2",
        *enter(kind),
        "beq 5f",
        *outermost_layer(kind, finished(outermost, X[:2], BETWEEN_FORWARD_PASSES)),
        f"movs {X[0]}, #2",
        f"lsrs {HALF}, #1",
        "6:",
        f"lsls {X[0]}, #1",
        f"str {X[0]}, {K}",
        "5:",
        *wide_pass(kind, finished(wide, X, BETWEEN_FORWARD_PASSES), 1),
        f"lsrs {HALF}, #2",
        f"cmp {HALF}, #4",
        "bne 6b",
        # Now X[0] is n / 4. The layers' zetas start there, and at n / 2 modulo 512.
        f"ldr {P}, {START}",
        f"ldr {X[1]}, {TABLE}",
        f"add {R}, {X[1]}, {X[0]}, lsl #1",
        f"uxtb {X[0]}, {X[0]}",
        f"add {HALF}, {X[1]}, {X[0]}, lsl #2",
        *narrow_pass(kind, finished(narrow, X, HALFWORD), 1),
        *LEAVE,
    ]


def inverse(kind: Kind) -> list[str]:
    between = between_inverse_passes(kind)

    narrow = kind(X, CENTRED)
    if isinstance(narrow, Paired):
        narrow.transpose(X[2:], X[0], X[1])
        narrow.gentleman_sande(X[2], X[3], EACH_HALF_BACKWARDS)
        narrow.transpose(X[:2], X[2], X[3])
        narrow.gentleman_sande(X[0], X[1], Factor(W[0]))
    else:
        two_inverse_layers(narrow, LAST_BOUND)

    wide = kind(X, between)
    two_inverse_layers(wide)

    outermost = kind(X[:2], between)
    outermost.gentleman_sande(X[0], X[1], Factor(W[0]))

    return [
        "lsrs r3, r1, #2",
        *enter(kind),
        # The layers' zetas end at n / 2 and at 512.
        f"ldr {X[1]}, {TABLE}",
        f"adds {R}, {X[1]}, {HALF}",
        f"add {HALF}, {X[1]}, #1024",
        *narrow_pass(kind, finished(narrow, X[: 8 // kind.step], between), -1),
        f"movs {HALF}, #16",
        "5:",
        *wide_pass(kind, finished(wide, X, between), -1),
        f"lsls {HALF}, #2",
        f"lsrs {X[0]}, #1",
        f"str {X[0]}, {K}",
        f"cmp {X[0]}, #2",
        "bhi 5b",
        "bne 6f",
        f"ldr {P}, {START}",
        *outermost_layer(kind, finished(outermost, X[:2], HALFWORD)),
        "6:",
        *LEAVE,
    ]


def multiply(kind: Kind) -> list[str]:
    """From (a, b, n, scale)."""
    x, y, end, scale, q_inverse = "r4", "r5", "r2", "r3", "r6"
    if kind is Paired:
        body = [f"smulbb {SPARE}, {x}, {y}", f"smultt {x}, {x}, {y}"]
        for line in (
            f"mul {{0}}, {{0}}, {q_inverse}",
            f"smlatb {{0}}, {{0}}, {MODULUS}, {ROUNDING}",
            f"smulwt {{0}}, {scale}, {{0}}",
            f"smlabb {{0}}, {{0}}, {MODULUS}, {ROUNDING}",
        ):
            body += [line.format(SPARE), line.format(x)]
        body.append(f"pkhtb {x}, {x}, {SPARE}, asr #16")
    else:
        a = kind([x], HALFWORD + 1)
        a.code.append(f"muls {y}, {q_inverse}")
        a.multiply(x, x, Factor(y, HALFWORD + 1), SPARE)
        a.multiply(x, x, Factor(scale), SPARE)
        body = a.code
    return [
        f"push {{r4-r7, {MODULUS}, lr}}",
        f"add {end}, r0, r2, lsl #1",
        *constants(kind),
        *constant(q_inverse, Q_INVERSE),
        ".balign 4",
        "1:",
        f"{kind.load} {y}, [r1], #{kind.step}",
        f"{kind.load}.w {x}, [r0]",
        *body,
        f"{kind.store} {x}, [r0], #{kind.step}",
        f"cmp r0, {end}",
        "bne 1b",
        f"pop {{r4-r7, {MODULUS}, pc}}",
    ]


def kernels() -> list[str]:
    def of(kind: Kind) -> list[str]:
        bodies: list[Callable[[Kind], list[str]]] = [forward, inverse, multiply]
        return [
            line
            for body in bodies
            for line in ("", *function(f"perk_ntt12289_{body.__name__}_thumb2", body(kind)))
        ]

    return [
        "#if PERK_THUMB2_WITH_R9 && defined(__ARM_FEATURE_DSP)",
        *of(Paired),
        "#elif PERK_THUMB2_WITH_R9",
        *of(Single),
        "#endif",
    ]


def table() -> list[str]:
    rows = (ZETAS[at : at + 8] for at in range(0, len(ZETAS), 8))
    return [
        '#include "ntt12289.h"',
        "",
        "/* clang-format off */",
        "const int16_t perk_ntt12289_zetas[PERK_NTT12289_ZETAS] = {",
        *("   " + "".join(f"{zeta:6}," for zeta in row) for row in rows),
        "};",
        "/* clang-format on */",
    ]


FILES = [
    File("common/ntt12289/ntt12289_thumb2.S", "The NTT modulo 12289: see ntt12289.h.", kernels),
    File("common/ntt12289/ntt12289_zetas.c", "The roots of unity: see ntt12289.h.", table),
]
