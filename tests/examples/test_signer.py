"""The signing example, under QEMU and on the scripted chip."""

import re
import shutil

import pytest

from tests.packaging.binaries import sections
from tests.support.chip import BUSY, CCM, RAM, A, B, C, D, ExampleChip
from tests.support.commands import make, run_stm32
from tests.support.paths import ROOT

SIGNED = ["keygen: ok", "sign: ok", "verify: ok", "verify an altered message: invalid signature"]


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("signer")

    def with_variables(*goals, example=ROOT / "examples/signer", **variables):
        return folder, make(*goals, cwd=example, OUT=folder, BUILD=folder / "obj", **variables)

    return with_variables


def workspace_in_map(folder):
    """The address and size of main.c's workspace."""
    link_map = (folder / "signer.map").read_text()
    found = re.search(r"^ \.(?:ccm|bss\.workspace)\s+(0x\w+)\s+(0x\w+)", link_map, re.MULTILINE)
    return int(found[1], 16), int(found[2], 16)


def test_signs_and_verifies_with_keys_that_it_calls_test_keys(build):
    _, output = build("run")
    lines = output.splitlines()
    assert "TEST KEYS" in lines[-5] and lines[-4:] == SIGNED


def test_signs_on_the_chips_generator_and_makes_no_key_without_it(build):
    image = build()[0] / "signer.elf"
    assert ExampleChip(image).lines() == SIGNED
    for lines in ExampleChip(image, pll_locks=False).lines(), run_stm32("netduinoplus2", image):
        assert lines == ["keygen: randomness failed"]


def test_the_generator_is_awaited_and_any_doubt_is_a_failure(build):
    image = build()[0] / "signer.elf"

    def drawn(*script):
        chip = ExampleChip(image, rng=script)
        chip.call("random_start")
        return None if chip.call("random_bytes", 0, CCM, 3) & 1 else chip.cpu.mem_read(CCM, 3)

    words = A, B, C, D
    assert drawn(*(item for word in words for item in (BUSY, BUSY, word))) == b"\xb2\xc3\xd4"
    assert [drawn(*words[: at + 1], *words[at:]) for at in range(3)] == [None] * 3
    assert [drawn(A, B, C, (1 | flag,), D) for flag in (0x02, 0x04, 0x20, 0x40)] == [None] * 4
    assert drawn(A, B, C) is None


@pytest.mark.parametrize(
    ("file", "right", "wrong", "rule"),
    [
        ("signer/random_hardware.c", "RNGEN = 1 << 2", "RNGEN = 1 << 3", "the RNG is off"),
        ("signer/random_hardware.c", "_RNG = 1 << 6", "_RNG = 1 << 7", "bus clock is off"),
        ("signer/random_hardware.c", "RCC_CR |= RCC_CR_PLLON;", "", "PLL was never started"),
        ("board/stm32.c", "GPIOA_MODER |= MODER_PA2_PA3_ALTERNATE;", "", "the pins"),
        ("board/stm32.c", "0x77 << 8", "0x07 << 8", "the pins"),
        ("board/board.h", '"dsb"', '"nop"', "no dsb"),
        ("board/stm32.c", "BAUD = 115200", "BAUD = 300", "another baud rate"),
        ("board/stm32.c", "while (!(USART2_SR & SR_TC)) continue;", "", "cut short"),
    ],
)
@pytest.mark.filterwarnings("ignore:.*ctypes callback")  # a read that broke a rule gave no value
def test_the_scripted_chip_notices_a_planted_fault(build, tmp_path, file, right, wrong, rule):
    for name in "board", "signer":
        shutil.copytree(ROOT / "examples" / name, tmp_path / name, ignore=lambda *_: ["build"])
    (tmp_path / file).write_text((tmp_path / file).read_text().replace(right, wrong))
    folder, _ = build(example=tmp_path / "signer", PERK=ROOT)
    with pytest.raises(AssertionError, match=rule):
        ExampleChip(folder / "signer.elf").boot()


def test_ccm_option_moves_the_workspace(build):
    folder, _ = build(CCM=1)
    assert workspace_in_map(folder) == (CCM, 64 * 1024)
    in_ccm = [name for name, _, at in sections(folder / "signer.elf") if CCM <= at < RAM]
    assert in_ccm == [".ccm"]
    assert ExampleChip(folder / "signer.elf").lines() == SIGNED
    build(folder / "signer.bin", CCM=1)
    assert (folder / "signer.bin").stat().st_size < 64 * 1024  # flash holds no copy of it

    build(CCM=0)
    assert workspace_in_map(folder)[0] >= RAM
