"""The NTT modulo 12289, as machine code, in the emulator that follows secrets. Every coefficient is
secret, so each test also shows that none steers a branch, an address or a slow instruction."""

import functools
import itertools
import random
import struct

import pytest

from tests.support.marks import long
from tools.assurance.image import Image
from tools.assurance.machine import Machine, Option, Thread
from tools.assurance.toolchain import ROOT, Build, thumb_image
from tools.kernels.ntt12289_arithmetic import Factor, Paired, Single

Q, CENTRED, HALFWORD = 12289, 6144, 2**15 - 1
SOURCES = [*sorted(ROOT.glob("common/ntt12289/*.[cS]")), ROOT / "tests/common/ntt12289.c"]
STEPS = ("forward", "inverse", "multiply")
QUICK = ("m3 gcc -Os PERK_COMPACT", "m4 gcc -O2")
FURTHER = [
    f"{core} {compiler} {level}"
    for core in ("m0plus", "m3", "m4", "m33")
    for compiler in ("gcc", "clang")
    for level in ("-O0", "-Os", "-O3")
]
BUILDS = [*QUICK, *(long(b) for b in FURTHER if b not in QUICK)]
each_build = pytest.mark.parametrize("build", BUILDS)
each_degree = pytest.mark.parametrize("n", [512, 1024])


@functools.cache
def image(build):
    roots = [f"{which}_{step}" for which in ("chosen", "twin") for step in STEPS]
    return Image(thumb_image(Build.parse(build), "ntt12289", SOURCES, [*roots, "centre"], False))


@functools.cache
def emulated(build):
    return Thread(Machine(image(build)), Option.LONG_MULTIPLY_VARIES)


def result(build, name, *polynomials):
    """What a function makes of the first polynomial."""
    thread, n = emulated(build), len(polynomials[0])
    memory = thread.machine.value
    a, *others = (
        thread.machine.allocate("polynomial", struct.pack(f"<{n}h", *p), secret=2 * n, skew=4)
        for p in polynomials
    )
    thread.call(image(build).symbols[name], [a.address, n, *(b.address for b in others)])
    assert thread.findings(image(build)) == []
    assert not any([*memory[a.address - 32 : a.address], *memory[a.span.stop : a.span.stop + 32]])
    return list(struct.unpack(f"<{n}h", memory[a.span]))


def both(build, step, *polynomials):
    return [result(build, f"{which}_{step}", *polynomials) for which in ("chosen", "twin")]


def centred(x):
    return (x + CENTRED) % Q - CENTRED


def polynomials(n, bound):
    """Random ones, then ones with only the extremes: in each layer's pattern, and at random."""
    rng = random.Random(n + bound)
    yield from ([rng.randint(-bound, bound) for _ in range(n)] for _ in range(2))
    for bit in range(n.bit_length())[::-1]:
        yield from ([-x if i >> bit & 1 else x for i in range(n)] for x in (bound, -bound))
    yield from ([rng.choice([-bound, bound]) for _ in range(n)] for _ in range(4))


@functools.cache
def roots(n):
    """Those at which ntt12289.h says that the entries are taken."""
    root, bits = {512: 49, 1024: 7}[n], n.bit_length() - 1
    return [pow(root, 2 * int(f"{i:0{bits}b}"[::-1], 2) + 1, Q) for i in range(n)]


def values(a, points):
    """a(x) = even(x^2) + x odd(x^2), and neighbouring points have the same square."""
    if len(a) == 1:
        return a
    squares = [x * x % Q for x in points[::2]]
    even, odd = values(a[::2], squares), values(a[1::2], squares)
    return [(even[i // 2] + x * odd[i // 2]) % Q for i, x in enumerate(points)]


@each_build
@each_degree
def test_forward_evaluates_at_the_roots(build, n):
    for a in polynomials(n, Q):
        kernel, twin = ([x % Q for x in found] for found in both(build, "forward", a))
        assert kernel == twin == values(a, roots(n))


@each_build
@each_degree
def test_inverse_interpolates(build, n):
    for a in polynomials(n, CENTRED):
        kernel, twin = ([x % Q for x in found] for found in both(build, "inverse", a))
        assert kernel == twin and values(kernel, roots(n)) == [n * x % Q for x in a]


@each_build
@each_degree
def test_multiply_takes_any_entries_and_centres_them(build, n):
    some = [*itertools.islice(polynomials(n, HALFWORD), 1, 4), [-HALFWORD - 1] * n]
    for a, b in itertools.combinations_with_replacement(some, 2):
        expected = [centred(x * y * pow(n, -1, Q)) for x, y in zip(a, b, strict=True)]
        assert both(build, "multiply", a, b) == [expected] * 2


@each_build
def test_centre_on_every_halfword(build):
    a = range(-HALFWORD - 1, HALFWORD + 1)
    assert result(build, "centre", a) == [*map(centred, a)]


def test_the_generator_refuses_what_could_overflow():
    with pytest.raises(AssertionError):
        Paired(["r0", "r1"], HALFWORD - CENTRED + 1).cooley_tukey("r0", "r1", Factor("r2"))
    with pytest.raises(AssertionError):
        Paired(["r0", "r1"], 2**14).gentleman_sande("r0", "r1", Factor("r2"))
    with pytest.raises(AssertionError):
        Single(["r0", "r1"], 2**17 + 1).cooley_tukey("r0", "r1", Factor("r2", Q))
