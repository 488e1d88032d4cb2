"""The bootloader example on QEMU's Cortex-M3."""

import shutil
import struct
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.schemes.perk import model
from tests.support.commands import make, run, run_stm32
from tests.support.paths import ROOT

KEYS = {"release": "perk-128-fast-3", "backup": "perk-128-fast-5-qo", "foreign": "perk-128-fast-3"}
FLOOR = 7
SLOT_AT, SLOT_BYTES = 0x08004000, 1008 * 1024
FORMAT_AT, VERSION_AT, SIZE_AT, VECTORS_AT = 32, 36, 40, 512
SIGNATURE_BYTES = model.Perk(KEYS["release"]).sig_bytes

UNSIGNED = ["bootloader: refused: no signature by a trusted key"]
NO_IMAGE = ["bootloader: refused: no image for this product"]


def started(version):
    return ["bootloader: starting the application", f"application: version {version}"]


@dataclass
class Device:
    folder: Path
    command: Path

    def make(self, *goals, **variables):
        return make(
            *goals,
            cwd=ROOT / "examples/bootloader",
            OUT=self.folder,
            BUILD=self.folder / "obj",
            PERK_COMMAND=self.command,
            RELEASE_KEY=self.folder / "release",
            BACKUP_KEY=self.folder / "backup",
            VERSION_FLOOR=FLOOR,
            **variables,
        )

    def application(self, version):
        self.make(self.folder / "application.bin", VERSION=version)
        return (self.folder / "application.bin").read_bytes()

    def sign(self, application, key="release"):
        (file := self.folder / "signed").write_bytes(application)
        run(self.command, "sign", "-k", self.folder / f"{key}.key", file)
        return application + file.with_suffix(".sig").read_bytes()

    def boot(self, image):
        (file := self.folder / "slot").write_bytes(image)
        loader = f"loader,file={file},addr={SLOT_AT},force-raw=on"
        return run_stm32("netduino2", self.folder / "bootloader.elf", "-device", loader)


@pytest.fixture(scope="module")
def device(tmp_path_factory, perk_command):
    device = Device(tmp_path_factory.mktemp("bootloader"), perk_command)
    for name, scheme in KEYS.items():
        run(perk_command, "keygen", "-s", scheme, "-o", device.folder / name)
    device.make()
    return device


@pytest.fixture(scope="module")
def application(device):
    return device.application(FLOOR)


def with_word(image, at, value):
    return image[:at] + struct.pack("<I", value) + image[at + 4 :]


def test_make_run_starts_the_application(device):
    assert device.make("run", VERSION=FLOOR + 5).splitlines()[-2:] == started(FLOOR + 5)


@pytest.mark.parametrize("key", ["release", "backup"])
def test_trusts_either_key(device, application, key):
    assert device.boot(device.sign(application, key)) == started(FLOOR)


def test_refuses_a_foreign_key(device, application):
    assert device.boot(device.sign(application, "foreign")) == UNSIGNED


def test_refuses_a_signed_version_below_its_floor(device):
    outdated = device.sign(device.application(FLOOR - 1))
    assert device.boot(outdated) == ["bootloader: refused: version below the floor"]
    assert device.boot(with_word(outdated, VERSION_AT, FLOOR)) == UNSIGNED


@pytest.mark.parametrize(
    "at",
    [SIZE_AT + 4, VECTORS_AT + 4, -SIGNATURE_BYTES - 1, -SIGNATURE_BYTES, -100],
    ids=["padding", "entry", "last-signed-byte", "salt", "permutation"],
)
def test_refuses_an_altered_image(device, application, at):
    image = bytearray(device.sign(application))
    image[at] ^= 2
    assert device.boot(image) == UNSIGNED


def test_starts_an_image_that_fills_the_slot(device, application):
    size = SLOT_BYTES - SIGNATURE_BYTES
    padded = with_word(application, SIZE_AT, size).ljust(size, b"\xff")
    assert device.boot(device.sign(padded)) == started(FLOOR)


@pytest.mark.parametrize("size", [SLOT_BYTES, 2**31, 2**32 - 1])
def test_refuses_a_size_beyond_the_slot(device, application, size):
    assert device.boot(device.sign(with_word(application, SIZE_AT, size))) == UNSIGNED


def test_refuses_a_signature_that_leaves_out_the_vectors(device, application):
    header = with_word(application, SIZE_AT, VECTORS_AT)[:VECTORS_AT]
    assert device.boot(device.sign(header)) == ["bootloader: refused: no vector table"]


def test_refuses_erased_flash_and_other_things_that_the_key_signed(device, application):
    assert device.boot(b"\xff" * 4096) == NO_IMAGE
    assert device.boot(device.sign(application.replace(b"example", b"another"))) == NO_IMAGE
    assert device.boot(device.sign(with_word(application, FORMAT_AT, 2))) == NO_IMAGE


def test_an_image_that_version_1_0_made_still_starts(device, tmp_path):
    samples, old = ROOT / "tests/samples/v1", Device(tmp_path, device.command)
    for name in "release", "backup":
        shutil.copy(samples / "perk-128-fast-3.pub", tmp_path / f"{name}.pub")
    old.make(tmp_path / "bootloader.elf")
    assert old.boot((samples / "application.img").read_bytes()) == started(7)
