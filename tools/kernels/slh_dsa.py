"""A whole chain of F for SLH-DSA's SHA2 sets, in Thumb-2.

Each step compresses one block: 22 bytes of address, the node, and padding. The first five words
are the same along a chain, so their rounds run only once, and the node stays in SHA-256's words.
"""

from .assembly import File, function
from .encodings import aligned
from .sha256 import (
    VARIABLES,
    W_BYTES,
    K,
    add_state,
    listed,
    one_round,
    rounds,
    schedule,
    start_rounds,
    swap_bytes,
)

FIXED_WORDS = 5
ALL = listed(VARIABLES)

# Above W on the stack: the variables after the fixed words' rounds; the address's last two bytes,
# as the high half of the next word; the arguments, with the saved registers among them.
EARLY_AT, STEP_AT, FRAME = W_BYTES, W_BYTES + 32, W_BYTES + 40
NODE_AT, N_AT, STEPS_AT, STATE_AT = range(FRAME, FRAME + 16, 4)
ADDRESS_AT, K_AT = FRAME + 48, FRAME + 52


def compress_address() -> list[str]:
    """The six words of ADRS^c, from the eight of the address. Its fields are no wider than the
    bytes that they keep."""
    layer, _, high, low, kind, key_pair, chain, step = VARIABLES
    words = [
        [(layer, "lsl #24"), (high, "lsr #8")],
        [(high, "lsl #24"), (low, "lsr #8")],
        [(low, "lsl #24"), (kind, "lsl #16"), (key_pair, "lsr #16")],
        [(key_pair, "lsl #16"), (chain, "lsr #16")],
        [(chain, "lsl #16"), (step, "lsr #16")],
        [(step, "lsl #16")],
    ]
    code = [f"ldr r0, [sp, #{ADDRESS_AT}]", f"ldm r0, {ALL}", *swap_bytes()]
    for t, (first, *others) in enumerate(words):
        code.append(f"mov r0, {first[0]}, {first[1]}")
        code += [f"orr r0, r0, {field}, {shift}" for field, shift in others]
        code.append(f"str r0, [sp, #{4 * t if t < FIXED_WORDS else STEP_AT}]")
    return code


def pad() -> list[str]:
    """Zeros after the shortest node, and the size in bits, from n in r1."""
    code = ["mov r0, #0", *(f"str r0, [sp, #{4 * t}]" for t in range(10, 15))]
    return [*code, f"add r1, r1, #{64 + 22}", "lsl r1, r1, #3", "str r1, [sp, #60]"]


def fixed_rounds() -> list[str]:
    code = [f"ldr {K}, [sp, #{K_AT}]", f"ldm r3, {ALL}", *start_rounds(0)]
    for t in range(FIXED_WORDS):
        code += one_round(t)
    return [*code, f"add r0, sp, #{EARLY_AT}", f"stm r0, {ALL}"]


def insert_node() -> list[str]:
    """Writes the step, the node and the padding's first bit, half a word off, and counts the step.
    r0 holds the high half of the next word, and r2 is n bytes into W."""
    code = [f"ldr r0, [sp, #{STEP_AT}]", f"ldr r1, [sp, #{N_AT}]"]
    code += [f"add r2, r0, #{1 << 16}", f"str r2, [sp, #{STEP_AT}]", "add r2, sp, r1"]
    for i, word in enumerate(VARIABLES):
        if 4 * i in (16, 24):
            code += [f"cmp r1, #{4 * i}", "beq 5f"]
        code += [f"orr r0, r0, {word}, lsr #16", f"str r0, [sp, #{4 * (FIXED_WORDS + i)}]"]
        code.append(f"lsl r0, {word}, #16")
    return [*code, "5:", f"orr r0, r0, #{0x80 << 8}", f"str r0, [r2, #{4 * FIXED_WORDS}]"]


def step() -> list[str]:
    code = [*insert_node(), "add r0, sp, #32", f"ldm r0, {ALL}", *schedule(8)]
    code += [f"ldr {K}, [sp, #{K_AT}]", f"add r0, sp, #{EARLY_AT}", f"ldm r0, {ALL}"]
    return [*code, *rounds(FIXED_WORDS), *add_state(STATE_AT)]


def chain() -> list[str]:
    """The arguments are node, n, steps, state, address and K."""
    code = ["push {r0-r8, r10, r11, lr}", f"sub sp, sp, #{FRAME}"]
    code += [*compress_address(), *pad(), *fixed_rounds()]
    code += [f"ldr r0, [sp, #{NODE_AT}]", f"ldm r0, {ALL}", *swap_bytes(), "4:", *step()]
    code += [
        f"ldr r0, [sp, #{STEPS_AT}]",
        "subs r0, r0, #1",
        f"str r0, [sp, #{STEPS_AT}]",
        "bne 4b",
    ]
    code += [f"ldr r0, [sp, #{NODE_AT}]", *swap_bytes(), f"stm r0, {ALL}"]
    return aligned([*code, f"add sp, sp, #{FRAME + 16}", "pop {r4-r8, r10, r11, pc}"])


def generate() -> list[str]:
    return [
        '#include "../../common/sha2/sha2_options.h"',
        "#if PERK_WITH_SLH_DSA && PERK_SHA256_THUMB2 && !PERK_COMPACT",
        *function("perk_slh_chain_thumb2", chain()),
        "#endif",
    ]


FILES = [
    File(
        "crypto_sign/slh-dsa/sha2_chain_thumb2.S",
        "A chain of F for the SHA2 sets; sha2_chain.c has its twin.",
        generate,
    ),
]
