"""The options of `make lib` and of CMake: what they build, and how they refuse a bad value."""

import re

import pytest

from mupq.target import CORES, GCC, Library, compiler
from tests.packaging.binaries import exported, fpu_instructions, imported, sections, symbols
from tests.packaging.targets import Target
from tests.packaging.toys import function, plant
from tests.support.commands import (
    FOR_THE_M4,
    QUICKLY,
    assignments,
    build_library,
    cmake,
    make,
    refusal,
    run,
    shim,
)
from tests.support.paths import PROGRAMS, ROOT

(TOOLCHAIN,) = assignments(FOR_THE_M4, "-D")
BARE_METAL = {"CMAKE_SYSTEM_NAME": "Generic", "CMAKE_TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY"}
OPTIONS_H = "-fsyntax-only", "-xc", ROOT / "common/options.h"


def schemes_in(archive):
    return {name.replace("_", "-") for name in exported(archive) if name[5].isdigit()}


@pytest.mark.long
@pytest.mark.parametrize("core", ["host", "cortex-m4"])
@pytest.mark.parametrize("lanes", ["plain", "interleaved"])
def test_lists_of_sets_and_variants_on_an_external_keccak(tmp_path, core, lanes):
    chosen = ["perk-128-fast-5", "perk-192-fast-3"]
    variables = {"PERK_SETS": ",".join(chosen), "PERK_VARIANTS": "plain fy-qo plain"}
    form = f"-DINTERLEAVED={int(lanes == 'interleaved')}"
    target = Target(core, "soft", variables | {"PERK_EXTERNAL_KECCAK": lanes}, (form,))
    target = target.build(tmp_path)
    assert schemes_in(target.archive) == {name + end for name in chosen for end in ("", "-fy-qo")}
    assert "perk_keccak_external" in imported(target.archive)
    assert not any("keccak" in name for name in exported(target.archive))
    target.check_known_answers([f"{chosen[0]}-fy-qo", chosen[1]], PROGRAMS / "external_keccak.c")


def test_a_change_of_options_builds_again_and_no_change_does_not(tmp_path):
    tree = plant(tmp_path, {"common/compact.c": function("compact", "PERK_COMPACT")})
    archive = tree / "build/lib/host/libperk.a"
    for compact in (0, 1, 0):
        make("lib", cwd=tree, PERK_COMPACT=compact)
        assert ("compact" in exported(archive)) == compact
    written = archive.stat().st_mtime_ns
    make("lib", cwd=tree, PERK_COMPACT=0)
    assert archive.stat().st_mtime_ns == written


@pytest.mark.long
def test_kernels_run_from_ram_and_unused_ones_are_dropped(tmp_path):
    ram = 0x20100000
    (script := tmp_path / "kernels.ld").write_text(
        f"SECTIONS {{ .ramfunc {ram} : {{ *(.ramfunc) }} }}\n"
    )
    variables = QUICKLY | {"PERK_KERNEL_SECTION": ".ramfunc", "PERK_KECCAK": "small"}
    target = Target("cortex-m4", "soft", variables, (f"-T{script}",)).build(tmp_path)
    target.check_known_answers(["perk-128-fast-3"])

    (main := tmp_path / "main.c").write_text(
        '#include "perk.h"\n'
        "int main(void) { return perk_verify(&perk_128_fast_3, 0, 0, 0, 0, 0, 0, 0, 0); }\n"
    )
    images = tmp_path / "known_answers", target.link("verifier", main)
    signer, verifier = ({row[0]: row[1:] for row in sections(i)}[".ramfunc"] for i in images)
    assert signer[1] == verifier[1] == ram
    assert 0 < verifier[0] < 1024 < signer[0]
    assert "perk_keccak_thumb2" in symbols(images[1])


def test_cmake_defines_what_make_does_and_builds_for_size(tmp_path):
    options = ["PERK_SETS=perk-128-short-5,perk-256-fast-3", "PERK_VARIANTS=fy-qo"]
    options += ["PERK_EXTERNAL_KECCAK=interleaved", "PERK_KERNEL_SECTION=.ram", "PERK_CACHELESS=1"]
    run("cmake", "-B", tmp_path, TOOLCHAIN, *(f"-D{option}" for option in options))
    cmakes = (tmp_path / "CMakeFiles/perk.dir/flags.make").read_text()
    makes = make("-n", "lib", "CORE=cortex-m4", *options, BUILD=tmp_path)
    ours = re.compile(r"(?<= )-(?:DPERK_|Os|mgeneral)\S*")
    assert set(ours.findall(cmakes)) == set(ours.findall(makes)) > {"-Os", "-mgeneral-regs-only"}


@pytest.mark.long
def test_cmake_options_and_default_flags(tmp_path):
    options = {"PERK_SETS": "perk-128-short-5;perk-256-fast-3", "PERK_VARIANTS": "fy-qo"}
    options |= {"PERK_EXTERNAL_KECCAK": "interleaved"}
    archive = cmake(ROOT, tmp_path, **FOR_THE_M4, **options) / "libperk.a"
    assert schemes_in(archive) == {"perk-128-short-5-fy-qo", "perk-256-fast-3-fy-qo"}
    assert "perk_keccak_external" in imported(archive)
    assert fpu_instructions(archive) == set()


@pytest.mark.parametrize(
    ("settings", "remedy"),
    [
        ("CORE=m4", "cortex-m4"),
        ("CORE=cortex-m3 FLOAT_ABI=hard", "one of: soft"),
        ("PERK_SETS=perk-128-fast", "perk-128-fast-3"),
        ("PERK_SETS=perk-128-fast-3-qo", "perk-128-fast-3 "),
        ("PERK_VARIANTS=qo-fy", "fy-qo"),
        ("PERK_SCHEMES=all", "one of: perk"),
        ("PERK_KECCAK=tiny", "small medium fast"),
        ("PERK_KERNEL_SECTION=a,b", "letters"),
        ("PERK_EXTERNAL_SHA256=yes", "one of: 0 1"),
        ("PERK_COMPACT=yes", "one of: 0 1"),
        ("PERK_EXTERNAL_KECCAK=1", "plain interleaved"),
        ("PERK_CACHELESS=1", "would leak the key"),
        ("LIBDIR=/lib64", "below PREFIX"),
    ],
)
def test_make_names_a_bad_value_and_builds_nothing(tmp_path, settings, remedy):
    said = refusal("make", "-j2", "lib", f"BUILD={tmp_path}", *settings.split())
    name, value = settings.split()[-1].split("=")
    assert name in said and f"'{value}'" in said and remedy in said
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "setting",
    ["PERK_SETS=perk-128-fast", "PERK_EXTERNAL_KECCAK=ON", "PERK_SCHEMES=all", "PERK_KECCAK=1"],
)
def test_cmake_names_a_bad_value(tmp_path, setting):
    name, value = setting.split("=")
    assert f"{name}: '{value}' is not one of" in refusal("cmake", "-B", tmp_path, f"-D{setting}")


@pytest.mark.parametrize(
    ("core", "flags", "number"),
    [("m4", "", 1), ("m0plus", "", 2), ("m4", "-O0", 3), ("m4", "-Og", 3), ("m4", "-Og -O2", 1)],
)
def test_make_gives_the_stack_bounds_of_its_own_build(tmp_path, core, flags, number):
    names = "common/perk_stack.h", "common/secret/stack_class.h"
    tree = plant(tmp_path, {name: (ROOT / name).read_text() for name in names})
    make("lib", "install", cwd=tree, CORE=f"cortex-{core}", EXTRA_CFLAGS=flags, OUT="a", PREFIX="b")
    for out in "ab":
        assert f"PERK_STACK_CLASS {number}\n" in (tree / out / "include/perk_stack.h").read_text()


def test_no_compiler_takes_heliums_registers(tmp_path):
    source = ROOT / "crypto_sign/perk/permutation_secret.c"
    flags = "-mcpu=cortex-m55", "-mfloat-abi=hard", "-O3", *Library().flags, "-c", source, "-o"
    for command in compiler("clang"), [GCC]:
        run(*command, *flags, tmp_path / "a.o")
        assert fpu_instructions(tmp_path / "a.o") == set()
    plain = [word for word in compiler("clang") if "implicit" not in word.lower()]
    assert "add -mno-implicit-float" in refusal(*plain, *flags, tmp_path / "a.o")


def test_options_that_do_not_suit_the_target(tmp_path):
    assert "would leak the key" in refusal("cmake", "-B", tmp_path / "a", "-DPERK_CACHELESS=ON")
    assert "PERK_SHARED" in refusal("cmake", "-B", tmp_path / "b", TOOLCHAIN, "-DPERK_SHARED=ON")
    assert "PERK_SHARED" in refusal("make", "lib", "CORE=cortex-m4", "PERK_SHARED=1")


@pytest.mark.parametrize("macro", ["PERK_RESERVED_R9=ON", "PERK_KECCAK=small", "PERK_PORTABLE=y"])
def test_a_word_for_a_macros_value_does_not_mean_off(macro):
    assert "a switch is 0 or 1" in refusal("cc", f"-D{macro}", *OPTIONS_H)


@pytest.mark.parametrize("family", Library.whole().families)
def test_an_int_of_16_bits_stops_every_family(family):
    """Each build route compiles these files. This processor's C library is not needed for it."""
    library = Library((family,))
    own = [path for path in library.sources if path.parent == library.includes[-1]]
    flags = "--target=msp430", "-ffreestanding", "-MM", "-MG"
    assert "int of at least 32 bits" in refusal("clang", *flags, *library.flags, *own)


@pytest.mark.parametrize("tool", ["make", "cmake"])
def test_gcc_8_builds_without_an_fpu_and_stops_with_one(tmp_path, tool):
    """Today's GCC plays it: it gives that version, and does not know -mgeneral-regs-only."""
    body = """case "$*" in *general-regs*) exit 1;; -dumpversion) echo 8.3.1; exit;; esac
        exec "$real" -U__GNUC__ -D__GNUC__=8 "$@" """
    shim(tmp_path, GCC, body)
    tree = plant(tmp_path / "tree", {"common/a.c": '#include "options.h"\nint a;\n'})

    def build(abi):
        flags = " ".join(CORES["m4"].flags(abi))
        settings = {"CORE": "cortex-m4", "FLOAT_ABI": abi, "CC": tmp_path / GCC}
        if tool == "cmake":
            settings = BARE_METAL | {"CMAKE_C_COMPILER": tmp_path / GCC, "CMAKE_C_FLAGS": flags}
        return build_library(tool, tree, tree / abi, **settings)

    assert "a" in exported(build("soft") / "libperk.a")
    with pytest.raises(AssertionError, match="before version 9"):
        build("hard")


@pytest.mark.parametrize("tool", ["make", "cmake"])
def test_a_library_by_clang_passes_a_strict_link_by_gcc(tmp_path, tool):
    tree = plant(tmp_path, {"main.c": "int perk(void);\nint main(void) { return perk(); }\n"})
    settings = {"CORE": "cortex-m3", "CC": "clang"}
    if tool == "cmake":
        flags = " ".join((*compiler("clang")[1:], *CORES["m3"].flags()))
        settings = BARE_METAL | {"CMAKE_C_COMPILER": "clang", "CMAKE_C_FLAGS": flags}
    archive = build_library(tool, tree, tree / "out", **settings) / "libperk.a"
    strict = "-nostartfiles", "-Wl,-emain,--fatal-warnings"
    run(GCC, *CORES["m3"].flags(), *strict, "main.c", archive, cwd=tree)


def test_a_hosts_environment_does_not_reach_a_cross_build(tmp_path):
    environment = {"CC": "host-cc", "CFLAGS": "-march=native", "OUT": str(tmp_path / "elsewhere")}
    plan = run("make", "-n", "lib", "CORE=cortex-m4", f"BUILD={tmp_path}", env=environment)
    assert "arm-none-eabi-gcc " in plan
    assert [value for value in environment.values() if value in plan] == []
