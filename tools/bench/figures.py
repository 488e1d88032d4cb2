"""What is measured, how, and the file that keeps it."""

import csv
import json
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path

from mupq import emulator, firmware, kat, rsp, schemes, tools
from mupq.errors import HarnessError
from tools.ranking import bench as ranking

HERE = Path(__file__).resolve().parent
STORE = tools.ROOT / "docs" / "benchmarks.json"
FORMAT = 1
HEADLINE = "perk-128-fast-3"
BUILDS = ("m4", "m4cacheless", "m4stack", "m4speed")
OPERATIONS = kat.OPERATIONS
TOLERANCE = 1.01
RAM_SECTION = ".data.kernels"  # the harness's start-up code copies it with the data

with (HERE / "baselines.csv").open() as _file:
    BASELINES = {r.pop("scheme"): {k: int(v) for k, v in r.items()} for r in csv.DictReader(_file)}
SETS = tuple(BASELINES)
VARIANT_SETS = tuple(name for name in SETS if "fast" in name or name == "perk-128-short-3")
VARIANT_BUILDS = (("-qo", "m4"), ("-fy", "m4"), ("-fy", "m4cacheless"))
DIAL_SETS = (HEADLINE, "perk-128-short-3", "perk-256-fast-5")
DIAL_KILOBYTES = (1, 4, 5, 6, 8, 12, 16, 24, 32, 48, 64, 80)  # too little gives the minimum

Figures = dict[str, int]  # keygen_cycles, keygen_ram, and so on, and flash


@dataclass(frozen=True)
class Job:
    scheme: str
    build: str
    ram: int = 0  # a point on the dial, in place of the build's own limits
    wait_states: bool = False  # as at 168 MHz
    kernels_in_ram: bool = False

    @property
    def key(self) -> str:
        words = [self.scheme, self.build, *([str(self.ram)] if self.ram else [])]
        return " ".join(words + ["168MHz"] * self.wait_states + ["SRAM"] * self.kernels_in_ram)

    @property
    def flags(self) -> list[str]:
        flags = [f"-DPERK_NIST_RAM={self.ram}"] if self.ram else []
        return flags + [f"-DPERK_KERNEL_SECTION={RAM_SECTION}"] * self.kernels_in_ram

    @property
    def records(self) -> int:
        """One signature of a `short` set is already a mean over thousands of parties."""
        return 1 if self.ram or "short" in self.scheme else 3


def jobs_for(name: str) -> list[Job]:
    jobs = [Job(name, build) for build in BUILDS]
    jobs += [Job(name, "m4", wait_states=True)]
    jobs += [Job(name, "m4", wait_states=True, kernels_in_ram=True)] if name == HEADLINE else []
    jobs += [Job(name + ending, build) for ending, build in VARIANT_BUILDS if name in VARIANT_SETS]
    return jobs + [Job(name, "m4", 1024 * size) for size in DIAL_KILOBYTES if name in DIAL_SETS]


@dataclass
class Store:
    compiler: str
    keccak_cycles: int
    figures: dict[str, Figures]
    keccak_cycles_168: int | None = None
    stream: dict[str, Figures] = field(default_factory=dict)
    ranking: dict[str, Figures] = field(default_factory=dict)  # by the permutation's length
    families: dict[str, Figures] = field(default_factory=dict)  # of streams and signers, by key
    boot: dict[str, Figures] = field(default_factory=dict)

    def __getitem__(self, job: Job) -> Figures:
        return self.figures[job.key]

    def dial(self, name: str) -> list[Figures]:
        return [self[job] for job in jobs_for(name) if job.ram]

    def over(self, earlier: "Store") -> "Store":
        """With the earlier figures where this has none."""
        return Store(
            self.compiler,
            self.keccak_cycles or earlier.keccak_cycles,
            earlier.figures | self.figures,
            self.keccak_cycles_168 or earlier.keccak_cycles_168,
            earlier.stream | self.stream,
            earlier.ranking | self.ranking,
            earlier.families | self.families,
            earlier.boot | self.boot,
        )

    @staticmethod
    def load() -> "Store":
        content = json.loads(STORE.read_text())
        if content.pop("format") != FORMAT:
            raise HarnessError(f"{STORE} is from a later release; run `make bench`")
        return Store(**content)

    def save(self) -> None:
        text = json.dumps({"format": FORMAT, **asdict(self)}, indent=1, sort_keys=True)
        STORE.write_text(re.sub(r"\n {3}|\n {2}(?=})", " ", text) + "\n")


def compiler() -> str:
    return tools.run([firmware.GCC, "--version"], "cannot run the compiler").splitlines()[0]


def constants() -> dict[str, int]:
    header = (tools.ROOT / "crypto_sign/perk/perk_sets.h").read_text()
    return {name: int(value) for name, value in re.findall(r"#define (\w+) (\d+)", header)}


def measure(job: Job) -> Figures:
    """The first record is checked, so a wrong signer has no figures."""
    known = schemes.scan()[job.scheme].kat_digests[1]
    with tools.scratch() as folder:
        command = ["make", "nist-lib", f"SCHEME={job.scheme}", f"IMPL={job.build}", f"OUT={folder}"]
        extra = " ".join(["-g0", *job.flags])  # the same code, sooner
        tools.run([*command, f"EXTRA_CFLAGS={extra}"], f"{job.key} does not build")
        got = kat.measure(folder / "libsign.a", folder, job.records, job.wait_states)
    if rsp.digest("PERK", got.records[:1]) != known:
        raise HarnessError(f"{job.key} does not give the known answer; run `make test`")
    figures = {f"{operation}_cycles": got.cycles[operation] for operation in OPERATIONS}
    figures |= {f"{operation}_ram": got.ram[operation] for operation in OPERATIONS}
    return figures | {"flash": got.size.flash}


def measure_keccak(wait_states: bool = False) -> int:
    common = tools.ROOT / "common"
    with tools.scratch() as folder:
        sources = [
            HERE / "keccak.c",
            *(common / f"keccak/keccak_{name}" for name in ("thumb2.S", "constants.c")),
        ]
        image = firmware.build_image(folder / "keccak.elf", sources, includes=[common])
        first, second, third = emulator.run(image, wait_states=wait_states).marks[-3:]
    return (third - second) - (second - first)


def measure_ranking() -> dict[str, Figures]:
    rows: dict[str, Figures] = {}
    with tools.scratch() as folder:
        for (build, n, codec, direction), cycles in ranking.measure_chip(folder).items():
            rows.setdefault(f"{codec} {direction} {build}", {})[str(n)] = round(cycles)
    return rows


def growth(recorded: Figures, now: Figures) -> list[str]:
    return [
        f"{name} grew from {before:,} to {now[name]:,}"
        for name, before in recorded.items()
        if now[name] > before * TOLERANCE
    ]


def slowdowns(rising: list[Figures]) -> list[str]:
    """Where more workspace is over 1% slower than any smaller one."""
    return [
        f"{operation} is slower in {more[f'{operation}_ram']:,} bytes than in less"
        for operation in OPERATIONS
        for i, more in enumerate(rising)
        if any(
            more[f"{operation}_cycles"] > less[f"{operation}_cycles"] * TOLERANCE
            for less in rising[:i]
        )
    ]
