"""Prints the papers' tables with our figures beside theirs: for PERK, the streamed verifiers, BLISS
and MEDS. Other arguments are those of benchmarks.py, such as -p and -u. MEDS runs on AArch64,
whatever they say."""

import argparse
import csv
import subprocess
import sys
from collections.abc import Iterator

from mupq import job, launch, results, schemes, table, tools
from mupq.commands import common
from mupq.errors import HarnessError

from . import families, paper_8kb, paper_bliss, paper_meds, signers
from .figures import HERE, OPERATIONS, SETS

SECTIONS = {"3": ("", "m4"), "4.1": ("", "m4cacheless"), "4.2": ("-fy", "m4cacheless")}
PAPERS = SETS, list(paper_8kb.ROWS), paper_bliss.NAMES, paper_meds.NAMES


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
            'Tables 8 to 10 of Bettaieb et al., "Enabling PERK on Resource-Constrained Devices".\n',
            table.render(["scheme", "build", "section", *header], rows),
            "Each cell: ours / the paper's, which it measured on an STM32F407.",
            f"Ours: {summaries[0].conditions}",
            f"{sum(beaten)} of the paper's {len(beaten)} sign and verify figures are beaten.",
        ]
    )


def choose(names: list[str]) -> list[list[str]]:
    """For each paper, the named schemes that it has."""

    def in_papers(words: list[str]) -> list[list[str]]:
        sets, others = families.split(words)
        return [[name for name in paper if name in sets + others] for paper in PAPERS]

    for name in names:
        if not any(in_papers([name])):
            known = ", ".join(paper_8kb.ROWS)
            raise HarnessError(f"no paper has {name}; take perk, bliss, meds, or one of {known}")
    return in_papers(names)


def _settings(options: list[str]) -> job.Settings:
    arguments, _ = common.parser(None).parse_known_args(options)
    common.settle_board(arguments)
    return common.prepare(arguments)


def reports(names: list[str], options: list[str]) -> Iterator[str]:
    sets, streamed, bliss, meds = choose(names)
    if sets:
        runs = [
            [*(name + ending for name in sets), "--impl", build, "--nosize"]
            for ending, build in SECTIONS.values()
        ]
        yield report(sets, results.summarise(benchmark(runs, options)))
    if streamed:
        measured = benchmark([[*streamed, "--impl", schemes.STREAM, "--core", "m3"]], options)
        yield paper_8kb.report(streamed, measured)
    if bliss:
        if not (settings := _settings(options)).platform.board:
            raise HarnessError("BLISS's paper is about the Cortex-M4; leave out PLATFORM=aarch64")
        yield paper_bliss.report(bliss, settings)
    if meds:
        settings = _settings(["-p", "aarch64"])
        impls = (signers.Signer(name, schemes.NEON).impl for name in meds)
        yield paper_meds.report([signers.summary(impl, settings) for impl in impls])


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.paper", description=__doc__)
    parser.add_argument("--sets", nargs="*", metavar="SET", default=[], help="or families")
    args, options = parser.parse_known_args()
    for index, text in enumerate(reports(args.sets, options)):
        print("\n" * bool(index) + text, flush=True)
    return 0


if __name__ == "__main__":
    launch.guarded(main)
