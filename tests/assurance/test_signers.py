"""Through perk_signing.h on the Thumb binary, no signer lets a secret steer the timing, reach a
callback or outlive a call. The models confirm that the emulator computed the right bytes."""

import re
from dataclasses import replace

import pytest

from tests.assurance import nist, signers
from tests.assurance.firmware import Caller, without
from tests.assurance.signers import BLISS, BLISS_KEYGEN, MEDS, MEDS_KEYGEN, PERK, usual_build
from tests.assurance.signing_device import Device, library
from tests.support.marks import long
from tests.support.results import RANDOM
from tools.assurance.machine import FINDINGS, Option

SIGNING = {"perk": PERK, "bliss": BLISS, "meds": replace(MEDS, rounds=4), "ml-dsa": signers.ML_DSA}
KEYGEN = {"perk": replace(PERK, function="keygen"), "bliss": BLISS_KEYGEN, "meds": MEDS_KEYGEN}
KEYGEN["ml-dsa"] = signers.ML_DSA_KEYGEN
CORES = ["m4", long("m3"), long("m0plus")]


@signers.builds()
def test_a_key_and_its_signatures(build):
    """But for MEDS, with an interrupt between every two instructions."""
    (family,) = build.families
    if family == "meds":
        Device(build).check(KEYGEN[family], *[SIGNING[family]] * (build.optimisation != "-O0"))
        return
    if family == "ml-dsa":
        Device(build, Option.INTERRUPTS).check(
            *signers.ML_DSA_USUAL, *signers.errors(SIGNING[family])
        )
        return
    others = (
        replace(SIGNING[family], function=name, key=None) for name in ("public_key", "writer")
    )
    calls = KEYGEN[family], SIGNING[family], *others, *signers.errors(SIGNING[family])
    Device(build, Option.INTERRUPTS).check(*calls)


@pytest.mark.long
def test_meds_with_a_retry_and_every_error():
    calls = signers.RETRY, replace(MEDS, function="public_key"), *signers.errors(SIGNING["meds"])
    Device(usual_build("meds")).check(*calls)


@pytest.mark.parametrize("family", ["perk", "bliss", "ml-dsa", long("meds")])
def test_cancelling_leaves_no_secret(family):
    device = Device(usual_build(family))
    for call in KEYGEN[family], replace(SIGNING[family], function="writer"):
        device.make(call)
        count = len(device.reports)
        for number in {*range(1, count, count // 8 + 1), count}:
            device.make(call, cancels_at=number)
    device.assert_clean()


@pytest.mark.long
@pytest.mark.parametrize("core", CORES)
def test_every_rare_path_and_refused_key_of_bliss(core):
    kinds = "keygen", "sign", "invalid_secret_keys"
    Device(usual_build("bliss", core)).check(*(c for k in kinds for c in signers.bliss_calls(k)))


@pytest.mark.long
@pytest.mark.parametrize("core", CORES)
def test_every_set_of_ml_dsa_at_both_ends_of_the_dial(core):
    Device(usual_build("ml-dsa", core)).check(*signers.ML_DSA_FURTHER)


def test_the_m4s_kernels_for_ml_dsa_would_leak_on_the_m3():
    device = Device(usual_build("ml-dsa"), Option.LONG_MULTIPLY_VARIES)
    device.make(signers.ML_DSA_KEYGEN)
    assert "a long multiplication has a secret operand" in device.complaints()


@pytest.mark.parametrize("core", CORES)
@pytest.mark.parametrize("scheme", signers.LEAKY)
def test_a_sampler_of_the_papers_leaks_and_the_rest_of_its_signer_does_not(core, scheme):
    device, call = Device(usual_build("bliss", core)), signers.bliss_call("sign", "5 sigma", scheme)
    device.make(call)
    image, state = device.image, device.thread.state
    sampler = image.function_at(image.word(image.word(image.symbols[call.symbol] + 8)))
    found = state.findings[: state.finding_count]
    assert {FINDINGS[finding.kind] for finding in found} >= set(FINDINGS[:2])  # branch, address
    assert len(found) < len(state.findings), "some went unrecorded"
    assert all(sampler in map(image.function_at, finding.trace) for finding in found)
    assert not device.leftovers


def test_bliss_shows_neither_u_nor_z2():
    """How far the unreduced u strays tells of the key. So up to the last moment, all that is public
    in the workspace is z1, h and c."""
    build = usual_build("bliss")
    device = Device(build, machine=without(library(build), "perk_wipe"))
    device.thread.forget = lambda allowed: None  # which would make all that is left public
    device.make(signers.bliss_call("sign", "message of 0 bytes"))
    at = -(-device.workspace.address // 8) * 8
    h = device.machine.value[at + 1024 : at + 2048].cast("h")
    assert set(h) == {-1, 0, 1} and not any(device.machine.secret[at : at + 2048])
    assert all(device.machine.secret[at + 2048 : at + 3072].cast("H"))


@pytest.mark.long
@pytest.mark.parametrize("family", SIGNING)
def test_the_checked_code_is_the_code_that_ships(family):
    checked, shipped = library(usual_build(family)), library(usual_build(family), marks=False)
    assert checked.marks and not shipped.marks
    assert checked.sections == shipped.sections


@pytest.mark.parametrize(
    ("wipe", "place"), [("perk_bliss_wipe_stack", "stack"), ("perk_wipe", "workspace")]
)
@pytest.mark.parametrize("call", [BLISS_KEYGEN, BLISS], ids=["keygen", "sign"])
def test_a_wipe_that_is_taken_out_is_missed(call, wipe, place):
    build = usual_build("bliss")
    device = Device(build, machine=without(library(build), wipe))
    device.make(call)
    assert re.search(
        f"after perk_sig_{call.function} gave 0, .* in the {place}", device.complaints()
    )


@pytest.mark.long
@pytest.mark.parametrize(
    ("family", "impl"),
    [("bliss", "m4"), ("bliss", "ref"), *(("ml-dsa", impl) for impl in nist.IMPLS[:4])],
)
def test_the_nist_api_as_it_ships(family, impl):
    keygen, signing = KEYGEN[family], SIGNING[family]
    caller = Caller(nist.library(signing.scheme, impl), Option.NONE)
    allocate, (pk, sk, *_) = caller.machine.allocate, signers.keys(signing.scheme, keygen.drawn)
    key, room = allocate("key", signing.secret_key, len(sk)), 2420 + len(signing.message)
    public, new_key, signed, length, text = (
        allocate("output", content) for content in (len(pk), len(sk), room, 4, signing.message)
    )
    caller.may_hold_secrets += [key, new_key]
    draws = (keygen, 0), (signing, 1), (signing, 0)
    caller.draws = [(call.drawn[:32], 32, fails) for call, fails in draws]
    caller.call("crypto_sign_keypair", public, new_key)
    caller.call("crypto_sign", signed, length, [text], key, expect=RANDOM)
    caller.call("crypto_sign", signed, length, [text], key)
    assert caller.read(new_key) == sk and caller.read(signed).startswith(signing.output)
    caller.assert_clean()
