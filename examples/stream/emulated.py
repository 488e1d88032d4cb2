"""An example on QEMU, behind the interface of a serial port."""

import select
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from mupq import target

SILENCE_SECONDS = 120


def qemu_command(image: Path, machine: str | None = target.CORES["m3"].stm32) -> list[str]:
    """Ends when the firmware resets."""
    return target.qemu_command(machine, image, ["-no-reboot"])


class EmulatedPort:
    def __init__(self, qemu: "subprocess.Popen[bytes]") -> None:
        assert qemu.stdin and qemu.stdout
        self.to_device, self.from_device = qemu.stdin, qemu.stdout

    def read(self, size: int, /) -> bytes:
        ready, _, _ = select.select([self.from_device], [], [], SILENCE_SECONDS)
        return self.from_device.read(size) if ready else b""

    def write(self, data: bytes, /) -> int:
        return self.to_device.write(data)


@contextmanager
def emulated(
    firmware: Path, options: Sequence[str] = (), core: str = "m3"
) -> Iterator[EmulatedPort]:
    """Runs in the firmware's folder. The block must last until the device has given its verdict."""
    with subprocess.Popen(
        [*qemu_command(firmware.resolve(), target.CORES[core].stm32), *options],
        cwd=firmware.parent,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        bufsize=0,
    ) as qemu:
        try:
            yield EmulatedPort(qemu)
            qemu.wait(SILENCE_SECONDS)
        finally:
            qemu.kill()
