"""Runs an image under QEMU, on the machine that its board names.

The Discovery's is an STM32F405, whose core, flash and USART2 are the same. An image for the
Cortex-M3 runs on an STM32F205, which has the same memory and serial port.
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
    if not (machine := image.board and image.board.qemu.get(image.core)):
        raise HarnessError(f"QEMU has no machine for the board and core of {image.path.name}")
    return target.qemu_command(machine, image.path, ["-semihosting"])


def run(
    image: Image,
    timeout: float | protocol.Limits = 600,
    cycles: bool = True,
    profile: bool = False,
    wait_states: bool = False,
) -> Run:
    """Raises HarnessError on a fault, a failure or a timeout. Without `cycles` it is faster.

    With `wait_states`, cycles are those of the Discovery at 168 MHz, whose flash is then slow.
    """
    if not isinstance(timeout, protocol.Limits):
        timeout = protocol.Limits(START_SECONDS, timeout, timeout)
    arguments = command(image)
    if cycles:
        arguments += cycle_model.qemu_arguments(profile, image.core == "m3", wait_states)
    return listen(arguments, image, timeout, cycles, profile)


def listen(
    arguments: list[str], image: Image, limits: protocol.Limits, marks: bool, profile: bool
) -> Run:
    """Runs a command that prints the image's report. With `marks`, it has loaded the plugin."""
    with tools.scratch() as folder, open(folder / "errors", "w+") as errors:
        with tools.started(arguments, folder, errors.fileno()) as process:
            assert process.stdout
            pipe = process.stdout.fileno()

            def source() -> bytes:
                if not select.select([pipe], [], [], protocol.POLL_SECONDS)[0]:
                    return b""
                if chunk := os.read(pipe, 1 << 16):
                    return chunk
                errors.seek(0)
                cause = errors.readline().strip() or f"status {process.wait()}"
                name = os.path.basename(arguments[0])
                raise HarnessError(f"{name} ended early ({cause}); run the image under a debugger")

            report = protocol.read_report(source, image, limits)
        return Run(
            report,
            cycle_model.read_marks(folder) if marks else [],
            cycle_model.read_profile(folder) if marks and profile else [],
        )
