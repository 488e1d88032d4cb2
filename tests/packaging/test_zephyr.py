"""The Zephyr module. Its Kconfig is read by Kconfiglib, as in Zephyr; the build is a stand-in."""

import json
import re

import kconfiglib
import pytest
import yaml

from mupq.target import Library
from tests.image import manual
from tests.packaging.binaries import exported, symbols
from tests.packaging.targets import Target
from tests.packaging.toys import function, plant
from tests.support.commands import attempt, run
from tests.support.paths import ROOT

MODULE = yaml.safe_load((ROOT / "zephyr/module.yml").read_text())["build"]
ZEPHYRS_OWN = "ARM", "CPU_CORTEX_M", "CPU_HAS_DCACHE", "MCUBOOT", "BOOT_IMAGE_ACCESS_HOOKS"
ZEPHYRS_OWN += "MCUBOOT_USE_TLV_ALLOW_LIST", "DEBUG_OPTIMIZATIONS"


def kconfig(folder, conf="", **settings):
    """`conf` is the text of a user's file. Settings that follow it take its place."""
    own = "".join(f'config {name}\n\tbool "{name}"\n' for name in ZEPHYRS_OWN)
    (folder / "Kconfig").write_text(f'{own}source "{ROOT / MODULE["kconfig"]}"\n')
    (folder / "user.conf").write_text(conf.replace("/path/to", str(folder)))
    config = kconfiglib.Kconfig(str(folder / "Kconfig"))
    config.warn_assign_undef = True
    config.load_config(str(folder / "user.conf"))
    for name, value in ({"ARM": "y", "CPU_CORTEX_M": "y"} | settings).items():
        assert config.syms[name].set_value(value)
    assert config.warnings == []
    return config


def configure(folder, source, *more, **settings):
    symbols_ = kconfig(folder, **settings).unique_defined_syms
    lines = (f'set(CONFIG_{s.name} "{s.str_value}")\n' for s in symbols_ if s.str_value != "n")
    (folder / "settings.cmake").write_text("".join(lines))
    places = {"MODULE": source / MODULE["cmake"], "SETTINGS": folder / "settings.cmake"}
    options = *(f"-D{name}={path}" for name, path in places.items()), *more
    return attempt("cmake", "-S", ROOT / "tests/packaging/zephyr", "-B", folder / "out", *options)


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
        if re.match("PERK_(?!MCUBOOT)", symbol.name)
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


def test_the_manuals_lines_switch_the_check_on(tmp_path):
    (tmp_path / "trust.c").write_text(manual.TRUST_C)
    assert configure(tmp_path, ROOT, conf=manual.KCONFIG, MCUBOOT="y").returncode == 0
    assert 'CONFIG_BOOT_IMAGE_ACCESS_HOOKS "y"' in (tmp_path / "settings.cmake").read_text()
    commands = (tmp_path / "out/compile_commands.json").read_text()
    for part in "/trust.c", "/perk_mcuboot.c", "/other_hooks.c", "/ml-dsa/", "MCUBOOT_ALONE=0":
        assert part in commands


@pytest.mark.parametrize("option", ["=y", "_ALONE=y", '_TRUST="missing.c"'])
def test_a_check_that_cannot_be_had_stops_the_build(tmp_path, option):
    line = f"CONFIG_PERK_MCUBOOT{option}\n"
    for done, cause in (
        (configure(tmp_path, ROOT, conf=line), "is set for an application"),
        (configure(tmp_path, ROOT, conf=line, MCUBOOT="y"), "_TRUST must name"),
        (configure(tmp_path, ROOT, f"-DPERK_MCUBOOT{option}", MCUBOOT="y"), "are Kconfig's"),
    ):
        assert done.returncode and cause in done.stdout


@pytest.mark.parametrize("file", ["mcuboot.conf", "mcuboot/prj.conf"])
def test_sysbuild_cannot_pass_over_the_manuals_lines(tmp_path, file):
    def stops(*options):
        folder = ROOT / "tests/packaging/zephyr/sysbuild"
        places = f"-DMODULE={ROOT / MODULE['sysbuild-cmake']}", f"-DAPP_DIR={tmp_path}"
        done = attempt("cmake", "--fresh", "-S", folder, "-B", tmp_path / "out", *places, *options)
        assert not done.returncode or "post-quantum" in done.stdout
        return bool(done.returncode)

    assert not stops() and stops("-Dmcuboot_CONFIG_PERK_MCUBOOT=y")
    (tmp_path / "sysbuild/mcuboot").mkdir(parents=True)
    (tmp_path / "sysbuild" / file).write_text(manual.KCONFIG, newline="\r\n")
    assert stops() and stops("-DBOOTLOADER_CHECKS=")
    assert not stops("-DBOOTLOADER_CHECKS=y") and not stops("-Dmcuboot_CONFIG_PERK_MCUBOOT=n")


@pytest.mark.long
def test_every_family_builds_and_perk_gives_the_known_answers(tmp_path):
    families = " ".join(Library.whole().families)
    settings = {"PERK": "y", "PERK_SETS": "perk-128-fast-3", "PERK_ALLOW_BROKEN": "y"}
    out = build(tmp_path, ROOT, PERK_SCHEMES=families, **settings)
    (out / "include").symlink_to(out / "perk/include")
    defined = set(symbols(out / "libperk.a", "--defined-only"))
    assert {"perk_keccak_thumb2", "perk_sig_ml_dsa_44"} <= defined
    Target("cortex-m4", folder=out).check_known_answers(["perk-128-fast-3"])
