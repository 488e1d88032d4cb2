import hashlib
import random

import pytest

from mupq.target import common_sources
from tests.support.builds import HOST, M3, M4, Machine, execute, link
from tests.support.marks import long
from tests.support.paths import ROOT
from tools.assurance import machine
from tools.assurance.image import Image
from tools.assurance.toolchain import Build, thumb_image


@pytest.mark.parametrize("on", [HOST, M3, M4, long(Machine("cortex-m0plus"))], ids=str)
def test_digests_equal_hashlib_and_kernels_their_twins(tmp_path, on):
    data = bytes((i * i + 7 * i + 3) % 256 for i in range(400))
    expected = [
        hashlib.new(name, data[:size]).hexdigest()
        for size in range(len(data) + 1)
        for name in ("sha256", "sha512")
    ]
    expected.append(f"{8 * 0x0123456789ABCD00:016x}")
    program = link(on, tmp_path / "sha2", ROOT / "tests/common/sha2_digests.c")
    assert execute(on, program) == [*expected, "400 agreed"]


@pytest.mark.parametrize("build", ["m3 gcc -Os PERK_COMPACT", "m4 gcc -Os", long("m0plus gcc -Os")])
@pytest.mark.parametrize("name", ["sha256", "sha512"])
def test_no_branch_or_address_depends_on_the_data(build, name):
    steps = [f"perk_{name}_{step}" for step in ("init", "absorb", "finish")]
    image = Image(thumb_image(Build.parse(build), name, common_sources("sha2/*"), steps, False))
    thread, message = (
        machine.Thread(chip := machine.Machine(image)),
        random.Random(0).randbytes(150),
    )
    expected = hashlib.new(name, message).digest()
    state, digest = chip.allocate("state", 256), chip.allocate("digest", len(expected))
    data = chip.allocate("message", message, secret=len(message))
    arguments = [], [data.address, len(message)], [digest.address, len(expected)]
    for step, rest in zip(steps, arguments, strict=True):
        thread.call(image.symbols[step], [state.address, *rest])
        assert thread.findings(image) == []
    assert bytes(chip.value[digest.span]) == expected and all(chip.secret[digest.span])
