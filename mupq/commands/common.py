"""The options that the scripts share, and their loop over implementations."""

import argparse
import logging
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from tqdm import tqdm

from mupq import aarch64, boards, escape, firmware, hardware, launch, schemes, table, tools
from mupq.aarch64 import AArch64
from mupq.errors import HarnessError, SetupError
from mupq.job import OPTIMISATIONS, Job, Settings
from mupq.platforms import Platform, Qemu
from mupq.schemes import Implementation

TEST_KEYS = "Run under QEMU, from a fixed stream of random bytes: all keys were test keys."
M3_ON_THE_BOARD = (
    "This is the Cortex-M3's build on the board's Cortex-M4, so any cycles are an M4's."
)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


class _TextOnly(logging.Formatter):
    """The log holds what devices and tools say, and users show it on a terminal."""

    def format(self, record: logging.LogRecord) -> str:
        return escape.message(super().format(record))


def parser(description: str | None) -> argparse.ArgumentParser:
    result = launch.Parser(description=description, epilog="See docs/harness.md.")
    add = result.add_argument_group("what to run").add_argument
    add(
        "schemes",
        nargs="*",
        metavar="SCHEME",
        help="or a family; default: each of PERK's sets, in its default build",
    )
    add("--exclude", action="store_true", help="leave the named schemes out instead")
    add("--impl", action="append", default=[], help="only this implementation; may be repeated")
    add("--all", action="store_true", help="every variant and every build")
    add("--list", action="store_true", help="show each scheme's standing and implementations")
    add("--from", dest="root", type=Path, default=schemes.FOLDER, metavar="DIR",
        help="scan this folder, or this checkout of pqm4, instead of crypto_sign")  # fmt: skip
    add = result.add_argument_group("how to build").add_argument
    add("-o", "--opt", choices=OPTIMISATIONS, default="speed", help="default: speed")
    add("--core", choices=firmware.CORE_FLAGS, default="m4",
        help="m3 is the size-first build of the verifier, `stream`; default: m4")  # fmt: skip
    add("-l", "--lto", action="store_true", help="link-time optimisation")
    add("--no-aio", action="store_true", help="no effect: files are always compiled apart")
    add("-i", "--iterations", type=positive, metavar="N", help="rounds to test or to time")
    add = result.add_argument_group("where to run").add_argument
    platforms = [Qemu.name, *boards.names(), AArch64.name]
    add("-p", "--platform", choices=platforms, default=Qemu.name,
        help="default: qemu, for the stm32f4discovery; to add one, see docs/board.md")  # fmt: skip
    add("-u", "--uart", metavar="PORT", help="default: the only one that suits the board")
    add("--flasher", choices=boards.FLASHERS, default="openocd", help="default: openocd")
    add("--timeout", type=positive, metavar="SECONDS",
        help="longest silence; default: from the expected cycles and the clock")  # fmt: skip
    return result


def settle_board(arguments: argparse.Namespace) -> None:
    """Adds `board` (None for AArch64) and `emulated`, and refuses options that do not suit them."""
    name, board, probe = arguments.platform, None, None
    if name == Qemu.name:
        board = boards.DISCOVERY
    elif name != AArch64.name:
        board = boards.load(boards.FOLDER / name)
        probe = board.probe
    arguments.board = board
    arguments.emulated = not probe if board else not aarch64.is_native()
    if arguments.uart and not probe:
        raise HarnessError("--uart is for a board; add -p stm32f4discovery or -p nucleo-l4r5zi")
    if probe and arguments.flasher not in probe.flashers:
        raise HarnessError(f"{name} needs --flasher {' or '.join(probe.flashers)}")
    if not probe and arguments.core not in (board.qemu if board else ["m4"]):
        raise HarnessError(f"{name} has no {arguments.core}; use -p qemu")


def parse(options: argparse.ArgumentParser) -> argparse.Namespace:
    arguments = options.parse_intermixed_args()
    if arguments.list:
        found = schemes.scan(arguments.root).values()
        rows = [[s.name, s.label, " ".join(i.name for i in s.implementations())] for s in found]
        print(table.render(["scheme", "standing", "implementations"], rows), flush=True)
        sys.exit(0)
    settle_board(arguments)
    if arguments.core == "m3" and os.environ.get("OPENCM3_DIR"):
        raise HarnessError("libopencm3 is built for the Cortex-M4; unset OPENCM3_DIR for --core m3")
    return arguments


def _fitting(impls: list[Implementation], board: boards.Board, core: str) -> list[Implementation]:
    """Leaves out, with a note, what the board cannot hold. If none fits, each is left to fail."""
    fitting = [impl for impl in impls if impl.fits(board)] or impls
    if others := ", ".join(str(impl) for impl in impls if impl not in fitting):
        print(f"Left out for lack of RAM: {others}; {boards.if_too_small(core)}", flush=True)
    return fitting


def selection(arguments: argparse.Namespace) -> list[Implementation]:
    impls = [name for words in arguments.impl for name in words.split(",")]
    found = schemes.scan(arguments.root)
    if arguments.core == "m3":
        names = [] if arguments.exclude else arguments.schemes
        others = [name for name in names if name in found and not found[name].verifier]
        if others := others + [name for name in impls if name != schemes.STREAM]:
            raise HarnessError(
                f"{others[0]} is built only for the Cortex-M4; "
                f"--core m3 is for what --list shows as `{schemes.STREAM}`"
            )
        impls = [schemes.STREAM]
    processor = schemes.CORTEX_M4 if arguments.board else schemes.AARCH64
    options = arguments.exclude, arguments.all, processor
    chosen = schemes.select(found, arguments.schemes, impls, *options)
    named = arguments.schemes and not arguments.exclude
    return (
        chosen
        if named or not (board := arguments.board)
        else _fitting(chosen, board, arguments.core)
    )


def prepare(arguments: argparse.Namespace, needs_qemu: bool = False) -> Settings:
    """Installs what is missing, starts mupq.log, and opens the platform."""
    emulated, board = arguments.emulated, arguments.board
    if board:
        groups = [] if "CROSS_PREFIX" in os.environ else ["arm"]
        groups += ["qemu"] if emulated or needs_qemu else []
        groups += [] if emulated else [tools.SETUP_GROUPS[arguments.flasher]]
    else:
        groups = ["aarch64"] if emulated else []
    launch.install("host", *groups)
    log = logging.FileHandler(tools.ROOT / "mupq.log", "w", encoding="utf-8")
    log.setFormatter(_TextOnly())
    tools.LOG.addHandler(log)
    tools.LOG.setLevel(logging.DEBUG)

    platform: Platform
    if not board:
        platform = AArch64(arguments.timeout)
    elif emulated:
        platform = Qemu(arguments.timeout, board)
    else:
        platform = hardware.Hardware(board, arguments.uart, arguments.flasher, arguments.timeout)
    opencm3 = os.environ.get("OPENCM3_DIR")
    checkout = Path(opencm3).resolve() if opencm3 else None
    return Settings(platform, arguments.opt, arguments.lto, opencm3=checkout, core=arguments.core)


def _notes(impls: Sequence[Implementation], settings: Settings) -> list[str]:
    emulated = settings.platform.emulated
    warnings = (escape.terminal(text) for impl in impls for text in impl.scheme.warnings)
    notes = list(dict.fromkeys(warnings))
    notes += [TEST_KEYS] * (emulated and not all(impl.verifier for impl in impls))
    return notes + [M3_ON_THE_BOARD] * (settings.core == "m3" and not emulated)


def run_each(
    impls: Sequence[Implementation],
    settings: Settings,
    columns: Sequence[str],
    task: Callable[[Job], Sequence[str]],
) -> int:
    """Runs `task` on each, whatever the others do, and ends with a table of its cells."""
    rows: list[list[str]] = []
    try:
        with tqdm(impls, unit="impl", leave=False, disable=None) as progress:
            for impl in progress:
                progress.set_description(str(impl))
                try:
                    if board := settings.platform.board:
                        impl.require_ram(board, settings.core)
                    with tools.scratch() as folder:
                        cells = ["ok", *task(Job(impl, settings, folder))]
                except SetupError:
                    raise
                except HarnessError as error:
                    tools.LOG.error("%s: %s", impl, error)
                    progress.write(escape.message(f"error: {impl}: {error}"), file=sys.stderr)
                    cells = ["FAILED"]
                rows.append([impl.scheme.name, impl.name, *cells])
    finally:
        if rows:
            print(table.render(["scheme", "impl", "result", *columns], rows))
            if notes := _notes(impls, settings):
                print("", *notes, sep="\n")
    return int(any(row[2] != "ok" for row in rows))
