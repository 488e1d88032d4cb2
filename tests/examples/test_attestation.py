"""The attestation example on QEMU's Cortex-M4 and on the scripted chip."""

import sys
from dataclasses import replace

import pytest
from cryptography.hazmat.primitives.serialization import load_pem_public_key

from examples.attestation.attest import NoAnswer, challenge, read_line, verify
from tests.examples.support import saying, through_a_terminal
from tests.support.chip import ExampleChip
from tests.support.commands import attempt, make, refusal, run, run_stm32
from tests.support.marks import long
from tests.support.paths import ROOT

EXAMPLE = ROOT / "examples/attestation"
ANSWER = b"key: 00\nchallenge?\nsignature: 00\nresult: success"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("attestation")
    make("all", out / "attestation-qemu.elf", cwd=EXAMPLE, OUT=out)
    return out


@pytest.mark.parametrize(
    ("options", "status", "said"),
    [([], 2, "keys are test keys"), (["--allow-test-keys"], 0, "valid perk-128-fast-3 signature")],
)
def test_test_keys_are_kept_only_on_request(folder, program, tmp_path, options, status, said):
    script = "attestation/attest.py", [tmp_path / "device", "--command", program, *options]
    got, output = through_a_terminal(*script, folder / "attestation-qemu.elf", "netduinoplus2")
    assert got == status and said in output
    assert (tmp_path / "device.pub").exists() == (status == 0)


def test_test_keys_are_known_by_the_greeting_or_by_the_last_line(folder):
    assert challenge(saying(b"these are TEST KEYS\n" + ANSWER + b"\n")).test_keys
    late = ExampleChip(folder / "attestation-qemu.elf")
    assert late.talk(lambda port: [read_line(port), challenge(port)])[1].test_keys


def test_only_a_key_that_answers_this_challenge_is_kept(folder, program, tmp_path):
    chip = ExampleChip(folder / "attestation.elf", noise=b"\xff")
    answer = chip.talk(challenge)
    assert list(dict.fromkeys(chip.watchdog)) == [0xCCCC, 0xAAAA]
    assert len(chip.watchdog) > len(answer.key + answer.signature) + 1000
    replayed = replace(answer, message=answer.message[:-1] + bytes([answer.message[-1] ^ 1]))
    assert verify(replayed, program, tmp_path / "device") == 1 and not any(tmp_path.iterdir())
    assert verify(answer, program, tmp_path / "device") == 0
    assert (tmp_path / "device.pub").is_file()


@pytest.mark.parametrize(("level", "kilobytes"), [long(44, 5), (65, 6), long(87, 7)])
def test_another_verifier_accepts_the_answer_of_ml_dsa(program, tmp_path, level, kilobytes):
    scheme, image = f"ml-dsa-{level}", tmp_path / "build/attestation-qemu.elf"
    make(image, cwd=EXAMPLE, OUT=image.parent, SCHEME=scheme)
    _, data, bss = map(int, run("arm-none-eabi-size", image).splitlines()[1].split()[:3])
    assert data + bss <= 1024 * kilobytes  # with the stack
    (nonce := tmp_path / "challenge").write_bytes(bytes(range(32)))

    def attest(name, *options):
        words = [tmp_path / name, "--command", program, "--challenge", nonce, *options]
        return through_a_terminal("attestation/attest.py", words, image, "netduinoplus2")

    assert attest("meter", "-s", scheme, "--allow-test-keys")[0] == 0
    key = load_pem_public_key((tmp_path / "meter.pem").read_bytes())
    assert type(key).__name__ == f"MLDSA{level}PublicKey"
    key.verify((tmp_path / "meter.sig").read_bytes(), b"\013attestation" + nonce.read_bytes())

    assert attest("other", "-s", scheme)[0] == attest("other", "--allow-test-keys")[0] == 2
    assert not any(tmp_path.glob("other*"))
    (taken := tmp_path / "other.pem").write_text("mine")
    assert "other.pem exists" in attest("other", "-s", scheme, "--allow-test-keys")[1]
    assert list(tmp_path.glob("other*")) == [taken] and taken.read_text() == "mine"


def test_an_unknown_scheme_and_a_challenge_in_hexadecimal_are_named(tmp_path):
    assert "or ml-dsa-87" in refusal("make", f"-C{EXAMPLE}", "SCHEME=ml-dsa", f"OUT={tmp_path}")
    (nonce := tmp_path / "challenge").write_text("00" * 32 + "\n")
    done = attempt(sys.executable, EXAMPLE / "attest.py", "port", "meter", "--challenge", nonce)
    assert done.returncode == 2 and "has 65 bytes" in done.stdout


def test_no_key_is_made_when_the_generator_is_dead(folder):
    assert run_stm32("netduinoplus2", folder / "attestation.elf") == ["result: randomness failed"]


@pytest.mark.parametrize(
    ("said", "complaint"),
    [
        (b"", "silent"),
        (b"result: randomness failed\n", "randomness failed"),
        (b"\xffkey: 00\nchallenge?\nsignature: 00\nresult: write failed\n", "write failed"),
        (b"key: 00\nchallenge?\nsignature: 00key: 00\nchallenge?\n", "in place of 'result"),
        (b"key: 0?\nchallenge?\nsignature: 00\nresult: success\n", "garbled"),
    ],
)
def test_trouble_is_named(said, complaint):
    with pytest.raises(NoAnswer, match=complaint):
        challenge(saying(said))
