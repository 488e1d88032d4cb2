"""Toy schemes with planted faults, and boards that are played by an emulator."""

import json
import os
import shutil
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path

from mupq import cycle_model, emulator, firmware, protocol, results, schemes
from tests.support.commands import passes, shim
from tests.support.files import write

HERE = Path(__file__).resolve().parent
BOARD = ("-p", "stm32f4discovery")
VERIFIES = {"family": "toy", "standing": "broken", "verify_cycles": 10**6, "size_first": "PERK_A=1"}
SIGNS = {"family": "toy", "standing": "research", "builds": ["neon", "m4", "ref"]}
SIGNS |= {"sign_cycles": 1000, "kat_title": "TOY", "kat": {"1": "digest"}}
# Stand-ins for the flashers, which hand the image to the test.
FLASHERS = {
    "openocd": 'set -- $4; [ "$1 $3 $4 $5" = "program verify reset exit" ] && image=$2',
    "st-flash": '[ "$1 $2 $4" = "--reset write 0x8000000" ] && image=$3',
}

RECURSE = (
    "int dive(volatile char *up) { volatile char pad[900]; *pad = *up; return dive(pad) + *up; }"
)
STRAY = "__attribute__((noinline)) void stray(long at) { *(volatile char *volatile)at = 1; }"
RESET = "*(volatile unsigned *)0xE000ED0C = 0x05FA0004; for (;;)"

FAULTS = {
    "accepts-anything": (dict(CHECKED_BYTES=0), "misses a bit of its first byte"),
    "ignores-last-byte": (dict(CHECKED_BYTES=7), "misses a bit of byte smlen - mlen - 1"),
    "ignores-key": (dict(KEY_BYTES_USED=0), "opens under another key"),
    "wrong-signer": (dict(AFTER_SIGNING="sm[3] ^= 1"), "a fresh signature does not open"),
    "sign-fails": (dict(AFTER_SIGNING="return -1"), "crypto_sign() fails"),
    "overrun": (dict(AFTER_SIGNING="sm[*smlen] = 0"), "writes outside sm"),
    "underrun": (dict(AFTER_SIGNING="((uint8_t *)sk)[-1] = 0"), "writes outside sk"),
    "null": (dict(prelude=STRAY, BEFORE_SIGNING="stray(mlen - 32)"), "HardFault in stray (toy.c"),
    "past-ram": (dict(prelude=STRAY, BEFORE_SIGNING="stray(0x20020000)"), "at 0x20020000"),
    "trap": (dict(BEFORE_SIGNING="__builtin_trap()"), "HardFault in crypto_sign (toy.c"),
    "recursion": (dict(prelude=RECURSE, BEFORE_SIGNING="dive((char *)sm)"), "stack overflow"),
    "big-frame": (dict(BEFORE_SIGNING="volatile char big[150000]; *big = 0"), "stack overflow"),
    "big-data": (dict(BEFORE_SIGNING="static volatile char big[140000]; *big = 0"), "does not fit"),
    "heap": (dict(BEFORE_SIGNING="void *volatile p = __builtin_malloc(9); (void)p"), "no heap"),
    "reset": (dict(BEFORE_SIGNING=RESET), "reset in mid-run"),
    "typo": (dict(BEFORE_SIGNING="undeclared_name"), "does not compile"),
}


def row(output, scheme, impl):
    """The rest of a line in the closing table."""
    (cells,) = [line.split() for line in output.splitlines() if line.split()[:2] == [scheme, impl]]
    return cells[2:]


def toy(root, scheme="toy", impl="m4", prelude="", **macros):
    folder = root / scheme / impl
    shutil.copytree(HERE / "toy", folder, dirs_exist_ok=True)
    lines = [prelude, *(f"#define {name} {value}" for name, value in macros.items())]
    (folder / "toy.c").write_text("\n".join([*lines, (HERE / "toy" / "toy.c").read_text()]))
    return folder


def family(root, folder="toys", signers=None, **entries):
    """Writes a manifest, and returns all that `root` then holds."""
    entries = {name.replace("_", "-"): VERIFIES | entry for name, entry in entries.items()}
    manifest = {"format": 2, "schemes": entries, "signers": signers or {}}
    return schemes.scan(write(root, {f"{folder}/{schemes.MANIFEST}": json.dumps(manifest)}))


def benchmarked(root, *options, **env):
    """The summaries of this run and the earlier ones, for the schemes in `root`."""
    passes("benchmarks.py", "--from", root, "--results", root / "out", *options, **env)
    return results.summarise(results.read(root / "out"))


def drawing(folder, clock="CLOCK_BENCHMARK", flags=(), **options):
    """An image that sends six random bytes."""
    flags = [f"-DCLOCK={clock}", *flags]
    return firmware.build_image(folder / f"{clock}.elf", [HERE / "draw.c"], flags=flags, **options)


def report(chip, image):
    chunks = iter([chip.boot()])
    return protocol.read_report(lambda: next(chunks, b""), image, protocol.Limits(5, 5, 5))


def under_qemu(image):
    command = emulator.command(image) + cycle_model.qemu_arguments()
    return subprocess.run(
        command, cwd=image.path.parent, stdin=subprocess.DEVNULL, capture_output=True, timeout=300
    ).stdout


@contextmanager
def board(folder, terminal, wire=lambda sent: sent, flasher="openocd", chip=under_qemu):
    """Yields the arguments and environment that make a script use it."""
    flashed, done = folder / "flashed", threading.Event()
    # The flasher lasts until the chip has finished, so no timeout depends on the machine's load.
    body = f"""{FLASHERS[flasher]} && cp "$image" "{flashed}.new" || exit 1
        mv "{flashed}.new" "{flashed}"; while [ -e "{flashed}" ]; do sleep 0.05; done"""

    def serve():
        while not done.wait(0.02):
            if flashed.exists():
                sent = chip(firmware.Image(flashed, ""))
                flashed.unlink()
                os.write(terminal.master, wire(sent))

    thread = threading.Thread(target=serve, daemon=True)
    thread.start()
    try:
        arguments = [*BOARD, "-u", terminal.device, "--flasher", flasher, "--timeout", 300]
        yield arguments, {"PATH": shim(folder / "bin", flasher, body)}
    finally:
        done.set()
        thread.join(10)
