"""Measures cycles, RAM, the share of hashing, and size, into pqm4's result files."""

import shutil
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from mupq import cycle_model, elf, emulator, firmware, protocol, results, table, tools, verifier
from mupq.commands import common
from mupq.errors import HarnessError
from mupq.job import Job, Settings
from mupq.platforms import FAST_HZ, Qemu
from mupq.results import LABELS, OPERATIONS, Conditions, Result

KINDS = ("stack", "speed", "hashing", "size")  # pqm4's order
PROFILE_FLOOR = 0.002  # functions below this share are shown as one
COLUMNS = [
    *(f"{name} {figure}" for figure in ("cycles", "RAM") for name in OPERATIONS),
    "sign hashing",
    "flash",
]


def _commit() -> str:
    if not (tools.ROOT / ".git").exists() or not shutil.which("git"):
        return "unknown"
    found, name = tools.attempt(["git", "describe", "--always", "--dirty", "--abbrev=12"])
    return name if found else "unknown"


def _conditions(settings: Settings, emulated: bool) -> Conditions:
    compiler = tools.run([firmware.GCC, "--version"], "the compiler does not start")
    port = ["(libopencm3)"] if settings.opencm3 else []
    cycles, clock = "counted", f"{settings.benchmark_hz // 10**6} MHz"
    if emulated:
        major, minor = cycle_model.qemu_version()
        cycles = f"estimated by model {cycle_model.fingerprint()} on QEMU {major}.{minor}"
        # Only a QEMU that we started is known to have modelled the flash.
        slow_flash = isinstance(settings.platform, Qemu) and settings.benchmark_hz == FAST_HZ
        clock = f"{clock} with modelled wait states" if slow_flash else "no wait states"
    options = f"--opt {settings.optimisation}" + (" --lto" if settings.lto else "")
    options += " --core m3" * (settings.core == "m3")
    platform = " ".join([settings.platform.name, *port])
    return Conditions(platform, cycles, clock, compiler.splitlines()[0], options, _commit())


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
    return table.render([title, "estimated cycles", "share"], rows)


def _sections(size: elf.Size) -> dict[str, int]:
    sections = [size.text, size.data, size.bss, size.flash + size.bss]
    return dict(zip(LABELS["size"], sections, strict=True))


def _cells(measured: Sequence[Result]) -> list[str]:
    def figures(values: Sequence[int]) -> list[str]:
        return summary.spread([f"{value:,}" for value in values], "-")

    (summary,) = results.summarise(measured)
    hashing = f"{summary.hashing[1]:.1f}%" if summary.hashing else "-"
    flash = f"{summary.size[0] + summary.size[1]:,}" if summary.size else "-"
    return [*figures(summary.mean_cycles), *figures(summary.ram), hashing, flash]


@dataclass
class Benchmark:
    kinds: list[str]
    iterations: int
    profile: bool
    out: Path
    profiles: list[str] = field(default_factory=list)
    conditions: Conditions | None = None  # settled by the first report

    def _run(self, job: Job, kind: str) -> emulator.Run:
        if kind == "stack":
            return job.run(job.build(kind, ["stack.c"]), job.work(len(OPERATIONS)))
        flags, profile = [f"-DMUPQ_ITERATIONS={self.iterations}"], self.profile and kind == "speed"
        image = job.build(kind, ["speed.c"], flags, hashing=kind == "hashing")
        run = job.run(image, job.timed_work(self.iterations, profile))
        for index, operation in enumerate(OPERATIONS if profile else ()):
            # An operation lies between an even mark and the next.
            spans = run.profile[2 * index + 1 :: 2 * len(OPERATIONS)]
            self.profiles.append(_profile(f"{job.impl}: {operation}", image, spans))
        return run

    def _measure(self, job: Job, kind: str) -> list[Result]:
        size, emulated = job.size, isinstance(job.settings.platform, Qemu)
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
        got = verifier.measure(job, 1, self.iterations * ("speed" in self.kinds), self.profile)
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
        names = job.impl.scheme.name, job.impl.name
        build = elf.compiler_flags(job.library.archives[0]), job.size.fingerprint
        operations = ("verify",) if job.impl.verifier else OPERATIONS
        fresh = [Result(kind, *names, self.conditions, *build, row, "", operations) for row in rows]
        results.write(self.out, fresh)
        return fresh

    def task(self, job: Job) -> list[str]:
        if job.impl.verifier:
            return _cells(self._measure_verifier(job))
        return _cells([result for kind in self.kinds for result in self._measure(job, kind)])


def main() -> int:
    options = common.parser(__doc__)
    add = options.add_argument
    for kind in KINDS:
        add(f"--no{kind}", action="store_true", help=f"leave out the {kind} benchmark")
    add("--clock", type=int, choices=(24, 168), default=24,
        help="in MHz; default: 24, at which flash has no wait states")  # fmt: skip
    add("--profile", action="store_true", help="also show estimated cycles by function")
    add("--results", type=Path, default=results.FOLDER, metavar="DIR", help="default: benchmarks")
    arguments = common.parse(options)
    kinds = [kind for kind in KINDS if not getattr(arguments, f"no{kind}")]
    emulated = arguments.platform == Qemu.name
    if not kinds:
        raise HarnessError("every benchmark is left out; drop one of the --no options")
    if arguments.profile and not (emulated and "speed" in kinds):
        raise HarnessError("--profile comes from the cycle model; use -p qemu, without --nospeed")
    if emulated and arguments.core == "m3" and arguments.clock == 168:
        raise HarnessError("only the STM32F407's wait states are modelled; drop --clock or --core")

    impls = common.selection(arguments)
    arguments.results.mkdir(parents=True, exist_ok=True)
    settings = replace(common.prepare(arguments), benchmark_hz=arguments.clock * 10**6)
    benchmark = Benchmark(kinds, arguments.iterations or 1, arguments.profile, arguments.results)
    status = common.run_each(impls, settings, COLUMNS, benchmark.task)
    if benchmark.conditions:
        if benchmark.conditions.estimated:
            print("Cycles are estimates from a model of the core, not counts from a board.")
        print("RAM is stack, workspace and static data, without keys, message and signature.")
        print(f"Results are in {arguments.results}; ./convert_benchmarks.py makes tables of them.")
    for profile in benchmark.profiles:
        print(f"\n{profile}")
    return status
