"""Runs build tools and the project's scripts as a user's shell would."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from examples.stream.emulated import qemu_command
from mupq.target import Library
from tests.support.paths import ROOT, VERSION

WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror"]
EVERY_FAMILY = {"PERK_SCHEMES": ",".join(Library.whole().families), "PERK_ALLOW_BROKEN": 1}
FOR_THE_M4 = {"CMAKE_TOOLCHAIN_FILE": ROOT / "examples/signer/cortex-m4.cmake"}

# Tests that are not about the code build this, and the compiler cache then builds it once.
QUICKLY = {"PERK_SETS": "perk-128-fast-3", "EXTRA_CFLAGS": "-O0"}

# The make that started pytest must not hand its variables and job server to ours.
OUTER_MAKE = ("MAKEFLAGS", "MFLAGS", "MAKELEVEL", "MAKEOVERRIDES")


def attempt(*command, cwd=ROOT, env=None, **options):
    """The finished process. Both of its streams are in `stdout`, unless `stderr` says otherwise."""
    inherited = {name: value for name, value in os.environ.items() if name not in OUTER_MAKE}
    env = inherited | {name: str(value) for name, value in (env or {}).items()}
    usual = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True, "timeout": 1800}
    usual |= {} if "input" in options else {"stdin": subprocess.DEVNULL}
    return subprocess.run(list(map(str, command)), cwd=cwd, env=env, **usual | options)


def run(*command, **options):
    """The output of a command that must succeed, and without a warning."""
    done = attempt(*command, **options)
    assert done.returncode == 0 and "warning" not in done.stdout.lower(), done.stdout
    return done.stdout


def refusal(*command, **options):
    """The output, on one line, of a command that must fail."""
    done = attempt(*command, **options)
    assert done.returncode != 0, done.stdout
    return " ".join(done.stdout.split())


def stdout_of(*command, **options):
    """The standard output alone, of a command that must succeed."""
    done = attempt(*command, stderr=subprocess.PIPE, **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def script(*command, root=ROOT, **env):
    """As attempt(), for the harness: the streams stay apart, and there may be no traceback."""
    if command[0].endswith(".py"):  # under the system's Python, it takes twice as long to start
        command = *[sys.executable] * (root == ROOT), root / command[0], *command[1:]
    done = attempt(*command, cwd=root, env=env, stderr=subprocess.PIPE)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def passes(*command, **options):
    done = script(*command, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def fails(*command, **options):
    """A script's message, of which there must be just one."""
    done = script(*command, **options)
    assert done.returncode != 0
    (message,) = [line for line in done.stderr.splitlines() if line.startswith(("error", "setup"))]
    return message


def assignments(variables, prefix=""):
    return [f"{prefix}{name}={value}" for name, value in variables.items()]


def make(*goals, cwd=ROOT, env=None, **variables):
    return run("make", "-s", "-j2", *goals, *assignments(variables), cwd=cwd, env=env)


def cmake(source, out, *goals, env=None, **variables):
    """Configures, and builds the goals or else all."""
    run("cmake", "-S", source, "-B", out, *assignments(variables, "-D"), env=env)
    run("cmake", "--build", out, "-j2", *(["--target", *goals] if goals else []), env=env)
    return out


def build_library(tool, source, out, **variables):
    """By "make" or by "cmake". Either leaves the library and include/ in `out`."""
    if tool == "cmake":
        return cmake(source, out, **variables)
    make("lib", cwd=source, OUT=out, BUILD=out, **variables)
    return out


def shim(folder, name, body):
    """Puts a shell script in front of the real tool, and returns the PATH for that."""
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(f'#!/bin/sh\nreal="{shutil.which(name)}"\n{body}\n')
    (folder / name).chmod(0o755)
    return f"{folder}{os.pathsep}{os.environ['PATH']}"


def path_without(folder, *prefixes):
    """A PATH with every tool but those whose names start so."""
    folder.mkdir(exist_ok=True)
    for tool in (tool for place in os.get_exec_path() for tool in Path(place).glob("*")):
        if not tool.name.startswith(prefixes) and not (folder / tool.name).is_symlink():
            (folder / tool.name).symlink_to(tool)
    return folder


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
