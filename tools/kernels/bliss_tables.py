"""BLISS's tables, as crypto_sign/bliss/tables.h describes them. E(t) is 2^(-t / K)."""

import decimal
import functools
import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from .assembly import File

K, TAIL = 254**2, 2580
PLACES = 320  # to which E is worked out
DIGITS = decimal.Context(prec=120)
COLUMNS, EMPTY_COLUMNS, LISTED_COLUMNS = 96, 8, 5

# For each number of rectangles, the least area with which they reach the top, in units of 2^-16.
ZIGGURAT_AREAS = {128: 141182, 256: 70007, 512: 34840}


@functools.cache
def fractional_power(t: int) -> int:
    """2^PLACES E(t), as a product over t's ones."""
    lowest = t & -t
    if t != lowest:
        return fractional_power(lowest) * fractional_power(t - lowest) >> PLACES
    return int(Fraction(DIGITS.power(2, DIGITS.divide(-t, K))) * 2**PLACES)


def power(t: int, bits: int) -> int:
    """The floor of 2^bits E(t)."""
    return fractional_power(t % K) << bits >> PLACES + t // K


def interpolate(function: Callable[[Fraction], Fraction], degree: int) -> list[Fraction]:
    """The polynomial through Chebyshev's nodes from 0 to 1, which is close to the best one. The
    nodes are rounded to 16 bits, so no result depends on the last bits of a cosine."""
    angles = (math.pi * (i + 0.5) / (degree + 1) for i in range(degree + 1))
    nodes = [Fraction(round(2**15 * (1 - math.cos(angle))), 2**16) for angle in angles]
    total = [Fraction(0)] * (degree + 1)
    for node in nodes:
        basis = [function(node)]
        for other in set(nodes) - {node}:
            pairs = zip([*basis, Fraction(0)], [Fraction(0), *basis], strict=True)
            basis = [(a - other * b) / (node - other) for a, b in pairs]
        total = [a + b for a, b in zip(total, basis, strict=True)]
    return total


def exponential() -> list[int]:
    def curve(x: Fraction) -> Fraction:
        return Fraction(power(65535 - int(65536 * x), 128), 2**65)

    return [round(c) for c in interpolate(curve, 10)]


def logarithm() -> list[int]:
    def curve(x: Fraction) -> Fraction:
        ln = DIGITS.ln(DIGITS.divide(x.numerator + x.denominator, x.denominator))
        return 2**14 * (K - K * Fraction(ln) / Fraction(DIGITS.ln(2)) + Fraction(1, 2))

    return [round(c) * (-1) ** i for i, c in enumerate(interpolate(curve, 6))]


def powers() -> list[int]:
    return [power(1 << j, 128) for j in range(21)]


def knuth_yao_rows() -> list[int]:
    """Each magnitude's probability. All but 0 stand for two values."""
    weights = [power(x * x, 256) * (2 if x else 1) for x in range(TAIL)]
    total = sum(weights)
    return [(weight << COLUMNS) // total for weight in weights]


def ziggurat(count: int) -> tuple[list[int], list[int]]:
    """Widths and edges. A rectangle is as wide as the curve is above its lower edge."""
    widths, edges, width = [TAIL], [0], TAIL
    for _ in range(count):
        edges.append(edges[-1] + (ZIGGURAT_AREAS[count] << 112) // width)
        while width and power((width - 1) ** 2, 128) <= edges[-1]:
            width -= 1
        widths.append(width)
    assert width == 0
    return widths, edges


def array(declaration: str, items: Sequence[str]) -> list[str]:
    width = max(map(len, items))
    step = 96 // (width + 2)
    rows = (items[at : at + step] for at in range(0, len(items), step))
    lines = ("   " + "".join(f" {item:>{width}}," for item in row) for row in rows)
    return ["", f"const {declaration}[{len(items)}] = {{", *lines, "};"]


def numbers(name: str, bits: int, values: Sequence[int]) -> list[str]:
    assert all(0 <= value < 1 << bits for value in values)
    form = "{}" if bits == 16 else f"0x{{:0{bits // 4}X}}u"
    return array(f"uint{bits}_t perk_bliss_{name}", [*map(form.format, values)])


def fractions(name: str, values: Sequence[int]) -> list[str]:
    words = (", ".join(f"0x{v >> at & 0xFFFFFFFF:08X}u" for at in (96, 64, 32, 0)) for v in values)
    return array(f"perk_bliss_fraction perk_bliss_{name}", [f"{{{{{text}}}}}" for text in words])


def exponential_tables() -> Iterable[str]:
    yield from numbers("exponential", 64, exponential())
    yield from numbers("logarithm", 32, logarithm())
    yield from fractions("powers", powers())


def knuth_yao_tables() -> Iterable[str]:
    rows = knuth_yao_rows()
    assert max(rows) >> COLUMNS - EMPTY_COLUMNS == 0
    columns: list[str] = []
    listed: list[int] = []
    words: list[int] = []
    for place in reversed(range(COLUMNS - EMPTY_COLUMNS)):
        leaves = [x for x, row in enumerate(rows) if row >> place & 1]
        if len(columns) < LISTED_COLUMNS:
            start = len(listed)
            listed += leaves
        else:
            start, bitmap = len(words), sum(1 << x for x in leaves)
            words += [bitmap >> at & 0xFFFFFFFF for at in range(0, bitmap.bit_length(), 32)]
        columns.append(f"{{{len(leaves)}, {start}}}")
    yield from array("perk_bliss_column perk_bliss_columns", columns)
    yield from numbers("leaf_list", 16, listed)
    yield from numbers("leaf_bitmaps", 32, words)


def ziggurat_tables() -> Iterable[str]:
    for count in ZIGGURAT_AREAS:
        widths, edges = ziggurat(count)
        yield from numbers(f"widths{count}", 16, widths)
        yield from fractions(f"edges{count}", edges)


def file(name: str, summary: str, tables: Callable[[], Iterable[str]]) -> File:
    def body() -> list[str]:
        head = ['#include "tables.h"', "", "#if PERK_WITH_BLISS", "/* clang-format off */"]
        return [*head, *tables(), "", "/* clang-format on */", "#endif"]

    return File(f"crypto_sign/bliss/tables_{name}.c", f"{summary}: see tables.h.", body)


FILES = [
    file("exponential", "The exponential and its inverse", exponential_tables),
    file("knuth_yao", "The Knuth-Yao sampler's tree", knuth_yao_tables),
    file("ziggurat", "The Ziggurat sampler's rectangles", ziggurat_tables),
]
