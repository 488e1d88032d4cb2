"""api.h refuses a randombytes() that would get a wild length, and no other."""

import pytest

from mupq.target import GCC
from tests.support.commands import attempt

RENAMING = "#define randombytes PQCLEAN_randombytes\n"
INCLUDES = ("-Icommon", "-Icommon/nist", "-Icrypto_sign/perk", "-Icrypto_sign/perk-128-fast-3")


@pytest.mark.parametrize(
    ("compiler", "before", "length", "compiles"),
    [
        (GCC, "", "size_t", True),
        (GCC, "", "unsigned long long", False),
        (GCC, RENAMING, "size_t", True),
        ("cc", "", "size_t", True),
        ("cc", "", "unsigned long long", True),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_the_type_of_randombytes(compiler, before, length, compiles, order):
    lines = ['#include "api.h"', f"{before}int randombytes(unsigned char *out, {length} size);"]
    text = "\n".join(["#include <stddef.h>", *lines[::order], ""])
    done = attempt(compiler, "-fsyntax-only", "-Wall", *INCLUDES, "-xc", "-", input=text)
    assert (done.returncode == 0) == compiles
    assert done.stdout == "" if compiles else "conflicting types" in done.stdout
