"""Under whatever a parent project sets, the library works or the build stops with the reason."""

import re
import shutil

import pytest

from mupq.target import newlib_headers
from tests.packaging.binaries import fpu_instructions, registers, symbols
from tests.support.commands import refusal, run, thin_out, unpack
from tests.support.marks import long
from tests.support.paths import ROOT

FEW = "keccak_thumb2.S", "sort_thumb2.S", "sponge.c", "lane.c", "callback.c", "signer.c"
M4 = "-mcpu=cortex-m4 -mthumb -mfloat-abi=hard"
APP = "add_library(app STATIC app.c)\ntarget_link_libraries(app PRIVATE perk::perk)\n"
INHERITED = (
    "add_library(cpu INTERFACE)\ntarget_compile_options(cpu INTERFACE -mpic-register=r10)\n"
    "target_link_libraries(perk PRIVATE cpu)"
)


class Parent:
    """A project with a toolchain file, and with lines before and after it adds the library."""

    def __init__(self, folder, before="", after="", flags=M4, compiler="gcc", source=ROOT):
        self.folder, self.archive = folder, folder / "build/perk/libperk.a"
        if compiler == "clang":
            flags += f" --target=arm-none-eabi -isystem {newlib_headers()}"
        else:
            compiler = "arm-none-eabi-gcc"
        (folder / "toolchain.cmake").write_text(
            f"set(CMAKE_SYSTEM_NAME Generic)\nset(CMAKE_C_COMPILER {compiler})\n"
            f'set(CMAKE_C_FLAGS_INIT "{flags}")\n'
            "set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)\n"
        )
        (folder / "app.c").write_text("#include <perk.h>\nconst void *set = &perk_128_fast_3;\n")
        (folder / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.16)\nproject(parent C)\n"
            "set(PERK_SETS perk-128-fast-3)\nset(PERK_VARIANTS plain)\n"
            f'{before}\nadd_subdirectory("{source}" perk)\n{APP}{after}\n'
        )

    def configure(self, *options):
        settings = "-DCMAKE_TOOLCHAIN_FILE=toolchain.cmake", "-DCMAKE_BUILD_TYPE=MinSizeRel"
        run("cmake", "-B", "build", *settings, *options, cwd=self.folder)
        return self

    def build(self):
        run("cmake", "--build", "build", "-j2", cwd=self.folder)
        return self.archive

    def refusal(self, *make_goals):
        return refusal("make", "-C", self.folder / "build", *make_goals)

    def options_from_flags(self):
        header = self.folder / "build/perk/private/MinSizeRel/perk_parent_flags.h"
        return re.findall("#define PERK_(?:RESERVED|LARGE)_(\\w+) 1", header.read_text())


@pytest.mark.parametrize(("compiler", "kept"), [("gcc", FEW), long("gcc", ()), long("clang", ())])
def test_a_demanding_parent(tmp_path, archive, compiler, kept):
    """Its flags are inherited, it forces a C header, and it exports a target that links ours."""
    source = thin_out(unpack(archive, tmp_path / "third [party]"), kept)
    (tmp_path / "board.h").write_text(
        "#include <string.h>\n#define PERK_KECCAK PERK_KECCAK_SMALL\n"
        "static inline char board_letter(void) { return '\\''; }\n"
    )
    for name in ("arena.h", "bits.h", "options.h", "kernel.h"):
        (tmp_path / name).write_text("#error this is the firmware's own\n")
    before = (
        "set(PERK_INSTALL ON)\nset(CMAKE_UNITY_BUILD ON)\ninclude_directories(.)\n"
        'add_compile_options("$<$<COMPILE_LANGUAGE:C>:SHELL:-include board.h>")\n'
        "add_library(cpu INTERFACE)\n"
        f"target_compile_options(cpu INTERFACE {M4} $<$<COMPILE_LANGUAGE:C>:-ffixed-r9>)\n"
        "link_libraries($<BUILD_INTERFACE:cpu>)"
    )
    after = "install(TARGETS app EXPORT app)\ninstall(EXPORT app DESTINATION lib/cmake/app)"
    built = Parent(tmp_path, before, after, "", compiler, source).configure().build()
    assert "perk_keccak_thumb2" in symbols(built, "--defined-only")
    assert "r8" in registers(built) and "r9" not in registers(built)
    assert fpu_instructions(built) == set()

    run("cmake", "--install", "build", "--prefix", "prefix", cwd=tmp_path)
    assert "perk::perk" in (tmp_path / "prefix/lib/cmake/app/app.cmake").read_text()


def test_the_parent_may_export_our_target_itself(tmp_path):
    after = "install(TARGETS app perk EXPORT app)\ninstall(EXPORT app DESTINATION lib/cmake/app)"
    Parent(tmp_path, after=after).configure()
    (exported,) = tmp_path.glob("build/CMakeFiles/Export/**/app.cmake")
    assert '"${_IMPORT_PREFIX}/include"' in exported.read_text()


@pytest.mark.parametrize(
    ("where", "macro"),
    [
        ({"flags": f"{M4} -fPIC -msingle-pic-base"}, "R9"),
        ({"before": 'string(APPEND CMAKE_C_FLAGS_MINSIZEREL " -ffixed-r9")'}, "R9"),
        ({"before": "add_compile_options(-ffixed-r9)"}, "R9"),
        ({"after": 'target_compile_options(perk PUBLIC "SHELL:-ffixed-r10")'}, "OTHER"),
        ({"before": "add_compile_options(-fsanitize=undefined)"}, "FRAMES"),
        ({"after": INHERITED}, "OTHER"),
        ({"before": 'set(CMAKE_C_FLAGS_DEBUG "-ffixed-r9")'}, None),
    ],
)
def test_a_reserved_register_is_seen(tmp_path, where, macro):
    found = Parent(tmp_path, **where).configure().options_from_flags()
    assert found == ([macro] if macro else [])


@pytest.mark.long
@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("flag", ["-ffixed-r9", "-finstrument-functions"])
def test_a_flag_that_cmake_cannot_see(tmp_path, compiler, flag):
    before = f"add_definitions({flag})\nset(CMAKE_C_FLAGS_MINSIZEREL -O0)"
    parent = Parent(tmp_path, before, compiler=compiler).configure()
    assert f"{flag} reserves a register or enlarges frames" in parent.refusal()
    assert not parent.archive.exists()


def test_a_register_reserved_for_the_firmware_alone(tmp_path):
    parent = Parent(tmp_path, after="target_compile_options(app PRIVATE -ffixed-r9)").configure()
    assert "perk is compiled without that flag" in parent.refusal("app.obj")


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_a_core_named_for_the_firmware_alone(tmp_path, compiler):
    after = f"target_compile_options(app PRIVATE {M4})"
    parent = Parent(tmp_path, after=after, flags="", compiler=compiler).configure()
    assert "perk got no -mcpu" in parent.refusal("-C", "perk", "cmake/check_flags.obj")


@pytest.mark.long
@pytest.mark.skipif(not shutil.which("ninja"), reason="needs Ninja")
def test_ninja_with_a_precompiled_header(tmp_path):
    before = (
        "add_library(base INTERFACE)\ntarget_precompile_headers(base INTERFACE <string.h>)\n"
        "link_libraries(base)\nset(CMAKE_C_STANDARD 11)\nset(BUILD_SHARED_LIBS OFF)"
    )
    built = Parent(tmp_path, before).configure("-GNinja").build()
    assert "perk_keccak_thumb2" in symbols(built, "--defined-only")
