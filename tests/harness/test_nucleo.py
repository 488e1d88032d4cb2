"""The Nucleo-L4R5ZI's port on scripted registers. QEMU has no such chip."""

import itertools
import json
import shutil

import pytest

from mupq import boards
from mupq.errors import HarnessError
from tests.harness.support import drawing, report
from tests.support import chip_l4r5 as l4
from tests.support.chip import RAM, SEED_ERROR, A, B, C, D
from tests.support.chip_l4r5 import MHZ, Nucleo
from tests.support.marks import long

BOARD = boards.load(boards.FOLDER / "nucleo-l4r5zi")
# What a debugger or a bootloader may leave running.
LEFT_BEHIND = {
    "nothing": {},
    "OpenOCD's 24 MHz, in range 2": {l4.RCC_CR: 0x9B, l4.FLASH_ACR: 0x103, l4.PWR_CR1: 0x400},
    "120 MHz": {
        **{l4.RCC_CR: 0x03000560, l4.RCC_PLLCFGR: 0x01001E12, l4.RCC_CFGR: 0x2C0F},
        **{l4.FLASH_ACR: 0x705, l4.PWR_CR5: 0, l4.RCC_CCIPR: 0x0C000800, l4.UART_CR1: 0x1009},
    },
}


@pytest.fixture(scope="module")
def images(tmp_path_factory):
    """By whether the clock is the fast one."""
    folder = tmp_path_factory.mktemp("nucleo")
    return [drawing(folder, clock, board=BOARD) for clock in ("CLOCK_BENCHMARK", "CLOCK_FAST")]


@pytest.mark.parametrize("state", LEFT_BEHIND)
@pytest.mark.parametrize(("fast", "mhz", "flash"), [(False, 20, 0x700), (True, 120, 0x705)])
def test_pqm4s_clocks_are_reached_by_the_rules(images, fast, mhz, flash, state):
    chip = Nucleo(images[fast].path, rng=[A, B, SEED_ERROR, C, D], left_behind=LEFT_BEHIND[state])
    got = report(chip, images[fast])
    assert (got.lines, got.notice) == (["b2b2b2b2d4d4"], None)
    assert chip.core_hz() == mhz * MHZ
    assert (BOARD.mhz(fast), chip[l4.FLASH_ACR]) == (mhz, flash)


@pytest.mark.parametrize(
    ("dead", "cause"),
    [
        ("PLL", "the PLL does not start"),
        ("HSI48", "oscillator does not start"),
        long("HSI16", "oscillator does not start"),
        long("regulator", "regulator does not settle"),
    ],
)
def test_what_does_not_start_is_reported_from_the_reset_clock(images, dead, cause):
    chip = Nucleo(images[True].path, dead, left_behind=LEFT_BEHIND["OpenOCD's 24 MHz, in range 2"])
    with pytest.raises(HarnessError, match=cause):
        report(chip, images[True])


def test_a_broken_rng_never_falls_back_to_test_keys(images):
    with pytest.raises(HarnessError, match="random generator fails"):
        report(Nucleo(images[False].path, rng=itertools.repeat(A)), images[False])


@pytest.fixture(scope="module")
def accesses(images):
    chip = Nucleo(images[True].path)
    chip.boot()
    return chip.accesses


def without(register):
    return lambda trace: [access for access in trace if access[0] != register]


def unread(register):
    return lambda trace: [access for access in trace if access != (register, None)]


def unhalved(trace):
    return [(at, value and value & ~0xF0 if at == l4.RCC_CFGR else value) for at, value in trace]


def hurried(trace):
    """Waits for the switch of clocks, and hardly longer."""
    runs = (list(same) for _, same in itertools.groupby(trace))
    return [access for run in runs for access in (run[:10] if run[0][0] == l4.RCC_CFGR else run)]


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        (without(l4.PWR_CR5), "without the boost"),
        (without(l4.FLASH_ACR), "too few wait states"),
        (without(l4.PWR_CR2), "VDDIO2"),
        (without(l4.RCC_CRRCR), "no 48 MHz"),
        (unread(l4.RCC_APB1ENR1), "no clock yet"),
        (unread(l4.RCC_CR), "not ready|no input"),
        (unread(l4.UART_ISR), "still waiting"),
        (unhalved, "no step at half speed"),
        (hurried, "under 1 us"),
    ],
)
def test_the_scripted_chip_notices_a_missing_step(images, accesses, change, rule):
    chip = Nucleo(images[True].path)
    with pytest.raises(AssertionError, match=rule):
        for address, value in change(accesses):
            chip.read(address) if value is None else chip.write(address, value)


def test_all_640_kib_are_used(images):
    symbols = Nucleo(images[False].path).symbols
    assert symbols["board_stack_floor"] == RAM
    assert symbols["board_handler_stack_top"] == RAM + 640 * 1024
    assert symbols["board_stack_top"] > RAM + 639 * 1024


def test_a_copied_folder_is_a_board_and_an_edit_to_it_is_built(tmp_path, monkeypatch):
    folder = shutil.copytree(BOARD.folder, tmp_path / "boards" / "mine")
    facts = json.loads((folder / "board.json").read_text())
    (folder / "board.json").write_text(json.dumps(facts | {"ram_kib": 192}))
    monkeypatch.setattr(boards, "FOLDER", folder.parent)
    assert boards.names() == ["mine"]
    board = boards.load(folder)
    image = drawing(tmp_path, board=board)
    assert Nucleo(image.path).symbols["board_handler_stack_top"] == RAM + 192 * 1024
    (folder / "port.c").write_text("#error edited\n")
    with pytest.raises(HarnessError, match="#error edited"):
        drawing(tmp_path, board=board)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: "[]",
        lambda text: text.replace("640", '"640K"'),
        lambda text: text.replace("fast_mhz", "fast_hz"),
        lambda text: text.replace('["openocd"]', '"openocd"'),
        lambda text: json.dumps({k: v for k, v in json.loads(text).items() if k != "probe"}),
    ],
)
def test_malformed_facts_are_named(tmp_path, damage):
    (tmp_path / "board.json").write_text(damage((BOARD.folder / "board.json").read_text()))
    with pytest.raises(HarnessError, match=r"board\.json is malformed"):
        boards.load(tmp_path)
