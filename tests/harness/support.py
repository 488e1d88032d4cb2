"""Running the scripts as a user would, on toy schemes with planted faults."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.paths import ROOT

HERE = Path(__file__).resolve().parent


def run(*command, root=ROOT, **environment):
    """Whatever happens, it ends in bounded time and without a traceback."""
    program = [command[0]]
    if command[0].endswith(".py"):
        # Under the system's Python, a script takes twice as long to start.
        program = [sys.executable] * (root == ROOT) + [root / command[0]]
    done = subprocess.run(
        [*program, *map(str, command[1:])],
        cwd=root,
        env=os.environ | {name: str(value) for name, value in environment.items()},
        capture_output=True,
        text=True,
        timeout=1800,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def passes(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def fails(*command, **options):
    """Returns the message, of which there must be just one."""
    done = run(*command, **options)
    assert done.returncode != 0
    (message,) = [line for line in done.stderr.splitlines() if line.startswith(("error", "setup"))]
    return message


def row(output, scheme, impl):
    """The rest of a line in the closing table."""
    (cells,) = [line.split() for line in output.splitlines() if line.split()[:2] == [scheme, impl]]
    return cells[2:]


def toy(root, scheme="toy", impl="m4", prelude="", **macros):
    folder = root / scheme / impl
    shutil.copytree(HERE / "toy", folder, dirs_exist_ok=True)
    lines = [prelude, *(f"#define {name} {value}" for name, value in macros.items())]
    (folder / "toy.c").write_text("\n".join([*lines, (HERE / "toy" / "toy.c").read_text()]))
    return folder


def shim(folder, name, script):
    """Puts a shell script in front of the real tool, and returns the PATH for that."""
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(f'#!/bin/sh\nreal="{shutil.which(name)}"\n{script}\n')
    (folder / name).chmod(0o755)
    return f"{folder}{os.pathsep}{os.environ['PATH']}"
