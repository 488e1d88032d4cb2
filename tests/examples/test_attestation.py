"""The attestation example on QEMU's Cortex-M4."""

import io
import os
import re
import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest

from examples.attestation.attest import NoAnswer, challenge, verify
from examples.stream.emulated import emulated, qemu_command
from mupq import target
from tests.support.commands import make, run_stm32
from tests.support.paths import ROOT

EXAMPLE = ROOT / "examples/attestation"
MACHINE = target.CORES["m4"].stm32


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("attestation")
    make("all", out / "attestation-qemu.elf", cwd=EXAMPLE, OUT=out)
    return out


def test_the_workstation_imports_the_key_and_verifies(folder, perk_command, tmp_path):
    device, host = os.openpty()
    command = [sys.executable, EXAMPLE / "attest.py", os.ttyname(host), tmp_path / "device"]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--command", perk_command], **streams) as workstation:
        assert "waiting" in workstation.stderr.readline()
        qemu = qemu_command(folder / "attestation-qemu.elf", MACHINE)
        subprocess.run(qemu, stdin=device, stdout=device, check=True, timeout=300)
        assert "valid perk-128-fast-3 signature" in workstation.stdout.read()
    os.close(device)
    os.close(host)
    assert workstation.returncode == 0 and (tmp_path / "device.pub").is_file()


def test_the_watchdog_is_fed_and_another_challenge_is_not_answered(folder, perk_command, tmp_path):
    """QEMU has no watchdog. It logs each write, in some versions under a neighbour's name."""
    log = ["-d", "unimp", "-D", str(tmp_path / "log")]
    with emulated(folder / "attestation-qemu.elf", log, "m4") as port:
        answer = challenge(port)
    writes = re.findall(r"(?:IWDG|I2S2ext).* value (0x\w+)", (tmp_path / "log").read_text())
    assert [int(value, 16) for value in dict.fromkeys(writes)] == [0xCCCC, 0xAAAA]
    assert len(writes) > len(answer.key + answer.signature) + 1000
    replayed = replace(answer, message=answer.message[:-1] + bytes([answer.message[-1] ^ 1]))
    assert verify(replayed, perk_command, tmp_path / "device") == 1


def test_no_key_is_made_when_the_generator_is_dead(folder):
    assert run_stm32(MACHINE, folder / "attestation.elf") == ["result: randomness failed"]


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
        challenge(SimpleNamespace(read=io.BytesIO(said).read, write=len))
