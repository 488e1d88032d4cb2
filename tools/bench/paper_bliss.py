"""Tables 3 and 4 of Oder, Pöppelmann and Güneysu, "Beyond ECDSA and RSA", on BLISS-I."""

import csv
import statistics
from collections.abc import Sequence
from dataclasses import replace

from mupq import job, protocol, table, tools

from . import signers
from .families import SCHEMES
from .figures import HERE, OPERATIONS

with (HERE / "paper_bliss.csv").open() as _file:
    ROWS = list(csv.DictReader(_file))
NAMES = list(dict.fromkeys(row["ours"] for row in ROWS if row["table"] == "4"))
ROUNDS = 16

NOTES = f"""\
The paper measured an STM32F407 at 168 MHz. A gain is its cycles over ours at the faster clock.
Table 3 has means of {ROUNDS} rounds, and a sampler makes 512 values. Our inversion also
multiplies by s2 and packs the key. We drop bits while we generate c and while we encode.
Our sparse multiplication is both products.
Table 4 has means of {signers.runs(NAMES[0])} calls of the NIST API. The paper's flash includes
its board's code.
The paper's samplers leak the secret key through timing, here as there."""


def time_steps(settings: job.Settings, rounds: int = ROUNDS) -> dict[str, int]:
    """Mean cycles, by the labels in paper_bliss.c."""
    with tools.scratch() as folder:
        work = job.Job(signers.Signer(NAMES[0], "m4").impl, settings, folder)
        image = work.build("steps", [HERE / "paper_bliss.c"], [f"-DMUPQ_ITERATIONS={rounds}"])
        report = work.run(image, work.timed(work.work(len(ROWS) * rounds), profile=False)).report
    timed = [protocol.values(lines) for lines in report.iterations()]
    return {k: round(statistics.mean(one[k] - one["nothing"] for one in timed)) for k in timed[0]}


def _cycles(row: dict[str, str], ours: Sequence[int]) -> list[str]:
    """Ours at each clock, the paper's, and the gain."""
    paper = int(row["cycles"] or 0)
    gain = f"{paper / ours[-1]:,.1f}x" if paper and ours[-1] else "-"
    return [*(f"{count:,}" if count else "-" for count in (*ours, paper)), gain]


def _both(ours: int, paper: str) -> str:
    return f"{ours:,} / " + (f"{int(paper):,}" if paper else "-")


def report(names: Sequence[str], settings: job.Settings) -> str:
    clocks = [replace(settings, fast_clock=fast) for fast in (False, True)]
    steps = [time_steps(clock) for clock in clocks]
    calls = {n: [signers.summary(signers.Signer(n, "m4").impl, c) for c in clocks] for n in names}
    third, fourth = [], []
    for row in (row for row in ROWS if row["ours"] in names or row["ours"] not in SCHEMES):
        if row["table"] == "3":
            third.append([row["paper"], *_cycles(row, [s.get(row["ours"], 0) for s in steps])])
        else:
            at, ours = OPERATIONS.index(row["operation"]), calls[row["ours"]]
            sizes = _both(ours[0].ram[at], row["ram"]), _both(sum(ours[0].size[:2]), row["flash"])
            fourth.append([row["paper"], *_cycles(row, [o.mean_cycles[at] for o in ours]), *sizes])
    conditions = [summary.conditions for summary in calls[names[0]]]
    header = [*(f"ours: {one.clock}" for one in conditions), "the paper", "gain"]
    sizes_header = "RAM: ours / the paper's", "flash"
    return "\n\n".join(
        [
            str(__doc__),
            f"Table 3: cycles of the steps\n{table.render(['step', *header], third)}",
            f"Table 4: cycles and bytes\n{table.render(['', *header, *sizes_header], fourth)}",
            f"{NOTES}\nOurs: {conditions[-1]}",
        ]
    )
