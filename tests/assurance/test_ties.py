"""The timing check covers the signer's paths for sorting keys that tie."""

import functools
import random

import pytest

from tests.assurance import matrix
from tests.assurance.firmware import MESSAGE, Firmware
from tests.schemes.perk import model
from tools.assurance.toolchain import Build

RETURN = bytes.fromhex("7047")  # bx lr
EVERY_TIE = frozenset({"short", "whole"})


def ties(perk, drawn):
    """How the parties' first keys tie: whole, or only once their lowest bit is cut off."""
    master, salt = drawn[: perk.seed_bytes], drawn[perk.seed_bytes :]
    roots, found = perk.prg(salt, master, model.PRG_1), set()
    for _ in range(perk.tau):
        nodes = perk.grow(salt, {0: roots.read(perk.seed_bytes)})
        for party in range(1, perk.parties):
            keys = perk.prg(salt, nodes[perk.parties - 1 + party], model.PRG_1).words(perk.n)
            if len(set(keys)) < perk.n:
                found.add("whole")
            elif len({key >> 1 for key in keys}) < perk.n:
                found.add("short")
    return found


def signs_right(device, wanted):
    draws = iter(functools.partial(random.Random(0).randbytes, 3 * device.model.seed_bytes), None)
    drawn = next(drawn for drawn in draws if ties(device.model, drawn) == wanted)
    return device.sign_unhedged(drawn) == device.model.sign(device.sk, MESSAGE, drawn)


@matrix.builds()
@pytest.mark.parametrize(
    "name", ["perk-128-fast-3", pytest.param("perk-192-fast-5", marks=pytest.mark.long)]
)
def test_a_signature_with_every_kind_of_tie(build, name):
    device = Firmware(build, name, rounds=2, depth=3)
    assert signs_right(device, EVERY_TIE)
    device.assert_clean()


@pytest.mark.parametrize(("wanted", "right"), [(set(), True), (EVERY_TIE, False)])
def test_only_a_tie_takes_the_second_sort(wanted, right):
    device = Firmware(Build.parse(matrix.QUICK[0]), "perk-128-fast-3", rounds=2, depth=3)
    address = device.image.symbols["perk_join_labels"] & ~1
    device.machine.value[address : address + 2] = RETURN
    assert signs_right(device, wanted) == right
