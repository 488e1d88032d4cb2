"""The signing example's driver for the STM32's generator, on the host with scripted registers."""

import ctypes

import pytest

from tests.support.commands import run
from tests.support.paths import ROOT

RNG_SR, RNG_DR = 0x50060804, 0x50060808
READY = 0x01
ERROR_FLAGS = {"CECS": 0x02, "SECS": 0x04, "CEIS": 0x20, "SEIS": 0x40}
WORDS = [0x1111_11A0, 0x2222_22A1, 0x3333_33A2, 0x4444_44A3]

BOARD_H = """#include <stdint.h>
volatile uint32_t *(*access_register)(uint32_t address);
#define REGISTER(address) (*access_register(address))
#define board_enable_clock(enable_register, bits) (*(enable_register) |= (bits))
"""


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    folder = tmp_path_factory.mktemp("random")
    (folder / "board.h").write_text(BOARD_H)
    source = ROOT / "examples/signer/random_hardware.c"
    run("cc", "-shared", "-fPIC", f"-I{folder}", source, "-o", folder / "driver.so")
    return ctypes.CDLL(str(folder / "driver.so"))


def draw_three(driver, statuses, words):
    """The bytes, or None for a failure. A register reads 0 once its script has run out."""
    scripts = {RNG_SR: iter(statuses), RNG_DR: iter(words)}
    register = ctypes.c_uint32()

    @ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_uint32)
    def access(address):
        register.value = next(scripts[address], 0)
        return ctypes.addressof(register)

    hook = ctypes.c_void_p.in_dll(driver, "access_register")
    hook.value = ctypes.cast(access, ctypes.c_void_p).value
    out = ctypes.create_string_buffer(3)
    return out.raw if driver.random_bytes(None, out, ctypes.c_size_t(3)) == 0 else None


def test_waits_for_each_word_and_gives_out_none_of_the_first(driver):
    assert draw_three(driver, [0, 0, READY] * 4, WORDS) == b"\xa1\xa2\xa3"


@pytest.mark.parametrize("at", range(3))
def test_fails_on_a_repeated_word(driver, at):
    assert draw_three(driver, [READY] * 5, WORDS[: at + 1] + WORDS[at:]) is None


@pytest.mark.parametrize("flag", ERROR_FLAGS)
def test_fails_on_an_error_flag(driver, flag):
    assert draw_three(driver, [READY] * 3 + [READY | ERROR_FLAGS[flag]], WORDS) is None


def test_fails_when_the_generator_stops(driver):
    assert draw_three(driver, [READY] * 3, WORDS) is None
