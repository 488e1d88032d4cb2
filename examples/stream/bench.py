"""Builds the stream example for a fresh key, signs images for it, and measures a run."""

import os
from dataclasses import dataclass
from pathlib import Path

from examples.stream.emulated import emulated
from examples.stream.send import Transfer, send
from mupq import cycle_model, tools

EXAMPLE = Path(__file__).resolve().parent


@dataclass(frozen=True)
class Run:
    transfer: Transfer
    gaps: list[int]  # cycles from each return of the read callback to the next call, if counted


@dataclass(frozen=True)
class Bench:
    scheme: str
    command: Path  # the perk command
    folder: Path  # schemes that share one build the library once

    @property
    def firmware(self) -> Path:
        return self.folder / "stream.elf"

    @property
    def key(self) -> Path:
        return self.folder / f"trial-{self.scheme}"

    def build(self, *more_settings: str) -> None:
        settings = {
            "SCHEME": self.scheme,
            "PERK_COMMAND": self.command,
            # Relative, as make cannot name a target whose path has a space.
            "OUT": os.path.relpath(self.folder, EXAMPLE),
            "BUILD": os.path.relpath(self.folder, tools.ROOT),
        }
        words = [f"{name}={value}" for name, value in settings.items()]
        tools.run(["make", "-s", *words, *more_settings], "the example does not build", EXAMPLE)

    def sign(self, image: bytes) -> bytes:
        """The image as a stream, with its signature and the public key."""
        file = self.folder / "image"
        file.write_bytes(image)
        tools.run([self.command, "sign", "-k", f"{self.key}.key", file], "perk sign failed")
        convert = ["to-stream", "--embed-key", "-p", f"{self.key}.pub", str(file)]
        tools.run([self.command, *convert], "perk to-stream failed")
        return file.with_suffix(".stream").read_bytes()

    def feed(self, stream: bytes, count_cycles: bool = False) -> Run:
        model = cycle_model.qemu_arguments(cortex_m3=True) if count_cycles else []
        with emulated(self.firmware, model) as port:
            transfer = send(port, stream)
        marks = cycle_model.read_marks(self.folder) if count_cycles else []
        gaps = [end - start for start, end in zip(marks[::2], marks[1::2], strict=True)]
        return Run(transfer, gaps)

    def section_bytes(self, *names: str) -> int:
        listing = tools.run([f"{tools.CROSS_PREFIX}size", "-A", self.firmware], "size failed")
        rows = (line.split() for line in listing.splitlines() if line.startswith("."))
        return sum(int(size) for name, size, _ in rows if name in names)

    def ram_bytes(self, run: Run) -> int:
        return self.section_bytes(".data", ".bss") + run.transfer.stack_bytes

    def verifier_flash_bytes(self) -> int:
        return self.section_bytes(".library")

    def firmware_flash_bytes(self) -> int:
        return self.section_bytes(".vectors", ".library", ".text", ".ARM.exidx", ".data")
