"""The stack bounds that the public headers state."""

import functools
import subprocess

from tools.assurance.machine import Machine, Thread
from tools.assurance.stack import CallGraph
from tools.assurance.toolchain import INCLUDES, ROOT

LEVELS = "-Os", "-Oz", "-O2", "-O3"
EXCEPTION_FRAME = 104  # with the FPU's part; its lowest words are r0 to r3


@functools.cache
def constant(header, name, stack_class=3):
    """A macro that is a number or a sum of numbers. `header` lies in crypto_sign/."""
    flags = *INCLUDES, f"-I{ROOT}/common/nist", f"-DPERK_STACK_CLASS={stack_class}"
    command = ["cc", "-E", "-P", *flags, f"-include{ROOT / 'crypto_sign' / header}", "-"]
    terms = subprocess.check_output(command, input=name, text=True).splitlines()[-1]
    return sum(int(term.strip("() ")) for term in terms.split("+"))


def published_bound(build, header="perk/perk.h", name="PERK_STACK_BYTES"):
    """For the build's class, by the conditions that stand in perk_stack.h."""
    portable = build.core == "m0plus" or build.has("PERK_PORTABLE")
    return constant(header, name, 1 + portable if build.optimisation in LEVELS else 3)


@functools.cache
def call_graph(image, build):
    return CallGraph(image, far_jumps=build.core == "m0plus")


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
