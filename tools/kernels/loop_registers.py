"""Registers for a loop whose values all fit, such that each turn ends as it began, with no moves.

Registers that are free at the same step can trade roles in all that follows. So any allocation will
do to start with, and sweeps of such trades bring each result to its place.
"""

import random
from collections.abc import Sequence

from .allocator import Step, Value

SWEEPS = 3000
UPSET = 0.02  # how often a step trades at random, to get out of a dead end


def still_needed(steps: list[Step], inputs: list[Value], results: list[Value]) -> list[list[Value]]:
    """For each step, the values that its target must not overwrite."""
    last_use = {value: i for i, step in enumerate(steps) for value in (step.target, *step.sources)}
    last_use |= dict.fromkeys(results, len(steps))
    live, needed = inputs, []
    for i, step in enumerate(steps):
        # A step of several instructions may write its target before it has read its sources.
        needed.append([value for value in live if last_use[value] > i - ("\n" in step.text)])
        live = [*needed[-1], step.target]
    return needed


def allocate(
    steps: list[Step], pool: Sequence[str], inputs: list[Value], results: list[Value]
) -> dict[Value, str]:
    """Input i and result i are in register i of the pool."""
    where = dict(zip(inputs, pool, strict=False))
    free_at = []
    for step, needed in zip(steps, still_needed(steps, inputs, results), strict=True):
        taken = {where[value] for value in needed}
        free_at.append([register for register in pool if register not in taken])
        assert free_at[-1], "the values do not fit"
        where[step.target] = free_at[-1][0]

    draw = random.Random(0).random
    for _ in range(SWEEPS):
        wanted = {where[result]: home for result, home in zip(results, pool, strict=False)}
        if all(register == home for register, home in wanted.items()):
            return where
        name = {register: register for register in pool}
        for step, free in zip(steps, free_at, strict=True):
            names = sorted((name[register] for register in free), key=lambda _: draw())
            lucky = {r: wanted[r] for r in free if wanted.get(r) in names and draw() > UPSET}
            others = (other for other in names if other not in lucky.values())
            name |= {register: lucky.get(register) or next(others) for register in free}
            where[step.target], free[:] = name[where[step.target]], names
    raise AssertionError("the loop does not close")
