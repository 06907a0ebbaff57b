"""Sorts the cells of a table into columns by where they lie: on a page, in a line of text or in a grid of spans."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

Interval = tuple[float, float]


def find_columns(rows: Sequence[Sequence[Interval]]) -> list[list[int]]:
    """The column of each cell. The fullest rows show where the columns are, unless they are rare."""
    counts = Counter(map(len, rows))
    width = max((size for size, count in counts.items() if 10 * count >= len(rows)), default=max(counts, default=0))
    full = [row for row in rows if len(row) == width]
    columns = [_median(cells) for cells in zip(*full, strict=True)]
    edges = [(left[1] + right[0]) / 2 for left, right in pairwise(columns)]

    def column(cell: Interval) -> int:
        first, last = bisect_right(edges, cell[0]), bisect_right(edges, cell[1])
        touched = (n for n in range(first, last + 1) if cell[0] < columns[n][1] and columns[n][0] < cell[1])
        return next(touched, bisect_right(edges, sum(cell) / 2))

    return [list(range(width)) if len(row) == width else list(map(column, row)) for row in rows]


def as_grid(rows: Sequence[Sequence[tuple[float, float, str]]]) -> list[list[str]]:
    """Rows of cells with their left and right edges, as rows in which a cell's index is its column."""
    grid = []
    for row, columns in zip(rows, find_columns([[cell[:2] for cell in row] for row in rows]), strict=True):
        cells = [""] * (max(columns, default=-1) + 1)
        for (_, _, text), column in zip(row, columns, strict=True):
            cells[column] = f"{cells[column]} {text}".strip()
        grid.append(cells)
    return grid


def _median(cells: Sequence[Interval]) -> Interval:
    lefts, rights = (sorted(edges) for edges in zip(*cells, strict=True))
    return lefts[len(lefts) // 2], rights[len(rights) // 2]
