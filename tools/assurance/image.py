"""What the checks read from a linked Thumb image."""

import bisect
import itertools
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from .toolchain import CROSS, ROOT, run

MARK = ".Lperk_public_"
R_ARM_ABS32, R_ARM_THM_MOVW_ABS_NC = 2, 47
REGISTERS = {f"r{n}": n for n in range(13)} | {"sb": 9, "sl": 10, "fp": 11, "ip": 12, "lr": 14}


@dataclass(frozen=True, order=True)
class Function:
    address: int
    size: int
    name: str
    exported: bool


class Image:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.sections: dict[int, bytes] = {}
        self.symbols: dict[str, int] = {}
        self.functions: list[Function] = []
        self.marks: list[tuple[int, list[int]]] = []  # an address, and one register or two
        self.static_bytes = 0
        with path.open("rb") as file:
            elf = ELFFile(file)
            for section in elf.iter_sections():
                if section.name == ".persistent" and section["sh_size"] < 4:
                    continue  # the linker's padding after constants of an odd size
                if section["sh_flags"] & SH_FLAGS.SHF_WRITE:
                    self.static_bytes += section["sh_size"]
                elif section["sh_flags"] & SH_FLAGS.SHF_ALLOC:
                    self.sections[section["sh_addr"]] = section.data()
            mapping = []
            for symbol in elf.get_section_by_name(".symtab").iter_symbols():
                name, address, info = symbol.name, symbol["st_value"], symbol["st_info"]
                if name.startswith(MARK):
                    registers = name.removeprefix(MARK).split("_")[1:]
                    self.marks.append((address, [REGISTERS[r] for r in registers]))
                elif name[:2] in ("$t", "$d"):
                    if elf.get_section(symbol["st_shndx"]).name == ".text":
                        mapping.append((address, name[1] == "t"))
                elif info["type"] in ("STT_FUNC", "STT_OBJECT"):
                    self.symbols[name] = address
                    if info["type"] == "STT_FUNC":
                        exported = info["bind"] != "STB_LOCAL"
                        self.functions.append(
                            Function(address & ~1, symbol["st_size"], name, exported)
                        )
        self.functions.sort()
        self._mapping = sorted(mapping)

    def read(self, span: range) -> bytes:
        base = max(start for start in self.sections if start <= span.start)
        return self.sections[base][span.start - base : span.stop - base]

    def spans(self, code: bool) -> Iterator[range]:
        """The stretches of flash that hold instructions, or those that hold data."""
        for base, data in self.sections.items():
            end = base + len(data)
            edges = [(base, False), *(e for e in self._mapping if base <= e[0] < end), (end, False)]
            for (start, is_code), (stop, _) in itertools.pairwise(edges):
                if is_code == code and start < stop:
                    yield range(start, stop)

    def pointers(self) -> Iterator[int]:
        """The addresses that code and constants hold. Relocations tell them from numbers."""
        with self.path.open("rb") as file:
            elf = ELFFile(file)
            symbols = elf.get_section_by_name(".symtab")
            for table in elf.iter_sections("SHT_REL"):
                if not elf.get_section(table["sh_info"])["sh_flags"] & SH_FLAGS.SHF_ALLOC:
                    continue
                for entry in table.iter_relocations():
                    at = entry["r_offset"]
                    if entry["r_info_type"] == R_ARM_ABS32:
                        yield int.from_bytes(self.read(range(at, at + 4)), "little")
                    elif entry["r_info_type"] == R_ARM_THM_MOVW_ABS_NC:
                        yield symbols.get_symbol(entry["r_info_sym"])["st_value"]

    def word(self, address: int) -> int:
        return int.from_bytes(self.read(range(address, address + 4)), "little")

    def function_at(self, address: int) -> Function:
        return self.functions[bisect.bisect(self.functions, address, key=lambda f: f.address) - 1]

    def source_lines(self, address: int) -> list[str]:
        """`file:line (function)`, then the same for each place that it was inlined into."""
        lines = run(f"{CROSS}addr2line", "-fie", self.path, hex(address)).splitlines()
        places = (os.path.normpath(line.split(" (")[0]) for line in lines[1::2])
        return [
            f"{place.removeprefix(f'{ROOT}/')} ({function})"
            for function, place in zip(lines[::2], places, strict=True)
        ]
