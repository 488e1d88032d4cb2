"""PERK_SHARED: what the library exports, how it is installed, and the manual's Python."""

import re
import sys

import pytest

from mupq import inputs
from mupq.target import Library
from tests.packaging.binaries import symbols
from tests.packaging.toys import function, plant
from tests.support.builds import HEADERS
from tests.support.commands import EVERY_FAMILY, attempt, make, run
from tests.support.paths import ROOT, VERSION
from tests.support.verifying import MANIFESTS, sample

SONAME = "libperk.so." + VERSION.rpartition(".")[0]


def dynamic(library):
    return set(symbols(library, "--dynamic", "--defined-only"))


def declared(include):
    """The functions and constants of those headers, as Clang reads them."""
    forced = (f"-include{header}" for header in include.iterdir())
    tree = run("clang", "-fsyntax-only", "-Xclang", "-ast-dump", *forced, "-xc", "/dev/null")
    found = re.findall(r"^[|`]-(?:Function|Var)Decl .* (perk_\w+) '.*'(.*)", tree, re.MULTILINE)
    return {name for name, storage in found if "static" not in storage}


def signed(family, scheme):
    if family != "perk":
        return inputs.read(HEADERS[family].parent / "inputs", scheme)
    case = sample(scheme)
    return case.key, case.message, case.signature


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    out = tmp_path_factory.mktemp("shared")
    make("lib", PERK_SHARED=1, OUT=out, BUILD=out, EXTRA_CFLAGS="-O0", **EVERY_FAMILY)
    return out


def test_exports_the_public_names_and_no_other(whole):
    public = declared(whole / "include")
    assert {"perk_verify", "perk_sig_verify", "perk_sig_ml_dsa_44"} <= public
    assert dynamic(whole / "libperk.so") == public


@pytest.mark.long
@pytest.mark.parametrize("settings", [{"CORE": "aarch64"}, {"CC": "clang"}], ids=str)
def test_other_builds_export_the_same(tmp_path, settings):
    make("lib", PERK_SHARED=1, OUT=tmp_path, BUILD=tmp_path, **settings, **EVERY_FAMILY)
    assert dynamic(tmp_path / "libperk.so") == declared(tmp_path / "include")


@pytest.mark.long
def test_cmake_exports_the_same(tmp_path):
    options = (f"-D{name}={value}" for name, value in EVERY_FAMILY.items())
    run("cmake", "-B", tmp_path, "-DPERK_SHARED=ON", *options)
    run("cmake", "--build", tmp_path, "-j2")
    assert dynamic(tmp_path / "libperk.so") == declared(tmp_path / "include")


def test_the_manuals_python_verifies(whole, tmp_path):
    (snippet,) = re.findall("```python\n(.*?)```", (ROOT / "docs/servers.md").read_text(), re.S)
    firsts = {record["family"]: name for name, record in reversed(MANIFESTS.items())}
    for family, scheme in firsts.items():
        key, message, signature = signed(family, scheme)
        call = f"verify({scheme!r}, {key!r}, {signature!r}, m)"
        snippet += f"print([{call} for m in ({message!r}, b'another')])\n"
    (script := tmp_path / "server.py").write_text(
        snippet + "print(__import__('ctypes').sizeof(Request))"
    )
    *verdicts, size = run(sys.executable, script, env={"LD_LIBRARY_PATH": str(whole)}).splitlines()
    assert verdicts == ["[True, False]"] * len(Library.whole().families)

    (check := tmp_path / "size.c").write_text(
        f'#include "perk_sig.h"\n_Static_assert(sizeof(perk_sig_request) == {size}, "size");\n'
    )
    run("cc", "-fsyntax-only", f"-I{whole}/include", check)


@pytest.mark.parametrize("tool", ["make", "cmake"])
def test_an_installed_library_is_found_and_loaded_by_its_soname(tmp_path, tool):
    tree = plant(
        tmp_path / "a source",
        {
            "common/perk_base.h": f'#define PERK_VERSION "{VERSION}"\nint perk(void);\n',
            "common/kernel.S": '.section .note.GNU-stack, "", %progbits\n',
            "cli/main.c": function("main"),
            "user/main.c": "#include <perk_base.h>\nint main(void) { return perk(); }\n",
            "user/CMakeLists.txt": "cmake_minimum_required(VERSION 3.16)\nproject(user C)\n"
            "find_package(perk REQUIRED)\nadd_executable(user main.c)\n"
            "target_link_libraries(user perk::perk)\n",
        },
    )
    prefix = tmp_path / "prefix"
    if tool == "make":
        make("install", cwd=tree, PERK_SHARED=1, PREFIX=prefix)
    else:
        run("cmake", "-B", "out", "-DPERK_SHARED=ON", f"-DCMAKE_INSTALL_PREFIX={prefix}", cwd=tree)
        run("cmake", "--build", "out", "--target", "install", cwd=tree)
    names = {path.name for path in prefix.glob("lib/lib*")}
    assert names == {"libperk.so", SONAME, f"libperk.so.{VERSION}"}
    assert dynamic(prefix / "lib/libperk.so") == {"perk"}

    run("cmake", "-S", "user", "-B", "used", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tree)
    run("cmake", "--build", "used", cwd=tree)
    (prefix / "lib/libperk.so").unlink()
    assert f"[{SONAME}]" in run("readelf", "-d", tree / "used/user")
    run(tree / "used/user")


def test_firmware_gets_no_shared_library(tmp_path):
    toolchain = f"-DCMAKE_TOOLCHAIN_FILE={ROOT}/examples/signer/cortex-m4.cmake"
    for command in (
        ("make", "lib", "CORE=cortex-m4", "PERK_SHARED=1", f"BUILD={tmp_path}"),
        ("cmake", "-B", tmp_path, toolchain, "-DPERK_SHARED=ON"),
    ):
        done = attempt(*command)
        assert done.returncode != 0 and "PERK_SHARED" in done.stdout
