"""Builds this folder's C programs for the host, or for a processor that qemu-user emulates."""

import fcntl
import functools
import tempfile
from dataclasses import dataclass
from pathlib import Path

from mupq.target import aarch64_compiler
from tests.support.builds import SANITIZE
from tests.support.commands import WARNINGS, make, run
from tools.assurance.toolchain import OUTPUT

HERE = Path(__file__).resolve().parent


@dataclass(frozen=True)
class Build:
    name: str
    core: str = "host"
    compiler: tuple[str, ...] = ("cc",)
    options: tuple[str, ...] = ()  # for `make lib`
    flags: tuple[str, ...] = ()  # for compiling and linking
    emulator: tuple[str, ...] = ()

    def __str__(self):
        return self.name


def on_aarch64(name, *options, flags=(), cpu="cortex-a72"):
    compiler = *aarch64_compiler(), "-static"
    return Build(name, "aarch64", compiler, options, flags, ("qemu-aarch64", "-cpu", cpu))


SANITIZED = Build("sanitized", flags=("-g", *SANITIZE))
HOST = Build("host")
NEON = on_aarch64("neon")
FURTHER_NEON = [
    on_aarch64("neon-clang", "CC=clang"),
    on_aarch64("neon-plain", flags=("-DPERK_MEDS_WINOGRAD=0",)),
    on_aarch64("neon-unoptimised", flags=("-O0",)),
    on_aarch64("neon-sha3", flags=("-march=armv8.2-a+sha3",), cpu="max"),
]
BIG_ENDIAN = Build(
    "big-endian",
    compiler=("powerpc-linux-gnu-gcc", "-static"),
    options=("CC=powerpc-linux-gnu-gcc", "AR=powerpc-linux-gnu-ar"),
    emulator=("qemu-ppc",),
)

_SCRATCH = tempfile.TemporaryDirectory()


@functools.cache
def program(build, name):
    """The command that runs it. The library lasts from run to run, and make keeps it fresh."""
    folder = OUTPUT.parent / "meds" / build.name
    folder.mkdir(parents=True, exist_ok=True)
    out = Path(_SCRATCH.name, f"{name}-{build}")
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        settings = {"CORE": build.core, "EXTRA_CFLAGS": " ".join(build.flags)}
        make("lib", *build.options, PERK_SCHEMES="meds", OUT=folder, **settings)
        flags = "-O1", *WARNINGS, *build.flags, f"-I{folder / 'include'}"
        run(*build.compiler, *flags, HERE / f"{name}.c", folder / "libperk.a", "-o", out)
    return *build.emulator, out


@dataclass(frozen=True)
class Library:
    """tool.c, with the model's names."""

    build: Build
    scheme: str
    workspace: str = "max"

    def call(self, operation, *outputs, **inputs):
        with tempfile.TemporaryDirectory() as folder:
            for name, data in inputs.items():
                Path(folder, name).write_bytes(data)
            command = *program(self.build, "tool"), operation, self.scheme, self.workspace
            result = int(run(*command, cwd=folder))
            assert result == 0 or not outputs
            return tuple(Path(folder, name).read_bytes() for name in outputs) or result

    def keypair(self, random):
        return self.call("keygen", "pk", "sk", draw=random)

    def sign(self, sk, message, random, operation="sign"):
        return self.call(operation, "sig", sk=sk, message=message, draw=random)[0]

    def verify(self, pk, message, sig):
        return self.call("verify", pk=pk, message=message, sig=sig)
