"""The schemes beside PERK, as their manifests list them, and the figures of their streams."""

from collections.abc import Sequence
from dataclasses import dataclass

from mupq import job, results, schemes, tools, verifier
from mupq.boards import DISCOVERY
from mupq.errors import HarnessError
from mupq.platforms import FAST_HZ, Qemu

from .figures import SETS, Figures

CORES = ("m4", "m3")
SCHEMES = schemes.scan()
VERIFIERS = {name: scheme.verifier for name, scheme in SCHEMES.items() if scheme.verifier}
OTHERS = [name for name, scheme in SCHEMES.items() if scheme.groups]
SIGNERS = [name for name in OTHERS if SCHEMES[name].builds]


def fits_the_board(ram: int) -> bool:
    return ram <= DISCOVERY.ram_kib * 1024


@dataclass(frozen=True)
class Stream:
    scheme: str
    core: str

    @property
    def key(self) -> str:
        return f"{self.scheme} {self.core}"


def streams(names: Sequence[str]) -> list[Stream]:
    fitting = (name for name in names if name in VERIFIERS and fits_the_board(VERIFIERS[name].ram))
    return [Stream(name, core) for name in fitting for core in CORES]


def held(names: Sequence[str]) -> list[Stream]:
    """For the ratchet, which has no time for a verifier that takes seconds."""
    return streams([name for name in names if VERIFIERS[name].cycles < FAST_HZ])


def split(names: Sequence[str]) -> tuple[list[str], list[str]]:
    """PERK's sets and the other schemes, of those that `names` stand for. None means all."""
    known = {name: SCHEMES[name] for name in (*SETS, *OTHERS)}
    chosen = [one for name in names for one in (SETS if name == "perk" else [name])]
    chosen = schemes.expand(known, chosen) if names else list(known)
    return [n for n in chosen if n in SETS], [n for n in chosen if n in OTHERS]


def quickest() -> list[str]:
    """One scheme of each family."""
    found: dict[str, str] = {}
    for name in sorted(VERIFIERS, key=lambda name: VERIFIERS[name].cycles):
        found.setdefault(VERIFIERS[name].family, name)
    return sorted(found.values())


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
