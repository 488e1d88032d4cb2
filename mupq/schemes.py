"""Finds schemes by scanning a crypto_sign folder.

A folder with a manifest is built by this project's make. Any subfolder with an api.h is an
implementation in pqm4's style.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from mupq import escape, tools
from mupq.errors import HarnessError, unknown

FOLDER = tools.ROOT / "crypto_sign"
MANIFEST = "scheme.json"
SET_FORMAT, FAMILY_FORMAT = 1, 2  # of one set that signs; of a family that only verifies

# As in pqm4: code for other processors, and code that also builds on the workstation.
FOREIGN = ("aarch64", "aesni", "avx", "avx2", "sse", "vec")
REFERENCES = ("ref", "clean", "opt", "opt-ct")

T = TypeVar("T")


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

    def subfolders(self) -> list[Path]:
        headers = [] if self.is_variant else sorted(self.folder.glob("*/api.h"))
        return [header.parent for header in headers if header.parent.name not in FOREIGN]

    def implementations(self) -> list["Implementation"]:
        return [Implementation(self, build) for build in self.builds] + [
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
    def stem(self) -> str:
        """pqm4's name for its files."""
        return f"crypto_sign_{self.scheme.name}_{self.name}"


def _typed(record: dict[str, Any], key: str, kind: type[T]) -> T:
    value = record[key]
    if type(value) is not kind:
        raise ValueError(f"{key} must be of type {kind.__name__}, and is {value!r:.40}")
    return value


def _from_manifest(path: Path) -> Iterator[Scheme]:
    try:
        manifest = json.loads(path.read_bytes())
        version = manifest["format"]
        if version == FAMILY_FORMAT:
            _typed(manifest, "schemes", dict)
            return  # the harness's programs all need a signer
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
            )
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError) as error:
        raise HarnessError(
            f"{path} is malformed ({type(error).__name__}: {error}); see docs/harness.md"
        ) from None


def scan(root: Path = FOLDER) -> dict[str, Scheme]:
    schemes: list[Scheme] = []
    for folder in sorted(root.resolve().glob("*/")):
        manifest = folder / MANIFEST
        if manifest.is_file() and (described := list(_from_manifest(manifest))):
            schemes += described
        elif (scheme := Scheme(folder.name, folder)).subfolders():
            schemes.append(scheme)
    if not schemes:
        raise HarnessError(f"{root} holds no scheme; it needs folders like SCHEME/IMPL/api.h")
    return {scheme.name: scheme for scheme in schemes}


def select(
    schemes: dict[str, Scheme],
    names: Sequence[str] = (),
    impls: Sequence[str] = (),
    exclude: bool = False,
    everything: bool = False,
) -> list[Implementation]:
    """A named scheme brings all its builds. Else variants and further builds need `everything`."""
    for name in names:
        if name not in schemes:
            raise unknown("scheme", name, schemes)
    if named := bool(names) and not exclude:
        chosen = [schemes[name] for name in dict.fromkeys(names)]
    else:
        chosen = [s for s in schemes.values() if s.name not in names]
        chosen = [s for s in chosen if everything or not s.is_variant]
    found = [impl for scheme in chosen for impl in scheme.implementations()]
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
