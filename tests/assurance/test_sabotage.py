"""The checks fail on the real library once a safeguard is taken out of it."""

import copy
import re

import pytest

from tests.assurance import matrix
from tests.assurance.firmware import Caller, Firmware, without
from tools.assurance.machine import Machine, Option
from tools.assurance.toolchain import Build

BUILD = Build.parse(matrix.QUICK[0])


def complaints(build=BUILD, **settings):
    device = Firmware(build, "perk-128-fast-3", rounds=2, depth=3, **settings)
    assert device.accepts(device.sign())
    return device.complaints()


@pytest.mark.parametrize(
    ("function", "place"), [("perk_wipe_stack", "stack"), ("perk_wipe", "workspace")]
)
def test_without_a_wipe(function, place):
    machine = without(matrix.library(BUILD), function)
    assert re.search(f"after perk_sign gave 0, .* left in the {place}", complaints(machine=machine))


def test_without_the_marks():
    image = copy.copy(matrix.library(BUILD))
    image.marks = []
    found = complaints(machine=Machine(image))
    assert re.search(r"^crypto_sign/perk/\w+\.c:\d+ .*: a branch depends", found, re.MULTILINE)


def test_with_a_kernel_that_saves_one_register_too_few():
    image = matrix.library(BUILD)
    caller = Caller(image, Option.NONE)
    kernel = image.function_at(image.symbols["perk_sort_thumb2_80"])
    span = slice(kernel.address, kernel.address + kernel.size)
    code = bytes(caller.machine.value[span])
    for with_r8, with_r9 in (("2de9f041", "2de9f042"), ("bde8f081", "bde8f082")):  # push, pop
        assert bytes.fromhex(with_r8) in code
        code = code.replace(bytes.fromhex(with_r8), bytes.fromhex(with_r9))
    caller.machine.value[span] = code
    caller.call(kernel.name, caller.machine.allocate("records", 4 * 80), expect=None)
    assert re.match(r"crypto_sign/perk/sort_thumb2\.S:\d+ .*callee-saved", caller.complaints())


@pytest.mark.long
def test_a_cacheless_build_on_ram_with_a_cache():
    found = complaints(Build(options=("PERK_CACHELESS",)), options=Option.NONE)
    assert re.search(r"^crypto_sign/perk/\w+\.c:\d+ .*: an address depends", found, re.MULTILINE)
