"""Starts a script: installs what it lacks, and keeps tracebacks from the user.

Runs under the system's Python, so it imports the rest of the package late.
"""

import argparse
import importlib
import importlib.util
import io
import os
import signal
import subprocess
import sys
from collections.abc import Callable
from typing import NoReturn

from mupq import escape, tools
from mupq.errors import HarnessError

MODULES = ("elftools", "serial", "tqdm")
VENV = tools.ROOT / ".venv"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """argparse repeats an argument that it does not know just as it was typed."""
        super().error(escape.terminal(message))


def install(*groups: str) -> None:
    if subprocess.run([tools.ROOT / "tools" / "setup.sh", *groups], check=False).returncode:
        sys.exit(1)  # it has said why


def guarded(main: Callable[[], int]) -> NoReturn:
    if isinstance(sys.stdout, io.TextIOWrapper):  # the locale may lack a letter of a name
        sys.stdout.reconfigure(errors="backslashreplace")
    # Unwinding ends QEMU, which could otherwise run on for minutes.
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    try:
        status = main()
        sys.stdout.flush()
        sys.exit(status)
    except HarnessError as error:
        sys.exit(escape.message(f"error: {error}"))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(128 + signal.SIGPIPE)
    except OSError as error:
        remedy = "check the path, its permissions and the free space"
        sys.exit(escape.terminal(f"error: {error}; {remedy}"))
    except KeyboardInterrupt:
        print("interrupted; results already written are kept", file=sys.stderr)
        sys.exit(128 + signal.SIGINT)


def script(name: str) -> NoReturn:
    """Runs main() of mupq.commands.<name>, under the project's .venv if modules are missing."""

    def main() -> int:
        if not all(map(importlib.util.find_spec, MODULES)):
            if sys.prefix == str(VENV):
                raise HarnessError(f"{VENV} is damaged; remove it and try again")
            install("python")
            os.execv(VENV / "bin" / "python", [str(VENV / "bin" / "python"), *sys.argv])
        status: int = importlib.import_module(f"mupq.commands.{name}").main()
        return status

    guarded(main)
