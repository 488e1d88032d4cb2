"""Where things lie, and running other programs."""

import fcntl
import logging
import os
import shlex
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from mupq.errors import HarnessError, SetupError

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE.parent
BUILD = ROOT / "build" / "harness"
CROSS_PREFIX = os.environ.get("CROSS_PREFIX", "arm-none-eabi-")

# The group of tools/setup.sh that brings a tool. The rest belong to the cross compiler.
SETUP_GROUPS = {
    "cc": "host",
    "make": "host",
    "qemu-system-arm": "qemu",
    "qemu-aarch64": "aarch64",
    "aarch64-linux-gnu-gcc": "aarch64",
    "openocd": "openocd",
    "st-flash": "stlink",
}

# What a make that started us would pass on to a make that we start.
OUTER_MAKE = ("MAKEFLAGS", "MAKELEVEL", "MFLAGS", "PLATFORM")

LOG = logging.getLogger("mupq")

Command = Sequence[str | Path]


def require(tool: str) -> None:
    if not shutil.which(tool):
        group = SETUP_GROUPS.get(tool, "arm")
        raise SetupError(f"{tool} is not installed; run `tools/setup.sh {group}`")


@contextmanager
def started(
    command: Command, cwd: Path, errors: int = subprocess.STDOUT
) -> Iterator["subprocess.Popen[bytes]"]:
    """A running program with its output on a pipe. It and its children end with the block."""
    require(str(command[0]))
    LOG.debug("%s", shlex.join(map(str, command)))
    with subprocess.Popen(
        command,
        cwd=cwd,
        env={name: value for name, value in os.environ.items() if name not in OUTER_MAKE},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=errors,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            if process.returncode is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


def attempt(command: Command, cwd: Path = ROOT, timeout: float = 900) -> tuple[bool, str]:
    """Whether a program succeeded, and all that it printed."""
    with started(command, cwd) as process:
        try:
            output, _ = process.communicate(timeout=timeout)
        except subprocess.TimeoutExpired:
            return False, f"{command[0]} did not finish in {timeout:.0f} s"
    return process.returncode == 0, output.decode(errors="replace").rstrip()


def run(command: Command, failure: str, cwd: Path = ROOT) -> str:
    """A program's output. If the program fails, the error shows that output under `failure`."""
    succeeded, output = attempt(command, cwd)
    if not succeeded:
        raise HarnessError(f"{failure}:\n{output}")
    return output


@contextmanager
def scratch() -> Iterator[Path]:
    """An empty folder, so that nothing built earlier can be mistaken for a fresh result."""
    BUILD.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        yield Path(folder)


@contextmanager
def kept(name: str) -> Iterator[Path]:
    """A lasting folder for make to keep fresh. One thread or process has it at a time."""
    folder = BUILD / name
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield folder
