"""On the Thumb binary, no secret steers the timing or outlives a call, and every exported function
keeps the calling standard. The model confirms that the emulator computed the right bytes."""

import dataclasses
import functools
import hashlib
import json
import random

import pytest

from tests.assurance import matrix, nist
from tests.assurance.firmware import KEYGEN, MESSAGE, SIGN, Caller, Firmware, cut
from tests.schemes.perk import model
from tests.support.results import ARGUMENT, KEY, RANDOM, STATE, WORKSPACE
from tools.assurance.machine import Option
from tools.assurance.toolchain import ROOT

CASES = json.loads((ROOT / "tests/schemes/perk/cases.json").read_text())["valid"]


@functools.cache
def hiding_party_zero(perk, sk):
    """Randomness whose signature hides party 0 in one of its two rounds, and that signature."""
    rng = random.Random(0)
    while True:
        drawn = rng.randbytes(3 * perk.seed_bytes)
        signature = perk.sign(sk, MESSAGE, drawn)
        if perk.hidden_parties(perk.decode(signature)[2]).count(0) == 1:
            return drawn, signature


@matrix.builds()
def test_key_generation_and_signing(build):
    ways = ("unhedged", "unhedged", "hedged", "pieces", "hedged", "hedged")
    for shape, way in zip(matrix.SHAPES, ways, strict=True):
        device = Firmware(build, *shape)
        assert device.keygen() == (device.pk, device.sk)
        if way == "unhedged":
            device.check_key()
            drawn, signature = hiding_party_zero(device.model, device.sk)
            assert device.sign_unhedged(drawn) == signature
        else:
            assert device.accepts(device.sign() if way == "hedged" else device.sign_in_pieces())
        device.assert_clean()


@matrix.builds(quick=matrix.QUICK[:1])
def test_every_error(build):
    device = Firmware(build, "perk-128-fast-3", 2, 4)
    sk, size = device.sk, device.model.seed_bytes
    foreign = device.secret_input("foreign key", bytes(size) + sk[size:], size)
    malformed = device.secret_input("malformed key", sk[:-2] + b"\xff\xff", size)
    null = dataclasses.replace(device.message, address=0)

    device.keygen(results=(1, 0), expect=RANDOM)
    device.keygen(results=(0, 1), expect=RANDOM)
    device.keygen(workspace=cut(device.workspaces[KEYGEN]), expect=WORKSPACE)
    device.check_key(workspace=cut(device.workspaces[KEYGEN]), expect=WORKSPACE)
    device.check_key(foreign, expect=KEY)
    device.check_key(malformed, expect=KEY)
    device.sign(draw=1, expect=RANDOM)
    device.sign(message=null, expect=ARGUMENT)
    device.sign_unhedged(bytes(3 * size), message=null, expect=ARGUMENT)
    device.sign_unhedged(bytes(3 * size - 1), expect=ARGUMENT)
    device.begin(draw=1, expect=RANDOM)
    device.begin()
    device.update(null, expect=ARGUMENT)
    device.finish(expect=STATE)
    for buffers in (
        {"expect": WORKSPACE, "workspace": cut(device.workspaces[SIGN])},
        {"expect": ARGUMENT, "workspace": device.signature},
        {"expect": ARGUMENT, "signature": cut(device.signature)},
        {"expect": KEY, "key": cut(device.key)},
        {"expect": KEY, "key": malformed},
        {"expect": KEY, "key": foreign},
    ):
        device.sign(**buffers)
        device.sign_unhedged(bytes(3 * size), **buffers)
        device.begin()
        device.finish(**buffers)
    device.assert_clean()


def rare_path(case):
    quick = case["id"] == 0
    return pytest.param(
        case, id=f"{case['id']}-{case['scheme']}", marks=[pytest.mark.long] * (not quick)
    )


@pytest.mark.parametrize(
    "case", [rare_path(c) for c in CASES if "short" not in c["scheme"] or "128" in c["scheme"]]
)
def test_a_whole_signature_that_takes_rare_paths(case):
    device = Firmware(matrix.SHIPPED, case["scheme"], spare=case["id"] % 3 / 2)
    device.key_random = bytes.fromhex(case["key_random"])
    pk, sk = device.keygen()
    signature = device.sign_unhedged(
        bytes.fromhex(case["sign_random"]),
        key=device.secret_input("key", sk, device.model.seed_bytes),
        message=device.machine.allocate("message", bytes.fromhex(case["message"])),
    )
    assert hashlib.sha256(pk + sk + signature).hexdigest() == case["sha256"]
    device.assert_clean()


@pytest.mark.long
@pytest.mark.parametrize("name", model.SETS)
def test_two_rounds_of_every_set(name):
    for variant, spare in (("", 1), ("-fy-qo", 0)):
        device = Firmware(matrix.SHIPPED, name + variant, rounds=2, spare=spare)
        assert device.keygen() == (device.pk, device.sk)
        assert device.accepts(device.sign())
        device.assert_clean()


@pytest.mark.long
@pytest.mark.parametrize("impl", nist.IMPLS)
def test_the_nist_api_as_it_ships(impl):
    perk = model.Perk("perk-128-fast-3")
    ((_, message, key_random, drawn),) = model.kat_inputs(perk, 1)
    pk, sk = perk.keypair(key_random)
    signed, size = perk.sign(sk, message, drawn) + message, perk.seed_bytes
    options = Option.RAM_IS_CACHELESS if impl == "m4cacheless" else Option.NONE
    caller = Caller(nist.library("perk-128-fast-3", impl), options)
    public, secret, output, length, text = (
        caller.machine.allocate("output", content)
        for content in (len(pk), len(sk), len(signed), 4, message)
    )
    caller.may_hold_secrets.append(secret)
    caller.draws = [(key_random[:size], 0, 0), (key_random[size:], size, 0)]
    caller.call("crypto_sign_keypair", public, secret)
    caller.draws = [(drawn, size, 1), (drawn, size, 0)]
    caller.call("crypto_sign", output, length, [text], secret, expect=RANDOM)
    caller.call("crypto_sign", output, length, [text], secret)
    assert [caller.read(buffer) for buffer in (public, secret, output)] == [pk, sk, signed]
    caller.assert_clean()
