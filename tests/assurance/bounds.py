"""The stack bounds that the public headers state."""

import functools
import subprocess

from tools.assurance.toolchain import INCLUDES, ROOT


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


def describe(bound):
    return f"{bound.depth} bytes in {' > '.join(bound.path)}"
