"""Run by PlatformIO, through library.json: tells it what mk/*.txt say of the library.

Every family is compiled, and those whose PERK_WITH_ macro is not set come to nothing.
"""

from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

FROM_FLAGS = {"takes-r9": "RESERVED_R9", "takes-other": "RESERVED_OTHER"}
FROM_FLAGS["large-frames"] = "LARGE_FRAMES"


def fact(root: Path, name: str) -> list[str]:
    """The words of the rows of that name."""
    lines = (line for table in root.glob("mk/*.txt") for line in table.read_text().splitlines())
    return [word for line in lines if line.split()[:1] == [name] for word in line.split()[1:]]


def matches(root: Path, row: str, folders: set[Path]) -> set[Path]:
    return {path for f in folders for pattern in fact(root, row) for path in f.glob(pattern)}


def files(root: Path, row: str) -> list[Path]:
    folders = matches(root, "common", {root}) | matches(root, "perk", {root})
    folders |= {header.parent for header in matches(root, "families", {root})}
    return sorted(matches(root, row, folders) - matches(root, "nist-only", {root}))


def configure(env: Any, root: Path) -> None:  # noqa: ANN401
    sources = (path.relative_to(root).as_posix() for path in files(root, "sources"))
    env.Replace(SRC_FILTER=["-<*>", *(f"+<{source}>" for source in sources)])

    # The project sees copies of the public headers, so that no private one hides one of its own.
    include = Path(env.subst("$BUILD_DIR"), "perk-include")
    include.mkdir(parents=True, exist_ok=True)
    for header in files(root, "public"):
        (include / header.name).write_bytes(header.read_bytes())
    env.Append(CPPPATH=[str(include)])

    flags = env.subst("$CFLAGS $CCFLAGS").split()
    for row, macro in FROM_FLAGS.items():
        if any(fnmatchcase(flag, pattern) for flag in flags for pattern in fact(root, row)):
            env.Append(CPPDEFINES=[(f"PERK_{macro}", 1)])


# SCons provides Import(), which puts what PlatformIO offers into this module's names.
names = globals()
names["Import"]("env", "pio_lib_builder")
configure(names["env"], Path(names["pio_lib_builder"].path))
