"""Builds the QEMU plugin in model/, and reads what it writes."""

import functools
import hashlib
import re
import struct
from pathlib import Path

from mupq import target, tools
from mupq.errors import HarnessError, SetupError

QEMU, QEMU_USER = target.QEMU, "qemu-aarch64"
SOURCES = tools.PACKAGE / "model"
MARKS, PROFILE = "marks", "profile"  # the guest knows the first name too


class ModelUnavailable(SetupError):
    """QEMU runs, but cannot count cycles."""


@functools.cache
def qemu_version(qemu: str = QEMU) -> tuple[int, int]:
    banner = tools.run([qemu, "--version"], f"{qemu} does not start")
    if not (found := re.search(r"version (\d+)\.(\d+)", banner)):
        raise HarnessError(f"{qemu} tells no version; install QEMU 7.2 or later")
    return int(found[1]), int(found[2])


@functools.cache
def fingerprint() -> str:
    """Changes whenever the model does."""
    sources = b"".join(path.read_bytes() for path in sorted(SOURCES.glob("*.[ch]")))
    return hashlib.sha256(sources).hexdigest()[:12]


def _option(plugin: Path) -> str:
    return "file=" + str(plugin).replace(",", ",,")


@functools.cache
def plugin(qemu: str = QEMU) -> Path:
    """The plugin for the installed QEMU, which has been seen to load it."""
    major, minor = qemu_version(qemu)
    path = tools.BUILD / f"cycles-{major}.{minor}-{fingerprint()}.so"
    with tools.scratch() as folder:
        if not path.exists():
            options = [f"-DQEMU_VERSION={major * 100 + minor}", "-O2", "-shared", "-fPIC"]
            try:
                sources = sorted(SOURCES.glob("*.c"))
                tools.run(["cc", *options, *sources, "-o", path.name], "cc failed", folder)
            except HarnessError as error:
                raise ModelUnavailable(f"the cycle model does not build: {error}") from None
            (folder / path.name).replace(path)
        # QEMU loads plugins, and so creates the file, before it fails to find the kernel.
        load = "-plugin", f"{_option(path)},marks={MARKS}"
        command = [qemu, *load, "absent"]
        if qemu == QEMU:
            command = target.qemu_command(target.CORES["m4"].stm32, Path("absent"), load)
        _, output = tools.attempt(command, folder, timeout=60)
        if not (folder / MARKS).exists():
            raise ModelUnavailable(
                f"QEMU {major}.{minor} cannot load the cycle model ({output}); "
                "install a QEMU from 7.2 to 10 that was built with plugins"
            )
    return path


def qemu_arguments(
    profile: bool = False, cortex_m3: bool = False, wait_states: bool = False
) -> list[str]:
    """Load the model on any Cortex-M machine. It writes into QEMU's working directory.
    With `wait_states`, flash is as slow as the STM32F407's at 168 MHz."""
    options = [_option(plugin()), f"marks={MARKS}"]
    options += [f"profile={PROFILE}"] * profile + ["core=m3"] * cortex_m3
    return ["-plugin", ",".join(options + ["flash=f407"] * wait_states)]


def instruction_arguments(profile: bool = False) -> list[str]:
    """The same plugin under QEMU_USER, where it counts instructions and prices none."""
    options = [_option(plugin(QEMU_USER)), f"marks={MARKS}", "core=a64"]
    return ["-plugin", ",".join(options + [f"profile={PROFILE}"] * profile)]


def read_marks(folder: Path) -> list[int]:
    """The cycles since reset at each `dbg #0` that the guest ran."""
    return [cycles for (cycles,) in struct.iter_unpack("<Q", (folder / MARKS).read_bytes())]


def read_profile(folder: Path) -> list[list[tuple[int, int]]]:
    """For each mark, the address and cycles of every block run since the mark before."""
    return [
        [(int(address, 16), int(cycles)) for address, cycles in re.findall(r"(\w+):(\d+)", line)]
        for line in (folder / PROFILE).read_text().splitlines()
    ]
