"""Measures keys and signing in the families beside PERK and ML-DSA, as benchmarks.py does."""

from collections.abc import Sequence
from dataclasses import dataclass

from mupq import aarch64, job, results, schemes, tools
from mupq.commands.benchmarks import Benchmark
from mupq.errors import HarnessError
from mupq.platforms import Platform, Qemu

from . import ml_dsa
from .families import SCHEMES, SIGNERS, fits_the_board
from .figures import OPERATIONS, Figures

MOST_RUNS, CYCLES_TO_SPEND = 1600, 1_600_000_000


@dataclass(frozen=True)
class Signer:
    scheme: str
    build: str
    wait_states: bool = False  # as at 168 MHz

    @property
    def key(self) -> str:
        return f"{self.scheme} sign {self.build}" + " 168MHz" * self.wait_states

    @property
    def impl(self) -> schemes.Implementation:
        return schemes.Implementation(SCHEMES[self.scheme], self.build)


def runs(name: str) -> int:
    """A quick signer may repeat a step a random number of times, so it needs a mean of many."""
    return min(MOST_RUNS, max(1, CYCLES_TO_SPEND // (SCHEMES[name].sign_cycles or 1)))


def signers(names: Sequence[str]) -> list[Signer]:
    """An AArch64 machine would count cycles where the tables have instructions."""
    found = []
    for name in (name for name in names if name in SIGNERS and name not in ml_dsa.SEEDS):
        if fits_the_board(SCHEMES[name].sign_ram):
            found += [Signer(name, "m4"), Signer(name, "m4", wait_states=True)]
        if schemes.NEON in SCHEMES[name].builds and not aarch64.is_native():
            found += [Signer(name, schemes.NEON)]
    return found


def held(names: Sequence[str]) -> list[Signer]:
    """For the ratchet: each scheme in its first build."""
    return [s for s in signers(names) if s == Signer(s.scheme, SCHEMES[s.scheme].builds[0])]


def summary(impl: schemes.Implementation, settings: job.Settings) -> results.Summary:
    with tools.scratch() as folder:
        kinds, out = ["stack", "speed", "size"], folder / "results"
        try:
            Benchmark(kinds, runs(impl.scheme.name), False, out).task(
                job.Job(impl, settings, folder)
            )
        except HarnessError as error:
            raise HarnessError(f"{impl}: {error}") from None
        return results.summarise(results.read(out))[0]


def measure(signer: Signer) -> Figures:
    platform: Platform = aarch64.AArch64() if signer.build == schemes.NEON else Qemu()
    got = summary(signer.impl, job.Settings(platform, fast_clock=signer.wait_states))
    columns = {got.conditions.unit: got.mean_counts, "ram": got.ram}
    return {
        f"{operation}_{what}": value
        for what, values in columns.items()
        for operation, value in zip(OPERATIONS, values, strict=True)
    } | {"flash": got.size[0] + got.size[1]}
