"""What a script needs of the board or the emulator, and how long it waits for either."""

from dataclasses import dataclass
from typing import Protocol

from mupq import cycle_model, emulator, protocol
from mupq.firmware import Image

FAST_HZ, BENCHMARK_HZ = 168_000_000, 24_000_000
GRACE_SECONDS = 10


@dataclass(frozen=True)
class Work:
    """Upper bounds on what a program does."""

    step_cycles: int  # between two lines of its report
    steps: int
    report_bytes: int = 4096
    hz: int = FAST_HZ
    counts_cycles: bool = False
    profile: bool = False

    def limits(self, start: float, hz: int, silence: float | None) -> protocol.Limits:
        silence = silence or GRACE_SECONDS + self.step_cycles / hz
        sending = 10 * self.report_bytes / protocol.BAUD  # ten bits to a byte
        return protocol.Limits(start, silence, self.steps * silence + 2 * sending)


class Platform(Protocol):
    name: str

    def run(self, image: Image, work: Work) -> emulator.Run: ...


class Qemu:
    name = "qemu"
    HZ = 50_000_000  # a slow, busy workstation with the cycle model loaded

    def __init__(self, timeout: float | None = None) -> None:
        self.timeout = timeout
        cycle_model.qemu_version()

    def run(self, image: Image, work: Work) -> emulator.Run:
        limits = work.limits(emulator.START_SECONDS, self.HZ, self.timeout)
        wait_states = work.hz == FAST_HZ
        return emulator.run(image, limits, work.counts_cycles, work.profile, wait_states)
