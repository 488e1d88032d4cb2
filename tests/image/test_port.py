"""ports/mcuboot on QEMU's Cortex-M3, under stand-ins for MCUboot, with images from imgtool."""

import re
import shutil
from dataclasses import dataclass

import pytest

from tests.cli.conftest import Command
from tests.image import manual, reference
from tests.image.imgtool_images import HSM, HSM_PEM, KINDS, SLOT, made
from tests.support.builds import HEADERS, M3, execute, library, link
from tests.support.commands import WARNINGS, attempt, run
from tests.support.paths import ROOT, SAMPLES

HERE, PORT = ROOT / "tests/image", ROOT / "ports/mcuboot"
SCHEMES = "perk", "ml-dsa"
COUNTER = "MCUBOOT_HW_ROLLBACK_PROT MCUBOOT_HW_ROLLBACK_PROT_COUNTER_LIMITED"


@dataclass(frozen=True)
class Trial:
    image: bytes
    counter: int = 7
    room: int | None = None
    slot: int = 1
    revoked: int = 0
    fault: str = "SOUND"
    flipped: int = -1


class Device:
    def __init__(self, perk):
        self.perk = perk
        for ending in ".pub", ".key":
            shutil.copy(SAMPLES / (perk.scheme + ending), perk.folder / f"a{ending}")
        perk.write("hsm.pem", HSM_PEM)
        perk.write("trust.c", manual.TRUST_C.encode())
        for name, key in ("release", "a.pub"), ("backup", "hsm.pem"):
            perk(f"export -p {key} -n {name}_key -o {name}_key.h")
        (perk.folder / "mcuboot_config").mkdir()

    def configured(self, changes=""):
        """The flags for an MCUboot with the manual's lines. A change adds NAME, or drops ~NAME."""
        text = "#define MCUBOOT_SIGN_EC256\n#define MCUBOOT_SWAP_USING_OFFSET\n"
        text += f"#define MCUBOOT_USE_TLV_ALLOW_LIST\n#include <stand_in.h>\n{manual.CONFIG_H}"
        for name in changes.split():
            dropped = text.replace(f"#define {name[1:]}\n", "")
            text = dropped if name[0] == "~" else f"{text}#define {name} 1\n"
        self.perk.write("mcuboot_config/mcuboot_config.h", text.encode())
        folders = self.perk.folder, HERE, HERE / "mcuboot", PORT, library(M3) / "include"
        return [f"-I{folder}" for folder in folders]

    def sign(self, image, scheme):
        if scheme == "perk":
            return self.perk(f"image sign -k a.key -S {SLOT} -o - -", image)
        self.perk.write("sig", HSM.sign(self.perk("image message -o - -", image)))
        return self.perk(f"image attach -p hsm.pem -x sig -S {SLOT} -o - -", image)

    def answers(self, trials, changes):
        images = list(dict.fromkeys(trial.image for trial in trials))
        text = '#include "device.h"\n' + manual.TRUST_C.replace(
            "perk_mcuboot_trust", "manuals_trust"
        )
        for index, image in enumerate(images):
            text += f"static const uint8_t image{index}[] = {{{','.join(map(str, image))}}};\n"
        rows = (
            f"{{image{images.index(t.image)}, {len(t.image)}, {t.room or len(t.image)}, {t.slot}, "
            f"{t.counter}, {t.revoked}, {t.fault}, {t.flipped}}},\n"
            for t in trials
        )
        source = self.perk.folder / "trials.c"
        source.write_text(f"{text}const trial trials[] = {{{''.join(rows)}{{0}}}};\n")
        sources = source, HERE / "device.c", *PORT.glob("*.c")
        program = link(M3, source.with_name("device"), *sources, *self.configured(changes))
        *lines, last = execute(M3, program)
        feeds, self.stack_bytes = map(int, last.split())
        assert feeds > len(trials)
        return lines


@pytest.fixture(scope="module")
def device(program, tmp_path_factory):
    return Device(Command(program, tmp_path_factory.mktemp("device")))


def test_imgtools_images_pass_on_the_chip(device):
    """The image without a counter needs a bootloader that keeps none."""
    trials = [Trial(device.sign(made(kind), s)) for kind in KINDS.values() for s in SCHEMES]
    assert device.answers(trials, "PERK_MCUBOOT_ALONE") == ["success"] * 8


@pytest.mark.parametrize(("alone", "passed"), [("PERK_MCUBOOT_ALONE", "success"), ("", "regular")])
def test_verdicts(device, alone, passed):
    classical = made(KINDS["ecdsa"])
    image = device.sign(classical, "ml-dsa")
    rotated = device.sign(image, "perk")
    added = reference.with_tlvs(image, (0x60, b"a boot record"))
    low = "Image 3: security counter is missing or too low; failure"
    stuck = "Image 3: the stored security counter cannot rise; failure"

    def refused(cause):
        return f"Image 3, slot 1: {cause}; failure"

    expected = {
        Trial(image): passed,
        Trial(image, slot=0, counter=0): passed,
        Trial(image, counter=8): low,
        Trial(image, counter=2**31): low,
        Trial(device.sign(made("-s 4000000000"), "ml-dsa")): passed,
        Trial(device.sign(made(), "ml-dsa"), counter=0): low,
        Trial(image, fault="COUNTER_UNREADABLE"): "failure",
        Trial(image, fault="COUNTER_STUCK"): passed,
        Trial(image, 6, fault="COUNTER_STUCK"): stuck,
        Trial(image, flipped=70): refused("invalid signature"),
        Trial(classical): refused("no post-quantum signature"),
        Trial(added): refused("a TLV that must be signed is unprotected"),
        Trial(image, revoked=2): refused("signed by a revoked key"),
        Trial(rotated, revoked=1): passed,
        Trial(image, room=len(image) - 1): refused("image is cut, or its lengths overrun it"),
        Trial(image, room=len(image) + 1): refused("read failed or ended early"),
        Trial(image, fault="FLASH_FAILS"): refused("read failed or ended early"),
        Trial(image, fault="SLOT_NOT_OPEN"): refused("read failed or ended early"),
    }
    assert device.answers(expected, f"{COUNTER} {alone}") == list(expected.values())


@pytest.mark.parametrize("profile", ["LOW", "MEDIUM", "HIGH"])
def test_the_higher_profiles_see_a_change_that_one_pass_missed(device, profile):
    image = device.sign(made(), "ml-dsa")
    trials = Trial(image), Trial(image, flipped=70, fault="HIDES_THE_FLIP_ONCE")
    second = "regular" if profile == "LOW" else "Image 3, slot 1: invalid signature; failure"
    assert device.answers(trials, f"MCUBOOT_FIH_PROFILE_{profile}") == ["regular", second]


@pytest.mark.parametrize(
    ("scheme", "step"),
    [("ml-dsa", 1), ("perk", 29), pytest.param("perk", 1, marks=pytest.mark.long)],
)
def test_any_changed_byte_is_refused(device, scheme, step):
    """Of the header, its padding, the body and the protected TLVs."""
    image = device.sign(made(KINDS["ecdsa"]), scheme)
    places = range(len(reference.signed_part(image)) - 1, -1, -step)
    trials = [Trial(image, counter=0, flipped=at) for at in (-1, *places)]
    first, *rest = device.answers(trials, f"{COUNTER} PERK_MCUBOOT_ALONE")
    assert first == "success"
    assert len(rest) == len(places)
    assert all(line.startswith("Image 3, slot 1: ") and line.endswith("; failure") for line in rest)
    if scheme == "ml-dsa":
        bound = re.search(r"SIG_ML_DSA_STACK_BYTES \w+\((\d+)", HEADERS[scheme].read_text())[1]
        assert device.stack_bytes <= int(bound) + 640  # as docs/mcuboot.md promises


@pytest.mark.parametrize(
    ("defines", "cause"),
    [
        ("", None),
        ("PERK_MCUBOOT_ALONE ~MCUBOOT_SIGN_EC256", None),
        ("MCUBOOT_UUID_VID MCUBOOT_MEASURED_BOOT", None),
        ("~MCUBOOT_VALIDATE_PRIMARY_SLOT MCUBOOT_DIRECT_XIP", None),
        ("~MCUBOOT_VALIDATE_PRIMARY_SLOT PERK_MCUBOOT_ALLOW_UNSIGNED_BOOT", None),
        ("~MCUBOOT_VALIDATE_PRIMARY_SLOT", "would start unchecked"),
        ("MCUBOOT_BOOT_GO_HOOKS", "can start an image unchecked"),
        ("~MCUBOOT_IMAGE_ACCESS_HOOKS", "would never call"),
        ("~MCUBOOT_SIGN_EC256", "no signature of its own"),
        ("MCUBOOT_SINGLE_APPLICATION_SLOT", "never call"),
        ("MCUBOOT_SINGLE_APPLICATION_SLOT_RAM_LOAD", "never call"),
        ("MCUBOOT_FIRMWARE_LOADER", "never call"),
        ("MCUBOOT_USE_TLV_ALLOW_LIST", "refuses the TLV"),
        ("MCUBOOT_RAM_LOAD", "runs a copy"),
        ("MCUBOOT_ENC_IMAGES", "encrypted"),
        ("MCUBOOT_DECOMPRESS_IMAGES", "compressed"),
        ("PERK_MCUBOOT_ALONE MCUBOOT_UUID_VID", "UUIDs"),
        ("PERK_MCUBOOT_ALONE MCUBOOT_UUID_CID", "UUIDs"),
        ("PERK_MCUBOOT_ALONE MCUBOOT_MEASURED_BOOT", "measures"),
    ],
)
def test_unsafe_modes_stop_the_build(device, defines, cause):
    sources = PORT / "perk_mcuboot.c", device.perk.folder / "trust.c"
    done = attempt("cc", "-fsyntax-only", *WARNINGS, *device.configured(defines), *sources)
    assert bool(done.returncode) == bool(cause)
    assert not cause or cause in re.search("#error.*", done.stdout)[0]


def test_hooks_that_mcuboot_may_not_see_stop_the_build(device):
    """The trust file is compiled without the port, or a flag turns them on for the port alone."""
    compiler = "cc", "-fsyntax-only", *device.configured("~MCUBOOT_IMAGE_ACCESS_HOOKS")
    flagged = "-DMCUBOOT_IMAGE_ACCESS_HOOKS", PORT / "perk_mcuboot.c"
    for words in flagged, [device.perk.folder / "trust.c"]:
        assert "would never call" in attempt(*compiler, *words).stdout


def test_another_hook_cannot_hide_the_port_in_an_archive(device):
    folder = device.perk.folder
    device.perk.write("other.c", b"int boot_image_check_hook(void) { return 1; }\n")
    run("cc", "-c", *device.configured(), PORT / "perk_mcuboot.c", "trust.c", "other.c", cwd=folder)
    run("ar", "rc", "port.a", "perk_mcuboot.o", cwd=folder)
    done = attempt("cc", "-r", "trust.o", "other.o", "port.a", cwd=folder)
    assert "multiple definition of `boot_image_check_hook'" in done.stdout
