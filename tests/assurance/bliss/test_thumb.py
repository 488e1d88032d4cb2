"""On BLISS's Thumb binary, no secret steers the timing or outlives a call, and every exported
function keeps the calling standard. Known answers confirm that the emulator computed the right
bytes."""

import dataclasses
import re

import pytest

from tests.assurance import nist
from tests.assurance.bliss.device import (
    CASES,
    DEFAULT,
    FAMILIES,
    LEAKY,
    QUICK,
    SECRET_BYTES,
    SIGNATURE_BYTES,
    Device,
    builds,
    case,
    digest,
    library,
    secret_key,
    symbol,
    wipe_of,
)
from tests.assurance.firmware import Caller, cut, without
from tests.support.results import ARGUMENT, KEY, RANDOM, STATE, WORKSPACE
from tools.assurance.machine import FINDINGS, Option
from tools.assurance.toolchain import Build

USUAL = Build.parse(QUICK, FAMILIES)
EACH_CORE = (QUICK, "m3 gcc -Os", "m0plus gcc -Os")
SHORT_SEARCH = case("keygen", "largest N_kappa allowed")
NO_INVERSE = case("keygen", "no inverse")
ONE_ATTEMPT = case("sign", "message of 0 bytes")
TWO_BLOCKS = case("sign", "message of 128 bytes")
DROPPED = case("sign", "kept, then dropped")


@builds()
def test_key_generation_and_signing_with_an_interrupt_between_every_two_instructions(build):
    device = Device(build, Option.INTERRUPTS)
    device.keygen(NO_INVERSE)
    device.check_key()
    device.sign(DROPPED)
    device.sign_in_pieces(TWO_BLOCKS)
    device.assert_clean()


@builds()
def test_every_error(build):
    device, known = Device(build, Option.INTERRUPTS), TWO_BLOCKS
    own = device.buffers
    foreign = device.secret_key(bytes.fromhex(case("invalid_secret_keys", "is changed")["sk"]))
    null = dataclasses.replace(device.message(known), address=0)

    device.keygen(SHORT_SEARCH, draw=1, expect=RANDOM)
    device.keygen(SHORT_SEARCH, public=cut(own["public"]), expect=ARGUMENT)
    device.keygen(SHORT_SEARCH, keygen_workspace=cut(own["keygen_workspace"]), expect=WORKSPACE)
    device.check_key(keygen_workspace=cut(own["keygen_workspace"]), expect=WORKSPACE)
    device.check_key(key=cut(own["key"]), expect=KEY)
    device.check_key(key=foreign, expect=KEY)
    device.sign(known, draw=1, expect=RANDOM)
    device.sign(known, message=null, expect=ARGUMENT)
    device.begin(known, draw=1, expect=RANDOM)
    device.begin(known)
    device.update(null, expect=ARGUMENT)
    device.finish(known, expect=STATE)
    for buffers in (
        {"expect": WORKSPACE, "workspace": cut(own["workspace"])},
        {"expect": ARGUMENT, "workspace": own["signature"]},
        {"expect": ARGUMENT, "signature": cut(own["signature"])},
        {"expect": KEY, "key": cut(own["key"])},
        {"expect": KEY, "key": foreign},
    ):
        device.sign(known, **buffers)
        device.begin(known)
        device.finish(known, **buffers)
    device.assert_clean()


@pytest.mark.long
@builds(EACH_CORE)
def test_every_rare_path_and_refused_key(build):
    device = Device(build)
    for known in CASES["keygen"]:
        device.keygen(known)
    for known in CASES["sign"]:
        if known["scheme"] == DEFAULT:
            device.sign(known)
    for known in CASES["invalid_secret_keys"]:
        key = device.secret_key(bytes.fromhex(known["sk"]))
        device.check_key(key=key, expect=KEY)
        device.sign(ONE_ATTEMPT, key=key, expect=KEY)
    device.assert_clean()


@builds(EACH_CORE)
@pytest.mark.parametrize("scheme", LEAKY)
def test_a_sampler_of_the_papers_leaks_and_the_rest_of_its_signer_does_not(build, scheme):
    device = Device(build)
    device.sign(case("sign", "beyond 5 sigma", scheme))
    image, state = device.image, device.thread.state
    at = image.symbols[symbol(scheme)]  # the constant's first member points to the code
    sampler = image.function_at(int.from_bytes(image.read(range(at, at + 4)), "little"))
    found = state.findings[: state.finding_count]
    assert {FINDINGS[finding.kind] for finding in found} >= set(FINDINGS[:2])  # branch, address
    assert len(found) < len(state.findings), "some went unrecorded"
    assert all(sampler in map(image.function_at, finding.trace) for finding in found)
    assert not device.leftovers


@builds(EACH_CORE[:1])
@pytest.mark.long
def test_the_checked_code_is_the_code_that_ships(build):
    checked, shipped = library(build), library(build, marks=False)
    assert checked.marks and not shipped.marks
    assert checked.sections == shipped.sections


@pytest.mark.parametrize("place", ["stack", "workspace"])
@pytest.mark.parametrize(("name", "known"), [("keygen", SHORT_SEARCH), ("sign", ONE_ATTEMPT)])
def test_a_wipe_that_is_taken_out_is_missed(name, known, place):
    wipe = wipe_of(name) if place == "stack" else "perk_wipe"
    device = Device(USUAL, machine=without(library(USUAL), wipe))
    getattr(device, name)(known)
    assert re.search(f"after perk_bliss_{name} gave 0, .* in the {place}", device.complaints())


@pytest.mark.long
@pytest.mark.parametrize("impl", ["m4", "ref"])
def test_the_nist_api_as_it_ships(impl):
    caller = Caller(nist.library(DEFAULT, impl, *FAMILIES), Option.NONE)
    allocate, message = caller.machine.allocate, bytes.fromhex(TWO_BLOCKS["message"])
    key = allocate("key", secret_key(), SECRET_BYTES)
    public, new_key, signed, length, text = (
        allocate("output", content)
        for content in (
            key.size - SECRET_BYTES,
            key.size,
            SIGNATURE_BYTES + len(message),
            4,
            message,
        )
    )
    caller.may_hold_secrets += [key, new_key]
    caller.draws = [(bytes.fromhex(NO_INVERSE["seed"]), 32, 0)]
    caller.call("crypto_sign_keypair", public, new_key)
    assert digest(caller.read(new_key)) == NO_INVERSE["sha256"]
    caller.draws = [(bytes.fromhex(TWO_BLOCKS["random"]), 32, result) for result in (1, 0)]
    caller.call("crypto_sign", signed, length, [text], key, expect=RANDOM)
    caller.call("crypto_sign", signed, length, [text], key)
    size = int.from_bytes(caller.read(length), "little") - len(message)
    assert digest(caller.read(signed)[:size]) == TWO_BLOCKS["sha256"]
    caller.assert_clean()
