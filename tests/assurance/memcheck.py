"""Runs a subject() of tools/assurance/traced under Valgrind, to which its secrets are undefined."""

import subprocess

from tools.assurance.replay import PARTS
from tools.assurance.toolchain import host_program


def findings(build, sources, flags, arguments, secrets, result=0):
    """Valgrind's report: of secrets in a branch or an address, or left in output or workspace."""
    flags, sources = (
        [*build.flags, "-DPERK_VALGRIND", *flags],
        [*sources, PARTS / "memcheck_main.c"],
    )
    program = host_program(build.folder_name("valgrind"), build.compiler, flags, sources)
    command = ["valgrind", "--quiet", program, *arguments]
    done = subprocess.run(command, input=secrets, capture_output=True, check=False)
    assert done.stdout == b"%d\n" % result, done.stderr.decode()
    return done.stderr.decode()
