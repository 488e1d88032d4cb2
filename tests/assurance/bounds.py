"""The stack bounds that the public headers state."""

import functools
import subprocess

from tools.assurance.machine import Machine, Thread
from tools.assurance.toolchain import INCLUDES, ROOT

EXCEPTION_FRAME = 104  # with the FPU's part; its lowest words are r0 to r3


@functools.cache
def constant(header, name):
    """A macro that is a number or a sum of numbers. `header` lies in crypto_sign/."""
    command = ["cc", "-E", "-P", *INCLUDES, f"-include{ROOT / 'crypto_sign' / header}", "-"]
    terms = subprocess.check_output(command, input=name, text=True).splitlines()[-1]
    return sum(int(term.strip("() ")) for term in terms.split("+"))


def kind_of(build):
    """By the conditions that stand in perk_stack.h."""
    if build.optimisation == "-O0":
        return "UNOPTIMISED"
    return "PORTABLE" if build.core == "m0plus" or build.has("PERK_PORTABLE") else "THUMB2"


def published_bound(build):
    return constant("perk/perk_sets.h", f"PERK_STACK_BYTES_{kind_of(build)}")


def with_an_interrupt(bound):
    """The core first aligns sp to 8 bytes."""
    return bound.depth + -bound.depth % 8 + EXCEPTION_FRAME


@functools.cache
def spared_by(image, wipe):
    """How many bytes at the bottom of its frame the wipe leaves out. A compiler may pad there."""
    thread = Thread(Machine(image))
    thread.call(image.symbols[wipe], [])
    return bytes(thread.machine.value[thread.state.lowest_sp : thread.entry_sp]).index(bytes(256))


def describe(bound):
    return f"{bound.depth} bytes in {' > '.join(bound.path)}"
