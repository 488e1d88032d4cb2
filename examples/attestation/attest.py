#!/usr/bin/env python3
"""Challenges the attestation example, imports its key, and verifies. main.c has the protocol.

Exit status: 0 if the signature is valid, 1 if it is not, 2 if there is none.
"""

import argparse
import secrets
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import serial

SCHEME, PURPOSE, CHALLENGE_BYTES = "perk-128-fast-3", b"\x0battestation", 32
BAUD, SILENCE_SECONDS, LONGEST_LINE = 115200, 60, 1 << 17


class Port(Protocol):
    def read(self, size: int, /) -> bytes: ...
    def write(self, data: bytes, /) -> int | None: ...


class NoAnswer(Exception):
    """The device fell silent, failed or started again."""


@dataclass(frozen=True)
class Answer:
    key: bytes
    message: bytes
    signature: bytes


def read_line(port: Port) -> str:
    line = bytearray()
    while not line.endswith(b"\n") and len(line) < LONGEST_LINE:
        if not (byte := port.read(1)):
            raise NoAnswer("the device is silent: check the wiring, and reset it")
        line += byte
    return line.decode(errors="replace").strip()


def after(label: str, line: str) -> str:
    if not line.startswith(label):
        raise NoAnswer(f"the device said {line[:80]!r} in place of {label!r}")
    return line.removeprefix(label)


def challenge(port: Port) -> Answer:
    # What comes before the key is a greeting, or noise from the reset.
    while "key: " not in (line := read_line(port)) and "result: " not in line:
        pass
    key = after("key: ", line[max(line.find("key: "), 0) :])
    after("challenge?", read_line(port))
    port.write(nonce := secrets.token_bytes(CHALLENGE_BYTES))
    signature = after("signature:", read_line(port))
    after("result: success", read_line(port))
    try:
        return Answer(bytes.fromhex(key), PURPOSE + nonce, bytes.fromhex(signature))
    except ValueError:
        raise NoAnswer("the device's answer is garbled: check the wiring") from None


def verify(answer: Answer, command: str, name: Path) -> int:
    """Writes the key to NAME.pub, and returns the command's exit status."""
    with tempfile.TemporaryDirectory() as folder:
        raw, message = Path(folder, "key"), Path(folder, "challenge")
        raw.write_bytes(answer.key)
        message.write_bytes(answer.message)
        message.with_suffix(".sig").write_bytes(answer.signature)
        status = subprocess.call([command, "import", "-s", SCHEME, "-o", name, raw])
        return status or subprocess.call([command, "verify", "-p", f"{name}.pub", message])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("port", help="such as /dev/ttyUSB0")
    parser.add_argument("name", type=Path, help="the device's key is written to NAME.pub")
    parser.add_argument("--command", default="perk", help="the perk command")
    arguments = parser.parse_args()
    try:
        with serial.Serial(arguments.port, BAUD, timeout=SILENCE_SECONDS) as port:
            print("waiting for the device to start", file=sys.stderr, flush=True)
            return verify(challenge(port), arguments.command, arguments.name)
    except (OSError, NoAnswer) as error:
        print(f"attest.py: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
