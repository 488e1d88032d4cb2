"""Reorders straight-line code, once its registers are chosen, so that it stalls less.

Two addresses that are written differently must be different words, and nothing may read the flags.
One `cmp` may set them for what follows.
"""

from collections.abc import Callable
from itertools import groupby

from .costs import Instruction, parsed, stall

LONGEST_PIECE = 3
SWEEPS, NARROWING_SWEEPS = 4, 16
STALL = 4  # in pairs of narrow instructions: more than any move makes

Run = list[Instruction]
Price = Callable[[Run, int, Run], int]  # of putting a piece before a run's instruction


def independent(a: Instruction, b: Instruction) -> bool:
    return not (a.writes & b.reads or a.reads & b.writes or a.writes & b.writes)


def added_stalls(run: Run, at: int, piece: Run) -> int:
    before, after = run[at - 1], run[at]
    return stall(before, piece[0]) + stall(piece[-1], after) - stall(before, after)


def pairs(run: Run) -> int:
    return sum(len(list(same)) // 2 for narrow, same in groupby(i.narrow for i in run) if narrow)


def added_stalls_then_bytes(run: Run, at: int, piece: Run) -> int:
    start, end = at, at
    while run[start - 1].narrow:
        start -= 1
    while run[end].narrow:
        end += 1
    gained = pairs(run[start:at] + piece + run[at:end]) - pairs(run[start:end])
    return STALL * added_stalls(run, at, piece) - gained


def best_place(run: Run, piece: Run, start: int, step: int, price: Price) -> int:
    """Where a piece that was taken from `start` costs least, up (-1) or down (1) from there. Of
    equal places the farthest wins, as that may make way for another piece."""
    best, least = start, price(run, start, piece)
    for passed in range(start, len(run) - 1) if step > 0 else range(start - 1, 0, -1):
        if not all(independent(moved, run[passed]) for moved in piece):
            break
        at = passed + (step > 0)
        if (cost := price(run, at, piece)) <= least:
            best, least = at, cost
    return best


def climb(code: list[str], price: Price, sweeps: int) -> list[str]:
    """Sweeps move short pieces up and down in turn, whenever that loses nothing."""
    run = [parsed(line) for line in ("nop", *code, "nop")]
    for sweep in range(sweeps):
        step = 1 if sweep % 2 else -1
        for length in range(1, LONGEST_PIECE + 1):
            for start in range(1, len(run) - length)[::-step]:
                piece, run[start : start + length] = run[start : start + length], []
                at = best_place(run, piece, start, step, price)
                run[at:at] = piece
    return [instruction.line for instruction in run[1:-1]]


def schedule(code: list[str]) -> list[str]:
    return climb(code, added_stalls, SWEEPS)


def schedule_and_narrow(code: list[str]) -> list[str]:
    """For a loop beyond the flash's cache, where fewer bytes are fewer cycles. Loads and stores
    take 16 bits only in pairs, so that all else stays aligned."""
    code = climb(schedule(code), added_stalls_then_bytes, NARROWING_SWEEPS)
    for i in range(1, len(code)):
        if all(parsed(line).narrow for line in code[i - 1 : i + 1]):
            code[i - 1 : i + 1] = [line.replace(".w", ".n") for line in code[i - 1 : i + 1]]
    return code
