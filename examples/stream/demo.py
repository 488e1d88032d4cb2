"""`make stream-demo`: signs an image on the host, and verifies it on an emulated Cortex-M3."""

import argparse
import random
import sys
from pathlib import Path

from examples.stream.bench import Bench, Run
from examples.stream.send import NoVerdict
from mupq import cycle_model, escape, table, tools
from mupq.errors import HarnessError

SMALLEST_IMAGE = 16  # so that it is found in one place in its stream
BIT_RATES = {"500 kbit/s": 500_000, "20 Mbit/s": 20_000_000}
PERK_SETS = [folder.name for folder in sorted(tools.ROOT.glob("crypto_sign/perk-*"))]
LEGEND = """
RAM is the deepest stack and all static data. The verifier's flash includes Keccak and libc.
Cycles are estimates for memory with no wait states, and leave out the read callback.
A transfer counts 8 bits for each byte in either direction."""


def can_count_cycles() -> bool:
    try:
        cycle_model.plugin()
    except cycle_model.ModelUnavailable as reason:
        print(f"No cycles will be shown: {reason}")
        return False
    return True


def figures(bench: Bench, run: Run) -> dict[str, str]:
    bits = 8 * run.transfer.wire_bytes
    return {
        "scheme": bench.scheme,
        "RAM": f"{bench.ram_bytes(run):,} B",
        "verifier": f"{bench.verifier_flash_bytes():,} B",
        "all flash": f"{bench.firmware_flash_bytes():,} B",
        "cycles": f"{sum(run.gaps) / 1e6:,.0f} M" if run.gaps else "-",
        "longest gap": f"{max(run.gaps) / 1e6:.1f} M" if run.gaps else "-",
    } | {f"at {name}": f"{1000 * bits / rate:,.0f} ms" for name, rate in BIT_RATES.items()}


def demonstrate(bench: Bench, image: bytes, count_cycles: bool) -> dict[str, str]:
    print(f"{bench.scheme}: building, and signing an image of {len(image):,} bytes", flush=True)
    bench.build()
    stream = bench.sign(image)
    good = bench.feed(stream, count_cycles)
    print(f"  the image: {good.transfer.verdict}", flush=True)

    altered = bytearray(stream)
    altered[stream.index(image) + len(image) // 2] ^= 1
    bad = bench.feed(bytes(altered))
    print(f"  with one bit changed: {bad.transfer.verdict}", flush=True)
    if not good.transfer.accepted or bad.transfer.accepted:
        raise HarnessError("the device gave a wrong verdict")
    return figures(bench, good)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", type=Path, help="the perk command")
    parser.add_argument("folder", type=Path, help="where to build")
    parser.add_argument("schemes", nargs="+", help="their names, or 'all' for the 12 sets")
    parser.add_argument("--image-bytes", type=int, default=256 * 1024)
    arguments = parser.parse_args()
    if arguments.image_bytes < SMALLEST_IMAGE:
        parser.error(f"the image must have at least {SMALLEST_IMAGE} bytes")
    image = random.Random(0).randbytes(arguments.image_bytes)
    command, folder = arguments.command.resolve(), arguments.folder.resolve()
    try:
        schemes = PERK_SETS if arguments.schemes == ["all"] else arguments.schemes
        count_cycles = can_count_cycles()
        benches = [Bench(name, command, folder) for name in schemes]
        rows = [demonstrate(bench, image, count_cycles) for bench in benches]
        print("", table.render([*rows[0]], [[*row.values()] for row in rows]), LEGEND, sep="\n")
    except (HarnessError, NoVerdict, OSError) as error:
        print(escape.message(f"stream-demo: {error}"), file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
