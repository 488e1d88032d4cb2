"""Runs build tools as a user's shell would."""

import os
import subprocess

from examples.stream.emulated import qemu_command
from mupq.target import Library
from tests.support.paths import ROOT, VERSION

WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror"]
EVERY_FAMILY = {"PERK_SCHEMES": ",".join(Library.whole().families), "PERK_ALLOW_BROKEN": 1}

# Tests that are not about the code build this, and the compiler cache then builds it once.
QUICKLY = {"PERK_SETS": "perk-128-fast-3", "EXTRA_CFLAGS": "-O0"}

# The make that started pytest must not hand its variables and job server to ours.
OUTER_MAKE = ("MAKEFLAGS", "MFLAGS", "MAKELEVEL", "MAKEOVERRIDES")


def attempt(*command, cwd=ROOT, env=None):
    """The finished process, with both of its streams in `stdout`."""
    inherited = {name: value for name, value in os.environ.items() if name not in OUTER_MAKE}
    return subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env=inherited | (env or {}),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=1800,
    )


def run(*command, **options):
    """The output of a command that must succeed, and without a warning."""
    done = attempt(*command, **options)
    assert done.returncode == 0, done.stdout
    assert "warning" not in done.stdout.lower(), done.stdout
    return done.stdout


def stdout_of(*command, **options):
    """The standard output alone, of a command that must succeed."""
    done = subprocess.run(
        [str(word) for word in command], cwd=ROOT, capture_output=True, text=True, **options
    )
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def make(*goals, cwd=ROOT, **variables):
    settings = (f"{name}={value}" for name, value in variables.items())
    return run("make", "-s", "-j2", *goals, *settings, cwd=cwd)


def unpack(archive, folder):
    folder.mkdir(exist_ok=True)
    run("tar", "xf", archive, cwd=folder)
    return folder / f"perk-{VERSION}"


def thin_out(source, kept):
    """Leaves the sources of those names alone in an unpacked archive; or all, if there are none."""
    for path in source.rglob("*.[cS]"):
        if kept and path.name not in kept and path.parent.name != "cmake":
            path.unlink()
    return source


def run_stm32(machine, image, *options):
    """The lines that an example prints on USART2 until it resets."""
    return run(*qemu_command(image, machine), *options).splitlines()
