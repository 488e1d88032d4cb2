"""Times every scheme on this machine, and writes the table of docs/servers.md."""

import json
import platform
import re
import statistics
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mupq import inputs, target, tools
from mupq.errors import HarnessError

from .markdown import span, table

PAGE = tools.ROOT / "docs/servers.md"
PROGRAM = Path(__file__).with_suffix(".c")
OPERATIONS = ("keygen", "sign", "verify")
TURNS, SECONDS = 12, 0.04  # for each operation: a machine's slow spells outlast one turn
SEEDS = 64  # where the work depends much on the randomness

Times = dict[str, float]  # in seconds, by operation
Turn = dict[str, list[float]]  # the same, for each seed


@dataclass(frozen=True)
class Row:
    scheme: str
    family: str
    stored: Path | None  # the folder of its inputs, if the library cannot sign
    seeds: int = 1


def rows() -> list[Row]:
    """PERK's plain sets, and every scheme of the other families."""
    found = []
    for folder in target.Library.whole().folders:
        for path in folder.glob("scheme.json"):
            manifest = json.loads(path.read_bytes())
            for name, record in manifest.get("schemes", {folder.name: manifest}).items():
                stored = None if "builds" in record else folder / "inputs"
                seeds = SEEDS if record.get("time_varies") else 1
                found.append(Row(name, record.get("family", "perk"), stored, seeds))
    return list(dict.fromkeys(found))


def build(folder: Path) -> Path:
    """On the library that a user's `make lib` gives."""
    whole, out = target.Library.whole(), folder.relative_to(tools.ROOT)
    settings = [f"PERK_SCHEMES={','.join(whole.families)}", "PERK_ALLOW_BROKEN=1", "CORE=host"]
    make = ["make", "-s", "lib", "CC=cc", *settings, f"OUT={out}", f"BUILD={out}"]
    tools.run(make, "the library does not compile")
    link = ["cc", "-O2", *whole.flags, whole.families_define, str(PROGRAM), f"{out}/libperk.a"]
    tools.run([*link, "-o", folder / "host"], f"{PROGRAM.name} does not compile")
    return folder / "host"


def measure(
    program: Path, row: Row, seconds: float = SECONDS, emulator: Sequence[str] = ()
) -> Turn:
    files = []
    if row.stored:
        files = [program.with_suffix(f".{ending}") for ending in inputs.ENDINGS]
        for file, data in zip(files, inputs.read(row.stored, row.scheme), strict=True):
            file.write_bytes(data)
    command = [*emulator, str(program), str(seconds), str(row.seeds), row.scheme, *map(str, files)]
    output = tools.run(command, f"{row.scheme} fails")
    return {name: list(map(float, times)) for name, *times in map(str.split, output.splitlines())}


def settled(turns: Sequence[Turn]) -> Times:
    """The mean over the seeds, each at its least time."""
    by_seed = {name: zip(*(turn[name] for turn in turns), strict=True) for name in turns[0]}
    return {name: statistics.fmean(map(min, seeds)) for name, seeds in by_seed.items()}


def machine() -> str:
    listing = tools.run(["env", "LC_ALL=C", "lscpu"], "lscpu does not name the processor")
    processor = re.findall(r"^Model name: *(.*)", listing, re.MULTILINE) or ["unnamed"]
    compiler = tools.run(["cc", "--version"], "cc does not run").splitlines()[0]
    return f"Processor: {processor[0]} ({platform.machine()}). Compiler: {compiler}."


def milliseconds(seconds: float) -> str:
    return f"{float(f'{seconds * 1000:.2g}'):,g}"


def filled(page: str, heading: str, times: dict[Row, Times]) -> str:
    """One row for each family, from its quickest set to its slowest."""
    families: dict[str, list[Times]] = {}
    for row, measured in times.items():
        families.setdefault(row.family, []).append(measured)

    def cell(sets: list[Times], operation: str) -> str:
        found = sorted(measured[operation] for measured in sets if operation in measured)
        return span([milliseconds(seconds) for seconds in found])

    lines = ([name, *(cell(sets, op) for op in OPERATIONS)] for name, sets in families.items())
    block = table(["family", *(f"{operation}, ms" for operation in OPERATIONS)], lines)
    before, start, rest = page.partition("<!-- figures: host -->\n")
    return f"{before}{start}{heading}\n\n{block}{rest[rest.index('<!-- end -->') :]}"


def main() -> None:
    try:
        heading = machine()
        with tools.scratch() as folder:
            program = build(folder)
            turns = [{row: measure(program, row) for row in rows()} for _ in range(TURNS)]
    except HarnessError as error:
        sys.exit(str(error))
    times = {row: settled([turn[row] for turn in turns]) for row in turns[0]}
    PAGE.write_text(filled(PAGE.read_text(), heading, times))
    print(f"bench-host: {len(times)} schemes, in {PAGE.relative_to(tools.ROOT)}")


if __name__ == "__main__":
    main()
