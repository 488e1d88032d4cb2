"""Skips one instruction in each of many runs of a firmware, and finds those that boot a bad input.

The firmware has three functions. `prepare` takes a Job and returns what `attempt` takes. That one
verifies, and then returns or jumps to BOOT_ADDRESS. Skips fall in `attempt` and in all that it
calls, but for the callback `read_input`.
"""

import ctypes
import functools
import struct
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from mupq import target

from .image import Image
from .machine import Word
from .toolchain import CROSS, HERE, ROOT, Build, CheckError, host_program, run, thumb_image

# These mirror skipping/core.h.
CODE_END, RAM_START, RAM_END = 0x20000, 0x30000, 0x35000
RUNNING, BOOTED, RETURNED, CRASHED = range(4)
KERNELS = "perk_keccak", "perk_sha256", "perk_sha512", "perk_slh_chain"

STACK_TOP = RAM_START + 0x2000  # the firmware's variables lie above it
LONGEST_RUN = 20_000_000  # instructions
KERNEL_SITES = 200  # so many of the hash kernels' plain instructions are skipped in each case


@dataclass(frozen=True)
class Job:
    """The firmware gets the way, and then the address and the size of each part."""

    way: int
    parts: tuple[bytes, ...]


@dataclass(frozen=True)
class Case:
    true: Job
    bad: Job
    follows_true: bool = False  # so RAM holds what a true verification left


@dataclass
class Report:
    skips: int = 0
    findings: dict[int, list[str]] = field(default_factory=dict)  # by address, a case for each skip


@functools.cache
def core() -> ctypes.CDLL:
    flags = ["-O3", "-flto", "-shared", "-fPIC", "-fno-semantic-interposition"]
    sources = [*(HERE / "skipping").glob("*.c"), *HERE.glob("thumb/[cd]*.c")]
    sources += target.common_sources("keccak_[cp]*.c", "sha2_[cp]*.c")
    sources.append(ROOT / "crypto_sign/slh-dsa/sha2_chain.c")
    flags += ["-DPERK_PORTABLE=1", "-DPERK_WITH_SLH_DSA=1"]
    library = ctypes.CDLL(str(host_program("skipping", "cc", flags, sorted(sources))))
    library.core_registers.restype = ctypes.POINTER(Word)
    return library


class Firmware:
    def __init__(self, build: Build, sources: Sequence[Path], scheme: str = "") -> None:
        extra = [f"-Wl,-Tbss={STACK_TOP:#x}"]
        extra += [f"-Wl,--defsym=scheme_under_test={scheme}"] * bool(scheme)
        roots = "prepare", "attempt", "read_input"
        self.image = Image(thumb_image(build, "skips", sources, roots, False, extra))
        self.code, self.kernels = bytearray(b"\xff" * CODE_END), bytearray(CODE_END)
        self.in_kernel = np.zeros(CODE_END, bool)
        self._patience: dict[Job, int] = {}  # a longer run counts as a hang
        for address, data in self.image.sections.items():
            self.code[address : address + len(data)] = data
        too_long = self.code[CODE_END - 16 :] != b"\xff" * 16
        if too_long or self.image.static_bytes > RAM_END - STACK_TOP:
            raise CheckError(f"no room in the emulator for the firmware of {build}")
        for function in self.image.functions:
            stem, _, form = function.name.rpartition("_")
            if stem in KERNELS and form in ("thumb2", "portable"):
                self.kernels[function.address] = 1 + KERNELS.index(stem)
                self.in_kernel[function.address : function.address + function.size] = True

    def _call(self, name: str, argument: int) -> None:
        core().core_call(self.image.symbols[name], argument, STACK_TOP)

    def _load(self, *jobs: Job) -> list[int]:
        """Starts afresh with the jobs in flash, and returns what `prepare` makes of each."""
        flash, addresses, prepared = bytearray(self.code), [], []
        for job in jobs:
            words = [job.way]
            for part in job.parts:
                words += [len(flash), len(part)]
                flash += part + bytes(8 - len(part) % 4)
            addresses.append(len(flash))
            flash += struct.pack(f"<{len(words)}I", *words)
        if len(flash) > RAM_START:
            raise CheckError("no room in the emulator for the inputs")
        core().core_load(bytes(flash).ljust(RAM_START, b"\xff"), bytes(self.kernels))
        for address in addresses:
            self._call("prepare", address)
            end = core().core_run(LONGEST_RUN, False)
            prepared.append(core().core_registers()[0].value)
            if end != RETURNED or not prepared[-1]:
                raise CheckError("the firmware cannot prepare a job")
        return prepared

    def _trace(self, name: str, end: int) -> np.typing.NDArray[np.uint64]:
        """The sites of the run with no skip, which must end like this. The core stays as it was."""
        sites, spared = np.empty(LONGEST_RUN, np.uint64), self.image.symbols["read_input"]
        core().core_save()
        count = core().core_trace(ctypes.c_void_p(sites.ctypes.data), LONGEST_RUN, spared)
        ends = {core().core_run(0, False)}
        core().core_restore()
        ends.add(core().core_run(LONGEST_RUN, True))
        core().core_restore()
        if ends != {end}:
            what = "true input does not boot" if end == BOOTED else "bad input is not refused"
            raise CheckError(f"{name}: with no skip, the {what}")
        return sites[:count]

    def _choose(self, sites: np.typing.NDArray[np.uint64], seed: bytes) -> list[int]:
        """When to skip: at each site's first and last execution, and at one between them."""
        rng, times = np.random.default_rng(list(seed)), np.argsort(sites, kind="stable")
        names, first, count = np.unique(sites[times], return_index=True, return_counts=True)
        addresses = names.astype(np.uint32)
        sampled = self.in_kernel[addresses] & (addresses % 2 == 0)
        kept = (names != 0) & (~sampled | (rng.random(len(names)) * sampled.sum() < KERNEL_SITES))
        between = first + np.minimum(rng.integers(1, np.maximum(count - 1, 2)), count - 1)
        return list(
            map(int, np.unique(times[np.stack([first, between, first + count - 1])[:, kept]]))
        )

    def _skip(self, name: str, case: Case) -> Iterator[tuple[int, bool]]:
        """For each skip: its address, and whether the bad input booted."""
        true, bad = self._load(case.true, case.bad)
        self._call("attempt", true)
        if case.true not in self._patience:
            outside_kernels = ~self.in_kernel[self._trace(name, BOOTED).astype(np.uint32)]
            self._patience[case.true] = 3 * int(outside_kernels.sum()) + 100_000
        if case.follows_true:
            core().core_run(LONGEST_RUN, False)
        self._call("attempt", bad)
        sites, now = self._trace(name, RETURNED), 0
        for time in self._choose(sites, name.encode()):
            core().core_run(time - now, False)
            now = time
            boots = core().core_skip(self._patience[case.true], True) == BOOTED
            boots = boots and core().core_skip(LONGEST_RUN, False) == BOOTED  # with no shortcut
            yield int(sites[time]) % 2**32 & ~1, boots

    def check(self, cases: Mapping[str, Case]) -> Report:
        report = Report()
        for name, case in cases.items():
            for address, boots in self._skip(name, case):
                report.skips += 1
                if boots:
                    report.findings.setdefault(address, []).append(name)
        return report

    def describe(self, report: Report) -> Iterator[str]:
        """For each finding: its source lines, the instruction and the cases."""
        for address, names in sorted(report.findings.items()):
            span = f"--start-address={address}", f"--stop-address={address + 4}"
            listing = run(f"{CROSS}objdump", "-d", "--no-show-raw-insn", *span, self.image.path)
            text = listing.partition(f" {address:x}:\t")[2].partition("\n")[0].partition("@")[0]
            line, *callers = self.image.source_lines(address)
            head = f"{line}: skipping `{' '.join(text.split())}` at {address:#x} boots a bad input"
            cases = "cases: " + "; ".join(dict.fromkeys(names))
            yield "\n    ".join([head, *(f"inlined in {caller}" for caller in callers), cases])
