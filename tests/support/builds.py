"""Builds the library and programs on it, for the host or an emulated processor, and runs them."""

import fcntl
import functools
import re
from dataclasses import dataclass

from mupq import emulator, firmware, target
from tests.support.commands import WARNINGS, attempt, make, run, stdout_of
from tests.support.paths import BOARD, PROGRAMS, ROOT
from tools.assurance.toolchain import OUTPUT

LIBRARY = target.Library()
INCLUDES, SOURCES = LIBRARY.includes, LIBRARY.sources
SANITIZE = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
HOST_HAL = ROOT / "mupq/programs/host_hal.c", f"-I{ROOT}/mupq/include"
RAM_BYTES = 2 << 20  # of an emulated chip: enough for the largest key, twice
WHOLE = target.Library.whole()
HEADERS = {
    family: folders[0] / f"perk_sig_{family.replace('-', '_')}.h"
    for family, folders in target.family_folders().items()
}


def compile_for_host(out, *arguments):
    stdout_of("cc", "-O2", "-g", *LIBRARY.flags, *arguments, "-o", out)
    return out


def nist_library(folder, scheme, build, *settings):
    stdout_of("make", "nist-lib", f"SCHEME={scheme}", f"IMPL={build}", f"OUT={folder}", *settings)
    return folder / "libsign.a"


def on_chip(folder, sources, flags=(), libraries=()):
    """The lines of a program that reports through hal.h."""
    includes, flags = [folder, *LIBRARY.includes], [*LIBRARY.defines, *flags]
    image = firmware.build_image(folder / "test.elf", sources, libraries, includes, flags)
    return emulator.run(image, cycles=False).report.lines


def on_host(folder, sources, flags=(), libraries=()):
    arguments = *SANITIZE, *flags, *sources, *HOST_HAL, f"-I{folder}", *libraries
    return stdout_of(compile_for_host(folder / "test", *arguments)).splitlines()


def on_aarch64(folder, sources, flags=()):
    arguments = "-O2", "-static", *LIBRARY.flags, *flags, *sources, *HOST_HAL
    run(*target.aarch64_compiler(), *arguments, "-o", folder / "test")
    return stdout_of("qemu-aarch64", folder / "test").splitlines()


@dataclass(frozen=True)
class Machine:
    """A build of the library with every family, and where it runs."""

    core: str
    options: tuple[str, ...] = ()  # for `make lib`
    flags: tuple[str, ...] = ()  # for compiling and linking
    emulator: tuple[str, ...] = ()  # for a host that is not this one

    def __str__(self):
        return " ".join((self.core, *self.options))

    @property
    def chip(self):
        return target.CORES[self.core.removeprefix("cortex-")]


HOST = Machine("host", flags=("-g", *SANITIZE))
M3 = Machine("cortex-m3", ("PERK_COMPACT=1", "PERK_KECCAK=medium"))
M4 = Machine("cortex-m4")
POWERPC = ("CC=powerpc-linux-gnu-gcc", "AR=powerpc-linux-gnu-ar")
AARCH64_TOOLS = ("CC=aarch64-linux-gnu-gcc", "AR=aarch64-linux-gnu-ar")
AARCH64 = Machine("host", AARCH64_TOOLS, ("-static",), ("qemu-aarch64",))
FURTHER = [
    AARCH64,
    Machine("host", POWERPC, ("-static",), ("qemu-ppc",)),
    Machine("cortex-m0plus"),
    Machine("cortex-m0plus", ("CC=clang", "PERK_COMPACT=1")),
    Machine("cortex-m3"),
    Machine("cortex-m3", ("PERK_COMPACT=1", "CC=clang")),
    Machine("cortex-m4", ("PERK_COMPACT=1",)),
    Machine("cortex-m4", ("PERK_PORTABLE=1",)),
    Machine("cortex-m4", ("CC=clang",)),
    Machine("cortex-m4", flags=("-ffixed-r9", "-DPERK_RESERVED_R9=1", "-mpure-code")),
    Machine("cortex-m4", flags=("-O0",)),
    Machine("cortex-m4", flags=("-O3", "-flto=auto")),
    Machine("cortex-m4", flags=("-mno-unaligned-access",)),
    Machine("cortex-m7"),
    Machine("cortex-m33"),
]


@functools.cache
def library(on):
    """The folder with libperk.a and include/. It lasts from run to run, and make keeps it fresh."""
    folder = OUTPUT.parent / "schemes" / re.sub(r"\W+", "_", " ".join((str(on), *on.flags)))
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        settings = {"CORE": on.core, "EXTRA_CFLAGS": " ".join(on.flags)}
        settings["PERK_ALLOW_BROKEN"] = 1
        make("lib", *on.options, PERK_SCHEMES=" ".join(HEADERS), OUT=folder, **settings)
    return folder


def link(on, out, *sources):
    """A program that may use board_print() and the library's private headers."""
    folder = library(on)
    if on.core == "host":
        compiler = next((o[3:] for o in on.options if o.startswith("CC=")), "cc")
        command = [compiler, PROGRAMS / "console_stdio.c"]
    else:
        flash, ram = on.chip.flash, on.chip.ram
        command = [target.GCC, *on.chip.flags("soft"), "-nostartfiles"]
        command += [BOARD / "startup.c", PROGRAMS / "console_semihosting.c", f"-L{BOARD}"]
        out.with_suffix(".ld").write_text(
            f"MEMORY {{ FLASH : ORIGIN = {flash}, LENGTH = 256K\n"
            f"         RAM : ORIGIN = {ram}, LENGTH = {RAM_BYTES} }}\n"
            "STACK_BYTES = 16K;\nINCLUDE sections.ld\n"
        )
        command += ["-T", out.with_suffix(".ld"), "-Wl,-z,noexecstack"]
    command += ["-O1", *WARNINGS, *on.flags, WHOLE.families_define, "-Wl,--gc-sections"]
    command += [f"-D{option}" for option in on.options if re.fullmatch(r"PERK_\w+=1", option)]
    command += [f"-I{path}" for path in (folder / "include", ROOT / "common", BOARD)]
    run(*command, *sources, BOARD / "print.c", folder / "libperk.a", "-o", out)
    return out


def execute(on, program, cwd=ROOT):
    """The lines that such a program prints."""
    if on.core == "host":
        command = [*on.emulator, program]
    else:
        options = "-no-reboot", "-nographic", "-semihosting"
        machine = (re.sub(r"(?<=sram-size=)\d+", str(RAM_BYTES), word) for word in on.chip.machine)
        command = [target.QEMU, "-M", *machine, *options, "-kernel", program]
    done = attempt(*command, cwd=cwd)
    assert done.returncode == 0, done.stdout[-4000:]
    return [line for line in done.stdout.splitlines() if "warning: nic" not in line]
