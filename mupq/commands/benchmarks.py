"""Measures cycles, RAM, the share of hashing, and size, into pqm4's result files."""

import argparse
import math
import shutil
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from mupq import (
    cycle_model,
    elf,
    emulator,
    escape,
    firmware,
    protocol,
    results,
    table,
    tools,
    verifier,
)
from mupq.aarch64 import AArch64
from mupq.commands import common
from mupq.errors import HarnessError
from mupq.job import Job, Settings
from mupq.platforms import Platform, Qemu
from mupq.results import CYCLES, INSTRUCTIONS, LABELS, NANOSECONDS, OPERATIONS, Conditions, Result

KINDS = ("stack", "speed", "hashing", "size")  # pqm4's order
PROFILE_FLOOR = 0.002  # functions below this share are shown as one
# Executions by default, if a scheme's time varies. Its share of hashing varies far less.
VARYING_RUNS = {"speed": 256, "hashing": 16}
SPREAD = ["operation", "scheme", "impl", "executions", "mean", "standard error"]
SPREAD += ["standard deviation", "least", "most"]
ESTIMATES = "Cycles are estimates from a model of the core, not counts from a board."
EXACT_INSTRUCTIONS = "These are exact counts of instructions under qemu-user. They are not cycles."
NO_CYCLES = (
    "These are nanoseconds of CPU time, as this system does not count cycles ({}).\n"
    "That takes `sudo sysctl kernel.perf_event_paranoid=2`, and a machine that offers its counters."
)


def _unit(platform: Platform) -> str:
    return platform.unit if isinstance(platform, AArch64) else CYCLES


def _columns(platform: Platform) -> list[str]:
    figures = (f"{name} {figure}" for figure in (_unit(platform), "RAM") for name in OPERATIONS)
    return [*figures, "sign hashing", "flash" if platform.board else "code"]


def _commit() -> str:
    if not (tools.ROOT / ".git").exists() or not shutil.which("git"):
        return "unknown"
    found, name = tools.attempt(["git", "describe", "--always", "--dirty", "--abbrev=12"])
    return name if found else "unknown"


def _on_aarch64(platform: AArch64) -> Conditions:
    name, unit = f"{platform.name} ({platform.machine})", platform.unit
    if platform.emulated:
        major, minor = cycle_model.qemu_version(cycle_model.QEMU_USER)
        return Conditions(name, f"none, only {unit} on QEMU {major}.{minor}", "none", unit=unit)
    cycles = "counted" if unit == CYCLES else f"none, only {unit} of CPU time"
    return Conditions(name, cycles, "set by the system", unit=unit)


def _on_a_board(settings: Settings, emulated: bool) -> Conditions:
    platform = settings.platform
    assert platform.board
    cycles, clock = "counted", f"{platform.board.mhz(settings.fast_clock)} MHz"
    if emulated:
        major, minor = cycle_model.qemu_version()
        cycles = f"estimated by model {cycle_model.fingerprint()} on QEMU {major}.{minor}"
        # Only a QEMU that we started is known to have modelled the flash.
        slow_flash = isinstance(platform, Qemu) and platform.has_wait_states(settings.fast_clock)
        clock = f"{clock} with modelled wait states" if slow_flash else "no wait states"
    cycles += " on a Cortex-M4" * (settings.core == "m3" and not platform.emulated)
    return Conditions(platform.name + " (libopencm3)" * bool(settings.opencm3), cycles, clock)


def _conditions(settings: Settings, emulated: bool) -> Conditions:
    if isinstance(platform := settings.platform, AArch64):
        place, compiler = _on_aarch64(platform), platform.toolchain.compiler[0]
    else:
        place, compiler = _on_a_board(settings, emulated), firmware.GCC
    version = tools.run([compiler, "--version"], "the compiler does not start").splitlines()[0]
    options = f"--opt {settings.optimisation}" + (" --lto" if settings.lto else "")
    options += " --core m3" * (settings.core == "m3")
    return replace(place, compiler=version, options=options, commit=_commit())


def _caveats(conditions: Conditions, platform: Platform) -> list[str]:
    if isinstance(platform, AArch64) and conditions.unit == NANOSECONDS:
        return [NO_CYCLES.format(platform.why_no_cycles)]
    if conditions.unit == INSTRUCTIONS:
        return [EXACT_INSTRUCTIONS]
    return [ESTIMATES] * conditions.estimated


def _profile(
    title: str, image: firmware.Image, spans: Sequence[list[tuple[int, int]]], without: str = ""
) -> str:
    """There is one span for each iteration."""
    spent = elf.cycles_by_function(image.path, (block for span in spans for block in span))
    del spent[without]
    total = spent.total()
    shown = Counter({name: n for name, n in spent.items() if n >= PROFILE_FLOOR * total})
    lines = [*shown.most_common(), ("(others)", total - shown.total()), ("(total)", total)]
    rows = [[name, f"{n // len(spans):,}", f"{n / total:.1%}"] for name, n in lines]
    return table.render([title, "estimated cycles" if image.board else INSTRUCTIONS, "share"], rows)


def _sections(size: elf.Size) -> dict[str, int]:
    sections = [size.text, size.data, size.bss, size.flash + size.bss]
    return dict(zip(LABELS["size"], sections, strict=True))


def _cells(measured: Sequence[Result]) -> list[str]:
    def figures(values: Sequence[int]) -> list[str]:
        return summary.spread([f"{value:,}" for value in values], "-")

    (summary,) = results.summarise(measured)
    hashing = f"{summary.hashing[1]:.1f}%" if summary.hashing else "-"
    flash = f"{summary.size[0] + summary.size[1]:,}" if summary.size else "-"
    return [*figures(summary.mean_counts), *figures(summary.ram), hashing, flash]


def _spread(counts: Sequence[int]) -> list[str]:
    """The cells of SPREAD from `executions` on. One execution shows no deviation."""
    mean, error, deviation = statistics.mean(counts), "-", "-"
    if counts[1:] and mean:
        sigma = statistics.stdev(counts)
        error, deviation = f"{sigma / math.sqrt(len(counts)) / mean:.1%}", f"{round(sigma):,}"
    extremes = f"{min(counts):,}", f"{max(counts):,}"
    return [f"{len(counts):,}", f"{round(mean):,}", error, deviation, *extremes]


@dataclass
class Benchmark:
    kinds: list[str]
    iterations: int | None  # None leaves it to the scheme
    profile: bool
    out: Path
    profiles: list[str] = field(default_factory=list)
    spreads: list[list[str]] = field(default_factory=list)  # rows under SPREAD
    conditions: Conditions | None = None  # settled by the first report

    def _run(self, job: Job, kind: str) -> emulator.Run:
        if kind == "stack":
            return job.run(job.build(kind, ["stack.c"]), job.work(len(OPERATIONS)))
        runs = self.iterations or (VARYING_RUNS[kind] if job.impl.scheme.time_varies else 1)
        flags, profile = [f"-DMUPQ_ITERATIONS={runs}"], self.profile and kind == "speed"
        image = job.build(kind, ["speed.c"], flags, hashing=kind == "hashing")
        run = job.run(image, job.timed_work(runs, profile))
        for index, operation in enumerate(OPERATIONS if profile else ()):
            # An operation lies between an even mark and the next.
            spans = run.profile[2 * index + 1 :: 2 * len(OPERATIONS)]
            self.profiles.append(_profile(f"{job.impl}: {operation}", image, spans))
        return run

    def _measure(self, job: Job, kind: str) -> list[Result]:
        size, emulated = job.size, job.settings.platform.emulated
        if kind == "size":
            rows = [_sections(size)]
        else:
            report = self._run(job, kind).report
            emulated = report.notice is not None  # an emulator may stand behind the serial port
            if kind == "stack":
                rows = [{**report.values(), results.STATIC_RAM: size.static_ram}]
            else:
                rows = [protocol.values(lines) for lines in report.iterations()]
        return self._store(job, kind, rows, emulated)

    def _measure_verifier(self, job: Job) -> list[Result]:
        """One run gives every kind but hashing, for which SHA-2 has no counter."""
        if self.kinds == ["hashing"]:
            raise HarnessError("its share of hashing is not counted; --profile shows it")
        timed = (self.iterations or 1) * ("speed" in self.kinds)
        got = verifier.measure(job, 1, timed, self.profile)
        if self.profile:
            title = f"{job.impl}: verify"
            self.profiles.append(_profile(title, got.image, got.profile, verifier.READER))
        rows = {
            "stack": [{**got.sizes, results.STATIC_RAM: job.size.static_ram}],
            "speed": [{"verify cycles": cycles} for cycles in got.cycles],
            "size": [_sections(job.size)],
        }
        emulated = got.run.report.notice is not None
        kinds = [kind for kind in self.kinds if kind in rows]
        return [r for kind in kinds for r in self._store(job, kind, rows[kind], emulated)]

    def _store(
        self, job: Job, kind: str, rows: Sequence[dict[str, int]], emulated: bool
    ) -> list[Result]:
        self.conditions = self.conditions or _conditions(job.settings, emulated)
        # The programs say "cycles", whatever hal_get_time() counts.
        unit = self.conditions.unit
        rows = [{label.replace(CYCLES, unit): n for label, n in row.items()} for row in rows]
        names = job.impl.scheme.name, job.impl.name
        build = elf.compiler_flags(job.library.archives[0]), job.size.fingerprint
        operations = ("verify",) if job.impl.verifier else OPERATIONS
        fresh = [Result(kind, *names, self.conditions, *build, row, "", operations) for row in rows]
        results.write(self.out, fresh)
        return fresh

    def task(self, job: Job) -> list[str]:
        if job.impl.verifier:
            return _cells(self._measure_verifier(job))
        measured = [result for kind in self.kinds for result in self._measure(job, kind)]
        if job.impl.scheme.time_varies:
            (summary,) = results.summarise(measured)
            for operation, counts in zip(OPERATIONS, summary.counts, strict=False):
                self.spreads.append([operation, summary.scheme, summary.impl, *_spread(counts)])
        return _cells(measured)


def _is_fast_clock(arguments: argparse.Namespace) -> bool:
    if not (board := arguments.board):
        if arguments.clock:
            raise HarnessError("Linux sets the clock; drop --clock")
        return False
    if arguments.clock not in (None, board.benchmark_mhz, board.fast_mhz):
        clocks = " or ".join(map(str, sorted({board.benchmark_mhz, board.fast_mhz})))
        raise HarnessError(f"{arguments.platform} runs at {clocks} MHz; give that to --clock")
    return arguments.clock not in (None, board.benchmark_mhz)


def main() -> int:
    options = common.parser(__doc__)
    add = options.add_argument
    for kind in KINDS:
        add(f"--no{kind}", action="store_true", help=f"leave out the {kind} benchmark")
    add("--clock", type=common.positive, metavar="MHZ",
        help="such as 168; default: the board's clock with no wait states, such as 24")  # fmt: skip
    add(
        "--profile",
        action="store_true",
        help="also show estimated cycles, or instructions, by function",
    )
    add("--results", type=Path, default=results.FOLDER, metavar="DIR", help="default: benchmarks")
    arguments = common.parse(options)
    kinds = [kind for kind in KINDS if not getattr(arguments, f"no{kind}")]
    emulated, fast_clock = arguments.emulated, _is_fast_clock(arguments)
    if not kinds:
        raise HarnessError("every benchmark is left out; drop one of the --no options")
    if arguments.profile and not (emulated and "speed" in kinds):
        raise HarnessError("--profile comes from the cycle model; use -p qemu, without --nospeed")
    if emulated and arguments.core == "m3" and fast_clock:
        raise HarnessError("only the STM32F407's wait states are modelled; drop --clock or --core")

    impls = common.selection(arguments)
    arguments.results.mkdir(parents=True, exist_ok=True)
    settings = replace(common.prepare(arguments), fast_clock=fast_clock)
    benchmark = Benchmark(kinds, arguments.iterations, arguments.profile, arguments.results)
    status = common.run_each(impls, settings, _columns(settings.platform), benchmark.task)
    if benchmark.conditions:
        for caveat in _caveats(benchmark.conditions, settings.platform):
            print(caveat)
        print("RAM is stack, workspace and static data, without keys, message and signature.")
        folder = escape.terminal(str(arguments.results))
        print(f"Results are in {folder}; ./convert_benchmarks.py makes tables of them.")
    if benchmark.spreads:
        print(f"\nThese times vary, so the table above has means of {_unit(settings.platform)}.")
        print(table.render(SPREAD, benchmark.spreads))
    for profile in benchmark.profiles:
        print(f"\n{profile}")
    return status
