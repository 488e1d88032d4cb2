"""Runs the formatters and linters over every source file."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mupq import target
from mupq.tools import ROOT

NOT_SOURCE = {"build", "benchmarks"}
LIBRARY = ("common/", "crypto_sign/")
FOR_THE_CHIP = ("mupq/board/", "mupq/programs/", "examples/")
CHIP_ENDINGS = ("/chip.c", "_chip.c")
FOR_THE_CHIP_TOO = (
    "tests/assurance/planted.c",
    "tests/packaging/programs/console_semihosting.c",
    "tests/image/device.c",
)
FOR_THE_HOST = ("mupq/programs/host_hal.c",)
# A file with one of these words has code that only an AArch64 build sees.
AARCH64_WORDS = re.compile(r"neon|aarch64", re.IGNORECASE)
ONLY_AARCH64 = "#include <arm_neon.h>"  # in a test's program, which is then for nothing else
NEEDS_OTHERS_HEADERS = ("libopencm3/", "zephyr/")
INCLUDES = ["crypto_sign/perk-128-fast-3", "cli", "examples/board", "ports/mcuboot", "common/nist"]
INCLUDES += ["tests/image/mcuboot", "mupq/include", "mupq/board", "mupq/symmetric", "mupq/programs"]

# What the builds generate or define, in a form that is just enough to compile against.
GENERATED = {
    "cases.inc": 'valid("", STRING(""), STRING(""), STRING(""));\n'
    'invalid(0, STRING(""));\ninvalid_key("", STRING(""), STRING(""), STRING(""));\n',
} | {
    f"{key}.h": f"#define {key.upper()}_SIG NULL\n#define {key.upper()}_WORKSPACE_MIN 1\n"
    f"static const uint8_t {key}[1];\n"
    for key in ("release_key", "backup_key", "trusted_key_digest")
}
DEFINES = ["VERSION_FLOOR=1", "MUPQ_ITERATIONS=1", 'IMAGE_NAME="lint"', "WORKSPACE_BYTES=4096"]
DEFINES += ['RUNS=measure("perk-128-fast-3", 0)', "MUPQ_BENCHMARK_CLOCK=CLOCK_BENCHMARK"]


def files(*suffixes: str) -> list[str]:
    found = []
    for folder, folders, names in os.walk(ROOT):
        folders[:] = [f for f in folders if f not in NOT_SOURCE and not f.startswith(".")]
        found += [Path(folder, name) for name in names if name.endswith(suffixes)]
    return sorted(str(path.relative_to(ROOT)) for path in found)


def passes(*command: str) -> bool:
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        print(done.stdout + done.stderr, end="", flush=True)
    return done.returncode == 0


def chip_flags() -> list[str]:
    return [*target.compiler("clang")[1:], *target.CORES["m4"].flags("soft")]


def aarch64_flags(text: str) -> list[list[str]]:
    """One list for each build: without the SHA-3 instructions, and with them if they matter."""
    plain = target.aarch64_compiler("clang")[1:]
    return [plain] + [[*plain, "-march=armv8.2-a+sha3"]] * ("SHA3" in text)


def tidy_commands(generated: Path) -> list[list[str]]:
    """The library is checked with every family on, as the host and as the chip compile it, and
    for AArch64 where that differs."""
    library = target.Library.whole()
    common = [f"-I{folder}" for folder in (*INCLUDES, generated)]  # first, for PERK's api.h
    common += [*library.flags, library.families_define, *(f"-D{d}" for d in DEFINES)]
    chip, commands = chip_flags(), []
    for name in files(".c", ".cpp"):
        on_chip = name.startswith(FOR_THE_CHIP + FOR_THE_CHIP_TOO) and name not in FOR_THE_HOST
        on_chip = on_chip or name.endswith(CHIP_ENDINGS)
        targets = [[], chip] if name.startswith(LIBRARY) else [chip if on_chip else []]
        text = (ROOT / name).read_text()
        if ONLY_AARCH64 in text and not name.startswith(LIBRARY):
            targets = []
        if AARCH64_WORDS.search(name + text):
            targets += aarch64_flags(text)
        if not name.startswith(NEEDS_OTHERS_HEADERS):
            own = ["-Icrypto_sign/bliss"] * name.startswith("common/nist/")  # for a family's api.h
            commands += [["clang-tidy", "--quiet", name, "--", *own, *common, *t] for t in targets]
    return commands


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", action="store_true", help="rewrite the files instead")
    c_files, ruff = files(".c", ".h", ".cpp"), [sys.executable, "-m", "ruff"]
    if parser.parse_args().format:
        sys.exit(not (passes("clang-format", "-i", *c_files) and passes(*ruff, "format")))

    typed = [name for name in files(".py") if not name.startswith("tests/")]
    with tempfile.TemporaryDirectory() as generated, ThreadPoolExecutor(os.cpu_count()) as pool:
        for name, text in GENERATED.items():
            Path(generated, name).write_text(text)
        commands = [
            ["clang-format", "--dry-run", "--Werror", *c_files],
            [*ruff, "format", "--check"],
            [*ruff, "check"],
            [sys.executable, "-m", "mypy", *typed],
            *tidy_commands(Path(generated)),
        ]
        failed = list(pool.map(lambda command: passes(*command), commands)).count(False)
    print(f"lint: {failed} of {len(commands)} checks failed")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
