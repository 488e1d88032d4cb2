"""Compiles the library, or a planted program, in one of the builds that the checks cover."""

import atexit
import functools
import hashlib
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from mupq import target, tools
from mupq.errors import HarnessError

HERE = Path(__file__).resolve().parent
ROOT = tools.ROOT
OUTPUT = ROOT / os.environ.get("BUILD", "build") / "assurance"
CROSS = tools.CROSS_PREFIX
PERK_ALONE = target.Library().families
INCLUDES = tuple(target.Library().flags)
FLASH_START = 0x1000
KEEP_MARKS = "-Wa,-L"
FAMILIES_WORD = "PERK_SCHEMES="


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


def library_sources(
    families: Sequence[str] = PERK_ALONE, common: Sequence[str] = ("*",)
) -> list[Path]:
    """Of common/, only what matches the patterns. The linker tells if they leave out too much."""
    unused = set(target.common_sources("*")) - set(target.common_sources(*common))
    return [path for path in target.Library(tuple(families)).sources if path not in unused]


def scratch(name: str) -> Path:
    """An empty folder that lasts as long as this process. Nothing that is built in it can be stale,
    and ccache, which the Makefile puts on the path, spares compiling the same file again."""
    OUTPUT.mkdir(parents=True, exist_ok=True)
    folder = tempfile.mkdtemp(prefix=f"{name}-", dir=OUTPUT)
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def compile_each(command: Sequence[object], sources: Iterable[Path], folder: Path) -> list[str]:
    """The objects, in `folder`. One file to a call is what ccache can keep. File names recur."""
    objects = []
    for source in sources:
        objects.append(f"{source.stem}-{hashlib.sha256(bytes(source)).hexdigest()[:12]}.o")
        run(*command, "-c", source, "-o", objects[-1], cwd=folder)
    return objects


@dataclass(frozen=True)
class Build:
    core: str = "m4"  # a key of target.CORES, or "host"
    compiler: str = "gcc"
    optimisation: str = "-O2"
    options: tuple[str, ...] = ()  # "PERK_..." for that option, or a flag
    families: tuple[str, ...] = PERK_ALONE  # in the text, as PERK_SCHEMES=perk,falcon

    @classmethod
    def parse(cls, text: str, families: tuple[str, ...] = PERK_ALONE) -> "Build":
        words = text.split()
        cores = (*target.CORES, "host")
        if len(words) < 3 or words[0] not in cores or words[1] not in ("gcc", "clang"):
            raise CheckError(
                f"'{text}' is no build: name one of {', '.join(cores)}, then gcc or clang, "
                "then an -O flag, then any more flags"
            )
        options = []
        for word in words[3:]:
            if word.startswith(FAMILIES_WORD):
                families = tuple(word.removeprefix(FAMILIES_WORD).split(","))
            else:
                options.append(word)
        try:
            library_sources(families)
        except HarnessError as error:
            raise CheckError(str(error)) from None
        return cls(words[0], words[1], words[2], tuple(options), families)

    @property
    def library(self) -> target.Library:
        return target.Library(self.families)

    def has(self, option: str) -> bool:
        return any(flag in (f"-D{option}", f"-D{option}=1") for flag in self.flags)

    def __str__(self) -> str:
        families = [FAMILIES_WORD + ",".join(self.families)] * (self.families != PERK_ALONE)
        return " ".join((self.core, self.compiler, self.optimisation, *self.options, *families))

    @functools.cached_property
    def flags(self) -> list[str]:
        options = (o if o.startswith("-") else f"-D{o}=1" for o in self.options)
        core = [] if self.core == "host" else target.CORES[self.core].flags()
        usual = [*core, *target.flags("language"), "-gdwarf-4", self.optimisation]
        return [*usual, *options, *self.library.flags]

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
    run(target.GCC, *flags, *inputs, "-o", "image.elf", cwd=folder)
    return folder / "image.elf"


def thumb_image(
    build: Build,
    program: str,
    sources: Sequence[Path],
    roots: Sequence[str],
    marks: bool = True,
    more: Sequence[str] = (),
) -> Path:
    """`more` is for the last step alone, which links."""
    flags = [*build.flags, *target.flags("sections"), *[KEEP_MARKS] * marks]
    folder = scratch(build.folder_name(program))
    objects = compile_each([*target.compiler(build.compiler), *flags], sources, folder)
    objects += [KEEP_MARKS] * marks  # LTO assembles only now
    return link(build, [*objects, *more], roots, folder)


def host_program(
    name: str,
    compiler: str,
    flags: Sequence[str],
    sources: Sequence[Path],
    more: Sequence[object] = (),
) -> Path:
    """`more` is for the last step alone, which links."""
    objects = compile_each([compiler, *flags], sources, folder := scratch(name))
    run(compiler, *flags, *more, *objects, "-o", "program", cwd=folder)
    return folder / "program"
