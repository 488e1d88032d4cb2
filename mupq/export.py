"""Writes self-contained implementation folders into a pqm4 checkout (`make pqm4-export`)."""

import argparse
import hashlib
import json
import shutil
import tempfile
from pathlib import Path

from mupq import launch, library, schemes, tools
from mupq.errors import HarnessError
from mupq.schemes import Implementation

DEFAULT_BUILDS = ("m4", "m4stack", "m4speed")
RENAMED = {"m4": "m4tuned", "ref": "portable"}  # pqm4 has its own `m4` and `ref`
REFERENCE = "clean"
RECEIPT, RECEIPT_FORMAT = ".exported.json", 1


def _receipt(folder: Path) -> dict[str, object]:
    """Lists the folder as it is now. A link or a subfolder matches no digest."""
    files = {
        path.name: None
        if path.is_symlink() or path.is_dir()
        else hashlib.sha256(path.read_bytes()).hexdigest()
        for path in sorted(folder.iterdir())
        if path.name != RECEIPT
    }
    return {"format": RECEIPT_FORMAT, "files": files}


def _is_untouched_export(folder: Path) -> bool:
    try:
        stored = json.loads((folder / RECEIPT).read_text())
        return not folder.is_symlink() and bool(stored == _receipt(folder))
    except (OSError, ValueError):
        return False


def _chosen(names: list[str], impls: list[str]) -> list[Implementation]:
    found = schemes.scan()
    for name in schemes.expand(found, names):
        if found[name].verifier and not found[name].builds:
            raise HarnessError(f"{name} only verifies, and pqm4 needs a signer; leave it out")
    if schemes.STREAM in impls:
        raise HarnessError(f"{schemes.STREAM} only verifies, and pqm4 needs a signer; leave it out")
    ours = {name: scheme for name, scheme in found.items() if scheme.builds}
    chosen = schemes.select(ours, names, impls or (() if names else DEFAULT_BUILDS))
    chosen = [impl for impl in chosen if not impl.folder and not impl.verifier]
    # A scheme with none of the default builds gets its first.
    return [i for i in chosen if impls or i.name in DEFAULT_BUILDS or schemes.is_default(i)]


def _targets(checkout: Path, impls: list[Implementation]) -> dict[Path, Implementation]:
    targets = {}
    for impl in impls:
        folder = checkout / "crypto_sign" / impl.scheme.name
        targets[folder / RENAMED.get(impl.name, impl.name)] = impl
        # pqm4 has a reference only for PERK's plain sets, and its testvectors.py needs one.
        if impl.scheme.is_variant or impl.scheme.groups:
            targets[folder / REFERENCE] = Implementation(impl.scheme, "ref")
    return targets


def _install(impl: Implementation, target: Path, checkout: Path) -> None:
    with tools.scratch() as built, tempfile.TemporaryDirectory(dir=checkout) as staging:
        library.make("nist-src", impl, built / "source")
        makes_receipt = shutil.ignore_patterns(".*")
        fresh = Path(shutil.copytree(built / "source", Path(staging) / "new", ignore=makes_receipt))
        if target.name == REFERENCE:  # pqm4 leaves this macro out when it builds for the host
            program = f"bin-host/crypto_sign_{impl.scheme.name}_{REFERENCE}_testvectors"
            (fresh / "config.mk").write_text(f"{program}: HOST_CPPFLAGS += -DMUPQ\n")
        (fresh / RECEIPT).write_text(json.dumps(_receipt(fresh), indent=1) + "\n")
        target.parent.mkdir(exist_ok=True)
        if target.exists():
            target.rename(Path(staging) / "old")
        fresh.rename(target)


def main() -> int:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--dest", default="")
    options.add_argument("--schemes", default="")
    options.add_argument("--impls", default="")
    arguments = options.parse_args()
    checkout = Path(arguments.dest).expanduser()
    if not arguments.dest or not all((checkout / n).is_dir() for n in ("crypto_sign", "mupq")):
        raise HarnessError(f"DEST={arguments.dest} is no pqm4 checkout; give DEST=path/to/pqm4")
    if checkout.resolve() == tools.ROOT:
        raise HarnessError("DEST is this project; give DEST=path/to/pqm4")

    targets = _targets(checkout, _chosen(arguments.schemes.split(), arguments.impls.split()))
    for target in targets:
        if (target.exists() or target.is_symlink()) and not _is_untouched_export(target):
            raise HarnessError(
                f"{target} holds files that were edited or not exported from here, "
                "so nothing was written; move it away and try again"
            )
    for target, impl in targets.items():
        _install(impl, target, checkout)
        print(f"{target}")
    return 0


if __name__ == "__main__":
    launch.guarded(main)
