"""Secure boot from the manual's sysbuild.conf, under stand-ins for sysbuild, Zephyr and MCUboot."""

import re
import shutil
import sys

import pytest
from cryptography.hazmat.primitives.serialization import (
    BestAvailableEncryption,
    Encoding,
    PrivateFormat,
    load_pem_private_key,
)
from pqcrypto.sign import slh_dsa_sha2_128f

from tests.cli.reference import key_bytes
from tests.image import manual
from tests.image.imgtool_images import HSM_KEY, HSM_PEM, HSM_SECRET_PEM, made
from tests.packaging.zephyr_build import MODULE, STAND_IN, kconfig, zephyr_image
from tests.support.cli import Command
from tests.support.commands import attempt
from tests.support.paths import ROOT

CONF = manual.SYSBUILD_CONF
IN_PEM = CONF.replace("release.key", "backup.pem")
MCUBOOTS_OWN = {"MCUBOOT", "MCUBOOT_USE_TLV_ALLOW_LIST", "BOOT_MAX_IMG_SECTORS_AUTO"}
CONFIG_H = """#include "%s/tests/image/mcuboot/mcuboot_config/mcuboot_config.h"
#ifdef CONFIG_MCUBOOT_USE_TLV_ALLOW_LIST
#define MCUBOOT_USE_TLV_ALLOW_LIST
#endif
"""
IN_SLH_DSA = CONF.replace("release.key", "slh.der").replace("backup.pub", "slh.pub")
SLH_DSA = "300b0609608648016503040315"  # the algorithm of slh-dsa-sha2-128f
# The system's OpenSSL may be too old for SLH-DSA.
OPENSSL = """#!%s
import os, sys
from pqcrypto.sign import slh_dsa_sha2_128f
words = sys.argv[1:]
def after(option): return open(words[words.index(option) + 1], "wb" if option == "-out" else "rb")
if words == ["version"]: sys.exit(print("OpenSSL", os.environ.get("ITS_VERSION", "3.5.0")))
if words[:2] == ["pkey", "-pubout"]: print(open(after("-in").name[:-3] + "pub").read())
if words[:3] == ["pkeyutl", "-sign", "-rawin"]:
    with after("-out") as out:
        out.write(slh_dsa_sha2_128f.sign(after("-inkey").read()[-64:], after("-in").read()))
"""


def without(word, conf=CONF):
    return re.sub(f".*{word}.*\n", "", conf)


class Workspace:
    def __init__(self, perk):
        self.perk, self.app, self.out = perk, perk.folder / "an app", perk.folder / "build"
        self.mode = "BOOT_SWAP_USING_OFFSET"
        for folder in "keys", "build", "an app/imgtool", "an app/sysbuild/mcuboot":
            (perk.folder / folder).mkdir(parents=True)
        for name in "release", "other":
            perk(f"keygen -s {perk.scheme} -o keys/{name}")
        perk.write("keys/backup.pem", HSM_SECRET_PEM)
        perk.write("keys/backup.pub", HSM_PEM)
        public, secret = slh_dsa_sha2_128f.keygen()
        perk.write("keys/slh.der", bytes.fromhex(f"3052020100{SLH_DSA}0440") + secret)
        perk("import -s slh-dsa-sha2-128f -o keys/slh -", public)
        key = load_pem_private_key(HSM_SECRET_PEM, None)
        form = Encoding.PEM, PrivateFormat.PKCS8, BestAvailableEncryption(b"secret")
        perk.write("keys/locked.pem", key.private_bytes(*form))
        perk.write("openssl", (OPENSSL % sys.executable).encode())
        (perk.folder / "openssl").chmod(0o755)
        headers = shutil.copytree(ROOT / "tests/image/mcuboot", self.app / "boot/zephyr/include")
        (headers / "mcuboot_config/mcuboot_config.h").write_text(CONFIG_H % ROOT)
        for kind, options in ("signed", ""), ("signed.confirmed", "--confirm"):
            for ending in ".bin", ".hex":
                image = made(f"-S 0x10000 --hex-addr 0x10000 {options}", ending=ending)
                (self.app / f"imgtool/zephyr.{kind}{ending}").write_bytes(image)

    def steps(self, conf, options, own):
        kconfig(self.out, conf, sysbuild=True).write_config(str(self.out / ".config"))
        module = f"-DMODULE={ROOT / MODULE['sysbuild-cmake']}", f"-DAPP_DIR={self.app}"
        sysbuild = "cmake", "-S", STAND_IN / "sysbuild", "-B", self.out, *module, *options
        yield attempt(*sysbuild, "-DFINISH=")
        tools = f"-DPERK_COMMAND={self.perk.program}", f"-DPERK_OPENSSL={self.perk.folder}/openssl"
        boots = "BOOTLOADER_MCUBOOT=y" in conf
        images = {"mcuboot": {*MCUBOOTS_OWN, self.mode}, "app": {"BOOTLOADER_MCUBOOT"}}
        for image, switches in (images if boots else {"app": ()}).items():
            lines = own.get(image, "") + (self.out / f"{image}.conf").read_text()
            config = kconfig(self.out, lines, **dict.fromkeys(switches, "y"))
            given = "-DSYSBUILD=1", *tools, *options
            yield zephyr_image(self.out / image, config, self.app, ROOT, *given)
        yield attempt(*sysbuild, "-DFINISH=1")
        if boots and "CONFIG_PERK_MCUBOOT=y" in (self.out / "mcuboot/zephyr/.config").read_text():
            yield attempt("cmake", "--build", self.out / "mcuboot", "--target", "perk_mcuboot")
        yield attempt("cmake", "--build", self.out / "app")
        yield attempt("cmake", "--build", self.out)

    def failure(self, conf, *options, **own):
        """What stopped the build, or "". `own` has the lines of an image's own configuration."""
        failed = (done for done in self.steps(conf, options, own) if done.returncode)
        return next((" ".join(done.stdout.split()) for done in failed), "")

    def trusted(self):
        built = (self.out / "mcuboot/libperk_mcuboot.a").read_bytes()
        keys = {"release": key_bytes(self.perk.read("keys/release.pub")), "backup": HSM_KEY}
        commands = (self.out / "mcuboot/compile_commands.json").read_text()
        families = set(re.findall(r"-DPERK_WITH_(\w+)", commands))
        return {name for name, key in keys.items() if key in built}, families


@pytest.fixture
def west(program, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    return Workspace(Command(program, tmp_path))


def test_every_image_is_signed_and_the_bootloader_follows_the_keys(west):
    both = {"release", "backup"}, {"PERK", "ML_DSA"}
    alone = without("BOOT_SIGNATURE", without("MCUBOOT_KEYS", IN_PEM)) + manual.ALONE_CONF
    (west.app / "trust.c").write_text(manual.TRUST_C)
    for conf, key, trusted in (
        (CONF, "release", both),
        (alone, "backup", ({"backup"}, {"ML_DSA"})),
        (IN_SLH_DSA, "slh", ({"release"}, {"PERK", "SLH_DSA"})),
        (IN_PEM + manual.TRUST_CONF, "backup", both),
    ):
        assert west.failure(conf) == ""
        assert west.trusted() == trusted
        images = list((west.out / "app").glob("zephyr.signed*"))
        assert len(images) == 4
        for image in images:
            west.perk(["image", "verify", "-p", f"keys/{key}.pub", image])
        commands = (west.out / "mcuboot/compile_commands.json").read_text()
        assert f"MCUBOOT_ALONE={int(conf == alone)}" in commands
        assert ("an app/trust.c" in commands) == ("TRUST" in conf)


def test_the_slot_is_the_devicetrees_and_the_bootloaders(west):
    (west.app / "imgtool/zephyr.signed.bin").write_bytes(made("-S 0x10000", bytes(58000)))
    slot = "--swap-mode offset --sector-size 1024 --align 4 --max-sectors 64"
    assert re.search(f"the slot of 65536 bytes.*{slot},", west.failure(CONF))


def test_overwriting_takes_large_writes_and_needs_no_sector_size(west):
    west.mode, flash = "BOOT_UPGRADE_ONLY", ("-DWRITE=512", "-DSECTOR=")
    assert west.failure(CONF, *flash) == ""
    (west.app / "imgtool/zephyr.signed.bin").write_bytes(made("-S 0x10000", bytes(58000)))
    assert re.search("keeps 2048;.*overwrite .*--align 512", west.failure(CONF, *flash))


def test_a_key_that_changes_later_is_checked_again(west):
    assert west.failure(CONF) == ""
    west.perk.write("keys/release.key", west.perk.read("keys/other.key"))
    assert not attempt("cmake", "--build", west.out / "app").returncode
    assert "does not trust" in attempt("cmake", "--build", west.out).stdout

    # An image must forget what sysbuild no longer sets.
    next(west.steps(without("MCUBOOT_KEYS"), (), {}))
    assert [p.parts[-3] for p in west.out.glob("*/zephyr/.config")] == ["app"]


KEY_LINE = 'CONFIG_PERK_SIGNING_KEY="../keys/other.key"\n'
STOPS = {
    "missing key": (CONF.replace("release.key", "none.key"), "", {}, "none.key' is none"),
    "missing public key": (CONF.replace("backup.pub", "none.pub"), "", {}, "none.pub' is none"),
    "public key signs": (CONF.replace("release.key", "release.pub"), "", {}, "needs the secret"),
    "untrusted": (CONF.replace("release.key", "other.key"), "", {}, "does not trust"),
    "untrusted in prj.conf": (without("SIGNING_KEY"), "", {"app": KEY_LINE}, "does not trust"),
    "no check": (without("PERK"), "", {"app": KEY_LINE}, "no bootloader of this build"),
    "no bootloader": (without("BOOTLOADER"), "", {}, "no bootloader of this build"),
    "no key": (without("PERK") + "SB_CONFIG_PERK_MCUBOOT_ALONE=y\n", "", {}, "trusts no key"),
    "sample key": (without("KEY_FILE"), "", {}, "MCUboot's sample"),
    "unknown sectors": (CONF, "-DSECTOR=", {}, "erase-block-size"),
    "encrypted": (CONF.replace("release.key", "locked.pem"), "", {}, "cannot ask for its"),
    "no openssl": (IN_SLH_DSA, "-DPERK_OPENSSL=/none", {}, "needs OpenSSL 3.5"),
    "other script": (
        CONF,
        f"-DSIGNING_SCRIPT={STAND_IN}/cmake/mcuboot.cmake",
        {},
        "signed no image",
    ),
    "plain variable": (without("PERK"), "-DPERK_SIGNING_KEY=x", {}, "CONFIG_ in front"),
}


@pytest.mark.parametrize(("conf", "option", "own", "cause"), STOPS.values(), ids=STOPS)
def test_what_would_not_boot_or_not_check_stops_the_build(west, conf, option, own, cause):
    assert cause in west.failure(conf, *filter(None, [option]), **own)


def test_an_old_openssl_is_named(west, monkeypatch):
    monkeypatch.setenv("ITS_VERSION", "3.0.19")
    assert re.search("needs OpenSSL 3.5 .* OpenSSL 3.0.19", west.failure(IN_SLH_DSA))


@pytest.mark.parametrize("file", ["mcuboot.conf", "mcuboot/prj.conf"])
def test_sysbuild_cannot_pass_over_the_bootloaders_own_lines(west, file):
    conf, lines = without("PERK"), 'CONFIG_PERK_MCUBOOT_KEYS="~/keys/backup.pub"\n'
    assert west.failure(conf) == ""
    (west.app / "sysbuild" / file).write_text(lines, newline="\r\n")
    assert "no bootloader of this build" in west.failure(conf)
    assert west.failure(conf, mcuboot=lines) == ""
    assert west.failure(conf, "-Dmcuboot_CONFIG_PERK_MCUBOOT=n") == ""
    (west.app / "sysbuild" / file).unlink()
    assert "no bootloader of this build" in west.failure(conf, "-Dmcuboot_CONFIG_PERK_MCUBOOT=y")
