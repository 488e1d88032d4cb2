"""SHA-256 and SHA-512 of FIPS 180-4: their constants, and the files of their kernels."""

from collections.abc import Callable
from itertools import count, islice

from . import sha256, sha512
from .assembly import File, function


def primes(how_many: int) -> list[int]:
    return list(islice((n for n in count(2) if all(n % d for d in range(2, n))), how_many))


def fraction(prime: int, degree: int, bits: int) -> int:
    """The first bits of the fractional part of a prime's square or cube root."""
    root = 0
    for bit in reversed(range(bits + 8)):
        if (root | 1 << bit) ** degree <= prime << degree * bits:
            root |= 1 << bit
    return root % (1 << bits)


def table(name: str, bits: int, values: list[int]) -> list[str]:
    texts = [f"0x{value:0{bits // 4}X}u," for value in values]
    rows = ["    " + " ".join(texts[i : i + 4]) for i in range(0, len(texts), 4)]
    return ["", f"const uint{bits}_t {name}[{len(values)}] = {{", *rows, "};"]


def constants() -> list[str]:
    halves = [half for p in primes(8) for half in divmod(fraction(p, 2, 64), 1 << 32)]
    return [
        '#include "compress.h"',
        "",
        "/* clang-format off */",
        *table("perk_sha256_initial", 32, [fraction(p, 2, 32) for p in primes(8)]),
        *table("perk_sha256_k", 32, [fraction(p, 3, 32) for p in primes(64)]),
        *table("perk_sha512_initial", 32, halves),
        *table("perk_sha512_k", 64, [fraction(p, 3, 64) for p in primes(80)]),
    ]


def kernel(name: str, condition: str, code: Callable[[bool], list[str]]) -> list[str]:
    body = ["#if PERK_COMPACT", *code(True), "#else", *code(False), "#endif"]
    return ['#include "sha2_options.h"', f"#if {condition}", *function(name, body), "#endif"]


FILES = [
    File("common/sha2/sha2_constants.c", "FIPS 180-4, sections 4.2 and 5.3.", constants),
    File(
        "common/sha2/sha256_thumb2.S",
        "SHA-256's compression function; sha2_portable.c has its twin.",
        lambda: kernel("perk_sha256_thumb2", "PERK_SHA256_THUMB2", sha256.compress),
    ),
    File(
        "common/sha2/sha512_thumb2.S",
        "SHA-512's compression function; sha2_portable.c has its twin.",
        lambda: kernel("perk_sha512_thumb2", "PERK_THUMB2", sha512.compress),
    ),
]
