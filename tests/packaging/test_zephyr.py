"""The Zephyr module. Its Kconfig is read by Kconfiglib, as in Zephyr; the build is a stand-in."""

import json
import re

import kconfiglib
import pytest
import yaml

from mupq.target import Library
from tests.packaging.binaries import exported, symbols
from tests.packaging.targets import Target
from tests.packaging.toys import function, plant
from tests.support.commands import attempt, run
from tests.support.paths import ROOT

MODULE = yaml.safe_load((ROOT / "zephyr/module.yml").read_text())["build"]
ZEPHYRS_OWN = ("ARM", "CPU_CORTEX_M", "CPU_HAS_DCACHE", "MCUBOOT", "BOOT_IMAGE_ACCESS_HOOKS")


def kconfig(folder, **settings):
    own = "".join(f'config {name}\n\tbool "{name}"\n' for name in ZEPHYRS_OWN)
    (folder / "Kconfig").write_text(f'{own}source "{ROOT / MODULE["kconfig"]}"\n')
    config = kconfiglib.Kconfig(str(folder / "Kconfig"))
    for name, value in ({"ARM": "y", "CPU_CORTEX_M": "y", "PERK": "y"} | settings).items():
        assert config.syms[name].set_value(value)
    assert config.warnings == []
    return config


def configure(folder, source, **settings):
    symbols_ = kconfig(folder, **settings).unique_defined_syms
    lines = (f'set(CONFIG_{s.name} "{s.str_value}")\n' for s in symbols_ if s.str_value != "n")
    (folder / "settings.cmake").write_text("".join(lines))
    places = {"MODULE": source / MODULE["cmake"], "SETTINGS": folder / "settings.cmake"}
    options = (f"-D{name}={path}" for name, path in places.items())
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


def test_a_core_with_a_cache_cannot_be_cacheless(tmp_path):
    for cache, cacheless in (("n", "y"), ("y", "n")):
        config = kconfig(tmp_path, CPU_HAS_DCACHE=cache, PERK_CACHELESS="y")
        assert config.syms["PERK_CACHELESS"].str_value == cacheless


def test_the_settings_reach_the_library_and_the_port(tmp_path):
    source = plant(
        tmp_path / "a module",
        {
            "common/kernel.S": "#if PERK_COMPACT\n.global kernel\nkernel:\n#endif\n",
            "ports/mcuboot/hook.c": '#include "perk_sig_toy_b.h"\n#include "bootutil_priv.h"\n'
            + function("alone", "PERK_MCUBOOT_ALONE"),
        },
    )
    (tmp_path / "boot/zephyr").mkdir(parents=True)
    (tmp_path / "boot/bootutil/src").mkdir(parents=True)
    (tmp_path / "boot/bootutil/src/bootutil_priv.h").touch()
    settings = {"PERK_SCHEMES": "toy-b", "PERK_COMPACT": "y", "MCUBOOT": "y", "PERK_MCUBOOT": "y"}
    settings |= {"PERK_MCUBOOT_ALONE": "y", "PERK_MCUBOOT_TRUST": "keys.c"}
    assert "CONFIG_PERK_MCUBOOT_TRUST must name" in configure(tmp_path, source, **settings).stdout

    (tmp_path / "keys.c").write_text(function("trust"))
    out = build(tmp_path, source, **settings)
    assert exported(out / "libperk.a") == {"shared", "toy_b", "kernel"}
    assert exported(out / "libperk_mcuboot.a") == {"alone", "trust"}
    commands = {
        c["file"]: c["command"] for c in json.loads((out / "compile_commands.json").read_text())
    }
    assert "-mgeneral-regs-only" in commands[str(source / "common/hash/verify.c")]
    assert not (out / "perk/include/private.h").exists()

    assert configure(tmp_path, source, PERK="n").returncode == 0
    assert "perk" not in run("cmake", "--build", out, "--target", "help")


@pytest.mark.long
def test_every_family_builds_and_perk_gives_the_known_answers(tmp_path):
    families = " ".join(Library.whole().families)
    settings = {"PERK_SETS": "perk-128-fast-3", "PERK_ALLOW_BROKEN": "y"}
    out = build(tmp_path, ROOT, PERK_SCHEMES=families, **settings)
    (out / "include").symlink_to(out / "perk/include")
    assert {"perk_keccak_thumb2", "perk_sig_ml_dsa_44"} <= set(
        symbols(out / "libperk.a", "--defined-only")
    )
    Target("cortex-m4", folder=out).check_known_answers(["perk-128-fast-3"])
