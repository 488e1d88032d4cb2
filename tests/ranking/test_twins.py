"""Each twin of the codecs passes properties.c, and runs on exactly the cores that suit it."""

import platform
from pathlib import Path

import pytest

from mupq import emulator, firmware, target
from tests.support.builds import SANITIZE
from tests.support.commands import run, stdout_of
from tests.support.marks import long
from tools.assurance.toolchain import compile_each

HERE = Path(__file__).parent
COMMON = HERE.parents[1] / "common"
INCLUDES = f"-I{COMMON}", f"-I{firmware.INCLUDE}"
SOURCES = [HERE / "properties.c", *target.common_sources("rank*.c")]

x86_64 = pytest.mark.skipif(platform.machine() != "x86_64", reason="AVX2 is for x86-64 hosts")


def build_for_host(folder, compiler, *flags):
    run(
        compiler,
        *flags,
        *INCLUDES,
        firmware.PROGRAMS / "host_hal.c",
        *SOURCES,
        "-o",
        folder / "properties",
    )
    return folder / "properties"


@pytest.mark.parametrize(
    ("compiler", "flags"),
    [
        ("cc", ["-O1", *SANITIZE]),
        ("cc", ["-O1", *SANITIZE, "-DPERK_PORTABLE=1"]),
        ("cc", ["-O0"]),
        ("clang", ["-O3"]),
    ],
    ids=["sanitized", "sanitized-portable", "unoptimised", "clang"],
)
def test_host(tmp_path, compiler, flags):
    assert stdout_of(build_for_host(tmp_path, compiler, *flags)) == "06\n"


@x86_64
def test_avx2_is_chosen_at_run_time(tmp_path):
    program, log = build_for_host(tmp_path, "cc", "-O2", "-no-pie"), tmp_path / "executed"
    for cpu, has_avx2 in [("max", True), ("max,-avx2", False), ("Nehalem", False)]:
        assert stdout_of("qemu-x86_64", "-cpu", cpu, "-d", "in_asm", "-D", log, program) == "06\n"
        for twin in ("perk_rank_groups_avx2", "perk_unrank_groups_avx2"):
            assert (f"IN: {twin}" in log.read_text()) == has_avx2


@x86_64
def test_portable_build_has_no_avx2(tmp_path):
    program = build_for_host(tmp_path, "cc", "-DPERK_PORTABLE=1")
    assert b"perk_rank_groups" in program.read_bytes()
    assert b"groups_avx2" not in program.read_bytes()


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (["-mcpu=cortex-m4"], True),
        (["-mcpu=cortex-m4", "-DPERK_PORTABLE=1"], False),
        (["-mcpu=cortex-m3"], False),
    ],
)
def test_byte_parallel_instructions_are_used_where_they_exist(flags, expected):
    source = COMMON / "ranking/rank_digits.c"
    assembly = stdout_of(target.GCC, "-mthumb", "-O2", *flags, "-S", source, "-o-")
    assert "perk_digits_split" in assembly
    assert ("usub8" in assembly) == expected


@pytest.mark.parametrize(
    "build", ["gcc -Os", "clang -O2", *map(long, ["gcc -O2", "gcc -O0", "gcc -O3 -flto"])]
)
def test_cortex_m4(tmp_path, build):
    """Clang has its own idea of how USUB8's flags reach SEL."""
    name, *flags = build.split()
    command = [*target.compiler(name), *firmware.CORE, *flags, *INCLUDES]
    objects = [tmp_path / name for name in compile_each(command, SOURCES, tmp_path)]
    image = firmware.build_image(tmp_path / "properties.elf", [], objects)
    assert emulator.run(image, cycles=False).report.lines == ["06"]
