"""Writes the generated kernels, or with --check, fails if the committed ones differ."""

import argparse
import importlib
import pkgutil
import sys
from pathlib import Path

from .assembly import File

HERE = Path(__file__).resolve().parent


def generators() -> dict[str, list[File]]:
    names = [found.name for found in pkgutil.iter_modules([str(HERE)]) if found.name != "__main__"]
    modules = {name: importlib.import_module(f"{__package__}.{name}") for name in names}
    return {name: module.FILES for name, module in modules.items() if hasattr(module, "FILES")}


def main() -> None:
    known = generators()
    parser = argparse.ArgumentParser(prog="python3 -m tools.kernels", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(known)}; default: all")
    parser.add_argument("--check", action="store_true", help="write nothing")
    parser.add_argument("--folder", type=Path, default=HERE.parents[1], help="the project's root")
    args = parser.parse_args()
    for name in args.names or known:
        if name not in known:
            parser.error(f"there is no generator called {name}")
        for file in known[name]:
            path, text = args.folder / file.path, file.text(name)
            if not args.check:
                path.write_text(text)
            elif not path.exists() or path.read_text() != text:
                sys.exit(f"{path} is not what its generator writes: run `make kernels`")


main()
