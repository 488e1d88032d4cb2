"""SHA-512's compression function in Thumb-2 (FIPS 180-4, section 6.4.2).

Sixteen rounds take turns with sixteen words of the message schedule. The variables a and e are in
registers, and the other six on the stack. No branch or address depends on the data, and r9 is not
used.
"""

from typing import NamedTuple

from .encodings import aligned, shortest


class Word(NamedTuple):
    """Two registers. In memory the high half comes first, except in the table K."""

    high: str
    low: str


ROUNDS = 80
X, Y, SUM = Word("r0", "r1"), Word("r2", "r3"), Word("r4", "r5")
A, E = Word("r8", "r10"), Word("r11", "r12")
W, K, SPARE = "r6", "lr", "r7"

# The frame: a to h, then 16 words of W twice over, so that the schedule's reads never wrap. Above
# it lie the state's address and the end of K.
W_AT = 64
FRAME = W_AT + 2 * 128
STATE_AT, K_END_AT = FRAME, FRAME + 4


def load(word: Word, base: str, at: int) -> list[str]:
    return [f"ldr {word.high}, [{base}, #{at}]", f"ldr {word.low}, [{base}, #{at + 4}]"]


def store(word: Word, base: str, at: int) -> list[str]:
    return [f"str {word.high}, [{base}, #{at}]", f"str {word.low}, [{base}, #{at + 4}]"]


def add(total: Word, a: Word, b: Word) -> list[str]:
    return [f"adds {total.low}, {a.low}, {b.low}", f"adcs {total.high}, {a.high}, {b.high}"]


def sigma(out: Word, x: Word, rotations: tuple[int, ...], shift: int = 0) -> list[str]:
    """Rotating each half by itself leaves some bits in the wrong half. What mends that is a shift
    of high ^ low, and the same for both halves, so it is summed only once."""
    mends = [("lsl", 32 - bits) if bits < 32 else ("lsr", bits - 32) for bits in rotations]
    code = [f"eor {out.low}, {x.low}, {x.high}"]
    code.append(f"{mends[0][0]} {out.high}, {out.low}, #{mends[0][1]}")
    code += [f"eor {out.high}, {out.high}, {out.low}, {way} #{bits}" for way, bits in mends[1:]]
    for half, source in (out.low, x.low), (out.high, x.high):
        terms = [f"ror #{bits % 32}" for bits in rotations] + [f"lsr #{shift}"] * (shift > 0)
        code.append(f"eor {half}, {out.high}, {source}, {terms[0]}")
        code += [f"eor {half}, {half}, {source}, {term}" for term in terms[1:]]
    if shift:
        code.append(f"eor {out.low}, {out.low}, {x.high}, lsl #{32 - shift}")
    return code


def one_round(t: int, unroll: int) -> list[str]:
    """Four rounds in a row rename the places of a to d, and of e to h. A round alone moves them.
    A store takes no time behind a load."""
    a, b, c, d, e, f, g, h = (32 * (i // 4) + 8 * ((i - t) % 4) for i in range(8))
    if unroll == 1:
        keep_e = [*store(E, "sp", f), *store(X, "sp", g), *store(Y, "sp", h)]
        keep_a = [*store(A, "sp", b), *store(X, "sp", c), *store(Y, "sp", d)]
        early = []
    else:
        *early, last = store(E, "sp", e)
        keep_e, keep_a = [last], store(A, "sp", a)

    code = load(Word(X.low, X.high), K, 8 * t)
    code += [*load(Y, W, 8 * t), *load(SUM, "sp", h), *early, *add(SUM, SUM, X), *add(SUM, SUM, Y)]
    code += [*load(X, "sp", f), *load(Y, "sp", g), *keep_e]
    for x, y, z in zip(E, X, Y, strict=True):  # Ch
        code += [f"eor {y}, {y}, {z}", f"and {y}, {y}, {x}", f"eor {y}, {y}, {z}"]
    code += [*add(SUM, SUM, X), *sigma(X, E, (14, 18, 41)), *add(SUM, SUM, X)]  # T1

    code += [*load(E, "sp", d), *load(X, "sp", b), *load(Y, "sp", c), *keep_a, *add(E, E, SUM)]
    for x, y, z in zip(A, X, Y, strict=True):  # Maj
        code += [f"eor {z}, {z}, {y}", f"eor {SPARE}, {x}, {y}"]
        code += [f"and {z}, {z}, {SPARE}", f"eor {z}, {z}, {y}"]
    return [*code, *add(SUM, SUM, Y), *sigma(X, A, (28, 34, 39)), *add(A, SUM, X)]


def schedule_word(t: int) -> list[str]:
    code = [*load(SUM, W, 8 * t), *load(Y, W, 8 * (t + 9)), *load(X, W, 8 * (t + 1))]
    code += [*add(SUM, SUM, Y), *sigma(Y, X, (1, 8), 7), *add(SUM, SUM, Y)]
    code += [*load(X, W, 8 * (t + 14)), *sigma(Y, X, (19, 61), 6), *add(SUM, SUM, Y)]
    return [*code, *store(SUM, W, 8 * t), *store(SUM, W, 8 * (t + 16))]


def sixteen(steps: list[list[str]], *pointers: str) -> list[str]:
    """A loop over 16 words, which moves these pointers along."""
    code = [f"add {W}, sp, #{W_AT}", "1:", *(line for step in steps for line in step)]
    code += [f"adds {pointer}, {pointer}, #{8 * len(steps)}" for pointer in pointers]
    return [*code, f"add {SPARE}, sp, #{W_AT + 128}", f"cmp {W}, {SPARE}", "bne 1b"]


def start() -> list[str]:
    """Copies the state and the block to the frame."""
    words = ["r2", "r3", "r4", "r5"]
    four = "{r2-r5}"
    code = [f"mov {K}, r2", f"mov {W}, sp", *load(A, "r0", 0), *load(E, "r0", 32)]
    code += 4 * [f"ldm r0!, {four}", f"stm {W}!, {four}"]
    code += [f"add {SPARE}, sp, #{W_AT + 128}", "1:", f"ldm r1!, {four}"]
    code += [f"rev {word}, {word}" for word in words]
    return [*code, f"stm {W}!, {four}", f"cmp {W}, {SPARE}", "bne 1b"]


def add_state() -> list[str]:
    code = [*store(A, "sp", 0), *store(E, "sp", 32), f"mov {W}, sp", f"add r5, sp, #{W_AT}"]
    code += [f"ldr r4, [sp, #{STATE_AT}]", "1:", f"ldm {W}!, {{{X.high}, {X.low}}}"]
    code += [*load(Y, "r4", 0), *add(X, X, Y), f"stm r4!, {{{X.high}, {X.low}}}"]
    return [*code, f"cmp {W}, r5", "bne 1b"]


def compress(compact: bool) -> list[str]:
    """The arguments are state, block and K."""
    unroll = 1 if compact else 4
    code = [f"add r3, r2, #{8 * ROUNDS}", "push {r0, r3-r8, r10, r11, lr}"]
    code += [f"sub sp, sp, #{FRAME}", *start(), "b 3f"]
    code += ["2:", *sixteen([schedule_word(t) for t in range(unroll)], W)]
    code += ["3:", *sixteen([one_round(t, unroll) for t in range(unroll)], W, K)]
    code += [f"ldr r0, [sp, #{K_END_AT}]", f"cmp r0, {K}", "bne 2b", *add_state()]
    code += [f"add sp, sp, #{FRAME + 8}", "pop {r4-r8, r10, r11, pc}"]
    return shortest(code) if compact else aligned(code)
