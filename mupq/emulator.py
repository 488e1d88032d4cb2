"""Runs an image on QEMU's STM32F405, whose core, flash and USART2 are the Discovery's.

An image for the Cortex-M3 runs on its STM32F205, which has the same memory and serial port.
"""

import os
import select
from dataclasses import dataclass

from mupq import cycle_model, protocol, target, tools
from mupq.errors import HarnessError
from mupq.firmware import Image

START_SECONDS = 60


@dataclass(frozen=True)
class Run:
    report: protocol.Report
    marks: list[int]  # cycles since reset at each hal_mark() and hal_get_time()
    profile: list[list[tuple[int, int]]]  # see cycle_model.read_profile()


def command(image: Image) -> list[str]:
    return target.qemu_command(target.CORES[image.core].stm32, image.path, ["-semihosting"])


def run(
    image: Image,
    timeout: float | protocol.Limits = 600,
    cycles: bool = True,
    profile: bool = False,
    wait_states: bool = False,
) -> Run:
    """Raises HarnessError on a fault, a failure or a timeout. Without `cycles` it is faster.

    With `wait_states`, cycles are those of a board at 168 MHz, whose flash is slower than its core.
    """
    if not isinstance(timeout, protocol.Limits):
        timeout = protocol.Limits(START_SECONDS, timeout, timeout)
    arguments = command(image)
    if cycles:
        arguments += cycle_model.qemu_arguments(profile, image.core == "m3", wait_states)
    with tools.scratch() as folder, open(folder / "errors", "w+") as errors:
        with tools.started(arguments, folder, errors.fileno()) as qemu:
            assert qemu.stdout
            pipe = qemu.stdout.fileno()

            def source() -> bytes:
                if not select.select([pipe], [], [], protocol.POLL_SECONDS)[0]:
                    return b""
                if chunk := os.read(pipe, 1 << 16):
                    return chunk
                errors.seek(0)
                cause = errors.readline().strip() or f"status {qemu.wait()}"
                raise HarnessError(f"QEMU ended early ({cause}); run the image under a debugger")

            report = protocol.read_report(source, image, timeout)
        return Run(
            report,
            cycle_model.read_marks(folder) if cycles else [],
            cycle_model.read_profile(folder) if cycles and profile else [],
        )
