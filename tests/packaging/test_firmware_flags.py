"""`make lib` under the flags that firmware builds commonly use, with both compilers."""

import pytest

from tests.packaging.binaries import data_among_code, registers, symbols
from tests.packaging.targets import Target
from tests.support.commands import make, run
from tests.support.marks import long

BOTH, GCC, CLANG = ("gcc", "clang"), ("gcc",), ("clang",)
STRICT = (
    "-Werror -Wundef -Wcast-qual -Wdouble-promotion -Wmissing-prototypes -Wstrict-prototypes "
    "-Wredundant-decls -Wpointer-arith -Wwrite-strings -Wformat=2 -Wimplicit-fallthrough"
)

# These give the known answers.
RUN = [
    (BOTH, "cortex-m4", "-O0 -g3 -DDEBUG"),
    (BOTH, "cortex-m4", f"-O3 -ffast-math -funroll-loops -std=gnu17 -DNDEBUG {STRICT}"),
    (BOTH, "cortex-m3", "-Og -fno-omit-frame-pointer -mlong-calls -mno-unaligned-access -std=c2x"),
    (BOTH, "cortex-m7", "-ffreestanding -fno-builtin -fsigned-char -fwrapv -fno-strict-aliasing"),
    (BOTH, "cortex-m33", "-Oz -mcmse -fvisibility=hidden -fstack-usage"),
    (GCC, "cortex-m4", "-mslow-flash-data -ffixed-r10 -Wa,-mimplicit-it=always --specs=nano.specs"),
    (GCC, "cortex-m0", "-O0 -mpure-code"),
]
# These add code to every function, which known_answers.c serves.
HARDENED = [
    (BOTH, core, "-fstack-protector-all -finstrument-functions")
    for core in ("cortex-m4", "cortex-m0")
]
RUN += HARDENED[1:]
# These need a run-time library or a machine that the tests lack, and are only compiled.
COMPILE = [
    (BOTH, "cortex-m4", "-funwind-tables -fexceptions"),
    (BOTH, "cortex-m4", "-mbig-endian -fno-short-enums -fshort-wchar -D_FORTIFY_SOURCE=2"),
    (BOTH, "cortex-m3", "-mcpu=cortex-m23 -mpure-code"),
    (BOTH, "cortex-m3", "-mcpu=cortex-m55 -flto"),
    (BOTH, "cortex-m3", "-mcpu=cortex-r5 -marm -fsanitize=undefined"),
    (GCC, "cortex-m4", "-fPIC -msingle-pic-base -mno-pic-data-is-text-relative"),
    (CLANG, "cortex-m4", "-frwpi"),
]


def each_compiler(rows):
    return [(compiler, *rest) for compilers, *rest in rows for compiler in compilers]


def build(folder, compiler, core, flags):
    variables = {"PERK_SETS": "perk-128-fast-3", "PERK_VARIANTS": "plain", "EXTRA_CFLAGS": flags}
    if compiler == "clang":
        variables |= {"CC": "clang", "AR": "llvm-ar"}
    return Target(core, "soft", variables).build(folder)


@pytest.mark.long
@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_execute_only_flash_a_reserved_r9_and_a_forced_header(tmp_path, compiler):
    (header := tmp_path / "board.h").write_text("typedef unsigned board_id;\n")
    target = build(tmp_path, compiler, "cortex-m4", f"-mpure-code -ffixed-r9 -include {header}")
    assert "perk_keccak_thumb2" in symbols(target.archive, "--defined-only")
    assert data_among_code(target.archive) == []
    assert "r8" in registers(target.archive) and "r9" not in registers(target.archive)
    target.check_known_answers(["perk-128-fast-3"])


@pytest.mark.parametrize("goal", ["lib", "nist-lib"])
@pytest.mark.parametrize(
    ("flag", "option"),
    [
        ("-ffixed-r9", "PERK_RESERVED_R9"),
        ("-msingle-pic-base", "PERK_RESERVED_R9"),
        ("-mpic-register=r9", "PERK_RESERVED_R9"),
        ("-mpic-register=r10", "PERK_RESERVED_OTHER"),
    ],
)
def test_a_reserved_register_is_seen(tmp_path, goal, flag, option):
    plans = (make("-n", goal, CORE="cortex-m4", BUILD=tmp_path, EXTRA_CFLAGS=f) for f in ("", flag))
    assert [f"-D{option}=1" in plan for plan in plans] == [False, True]


@pytest.mark.parametrize("core", ["cortex-m0", "cortex-m4"])
@pytest.mark.parametrize(("register", "option"), [("r9", "R9"), ("r10", "OTHER")])
def test_the_way_into_a_callback_leaves_a_reserved_register_alone(tmp_path, core, register, option):
    def named(*flags):
        out = tmp_path / "callback.o"
        run(
            "arm-none-eabi-gcc",
            f"-mcpu={core}",
            *flags,
            "-c",
            "common/secret/callback_thumb.S",
            "-o",
            out,
        )
        return registers(out)

    assert register in named()
    assert register not in named(f"-DPERK_RESERVED_{option}=1")


@pytest.mark.parametrize(
    ("compiler", "core", "flags"),
    [*each_compiler(HARDENED[:1]), *(long(*row) for row in each_compiler(RUN))],
)
def test_known_answers_with_callbacks(tmp_path, compiler, core, flags):
    build(tmp_path, compiler, core, flags).check_known_answers(["perk-128-fast-3"])


@pytest.mark.long
@pytest.mark.parametrize(("compiler", "core", "flags"), each_compiler(COMPILE))
def test_compiles_without_a_warning(tmp_path, compiler, core, flags):
    assert build(tmp_path, compiler, core, flags).archive.is_file()
