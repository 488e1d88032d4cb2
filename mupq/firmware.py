"""Builds images for a board, by default the STM32F407 Discovery. Its images also run under QEMU."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mupq import boards, target, tools
from mupq.boards import DISCOVERY, Board
from mupq.errors import HarnessError, SetupError
from mupq.tools import Command

GCC = target.GCC
CORE = tuple(target.CORES["m4"].flags())
BOARD = boards.FOLDER
REPORT = BOARD / "report.c"  # it holds the image's name, so each build compiles it
INCLUDE = tools.PACKAGE / "include"
PROGRAMS = tools.PACKAGE / "programs"
LINK = ("-nostartfiles", "--specs=nosys.specs", "-Wl,--gc-sections")
# By core. The Cortex-M3's builds put size first, so they take the small libc.
CORE_FLAGS = {"m4": CORE, "m3": (*target.CORES["m3"].flags(), "--specs=nano.specs")}

# A library built with -flto is still optimised at the link. The board support has to stay out
# of that: the stack figures rely on its frames.
CFLAGS = ("-std=gnu99", "-O2", "-g", "-Wall", "-Wextra", *target.flags("sections"))
# Of a program's own flags, those that the board support must share.
_ABI_FLAGS = ("-m", "-ffixed-", "-fshort-", "-fno-short-", "--specs")


@dataclass(frozen=True)
class Image:
    path: Path
    name: str  # unique to this build; the image sends it at the start of its report
    core: str = "m4"
    board: Board | None = DISCOVERY  # None for a Linux program
    prefix: str = tools.CROSS_PREFIX  # of the tools that read it

    @property
    def if_too_big(self) -> str:
        """The remedy for an image that lacks RAM or flash."""
        roomier = self.board and self.board != boards.ROOMIEST and self.core == "m4"
        return "choose a build that needs less" + f" or -p {boards.ROOMIEST.name}" * bool(roomier)

    def function_at(self, address: int) -> str | None:
        """The function and, if known, the source line that an address belongs to."""
        command = [self.prefix + "addr2line", "-fse", str(self.path), hex(address)]
        function, line = tools.run(command, "cannot read the image").splitlines()[-2:]
        if function == "??":
            return None
        return function if "?" in line else f"{function} ({line.split()[0]})"


def literal(data: bytes) -> str:
    """As a string of C."""
    return '"' + "".join(f"\\x{byte:02x}" for byte in data) + '"'


def compiled(sources: Sequence[Path], compiler: Sequence[str]) -> Path:
    """One object, kept under a hash of all that goes into it: it costs more than most programs."""
    command: list[str | Path] = [*compiler, f"-I{INCLUDE}", f"-I{BOARD}", *sources]
    folders = {INCLUDE, BOARD, *(source.parent for source in sources)}
    headers = sorted(path for folder in folders for path in folder.glob("*.h"))
    version = tools.run([compiler[0], "--version"], "the compiler does not start")
    inputs = command, version, [path.read_bytes() for path in (*sources, *headers)]
    with tools.kept("board") as folder:
        out = folder / (hashlib.sha256(repr(inputs).encode()).hexdigest()[:16] + ".o")
        if not out.exists():
            failure = "the platform's support does not compile"
            tools.run([*command, "-r", "-nostdlib", "-o", "draft.o"], failure, folder)
            (folder / "draft.o").replace(out)
    return out


def _board_support(board: Board, compiler: Sequence[str], opencm3: Path | None) -> list[str | Path]:
    sources = [*sorted(BOARD.glob("*.c")), *sorted(board.folder.glob("*.c"))]
    sources.remove(REPORT)
    if opencm3 is None:
        return [REPORT, compiled(sources, compiler)]
    if board != DISCOVERY:
        raise SetupError(
            f"libopencm3 drives only the Discovery; unset OPENCM3_DIR for {board.name}"
        )
    library = opencm3 / "lib" / "libopencm3_stm32f4.a"
    if not library.is_file():
        raise SetupError(
            f"{library} does not exist; set OPENCM3_DIR to a libopencm3 checkout "
            "and run `make TARGETS=stm32/f4` there"
        )
    sources.remove(board.folder / "port.c")
    twin = tools.ROOT / "libopencm3" / "port.c"
    options = "-DSTM32F4", f"-I{BOARD}", f"-I{opencm3 / 'include'}"
    return [REPORT, compiled(sources, compiler), twin, library, *options]


def build_image(
    out: Path,
    sources: Sequence[Path],
    libraries: Sequence[Path] = (),
    includes: Sequence[Path] = (),
    flags: Sequence[str] = (),
    opencm3: Path | None = None,
    core: str = "m4",
    board: Board = DISCOVERY,
) -> Image:
    """Compiles `sources`, one of which has main(), and links them with the board support.

    Programs use include/hal.h. Libraries for the M4 must be hard-float.
    """
    image = Image(out.resolve(), secrets.token_hex(8), core, board)
    compiler = [GCC, *CORE_FLAGS[core], *CFLAGS]
    abi = [flag for flag in flags if flag.startswith(_ABI_FLAGS)]
    inputs = [*sources, *_board_support(board, [*compiler, *abi], opencm3), *libraries, *LINK]
    inputs += [f"-Wl,--defsym=board_ram_size={board.ram_kib}K"]
    inputs += ["-T", board.folder / "memory.ld", "-T", BOARD / "sections.ld"]
    return link(image, [*compiler, *flags], includes, inputs)


def link(image: Image, compiler: list[str], includes: Sequence[Path], inputs: Command) -> Image:
    image.path.unlink(missing_ok=True)
    image.path.parent.mkdir(parents=True, exist_ok=True)
    flags = [f'-DIMAGE_NAME="{image.name}"', *(f"-I{folder}" for folder in (INCLUDE, *includes))]
    built, output = tools.attempt([*compiler, *flags, *inputs, "-lm", "-o", image.path], Path.cwd())
    if not built:
        cause = "does not build; mend what the compiler reports"
        if "overflowed" in output:
            cause = f"does not fit the chip; {image.if_too_big}"
        raise HarnessError(f"{image.path.name} {cause}:\n{output}")
    return image
