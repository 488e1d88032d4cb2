"""Runs a C program that reports through hal.h, on the host or on the emulated chip."""

from core.support import LIBRARY, ROOT, SANITIZE, compile_for_host, run

from mupq import emulator, firmware


def on_chip(folder, sources, flags=(), libraries=()):
    includes, flags = [folder, *LIBRARY.includes], [*LIBRARY.defines, *flags]
    image = firmware.build_image(folder / "test.elf", sources, libraries, includes, flags)
    return emulator.run(image, cycles=False).report.lines


def on_host(folder, sources, flags=(), libraries=()):
    hal = ROOT / "mupq/programs/host_hal.c", f"-I{ROOT}/mupq/include", f"-I{folder}"
    program = compile_for_host(folder / "test", *SANITIZE, *flags, *sources, *hal, *libraries)
    return run(program).splitlines()
