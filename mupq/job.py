"""Builds and runs the on-target programs for one implementation."""

import functools
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mupq import elf, emulator, firmware, library, tools
from mupq.aarch64 import AArch64
from mupq.library import Library
from mupq.platforms import Platform, Work
from mupq.schemes import Implementation

OPTIMISATIONS = {"speed": (), "size": ("-Os",), "debug": ("-O0",)}

# How much slower than its manifest's figure a step may be: portable code, a variant, wait states.
MARGIN, UNOPTIMISED_MARGIN = 12, 100
UNKNOWN_SIGN_CYCLES = 4_000_000_000  # with the margin, enough for every scheme in pqm4
MAX_LINE_BYTES = 1 << 18  # all of RAM, in hex


@dataclass(frozen=True)
class Settings:
    platform: Platform
    optimisation: str = "speed"
    lto: bool = False
    fast_clock: bool = False  # for timings
    opencm3: Path | None = None
    core: str = "m4"  # only a scheme that only verifies has a build for "m3"

    @property
    def flags(self) -> list[str]:
        """For the scheme, after its usual ones."""
        return [*OPTIMISATIONS[self.optimisation], *(["-flto"] if self.lto else [])]

    @property
    def clock_flag(self) -> str:
        mode = "CLOCK_FAST" if self.fast_clock else "CLOCK_BENCHMARK"
        return f"-DMUPQ_BENCHMARK_CLOCK={mode}"


class Job:
    def __init__(self, impl: Implementation, settings: Settings, folder: Path) -> None:
        self.impl, self.settings, self.folder = impl, settings, folder

    @functools.cached_property
    def library(self) -> Library:
        if verifier := self.impl.verifier:
            return library.family(verifier, self.settings.core, self.settings.flags)
        return self._build_library("plain")

    def _build_library(self, name: str, *flags: str) -> Library:
        platform = self.settings.platform
        chain = platform.toolchain if isinstance(platform, AArch64) else None
        options = [*self.settings.flags, *flags]
        return library.build(self.impl, self.folder / name, options, toolchain=chain)

    @functools.cached_property
    def size(self) -> elf.Size:
        if self.impl.verifier:
            symbols = library.constant(self.impl.scheme), "perk_sig_workspace_min"
            entry = "perk_sig_verify_stream"
            return elf.size_of(symbols, self.library.archives, entry, self.settings.core)
        functions = [self.library.namespace + name for name in elf.NIST_FUNCTIONS]
        if isinstance(platform := self.settings.platform, AArch64):
            compiler = platform.toolchain.compiler
            return elf.size_without_libc(functions, self.library.archives, compiler)
        return elf.linked_size(self.library.archives, functions)

    def build(
        self,
        program: str,
        sources: Sequence[str | Path],
        flags: Sequence[str] = (),
        hashing: bool = False,
    ) -> firmware.Image:
        """`sources` are paths, or names in programs/. The image is also kept for a debugger."""
        counting = ["-DPROFILE_HASHING"] * hashing
        code = self._build_library("hashing", *counting) if hashing else self.library
        ram = f"-Wl,--defsym=scheme_ram_size={self.impl.ram}"
        parts = (
            self.folder / f"{program}.elf",
            [firmware.PROGRAMS / source for source in sources],
            code.archives,
            [code.include, self.folder],
            [*code.flags, self.settings.clock_flag, *flags, *counting, ram],
        )
        settings, platform = self.settings, self.settings.platform
        if isinstance(platform, AArch64):
            image = platform.build(*parts)
        else:
            assert platform.board
            image = firmware.build_image(*parts, settings.opencm3, settings.core, platform.board)
        kept = tools.BUILD / "elf" / f"{self.impl.stem}_{program}.elf"
        kept.parent.mkdir(exist_ok=True)
        shutil.copy(image.path, kept)
        return image

    def work(self, steps: int, hex_lines: int = 0) -> Work:
        """For a program of `steps` operations."""
        margin = UNOPTIMISED_MARGIN if self.settings.optimisation == "debug" else MARGIN
        verifier = self.impl.verifier
        usual = verifier.cycles if verifier else self.impl.scheme.sign_cycles
        cycles = margin * (usual or UNKNOWN_SIGN_CYCLES)
        return Work(cycles, steps, 256 * steps + MAX_LINE_BYTES * hex_lines)

    def timed_work(self, iterations: int, profile: bool = False) -> Work:
        return self.timed(self.work(3 * iterations), profile)

    def timed(self, work: Work, profile: bool) -> Work:
        fast = self.settings.fast_clock
        return replace(work, fast_clock=fast, counts_cycles=True, profile=profile)

    def run(self, image: firmware.Image, work: Work) -> emulator.Run:
        return self.settings.platform.run(image, work)
