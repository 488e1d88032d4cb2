"""Measures the stream example on an emulated Cortex-M3."""

import random
from collections.abc import Sequence

from examples.stream.bench import Bench
from mupq import tools
from mupq.errors import HarnessError

from .figures import HEADLINE, Figures

SMALL_IMAGE, LARGE_IMAGE = 32, 256 * 1024


def runs(names: Sequence[str]) -> dict[str, tuple[str, int]]:
    """The set and the image's size for each key of the store."""
    pairs = [(name, SMALL_IMAGE) for name in names]
    pairs += [(HEADLINE, LARGE_IMAGE)] if HEADLINE in names else []
    return {f"{name} {size}": (name, size) for name, size in pairs}


def measure_one(bench: Bench, image_bytes: int) -> Figures:
    bench.build()
    run = bench.feed(bench.sign(random.Random(0).randbytes(image_bytes)), count_cycles=True)
    if not run.transfer.accepted:
        raise HarnessError(f"the stream example refuses a good {bench.scheme} signature")
    return {
        "ram": bench.ram_bytes(run),
        "verifier_flash": bench.verifier_flash_bytes(),
        "firmware_flash": bench.firmware_flash_bytes(),
        "cycles": sum(run.gaps),
        "longest_gap": max(run.gaps),
        "wire_bytes": run.transfer.wire_bytes,
    }


def measure(names: Sequence[str]) -> dict[str, Figures]:
    """One after another in one folder, so that the library is built once."""
    with tools.scratch() as folder:
        build = (folder / "host").relative_to(tools.ROOT)
        tools.run(["make", "cli", f"BUILD={build}"], "the perk command does not build")
        command = tools.ROOT / build / "bin/perk"
        return {
            key: measure_one(Bench(name, command, folder / "stream"), size)
            for key, (name, size) in runs(names).items()
        }
