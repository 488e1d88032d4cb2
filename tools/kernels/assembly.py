"""The text around a kernel."""

import posixpath
from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class File:
    """A generator is any module here with a list of these, called FILES."""

    path: str  # from the project's root: assembly, or a table in C or in text
    summary: str
    body: Callable[[], Iterable[str]]

    def text(self, generator: str) -> str:
        origin = f"Written by tools/kernels/{generator}.py."
        banner = f"/* {origin} Change that, then run `make kernels`.\n * {self.summary} */\n"
        if self.path.endswith(".txt"):
            banner = f"# {origin} Run `make kernels` to renew it.\n# {self.summary}\n"
        if not self.path.endswith(".S"):
            return banner + "".join(f"{line}\n" for line in self.body())
        header = posixpath.relpath("common/base/kernel.h", posixpath.dirname(self.path))
        return banner + "".join(map(indented, [f'#include "{header}"', *self.body()]))


def indented(line: str) -> str:
    """Labels, comments and preprocessor lines start in the first column."""
    flush = not line or line.startswith(("#", "/*", " *")) or line.endswith(":")
    return f"{line}\n" if flush else f"    {line}\n"


def function(name: str, body: Iterable[str]) -> list[str]:
    return [
        ".syntax unified",
        ".thumb",
        f"PERK_SECTION_OF({name})",
        ".balign 4",
        f".global {name}",
        f".type {name}, %function",
        f"{name}:",
        *body,
        f".size {name}, . - {name}",
    ]
