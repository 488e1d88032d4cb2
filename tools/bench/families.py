"""Measures the schemes that only verify, as their manifests list them."""

from collections.abc import Sequence
from dataclasses import dataclass

from mupq import job, results, schemes, tools, verifier
from mupq.errors import HarnessError
from mupq.platforms import Qemu

from .figures import SETS, Figures

CORES = ("m4", "m3")
SCHEMES = schemes.scan()
VERIFIERS = {name: scheme.verifier for name, scheme in SCHEMES.items() if scheme.verifier}


@dataclass(frozen=True)
class Stream:
    scheme: str
    core: str

    @property
    def key(self) -> str:
        return f"{self.scheme} {self.core}"


def streams(names: Sequence[str]) -> list[Stream]:
    return [Stream(name, core) for name in names for core in CORES]


def split(names: Sequence[str]) -> tuple[list[str], list[str]]:
    """PERK's sets and the other schemes, of those that `names` stand for. None means all."""
    known = {name: SCHEMES[name] for name in (*SETS, *VERIFIERS)}
    chosen = [one for name in names for one in (SETS if name == "perk" else [name])]
    chosen = schemes.expand(known, chosen) if names else list(known)
    return [n for n in chosen if n in SETS], [n for n in chosen if n in VERIFIERS]


def quickest() -> list[str]:
    """One scheme of each family."""
    slowest_first = sorted(VERIFIERS, key=lambda name: -VERIFIERS[name].cycles)
    return sorted({VERIFIERS[name].family: name for name in slowest_first}.values())


def measure(stream: Stream) -> Figures:
    impl = schemes.Implementation(SCHEMES[stream.scheme], schemes.STREAM)
    with tools.scratch() as folder:
        work = job.Job(impl, job.Settings(Qemu(), core=stream.core), folder)
        try:
            got, size = verifier.measure(work, timed=1), work.size
        except HarnessError as error:
            raise HarnessError(f"{stream.key}: {error}") from None
    ram = got.sizes["verify stack usage"] + got.sizes[results.WORKSPACE] + size.static_ram
    return {
        "key_bytes": got.sizes["key bytes"],
        "signature_bytes": got.sizes["signature bytes"],
        "verify_cycles": got.cycles[0],
        "verify_ram": ram,
        "flash": size.flash,
    }
