"""Flashes a board through its ST-Link, and listens to its serial port."""

import errno
import os
import re
import shlex
import termios

import serial
from serial.tools import list_ports

from mupq import emulator, protocol, tools
from mupq.boards import Board, Probe
from mupq.errors import SetupError
from mupq.firmware import Image
from mupq.platforms import Work

FLASH_SECONDS = 120
START_SECONDS = 5
ST_VENDOR = 0x0483
ST_LINKS = (0x374B, 0x374E, 0x374F, 0x3752, 0x3753, 0x3754)  # those with a serial port
# With the debugger's catch armed, the core halts at a fault instead of running our handler.
ARMED_CATCH = (
    ". Or the program hit a HardFault: st-flash 1.8 can leave the HardFault catch armed, which "
    "halts the core before it reports; unplug the board, then try --flasher openocd"
)


def find_port(probe: Probe) -> str:
    ports = sorted(
        port.device
        for port in list_ports.comports()
        if port.vid is not None
        and (port.vid == ST_VENDOR and port.pid in ST_LINKS) == probe.has_serial_port
    )
    kind = "ST-Link" if probe.has_serial_port else "USB serial adapter"
    if not ports:
        remedy = probe.if_no_probe if probe.has_serial_port else probe.if_silent
        raise SetupError(
            f"there is no {kind}; {remedy} (docs/board.md), or name the port with --uart"
        )
    if len(ports) > 1:
        raise SetupError(f"there are several {kind}s ({', '.join(ports)}); name one with --uart")
    return ports[0]


def open_port(device: str) -> serial.Serial:
    try:
        return serial.Serial(device, protocol.BAUD, timeout=protocol.POLL_SECONDS, exclusive=True)
    except serial.SerialException as error:
        if error.errno == errno.ENOENT:
            problem = "does not exist; plug the adapter or board in, or name its port with --uart"
        elif error.errno in (errno.EACCES, errno.EPERM):
            problem = "is closed to you; run `sudo usermod -aG dialout $USER` and log in again"
        elif error.errno in (errno.EBUSY, errno.EAGAIN):
            problem = "is in use; close the program that holds it"
        else:
            problem = "is no serial port; name the adapter's port with --uart"
        raise SetupError(f"{device} {problem}") from None


def _flash_command(flasher: str, image: Image) -> list[str]:
    """To be run in the image's folder, which keeps spaces away from OpenOCD's Tcl."""
    assert image.board
    if flasher == "openocd":
        script = f"program {image.path.name} verify reset exit"
        return ["openocd", "-f", str(image.board.folder / "openocd.cfg"), "-c", script]
    binary = image.path.with_suffix(".bin")
    tools.run([tools.CROSS_PREFIX + "objcopy", "-Obinary", image.path, binary], "objcopy fails")
    extra = shlex.split(os.environ.get("MUPQ_ST_FLASH_ARGS", ""))
    return ["st-flash", *extra, "--reset", "write", binary.name, "0x8000000"]


def flash(flasher: str, probe: Probe, image: Image) -> None:
    succeeded, output = tools.attempt(
        _flash_command(flasher, image), image.path.parent, FLASH_SECONDS
    )
    tools.LOG.debug("%s", output)
    if succeeded:
        return
    if re.search(r"LIBUSB_ERROR_ACCESS|access error|Permission denied|errno[= ]13\b", output):
        raise SetupError(
            f"{flasher} may not open the ST-Link; join the plugdev group, then plug it in again"
        )
    if re.search(r"open failed|Couldn't find any ST-Link", output):
        raise SetupError(f"{flasher} finds no probe; {probe.if_no_probe}")
    raise SetupError(f"{flasher} cannot flash the board; {probe.if_no_chip}:\n{output}")


class Hardware:
    emulated = False

    def __init__(
        self, board: Board, device: str | None, flasher: str, timeout: float | None = None
    ) -> None:
        assert board.probe
        tools.require(flasher)
        self.name, self.board, self.probe = board.name, board, board.probe
        self.flasher, self.timeout = flasher, timeout
        # Before flashing, or the start is missed.
        self.port = open_port(device or find_port(self.probe))

    def _receive(self) -> bytes:
        return self.port.read(max(1, self.port.in_waiting))

    def run(self, image: Image, work: Work) -> emulator.Run:
        hz = self.board.mhz(work.fast_clock) * 10**6
        limits = work.limits(self.timeout or START_SECONDS, hz, self.timeout)
        try:
            self.port.reset_input_buffer()
            flash(self.flasher, self.probe, image)
            hint = ARMED_CATCH if self.flasher == "st-flash" else ""
            return emulator.Run(protocol.read_report(self._receive, image, limits, hint), [], [])
        except (OSError, termios.error) as error:
            raise SetupError(
                f"{self.port.port} is lost ({error}); check its cable, "
                "and that no other program reads the port"
            ) from None
