"""Reads a firmware's report (board/report.c), from a serial port or from QEMU alike."""

import re
import time
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise

from mupq import faults, tools
from mupq.errors import HarnessError, SetupError
from mupq.firmware import Image

BAUD = 38400
POLL_SECONDS = 0.1
MAX_REPORT_BYTES = 1 << 26

# Returns what has arrived, after waiting POLL_SECONDS at most.
Source = Callable[[], bytes]

_NOISE = re.compile(rb"[^\n\x20-\x7e]")
_START = re.compile(rb"={4,}\nimage (\w+)\n")
_END = re.compile(rb"checksum ([0-9a-f]{8})\n#")
_NOISE_REMEDY = "join the grounds, shorten the wires, and close other programs that use the port"


@dataclass(frozen=True)
class Limits:
    """In seconds."""

    start: float  # until the start marker
    silence: float  # from then on, between two bytes
    total: float  # from the start marker to the end marker


@dataclass(frozen=True)
class Report:
    lines: list[str]  # between the markers, without the emulator's notice
    notice: str | None = None  # that the keys are test keys; only an emulator sends it

    def iterations(self) -> list[list[str]]:
        """The lines before each `+`."""
        groups: list[list[str]] = [[]]
        for line in self.lines:
            if line == "+":
                groups.append([])
            else:
                groups[-1].append(line)
        return groups[:-1]

    def values(self) -> dict[str, int]:
        return values(self.lines)


def after(label: str, lines: list[str]) -> list[str]:
    """Each line that follows the line `label`."""
    return [value for line, value in pairwise(lines) if line == label]


def values(lines: Iterable[str]) -> dict[str, int]:
    """What hal_send_value() sent, by label without the colon."""
    pairs = re.findall(r"^(.+):\n([0-9]{1,20})$", "\n".join(lines), re.MULTILINE)
    return {label: int(value) for label, value in pairs}


def _await_start(source: Source, image: Image, seconds: float, hint: str) -> bytes:
    """Skips what an earlier image sent, and returns the bytes after this one's start marker."""
    deadline, heard = time.monotonic() + seconds, b""
    marker = f"====\nimage {image.name}\n".encode()
    while time.monotonic() < deadline:
        heard = heard[-4096:] + source()
        if marker in heard:
            return heard.partition(marker)[2]
    if _START.search(heard):
        raise SetupError(
            "the board runs another image than the one just flashed; "
            "check that the probe and the serial port belong to the same board"
        )
    if heard.strip(b"\0\xff"):  # a reset can glitch the line
        raise SetupError(
            f"line noise: bytes arrive, but no start marker at {BAUD} baud; "
            f"check that this is the board's port, {_NOISE_REMEDY}"
        )
    probe = image.board and image.board.probe
    remedy = probe.if_silent if probe else "run it under a debugger"
    raise SetupError(
        f"the board is silent: no start marker in {seconds:.0f} s; {remedy} (docs/board.md){hint}"
    )


def _await_end(source: Source, received: bytearray, limits: Limits, hint: str) -> bytes:
    """Returns the report's body, once its checksum is right."""
    started = last_heard = time.monotonic()
    searched = 0
    while True:
        # A marker may straddle two reads.
        fresh = max(0, searched - 64)
        searched = len(received)
        end = _END.search(received, fresh)
        if _START.search(received, fresh, end.start() if end else searched):
            raise HarnessError("the board reset in mid-run; check its power and the NRST pin")
        if end:
            body = bytes(received[: end.start()])
            if zlib.crc32(body) != int(end[1], 16):
                raise HarnessError(f"line noise: the report fails its checksum; {_NOISE_REMEDY}")
            return body
        now = time.monotonic()
        silent = now - last_heard > limits.silence
        if silent or now - started > limits.total or searched > MAX_REPORT_BYTES:
            raise _overdue(bytes(received), limits, silent, hint)
        if chunk := source():
            received += chunk
            last_heard = time.monotonic()


def _overdue(received: bytes, limits: Limits, silent: bool, hint: str) -> HarnessError:
    if _NOISE.search(received) or received.rstrip().endswith(b"#") or b"\nchecksum " in received:
        return HarnessError(f"line noise: the report is garbled; {_NOISE_REMEDY}")
    cause = f"was silent for {limits.silence:.0f} s" if silent else "does not end its report"
    remedy = "look for an endless loop, or raise --timeout"
    return HarnessError(f"the target {cause}; {remedy}{hint if silent else ''}")


def read_report(source: Source, image: Image, limits: Limits, silence_hint: str = "") -> Report:
    """Raises HarnessError unless the image ran to its end and reported no error."""
    first = _await_start(source, image, limits.start, silence_hint)
    body = _await_end(source, bytearray(first), limits, silence_hint)
    lines = body.decode(errors="replace").split("\n")[:-1]
    tools.LOG.debug("%s reports:\n%s", image.path.name, "\n".join(line[:200] for line in lines))
    for line in lines:
        if line.startswith("ERROR"):
            raise HarnessError(faults.explain(image, line.removeprefix("ERROR ")))
    if lines and lines[0].startswith("emulator: "):
        return Report(lines[1:], lines[0].removeprefix("emulator: "))
    return Report(lines)
