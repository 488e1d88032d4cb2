"""The bootloader example as a device, and a script's serial port to an example under QEMU."""

import io
import os
import struct
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

from examples.stream.emulated import qemu_command
from tests.support.commands import make, run, run_stm32
from tests.support.paths import ROOT

FLOOR = 7
SLOT_AT, SLOT_BYTES = 0x08004000, 1008 * 1024
FORMAT_AT, VERSION_AT, SIZE_AT, VECTORS_AT = 32, 36, 40, 512
UNSIGNED = ["bootloader: refused: no signature by a trusted key"]


def started(version):
    return ["bootloader: starting the application", f"application: version {version}"]


@dataclass
class Device:
    folder: Path
    command: Path

    def make(self, *goals, **variables):
        return make(
            *goals,
            cwd=ROOT / "examples/bootloader",
            OUT=self.folder,
            BUILD=self.folder / "obj",
            PERK_COMMAND=self.command,
            RELEASE_KEY=self.folder / "release",
            BACKUP_KEY=self.folder / "backup",
            VERSION_FLOOR=FLOOR,
            **variables,
        )

    def application(self, version):
        self.make(self.folder / "application.bin", VERSION=version)
        return (self.folder / "application.bin").read_bytes()

    def sign(self, application, key="release"):
        (file := self.folder / "signed").write_bytes(application)
        run(self.command, "sign", "-k", self.folder / f"{key}.key", file)
        return application + file.with_suffix(".sig").read_bytes()

    def boot(self, image):
        (file := self.folder / "slot").write_bytes(image)
        loader = f"loader,file={file},addr={SLOT_AT},force-raw=on"
        return run_stm32("netduino2", self.folder / "bootloader.elf", "-device", loader)


def with_word(image, at, value):
    return image[:at] + struct.pack("<I", value) + image[at + 4 :]


def saying(said):
    """A port whose device says this, whatever it hears."""
    return SimpleNamespace(read=io.BytesIO(said).read, write=len)


def through_a_terminal(script, arguments, image, machine):
    """The status and the output of a script whose first argument is the device's port."""
    device, host = os.openpty()
    command = [sys.executable, ROOT / "examples" / script, os.ttyname(host), *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        assert b"waiting" in process.stdout.readline()
        qemu = qemu_command(image, machine)
        subprocess.run(qemu, stdin=device, stdout=device, check=True, timeout=300)
        output = process.stdout.read().decode()
    os.close(device)
    os.close(host)
    return process.returncode, output
