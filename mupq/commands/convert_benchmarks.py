"""Prints stored benchmark results as pqm4's tables: one set of tables for each kind of run."""

import csv
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from mupq import escape, launch, results
from mupq.errors import HarnessError
from mupq.results import Summary

CSV_FIELDS = 11
# This harness has no key encapsulation, but readers of pqm4's tables expect the empty section.
FAMILIES = {
    "Key Encapsulation Schemes": ("Key Generation", "Encapsulation", "Decapsulation"),
    "Signature Schemes": ("Key Generation", "Sign", "Verify"),
}
SECTIONS = ("Speed", "Memory", "Hashing", "Size")


@dataclass(frozen=True)
class Table:
    section: str
    family: str
    header: list[str]
    rows: list[list[str]]


def _header(section: str, operations: Sequence[str], unit: str, markdown: bool) -> list[str]:
    first = ["Scheme", "Implementation"]
    if section == "Size":
        return first + [f"{name} [bytes]" for name in (".text", ".data", ".bss", "Total")]
    if section != "Speed":
        return first + [
            f"{name} [{'%' if section == 'Hashing' else 'bytes'}]" for name in operations
        ]
    if markdown:
        return [cell.lower() for cell in first + [f"{name} [{unit}]" for name in operations]]
    return first + [f"{n} [{unit}] ({s})" for n in operations for s in ("mean", "min", "max")]


def _figures(section: str, summary: Summary, markdown: bool) -> list[str]:
    """Nothing if it was not measured. An operation that the scheme lacks has empty cells."""
    number = "{:,}".format if markdown else str
    if section == "Size":
        return [number(value) for value in summary.size]
    if section == "Hashing":
        cells = [[f"{share:.1f}{'%' if markdown else ''}"] for share in summary.hashing]
    elif section == "Memory":
        cells = [[number(value)] for value in summary.ram]
    else:
        spans = zip(summary.mean_counts, summary.counts, strict=True)
        cells = [[number(n) for n in (mean, min(runs), max(runs))] for mean, runs in spans]
        if markdown:
            cells = [["AVG: {} <br /> MIN: {} <br /> MAX: {}".format(*span)] for span in cells]
    if not cells:
        return []
    return [cell for group in summary.spread(cells, [""] * len(cells[0])) for cell in group]


def _rows(section: str, summaries: Sequence[Summary], markdown: bool) -> Iterator[list[str]]:
    versions = Counter((summary.scheme, summary.impl) for summary in summaries)
    for summary in summaries:
        if figures := _figures(section, summary, markdown):
            scheme, impl = summary.scheme, summary.impl
            if versions[scheme, impl] > 1:
                impl += f" (code {summary.code} of {summary.latest})"
            if section == "Speed":
                scheme += f" ({len(summary.counts[0])} executions)"
            as_text = escape.markdown if markdown else escape.spreadsheet
            yield [as_text(scheme), as_text(impl), *figures]


def _tables(summaries: Sequence[Summary], markdown: bool) -> Iterator[Table]:
    """The summaries agree in their conditions."""
    unit = summaries[0].conditions.unit
    for section in SECTIONS:
        for family, operations in FAMILIES.items():
            rows = list(_rows(section, summaries, markdown)) if "Sign" in operations else []
            yield Table(section, family, _header(section, operations, unit, markdown), rows)


def _print_markdown(caption: str, summaries: Sequence[Summary]) -> None:
    print(f"> {escape.markdown(caption)}\n")
    for section, tables in groupby(_tables(summaries, True), lambda table: table.section):
        print(f"# {section} Evaluation")
        for table in tables:
            print(f"## {table.family}")
            for row in (table.header, ["-" * len(cell) for cell in table.header], *table.rows):
                print("| " + " | ".join(row) + " |")
    print()


def _print_csv(caption: str, summaries: Sequence[Summary]) -> None:
    rows = [[escape.spreadsheet(caption)]]
    for section, tables in groupby(_tables(summaries, False), lambda table: table.section):
        rows.append([f"{section} Evaluation"])
        for table in tables:
            rows += [[table.family], table.header, *table.rows]
    padded = (row + [""] * (CSV_FIELDS - len(row)) for row in rows)
    csv.writer(sys.stdout, lineterminator="\n").writerows(padded)


def main() -> int:
    options = launch.Parser(description=__doc__, epilog="See docs/harness.md.")
    options.add_argument("format", choices=("csv", "md"))
    options.add_argument(
        "--results", type=Path, default=results.FOLDER, metavar="DIR", help="default: benchmarks"
    )
    arguments = options.parse_args()
    if not (summaries := results.summarise(results.read(arguments.results))):
        raise HarnessError(f"{arguments.results} holds no results; run ./benchmarks.py first")
    show = _print_csv if arguments.format == "csv" else _print_markdown
    for conditions, like in groupby(summaries, lambda summary: summary.conditions):
        show(str(conditions), list(like))
    return 0
