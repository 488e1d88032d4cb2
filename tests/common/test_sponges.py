"""The sponge on 64-bit machines, and four of them in step."""

import functools
import hashlib

import pytest

from mupq import target
from tests.support.builds import SANITIZE
from tests.support.commands import run
from tests.support.marks import long
from tests.support.paths import ROOT

COMMON = ROOT / "common"
KECCAK = COMMON / "keccak"
KERNELS = [KECCAK / "keccak_aarch64.c", KECCAK / "keccak4_neon.c"]
SOURCES = sorted(KECCAK.glob("*.c"))
STRICT = [*target.flags("language"), *target.flags("warnings"), "-Werror"]
SHA3 = "-march=armv8.2-a+sha3"
ONE, FOUR = "perk_keccak_aarch64", "perk_keccak4_neon"


@functools.cache
def expected():
    data = bytes((i * i // 3 + 7 * i) % 256 for i in range(900))
    lines = [
        shake(data[37 * way :][:size]).hexdigest(180)
        for size in range(701)
        for shake in (hashlib.shake_128, hashlib.shake_256)
        for way in (0, 1, 2, 3, 0)
    ]
    return [*lines, "16 agreed"]


def build(folder, compiler, *flags):
    main = ROOT / "tests/common/sponges.c"
    run(*compiler, *STRICT, *flags, f"-I{COMMON}", main, *SOURCES, "-o", folder / "a")
    return folder / "a"


def test_on_the_host(tmp_path):
    assert run(build(tmp_path, ["cc"], "-O1", *SANITIZE)).splitlines() == expected()


@pytest.mark.parametrize(
    ("compiler", "flags", "kernels"),
    [
        ("gcc", "-O2", {ONE, FOUR}),
        ("gcc", f"-O2 {SHA3}", {ONE, FOUR}),
        long("gcc", "-O0", {ONE, FOUR}),
        long("gcc", "-O3 -flto -mbranch-protection=standard -ffixed-x18", {ONE, FOUR}),
        long("gcc", "-Os -mgeneral-regs-only", {ONE}),
        long("gcc", "-O2 -DPERK_PORTABLE=1", set()),
        long("clang", "-O0", {ONE, FOUR}),
        long("clang", f"-O2 {SHA3} -fno-omit-frame-pointer", {ONE, FOUR}),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_on_aarch64(tmp_path, compiler, flags, kernels):
    program = build(tmp_path, target.aarch64_compiler(compiler), "-static", *flags.split())
    cpu = "max,pauth-impdef=on" if SHA3 in flags else "cortex-a72"
    assert run("qemu-aarch64", "-cpu", cpu, program).splitlines() == expected()
    code = run("aarch64-linux-gnu-objdump", "-d", program)
    assert {kernel for kernel in (ONE, FOUR) if f"<{kernel}" in code} == kernels
    assert ("\tbcax\t" in code) == (SHA3 in flags)


@pytest.mark.long
def test_the_kernels_assemble_for_macos(tmp_path):
    (tmp_path / "string.h").write_text("void *memcpy(void *, const void *, unsigned long);\n")
    for source, name in zip(KERNELS, (ONE, FOUR), strict=True):
        flags = "--target=arm64-apple-macos11", "-ffreestanding", "-O2", f"-I{tmp_path}"
        run("clang", *flags, *STRICT, "-c", source, "-o", tmp_path / "kernel.o")
        assert f"_{name}".encode() in (tmp_path / "kernel.o").read_bytes()
