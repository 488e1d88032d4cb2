#!/usr/bin/env python3
"""Feeds a file from `perk to-stream --embed-key` to the stream example. link.h has the protocol.

Exit status: 0 if the device accepts it, 1 if it refuses, 2 if there is no verdict.
"""

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import serial

ASK = b"\x05"
BAUD = 115200
SILENCE_SECONDS = 60


class Port(Protocol):
    def read(self, size: int, /) -> bytes: ...
    def write(self, data: bytes, /) -> int | None: ...


class NoVerdict(Exception):
    """The device fell silent, faulted or started again."""


@dataclass
class Transfer:
    verdict: str = ""
    stack_bytes: int = 0
    wire_bytes: int = 0  # in both directions

    @property
    def accepted(self) -> bool:
        return self.verdict == "accepted"


def read_byte(port: Port) -> bytes:
    if not (byte := port.read(1)):
        raise NoVerdict("the device is silent: check the wiring, and reset it")
    return byte


def wait_until_ready(port: Port) -> None:
    heard = b""
    while not heard.endswith(b"ready\r\n"):
        heard = heard[-16:] + read_byte(port)


def send(port: Port, stream: bytes) -> Transfer:
    """Answers the device's requests until it gives its verdict."""
    wait_until_ready(port)
    transfer, sent, line = Transfer(), 0, b""
    while not transfer.verdict:
        byte = read_byte(port)
        if byte == ASK:
            chunk = stream[sent : sent + read_byte(port)[0]]
            port.write(bytes([len(chunk)]) + chunk)
            sent += len(chunk)
            transfer.wire_bytes += 3 + len(chunk)
        elif byte != b"\n":
            line += byte
        else:
            match (text := line.decode(errors="replace").strip()).split():
                case ["stack:", count] if count.isdecimal():
                    transfer.stack_bytes = int(count)
                case ["accepted"] | ["refused:", *_]:
                    transfer.verdict = ascii(text)[1:-1]  # a terminal must not obey the device
                case _:
                    raise NoVerdict(f"after {sent} bytes the device said {text!r}")
            line = b""
    return transfer


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("port", help="such as /dev/ttyUSB0")
    parser.add_argument("file", type=Path)
    arguments = parser.parse_args()
    try:
        stream = arguments.file.read_bytes()
        with serial.Serial(arguments.port, BAUD, timeout=SILENCE_SECONDS) as port:
            print("waiting for the device to start", file=sys.stderr, flush=True)
            transfer = send(port, stream)
    except (OSError, NoVerdict) as error:
        print(f"send.py: {error}", file=sys.stderr)
        return 2
    print(transfer.verdict)
    return 0 if transfer.accepted else 1


if __name__ == "__main__":
    sys.exit(main())
