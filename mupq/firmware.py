"""Builds images for the STM32F407 Discovery, which also run under QEMU."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mupq import target, tools
from mupq.errors import HarnessError, SetupError

GCC = target.GCC
CORE = tuple(target.CORES["m4"].flags())
BOARD = tools.PACKAGE / "board"
INCLUDE = tools.PACKAGE / "include"
PROGRAMS = tools.PACKAGE / "programs"
LINK = ("-nostartfiles", "--specs=nosys.specs", "-Wl,--gc-sections")
# By core. The Cortex-M3's builds put size first, so they take the small libc.
CORE_FLAGS = {"m4": CORE, "m3": (*target.CORES["m3"].flags(), "--specs=nano.specs")}

# A library built with -flto is still optimised at the link. The board support has to stay out
# of that: the stack figures rely on its frames.
_CFLAGS = ("-std=gnu99", "-O2", "-g", "-Wall", "-Wextra", *target.flags("sections"))


@dataclass(frozen=True)
class Image:
    path: Path
    name: str  # unique to this build; the image sends it at the start of its report
    core: str = "m4"

    def function_at(self, address: int) -> str | None:
        """The function and, if known, the source line that an address belongs to."""
        command = [tools.CROSS_PREFIX + "addr2line", "-fse", str(self.path), hex(address)]
        function, line = tools.run(command, "cannot read the image").splitlines()[-2:]
        if function == "??":
            return None
        return function if "?" in line else f"{function} ({line.split()[0]})"


def literal(data: bytes) -> str:
    """As a string of C."""
    return '"' + "".join(f"\\x{byte:02x}" for byte in data) + '"'


def _board_support(opencm3: Path | None) -> list[str | Path]:
    sources = sorted(BOARD.glob("*.c"))
    if opencm3 is None:
        return [*sources]
    library = opencm3 / "lib" / "libopencm3_stm32f4.a"
    if not library.is_file():
        raise SetupError(
            f"{library} does not exist; set OPENCM3_DIR to a libopencm3 checkout "
            "and run `make TARGETS=stm32/f4` there"
        )
    sources[sources.index(BOARD / "port.c")] = tools.ROOT / "libopencm3" / "port.c"
    return [*sources, library, "-DSTM32F4", f"-I{BOARD}", f"-I{opencm3 / 'include'}"]


def build_image(
    out: Path,
    sources: Sequence[Path],
    libraries: Sequence[Path] = (),
    includes: Sequence[Path] = (),
    flags: Sequence[str] = (),
    opencm3: Path | None = None,
    core: str = "m4",
) -> Image:
    """Compiles `sources`, one of which has main(), and links them with the board support.

    Programs use include/hal.h. Libraries for the M4 must be hard-float. Nothing is cached.
    """
    image = Image(out.resolve(), secrets.token_hex(8), core)
    image.path.unlink(missing_ok=True)
    image.path.parent.mkdir(parents=True, exist_ok=True)
    command: list[str | Path] = [GCC, *CORE_FLAGS[core], *_CFLAGS]
    command += [f'-DIMAGE_NAME="{image.name}"', *flags]
    command += [f"-I{folder}" for folder in (INCLUDE, *includes)]
    command += [*sources, *_board_support(opencm3), *libraries, "-lm"]
    command += [*LINK, "-T", BOARD / "stm32f407.ld", "-o", image.path]
    succeeded, output = tools.attempt(command, cwd=Path.cwd())
    if not succeeded:
        cause = "does not fit the chip" if "overflowed" in output else "does not build"
        raise HarnessError(f"{out.name} {cause}; mend what the compiler reports:\n{output}")
    return image
