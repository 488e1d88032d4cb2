"""Reorders straight-line code, once its registers are chosen, so that it stalls less.

Two addresses that are written differently must be different words, and nothing may read the flags.
One `cmp` may set them for what follows.
"""

from .costs import Instruction, parsed, stall

LONGEST_PIECE = 3
SWEEPS = 4


def independent(a: Instruction, b: Instruction) -> bool:
    return not (a.writes & b.reads or a.reads & b.writes or a.writes & b.writes)


def stalls(*joints: tuple[Instruction, Instruction]) -> int:
    return sum(stall(a, b) for a, b in joints)


def best_move(run: list[Instruction], start: int, end: int, step: int) -> tuple[int, int]:
    """The most cycles that run[start:end] saves by moving up (-1) or down (1), and before which
    instruction it then stands. Of equal moves the farthest wins, as it may make way for another."""
    piece = run[start:end]
    before, first, last, after = run[start - 1], piece[0], piece[-1], run[end]
    freed = stalls((before, first), (last, after)) - stalls((before, after))
    best = (-1, start)
    for passed in range(end, len(run) - 1) if step > 0 else range(start - 1, 0, -1):
        if not all(independent(moved, run[passed]) for moved in piece):
            break
        at = passed + (step > 0)
        saved = (
            freed + stalls((run[at - 1], run[at])) - stalls((run[at - 1], first), (last, run[at]))
        )
        if saved >= best[0]:
            best = (saved, at)
    return best


def schedule(code: list[str]) -> list[str]:
    """Hill climbing: sweeps move short pieces up and down in turn, whenever that loses nothing."""
    run = [parsed(line) for line in ("nop", *code, "nop")]
    for sweep in range(SWEEPS):
        step = 1 if sweep % 2 else -1
        for length in range(1, LONGEST_PIECE + 1):
            for start in range(1, len(run) - length)[::-step]:
                end = start + length
                saved, at = best_move(run, start, end, step)
                if saved >= 0:
                    piece, run[start:end] = run[start:end], []
                    at -= length * (step > 0)
                    run[at:at] = piece
    return [instruction.line for instruction in run[1:-1]]
