"""Finds schemes by scanning a crypto_sign folder.

A folder with a manifest is built by this project's make. Any subfolder with an api.h is an
implementation in pqm4's style.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from mupq import escape, tools
from mupq.errors import HarnessError, unknown

FOLDER = tools.ROOT / "crypto_sign"
MANIFEST = "scheme.json"
SET_FORMAT, FAMILY_FORMAT = 1, 2  # of one set that signs; of a family that only verifies
STANDINGS = ("standard", "candidate", "research", "broken")
STREAM = "stream"  # our implementation of a scheme that only verifies

# As in pqm4: code for other processors, and code that also builds on the workstation.
FOREIGN = ("aarch64", "aesni", "avx", "avx2", "sse", "vec")
REFERENCES = ("ref", "clean", "opt", "opt-ct")

T = TypeVar("T")


@dataclass(frozen=True)
class Verifier:
    """What a family's manifest says of one scheme."""

    family: str  # as in PERK_SCHEMES
    standing: str
    cycles: int  # roughly, on the Cortex-M4
    size_first: tuple[str, ...]  # make's variables for the Cortex-M3
    folder: Path  # several families may share one

    @property
    def inputs(self) -> Path:
        return self.folder / "inputs"

    @property
    def groups(self) -> tuple[str, str]:
        """The names that stand for this scheme and its kin."""
        return self.family, self.folder.name


@dataclass(frozen=True)
class Scheme:
    name: str
    folder: Path
    is_variant: bool = False
    builds: tuple[str, ...] = ()  # of `make nist-lib`; the first is the default
    sign_cycles: int | None = None  # roughly, in the default build; timeouts follow from it
    kat_title: str = ""  # the comment that opens the .rsp file
    kat_digests: dict[int, str] = field(default_factory=dict)  # by number of records
    stream_digest: str | None = None  # of pqm4's test vectors
    standing: str | None = None  # unknown for a dropped-in folder
    verifier: Verifier | None = None

    def subfolders(self) -> list[Path]:
        headers = [] if self.is_variant else sorted(self.folder.glob("*/api.h"))
        return [header.parent for header in headers if header.parent.name not in FOREIGN]

    def implementations(self) -> list["Implementation"]:
        builds = (STREAM,) if self.verifier else self.builds
        return [Implementation(self, build) for build in builds] + [
            Implementation(self, folder.name, folder) for folder in self.subfolders()
        ]

    def reference(self) -> "Implementation | None":
        found = {impl.name: impl for impl in self.implementations() if impl.folder}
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
        return None if self.folder else self.scheme.verifier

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


def _verifying(name: str, record: dict[str, Any], folder: Path) -> Scheme:
    """Its folder is where a dropped-in scheme of the same name would lie."""
    _matching("a name", name, "[a-z0-9-]+")
    family = _matching("family", _typed(record, "family", str), "[a-z0-9-]+")
    if (cycles := _typed(record, "verify_cycles", int)) < 0:
        raise ValueError("verify_cycles is negative")
    words = _typed(record, "size_first", str).split()
    options = tuple(_matching("size_first", word, r"PERK_\w+=\w+") for word in words)
    verifier = Verifier(family, _standing(record), cycles, options, folder)
    return Scheme(name, folder.parent / name, standing=verifier.standing, verifier=verifier)


def _from_manifest(path: Path) -> Iterator[Scheme]:
    try:
        manifest = json.loads(path.read_bytes())
        version = manifest["format"]
        if version == FAMILY_FORMAT:
            for name, record in _typed(manifest, "schemes", dict).items():
                yield _verifying(name, record, path.parent)
            return
        if version != SET_FORMAT:
            raise HarnessError(f"{path} has format {version!r}; update the harness to read it")
        builds = _typed(manifest, "builds", list)
        if not builds or not all(isinstance(name, str) for name in builds):
            raise ValueError("builds must list at least one name")
        if (sign_cycles := int(manifest["sign_cycles"])) < 0:
            raise ValueError("sign_cycles is negative")
        for suffix, digests in _typed(manifest, "variants", dict).items():
            yield Scheme(
                path.parent.name + suffix,
                path.parent,
                bool(suffix),
                tuple(builds),
                sign_cycles,
                manifest["kat_title"],
                {int(records): digest for records, digest in digests["kat"].items()},
                digests["stream"],
                _standing(manifest) if "standing" in manifest else None,
            )
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError) as error:
        raise HarnessError(
            f"{path} is malformed ({type(error).__name__}: {error}); see docs/harness.md"
        ) from None


def scan(root: Path = FOLDER) -> dict[str, Scheme]:
    folders = sorted(root.resolve().glob("*/"))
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
    return dict(sorted(schemes.items(), key=lambda item: _place(item[1])))


def _place(scheme: Scheme) -> Path:
    """Schemes are listed by folder, and within one as its manifest has them."""
    return scheme.verifier.folder if scheme.verifier else scheme.folder


def expand(schemes: dict[str, Scheme], names: Sequence[str]) -> list[str]:
    """A family's name stands for all its schemes."""
    found = []
    for name in names:
        kin = [s.name for s in schemes.values() if s.verifier and name in s.verifier.groups]
        if name not in schemes and not kin:
            raise unknown("scheme", name, schemes)
        found += [name] if name in schemes else kin
    return list(dict.fromkeys(found))


def select(
    schemes: dict[str, Scheme],
    names: Sequence[str] = (),
    impls: Sequence[str] = (),
    exclude: bool = False,
    everything: bool = False,
) -> list[Implementation]:
    """A named scheme brings all its builds. Else variants and further builds need `everything`,
    and what only verifies needs its implementation's name in `impls`."""
    names = expand(schemes, names)
    if named := bool(names) and not exclude:
        chosen = [schemes[name] for name in names]
    else:
        chosen = [s for s in schemes.values() if s.name not in names]
        chosen = [s for s in chosen if everything or not s.is_variant]
    found = [impl for scheme in chosen for impl in scheme.implementations()]
    found = [impl for impl in found if named or STREAM in impls or not impl.verifier]
    if not found:
        raise HarnessError("every scheme is excluded; leave at least one")
    if not impls:
        return [i for i in found if named or everything or i.folder or i.name == i.scheme.builds[0]]
    for name in impls:
        if all(impl.name != name for impl in found):
            raise unknown("implementation", name, (impl.name for impl in found))
    found = [impl for impl in found if impl.name in impls]
    for scheme in chosen if named else ():
        if all(impl.scheme is not scheme for impl in found):
            raise HarnessError(f"{scheme.name} has no {' or '.join(impls)}; --list shows its own")
    return found
