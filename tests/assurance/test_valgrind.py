"""On the host, Valgrind finds no branch or address that depends on a secret."""

import subprocess
from pathlib import Path

import pytest

from tests.assurance import matrix, reduce
from tools.assurance.toolchain import Build, host_program, library_sources

SOURCE = Path(__file__).with_name("host_signer.c")
BUILD = Build("host")


def memcheck(build, shapes, *options):
    sources = [*library_sources(), reduce.SOURCE, SOURCE]
    flags = [*build.flags, "-DPERK_VALGRIND"]
    program = host_program(build.folder_name("valgrind"), build.compiler, flags, sources)
    words = [str(x) for name, *counts, spare in shapes for x in (name, *counts, int(100 * spare))]
    command = ["valgrind", "--quiet", "--error-exitcode=1", program, *options, *words]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.stdout.count("perk-") == len(shapes), done.stderr
    return done


@matrix.builds(host=True)
def test_key_generation_and_signing(build):
    done = memcheck(build, matrix.SHAPES)
    assert done.returncode == 0, done.stderr


@pytest.mark.long
def test_whole_signatures():
    names = ("perk-128-fast-3", "perk-128-short-3-fy", "perk-192-fast-5-qo", "perk-256-fast-5")
    done = memcheck(BUILD, [(name, 0, 0, index / 3) for index, name in enumerate(names)])
    assert done.returncode == 0, done.stderr


def test_a_planted_branch_is_named_by_its_line():
    line = SOURCE.read_text().partition("/* planted */")[0].count("\n") + 1
    done = memcheck(BUILD, matrix.SHAPES[:1], "--leak")
    assert done.returncode == 1
    assert f"{SOURCE.name}:{line})" in done.stderr
