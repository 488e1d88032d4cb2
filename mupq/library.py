"""Builds an implementation into static libraries that offer the NIST API, or perk_sig.h."""

import functools
import hashlib
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mupq import firmware, target, tools
from mupq.errors import HarnessError
from mupq.schemes import Implementation, Scheme, Verifier

# pqm4's flags, with sections so that sizes count only what is linked.
PQM4_FLAGS = ("-std=gnu99", "-O3", "-g", "-fno-common", *target.flags("sections"))
PQM4_MACROS = ("-DMUPQ", "-DPQM4")
COMMON = tools.ROOT / "common"
# What a pqm4-style folder gets with fips202.h.
FIPS202 = tools.PACKAGE / "fips202"
HASHING = (FIPS202 / "fips202.c", *target.common_sources("keccak*", "lane.c", "sponge.c"))
COUNT_HASHING = firmware.INCLUDE / "count_hashing.h"
COMPILE_ERROR = "it does not compile; mend what the compiler reports"


@dataclass(frozen=True)
class Library:
    archives: list[Path]
    include: Path  # holds api.h or perk_sig.h
    flags: list[str]  # that a file which includes api.h needs
    namespace: str = ""  # the prefix of every name in api.h


def make(goal: str, impl: Implementation, out: Path, *settings: str) -> None:
    """`out` lies in the project, and is given as a relative path: make cannot handle spaces."""
    names = [f"SCHEME={impl.scheme.name}", f"IMPL={impl.name}"]
    command = ["make", "-s", goal, *names, f"OUT={out.relative_to(tools.ROOT)}", *settings]
    tools.run(command, COMPILE_ERROR)


def _configured_flags(impl: Implementation, folder: Path) -> list[str]:
    """Asks make what the folder's config.mk, if any, would add in pqm4."""
    if not (folder / "config.mk").is_file():
        return []
    goal = f"elf/{impl.stem}_test.elf"
    rule = f"--eval={goal}: ; $(info $(CPPFLAGS) $(CFLAGS))@:"
    command = ["make", "-s", "-f", "config.mk", rule, goal]
    return shlex.split(tools.run(command, "make cannot read its config.mk", folder))


def _archive(out: Path, sources: Sequence[Path], flags: Sequence[str], host: bool) -> Path:
    compiler = ["cc"] if host else [firmware.GCC, *firmware.CORE]
    objects = [f"{out.stem}-{source.name}.o" for source in sources]
    for source, name in zip(sources, objects, strict=True):
        tools.run([*compiler, *flags, "-c", source, "-o", name], COMPILE_ERROR, out.parent)
    archiver = "ar" if host else firmware.GCC + "-ar"
    tools.run([archiver, "rcs", out.name, *objects], "ar fails", out.parent)
    return out


def _from_folder(
    impl: Implementation, folder: Path, out: Path, extra: Sequence[str], host: bool
) -> Library:
    header = (folder / "api.h").read_text(errors="replace")
    prefix = re.search(r"#\s*define\s+(PQCLEAN_\w+_)CRYPTO_BYTES", header)
    namespace = prefix[1] if prefix else ""
    flags = [*PQM4_MACROS, f"-DMUPQ_NAMESPACE={namespace}", *_configured_flags(impl, folder)]
    flags += [f"-I{path}" for path in (firmware.INCLUDE, FIPS202, folder)]
    sources = [path for path in sorted(folder.iterdir()) if path.suffix in (".c", ".s", ".S")]
    if not sources:
        raise HarnessError(f"{folder} holds no .c, .s or .S file; copy it with `cp -rL`")
    archives = [_archive(out / "libsign.a", sources, [*PQM4_FLAGS, *flags, *extra], host)]
    if any(b"fips202.h" in path.read_bytes() for path in folder.rglob("*") if path.is_file()):
        options = [*PQM4_FLAGS, "-O2", f"-I{COMMON}", f"-include{COUNT_HASHING}", *extra]
        archives.append(_archive(out / "libhash.a", HASHING, options, host))
    return Library(archives, folder, flags, namespace)


def constant(scheme: Scheme) -> str:
    """Its name in C, behind perk_sig.h."""
    return "perk_sig_" + scheme.name.replace("-", "_")


@functools.cache
def _family(*settings: str) -> Library:
    with tools.kept("lib-" + hashlib.sha256(repr(settings).encode()).hexdigest()[:12]) as out:
        places = (f"{name}={out.relative_to(tools.ROOT)}" for name in ("OUT", "BUILD"))
        tools.run(["make", "-s", "lib", *settings, *places], COMPILE_ERROR)
    return Library([out / "libperk.a"], out / "include", [])


def family(verifier: Verifier, core: str, flags: Sequence[str] = ()) -> Library:
    """`make lib`, once for all the schemes of a family that have the same options."""
    return _family(
        f"CORE=cortex-{core}",
        f"PERK_SCHEMES={verifier.family}",
        *(verifier.size_first if core == "m3" else ["FLOAT_ABI=hard"]),
        *["PERK_ALLOW_BROKEN=1"] * (verifier.standing == "broken"),
        f"EXTRA_CFLAGS={' '.join(['-g', *flags])}",
    )


def build(
    impl: Implementation, out: Path, flags: Sequence[str] = (), host: bool = False
) -> Library:
    """Builds in `out`, a new folder under tools.scratch(). `flags` come after the usual ones."""
    out.mkdir()
    if impl.folder is None:
        make("nist-lib", impl, out, f"EXTRA_CFLAGS={' '.join(flags)}")
        return Library([out / "libsign.a"], out, [])
    if Implementation(impl.scheme, impl.name) in impl.scheme.implementations():
        raise HarnessError(f"{impl.folder} has the name of one of the scheme's builds; rename it")
    return _from_folder(impl, impl.folder, out, flags, host)
