"""Compiles the library, or a planted program, in one of the builds that the checks cover."""

import fcntl
import functools
import hashlib
import os
import re
import subprocess
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
OUTPUT = ROOT / os.environ.get("BUILD", "build") / "assurance"
CROSS = os.environ.get("CROSS_PREFIX", "arm-none-eabi-")
LIBRARY_FOLDERS = (ROOT / "common", ROOT / "crypto_sign/perk")
INCLUDES = tuple(f"-I{folder}" for folder in LIBRARY_FOLDERS)
FLASH_START = 0x1000
KEEP_MARKS = "-Wa,-L"

CORES = {
    "m0plus": ("-mcpu=cortex-m0plus", "-mfloat-abi=soft"),
    "m3": ("-mcpu=cortex-m3", "-mfloat-abi=soft"),
    "m4": ("-mcpu=cortex-m4", "-mfloat-abi=hard", "-mfpu=fpv4-sp-d16"),
    "m7": ("-mcpu=cortex-m7", "-mfloat-abi=hard", "-mfpu=fpv5-d16"),
    "m33": ("-mcpu=cortex-m33", "-mfloat-abi=hard", "-mfpu=fpv5-sp-d16"),
}


class CheckError(Exception):
    """A check could not be carried out."""


def run(*command: object, cwd: Path = ROOT) -> str:
    words = [str(word) for word in command]
    try:
        done = subprocess.run(words, cwd=cwd, capture_output=True, text=True, check=False)
    except OSError as error:
        raise CheckError(f"cannot run {words[0]}: {error.strerror}") from error
    if done.returncode:
        raise CheckError(f"{words[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def library_sources() -> list[Path]:
    patterns = ("common/*.[cS]", "crypto_sign/perk/*.[cS]", "crypto_sign/perk-*/*.c")
    return sorted(p for pattern in patterns for p in ROOT.glob(pattern) if p.name != "nist.c")


def cached(
    name: str, sources: Iterable[Path], recipe: object, make: Callable[[Path], object]
) -> Path:
    """The folder `name`, filled by `make` unless the same inputs have filled it before."""
    inputs = set(sources)
    for folder in {source.parent for source in inputs} | set(LIBRARY_FOLDERS):
        inputs |= set(folder.glob("*.h"))
    digest = hashlib.sha256(repr(recipe).encode() + Path(__file__).read_bytes())
    for path in sorted(inputs):
        digest.update(bytes(path) + path.read_bytes())
    folder = OUTPUT / name
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "inputs").open("a+") as stamp:
        fcntl.flock(stamp, fcntl.LOCK_EX)
        stamp.seek(0)
        if stamp.read() != digest.hexdigest():
            stamp.truncate(0)
            make(folder)
            stamp.write(digest.hexdigest())
    return folder


@functools.cache
def version(compiler: str) -> str:
    return run(compiler, "--version")


@functools.cache
def newlib_headers() -> str:
    """Clang has no C library for Arm, so it borrows GCC's."""
    listing = run(f"{CROSS}gcc", "-M", "-include", "string.h", "-xc", os.devnull)
    return next(str(Path(word).parent) for word in listing.split() if word.endswith("/newlib.h"))


@dataclass(frozen=True)
class Build:
    core: str = "m4"  # a key of CORES, or "host"
    compiler: str = "gcc"
    optimisation: str = "-O2"
    options: tuple[str, ...] = ()  # "PERK_..." for that option, or a flag

    @classmethod
    def parse(cls, text: str) -> "Build":
        words = text.split()
        if len(words) < 3 or words[0] not in (*CORES, "host") or words[1] not in ("gcc", "clang"):
            raise CheckError(
                f"'{text}' is no build: name one of {', '.join(CORES)} or host, then gcc or clang, "
                "then an -O flag, then any more flags"
            )
        return cls(words[0], words[1], words[2], tuple(words[3:]))

    def has(self, option: str) -> bool:
        return any(flag in (f"-D{option}", f"-D{option}=1") for flag in self.flags)

    def __str__(self) -> str:
        return " ".join((self.core, self.compiler, self.optimisation, *self.options))

    @property
    def flags(self) -> list[str]:
        options = (o if o.startswith("-") else f"-D{o}=1" for o in self.options)
        target = () if self.core == "host" else ("-mthumb", *CORES[self.core])
        return [*target, "-std=c99", "-gdwarf-4", self.optimisation, *options, *INCLUDES]

    def folder_name(self, program: str) -> str:
        return re.sub(r"\W+", "_", f"{program} {self}")


def link(build: Build, inputs: Iterable[object], roots: Iterable[str], folder: Path) -> Path:
    """Links what `roots` need, and keeps the labels of declassify.h if the objects have them."""
    options = [
        "--gc-sections",
        "--discard-none",
        "--emit-relocs",
        "-e0",
        f"-Ttext={FLASH_START:#x}",
    ]
    options += [f"--require-defined={root}" for root in roots]
    flags = [*build.flags, "-nostartfiles", f"-Wl,{','.join(options)}"]
    run(f"{CROSS}gcc", *flags, *inputs, "-o", "image.elf", cwd=folder)
    return folder / "image.elf"


def thumb_image(
    build: Build, program: str, sources: Sequence[Path], roots: Sequence[str], marks: bool = True
) -> Path:
    flags = [*build.flags, "-ffunction-sections", "-fdata-sections", *[KEEP_MARKS] * marks]
    compiler = [f"{CROSS}gcc", "-mgeneral-regs-only"]
    if build.compiler == "clang":
        compiler = ["clang", "--target=arm-none-eabi", "-fshort-enums"]
        compiler += ["-mno-implicit-float", "-isystem", newlib_headers()]

    def make(folder: Path) -> None:
        run(*compiler, *flags, "-c", *sources, cwd=folder)
        objects = [f"{source.stem}.o" for source in sources]
        link(build, objects + [KEEP_MARKS] * marks, roots, folder)  # LTO assembles only now

    recipe = (version(compiler[0]), compiler, flags, roots)
    return cached(build.folder_name(program), sources, recipe, make) / "image.elf"


def host_program(name: str, compiler: str, flags: Sequence[str], sources: Sequence[Path]) -> Path:
    def make(folder: Path) -> None:
        run(compiler, *flags, *sources, "-o", "program", cwd=folder)

    return cached(name, sources, (version(compiler), flags), make) / "program"
