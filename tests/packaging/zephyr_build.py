"""Configures an image with the Zephyr module: Kconfiglib as in Zephyr, and then a stand-in."""

import kconfiglib
import yaml

from tests.support.commands import attempt
from tests.support.paths import ROOT

MODULE = yaml.safe_load((ROOT / "zephyr/module.yml").read_text())["build"]
STAND_IN = ROOT / "tests/packaging/zephyr"
SWITCHES = "ARM", "CPU_CORTEX_M", "CPU_HAS_DCACHE", "DEBUG_OPTIMIZATIONS", "BOOTLOADER_MCUBOOT"
SWITCHES += "MCUBOOT", "BOOT_IMAGE_ACCESS_HOOKS", "MCUBOOT_USE_TLV_ALLOW_LIST"
SWITCHES += "BOOT_SWAP_USING_OFFSET", "BOOT_UPGRADE_ONLY", "BOOT_MAX_IMG_SECTORS_AUTO"
SWITCHES += "BOOT_SIGNATURE_TYPE_ECDSA_P256", "BOOT_SIGNATURE_TYPE_NONE"
ZEPHYRS_OWN = "".join(f'config {name}\n\tbool "{name}"\n' for name in SWITCHES)
ZEPHYRS_OWN += 'config MAIN_STACK_SIZE\n\tint "Stack"\n\tdefault 1024\n'
ZEPHYRS_OWN += 'config BOOT_SIGNATURE_KEY_FILE\n\tstring "Key"\n\tdefault "/mcuboot/sample.pem"\n'


def kconfig(folder, conf="", sysbuild=False, **settings):
    """`conf` is the text of a user's file. Settings that follow it take its place."""
    ours = ROOT / MODULE["sysbuild-kconfig" if sysbuild else "kconfig"]
    (folder / "Kconfig").write_text(f'source "{ours}"\n{ZEPHYRS_OWN}')
    (folder / "user.conf").write_text(conf.replace("SB_CONFIG_", "CONFIG_") if sysbuild else conf)
    config = kconfiglib.Kconfig(str(folder / "Kconfig"))
    config.warn_assign_undef = True
    config.load_config(str(folder / "user.conf"))
    config.config_prefix = "SB_CONFIG_" if sysbuild else "CONFIG_"
    for name, value in ({"ARM": "y", "CPU_CORTEX_M": "y"} | settings).items():
        assert config.syms[name].set_value(value)
    assert config.warnings == []
    return config


def zephyr_image(out, config, application, source=ROOT, *options):
    (out / "zephyr").mkdir(parents=True, exist_ok=True)
    config.write_config(str(out / "zephyr/.config"))
    config.write_autoconf(str(out / "autoconf.h"))
    places = f"-DMODULE={source / MODULE['cmake']}", f"-DAPP_DIR={application}"
    return attempt("cmake", "-S", STAND_IN, "-B", out, *places, *options)
