"""SHA-256's compression function in Thumb-2 (FIPS 180-4, section 6.2.2).

The whole message schedule comes first, on the stack, and then the rounds. Apart, each of the two
has enough registers to load little. No branch or address depends on the data, and r9 is not used.
"""

from .encodings import aligned, shortest

ROUNDS = 64
VARIABLES = ["r5", "r6", "r7", "r8", "r10", "r11", "r12", "lr"]  # a to h, or the latest 8 of W
TEMPORARY, PAIR, W, K = "r0", ("r1", "r2"), "r3", "r4"
W_BYTES = 4 * ROUNDS  # at the bottom of the frame


def listed(registers: list[str]) -> str:
    return "{" + ", ".join(registers) + "}"


def small_sigma(x: str, first: int, second: int, shift: int) -> list[str]:
    t = TEMPORARY
    return [
        f"lsr {t}, {x}, #{shift}",
        f"eor {t}, {t}, {x}, ror #{first}",
        f"eor {t}, {t}, {x}, ror #{second}",
    ]


def add_big_sigma(total: str, x: str, first: int, second: int, third: int) -> list[str]:
    """The first rotation is factored out, and rides on the addition."""
    t = TEMPORARY
    return [
        f"eor {t}, {x}, {x}, ror #{second - first}",
        f"eor {t}, {t}, {x}, ror #{third - first}",
        f"add {total}, {total}, {t}, ror #{first}",
    ]


def swap_bytes() -> list[str]:
    return [f"rev {v}, {v}" for v in VARIABLES]


def load_block() -> list[str]:
    """The first 16 words of W, from the block at r2. The last 8 stay in registers."""
    half = [f"ldm r2!, {listed(VARIABLES)}", *swap_bytes(), f"stm {W}!, {listed(VARIABLES)}"]
    return [f"mov {W}, sp", "add r0, sp, #64", "1:", *half, f"cmp {W}, r0", "bne 1b"]


def schedule(unroll: int) -> list[str]:
    """The rest of W. The latest `unroll` words are in registers, and W[t - 15] stays in one to
    serve as the next W[t - 16]. Each word is stored behind a load, where a store takes no time."""
    latest, end = VARIABLES[-unroll:], K
    code = [f"mov {W}, sp", f"add {end}, sp, #{4 * (ROUNDS - 16)}", f"ldr {PAIR[0]}, [sp]", "1:"]
    for t in range(unroll):
        w16, w15 = PAIR[t % 2], PAIR[1 - t % 2]
        new, w1, w2, w7 = (latest[(t - back) % unroll] for back in (0, 1, 2, 7))
        code.append(f"ldr {w15}, [{W}, #{4 * (t + 1)}]")
        if unroll < 7:
            w7 = VARIABLES[0]
            code.append(f"ldr {w7}, [{W}, #{4 * (t + 9)}]")
        code.append(f"str {w1}, [{W}, #{4 * (t + 15)}]")
        code += [*small_sigma(w2, 17, 19, 10), f"add {new}, {w16}, {TEMPORARY}"]
        code += [*small_sigma(w15, 7, 18, 3), f"add {new}, {new}, {TEMPORARY}"]
        code.append(f"add {new}, {new}, {w7}")
    code += [f"adds {W}, {W}, #{4 * unroll}", f"cmp {W}, {end}", "bne 1b"]
    return [*code, f"str {latest[-1]}, [sp, #{4 * (ROUNDS - 1)}]"]


def one_round(t: int) -> list[str]:
    """The variables change names, not registers. Maj is b ^ ((a ^ b) & (b ^ c)), and this round's
    a ^ b is the next one's b ^ c."""
    a, b, _, d, e, f, g, h = (VARIABLES[(i - t) % 8] for i in range(8))
    x, b_c, a_b = TEMPORARY, PAIR[t % 2], PAIR[1 - t % 2]
    return [
        f"ldr {x}, [{W}, #{4 * t}]",
        f"ldr {a_b}, [{K}, #{4 * t}]",
        f"add {h}, {h}, {x}",
        f"add {h}, {h}, {a_b}",
        *add_big_sigma(h, e, 6, 11, 25),
        f"eor {x}, {f}, {g}",
        f"and {x}, {x}, {e}",
        f"eor {x}, {x}, {g}",
        f"add {h}, {h}, {x}",  # Ch, which completes T1
        f"add {d}, {d}, {h}",
        *add_big_sigma(h, a, 2, 13, 22),
        f"eor {a_b}, {a}, {b}",
        f"and {b_c}, {b_c}, {a_b}",
        f"eor {b_c}, {b_c}, {b}",
        f"add {h}, {h}, {b_c}",
    ]


def start_rounds(t: int) -> list[str]:
    """What round t expects, besides the variables and K."""
    b, c = (VARIABLES[(i - t) % 8] for i in (1, 2))
    return [f"mov {W}, sp", f"eor {PAIR[t % 2]}, {b}, {c}"]


def rounds(first: int = 0) -> list[str]:
    """A loop of eight, which is entered at round `first`."""
    code = [*start_rounds(first), *(["b 3f"] if first else []), "2:"]
    for t in range(8):
        code += [*(["3:"] if 0 < t == first else []), *one_round(t)]
    code += [f"adds {W}, {W}, #32", f"adds {K}, {K}, #32"]
    return [*code, f"add r0, sp, #{W_BYTES}", f"cmp {W}, r0", "bne 2b"]


def add_state(state_at: int) -> list[str]:
    code, words = [f"ldr r4, [sp, #{state_at}]"], ["r0", "r1", "r2", "r3"]
    for half in VARIABLES[:4], VARIABLES[4:]:
        code.append(f"ldm r4!, {listed(words)}")
        code += [f"add {v}, {v}, {word}" for v, word in zip(half, words, strict=True)]
    return code


def compress(compact: bool) -> list[str]:
    """The arguments are out, state, block and K. All but the block are pushed above W."""
    out_at, state_at, k_at = W_BYTES, W_BYTES + 4, W_BYTES + 8
    code = ["push {r0, r1, r3-r8, r10, r11, lr}", f"sub sp, sp, #{W_BYTES}", *load_block()]
    code += schedule(4 if compact else 8)
    code += [
        f"ldr r0, [sp, #{state_at}]",
        f"ldr {K}, [sp, #{k_at}]",
        f"ldm r0, {listed(VARIABLES)}",
    ]
    code += [*rounds(), *add_state(state_at)]
    code += [f"ldr r0, [sp, #{out_at}]", f"stm r0, {listed(VARIABLES)}"]
    code += [f"add sp, sp, #{W_BYTES + 12}", "pop {r4-r8, r10, r11, pc}"]
    return shortest(code) if compact else aligned(code)
