"""Finds the boards: each is a folder in board/, with its facts in board.json."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from mupq import tools
from mupq.errors import HarnessError

FOLDER = tools.PACKAGE / "board"
FLASHERS = ("openocd", "st-flash")


@dataclass(frozen=True)
class Probe:
    """How a real board is reached, and what to tell the user when it is not."""

    flashers: list[str]
    has_serial_port: bool  # else the board needs a USB serial adapter
    if_no_probe: str
    if_no_chip: str
    if_silent: str
    if_wrong_clock: str


@dataclass(frozen=True)
class Board:
    folder: Path
    ram_kib: int
    fast_mhz: int
    benchmark_mhz: int  # with no wait states
    qemu: dict[str, str] = field(default_factory=dict, compare=False)  # its machine, by core
    probe: Probe | None = field(default=None, compare=False)  # None if only QEMU runs it

    @property
    def name(self) -> str:
        return self.folder.name

    def mhz(self, fast: bool) -> int:
        return self.fast_mhz if fast else self.benchmark_mhz


def load(folder: Path) -> Board:
    path = folder / "board.json"
    try:
        facts = json.loads(path.read_bytes())
        probe = Probe(**facts.pop("probe")) if "probe" in facts else None
        board = Board(folder, probe=probe, **facts)
        numbers = board.ram_kib, board.fast_mhz, board.benchmark_mhz
        if not all(type(number) is int and number > 0 for number in numbers):
            raise ValueError("RAM and clocks must be whole numbers from 1 up")
        if not (board.qemu.get("m4") or probe):
            raise ValueError("it needs a probe, or QEMU's machine for m4")
        if probe and not (probe.flashers and set(probe.flashers) <= set(FLASHERS)):
            raise ValueError(f"flashers must be a list from {', '.join(FLASHERS)}")
    except (AttributeError, TypeError, ValueError) as error:
        raise HarnessError(f"{path} is malformed ({error}); see docs/internals/boards.md") from None
    return board


def names() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob("*/board.json"))


DISCOVERY = load(FOLDER / "stm32f4discovery")
ROOMIEST = load(FOLDER / "mps2-an386")


def if_too_small(core: str) -> str:
    """The remedy for a board that lacks RAM."""
    return f"use -p {ROOMIEST.name}" + f", without --core {core}" * (core not in ROOMIEST.qemu)
