"""The Zephyr module. Its Kconfig is read by Kconfiglib, as in Zephyr; the build is a stand-in."""

import json
import re

import kconfiglib
import pytest

from mupq.target import Library
from tests.image import manual
from tests.packaging.binaries import exported, symbols
from tests.packaging.targets import Target
from tests.packaging.toys import function, plant
from tests.packaging.zephyr_build import STAND_IN, kconfig, zephyr_image
from tests.support.builds import HOST, execute, library, link
from tests.support.commands import attempt, run
from tests.support.paths import ROOT


def configure(folder, source, *more, conf="", **settings):
    return zephyr_image(folder / "out", kconfig(folder, conf, **settings), folder, source, *more)


def build(folder, source, **settings):
    done = configure(folder, source, **settings)
    assert done.returncode == 0 and "Warning" not in done.stdout, done.stdout
    run("cmake", "--build", folder / "out", "-j2")
    return folder / "out"


def test_kconfig_has_the_options_of_cmake(tmp_path):
    listing = run("cmake", "-L", "-B", tmp_path)
    cache = dict(re.findall(r"^(PERK_\w+):(BOOL|STRING)", listing, re.M))
    del cache["PERK_INSTALL"], cache["PERK_SHARED"]
    assert cache == {
        symbol.name: kconfiglib.TYPE_TO_STR[symbol.orig_type].upper()
        for symbol in kconfig(tmp_path).unique_defined_syms
        if re.match("PERK_(?!MCUBOOT|SIGNING_KEY|MAIN_STACK)", symbol.name)
    }


def test_a_cache_rules_out_cacheless_and_debugging_enlarges_frames(tmp_path):
    for on, off in "ny", "yn":
        conf = f"CONFIG_PERK=y\nCONFIG_CPU_HAS_DCACHE={on}\nCONFIG_DEBUG_OPTIMIZATIONS={on}\n"
        got = kconfig(tmp_path, conf, PERK_CACHELESS="y").syms
        assert (got["PERK_CACHELESS"].str_value, got["PERK_LARGE_FRAMES"].str_value) == (off, on)


def test_the_settings_reach_the_library_and_the_port(tmp_path):
    source = plant(
        tmp_path / "a module",
        {
            "common/kernel.S": "#if PERK_COMPACT\n.global kernel\nkernel:\n#endif\n",
            "ports/mcuboot/hook.c": '#include "perk_sig_toy_b.h"\n#include "bootutil_priv.h"\n'
            + function("alone", "PERK_MCUBOOT_ALONE")
            + function("unsigned_boot", "PERK_MCUBOOT_ALLOW_UNSIGNED_BOOT"),
        },
    )
    (tmp_path / "boot/zephyr").mkdir(parents=True)
    (tmp_path / "boot/bootutil/src").mkdir(parents=True)
    (tmp_path / "boot/bootutil/src/bootutil_priv.h").touch()
    settings = {"PERK_SCHEMES": "toy-b", "PERK_COMPACT": "y", "MCUBOOT": "y"}
    settings |= {"PERK_MCUBOOT_ALONE": "y", "PERK_MCUBOOT_TRUST": "keys.c"}
    settings |= {"PERK_MAIN_STACK_CHECK": "n"}
    (tmp_path / "keys.c").write_text(function("trust"))
    out = build(tmp_path, source, **settings)
    assert exported(out / "libperk.a") == {"shared", "toy_b", "kernel"}
    assert exported(out / "libperk_mcuboot.a") == {"alone", "trust"}
    listed = json.loads((out / "compile_commands.json").read_text())
    commands = {entry["file"]: entry["command"] for entry in listed}
    assert "-mgeneral-regs-only" in commands[str(source / "common/hash/verify.c")]
    assert not (out / "perk/include/private.h").exists()

    build(tmp_path, source, **settings, PERK_MCUBOOT_ALLOW_UNSIGNED_BOOT="y")
    assert "unsigned_boot" in exported(out / "libperk_mcuboot.a")

    assert configure(tmp_path, source).returncode == 0
    assert "perk" not in run("cmake", "--build", out, "--target", "help")


def test_a_main_stack_that_is_too_small_stops_the_build(tmp_path):
    def compiles(**settings):
        assert configure(tmp_path, ROOT, conf=manual.PRJ_CONF, **settings).returncode == 0
        listed = json.loads((tmp_path / "out/compile_commands.json").read_text())
        checks = [entry for entry in listed if "/out/perk/stack_" in entry["file"]]
        runs = [attempt("sh", "-c", c["command"], cwd=c["directory"]) for c in checks]
        assert all("would overflow" in done.stdout for done in runs if done.returncode)
        return not any(done.returncode for done in runs)

    assert compiles() and compiles(MAIN_STACK_SIZE="2048") and not compiles(MAIN_STACK_SIZE="1024")
    assert compiles(MAIN_STACK_SIZE="1024", PERK_MAIN_STACK_CHECK="n")


def test_the_sample_signs_and_verifies(tmp_path):
    includes = f"-I{STAND_IN}/include", f"-I{library(HOST) / 'include'}"
    conf = re.findall(r"^(CONFIG_\w+)=y", (ROOT / "zephyr/sample/prj.conf").read_text(), re.M)
    source, defines = ROOT / "zephyr/sample/main.c", [f"-D{name}" for name in conf]
    assert len(execute(HOST, link(HOST, tmp_path / "plain", source, *includes))) == 2
    program = link(HOST, tmp_path / "sample", source, *includes, *defines)
    assert [line.split(": ")[1] for line in execute(HOST, program)] == [
        "success",
        "invalid signature",
        "96 of 4096 bytes",
    ]


@pytest.mark.parametrize("option", ["=y", "_ALONE=y", '_TRUST="missing.c"', '_KEYS="missing.pub"'])
def test_a_check_that_cannot_be_had_stops_the_build(tmp_path, option):
    line = f"CONFIG_PERK_MCUBOOT{option}\n"
    for done, cause in (
        (configure(tmp_path, ROOT, conf=line), "is set for an application"),
        (configure(tmp_path, ROOT, conf=line, MCUBOOT="y"), "must name"),
        (configure(tmp_path, ROOT, f"-DPERK_MCUBOOT{option}", MCUBOOT="y"), "are Kconfig's"),
    ):
        assert done.returncode and cause in " ".join(done.stdout.split())


@pytest.mark.long
def test_every_family_builds_and_perk_gives_the_known_answers(tmp_path):
    families = " ".join(Library.whole().families)
    settings = {"PERK": "y", "PERK_SETS": "perk-128-fast-3", "PERK_ALLOW_BROKEN": "y"}
    out = build(tmp_path, ROOT, PERK_SCHEMES=families, **settings)
    (out / "include").symlink_to(out / "perk/include")
    defined = set(symbols(out / "libperk.a", "--defined-only"))
    assert {"perk_keccak_thumb2", "perk_sig_ml_dsa_44"} <= defined
    Target("cortex-m4", folder=out).check_known_answers(["perk-128-fast-3"])
