"""Linux on AArch64: this machine if it is one, else qemu-user. linux/ gives hal.h there."""

import functools
import os
import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mupq import cycle_model, emulator, firmware, library, target, tools
from mupq.errors import HarnessError
from mupq.firmware import Image
from mupq.platforms import Qemu, Work
from mupq.results import CYCLES, INSTRUCTIONS, NANOSECONDS

SUPPORT = tools.PACKAGE / "linux"
CPU = "cortex-a72"  # it decides which of libc's routines run, and so the counts
CALIBRATION_MARKS = 2  # linux/counter.c's, before the program's own

_PREFIX = target.flags("aarch64")[0] + "-"
CROSS = library.Toolchain("aarch64", (_PREFIX + "gcc",), _PREFIX)
NATIVE = library.Toolchain("aarch64", ("cc",))


def is_native() -> bool:
    return os.uname().machine == "aarch64"


class AArch64:
    name = "aarch64"
    board = None

    def __init__(self, timeout: float | None = None) -> None:
        self.timeout, self.emulated = timeout, not is_native()
        self.toolchain = CROSS if self.emulated else NATIVE
        self.cpu = os.environ.get("QEMU_CPU", CPU)

    def build(
        self,
        out: Path,
        sources: Sequence[Path],
        libraries: Sequence[Path] = (),
        includes: Sequence[Path] = (),
        flags: Sequence[str] = (),
    ) -> Image:
        """As firmware.build_image()."""
        image = Image(out.resolve(), secrets.token_hex(8), self.name, None, self.toolchain.prefix)
        compiler = [*self.toolchain.compiler, *firmware.CFLAGS, f"-DEMULATED={self.emulated:d}"]
        support = firmware.compiled(sorted(SUPPORT.glob("*.c")), compiler)
        # Binding a libc function at its first call would show in that operation's stack and time.
        options = ["-static" if self.emulated else "-Wl,-z,now", "-no-pie"]
        options += ["-Wl,--wrap=main,--gc-sections"]
        inputs: tools.Command = [*sources, firmware.REPORT, support, *libraries, *options]
        return firmware.link(image, [*compiler, *flags], includes, inputs)

    @functools.cached_property
    def why_no_cycles(self) -> str | None:
        """On a real machine: what the system says when a program asks to count cycles."""
        with tools.scratch() as folder:
            (folder / "empty.c").write_text("int main(void) { return 0; }\n")
            image = self.build(folder / "empty.elf", [folder / "empty.c"])
            try:
                self._run(image, Work(0, 1), CYCLES)
            except HarnessError as refusal:
                return str(refusal)
        return None

    @property
    def unit(self) -> str:
        if self.emulated:
            return INSTRUCTIONS
        return NANOSECONDS if self.why_no_cycles else CYCLES

    @property
    def machine(self) -> str:
        """Enough to keep the results of unlike processors apart."""
        if self.emulated:
            return f"qemu-user, {self.cpu}"
        core = min(os.sched_getaffinity(0))  # as linux/counter.c chooses
        midr = Path(f"/sys/devices/system/cpu/cpu{core}/regs/identification/midr_el1")
        return f"native, MIDR {int(midr.read_text(), 16):#x}" if midr.exists() else "native"

    def _run(self, image: Image, work: Work, unit: str | None) -> emulator.Run:
        command = [str(image.path), *([unit] if unit else [])]
        if self.emulated:
            plugin = cycle_model.instruction_arguments(work.profile) if unit else []
            command = [cycle_model.QEMU_USER, "-cpu", self.cpu, *plugin, *command]
        limits = work.limits(emulator.START_SECONDS, Qemu.HZ, self.timeout)
        run = emulator.listen(command, image, limits, unit == INSTRUCTIONS, work.profile)
        own = slice(CALIBRATION_MARKS, None)
        return replace(run, marks=run.marks[own], profile=run.profile[own])

    def run(self, image: Image, work: Work) -> emulator.Run:
        return self._run(image, work, self.unit if work.counts_cycles else None)
