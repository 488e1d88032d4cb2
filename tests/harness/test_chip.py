"""The clock, RNG and counter logic, which QEMU cannot exercise."""

import itertools

import pytest

from mupq import protocol
from mupq.errors import HarnessError
from tests.harness.support import drawing, report
from tests.support import chip
from tests.support.chip import BUSY, CLOCK_ERROR, SEED_ERROR, A, B, C, Chip, D, E, TickingChip


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    return drawing(tmp_path_factory.mktemp("chip"))


@pytest.mark.parametrize(
    ("clock", "hz", "words"),
    [
        ("CLOCK_BENCHMARK", 24_000_000, (0x24433008, 0x100A, 0x700, 313)),
        ("CLOCK_FAST", 168_000_000, (0x27405408, 0x940A, 0x705, 1094)),
    ],
)
def test_clock_settings(tmp_path, clock, hz, words):
    image = drawing(tmp_path, clock)
    board = Chip(image.path)
    assert report(board, image).notice is None
    assert board.core_hz() == hz
    registers = (chip.RCC_PLLCFGR, chip.RCC_CFGR, chip.FLASH_ACR, chip.USART_BRR)
    assert tuple(board[register] for register in registers) == words


@pytest.mark.parametrize(("needed_kib", "top_kib"), [(112, 112), (113, 127.5)])
def test_sram2_is_used_only_if_the_scheme_needs_it(tmp_path, needed_kib, top_kib):
    image = drawing(tmp_path, flags=[f"-Wl,--defsym=scheme_ram_size={needed_kib}K"])
    assert 0 <= chip.RAM + top_kib * 1024 - Chip(image.path).symbols["board_bss_end"] < 128


def test_a_pll_left_running_is_set_afresh(image):
    board = Chip(image.path)
    board.registers |= {chip.RCC_CR: 0x03030083, chip.RCC_PLLCFGR: 0x27405408}
    board.registers |= {chip.RCC_CFGR: 0x940A, chip.FLASH_ACR: 5}
    report(board, image)
    assert (board.core_hz(), board.bus_hz(10), board[chip.FLASH_ACR]) == (24e6, 12e6, 0x700)


@pytest.mark.parametrize(("fault", "cause"), [("crystal", "crystal"), ("pll_locks", "PLL")])
def test_a_dead_clock_is_reported_from_the_internal_oscillator(image, fault, cause):
    with pytest.raises(HarnessError, match=f"{cause} does not start"):
        report(Chip(image.path, **{fault: False}), image)


@pytest.mark.parametrize(
    ("script", "drawn", "restarts"),
    [
        ([A, B, C], "b2b2b2b2c3c3", 1),  # the first word is never used
        ([BUSY, A, BUSY, BUSY, B, C], "b2b2b2b2c3c3", 1),
        ([A, A, B, C, D], "c3c3c3c3d4d4", 2),
        ([A, B, B, C, D], "b2b2b2b2d4d4", 2),
        ([A, B, SEED_ERROR, C, D], "b2b2b2b2d4d4", 2),
        ([CLOCK_ERROR, A, SEED_ERROR, C, D, E], "d4d4d4d4e5e5", 3),
    ],
)
def test_rng_drops_doubtful_words(image, script, drawn, restarts):
    board = Chip(image.path, rng=script)
    assert report(board, image).lines == [drawn]
    assert board.rng_restarts == restarts


@pytest.mark.parametrize("item", [A, 0, BUSY, SEED_ERROR, CLOCK_ERROR])
def test_a_broken_rng_never_falls_back_to_test_keys(image, item):
    board = Chip(image.path, rng=itertools.repeat(item))
    with pytest.raises(HarnessError, match="random generator fails"):
        report(board, image)
    assert b"test keys" not in board.sent


def test_one_sign_of_an_emulator_is_not_enough(image):
    for register in (chip.RCC_CR, chip.IDCODE):
        board = Chip(image.path, rng=[A, B, C])
        board.registers[register] = 0
        assert report(board, image) == protocol.Report(["b2b2b2b2c3c3"])


@pytest.mark.parametrize("latency", [0, 1, 2, 3, 5, 8, 12, 1000])
@pytest.mark.parametrize("wraps", [1, 256, 1 << 31])
def test_counter_with_a_wrap_at_every_instruction(image, wraps, latency):
    board = TickingChip(image.path)
    board.call("board_cycles")
    assert (board[chip.SYST_RVR], board[chip.SYST_CSR]) == (0xFFFFFF, 7)
    board.latency = latency
    for lead in range(1, 60):
        start = wraps * board.PERIOD - lead
        board.set_time(start)
        assert start < board.call("board_cycles") <= board.time
    assert board.time < wraps * board.PERIOD, "the sweep must outlast a reading"


def test_the_systick_vector_counts_a_wrap(image):
    board = TickingChip(image.path)
    board.symbols["vector"] = int.from_bytes(board.cpu.mem_read(chip.FLASH + 60, 4), "little")
    board.call("vector")
    assert board.call("board_cycles") >> 24 == 1
