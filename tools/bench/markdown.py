"""What all the tables in the docs share."""

from collections.abc import Iterable, Sequence


def table(header: Sequence[str], rows: Iterable[Sequence[str]], labels: int = 1) -> str:
    rule = ["---"] * labels + ["--:"] * (len(header) - labels)
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, rule, *rows))


def millions(cycles: float) -> str:
    return f"{cycles / 1e6:,.{2 if cycles < 1e7 else 1 if cycles < 1e9 else 0}f}"


def span(ordered: Sequence[str]) -> str:
    """From the first to the last, or just one if they agree."""
    return " to ".join(dict.fromkeys((*ordered[:1], *ordered[-1:])))
