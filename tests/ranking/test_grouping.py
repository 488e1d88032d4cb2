"""The tool that searches for groupings."""

from itertools import combinations, pairwise

import pytest

from mupq import target
from tests.schemes.perk.model import QO_BOUNDS
from tests.support.commands import run, script
from tests.support.paths import ROOT
from tools.ranking.grouping import group_bits, search, total_bits

PUBLISHED_BITS = {79: 394, 83: 421, 112: 615, 116: 643, 146: 860, 150: 889}


def tool(*arguments):
    return script("tools/ranking/grouping.py", *arguments)


def fits(bounds):
    return all(low < high and group_bits(low, high) <= 32 for low, high in pairwise(bounds))


@pytest.mark.parametrize(("n", "bits"), PUBLISHED_BITS.items())
def test_reaches_the_published_size_with_no_more_groups(n, bits):
    assert total_bits(QO_BOUNDS[n]) == bits
    bounds = search(n, max_groups=len(QO_BOUNDS[n]) - 1)
    assert len(bounds) <= len(QO_BOUNDS[n])
    assert total_bits(search(n)) <= total_bits(bounds) <= bits


@pytest.mark.parametrize("n", [2, 7, 12, 13, 14, 16])
def test_no_grouping_is_better(n):
    every = ((1, *inner, n) for k in range(n - 1) for inner in combinations(range(2, n), k))
    best = min((total_bits(bounds), len(bounds)) for bounds in every if fits(bounds))
    assert (total_bits(search(n)), len(search(n))) == best


def test_every_length_has_a_grouping():
    for n in range(1, 257):
        bounds = search(n)
        assert (bounds[0], bounds[-1]) == (1, n)
        assert fits(bounds)


def test_prints_the_result():
    assert tool(13).stdout == "n = 13: 33 bits in 2 groups (optimal rank: 33 bits); bounds 1 2 13\n"


def test_emitted_constants_work(tmp_path):
    (tmp_path / "use.c").write_text(
        tool("--emit-c", 1, 200).stdout
        + """
        int main(void) {
            uint32_t values[sizeof grouping_200_bits] = {1};
            uint8_t perm[200];
            if (perk_unrank_groups(perm, values, &grouping_1) || perm[0] != 0) return 1;
            if (perk_unrank_groups(perm, values, &grouping_200)) return 1;
            return !(perm[0] == 0 && perm[198] == 199 && perm[199] == 198);
        }"""
    )
    flags = ["-std=c99", "-Wall", "-Wpedantic", "-Werror", f"-I{ROOT}/common"]
    sources = target.common_sources("rank*.c")
    run("cc", *flags, "use.c", *sources, cwd=tmp_path)
    run(tmp_path / "a.out")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [([0], "1 to 256"), ([257], "1 to 256"), ([79, "--max-groups", 12], "does not fit 12 groups")],
)
def test_refuses(arguments, cause):
    result = tool(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
