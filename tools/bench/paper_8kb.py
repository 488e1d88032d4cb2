"""Tables 1 to 3 of Gonzalez et al., "Verifying Post-Quantum Signatures in 8 kB of RAM"."""

import csv
import math
from collections.abc import Sequence

from mupq import results, table

from .families import VERIFIERS
from .figures import HERE

with (HERE / "paper_8kb.csv").open() as _file:
    ROWS = {row["ours"]: row for row in csv.DictReader(_file) if row["ours"] in VERIFIERS}
SLOW_BUS, FAST_BUS, CLOCK = 500e3, 20e6, 100e6  # bits and cycles in a second

HEADERS = {
    "Table 1: bytes on the bus": ("key", "signature", "streamed", "ms at 500 kbit/s", "20 Mbit/s"),
    "Table 2: speed, with the key's check": (
        "k cycles",
        "the paper's parts: signature + key",
        "ms at 100 MHz",
        "with streaming at 20 Mbit/s",
    ),
    "Table 3: bytes of memory": ("RAM", "workspace / buffer and .bss", "stack", "code"),
}
NOTES = """\
Each cell: ours / the paper's, which it measured on an STM32F207, a Cortex-M3.
The paper's Dilithium2 and SPHINCS+ are earlier forms of ML-DSA and SLH-DSA, not the same schemes.
The paper has no UOV. It streams GeMSS's key four times, and we stream it once, with a hint.
The paper's code sizes leave out the hashes. Ours include them, and libc's routines.
Our signature is the largest. Our stream has the stored one, and also a header and the message.
The paper's cycles are means of 1,000 signatures. Ours are of one, without the reader's time."""


def _number(value: float, places: int = 0) -> str:
    return "-" if math.isnan(value) else f"{value:,.{places}f}"


def _both(ours: float, theirs: float, places: int = 0) -> str:
    return f"{_number(ours, places)} / {_number(theirs, places)}"


def _cells(name: str, measured: Sequence[results.Result]) -> list[list[str]]:
    """One row for each table."""
    (summary,) = results.summarise(measured)
    ours = next(result.values for result in measured if result.kind == "stack")
    paper = {
        k: float(text or "nan") for k, text in ROWS[name].items() if k not in ("paper", "ours")
    }
    cycles, streamed = summary.mean_cycles[0], ours["stream bytes"]
    ms = 1e3 * cycles / CLOCK
    bus = [
        _both(ours["key bytes"], paper["key"]),
        _both(ours["signature bytes"], paper["signature"]),
        _both(streamed, paper["streamed"]),
        _both(8e3 * streamed / SLOW_BUS, paper["slow_bus_ms"], 1),
        _both(8e3 * streamed / FAST_BUS, paper["fast_bus_ms"], 1),
    ]
    speed = [
        _both(cycles / 1e3, paper["kcycles"]),
        f"{_number(paper['kcycles_without_key_check'])} + {_number(paper['kcycles_key_check'])}",
        _both(ms, paper["ms"], 1),
        _both(ms + 8e3 * streamed / FAST_BUS, paper["ms_with_streaming"], 1),
    ]
    memory = [
        _both(summary.ram[0], paper["ram"]),
        _both(ours[results.WORKSPACE], paper["buffer"] + paper["bss"]),
        _both(summary.stack[0], paper["stack"]),
        _both(summary.size[0] + summary.size[1], paper["code"]),
    ]
    label = name + " (broken)" * (VERIFIERS[name].standing == "broken")
    return [[label, ROWS[name]["paper"], *cells] for cells in (bus, speed, memory)]


def report(names: Sequence[str], measured: Sequence[results.Result]) -> str:
    rows = [_cells(name, [r for r in measured if r.scheme == name]) for name in names]
    tables = [
        f"{title}\n{table.render(['ours', 'the paper', *header], [row[i] for row in rows])}"
        for i, (title, header) in enumerate(HEADERS.items())
    ]
    conditions = measured[0].conditions
    if conditions.estimated:
        origin = "Our cycles are an emulator's estimates, which may be 6 to 12% low on a Cortex-M3."
    else:
        origin = "Our cycles are those of the Cortex-M3's build on a Cortex-M4, which is faster."
    return "\n\n".join([str(__doc__), *tables, f"{NOTES}\n{origin}\nOurs: {conditions}"])
