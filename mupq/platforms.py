"""What a script needs of the place where programs run, and how long it waits for them."""

from dataclasses import dataclass
from typing import Protocol

from mupq import cycle_model, emulator, protocol
from mupq.boards import DISCOVERY, Board
from mupq.firmware import Image

FAST_HZ = DISCOVERY.fast_mhz * 10**6  # at which the cycle model knows the flash's wait states
GRACE_SECONDS = 10


@dataclass(frozen=True)
class Work:
    """Upper bounds on what a program does."""

    step_cycles: int  # between two lines of its report
    steps: int
    report_bytes: int = 4096
    fast_clock: bool = True  # else the benchmark clock
    counts_cycles: bool = False
    profile: bool = False

    def limits(self, start: float, hz: int, silence: float | None) -> protocol.Limits:
        silence = silence or GRACE_SECONDS + self.step_cycles / hz
        sending = 10 * self.report_bytes / protocol.BAUD  # ten bits to a byte
        return protocol.Limits(start, silence, self.steps * silence + 2 * sending)


class Platform(Protocol):
    name: str
    emulated: bool

    @property
    def board(self) -> Board | None:
        """None for Linux."""

    def run(self, image: Image, work: Work) -> emulator.Run: ...


class Qemu:
    name = "qemu"  # for the Discovery; a board that exists only here goes by its own name
    emulated = True
    HZ = 50_000_000  # a slow, busy workstation with the cycle model loaded

    def __init__(self, timeout: float | None = None, board: Board = DISCOVERY) -> None:
        self.timeout, self.board = timeout, board
        if board != DISCOVERY:
            self.name = board.name
        cycle_model.qemu_version()

    def has_wait_states(self, fast_clock: bool) -> bool:
        return fast_clock and self.board == DISCOVERY

    def run(self, image: Image, work: Work) -> emulator.Run:
        limits = work.limits(emulator.START_SECONDS, self.HZ, self.timeout)
        wait_states = self.has_wait_states(work.fast_clock)
        return emulator.run(image, limits, work.counts_cycles, work.profile, wait_states)
