"""Benchmark result files: pqm4's names and label-value lines, then the conditions of the run."""

import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import TypeVar

from mupq import escape, protocol, tools
from mupq.errors import HarnessError

FOLDER = tools.ROOT / "benchmarks"
FORMAT = 4  # what is written. Every earlier one is read too
OPERATIONS_SINCE, UNIT_SINCE = 2, 3  # the first formats with these labels
UNITS = CYCLES, INSTRUCTIONS, NANOSECONDS = "cycles", "instructions", "nanoseconds"
OPERATIONS = ("keypair", "sign", "verify")
STATIC_RAM, WORKSPACE = "static data bytes", "workspace bytes"
UNRECORDED = "unrecorded"  # pqm4's own files have no conditions
FILE_NAME = re.compile(r"[0-9]{14}(_[0-9]+)?")  # the time of the run, and the iteration
CODE_DIGITS = 12

T = TypeVar("T")


def _labels(operations: Sequence[str], unit: str = CYCLES) -> dict[str, list[str]]:
    return {
        "speed": [f"{name} {unit}" for name in operations],
        "stack": [f"{name} stack usage" for name in operations],
        "hashing": [f"{name}{part} {unit}" for name in operations for part in ("", " hash")],
        "size": [f".{section} bytes" for section in ("text", "data", "bss", "total")],
    }


LABELS = _labels(OPERATIONS)


@dataclass(frozen=True, order=True)
class Conditions:
    platform: str = UNRECORDED
    cycles: str = UNRECORDED  # "counted", "estimated" and by which model, or "none" and what else
    clock: str = UNRECORDED
    compiler: str = UNRECORDED
    options: str = UNRECORDED  # the script's, such as "--opt size --lto"
    commit: str = UNRECORDED
    unit: str = CYCLES  # of speed and hashing

    @property
    def estimated(self) -> bool:
        return self.cycles.startswith("estimated")

    @property
    def stated(self) -> dict[str, str]:
        """That the unit is cycles goes without saying."""
        return {k: v for k, v in asdict(self).items() if (k, v) != ("unit", CYCLES)}

    def __str__(self) -> str:
        return "; ".join(f"{name}: {value}" for name, value in self.stated.items())


@dataclass(frozen=True)
class Result:
    kind: str  # a key of LABELS
    scheme: str
    impl: str
    conditions: Conditions
    flags: str  # the compiler's
    code: str  # a fingerprint, which tells apart edits that the commit does not
    values: dict[str, int]
    stamp: str = ""  # the file's name, which sorts by time
    operations: tuple[str, ...] = OPERATIONS


@dataclass(frozen=True)
class Summary:
    """Like runs of one implementation. Lists go by `operations`, or are empty if not measured."""

    scheme: str
    impl: str
    conditions: Conditions
    code: str
    latest: str  # YYYYMMDDhhmmss
    counts: list[list[int]]  # every execution, in the unit of the conditions
    stack: list[int]  # the deepest
    ram: list[int]  # stack, static data and workspace
    hashing: list[float]  # mean share in percent
    size: list[int]  # text, data, bss, total
    operations: tuple[str, ...] = OPERATIONS

    def spread(self, cells: Sequence[T], absent: T) -> list[T]:
        """From one cell for each of `operations`, one for each of OPERATIONS."""
        given = dict(zip(self.operations, cells, strict=False))
        return [given.get(name, absent) for name in OPERATIONS]

    @property
    def mean_counts(self) -> list[int]:
        return [round(sum(runs) / len(runs)) for runs in self.counts]

    @property
    def cycles(self) -> list[list[int]]:
        """Empty if something else was counted."""
        return self.counts if self.conditions.unit == CYCLES else []

    @property
    def mean_cycles(self) -> list[int]:
        return self.mean_counts if self.cycles else []


def _text(result: Result) -> str:
    """The format comes first, so that no cut can leave what looks like a whole file of pqm4's."""
    head = {"format": FORMAT, "operations": " ".join(result.operations)}
    head["unit"] = result.conditions.unit
    notes = {**result.conditions.stated, "flags": result.flags, "code": result.code}
    # The device chose the labels of the values, and none of them may replace one of ours.
    record = {**head, **result.values, **head, **notes}
    lines = (line for label, value in record.items() for line in (f"{label}:", str(value)))
    return "".join(escape.terminal(line) + "\n" for line in lines)


def write(root: Path, results: Sequence[Result]) -> None:
    """Stores the iterations of one run. Each file appears whole, and none is overwritten."""
    first = results[0]
    folder = root / first.kind / "crypto_sign" / first.scheme / first.impl
    folder.mkdir(parents=True, exist_ok=True)
    time = datetime.now()
    while any(folder.glob(f"{time:%Y%m%d%H%M%S}*")):
        time += timedelta(seconds=1)
    draft = folder / f".{os.getpid()}"
    try:
        for index, result in enumerate(results):
            suffix = f"_{index}" if first.kind in ("speed", "hashing") else ""
            draft.write_text(_text(result), encoding="utf-8")
            draft.replace(folder / f"{time:%Y%m%d%H%M%S}{suffix}")
    finally:
        draft.unlink(missing_ok=True)


def _notice(path: Path, text: str) -> None:
    print(escape.terminal(f"note: {path} {text}"), file=sys.stderr)


def _damaged(path: Path, cause: str) -> HarnessError:
    return HarnessError(escape.terminal(f"{path} {cause}; remove it and measure again"))


def _value(path: Path, lines: list[str], label: str) -> str:
    found = protocol.after(f"{label}:", lines)
    if not found:
        raise _damaged(path, f"lacks `{label}:`, so it is cut, or no result file in UTF-8")
    if len(found) > 1:
        raise _damaged(path, f"has `{label}:` more than once")
    return found[0]


def _figure(path: Path, lines: list[str], label: str) -> int:
    value = _value(path, lines, label)
    if not re.fullmatch(r"[0-9]{1,20}", value):
        raise _damaged(path, f"has {value[:24]!r} after `{label}:`, which is no count")
    return int(value)


def _check_unrecorded(kind: str, path: Path, text: str, values: dict[str, int]) -> None:
    """A file without `format:` is pqm4's, and has no end mark. Some cuts show all the same."""
    if kind == "size":
        *sections, total = (values[label] for label in LABELS[kind])
        if total != sum(sections):
            raise _damaged(path, "is cut or edited: its total is not the sum of its sections")
    elif text[-1].isdigit():
        if kind == "stack":  # pqm4 has a verdict after the last figure
            raise _damaged(path, "is cut in its last figure")
        _notice(path, "ends in a figure with no line end; if it was cut, that figure is too small")


def _operations(path: Path, lines: list[str]) -> tuple[str, ...]:
    named = _value(path, lines, "operations").split()
    if named != [name for name in OPERATIONS if name in named]:
        raise _damaged(path, f"is cut or edited: its operations are not of {', '.join(OPERATIONS)}")
    return tuple(named)


def _unit(path: Path, lines: list[str]) -> str:
    if (unit := _value(path, lines, "unit")) not in UNITS:
        raise _damaged(path, f"is cut or edited: its unit is not one of {', '.join(UNITS)}")
    return unit


def _read_file(kind: str, path: Path) -> Result:
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    recorded = "format:" in lines
    version = _figure(path, lines, "format") if recorded else 1
    if not 1 <= version <= FORMAT:
        raise HarnessError(f"{path} has format {version}; update the harness to read it")
    operations = _operations(path, lines) if version >= OPERATIONS_SINCE else OPERATIONS
    unit = _unit(path, lines) if version >= UNIT_SINCE else CYCLES
    labels = _labels(operations, unit)[kind] + [STATIC_RAM] * (f"{STATIC_RAM}:" in lines)
    labels += [WORKSPACE] * (operations != OPERATIONS and kind == "stack")
    figures = {label: _figure(path, lines, label) for label in labels}
    names = [*Conditions().stated, "flags", "code"]
    if recorded:
        notes = {name: _value(path, lines, name) for name in names}
        if len(notes["code"]) < CODE_DIGITS:
            raise _damaged(path, "is cut in its last line")
    else:
        _check_unrecorded(kind, path, text, figures)
        notes = dict.fromkeys(names, UNRECORDED)
    values = {k: v for k, v in protocol.values(lines).items() if k not in (*names, "format")}
    flags, code = notes.pop("flags"), notes.pop("code")
    scheme, impl = path.parts[-3:-1]
    conditions = Conditions(**notes, unit=unit)
    return Result(kind, scheme, impl, conditions, flags, code, values, path.name, operations)


def read(root: Path = FOLDER) -> list[Result]:
    """Raises HarnessError for a damaged file. Names on standard error what it passes over."""
    found = []
    for kind in LABELS:
        for path in sorted((root / kind / "crypto_sign").glob("*/*/[!.]*")):
            if FILE_NAME.fullmatch(path.name) and path.is_file():
                found.append(_read_file(kind, path))
            else:
                _notice(path, "is left out: a result is a file named YYYYMMDDhhmmss or that and _N")
    return found


def _share(result: Result, operation: str) -> float:
    unit = result.conditions.unit
    whole = result.values[f"{operation} {unit}"]
    return 100 * result.values[f"{operation} hash {unit}"] / whole if whole else 0


def _summary(like: Sequence[Result]) -> Summary:
    def columns(kind: str) -> list[list[int]]:
        labels = _labels(like[0].operations, like[0].conditions.unit)[kind]
        rows = [[r.values[label] for label in labels] for r in like if r.kind == kind]
        return [list(column) for column in zip(*rows, strict=True)]

    first, hashed = like[0], [result for result in like if result.kind == "hashing"]
    stack = [max(column) for column in columns("stack")]
    static = max(r.values.get(STATIC_RAM, 0) + r.values.get(WORKSPACE, 0) for r in like)
    return Summary(
        first.scheme,
        first.impl,
        first.conditions,
        first.code,
        max(result.stamp[:14] for result in like),
        columns("speed"),
        stack,
        [depth + static for depth in stack],
        [sum(_share(r, name) for r in hashed) / len(hashed) for name in first.operations if hashed],
        [max(column) for column in columns("size")],
        first.operations,
    )


def summarise(results: Iterable[Result]) -> list[Summary]:
    """Pools only results that agree in scheme, implementation, conditions and code."""
    groups: dict[tuple[Conditions, str, str, str, tuple[str, ...]], list[Result]] = defaultdict(
        list
    )
    for r in results:
        groups[r.conditions, r.scheme, r.impl, r.code, r.operations].append(r)
    return [_summary(groups[key]) for key in sorted(groups)]
