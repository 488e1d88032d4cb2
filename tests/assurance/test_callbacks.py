"""Signing with a writer and a progress callback, on the Thumb binary. Neither is shown a secret, in
a piece or in a register, and neither leaves one behind by saying stop."""

import functools
import random

import pytest

from tests.assurance import matrix
from tests.assurance.firmware import FINALS, MESSAGE, SIGN_WRITER, Firmware, cut
from tests.support.results import ARGUMENT, CANCELLED, KEY, WORKSPACE, WRITE
from tools.assurance.machine import Machine
from tools.assurance.toolchain import Build

SMALLEST = ("perk-128-fast-3", 2, 3, 0)
# Between them they keep no p_0, one, and all with their checkpoints, and have all three codecs.
WRITER_SHAPES = (SMALLEST, ("perk-128-fast-5-fy-qo", 2, 4, 0.008), ("perk-128-short-3", 2, 3, 1))


@functools.cache
def hiding_party_zero(shape):
    """Randomness whose hedged signature hides party 0 in one of two rounds, and that signature."""
    device, rng = Firmware(matrix.SHIPPED, *shape), random.Random(0)
    perk = device.model
    while True:
        drawn = rng.randbytes(3 * perk.seed_bytes)
        signature = perk.sign(device.sk, MESSAGE, perk.hedge(device.sk, MESSAGE, drawn))
        if perk.hidden_parties(perk.decode(signature)[2]).count(0) == 1:
            return drawn, signature


@matrix.builds()
def test_both_orders(build):
    for shape in WRITER_SHAPES:
        device, (drawn, signature) = Firmware(build, *shape), hiding_party_zero(shape)
        assert device.sign_reporting(FINALS[1], drawn) == signature
        assert sorted(device.sign_reporting(FINALS[2], drawn)) == sorted(signature)
        device.assert_clean()


def stop_at(device, final, drawn, choose):
    """Cancels at the reports and fails the writes that `choose` picks from all of their numbers."""
    device.cancels_at = device.fails_at = None
    device.sign_reporting(final, drawn)
    reports, pieces = device.reports, device.pieces
    for number in choose(range(1, len(reports) + 1)):
        device.cancels_at = number
        out = device.sign_reporting(final, drawn, expect=CANCELLED)
        assert device.reports == reports[:number]
        assert device.pieces == pieces[: len(device.pieces)]
        assert device.pieces or not any(out)
    device.cancels_at = None
    for number in choose(range(1, len(pieces) + 1)):
        device.fails_at = number
        device.sign_reporting(final, drawn, expect=WRITE)
        assert device.pieces == pieces[:number]
    device.assert_clean()


@matrix.builds()
def test_stopping_in_each_pass(build):
    device, drawn = Firmware(build, *SMALLEST), hiding_party_zero(SMALLEST)[0]
    stop_at(device, FINALS[0], drawn, lambda numbers: [*numbers[:2], *numbers[-12:-11]])
    stop_at(device, FINALS[1], drawn, lambda numbers: numbers[len(numbers) // 6 :: 80])


@pytest.mark.long
@pytest.mark.parametrize(
    ("shape", "final"), [(matrix.BACKWARDS, FINALS[0]), *((SMALLEST, f) for f in FINALS)], ids=str
)
def test_stopping_at_every_callback_of_a_whole_run(shape, final):
    stop_at(Firmware(matrix.SHIPPED, *shape), final, hiding_party_zero(shape)[0], list)


@matrix.builds()
def test_a_writers_other_errors(build):
    device = Firmware(build, *SMALLEST)
    room = device.workspaces[SIGN_WRITER]
    for final in FINALS[1:]:
        for arguments in (
            {"expect": WORKSPACE, "workspace": cut(room)},
            {"expect": ARGUMENT, "workspace": device.context},
            {"expect": KEY, "key": cut(device.key)},
        ):
            assert device.sign_reporting(final, bytes(48), **arguments) == b""
    device.assert_clean()


def test_a_secret_in_a_register_is_noticed():
    """With a jump straight to the callback in place of the code that clears them."""
    build = Build()
    image = matrix.library(build)
    machine, address = Machine(image), image.symbols["perk_call_progress"] & ~1
    machine.value[address : address + 2] = bytes.fromhex("1847")  # bx r3
    device = Firmware(build, *SMALLEST, machine=machine)
    device.sign_reporting(FINALS[1], bytes(48))
    assert "a callback finds a secret in" in device.complaints()
