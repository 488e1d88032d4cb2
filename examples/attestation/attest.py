#!/usr/bin/env python3
"""Challenges the attestation example, imports its key, and verifies. main.c has the protocol.

Exit status: 0 if the signature is valid, 1 if it is not, 2 if there is none or if the device has
test keys. The key is kept only if the status is 0.
"""

import argparse
import base64
import secrets
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import serial

SCHEME, PURPOSE, CHALLENGE_BYTES = "perk-128-fast-3", b"\x0battestation", 32
# What precedes the raw key in a SubjectPublicKeyInfo (RFC 9881).
DER_PREFIXES = {
    "ml-dsa-44": "30820532 300b 0609608648016503040311 0382052100",
    "ml-dsa-65": "308207b2 300b 0609608648016503040312 038207a100",
    "ml-dsa-87": "30820a32 300b 0609608648016503040313 03820a2100",
}
TEST_KEYS = "TEST KEYS"
BAUD, SILENCE_SECONDS, LONGEST_LINE = 115200, 60, 1 << 17


class Port(Protocol):
    def read(self, size: int, /) -> bytes: ...
    def write(self, data: bytes, /) -> int | None: ...


class NoAnswer(Exception):
    """The device fell silent, failed, started again, or has only test keys."""


@dataclass(frozen=True)
class Answer:
    key: bytes
    message: bytes
    signature: bytes
    test_keys: bool  # so the device says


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


def challenge(port: Port, nonce: bytes | None = None) -> Answer:
    # What comes before the key is a greeting, or noise from the reset.
    test_keys = False
    while "key: " not in (line := read_line(port)) and "result: " not in line:
        test_keys |= TEST_KEYS in line
    key = after("key: ", line[max(line.find("key: "), 0) :])
    after("challenge?", read_line(port))
    port.write(nonce := nonce or secrets.token_bytes(CHALLENGE_BYTES))
    signature = after("signature:", read_line(port))
    test_keys |= TEST_KEYS in after("result: success", read_line(port))
    try:
        return Answer(bytes.fromhex(key), PURPOSE + nonce, bytes.fromhex(signature), test_keys)
    except ValueError:
        raise NoAnswer("the device's answer is garbled: check the wiring") from None


def verify(
    answer: Answer, command: str, name: Path, allow_test_keys: bool = False, scheme: str = SCHEME
) -> int:
    """Writes the key to NAME.pub if the signature is valid, and returns the exit status."""
    if answer.test_keys and not allow_test_keys:
        raise NoAnswer(
            "the device says that its keys are test keys, which anybody can work out: "
            "flash attestation.elf, or for a trial give --allow-test-keys"
        )
    with tempfile.TemporaryDirectory() as folder:
        raw, message = Path(folder, "key"), Path(folder, "challenge")
        raw.write_bytes(answer.key)
        message.write_bytes(answer.message)
        message.with_suffix(".sig").write_bytes(answer.signature)
        store: list[str | Path] = [command, "import", "-s", scheme, raw, "-o"]
        return (
            subprocess.run([*store, raw], stdout=subprocess.DEVNULL).returncode
            or subprocess.call([command, "verify", "-p", f"{raw}.pub", message])
            or subprocess.call([*store, name])
        )


def pem(scheme: str, key: bytes) -> bytes:
    text = base64.b64encode(bytes.fromhex(DER_PREFIXES[scheme]) + key)
    lines = [text[at : at + 64] for at in range(0, len(text), 64)]
    return b"\n".join([b"-----BEGIN PUBLIC KEY-----", *lines, b"-----END PUBLIC KEY-----", b""])


def for_the_server(answer: Answer, scheme: str, name: Path) -> dict[Path, bytes]:
    files = {Path(f"{name}.sig"): answer.signature}
    if scheme in DER_PREFIXES:
        files[Path(f"{name}.pem")] = pem(scheme, answer.key)
    return files


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("port", help="such as /dev/ttyUSB0")
    parser.add_argument("name", type=Path, help="the device's key is written to NAME.pub")
    parser.add_argument(
        "-s", "--scheme", choices=[SCHEME, *DER_PREFIXES], default=SCHEME, help="the firmware's"
    )
    parser.add_argument(
        "--challenge",
        type=Path,
        metavar="FILE",
        help="send a server's challenge, and also write NAME.sig, and for ML-DSA NAME.pem",
    )
    parser.add_argument("--command", default="perk", help="the perk command")
    parser.add_argument(
        "--allow-test-keys", action="store_true", help="keep a key that is no secret"
    )
    arguments = parser.parse_args()
    name, scheme = arguments.name, arguments.scheme
    try:
        nonce = arguments.challenge.read_bytes() if arguments.challenge else None
        if nonce is not None and len(nonce) != CHALLENGE_BYTES:
            parser.error(
                f"{arguments.challenge} has {len(nonce)} bytes, not {CHALLENGE_BYTES} raw ones"
            )
        with serial.Serial(arguments.port, BAUD, timeout=SILENCE_SECONDS) as port:
            print("waiting for the device to start", file=sys.stderr, flush=True)
            answer = challenge(port, nonce)
        files = for_the_server(answer, scheme, name) if nonce else {}
        for path in filter(Path.exists, files):
            raise FileExistsError(f"{path} exists: remove it, or choose another name")
        status = verify(answer, arguments.command, name, arguments.allow_test_keys, scheme)
        for path, content in files.items() if status == 0 else ():
            path.write_bytes(content)
        return status
    except (OSError, NoAnswer) as error:
        print(f"attest.py: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
