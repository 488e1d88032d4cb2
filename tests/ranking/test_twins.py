"""Each twin of the codecs passes properties.c, and runs on exactly the cores that suit it."""

import platform
import subprocess
from pathlib import Path

import pytest

from mupq import emulator, firmware, target

HERE = Path(__file__).parent
COMMON = HERE.parents[1] / "common"
SOURCES = [HERE / "properties.c", *target.common_sources("rank*.c")]
SANITIZE = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]

x86_64 = pytest.mark.skipif(platform.machine() != "x86_64", reason="AVX2 is for x86-64 hosts")


def build_for_host(folder, compiler, *flags):
    program = folder / "properties"
    subprocess.run(
        [compiler, *flags, f"-I{COMMON}", HERE / "host.c", *SOURCES, "-o", program], check=True
    )
    return program


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True).stdout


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
    assert output_of(build_for_host(tmp_path, compiler, *flags), "6") == "ok\n"


@x86_64
def test_avx2_is_chosen_at_run_time(tmp_path):
    program, log = build_for_host(tmp_path, "cc", "-O2", "-no-pie"), tmp_path / "executed"
    for cpu, has_avx2 in [("max", True), ("max,-avx2", False), ("Nehalem", False)]:
        assert (
            output_of("qemu-x86_64", "-cpu", cpu, "-d", "in_asm", "-D", log, program, "1") == "ok\n"
        )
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
    assembly = output_of(target.GCC, "-mthumb", "-O2", *flags, "-S", source, "-o-")
    assert "perk_digits_split" in assembly
    assert ("usub8" in assembly) == expected


@pytest.mark.parametrize(
    "flags",
    [
        ["-Os"],
        *(pytest.param(f, marks=pytest.mark.long) for f in (["-O2"], ["-O0"], ["-O3", "-flto"])),
    ],
    ids=" ".join,
)
def test_cortex_m4(tmp_path, flags):
    library = tmp_path / "codecs.o"
    compile_all = [firmware.GCC, *firmware.CORE, *flags, f"-I{COMMON}", *SOURCES, "-r", "-nostdlib"]
    subprocess.run([*compile_all, "-o", library], check=True)
    image = firmware.build_image(tmp_path / "properties.elf", [HERE / "chip.c"], [library])
    assert emulator.run(image, cycles=False).report.lines == ["ok"]


def test_cortex_m4_with_clang(tmp_path):
    """Clang has its own idea of how USUB8's flags reach SEL."""
    kernel = tmp_path / "rank_digits.o"
    clang = [*target.compiler("clang"), *firmware.CORE, "-O2"]
    subprocess.run([*clang, "-c", COMMON / "ranking/rank_digits.c", "-o", kernel], check=True)
    sources = [HERE / "chip.c", *(path for path in SOURCES if path.stem != kernel.stem)]
    image = firmware.build_image(tmp_path / "properties.elf", sources, [kernel], [COMMON])
    assert emulator.run(image, cycles=False).report.lines == ["ok"]
