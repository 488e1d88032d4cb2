"""The kernels, their twins, and the bounds that lazy reduction relies on."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from tests.schemes.ml_dsa.model import ZETAS, N, Q
from tests.support.builds import AARCH64, HOST, M3, M4, Machine, execute, link
from tests.support.paths import ROOT

HERE = Path(__file__).resolve().parent


@pytest.mark.parametrize(
    ("on", "kinds"),
    [
        (HOST, 20),
        (M3, 20),
        (M4, 22),
        pytest.param(AARCH64, 20, marks=[pytest.mark.long, pytest.mark.ci]),
        pytest.param(Machine("cortex-m3"), 22, marks=pytest.mark.long),
        pytest.param(Machine("cortex-m4", ("PERK_COMPACT=1",)), 20, marks=pytest.mark.long),
    ],
    ids=str,
)
def test_each_kernel_equals_its_twin_and_keeps_its_bounds(tmp_path, on, kinds):
    assert execute(on, link(on, tmp_path / "program", HERE / "arithmetic.c")) == [str(60 * kinds)]


def test_use_hint_for_every_w(tmp_path):
    program = link(HOST, tmp_path / "program", HERE / "use_hint.c")
    assert execute(HOST, program) == [str(8 * N * -(-Q // N))]


def test_the_signers_rounding_for_every_w_and_at_each_edge(tmp_path):
    assert execute(HOST, link(HOST, tmp_path / "program", HERE / "rounding.c")) == ["ok"]


def test_the_stated_bounds_follow_from_the_table():
    """Trials cannot find the worst input, so this bounds every one."""
    text = (ROOT / "crypto_sign/ml-dsa/zetas.c").read_text()
    quotients = [int(number) for number in re.findall(r"(-?\d+)[,}]", text)]
    zetas = [quotient * Q >> 32 for quotient in quotients]
    assert sorted(zeta % Q for zeta in zetas) == sorted(ZETAS[1:])
    error = max(abs(w - Fraction(z << 32, Q)) for w, z in zip(quotients, zetas, strict=True))

    def product(size):
        return Q + size * error * Q / 2**32

    size = 2**19
    for _ in range(8):
        size += product(size)
    assert size < 8.3 * Q and 9 * Q - 2**32 % Q - size > 0

    # The inverse: sums of a row's own numbers, which are not negative, and all other values.
    plain, other = 2**24 - 1, 0
    for _ in range(8):
        assert max(plain, 2 * other) < 2**31
        plain, other = 2 * plain, max(2 * other, product(max(plain, 2 * other)))
    assert plain < 2**32
