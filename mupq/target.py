"""What to compile, with which flags, and where to run it. The facts are those of mk/*.txt, which
Make and CMake read too. Needs only Python's standard library."""

import functools
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from mupq import tools
from mupq.errors import HarnessError, SetupError

FACTS = tools.ROOT / "mk"
GCC = tools.CROSS_PREFIX + "gcc"
QEMU = "qemu-system-arm"


@functools.cache
def _rows(file: str) -> dict[str, list[str]]:
    """A row is a name and then words. Rows of one name add up."""
    rows: dict[str, list[str]] = {}
    for line in (FACTS / file).read_text().splitlines():
        if line[:1].isalpha():
            name, *words = line.split()
            rows.setdefault(name, []).extend(words)
    return rows


def flags(*names: str) -> list[str]:
    """Rows of mk/flags.txt, such as "language" and "warnings"."""
    return [flag for name in names for flag in _rows("flags.txt")[name]]


def _matches(row: str, folder: Path) -> list[Path]:
    return sorted(path for pattern in _rows("sources.txt")[row] for path in folder.glob(pattern))


def family_folders(root: Path = tools.ROOT) -> dict[str, list[Path]]:
    """Every family by name, PERK first."""
    folders = {"perk": _matches("perk", root)}
    for header in _matches("families", root):
        folders.setdefault(header.stem.removeprefix("perk_sig_").replace("_", "-"), [header.parent])
    return folders


def scheme_rows(root: Path = tools.ROOT) -> Iterator[list[str]]:
    """From the families' manifests: a scheme, its family, standing and folder, then any builds."""
    for folder in sorted({header.parent for header in _matches("families", root)}):
        for manifest in (json.loads(path.read_bytes()) for path in _matches("manifest", folder)):
            for name, record in (manifest["schemes"] | manifest.get("signers", {})).items():
                facts = record["family"], record["standing"], folder.relative_to(root).as_posix()
                yield [name, *facts, *record.get("builds", ())]


@dataclass(frozen=True)
class Library:
    """The library with some families switched on, as by PERK_SCHEMES."""

    families: tuple[str, ...] = ("perk",)
    root: Path = tools.ROOT

    @classmethod
    def whole(cls, root: Path = tools.ROOT) -> "Library":
        return cls(tuple(family_folders(root)), root)

    @property
    def folders(self) -> list[Path]:
        known, found = family_folders(self.root), _matches("common", self.root)
        for name in self.families:
            if name not in known:
                raise HarnessError(f"{name!r} is no family; there are {', '.join(known)}")
            found += known[name]
        return [path for path in found if path.is_dir()]

    @property
    def sources(self) -> list[Path]:
        """Several may have the same file name."""
        found = {path for folder in self.folders for path in _matches("sources", folder)}
        return sorted(found - set(_matches("nist-only", self.root)))

    @property
    def includes(self) -> list[Path]:
        """For the sources, and for programs that use the public headers where they lie."""
        shared = [self.root / flag.removeprefix("-I") for flag in flags("includes")]
        headers = _matches("families", self.root)
        own = [folder for folder in self.folders if any(h.parent == folder for h in headers)]
        return list(dict.fromkeys(shared + own))

    @property
    def defines(self) -> list[str]:
        """A tool that names a broken family means it."""
        switches = [f"-DPERK_WITH_{name.upper().replace('-', '_')}=1" for name in self.families]
        broken = any(f in self.families and s == "broken" for _, f, s, *_ in scheme_rows(self.root))
        return switches + ["-DPERK_ALLOW_BROKEN=1"] * broken

    @property
    def flags(self) -> list[str]:
        return [*(f"-I{folder}" for folder in self.includes), *self.defines]

    @property
    def families_define(self) -> str:
        """For a program that lists the families, as the command does."""
        calls = (f"X({name.replace('-', '_')})" for name in self.families)
        return f"-DPERK_FAMILIES(X)={' '.join(calls)}"


def common_sources(*patterns: str) -> list[Path]:
    """A part of the library that stands alone, such as "rank*"."""
    return [path for path in Library(()).sources if any(map(path.match, patterns))]


@dataclass(frozen=True)
class Core:
    name: str  # as for -mcpu
    fpu: str | None
    stm32: str | None  # QEMU's machine for the harness and the examples
    flash: str  # where the memories of `machine` start
    ram: str
    machine: tuple[str, ...]  # with its options; it runs any image that uses semihosting

    def flags(self, float_abi: str | None = None) -> list[str]:
        """Hard-float by default, if there is an FPU."""
        abi = float_abi or ("hard" if self.fpu else "soft")
        fpu = [f"-mfpu={self.fpu}"] if self.fpu and abi != "soft" else []
        return [f"-mcpu={self.name}", "-mthumb", f"-mfloat-abi={abi}", *fpu]


def _core(name: str, fpu: str, stm32: str, flash: str, ram: str, *machine: str) -> Core:
    return Core(name, fpu.strip("-") or None, stm32.strip("-") or None, flash, ram, machine)


CORES = {
    name.removeprefix("cortex-"): _core(name, *words) for name, words in _rows("cores.txt").items()
}


@functools.cache
def newlib_headers() -> str:
    """Clang has no C library for Arm, so it borrows GCC's."""
    tools.require(GCC)
    folder = tools.run(["sh", FACTS / "newlib.sh", tools.CROSS_PREFIX], f"cannot ask {GCC}")
    if not Path(folder, "string.h").is_file():
        raise SetupError(f"{GCC} finds no C library; run `tools/setup.sh arm`")
    return folder


def compiler(name: str = "gcc") -> list[str]:
    """The command for a Cortex-M, "gcc" or "clang", that keeps out of the FPU's registers."""
    if name == "clang":
        return ["clang", *flags("clang-target", "clang"), "-isystem", newlib_headers()]
    return [GCC, *flags("gcc")]


def aarch64_compiler(name: str = "gcc") -> list[str]:
    """The command for Linux on AArch64, "gcc" or "clang"."""
    (triple,) = flags("aarch64")
    return ["clang", f"--target={triple}"] if name == "clang" else [f"{triple}-gcc"]


def qemu_command(machine: str | None, image: Path, options: Iterable[str] = ()) -> list[str]:
    """For a Core's `stm32`. USART2, the second serial port, is on standard I/O."""
    if not machine:
        raise HarnessError("QEMU has no STM32 with that core")
    console = (FACTS / "qemu.txt").read_text().split()
    return [QEMU, "-M", machine, *console, *options, "-kernel", str(image)]
