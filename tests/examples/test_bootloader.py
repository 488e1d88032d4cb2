"""The bootloader example on QEMU's Cortex-M3."""

import shutil

import pytest

from tests.examples import support as slot
from tests.examples.support import FLOOR, SLOT_BYTES, UNSIGNED, Device, started, with_word
from tests.schemes.perk import model
from tests.support.chip import ExampleChip
from tests.support.commands import run
from tests.support.paths import ROOT

KEYS = {"release": "perk-128-fast-3", "backup": "perk-128-fast-5-qo", "foreign": "perk-128-fast-3"}
SIGNATURE_BYTES = model.Perk(KEYS["release"]).sig_bytes
NO_IMAGE = ["bootloader: refused: no image for this product"]


@pytest.fixture(scope="module")
def device(tmp_path_factory, program):
    device = Device(tmp_path_factory.mktemp("bootloader"), program)
    for name, scheme in KEYS.items():
        run(program, "keygen", "-s", scheme, "-o", device.folder / name)
    device.make()
    return device


@pytest.fixture(scope="module")
def application(device):
    return device.application(FLOOR)


def test_make_run_starts_the_application(device):
    assert device.make("run", VERSION=FLOOR + 5).splitlines()[-2:] == started(FLOOR + 5)


@pytest.mark.parametrize("key", ["release", "backup"])
def test_trusts_either_key(device, application, key):
    assert device.boot(device.sign(application, key)) == started(FLOOR)


def test_starts_the_application_on_the_scripted_chip(device, application):
    chip = ExampleChip(device.folder / "bootloader.elf")
    chip.load(slot.SLOT_AT, device.sign(application))
    assert chip.lines() == started(FLOOR)


def test_refuses_a_foreign_key(device, application):
    assert device.boot(device.sign(application, "foreign")) == UNSIGNED


def test_refuses_a_signed_version_below_its_floor(device):
    outdated = device.sign(device.application(FLOOR - 1))
    assert device.boot(outdated) == ["bootloader: refused: version below the floor"]
    assert device.boot(with_word(outdated, slot.VERSION_AT, FLOOR)) == UNSIGNED


@pytest.mark.parametrize(
    "at",
    [slot.SIZE_AT + 4, slot.VECTORS_AT + 4, -SIGNATURE_BYTES - 1, -SIGNATURE_BYTES, -100],
    ids=["padding", "entry", "last-signed-byte", "salt", "permutation"],
)
def test_refuses_an_altered_image(device, application, at):
    image = bytearray(device.sign(application))
    image[at] ^= 2
    assert device.boot(image) == UNSIGNED


def test_starts_an_image_that_fills_the_slot(device, application):
    size = SLOT_BYTES - SIGNATURE_BYTES
    padded = with_word(application, slot.SIZE_AT, size).ljust(size, b"\xff")
    assert device.boot(device.sign(padded)) == started(FLOOR)


@pytest.mark.parametrize("size", [SLOT_BYTES, 2**31, 2**32 - 1])
def test_refuses_a_size_beyond_the_slot(device, application, size):
    assert device.boot(device.sign(with_word(application, slot.SIZE_AT, size))) == UNSIGNED


def test_refuses_a_signature_that_leaves_out_the_vectors(device, application):
    header = with_word(application, slot.SIZE_AT, slot.VECTORS_AT)[: slot.VECTORS_AT]
    assert device.boot(device.sign(header)) == ["bootloader: refused: no vector table"]


def test_refuses_erased_flash_and_other_things_that_the_key_signed(device, application):
    assert device.boot(b"\xff" * 4096) == NO_IMAGE
    assert device.boot(device.sign(application.replace(b"example", b"another"))) == NO_IMAGE
    assert device.boot(device.sign(with_word(application, slot.FORMAT_AT, 2))) == NO_IMAGE


def test_an_image_that_version_1_0_made_still_starts(device, tmp_path):
    samples, old = ROOT / "tests/samples/v1", Device(tmp_path, device.command)
    for name in "release", "backup":
        shutil.copy(samples / "perk-128-fast-3.pub", tmp_path / f"{name}.pub")
    old.make(tmp_path / "bootloader.elf")
    assert old.boot((samples / "application.img").read_bytes()) == started(7)
