"""PERK_SHARED: what the library exports, how it is installed, and the manual's Python."""

import re
import shutil
import sys

import pytest

from mupq import inputs
from mupq.target import Library
from tests.packaging.binaries import symbols
from tests.packaging.toys import function, plant
from tests.support.builds import HEADERS
from tests.support.commands import EVERY_FAMILY, build_library, cmake, make, run
from tests.support.paths import ROOT, VERSION
from tests.support.verifying import MANIFESTS, sample

SONAME = "libperk.so." + VERSION.rpartition(".")[0]
A_USER = {
    "common/kernel.S": '#include "base/kernel.h"\n',
    "cli/main.c": function("main"),
    "user/main.c": "#include <perk_base.h>\nint main(void) { return perk(); }\n",
    "user/CMakeLists.txt": "cmake_minimum_required(VERSION 3.16)\nproject(user C)\n"
    "find_package(perk 1.0 REQUIRED)\nadd_executable(user main.c)\n"
    "target_link_libraries(user perk::perk)\n",
}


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
    return build_library("make", ROOT, out, PERK_SHARED=1, EXTRA_CFLAGS="-O0", **EVERY_FAMILY)


def test_exports_the_public_names_and_no_other(whole):
    public = declared(whole / "include")
    assert {"perk_verify", "perk_sig_verify", "perk_sig_ml_dsa_44"} <= public
    assert dynamic(whole / "libperk.so") == public


@pytest.mark.long
@pytest.mark.parametrize(
    ("tool", "settings"), [("make", {"CORE": "aarch64"}), ("make", {"CC": "clang"}), ("cmake", {})]
)
def test_other_builds_export_the_same(tmp_path, tool, settings):
    build_library(tool, ROOT, tmp_path, PERK_SHARED=1, **settings, **EVERY_FAMILY)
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


@pytest.mark.parametrize(("tool", "lib"), [("make", "lib64"), ("cmake", "lib/arch")])
def test_an_installed_library_is_found_and_loaded_by_its_soname(tmp_path, tool, lib):
    tree, prefix = plant(tmp_path / "a source", A_USER), tmp_path / "prefix"
    if tool == "make":
        make("install", cwd=tree, PERK_SHARED=1, PREFIX=prefix, LIBDIR=lib)
    else:
        places = {"CMAKE_INSTALL_PREFIX": prefix, "CMAKE_INSTALL_LIBDIR": lib}
        cmake(tree, tree / "out", "install", PERK_SHARED="ON", **places)
    lib = prefix / lib
    assert {p.name for p in lib.glob("lib*")} == {"libperk.so", SONAME, f"libperk.so.{VERSION}"}
    assert dynamic(lib / "libperk.so") == {"perk"}

    flags = run("pkg-config", "--cflags", "--libs", lib / "pkgconfig/perk.pc").split()
    run("cc", "user/main.c", *flags, cwd=tree)
    user = cmake(tree / "user", tree / "used", perk_DIR=lib / "cmake/perk") / "user"
    (lib / "libperk.so").unlink()
    assert f"[{SONAME}]" in run("readelf", "-d", user)
    run(user)


@pytest.mark.parametrize(
    ("compiler", "flag", "marks"),
    [
        ("x86_64-linux-gnu-gcc", "-fcf-protection=full", "IBT, SHSTK"),
        ("aarch64-linux-gnu-gcc", "-mbranch-protection=standard", "BTI, PAC"),
        ("clang --target=aarch64-linux-gnu", "-mbranch-protection=standard", "BTI, PAC"),
    ],
)
def test_another_processors_assembly_takes_no_protection_away(tmp_path, compiler, flag, marks):
    if not shutil.which(compiler.split()[0]):
        pytest.skip("CET needs a compiler for x86-64")
    kernels = [path for path in Library.whole().sources if path.suffix == ".S"]
    sources = ROOT / "common/base/move.c", *kernels
    options = "-shared", "-fPIC", "-nostdlib", *Library.whole().flags
    run(*compiler.split(), flag, *options, *sources, "-o", tmp_path / "so")
    assert marks in run("readelf", "-n", tmp_path / "so")
    assert re.search(r"GNU_STACK.* RW  ", run("readelf", "-lW", tmp_path / "so"))
