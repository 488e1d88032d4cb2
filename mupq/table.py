"""Tables for a terminal."""

import re
from collections.abc import Sequence

from mupq import escape

_FIGURE = re.compile(r"[-+]?[\d,.]*(%| [BM]| ms)?")


def render(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Columns of figures are set flush right. Rows may be short."""
    lines = [
        [*map(escape.terminal, row), *[""] * (len(header) - len(row))] for row in (header, *rows)
    ]
    columns = []
    for cells in zip(*lines, strict=True):
        pad = str.rjust if all(map(_FIGURE.fullmatch, cells[1:])) else str.ljust
        width = max(map(len, cells))
        columns.append([pad(cell, width) for cell in (cells[0], "-" * width, *cells[1:])])
    return "\n".join("  ".join(cells).rstrip() for cells in zip(*columns, strict=True))
