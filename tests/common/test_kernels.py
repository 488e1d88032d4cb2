import hashlib
import shutil
import sys

import pytest

from tests.support.builds import SOURCES, on_aarch64, on_chip, on_host
from tests.support.commands import refusal, run
from tests.support.marks import long, needs_x86
from tests.support.paths import ROOT

NEEDED = ("keccak", "lane", "sponge", "challenge", "field", "symmetric", "bits", "arena")
CHECK = sys.executable, "-m", "tools.kernels", "--check"
HASHES = [path for path in SOURCES if path.name.startswith(NEEDED)]
KERNELS = [
    path
    for path in SOURCES
    if path.name.startswith(("keccak", "lane", "sponge", "sort", "networks"))
]


@pytest.mark.parametrize(
    "flags",
    [[], ["-DPERK_COMPACT=1", "-DPERK_KECCAK=PERK_KECCAK_MEDIUM"], ["-DPERK_COMPACT=1"]],
    ids=["fast", "medium", "compact"],
)
def test_each_kernel_equals_its_twin(tmp_path, flags):
    lines = on_chip(tmp_path, [ROOT / "tests/common/twins.c", *KERNELS], flags)
    assert lines == [f"{4525:04x}"]


@pytest.mark.parametrize(
    "where", [pytest.param(on_host, marks=needs_x86("avx2", "bmi2")), on_aarch64]
)
def test_each_vector_kernel_equals_its_twin(tmp_path, where):
    lines = where(tmp_path, [ROOT / "tests/common/twins.c", *KERNELS], ["-DTRIALS=5000"])
    assert lines == [f"{46825:04x}"]


@pytest.mark.parametrize(
    ("where", "flags"),
    [
        (on_host, []),
        (on_chip, []),
        long(on_host, ["-DPERK_INTERLEAVED=1"]),
        long(on_chip, ["-DPERK_COMPACT=1"]),
        long(on_chip, ["-DPERK_PORTABLE=1"]),
    ],
)
def test_hashes_equal_hashlib_and_a_zero_kappa_is_redrawn(tmp_path, where, flags):
    data, expected = bytes((i * i + 7 * i + 3) % 256 for i in range(346)), []
    for part in (data[:size] for size in range(len(data) + 1)):
        expected += [hashlib.new(f"sha3_{bits}", part).hexdigest() for bits in (256, 384, 512)]
        expected += [hashlib.new(f"shake_{bits}", part).hexdigest(352) for bits in (128, 256)]
    lines = where(tmp_path, [ROOT / "tests/common/hashes.c", *HASHES], flags)
    assert lines == [*expected, "000700"]


def test_the_committed_kernels_and_tables_are_what_the_generators_write():
    run(*CHECK)


@pytest.mark.parametrize(
    ("generator", "file"),
    [("sha2", "common/sha2/sha256_thumb2.S"), ("scheme_table", "mk/schemes.txt")],
)
def test_an_edited_file_is_noticed(tmp_path, generator, file):
    shutil.copytree((ROOT / file).parent, (tmp_path / file).parent)
    (tmp_path / file).write_text((ROOT / file).read_text() + "nop\n")
    assert f"{file} is not what" in refusal(*CHECK, generator, "--folder", tmp_path)
