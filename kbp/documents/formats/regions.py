"""The order in which a person reads a page: columns one after another, and tables row by row."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, pairwise, zip_longest
from statistics import median
from typing import NamedTuple

from kbp.documents.layout.columns import as_grid

_MARKER = re.compile(r"\W|o|\(?\w{1,2}[.)]|\$")  # It belongs to the text after it, however far off.
_GUTTERS_TRIED = 8
_MAX_DEPTH = 12


class Piece(NamedTuple):
    """A run of text with no wide gap in it. `bottom` is less than `top`."""

    text: str
    left: float
    bottom: float
    right: float
    top: float

    @property
    def height(self) -> float:
        return max(0.1, self.top - self.bottom)


class Printed(NamedTuple):
    """A line of a paragraph, or a row of a table with tabs between its cells."""

    text: str
    bottom: float
    height: float
    is_full: bool = False  # Whether the next word would not have fitted on it.
    columns: int = 0  # Of its table.


_Row = list[Piece]


def in_rows(pieces: Sequence[Piece]) -> list[_Row]:
    """From the top down, and from left to right."""
    rows: list[_Row] = []
    for piece in sorted(pieces, key=lambda piece: -piece.bottom - piece.top):
        first = rows[-1][0] if rows else None
        if first and min(first.top, piece.top) - max(first.bottom, piece.bottom) > 0.6 * min(
            first.height, piece.height
        ):
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [_merged(sorted(row, key=lambda piece: piece.left)) for row in rows]


def _merged(row: _Row) -> _Row:
    """Pieces that all but touch were only drawn apart."""
    merged = row[:1]
    for piece in row[1:]:
        last = merged[-1]
        gap = (piece.left - last.right) / max(last.height, piece.height)
        if piece.text == last.text and piece.left - last.left < 0.2 * piece.height:
            continue  # Drawn twice, to look bold.
        if gap < 0.3 or (_MARKER.fullmatch(last.text) and gap < 5):
            text = f"{last.text}{' ' * (abs(gap) > 0.12)}{piece.text}"
            taller = max(last, piece, key=lambda each: each.height)
            merged[-1] = Piece(text, last.left, taller.bottom, max(last.right, piece.right), taller.top)
        else:
            merged.append(piece)
    return merged


def reading_order(rows: list[_Row], depth: int = 0) -> Iterator[Printed]:
    """It cuts out the tallest band that a gutter runs through, and goes on with what lies above and below."""
    first, last, gutter = _band(rows) if depth < _MAX_DEPTH else (0, 0, 0.0)
    if first == last:
        yield from _lines(rows)
        return
    band = rows[first:last]
    sides = [
        [kept for row in band if (kept := [p for p in row if (p.left < gutter) == is_left])]
        for is_left in (True, False)
    ]
    if _are_columns(band, sides):
        regions = [rows[:first], *sides, rows[last:]]
        yield from (line for region in regions for line in reading_order(region, depth + 1))
        return
    groups = _table_rows(band)
    celled = [n for n, group in enumerate(groups) if any(row[-1].left >= gutter for row in group)]
    first, last = [first + sum(map(len, groups[:n])) for n in (celled[0], celled[-1] + 1)]
    yield from reading_order(rows[:first], depth + 1)
    yield from _table(groups[celled[0] : celled[-1] + 1])
    yield from reading_order(rows[last:], depth + 1)


def _band(rows: list[_Row]) -> tuple[int, int, float]:
    """A range of rows, and the place of its gutter. The range is empty if there is none."""
    margin = min((row[0].left for row in rows), default=0.0)
    lefts = Counter(round(piece.left) - 1.0 for row in rows for piece in row if piece.left > margin + 3 * piece.height)
    gaps = Counter(round((a.right + b.left) / 20) * 10.0 for row in rows for a, b in pairwise(row))
    best, most = (0, 0, 0.0), 1
    for gutter in sorted(x for counts in (lefts, gaps) for x, _ in counts.most_common(_GUTTERS_TRIED)):
        is_free = [not any(p.left < gutter < p.right + 0.3 * p.height for p in row) for row in rows]
        for free, run in groupby(range(len(rows)), is_free.__getitem__):
            numbers = list(run)
            left, right = (
                [n for n in numbers if rows[n][0].left < gutter],
                [n for n in numbers if rows[n][-1].left >= gutter],
            )
            if free and left and right:
                top, bottom = max(left[0], right[0]) - 1, min(left[-1], right[-1]) + 1
                abreast = min(sum(top <= n <= bottom for n in side) for side in (left, right))
                if abreast > most:
                    best, most = (numbers[0], numbers[-1] + 1, gutter), abreast
    return best


def _are_columns(band: list[_Row], sides: list[list[_Row]]) -> bool:
    """Whether both sides are running text, or have lines that do not stand level."""
    level = sum(map(len, sides)) - len(band)
    return all(map(_is_running, sides)) or level < 0.5 * min(map(len, sides))


def _is_running(rows: list[_Row]) -> bool:
    texts = [row[0].text for row in rows]
    wrapped = sum(
        above[-1] not in ".!?" and (below[0].islower() or above.split()[-1].islower())
        for above, below in pairwise(texts)
    )
    return median(len(text.split()) for text in texts) >= 3 and wrapped >= 0.3 * len(texts)


def _lines(rows: list[_Row]) -> Iterator[Printed]:
    edge = sorted(row[-1].right for row in rows)[-1 - len(rows) // 10] if rows else 0.0
    for row, below in zip_longest(rows, rows[1:]):
        text = row[0].text
        for a, b in pairwise(row):
            text += ("\t" if b.left - a.right > 3 * a.height and a.text[-1] != ":" else " ") + b.text
        tallest = max(row, key=lambda piece: len(piece.text))
        room = 0.6 * tallest.height * (len(below[0].text.split()[0]) + 1 if below else 10)
        is_full = len(text) > 30 and edge - row[-1].right < max(room, 0.2 * (edge - row[0].left))
        yield Printed(text, tallest.bottom, tallest.height, is_full)


def _table_rows(band: list[_Row]) -> list[list[_Row]]:
    """The lines of each row. Rows stand further apart than the lines of a cell, or else each starts at the margin."""
    margin, width = min(row[0].left for row in band), max(map(len, band))
    gaps = [(a[0].bottom - b[0].top) / b[0].height for a, b in pairwise(band)]
    padded = _grouped(band, [gap > max(0.0, min(gaps)) + 0.2 for gap in gaps])
    wholes = [sum(len(row) == width for row in group) for group in padded]
    if sum(map(bool, wholes)) > 1 and (max(wholes) == 1 or (max(wholes) < 4 and width == 2 and wholes.count(1) > 1)):
        return padded
    starts = [
        len(row) == width or (row[0].left < margin + 4 * row[0].height and not _overflows(above, row))
        for above, row in pairwise(band)
    ]
    return _grouped(band, [is_start or gap > 0.6 for is_start, gap in zip(starts, gaps, strict=True)])


def _overflows(above: _Row, row: _Row) -> bool:
    """Whether a line is what did not fit in the first cell above it."""
    if len(above) < 2 or len(row) > 1 or row[0].text.endswith(":"):
        return False
    return above[1].left - above[0].right < 0.6 * row[0].height * len(row[0].text.split()[0]) + row[0].height


def _grouped(band: list[_Row], opens: list[bool]) -> list[list[_Row]]:
    edges = [0, *(n for n, is_new in enumerate(opens, 1) if is_new), len(band)]
    return [band[first:last] for first, last in pairwise(edges)]


def _table(groups: list[list[_Row]]) -> Iterator[Printed]:
    grid = as_grid([[(piece.left, piece.right, piece.text) for piece in row] for group in groups for row in group])
    width, lines = max(map(len, grid)), iter(grid)
    for group in groups:
        cells = (" ".join(filter(None, cell)) for cell in zip_longest(*islice(lines, len(group)), fillvalue=""))
        yield Printed("\t".join(cells), group[-1][0].bottom, group[-1][0].height, columns=width)
