"""Finds schemes by scanning a crypto_sign folder.

A folder with a manifest is built by this project's make. Any subfolder with an api.h is an
implementation in pqm4's style.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from mupq import boards, escape, tools
from mupq.errors import HarnessError, unknown

FOLDER = tools.ROOT / "crypto_sign"
MANIFEST = "scheme.json"
SET_FORMAT, FAMILY_FORMAT = 1, 2  # of one of PERK's sets; of a family
STANDINGS = ("standard", "candidate", "research", "broken")
STREAM = "stream"  # our implementation that only verifies
NEON = "neon"  # our build for AArch64
CORTEX_M4, AARCH64 = "the Cortex-M4", "AArch64"

# Where a checkout of pqm4 keeps its schemes: its own, mupq's and PQClean's.
PQM4_TREES = ("crypto_sign", "mupq/crypto_sign", "mupq/pqclean/crypto_sign")
# As in pqm4: code for other processors, and code that also builds on the workstation.
FOREIGN = ("aarch64", "aesni", "avx", "avx2", "sse", "vec")
REFERENCES = ("ref", "clean", "opt", "opt-ct")

T = TypeVar("T")


@dataclass(frozen=True)
class Verifier:
    """What a family's manifest says of verifying one scheme."""

    family: str  # as in PERK_SCHEMES
    standing: str
    cycles: int  # roughly, on the Cortex-M4
    size_first: tuple[str, ...]  # make's variables for the Cortex-M3
    folder: Path  # several families may share one
    ram: int = 0  # its workspace in bytes, if that is large

    @property
    def inputs(self) -> Path:
        return self.folder / "inputs"


@dataclass(frozen=True)
class Scheme:
    name: str
    folder: Path
    is_variant: bool = False
    builds: tuple[str, ...] = ()  # of `make nist-lib`; the first that suits is the default
    sign_cycles: int | None = None  # roughly, in the default build; timeouts follow from it
    kat_title: str = ""  # the comment that opens the .rsp file
    kat_digests: dict[int, str] = field(default_factory=dict)  # by number of records
    stream_digest: str | None = None  # of pqm4's test vectors
    standing: str | None = None  # unknown for a dropped-in folder
    verifier: Verifier | None = None
    groups: tuple[str, ...] = ()  # its family and that family's folder; PERK has neither
    sign_ram: int = 0  # roughly, in bytes, if that is large
    leaks_timing: bool = False
    time_varies: bool = False  # so much that only a mean of many signatures tells
    namesakes: tuple[Path, ...] = ()  # its folders in every tree that was scanned

    @property
    def label(self) -> str:
        return (self.standing or "-") + ",timing-leaky" * self.leaks_timing

    @property
    def warnings(self) -> list[str]:
        broken = [f"{self.name} is broken: it protects nothing."] * (self.standing == "broken")
        return broken + [f"{self.name} leaks the secret key through timing."] * self.leaks_timing

    def subfolders(self) -> list[Path]:
        """Of several with one name, the first counts."""
        found: dict[str, Path] = {}
        for folder in () if self.is_variant else (self.folder, *self.namesakes):
            for header in sorted(folder.glob("*/api.h")):
                found.setdefault(header.parent.name, header.parent)
        return [folder for name, folder in found.items() if name not in FOREIGN]

    def implementations(self) -> list["Implementation"]:
        builds = (*self.builds, STREAM) if self.verifier else self.builds
        return [Implementation(self, build) for build in builds] + [
            Implementation(self, folder.name, folder) for folder in self.subfolders()
        ]

    def reference(self) -> "Implementation | None":
        found = {impl.name: impl for impl in self.implementations()}
        return next((found[name] for name in REFERENCES if name in found), None)


@dataclass(frozen=True)
class Implementation:
    scheme: Scheme
    name: str
    folder: Path | None = None  # None for a build of the manifest

    def __str__(self) -> str:
        return escape.terminal(f"{self.scheme.name} {self.name}")

    @property
    def verifier(self) -> Verifier | None:
        """None if this implementation also signs."""
        return self.scheme.verifier if self.name == STREAM and not self.folder else None

    @property
    def ram(self) -> int:
        """What the manifest says it needs, in bytes, or 0."""
        if self.verifier:
            return self.verifier.ram
        return 0 if self.folder else self.scheme.sign_ram

    def fits(self, board: boards.Board) -> bool:
        return self.ram <= board.ram_kib * 1024

    def require_ram(self, board: boards.Board, core: str = "m4") -> None:
        if not self.fits(board):
            raise HarnessError(
                f"it needs about {self.ram // 1024} KiB of RAM and this board has "
                f"{board.ram_kib} KiB; {boards.if_too_small(core)}"
            )

    def suits(self, processor: str) -> bool:
        neon = self.name == NEON and not self.folder
        return neon or self.name in REFERENCES if processor == AARCH64 else not neon

    @property
    def stem(self) -> str:
        """pqm4's name for its files."""
        return f"crypto_sign_{self.scheme.name}_{self.name}"


def _typed(record: dict[str, Any], key: str, kind: type[T]) -> T:
    value = record[key]
    if type(value) is not kind:
        raise ValueError(f"{key} must be of type {kind.__name__}, and is {value!r:.40}")
    return value


def _matching(key: str, value: str, pattern: str) -> str:
    if not re.fullmatch(pattern, value):
        raise ValueError(f"{key} must match {pattern}, and is {value!r:.40}")
    return value


def _standing(record: dict[str, Any]) -> str:
    return _matching("standing", _typed(record, "standing", str), "|".join(STANDINGS))


def _count(record: dict[str, Any], key: str) -> int:
    if (value := _typed(record, key, int)) < 0:
        raise ValueError(f"{key} is negative")
    return value


def _signing(scheme: Scheme, record: dict[str, Any], digests: dict[str, Any]) -> Scheme:
    builds = _typed(record, "builds", list)
    if not builds or not all(isinstance(name, str) for name in builds) or STREAM in builds:
        raise ValueError(f"builds must list at least one name, and not {STREAM}")
    if (sign_cycles := int(record["sign_cycles"])) < 0:
        raise ValueError("sign_cycles is negative")
    return replace(
        scheme,
        builds=tuple(builds),
        sign_cycles=sign_cycles,
        kat_title=record["kat_title"],
        kat_digests={int(count): digest for count, digest in _typed(digests, "kat", dict).items()},
        stream_digest=digests.get("stream"),
    )


def _of_family(name: str, record: dict[str, Any], folder: Path, verifies: bool) -> Scheme:
    """Its folder is where a dropped-in scheme of the same name would lie."""
    _matching("a name", name, "[a-z0-9-]+")
    family = _matching("family", _typed(record, "family", str), "[a-z0-9-]+")
    standing, verifier = _standing(record), None
    record = {"sign_ram": 0, "verify_ram": 0, "leaks_timing": False, "time_varies": False} | record
    if verifies:
        words = _typed(record, "size_first", str).split()
        options = tuple(_matching("size_first", word, r"PERK_\w+=\w+") for word in words)
        cycles, ram = _count(record, "verify_cycles"), _count(record, "verify_ram")
        verifier = Verifier(family, standing, cycles, options, folder, ram)
    scheme = Scheme(
        name,
        folder.parent / name,
        standing=standing,
        verifier=verifier,
        groups=(family, folder.name),
        sign_ram=_count(record, "sign_ram"),
        leaks_timing=_typed(record, "leaks_timing", bool),
        time_varies=_typed(record, "time_varies", bool),
    )
    return _signing(scheme, record, record) if "builds" in record or not verifies else scheme


def _from_manifest(path: Path) -> Iterator[Scheme]:
    try:
        manifest = json.loads(path.read_bytes())
        version = manifest["format"]
        if version == FAMILY_FORMAT:
            for name, record in _typed(manifest, "schemes", dict).items():
                yield _of_family(name, record, path.parent, verifies=True)
            for name, record in _typed({"signers": {}} | manifest, "signers", dict).items():
                yield _of_family(name, record, path.parent, verifies=False)
            return
        if version != SET_FORMAT:
            raise HarnessError(f"{path} has format {version!r}; update the harness to read it")
        standing = _standing(manifest) if "standing" in manifest else None
        for suffix, digests in _typed(manifest, "variants", dict).items():
            scheme = Scheme(path.parent.name + suffix, path.parent, bool(suffix), standing=standing)
            yield _signing(scheme, manifest, digests)
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError) as error:
        raise HarnessError(
            f"{path} is malformed ({type(error).__name__}: {error}); see docs/internals/families.md"
        ) from None


def scan(root: Path = FOLDER) -> dict[str, Scheme]:
    """`root` holds schemes, or is a checkout of pqm4."""
    trees = [root.resolve() / tree for tree in (".", *PQM4_TREES)]
    folders = [folder for tree in trees for folder in sorted(tree.glob("*/"))]
    schemes: dict[str, Scheme] = {}
    for manifest in (folder / MANIFEST for folder in folders):
        for scheme in _from_manifest(manifest) if manifest.is_file() else ():
            if schemes.setdefault(scheme.name, scheme) is not scheme:
                raise HarnessError(f"{manifest} names {scheme.name}, as another does; remove one")
    for folder in folders:
        if folder.name not in schemes and (scheme := Scheme(folder.name, folder)).subfolders():
            schemes[scheme.name] = scheme
    if not schemes:
        raise HarnessError(f"{root} holds no scheme; it needs folders like SCHEME/IMPL/api.h")
    for name, scheme in schemes.items():
        schemes[name] = replace(scheme, namesakes=tuple(f for f in folders if f.name == name))
    return dict(sorted(schemes.items(), key=lambda item: _place(item[1])))


def _place(scheme: Scheme) -> Path:
    """Schemes are listed by folder, and within one as its manifest has them."""
    return scheme.folder.with_name(scheme.groups[-1]) if scheme.groups else scheme.folder


def expand(schemes: dict[str, Scheme], names: Sequence[str]) -> list[str]:
    """A family's name stands for all its schemes."""
    found = []
    for name in names:
        kin = [scheme.name for scheme in schemes.values() if name in scheme.groups]
        if name not in schemes and not kin:
            raise unknown("scheme", name, schemes)
        found += [name] if name in schemes else kin
    return list(dict.fromkeys(found))


def is_default(impl: Implementation, processor: str = CORTEX_M4) -> bool:
    suited = (other for other in impl.scheme.implementations() if other.suits(processor))
    return bool(impl.folder) or impl == next(suited)


def _require_each(impls: Sequence[str], found: Sequence[Implementation], processor: str) -> None:
    for name in impls:
        if not (namesakes := [impl for impl in found if impl.name == name]):
            raise unknown("implementation", name, (impl.name for impl in found))
        if not any(impl.suits(processor) for impl in namesakes):
            remedy = "leave out -p aarch64" if processor == AARCH64 else "it needs -p aarch64"
            raise HarnessError(f"{name} is not built for {processor}; {remedy}")


def select(
    schemes: dict[str, Scheme],
    names: Sequence[str] = (),
    impls: Sequence[str] = (),
    exclude: bool = False,
    everything: bool = False,
    processor: str = CORTEX_M4,
) -> list[Implementation]:
    """A named scheme brings all its builds that suit the processor. Else PERK's variants and
    further builds need `everything`, and a family needs a name in `impls` that PERK lacks."""
    expanded = expand(schemes, names)
    if named := bool(names) and not exclude:
        found = [impl for name in expanded for impl in schemes[name].implementations()]
    else:
        wanted = {STREAM, NEON}.intersection(impls)
        found = [
            impl
            for scheme in schemes.values()
            if scheme.name not in expanded and (everything or not scheme.is_variant)
            for impl in scheme.implementations()
            if impl.folder or not scheme.groups or impl.name in wanted
        ]
    if not found:
        raise HarnessError("every scheme is excluded; leave at least one")
    _require_each(impls, found, processor)
    found = [impl for impl in found if impl.suits(processor) and (not impls or impl.name in impls)]
    for name in names if named else ():
        if all(impl.scheme.name not in expand(schemes, [name]) for impl in found):
            lacked = " or ".join(impls) or f"build for {processor}"
            raise HarnessError(f"{name} has no {lacked}; --list shows its own")
    if not found:
        raise HarnessError(f"none of these schemes has a build for {processor}")
    return [impl for impl in found if named or everything or impls or is_default(impl, processor)]
