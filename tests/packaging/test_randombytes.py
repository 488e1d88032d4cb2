"""api.h refuses a randombytes() that would get a wild length, and no other."""

import pytest

from mupq.target import GCC
from tests.support.commands import attempt


@pytest.mark.parametrize(
    ("compiler", "length", "compiles"),
    [
        (GCC, "size_t", True),
        (GCC, "unsigned long long", False),
        ("cc", "size_t", True),
        ("cc", "unsigned long long", True),
    ],
)
@pytest.mark.parametrize("api_first", [True, False])
def test_the_type_of_randombytes(tmp_path, compiler, length, compiles, api_first):
    lines = ['#include "api.h"', f"int randombytes(unsigned char *out, {length} size);"]
    done = check_with_api(tmp_path, compiler, lines, api_first)
    assert (done.returncode == 0) == compiles
    assert ("conflicting types" in done.stdout) != compiles


@pytest.mark.parametrize("api_first", [True, False])
def test_a_header_that_renames_randombytes(tmp_path, api_first):
    renaming = "#define randombytes PQCLEAN_randombytes\nint randombytes(unsigned char *, size_t);"
    done = check_with_api(tmp_path, GCC, ['#include "api.h"', renaming], api_first)
    assert (done.returncode, done.stdout) == (0, "")


def check_with_api(folder, compiler, lines, in_order):
    ordered = lines if in_order else lines[::-1]
    (main := folder / "main.c").write_text("\n".join(["#include <stddef.h>", *ordered, ""]))
    includes = ("-Icommon", "-Icrypto_sign/perk", "-Icrypto_sign/perk-128-fast-3")
    return attempt(compiler, "-fsyntax-only", "-Wall", *includes, main)
