"""Chooses between the 16-bit and 32-bit encodings of Thumb-2 instructions."""

import re


def shortest(code: list[str]) -> list[str]:
    """For size. Logic on two low registers takes 16 bits if it sets the flags, so none of it may
    stand between an instruction that sets a flag and one that reads it."""
    logic = re.compile(r"^(and|eor|orr) (r[0-7]), \2, (r[0-7])$")
    return [logic.sub(r"\1s \2, \3", line) for line in code]


def aligned(code: list[str]) -> list[str]:
    """For speed. A chip fetches a long run of 32-bit instructions slowly if they straddle words,
    so all take 32 bits."""
    return [re.sub(r"^([a-z]+) ", r"\1.w ", line) for line in code]
