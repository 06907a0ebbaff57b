"""Lines up the cells of a table for a terminal."""

import sys
import unicodedata
from collections.abc import Container, Iterable, Iterator, Sequence


def aligned(
    rows: Iterable[Sequence[object]], right: Container[int] = (), decimals: int = 2, widest: int = sys.maxsize
) -> Iterator[str]:
    """A line for each row. The columns numbered in `right` are set to the right, as figures are.

    A cell longer than `widest` pushes its own row along, and not the whole column.
    """
    texts = [[f"{cell:.{decimals}f}" if isinstance(cell, float) else str(cell) for cell in row] for row in rows]
    widths = [min(widest, max(map(_width, column))) for column in zip(*texts, strict=True)]
    for row in texts:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        yield "  ".join(gaps[at] + cell if at in right else cell + gaps[at] for at, cell in enumerate(row)).rstrip()


def _width(text: str) -> int:
    """The columns that a text takes in a terminal."""
    if text.isascii():
        return len(text)
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text if not unicodedata.combining(c))
