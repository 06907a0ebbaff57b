"""Rebuilds paragraphs, columns and tables from where text stands on pages, without running heads and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from kbp.documents.formats.regions import Piece, Printed, in_rows, reading_order
from kbp.documents.stripped import BREAK

SOFT_HYPHEN = "\ufffe"  # One that may just break a word at the end of a line.
_PAGE_NUMBER = re.compile(r"[-–— \[]*(?i:page )?(?:\d{1,3}|[ivx]{1,5})(?: ?(?:of|/) ?\d+)?[-–— \]]*")
_BROKEN_WORD = re.compile(r"(?<!\w)(\w++)[-\ufffe]\n(\w++)")
_SENTENCE_END = re.compile(r"[.!?:][\"'”’)\d]*$")
_MARGIN = 0.12  # Of the page's height.
_MAX_HEAD_ROWS = 3

_Row = list[Piece]


class Page(NamedTuple):
    pieces: Sequence[Piece]
    height: float


def lay_out(pages: Sequence[Page]) -> tuple[str, tuple[int, ...]]:
    """The text, and the offset at which each page starts."""
    printed = [list(reading_order(rows)) for rows in _without_running_heads(pages)]
    lines = [line for page in printed for line in page]
    words = {word.lower() for line in lines for word in re.findall(r"[\w-]+", line.text)}
    joints, texts = _joints(lines), []
    for page in printed:
        text = "".join(next(joints) + line.text for line in page)
        texts.append(_BROKEN_WORD.sub(lambda match: _mend(match[1], match[2], words), text).replace(SOFT_HYPHEN, "-"))
    return "".join(texts), tuple(accumulate(map(len, texts[:-1]), initial=0))


def _without_running_heads(pages: Sequence[Page]) -> list[list[_Row]]:
    """They would break into a sentence that goes on over the page. The first page keeps its own, as a title."""
    rows = [in_rows(page.pieces) for page in pages]
    edges = [[_edge(each, page.height), _edge(each[::-1], page.height)] for each, page in zip(rows, pages, strict=True)]
    counts = Counter(shape for page in edges for shape in {_shape(row) for edge in page for row in edge})
    least = min(3, max(2, len(pages)))
    bodies = []
    for number, (page, (head, foot)) in enumerate(zip(rows, edges, strict=True)):
        repeated = [row for row in (*(head if number else ()), *foot) if counts[_shape(row)] >= least]
        numbers = [row for row in (*head, *foot, *page[-1:]) if _PAGE_NUMBER.fullmatch(_text(row)[:40])]
        bodies.append([row for row in page if not any(row is each for each in (*repeated, *numbers))])
    return bodies


def _edge(rows: list[_Row], height: float) -> list[_Row]:
    """The first few rows, if they lie in a margin and stand apart from the rest, as the rows of a table do not."""
    steps = [abs(a[0].bottom - b[0].bottom) for a, b in pairwise(rows[: _MAX_HEAD_ROWS + 4])]
    count = 0
    for index, row in enumerate(rows[:_MAX_HEAD_ROWS]):
        if _MARGIN * height < row[0].bottom < (1 - _MARGIN) * height:
            break
        is_table = len(row) > 1 and any(len(each) == len(row) for each in rows[index + 1 : index + 2])
        if index == len(steps) or steps[index] > (1.3 * min(steps) if is_table else 1.5 * row[0].height):
            count = index + 1
    return rows[:count]


def _text(row: _Row) -> str:
    return " ".join(piece.text for piece in row)


def _shape(row: _Row) -> str:
    return re.sub(r"\d+", "#", _text(row))


def _joints(lines: Sequence[Printed]) -> Iterator[str]:
    """What comes before each line: a blank line, if it starts a block."""
    steps = [(above.bottom - below.bottom) / below.height for above, below in pairwise(lines)]
    counts = Counter(round(step, 1) for step in steps if step > 0.5)
    usual = min(2.2, max(counts, key=lambda step: (counts[step], -step), default=1.0))
    runs = [len(list(run)) for _, run in groupby(steps, lambda step: round(step, 1))]
    even = [size > 1 for size in runs for _ in range(size)]
    columns = [line.columns for line in lines]
    for index in range(1, len(lines) - 1):  # A row whose cells touch has no gutter, but does not end its table.
        if not columns[index] and columns[index - 1] == columns[index + 1] and max(steps[index - 1 : index + 1]) < 2:
            columns[index] = columns[index - 1]
    yield ""
    for (above, below), widths, step, is_even in zip(pairwise(lines), pairwise(columns), steps, even, strict=True):
        if any(widths):
            yield "\n" if widths[0] == widths[1] else BREAK
        elif abs(below.height - above.height) > 0.12 * below.height:
            yield BREAK
        else:
            # Spacing may change within a document, but a sentence goes on from a line that is full.
            runs_on = above.is_full and not _SENTENCE_END.search(above.text[-9:]) and step < (3.5 if is_even else 2.5)
            yield "\n" if runs_on or step <= 1.25 * usual else BREAK


def _mend(head: str, tail: str, words: set[str]) -> str:
    """The hyphen stays in "Smith-Jones" and "Denver-based", and goes from "Den-ver"."""
    if (head + tail).lower() in words:
        return head + tail
    is_compound = f"{head}-{tail}".lower() in words or tail in ("based", "born", "founder", "old", "owned", "year")
    return f"{head}-{tail}" if is_compound or not (head[-1].isalpha() and tail[0].islower()) else head + tail
