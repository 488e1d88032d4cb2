"""Every change of one bit in a whole perk-128-fast-3 signature is refused."""

from pathlib import Path

import pytest

from tests.assurance import reduce
from tests.schemes.perk import model
from tools.assurance.toolchain import Build, host_program, library_sources, run

HERE = Path(__file__).parent
NAME, PARTS = "perk-128-fast-3", 4


@pytest.mark.long
@pytest.mark.parametrize("first", range(PARTS))
def test_every_bit(first):
    sources = [*library_sources(), reduce.SOURCE, HERE / "fixture.c", HERE / "flip_bits.c"]
    program = host_program("flip_bits", "cc", Build("host").flags, sources)
    bits = range(first, 8 * model.Perk(NAME).sig_bytes, PARTS)
    assert run(program, first, PARTS) == f"{NAME}: {len(bits)} refused\n"
