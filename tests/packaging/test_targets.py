"""`make lib` for each core, ABI and compiler: known answers, no warning, and a library that asks
nothing of the firmware."""

import re

import pytest

from tests.packaging.binaries import exported, fpu_instructions, imported, sections, symbols
from tests.packaging.targets import Target
from tests.schemes.perk import model
from tests.support.commands import EVERY_FAMILY
from tests.support.marks import long

CLANG = {"CC": "clang"}
COMPACT = {"PERK_COMPACT": 1}
LTO = {"EXTRA_CFLAGS": "-flto -ffat-lto-objects"}
POWERPC = {"CC": "powerpc-linux-gnu-gcc", "AR": "powerpc-linux-gnu-ar"}
AARCH64 = {"CC": "aarch64-linux-gnu-gcc", "AR": "aarch64-linux-gnu-ar"}

QUICK = {
    "m0plus": Target("cortex-m0plus"),
    "m4-hard-clang": Target("cortex-m4", "hard", CLANG),
    "big-endian": Target("host", "soft", POWERPC, ("-static",), ("qemu-ppc",)),
}
X86_KECCAKS = ["perk_keccak_bmi", "perk_keccak_portable"]
FURTHER = {
    "m3-compact": Target("cortex-m3", "soft", COMPACT),
    "m4-hard-lto": Target("cortex-m4", "hard", LTO, ("-flto",)),
    "m33-hard": Target("cortex-m33", "hard"),
    "m7-hard": Target("cortex-m7", "hard"),
    "m0-compact": Target("cortex-m0", "soft", COMPACT),
    "m0plus-clang": Target("cortex-m0plus", "soft", CLANG),
    "m3": Target("cortex-m3"),
    "m3-compact-clang": Target("cortex-m3", "soft", COMPACT | CLANG),
    "m4": Target("cortex-m4"),
    "m4-every-family": Target("cortex-m4", "soft", EVERY_FAMILY),
    "m0plus-every-family": Target("cortex-m0plus", "soft", EVERY_FAMILY),
    "m4-softfp": Target("cortex-m4", "softfp"),
    "m4-hard": Target("cortex-m4", "hard"),
    "m4-hard-portable": Target("cortex-m4", "hard", {"PERK_PORTABLE": 1}),
    "m4-hard-cacheless": Target("cortex-m4", "hard", {"PERK_CACHELESS": 1}),
    "m7": Target("cortex-m7"),
    "m7-hard-clang": Target("cortex-m7", "hard", CLANG),
    "m33": Target("cortex-m33"),
    "m33-hard-clang": Target("cortex-m33", "hard", CLANG),
    "aarch64": Target("host", "soft", AARCH64 | EVERY_FAMILY, ("-static",), ("qemu-aarch64",)),
    "host": Target("host"),
    "host-clang": Target("host", "soft", CLANG),
}
TARGETS = [
    *(pytest.param(target, id=name) for name, target in QUICK.items()),
    *(long(target, id=name) for name, target in FURTHER.items()),
]

# mem*, and the compiler's own routines for integers.
FIRMWARE_IMPORTS = re.compile(
    r"mem(cpy|set|move|cmp)|__aeabi_(mem\w+|u?[il]div(mod)?|lmul|ll?s[lr])|__gnu_thumb1_case_\w+"
)
# What a host's compiler adds: for position independence, hardening, and choosing the AVX2 code.
HOST_IMPORTS = re.compile(r"_GLOBAL_OFFSET_TABLE_|__stack_chk_\w+|__mem\w+_chk|__cpu_\w+|bcmp")


@pytest.fixture(scope="module", params=TARGETS)
def target(request, tmp_path_factory):
    return request.param.build(tmp_path_factory.mktemp("lib"))


def test_known_answers(target):
    target.check_known_answers(["perk-128-fast-3", "perk-128-fast-5-fy-qo"])


@pytest.mark.long
@pytest.mark.parametrize("name", [*QUICK, "m4-hard-lto", "m7-hard", "m33-hard"])
def test_known_answers_of_every_set_from_one_image(name, tmp_path):
    target = (QUICK | FURTHER)[name].build(tmp_path)
    target.check_known_answers([*model.SETS, "perk-192-short-3-qo", "perk-256-fast-5-fy"])


def test_no_writable_data(target):
    # Position-independent code keeps constant pointers in .data.rel.ro.
    writable = re.compile(r"\.t?s?(data|bss)(?!2|\.rel\.ro)")
    assert [row for row in sections(target.archive) if writable.match(row[0]) and row[1]] == []


def test_every_exported_name_has_the_prefix(target):
    names = exported(target.archive)
    assert "perk_verify" in names
    assert {name for name in names if not name.startswith("perk_")} == set()


def test_all_sets_link_into_one_image_with_one_keccak(target):
    linked = symbols(target.known_answers_image(["perk-128-fast-3"]))
    assert {name.replace("-", "_") for name in model.SETS} <= set(linked)
    keccaks = sorted(name for name in linked if re.match("perk_keccak_(?!iota)", name))
    picked_at_run_time = target.core == "host" and keccaks == X86_KECCAKS
    assert len(keccaks) == 1 or picked_at_run_time


def test_needs_no_libc_but_mem_and_no_fpu(target):
    others = {name for name in imported(target.archive) if not FIRMWARE_IMPORTS.fullmatch(name)}
    if target.core == "host":
        assert {name for name in others if not HOST_IMPORTS.fullmatch(name)} == set()
    else:
        assert others == set()
        assert fpu_instructions(target.archive) == set()
