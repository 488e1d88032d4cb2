"""ML-DSA's NTT and its inverse: four passes of two layers, with Barrett's product.

A pass cuts the polynomial into blocks, each with three zetas. A group is the four coefficients that
lie a quarter of a block apart. The fast form uses DSP instructions and has several groups in its
loop. The small form has one, and suits any core.
"""

from dataclasses import dataclass

from .scheduler import schedule

N, Q, ROOT = 256, 8380417, 1753
QUARTERS = (64, 16, 4, 1)  # of a block, in each pass of the forward transform
UNROLLED = 4

AT = "r0"
GROUP = ["r1", "r2", "r3", "r4"]
TEMPORARY = "r5"
ZETAS, QUOTIENTS = ["r6", "r7", "r8"], ["r9", "r10", "r11"]
MODULUS = "r12"
TABLE = UNUSED_LOW_WORD = "lr"  # the first in the fast form, the second in the small one
SAVED_TABLE, POLY_END, QUARTER_END = "[sp]", "[sp, #4]", "[sp, #8]"  # where r1 to r3 are pushed

# The butterflies of a group: two coefficients and a zeta.
FORWARD = ((0, 2, 0), (1, 3, 0), (0, 1, 1), (2, 3, 2))
INVERSE = ((0, 1, 2), (2, 3, 1), (0, 2, 0), (1, 3, 0))


def quotient(i: int) -> int:
    zeta = pow(ROOT, int(f"{i:08b}"[::-1], 2), Q)
    centred = zeta - Q * (zeta > Q // 2)
    return -(-centred * 2**32 // Q)


def table() -> list[str]:
    firsts = [i for quarter in QUARTERS for i in range(N // 4 // quarter, N // 2 // quarter)]
    rows = [f"    {{{quotient(i)}, {quotient(2 * i)}, {quotient(2 * i + 1)}}}," for i in firsts]
    return [
        '#include "arithmetic.h"',
        "",
        "#if PERK_WITH_ML_DSA",
        "/* clang-format off */",
        "const perk_ml_dsa_triple perk_ml_dsa_zetas[ML_DSA_ZETA_TRIPLES] = {",
        *rows,
        "};",
        "/* clang-format on */",
        "#endif",
    ]


def constant(register: str, value: int) -> list[str]:
    return [f"movw {register}, #{value & 0xFFFF:#x}", f"movt {register}, #{value >> 16:#x}"]


@dataclass(frozen=True)
class Transform:
    inverse: bool
    fast: bool

    def high_product(self, out: str, a: str, b: str) -> str:
        return (
            f"smmul {out}, {a}, {b}" if self.fast else f"smull {UNUSED_LOW_WORD}, {out}, {a}, {b}"
        )

    def butterfly(self, a: str, b: str, factor: int) -> tuple[list[str], str, str]:
        """Also returns where its two results are."""
        t, zeta, quotient = TEMPORARY, ZETAS[factor], QUOTIENTS[factor]
        s = "" if self.fast else "s"  # which makes an instruction on r0 to r7 16 bits long
        mul = "mul" if zeta == "r8" else f"mul{s}"
        if self.inverse:
            code = [f"sub{s} {t}, {b}, {a}", f"add{s} {a}, {b}, {a}"]
            code += [self.high_product(b, t, quotient), f"{mul} {t}, {zeta}, {t}"]
            return [*code, f"mls {b}, {b}, {MODULUS}, {t}"], a, b
        code = [self.high_product(t, b, quotient)]
        if self.fast:  # the sum rides on the product, and the difference is 2 a less the sum
            code += [f"mla {b}, {b}, {zeta}, {a}", f"mls {b}, {t}, {MODULUS}, {b}"]
            return [*code, f"rsb {a}, {b}, {a}, lsl #1"], b, a
        code += [f"{mul} {b}, {zeta}, {b}", f"mls {t}, {t}, {MODULUS}, {b}"]
        return [*code, f"subs {b}, {a}, {t}", f"adds {a}, {a}, {t}"], a, b

    def butterflies(self) -> tuple[list[str], list[str]]:
        """Of a group. Also returns where its results are."""
        code, held = [], list(GROUP)
        for i, j, factor in INVERSE if self.inverse else FORWARD:
            steps, held[i], held[j] = self.butterfly(held[i], held[j], factor)
            code += steps
        return code, held

    def turn(self, quarter: int, groups: int, step: int, end: str) -> list[str]:
        """Does so many groups, moves on by `step` coefficients, and compares with `end`."""
        butterflies, results = self.butterflies()
        compare = f"cmp {AT}, {TEMPORARY}"
        if quarter == 1 and not self.fast:
            listed = "{" + ", ".join(GROUP) + "}"
            code = [f"ldmia {AT}, {listed}", *butterflies, f"stmia {AT}!, {listed}"]
            return [*code, f"ldr {TEMPORARY}, {end}", compare]
        code, wide = [], ".w" * self.fast
        for first in range(groups):
            places = [f"[{AT}, #{4 * (first + i * quarter)}]" for i in range(4)]
            code += [f"ldr{wide} {r}, {at}" for r, at in zip(GROUP, places, strict=True)]
            code += butterflies
            code += [f"str{wide} {r}, {at}" for r, at in zip(results, places, strict=True)]
        code.insert(-4, f"ldr{wide} {TEMPORARY}, {end}")  # a store follows a load for nothing
        return [*(schedule(code) if self.fast else code), f"adds {AT}, #{4 * step}", compare]

    def next_zetas(self) -> list[str]:
        table = TABLE if self.fast else TEMPORARY
        code = [f"{'ldmdb' if self.inverse else 'ldmia'} {table}!, {{{', '.join(QUOTIENTS)}}}"]
        if not self.fast:
            code = [f"ldr {table}, {SAVED_TABLE}", *code, f"str {table}, {SAVED_TABLE}"]
        pairs = zip(ZETAS, QUOTIENTS, strict=True)
        return code + [self.high_product(zeta, quotient, MODULUS) for zeta, quotient in pairs]

    def one_pass(self, quarter: int) -> list[str]:
        """Its last instruction goes back to the start of the polynomial."""
        groups = min(quarter, UNROLLED) if self.fast else 1
        align, rewind = [".balign 4"] * self.fast, f"sub {AT}, #{4 * N}"
        code = [*align, "1:", *self.next_zetas()]
        if groups == quarter:  # one turn is a whole block
            return [*code, *self.turn(quarter, groups, 4 * quarter, POLY_END), "bne 1b", rewind]
        code += [f"add {TEMPORARY}, {AT}, #{4 * quarter}", f"str {TEMPORARY}, {QUARTER_END}"]
        code += [*align, "2:", *self.turn(quarter, groups, groups, QUARTER_END), "bne 2b"]
        if 4 * quarter == N:  # there is one block
            return [*code, f"sub {AT}, #{4 * quarter}"]
        code += [f"ldr {TEMPORARY}, {POLY_END}", f"adds {AT}, #{4 * 3 * quarter}"]
        return [*code, f"cmp {AT}, {TEMPORARY}", "bne 1b", rewind]

    def code(self) -> list[str]:
        code = [f"add r1, #{4 * (N - 1)}"] * self.inverse  # it reads the table from its end
        code += [f"add r2, {AT}, #{4 * N}", "push {r1-r11, lr}", *constant(MODULUS, Q)]
        code += [f"mov {TABLE}, r1"] * self.fast
        for quarter in reversed(QUARTERS) if self.inverse else QUARTERS:
            code += self.one_pass(quarter)
        return [*code[:-1], "pop {r1-r11, pc}"]


def forward(fast: bool) -> list[str]:
    return Transform(False, fast).code()


def inverse(fast: bool) -> list[str]:
    return Transform(True, fast).code()
