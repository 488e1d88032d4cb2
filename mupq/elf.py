"""Reads sizes and symbols from linked code."""

import bisect
import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from mupq import firmware, tools

NIST_FUNCTIONS = ("crypto_sign_keypair", "crypto_sign", "crypto_sign_open")
# Any program has these, and counting them always keeps sizes comparable.
LIBC_FUNCTIONS = ("memcpy", "memset", "memcmp")
_HAL = re.findall(
    r"^[^/ ].* (hal_\w+)\(.*;", (firmware.INCLUDE / "hal.h").read_text(), re.MULTILINE
)
HARNESS_SYMBOLS = ("randombytes", "end", *_HAL)


@dataclass(frozen=True)
class Size:
    text: int
    data: int
    bss: int
    fingerprint: str  # of the code and data, to tell two builds apart

    @property
    def flash(self) -> int:
        return self.text + self.data

    @property
    def static_ram(self) -> int:
        return self.data + self.bss


def compiler_flags(library: Path) -> str:
    """Each set of flags that GCC noted in the library's debug information."""
    notes = re.findall(rb"GNU C[^\0]*? (-[^\0]*)", library.read_bytes())
    return " | ".join(sorted({note.decode(errors="replace") for note in notes})) or "unknown"


def _size(linked: ELFFile, without: Sequence[str] = ()) -> Size:
    sizes: Counter[str] = Counter()
    content = hashlib.sha256()
    for section in linked.iter_sections():
        # The default linker script pads .persistent to a word, even if nothing lies in it.
        padding = section.name == ".persistent" and section["sh_size"] < 4
        if section["sh_flags"] & SH_FLAGS.SHF_ALLOC and not padding and section.name not in without:
            kind = "data" if section["sh_flags"] & SH_FLAGS.SHF_WRITE else "text"
            sizes["bss" if section["sh_type"] == "SHT_NOBITS" else kind] += section["sh_size"]
            content.update(section.data())
    fingerprint = content.hexdigest()[:12]
    return Size(sizes["text"], sizes["data"], sizes["bss"], fingerprint)


def linked_size(libraries: Sequence[Path], functions: Iterable[str] = NIST_FUNCTIONS) -> Size:
    """What `functions` add to a firmware, with all that they call: Keccak and libc too."""
    return size_of([*functions, *LIBC_FUNCTIONS], libraries, entry="memcpy")


def size_of(
    symbols: Iterable[str], libraries: Sequence[Path], entry: str, core: str = "m4"
) -> Size:
    """Of the function `entry`, the symbols, and all that they refer to."""
    options = [*firmware.CORE_FLAGS[core], *firmware.LINK, f"-Wl,--entry={entry}"]
    options += [f"-Wl,--undefined={name}" for name in symbols]
    with tools.scratch() as folder:
        # Symbols of no size. With --defsym instead, ld misses the libc calls of an LTO library.
        out, stubs = folder / "size.elf", folder / "stubs.s"
        stubs.write_text(
            "".join(f".weak {name}\n.thumb_func\n{name}:\n" for name in HARNESS_SYMBOLS)
        )
        command: list[str | Path] = [firmware.GCC, *options, stubs]
        command += [*(path.resolve() for path in libraries), "-lm", "-o", out]
        tools.run(command, "the library does not link")
        with out.open("rb") as file:
            return _size(ELFFile(file))


def size_without_libc(
    functions: Sequence[str], libraries: Sequence[Path], compiler: Sequence[str]
) -> Size:
    """For Linux, where libc and the linker's table of addresses belong to the system."""
    options = ["-nostdlib", "-static", "-no-pie", f"-Wl,--entry={functions[0]}"]
    options += ["-Wl,--gc-sections,--build-id=none,--unresolved-symbols=ignore-all"]
    options += [f"-Wl,--undefined={name}" for name in functions]
    with tools.scratch() as folder:
        command = [*compiler, *options, *(str(path.resolve()) for path in libraries)]
        tools.run([*command, "-lgcc", "-o", "size.elf"], "the library does not link", folder)
        with (folder / "size.elf").open("rb") as file:
            return _size(ELFFile(file), without=(".got", ".got.plt"))


def functions_in(image: Path) -> list[tuple[int, str, int]]:
    """The address, name and size of each, in order."""
    with image.open("rb") as file:
        symbols = ELFFile(file).get_section_by_name(".symtab").iter_symbols()
        functions = (symbol for symbol in symbols if symbol["st_info"]["type"] == "STT_FUNC")
        return sorted((f["st_value"] & ~1, f.name, f["st_size"]) for f in functions)


def cycles_by_function(image: Path, blocks: Iterable[tuple[int, int]]) -> Counter[str]:
    """Adds up (address, cycles) pairs by the function that holds the address."""
    functions = functions_in(image)
    starts = [start for start, *_ in functions]
    total: Counter[str] = Counter()
    for address, cycles in blocks:
        total[functions[bisect.bisect(starts, address) - 1][1]] += cycles
    return total
