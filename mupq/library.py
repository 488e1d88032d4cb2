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
from mupq.schemes import PQM4_TREES, Implementation, Scheme, Verifier

# pqm4's flags, with sections so that sizes count only what is linked.
PQM4_FLAGS = ("-std=gnu99", "-O3", "-g", "-fno-common", *target.flags("sections"))
# A folder's own copy of pqm4's randombytes.h would rename the function.
PQM4_MACROS = ("-DMUPQ", "-DPQM4", "-DPQCLEAN_randombytes=randombytes")
# What pqm4 puts before a folder's name in config.mk, by the tree that the folder lies in.
PQM4_PREFIXES = [tree.removesuffix("crypto_sign").replace("/", "_") for tree in PQM4_TREES]
COMMON = tools.ROOT / "common"
SYMMETRIC = tools.PACKAGE / "symmetric"
# The hashes and ciphers that pqm4 offers a folder: their names, and the sources that define them.
OFFERED = {
    r"c?shake(128|256)|sha3_|KeccakF1600_": [
        *(SYMMETRIC / name for name in ("fips202.c", "sp800-185.c", "keccakf1600.c")),
        *target.common_sources("keccak*", "lane.c", "sponge.c"),
    ],
    r"sha(224|256|384|512)|crypto_hashblocks_sha512": [
        SYMMETRIC / "sha2.c",
        *sorted((COMMON / "sha2").glob("*.[cS]")),
    ],
    r"aes(128|192|256)_|seedexpander": [SYMMETRIC / "aes.c"],
}
COUNT_HASHING = firmware.INCLUDE / "count_hashing.h"
COMPILE_ERROR = "it does not compile; mend what the compiler reports"


@dataclass(frozen=True)
class Toolchain:
    platform: str  # as for `make nist-lib`; empty for the Cortex-M4
    compiler: tuple[str, ...]
    prefix: str = ""  # of ar and nm


CHIP = Toolchain("", (firmware.GCC, *firmware.CORE), firmware.GCC + "-")
HOST = Toolchain("host", ("cc",))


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
    goals = [f"elf/{prefix}{impl.stem}_test.elf" for prefix in PQM4_PREFIXES]
    rule = f"--eval={' '.join(goals)}: ; $(info $(CPPFLAGS) $(CFLAGS))@:"
    command = ["make", "-s", "-f", "config.mk", rule, *goals]
    answers = tools.run(command, "make cannot read its config.mk", folder)
    return shlex.split(max(answers.splitlines(), key=len, default=""))


def _archive(out: Path, sources: Sequence[Path], flags: Sequence[str], chain: Toolchain) -> Path:
    objects = [f"{out.stem}-{index}-{source.name}.o" for index, source in enumerate(sources)]
    for source, name in zip(sources, objects, strict=True):
        tools.run([*chain.compiler, *flags, "-c", source, "-o", name], COMPILE_ERROR, out.parent)
    tools.run([chain.prefix + "ar", "rcs", out.name, *objects], "ar fails", out.parent)
    return out


def _undefined(archive: Path, chain: Toolchain) -> set[str]:
    listing = tools.run([chain.prefix + "nm", "-gP", archive.name], "nm fails", archive.parent)
    symbols = re.findall(r"^(\S+) (\w)\b", listing, re.MULTILINE)
    return {name for name, _ in symbols} - {name for name, kind in symbols if kind != "U"}


def _offered(archive: Path, extra: Sequence[str], chain: Toolchain) -> list[Path]:
    """Builds those hashes and ciphers that a folder's archive calls and does not define."""
    lacked = _undefined(archive, chain)
    wanted = [names for names in OFFERED if any(re.match(names, name) for name in lacked)]
    if not (sources := [source for names in wanted for source in OFFERED[names]]):
        return []
    flags = [*PQM4_FLAGS, "-fno-strict-aliasing", f"-I{COMMON}", f"-include{COUNT_HASHING}"]
    flags += ["-O2", *extra, *["-DFOLDER_COUNTS_HASHING"] * ("hash_cycles" in lacked)]
    return [_archive(archive.with_name("libhash.a"), sources, flags, chain)]


def _from_folder(
    impl: Implementation, folder: Path, out: Path, extra: Sequence[str], chain: Toolchain
) -> Library:
    header = (folder / "api.h").read_text(errors="replace")
    prefix = re.search(r"#\s*define\s+(PQCLEAN_\w+_)CRYPTO_BYTES", header)
    namespace = prefix[1] if prefix else ""
    flags = [*PQM4_MACROS, f"-DMUPQ_NAMESPACE={namespace}", *_configured_flags(impl, folder)]
    flags += [f"-I{path}" for path in (firmware.INCLUDE, folder, SYMMETRIC)]
    sources = [path for path in sorted(folder.iterdir()) if path.suffix in (".c", ".s", ".S")]
    if not sources:
        raise HarnessError(f"{folder} holds no .c, .s or .S file; copy it with `cp -rL`")
    archive = _archive(out / "libsign.a", sources, [*PQM4_FLAGS, *flags, *extra], chain)
    return Library([archive, *_offered(archive, extra, chain)], folder, flags, namespace)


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
    impl: Implementation,
    out: Path,
    flags: Sequence[str] = (),
    host: bool = False,
    toolchain: Toolchain | None = None,
) -> Library:
    """Builds in `out`, a new folder under tools.scratch(). `flags` come after the usual ones."""
    chain = toolchain or (HOST if host else CHIP)
    out.mkdir()
    if impl.folder is None:
        platform = [f"PLATFORM={chain.platform}"] if chain.platform else []
        make("nist-lib", impl, out, f"EXTRA_CFLAGS={' '.join(flags)}", *platform)
        return Library([out / "libsign.a"], out, [])
    if Implementation(impl.scheme, impl.name) in impl.scheme.implementations():
        raise HarnessError(f"{impl.folder} has the name of one of the scheme's builds; rename it")
    return _from_folder(impl, impl.folder, out, flags, chain)
