"""ML-DSA's arithmetic in Thumb-2. crypto_sign/ml-dsa/arithmetic.h has the contracts and bounds."""

from collections.abc import Callable

from . import ml_dsa_ntt
from .assembly import File, function
from .ml_dsa_ntt import Q, constant

MINUS_Q_INVERSE = -pow(Q, -1, 2**32) % 2**32
CANDIDATE_BITS, FIELD_BITS = 23, 24

ROW, POLY, SOURCE, COUNT = "r0", "r1", "r2", "r3"
FIELD, TWICE_Q = "r4", "r5"  # both at the top of a word
CANDIDATE, LOW, HIGH = "r6", "r7", "r12"
MODULUS, INVERSE = "lr", "r8"
WORDS = ["r9", "r10", "r11"]  # of Keccak's output


def montgomery(dsp: bool) -> list[str]:
    """HIGH times the candidate, over 2^32. A core without DSP instructions has a slow multiplier,
    so it adds m q as m - 2^13 m + 2^23 m. The low word then ends as 0, which saves the last carry.
    """
    m = CANDIDATE
    code = [f"umull {LOW}, {HIGH}, {CANDIDATE}, {HIGH}", f"mul {m}, {LOW}, {INVERSE}"]
    if dsp:
        return [*code, f"umlal {LOW}, {HIGH}, {m}, {MODULUS}"]
    code += [f"adds {LOW}, {m}", f"adc {HIGH}, {HIGH}, {m}, lsr #9"]
    code += [f"adds {LOW}, {LOW}, {m}, lsl #23", f"adc {HIGH}, {HIGH}, #0"]
    return [*code, f"sub {HIGH}, {HIGH}, {m}, lsr #19"]


def use_candidate(dsp: bool) -> list[str]:
    return [
        f"cmp {CANDIDATE}, {MODULUS}",
        "bhs 1f",
        f"ldr {HIGH}, [{POLY}], #4",
        f"ldr.w {FIELD}, [{ROW}]",
        *montgomery(dsp),
        f"adds {FIELD}, {FIELD}, {HIGH}, lsl #8",
        "it cs",
        f"subcs {FIELD}, {TWICE_Q}",
        f"str {FIELD}, [{ROW}], #3",
        "1:",
    ]


def multiply_add(saved: str, turn: list[str], setup: list[str]) -> list[str]:
    return [
        f"push {{{POLY}, {saved}, lr}}",
        *constant(MODULUS, Q),
        *constant(INVERSE, MINUS_Q_INVERSE),
        f"lsl {TWICE_Q}, {MODULUS}, #9",
        f"subs {ROW}, #1",
        *setup,
        ".balign 4",
        "2:",
        *turn,
        f"subs {COUNT}, #1",
        "bne 2b",
        "ldr r0, [sp], #4",
        f"subs r0, {POLY}, r0",
        "lsrs r0, #2",
        f"pop {{{saved}, pc}}",
    ]


def from_bytes(dsp: bool) -> list[str]:
    turn = [f"ldr {CANDIDATE}, [{SOURCE}], #3"]
    turn += [f"ubfx {CANDIDATE}, {CANDIDATE}, #8, #{CANDIDATE_BITS}", *use_candidate(dsp)]
    return multiply_add("r4-r8", turn, [f"subs {SOURCE}, #1"])


def next_lane(low: str, high: str) -> list[str]:
    """Loads an interleaved lane, and does what perk_lane_halves() does."""
    code = [f"ldrd {low}, {high}, [{SOURCE}], #8"]
    for distance, mask in (1, 0x55555555), (2, 0x33333333), (4, 0x0F0F0F0F), (8, 0x00FF00FF):
        code += [f"eor {LOW}, {high}, {low}, lsr #{distance}", f"and {LOW}, {LOW}, #{mask:#010x}"]
        code += [f"eor {high}, {high}, {LOW}", f"eor {low}, {low}, {LOW}, lsl #{distance}"]
    code += [f"lsr {LOW}, {low}, #16", f"bfi {low}, {high}, #16, #16"]
    return [*code, f"bfi {high}, {LOW}, #0, #16"]


def from_lanes(dsp: bool) -> list[str]:
    """A lane is fetched when the first candidate reaches into it."""
    turn: list[str] = []
    fetched = 0
    for start in range(0, 3 * 64, FIELD_BITS):
        word, bit = divmod(start, 32)
        if start + CANDIDATE_BITS > 32 * fetched:
            turn += next_lane(WORDS[fetched % 3], WORDS[(fetched + 1) % 3])
            fetched += 2
        here = min(CANDIDATE_BITS, 32 - bit)
        turn += [f"ubfx {CANDIDATE}, {WORDS[word % 3]}, #{bit}, #{here}"]
        if here < CANDIDATE_BITS:
            turn += [f"bfi {CANDIDATE}, {WORDS[(word + 1) % 3]}, #{here}, #{CANDIDATE_BITS - here}"]
        turn += use_candidate(dsp)
    return multiply_add("r4-r11", turn, [])


def kernel(name: str, condition: str, body: Callable[[bool], list[str]]) -> list[str]:
    forms = [f"#if {condition}", *body(True), "#else", *body(False), "#endif"]
    return function(f"perk_ml_dsa_{name}_thumb2", forms)


def generate() -> list[str]:
    dsp = "defined(__ARM_FEATURE_DSP)"
    return [
        "#if PERK_WITH_ML_DSA && PERK_THUMB2_WITH_R9",
        *kernel("ntt", f"{dsp} && !PERK_COMPACT", ml_dsa_ntt.forward),
        *kernel("inverse_ntt", f"{dsp} && !PERK_COMPACT", ml_dsa_ntt.inverse),
        *kernel("multiply_add", dsp, from_bytes),
        "#if !PERK_COMPACT",
        *kernel("multiply_add_lanes", dsp, from_lanes),
        "#endif",
        "#endif",
    ]


FILES = [
    File(
        "crypto_sign/ml-dsa/arithmetic_thumb2.S",
        "ML-DSA's NTTs and products; arithmetic_portable.c has their twins.",
        generate,
    ),
    File("crypto_sign/ml-dsa/zetas.c", "The NTT's factors: see arithmetic.h.", ml_dsa_ntt.table),
]
