"""Keccak-f[1600] on AArch64: of one state, and of four at once.

Each kernel is the body of a C function. The compiler then sees to the system's object format and
branch protection, and a build that takes only the .c files still links.
"""

import functools
from collections.abc import Sequence

from .assembly import File
from .keccak_aarch64_round import Neon, Rounds, Scalar, Sha3
from .keccak_steps import ROUNDS

LANES = 25
LANE_REGISTERS = Scalar.pool[:LANES]
FIRST, SECOND, THIRD = Scalar.pool[LANES : LANES + 3]  # the arguments; free between rounds

# A round takes every register, so all else is on the stack. C cannot be told that x29 changes.
NEXT_CONSTANT, CONSTANTS_END, STATES, SAVED_X29, NEXT_VECTOR_CONSTANT = (
    f"[sp, #{8 * i}]" for i in range(5)
)
FRAME = 48
ENTER = [
    f"sub sp, sp, #{FRAME}",
    f"stp {FIRST}, x29, {STATES}",
    f"add {THIRD}, {SECOND}, #{8 * ROUNDS}",
    f"stp {SECOND}, {THIRD}, {NEXT_CONSTANT}",
]
LEAVE = [f"ldr x29, {SAVED_X29}", f"add sp, sp, #{FRAME}"]
REPEAT = [
    f"ldp {SECOND}, {THIRD}, {NEXT_CONSTANT}",
    f"add {SECOND}, {SECOND}, #16",
    f"str {SECOND}, {NEXT_CONSTANT}",
    f"cmp {SECOND}, {THIRD}",
    "b.ne 1b",
]


@functools.cache
def two_scalar_rounds() -> list[str]:
    rounds = Scalar()
    for offset in 0, 8:
        rounds.round_without_iota()
        constant = rounds.emit(f"ldr {{0}}, {NEXT_CONSTANT}\nldr {{0}}, [{{0}}, #{offset}]")
        rounds.state[0, 0] = rounds.xor(rounds.state[0, 0], constant)
    return rounds.code()


def scalar_state(move: str) -> list[str]:
    """Loads ("ld") or stores ("st") the state at FIRST."""
    lanes = LANE_REGISTERS
    code = [f"{move}p {lanes[i]}, {lanes[i + 1]}, [{FIRST}, #{8 * i}]" for i in range(0, 24, 2)]
    return [*code, f"{move}r {lanes[24]}, [{FIRST}, #{8 * 24}]"]


def vector_states(move: str) -> list[str]:
    """The same for the states at SECOND and THIRD."""
    code = []
    for i in range(0, LANES, 4):
        count = min(4, LANES - i)
        lanes = ", ".join(f"v{i + j}.d" for j in range(count))
        for half, state in enumerate((SECOND, THIRD)):
            code.append(f"{move}{count} {{{lanes}}}[{half}], [{state}], #{8 * count}")
    return code


def one_state() -> list[str]:
    code = [*ENTER, *scalar_state("ld"), "1:", *two_scalar_rounds(), *REPEAT]
    return [*code, f"ldr {FIRST}, {STATES}", *scalar_state("st"), *LEAVE]


def woven(*strands: list[str]) -> list[str]:
    """Each strand is spread evenly over the whole."""
    timed = [((i + 0.5) / len(lines), line) for lines in strands for i, line in enumerate(lines)]
    return [line for _, line in sorted(timed, key=lambda pair: pair[0])]


def four_states(vector: Rounds) -> list[str]:
    """States 2 and 3 take one round in the vector pipes while the integer pipes do two: of state 0
    for the first half of the time, and then of state 1."""
    vector.round_without_iota()
    vector_iota = [
        f"ldr {FIRST}, {NEXT_VECTOR_CONSTANT}",
        f"ld1r {{v31.2d}}, [{FIRST}], #8",
        f"str {FIRST}, {NEXT_VECTOR_CONSTANT}",
        "eor v0.16b, v0.16b, v31.16b",
    ]
    code = [*ENTER, f"str {SECOND}, {NEXT_VECTOR_CONSTANT}"]
    code += [f"ldp {SECOND}, {THIRD}, [{FIRST}, #16]", *vector_states("ld")]
    code += ["2:", f"ldr {FIRST}, [{FIRST}]", *scalar_state("ld")]
    code += ["1:", *woven(two_scalar_rounds(), vector.code()), *vector_iota, *REPEAT]
    code += [f"cmp {FIRST}, {THIRD}"]  # whether the vectors have had their last round
    code += [f"sub {SECOND}, {SECOND}, #{8 * ROUNDS}", f"str {SECOND}, {NEXT_CONSTANT}"]
    code += [f"ldr {SECOND}, {STATES}", f"ldr {FIRST}, [{SECOND}]", *scalar_state("st")]
    code += [f"add {FIRST}, {SECOND}, #8", f"str {FIRST}, {STATES}", "b.ne 2b"]
    return [*code, f"ldp {SECOND}, {THIRD}, [{FIRST}]", *vector_states("st"), *LEAVE]


def quoted(code: list[str]) -> list[str]:
    return [f'        "{line}\\n"' for line in code]


def c_function(signature: str, argument: str, body: list[str], pool: Sequence[str]) -> list[str]:
    changed = [f'"{register}"' for register in pool if register not in (FIRST, SECOND, "x29")]
    rows = [", ".join(changed[i : i + 12]) for i in range(0, len(changed), 12)]
    return [
        '#pragma GCC diagnostic ignored "-Woverlength-strings"',
        "",
        "/* clang-format off */",
        f"PERK_NOINLINE {signature} {{",
        f'    register const void *first __asm__("{FIRST}") = {argument};',
        f'    register const void *second __asm__("{SECOND}") = perk_keccak_iota;',
        "    __asm__ volatile(",
        *body,
        '        : "+r"(first), "+r"(second)',
        "        :",
        '        : "cc", "memory",',
        ",\n".join(f"          {row}" for row in rows) + ");",
        "}",
    ]


def one_state_file() -> list[str]:
    signature = "void perk_keccak_aarch64(perk_lane lanes[PERK_KECCAK_LANES])"
    function = c_function(signature, "lanes", quoted(one_state()), Scalar.pool)
    return ['#include "keccak.h"', "", "#if PERK_KECCAK_AARCH64", *function, "#endif"]


def four_states_file() -> list[str]:
    signature = "void perk_keccak4_neon(perk_lane *const states[4])"
    body = ["#if defined(__ARM_FEATURE_SHA3)", *quoted(four_states(Sha3()))]
    body += ["#else", *quoted(four_states(Neon())), "#endif"]
    function = c_function(signature, "states", body, Scalar.pool + Neon.pool)
    return ['#include "keccak.h"', "", "#if PERK_KECCAK_AARCH64 && PERK_NEON", *function, "#endif"]


FILES = [
    File(
        "common/keccak/keccak_aarch64.c",
        "Keccak-f[1600] in integer registers; keccak_portable.c is its twin.",
        one_state_file,
    ),
    File(
        "common/keccak/keccak4_neon.c",
        "Keccak-f[1600] of four states at once; keccak_portable.c, four times, is its twin.",
        four_states_file,
    ),
]
