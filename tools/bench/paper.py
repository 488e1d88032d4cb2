"""Prints tables 8 to 10 of Bettaieb et al., "Enabling PERK on Resource-Constrained Devices", and
tables 1 to 3 of Gonzalez et al., "Verifying Post-Quantum Signatures in 8 kB of RAM", with our
figures beside the papers'. Other arguments go to benchmarks.py, such as -p and -u."""

import argparse
import csv
import subprocess
import sys

from mupq import launch, results, schemes, table, tools
from mupq.errors import HarnessError

from . import families, paper_8kb
from .figures import HERE, OPERATIONS

SECTIONS = {"3": ("", "m4"), "4.1": ("", "m4cacheless"), "4.2": ("-fy", "m4cacheless")}


def benchmark(runs: list[list[str]], options: list[str]) -> list[results.Result]:
    """Each run is a list of arguments."""
    with tools.scratch() as folder:
        for arguments in runs:
            command = [sys.executable, str(tools.ROOT / "benchmarks.py"), *arguments]
            command += ["--nohashing", "--results", str(folder), *options]
            if subprocess.run(command, stdout=sys.stderr).returncode:
                sys.exit(1)
        return results.read(folder)


def report(names: list[str], summaries: list[results.Summary]) -> str:
    """Each cell is ours, then the paper's. A kB is taken as 1,000 bytes, the stricter reading."""
    found = {(summary.scheme, summary.impl): summary for summary in summaries}
    rows, beaten = [], []
    with (HERE / "paper.csv").open() as file:
        for paper in (row for row in csv.DictReader(file) if row["scheme"] in names):
            ending, build = SECTIONS[paper["section"]]
            ours, cells = found[paper["scheme"] + ending, build], []
            for unit, scale, values in ("kb", 1e3, ours.stack), ("mcycles", 1e6, ours.mean_cycles):
                for operation, value in zip(OPERATIONS, values, strict=True):
                    theirs = paper[f"{operation}_{unit}"]
                    cells.append(f"{value / scale:.{2 if value < 10 * scale else 1}f} / {theirs}")
                    beaten += [value < float(theirs) * scale] if operation != "keygen" else []
            rows.append([ours.scheme, build, paper["section"], *cells])
    header = [f"{operation} {unit}" for unit in ("kB", "M cycles") for operation in OPERATIONS]
    return "\n".join(
        [
            table.render(["scheme", "build", "section", *header], rows),
            "Each cell: ours / the paper's, which it measured on an STM32F407.",
            f"Ours: {summaries[0].conditions}",
            f"{sum(beaten)} of the paper's {len(beaten)} sign and verify figures are beaten.",
        ]
    )


def choose(names: list[str]) -> tuple[list[str], list[str]]:
    """For each paper, the named schemes that it has."""
    for name in names:
        sets, others = families.split([name])
        if not sets and not set(others) & set(paper_8kb.ROWS):
            known = ", ".join(paper_8kb.ROWS)
            raise HarnessError(f"no paper has {name}; take a set of PERK, or one of {known}")
    sets, others = families.split(names)
    return sets, [name for name in paper_8kb.ROWS if name in others]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.paper", description=__doc__)
    parser.add_argument("--sets", nargs="*", metavar="SET", default=[], help="or families")
    args, options = parser.parse_known_args()
    sets, others = choose(args.sets)
    if sets:
        runs = [
            [*(name + ending for name in sets), "--impl", build, "--nosize"]
            for ending, build in SECTIONS.values()
        ]
        print(report(sets, results.summarise(benchmark(runs, options))), flush=True)
    if others:
        measured = benchmark([[*others, "--impl", schemes.STREAM, "--core", "m3"]], options)
        print("\n" * bool(sets) + paper_8kb.report(others, measured))
    return 0


if __name__ == "__main__":
    launch.guarded(main)
