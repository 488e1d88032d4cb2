"""Writes self-contained implementation folders into a pqm4 checkout (`make pqm4-export`)."""

from pathlib import Path

from mupq import escape, launch, library, schemes, tools
from mupq.errors import HarnessError
from mupq.schemes import Implementation

DEFAULT_BUILDS = ("m4", "m4stack", "m4speed")
RENAMED = {"m4": "m4tuned", "ref": "portable"}  # pqm4 has its own `m4` and `ref`
REFERENCE = "clean"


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


def _has_reference(checkout: Path, scheme: str) -> bool:
    """In mupq or PQClean. Ours would hide it, and theirs is the better check."""
    folders = (checkout / tree / scheme for tree in schemes.PQM4_TREES[1:])
    return any((folder / name).is_dir() for folder in folders for name in schemes.REFERENCES)


def _targets(checkout: Path, impls: list[Implementation]) -> dict[Path, Implementation]:
    targets = {}
    for impl in impls:
        folder = checkout / "crypto_sign" / impl.scheme.name
        targets[folder / RENAMED.get(impl.name, impl.name)] = impl
        # pqm4's testvectors.py needs a reference, and always has one for PERK's plain sets.
        plain = not (impl.scheme.is_variant or impl.scheme.groups)
        if not plain and not _has_reference(checkout, impl.scheme.name):
            targets[folder / REFERENCE] = Implementation(impl.scheme, "ref")
    return targets


def _stage(impl: Implementation, target: Path, folder: Path) -> list[str | Path]:
    """Writes the sources into `folder`, and returns the command that copies them to `target`."""
    library.make("nist-src", impl, folder)
    if target.name == REFERENCE:  # pqm4 leaves this macro out when it builds for the host
        program = f"bin-host/crypto_sign_{impl.scheme.name}_{REFERENCE}_testvectors"
        (folder / "config.mk").write_text(f"{program}: HOST_CPPFLAGS += -DMUPQ\n")
    return [tools.ROOT / "mk/export.sh", "nist-src", folder, target.absolute()]


def main() -> int:
    options = launch.Parser(description=__doc__)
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
    with tools.scratch() as stage:
        copies = [_stage(impl, t, stage / str(n)) for n, (t, impl) in enumerate(targets.items())]
        for copy in copies:
            tools.run([*copy, "--check"], "other files are in the way")
        for copy in copies:
            tools.run(copy, "the export stopped part of the way")
            print(escape.terminal(str(copy[-1])))
    return 0


if __name__ == "__main__":
    launch.guarded(main)
