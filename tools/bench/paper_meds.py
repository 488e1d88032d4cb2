"""The low-level build of Jeurissen's thesis, "Optimizing the MEDS Implementation for ARMv8"."""

import csv
from collections.abc import Sequence

from mupq import results, table

from .figures import HERE, OPERATIONS
from .markdown import millions

with (HERE / "paper_meds.csv").open() as _file:
    ROWS = {(row["scheme"], row["unit"]): row for row in csv.DictReader(_file)}
NAMES = list(dict.fromkeys(name for name, _ in ROWS))

NOTES = {
    results.INSTRUCTIONS: "Instructions are not cycles. The thesis's are stored counts of its code "
    "under\nqemu-user, compiled as it did, by GCC 12.2 at -O3.",
    results.CYCLES: "The thesis's cycles are those of a Cortex-A72, and ours are this machine's.",
    results.NANOSECONDS: "This system does not count cycles, so nothing can be compared.",
}


def _cell(summary: results.Summary, at: int) -> str:
    ours = summary.mean_counts[at]
    if not (row := ROWS.get((summary.scheme, summary.conditions.unit))):
        return f"{millions(ours)} / -"
    theirs = float(row[OPERATIONS[at]])
    return f"{millions(ours)} / {theirs:,g} ({theirs * 1e6 / ours:.2f}x)"


def report(summaries: Sequence[results.Summary]) -> str:
    conditions = summaries[0].conditions
    rows = [[one.scheme, *(_cell(one, at) for at in range(len(OPERATIONS)))] for one in summaries]
    return "\n\n".join(
        [
            str(__doc__),
            table.render(["scheme", *OPERATIONS], rows),
            f"Each cell: ours / the thesis's, in millions of {conditions.unit}, and the gain.\n"
            f"{NOTES[conditions.unit]}\nOurs: {conditions}",
        ]
    )
