"""Interrupts and threads change no result, and leave no secret on the stack."""

import random

from tests.assurance import matrix
from tests.assurance.firmware import FINALS, MESSAGE, Firmware, options_for
from tests.support.results import RANDOM
from tools.assurance.machine import Option


@matrix.builds()
def test_an_interrupt_between_every_two_instructions(build):
    options = options_for(build) | Option.INTERRUPTS
    device = Firmware(build, "perk-128-fast-3", rounds=2, depth=3, options=options)
    assert device.keygen() == (device.pk, device.sk)
    device.check_key()
    device.begin(draw=1, expect=RANDOM)
    assert device.accepts(device.sign())
    device.verify()
    assert device.accepts(device.sign_reporting(FINALS[1], bytes(48)))
    device.assert_clean()


def test_two_signers_take_turns():
    first = Firmware(matrix.SHIPPED, "perk-128-fast-3", rounds=4)
    second = Firmware(matrix.SHIPPED, "perk-192-fast-5-fy", 2, spare=1, machine=first.machine)
    rng, expected = random.Random(1), {}
    for device in (first, second):
        drawn = rng.randbytes(3 * device.model.seed_bytes)
        expected[device] = device.model.sign(device.sk, MESSAGE, drawn)
        device.thread.state.options |= Option.INTERRUPTS
        device.thread.start(*device.flatten("perk_sign_unhedged", device.unhedged_arguments(drawn)))

    running, turns = [first, second], 0
    while running:
        running = [device for device in running if not device.thread.run(rng.randrange(1, 500))]
        turns += len(running) == 2
    assert turns > 10000
    for device, signature in expected.items():
        assert (device.thread.result, device.read(device.signature)) == (0, signature)
        device.assert_clean()
        assert device.thread.residue(device.may_hold_secrets) == []
