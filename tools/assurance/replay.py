"""Whether secrets show in a program's blocks, addresses or leftovers, under qemu-user.

Two runs with different secrets may differ in what declassify.h marks as public, such as which
samples are rejected. So one run records each marked value, and in the others each mark puts the
recorded value in place of its own. Those runs then differ in secrets alone, and so must take the
same steps and leave the same bytes. Nothing is filtered out of the comparison.
"""

import re
import struct
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from mupq import target

from .toolchain import HERE, ROOT, CheckError, host_program, run

PARTS = HERE / "traced"
PAINT = b"\xa5"
LEFTOVERS = ("registers", "stack", "workspace", "output", "result")
PATIENCE = 600  # seconds


def plugin(qemu: str) -> Path:
    major, minor = re.findall(r"version (\d+)\.(\d+)", run(qemu, "--version"))[0]
    flags = [f"-DQEMU_VERSION={100 * int(major) + int(minor)}", "-O2", "-shared", "-fPIC"]
    return host_program(f"trace_plugin_{major}_{minor}", "cc", flags, [PARTS / "plugin.c"])


def first_difference(a: Sequence[object], b: Sequence[object]) -> int | None:
    return next((i for i, (x, y) in enumerate(zip_longest(a, b)) if x != y), None)


@dataclass(frozen=True)
class Run:
    """The files that a run leaves."""

    files: dict[str, bytes]

    @property
    def result(self) -> int:
        return int.from_bytes(self.files["result"], "little", signed=True)

    @property
    def stack_used(self) -> int:
        return len(self.files["stack"].lstrip(PAINT))

    def trace(self, words: int) -> list[tuple[int, ...]]:
        return list(struct.iter_unpack(f"={words}Q", self.files["trace"]))


@dataclass(frozen=True)
class Program:
    """A subject() of traced/subject.h, for Linux on "aarch64" or "x86_64"."""

    path: Path
    machine: str

    @classmethod
    def build(
        cls, name: str, machine: str, compiler: str, flags: Sequence[str], sources: Sequence[Path]
    ) -> "Program":
        command = target.aarch64_compiler(compiler) if machine == "aarch64" else [compiler]
        options = [*command[1:], *flags, "-gdwarf-4", "-static", f"-include{PARTS}/marks.h"]
        return cls(host_program(name, command[0], options, [*sources, PARTS / "main.c"]), machine)

    def run(
        self, arguments: Sequence[str], secret: bytes, replays: Run | None = None, trace: str = ""
    ) -> Run:
        """A replay is traced; `trace` is the plugin's option."""
        qemu = f"qemu-{self.machine}"
        # The seed fixes the stack's canary. Without SVE, a signal saves just NEON's registers.
        cpu = "max,sve=off,pauth=off" if self.machine == "aarch64" else "max"
        command = [qemu, "-cpu", cpu, "-seed", "1"]
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "input").write_bytes(secret)
            if replays:
                (folder / "recorded").write_bytes(replays.files["public"])
                command += ["-plugin", str(plugin(qemu)).replace(",", ",,") + trace]
            command += [str(self.path), *arguments]
            done = subprocess.run(
                command, cwd=folder, capture_output=True, text=True, check=False, timeout=PATIENCE
            )
            if done.returncode:
                raise CheckError(f"{self.path} ended with {done.returncode}\n{done.stderr}")
            return Run({path.name: path.read_bytes() for path in folder.iterdir()})

    def source_lines(self, address: int) -> str:
        """`file:line (function)`, then the same for each place that it was inlined into."""
        prefix = f"{target.flags('aarch64')[0]}-" * (self.machine == "aarch64")
        lines = run(f"{prefix}addr2line", "-fie", self.path, hex(address)).splitlines()
        places = (line.split(" (")[0].removeprefix(f"{ROOT}/") for line in lines[1::2])
        return " in ".join(f"{p} ({name})" for name, p in zip(lines[::2], places, strict=True))

    def check(self, arguments: Sequence[str], secret: bytes, *others: bytes) -> tuple[Run, str]:
        """The true run with `secret`, and what shows if `others` take its place."""
        recorded = self.run(arguments, secret)
        first = self.run(arguments, secret, recorded)
        if any(first.files[name] != recorded.files[name] for name in ("output", "secret_output")):
            raise CheckError("a replay with the same secret gives other bytes")
        findings = []
        for other in others:
            second = self.run(arguments, other, recorded)
            if (chunk := first_difference(first.trace(1), second.trace(1))) is not None:
                runs = [
                    self.run(arguments, s, recorded, f",chunk={chunk}") for s in (secret, other)
                ]
                findings.append(self._parting(*(again.trace(2) for again in runs)))
            else:
                findings += leftovers(first, second)
        return recorded, "\n".join(dict.fromkeys(findings))

    def _parting(self, a: list[tuple[int, ...]], b: list[tuple[int, ...]]) -> str:
        at = first_difference(a, b)
        if at is None:
            raise CheckError("the program does not run the same way twice")
        if at < min(len(a), len(b)) and a[at][0] == b[at][0]:
            return f"{self.source_lines(a[at][0])}: an address depends on a secret"
        return f"{self.source_lines(a[max(at - 1, 0)][0])}: a branch after this depends on a secret"


def leftovers(first: Run, second: Run) -> list[str]:
    texts = []
    for name in LEFTOVERS:
        a, b = first.files[name], second.files[name]
        if a != b:
            offsets = [i for i, (x, y) in enumerate(zip(a, b, strict=True)) if x != y]
            where = f"at offsets {offsets[0]} to {offsets[-1]} of {len(a)}"
            texts.append(f"{len(offsets)} secret bytes are left in the {name}, {where}")
    return texts
