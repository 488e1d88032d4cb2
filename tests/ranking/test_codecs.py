"""The codecs against Python's integers, in the portable build and in the default one."""

import ctypes
import math
import random
from ctypes import POINTER, byref, c_size_t, c_uint8, c_uint16, c_uint32
from itertools import pairwise, permutations, product

import pytest

from mupq import target
from tests.schemes.perk.model import QO_BOUNDS, to_digits
from tests.support.commands import run
from tools.ranking.grouping import group_bits, search

SOURCES = target.common_sources("rank*.c")


class Grouping(ctypes.Structure):
    _fields_ = (
        ("digits", POINTER(c_uint8)),
        ("bits", POINTER(c_uint8)),
        ("n", c_uint16),
        ("groups", c_uint16),
    )


def grouping_of(bounds):
    array = c_uint8 * (len(bounds) - 1)
    digits = array(*(high - low for low, high in pairwise(bounds)))
    bits = array(*(group_bits(low, high) for low, high in pairwise(bounds)))
    return Grouping(digits, bits, bounds[-1], len(digits))


def ranges_of(bounds):
    return [math.factorial(high) // math.factorial(low) for low, high in pairwise(bounds)]


def rank_of(perm):
    return sum(digit * math.factorial(i) for i, digit in enumerate(to_digits(perm)))


def rank_bytes(n):
    return (group_bits(1, n) + 7) // 8


class Codecs:
    """Unranking gives None where the library refuses."""

    def __init__(self, path):
        self.c = ctypes.CDLL(str(path))

    def decode(self, n, call):
        perm = (c_uint8 * n)()
        result = call(perm)
        assert result in (0, -1)
        return None if result else list(perm)

    def is_permutation(self, entries):
        return self.c.perk_is_permutation(bytes(entries), c_size_t(len(entries)))

    def split(self, value, radix, n):
        return self.decode(
            2, lambda pair: self.c.perk_pair_split(pair, c_uint32(value), radix, c_size_t(n))
        )

    def rank(self, perm, size):
        rank = (c_uint8 * size)(*[0xFF] * size)
        self.c.perk_rank_optimal(rank, c_size_t(size), bytes(perm), c_size_t(len(perm)))
        return int.from_bytes(rank, "little")

    def unrank(self, value, n, size):
        rank = (c_uint8 * size)(*value.to_bytes(size, "little"))
        return self.decode(
            n, lambda perm: self.c.perk_unrank_optimal(perm, c_size_t(n), rank, c_size_t(size))
        )

    def rank_groups(self, perm, grouping):
        values = (c_uint32 * grouping.groups)()
        self.c.perk_rank_groups(values, bytes(perm), byref(grouping))
        return list(values)

    def unrank_groups(self, values, grouping):
        words = (c_uint32 * len(values))(*values)
        return self.decode(
            grouping.n, lambda perm: self.c.perk_unrank_groups(perm, words, byref(grouping))
        )


@pytest.fixture(scope="module", params=["-DPERK_PORTABLE=1", "-DPERK_PORTABLE=0"])
def codecs(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("ranking") / "ranking.so"
    run("cc", "-O2", "-shared", "-fPIC", request.param, *SOURCES, "-o", path)
    return Codecs(path)


@pytest.mark.parametrize("n", range(1, 6))
def test_is_permutation_on_every_short_list(codecs, n):
    for entries in product(range(n + 1), repeat=n):
        assert codecs.is_permutation(entries) == (sorted(entries) == list(range(n)))


def test_is_permutation_sees_each_repeated_entry(codecs):
    assert codecs.is_permutation(range(256))
    for repeated in range(1, 256):
        assert not codecs.is_permutation([repeated, *range(1, 256)])


@pytest.mark.parametrize(
    ("n", "radix", "bits"),
    [(1, 1, 2), (79, 90, 13), (116, 128, 14), (150, 181, 15), (256, 256, 17)],
)
def test_pairs_are_a_bijection(codecs, n, radix, bits):
    pairs = {a + radix * b: [a, b] for a, b in product(range(n), repeat=2)}
    for value in [*range(2**bits), 256 * radix, 2**32 - 1]:
        assert codecs.split(value, radix, n) == pairs.get(value)
    for value, pair in pairs.items():
        assert codecs.c.perk_pair_join(bytes(pair), radix) == value


@pytest.mark.parametrize("n", range(1, 9))
def test_optimal_rank_is_the_lexicographic_index(codecs, n):
    size = rank_bytes(n)
    for index, perm in enumerate(permutations(range(n))):
        assert codecs.rank(perm, size) == index
        assert codecs.unrank(index, n, size) == list(perm)
    for index in range(math.factorial(n), 256**size):
        assert codecs.unrank(index, n, size) is None


@pytest.mark.parametrize(
    "bounds", [[1], [1, 2], [1, 5], [1, 2, 3, 4, 5, 6], [1, 3, 7], [1, 4, 6, 8]]
)
def test_groups_are_a_bijection(codecs, bounds):
    grouping, accepted = grouping_of(bounds), []
    for values in product(*(range(2**bits + 1) for bits in grouping.bits[: grouping.groups])):
        if (perm := codecs.unrank_groups(values, grouping)) is not None:
            assert codecs.rank_groups(perm, grouping) == list(values)
            accepted.append(tuple(perm))
    assert sorted(accepted) == list(permutations(range(bounds[-1])))


def test_optimal_rank_of_every_length(codecs):
    rng = random.Random(1)
    for n in range(1, 257):
        perm, size, count = rng.sample(range(n), n), rank_bytes(n), math.factorial(n)
        rank = rank_of(perm)
        assert codecs.rank(perm, size) == codecs.rank(perm, size + 3) == rank
        assert codecs.unrank(rank, n, size) == perm
        assert codecs.rank(range(n)[::-1], size) == count - 1
        assert codecs.unrank(count - 1, n, size) == list(range(n))[::-1]
        for beyond in (count, count + rank, 256 ** (size + 1) - 1):
            assert codecs.unrank(beyond, n, size + 1) is None


@pytest.mark.parametrize("n", QO_BOUNDS)
def test_constants_are_the_models(codecs, n):
    ours, wanted = Grouping.in_dll(codecs.c, f"perk_grouping_{n}"), grouping_of(QO_BOUNDS[n])
    assert (ours.n, ours.groups) == (n, wanted.groups)
    assert ours.digits[: ours.groups] == wanted.digits[: ours.groups]
    assert ours.bits[: ours.groups] == wanted.bits[: ours.groups]


@pytest.mark.parametrize(
    "bounds", [*QO_BOUNDS.values(), search(33), search(256)], ids=lambda bounds: str(bounds[-1])
)
def test_groups_are_slices_of_the_rank(codecs, bounds):
    n, grouping, ranges, rng = bounds[-1], grouping_of(bounds), ranges_of(bounds), random.Random(2)
    for _ in range(20):
        perm = rng.sample(range(n), n)
        rank = rank_of(perm)
        values = [rank // math.factorial(low) % r for low, r in zip(bounds, ranges, strict=False)]
        assert codecs.rank_groups(perm, grouping) == values
        assert codecs.unrank_groups(values, grouping) == perm
    assert codecs.unrank_groups([r - 1 for r in ranges], grouping) == list(range(n))[::-1]
    for g, limit in enumerate(ranges):
        for bad in (limit, limit + 1, 2**32 - 1):
            assert codecs.unrank_groups([*values[:g], bad, *values[g + 1 :]], grouping) is None
