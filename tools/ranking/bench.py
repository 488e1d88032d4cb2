"""Benchmarks the three permutation codecs on the host and on an emulated Cortex-M4."""

import argparse
import ctypes
import math
import platform
import re
import sys
from collections.abc import Iterable
from itertools import product
from pathlib import Path

from mupq import emulator, firmware, target, tools
from mupq.errors import HarnessError

HERE = Path(__file__).resolve().parent
COMMON = tools.ROOT / "common"
SOURCES = [HERE / "workload.c", *target.common_sources("rank*.c")]

# Both in the order of workload.c.
LENGTHS = (79, 83, 112, 116, 146, 150)
TASKS = tuple(product(("pairs", "optimal", "quasi-optimal"), ("encode", "decode")))

HOST_BUILDS = {
    "scalar": ["-O2", "-fno-tree-vectorize", "-DPERK_PORTABLE=1"],
    "vectorised": ["-O3", "-funroll-loops", "-march=native", "-DPERK_PORTABLE=1"],
    "default": ["-O2"],
}
CHIP_BUILDS = {"scalar": ["-DPERK_PORTABLE=1"], "default": []}
CHIP_PERMUTATIONS = 8

# Table 4 of Bettaieb et al., "Quasi-Optimal Permutation Ranking and Applications to PERK":
# cycles of their C and of their AVX2 code on a Core i7-13700K.
PAPER = {
    "encode": [(2606, 411), (2792, 419), (4271, 623), (4508, 649), (6172, 1086), (6408, 1130)],
    "decode": [
        (7172, 743),
        (7838, 773),
        (13219, 1104),
        (14101, 1140),
        (21226, 1670),
        (22902, 1718),
    ],
}

Figures = dict[tuple[str, int, str, str], float]  # by build, n, codec and direction


def host_library(folder: Path, build: str, compiler: str) -> ctypes.CDLL:
    path = folder / f"{build}.so"
    flags = [*HOST_BUILDS[build], "-shared", "-fPIC", "-Wl,-Bsymbolic", f"-I{COMMON}"]
    tools.run([compiler, *flags, HERE / "on_host.c", *SOURCES, "-o", path], "cannot build")
    library = ctypes.CDLL(str(path))
    library.workload_time.restype = ctypes.c_uint64
    return library


def measure_host(folder: Path, compiler: str, rounds: int) -> Figures:
    """Keeps each task's best round. Builds take turns, so a busy spell hits all of them alike."""
    libraries = {build: host_library(folder, build, compiler) for build in HOST_BUILDS}
    figures: Figures = {}
    for _, (index, n), (build, library) in product(
        range(rounds), enumerate(LENGTHS), libraries.items()
    ):
        count = library.workload_prepare(ctypes.c_size_t(index))
        for task, (codec, direction) in enumerate(TASKS):
            each = min(library.workload_time(ctypes.c_size_t(task)) for _ in range(2)) / count
            key = (build, n, codec, direction)
            figures[key] = min(each, figures.get(key, math.inf))
            if direction == "decode" and not library.workload_check():
                raise HarnessError(f"{codec} does not round-trip in the {build} build")
    return figures


def measure_chip(folder: Path) -> Figures:
    figures: Figures = {}
    for build, flags in CHIP_BUILDS.items():
        image = firmware.build_image(
            folder / f"{build}.elf",
            [HERE / "on_chip.c", *SOURCES],
            includes=[COMMON],
            flags=[*flags, f"-DPERMUTATIONS={CHIP_PERMUTATIONS}"],
        )
        marks = emulator.run(image).marks
        for (n, task), start, end in zip(
            product(LENGTHS, TASKS), marks[::2], marks[1::2], strict=True
        ):
            figures[(build, n, *task)] = (end - start) / CHIP_PERMUTATIONS
    return figures


def print_table(title: str, rows: dict[str, Iterable[str]]) -> None:
    print(f"\n{title}\n")
    print("| n | " + " | ".join(map(str, LENGTHS)) + " |\n|---|" + "--:|" * len(LENGTHS))
    for label, cells in rows.items():
        print(f"| {label} | " + " | ".join(cells) + " |")


def cycles(figures: Figures, build: str, codec: str, direction: str) -> list[str]:
    return [f"{figures[build, n, codec, direction]:,.0f}" for n in LENGTHS]


def speedups(figures: Figures, baseline: str, direction: str) -> list[str]:
    task = ("quasi-optimal", direction)
    return [
        f"{figures[(baseline, n, *task)] / figures[('default', n, *task)]:.1f}" for n in LENGTHS
    ]


def print_host(figures: Figures, compiler: str) -> None:
    cpuinfo = Path("/proc/cpuinfo").read_text() if sys.platform == "linux" else ""
    model = re.search(r"model name\s*: (.*)", cpuinfo)
    twin = "AVX2" if " avx2" in cpuinfo else "default build (no AVX2 here)"
    unit = "time-stamp cycles" if platform.machine() == "x86_64" else "nanoseconds"
    version = tools.run([compiler, "--version"], "no compiler").splitlines()[0]

    rows: dict[str, Iterable[str]] = {}
    for codec, direction in TASKS:
        rows[f"{codec}, {direction}, scalar"] = cycles(figures, "scalar", codec, direction)
    for direction in PAPER:
        label = f"quasi-optimal, {direction}, {twin}"
        rows[label] = cycles(figures, "default", "quasi-optimal", direction)
    print_table(f"Host, {unit} ({model[1] if model else platform.machine()}; {version}):", rows)

    rows = {}
    for direction, published in PAPER.items():
        rows[f"{direction}, over scalar"] = speedups(figures, "scalar", direction)
        rows[f"{direction}, over vectorised"] = speedups(figures, "vectorised", direction)
        rows[f"{direction}, the paper's"] = [f"{c / avx2:.1f}" for c, avx2 in published]
    print_table(f"Speed-up of quasi-optimal, {twin}:", rows)


def print_chip(figures: Figures) -> None:
    rows: dict[str, Iterable[str]] = {}
    for codec, direction in TASKS:
        rows[f"{codec}, {direction}, scalar"] = cycles(figures, "scalar", codec, direction)
        if codec != "pairs":
            label = f"{codec}, {direction}, byte-parallel"
            rows[label] = cycles(figures, "default", codec, direction)
    version = tools.run([firmware.GCC, "-dumpversion"], "no cross compiler")
    print_table(f"Cortex-M4, estimated cycles (emulated; {firmware.GCC} {version}, -O2):", rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cc", default="cc", help="the host's compiler")
    parser.add_argument("--rounds", type=int, default=200, help="of timing on the host")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    try:
        with tools.scratch() as folder:
            print("Every figure is for one permutation of n entries.")
            print_host(measure_host(folder, options.cc, options.rounds), options.cc)
            print_chip(measure_chip(folder))
    except HarnessError as error:
        sys.exit(f"bench-ranking: {error}")


if __name__ == "__main__":
    main()
