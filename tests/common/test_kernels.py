import hashlib
import shutil
import subprocess
import sys

import pytest

from tests.support.builds import SOURCES, on_chip, on_host
from tests.support.paths import ROOT

NEEDED = ("keccak", "lane", "sponge", "challenge", "field", "symmetric", "bits", "arena")
NEEDED += ("sort", "networks")
KERNELS = [path for path in SOURCES if path.name.startswith(NEEDED)]


@pytest.mark.parametrize(
    "flags",
    [[], ["-DPERK_COMPACT=1", "-DPERK_KECCAK=PERK_KECCAK_MEDIUM"], ["-DPERK_COMPACT=1"]],
    ids=["fast", "medium", "compact"],
)
def test_each_kernel_equals_its_twin(tmp_path, flags):
    assert on_chip(tmp_path, [ROOT / "tests/common/twins.c", *KERNELS], flags) == [
        "agreed:",
        "4525",
    ]


@pytest.mark.parametrize(
    ("where", "flags"),
    [
        (on_host, []),
        (on_chip, []),
        pytest.param(on_host, ["-DPERK_INTERLEAVED=1"], marks=pytest.mark.long),
        pytest.param(on_chip, ["-DPERK_COMPACT=1"], marks=pytest.mark.long),
        pytest.param(on_chip, ["-DPERK_PORTABLE=1"], marks=pytest.mark.long),
    ],
)
def test_hashes_equal_hashlib_and_a_zero_kappa_is_redrawn(tmp_path, where, flags):
    data, expected = bytes((i * i + 7 * i + 3) % 256 for i in range(346)), []
    for size in range(len(data) + 1):
        expected += [
            hashlib.new(f"sha3_{bits}", data[:size]).hexdigest() for bits in (256, 384, 512)
        ]
        expected += [
            hashlib.new(f"shake_{bits}", data[:size]).hexdigest(352) for bits in (128, 256)
        ]
    assert where(tmp_path, [ROOT / "tests/common/hashes.c", *KERNELS], flags) == [
        *expected,
        "000700",
    ]


def check(*arguments):
    command = [sys.executable, "-m", "tools.kernels", "--check", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_the_committed_kernels_are_what_the_generators_write():
    done = check()
    assert done.returncode == 0, done.stderr


def test_an_edited_kernel_is_noticed(tmp_path):
    edited = shutil.copytree(ROOT / "common/sha2", tmp_path / "common/sha2") / "sha256_thumb2.S"
    with open(edited, "a") as file:
        file.write("    nop\n")
    done = check("sha2", "--folder", tmp_path)
    assert done.returncode == 1 and "sha256_thumb2.S is not what" in done.stderr
