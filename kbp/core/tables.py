"""Reads the tables that people type and spreadsheets save: separators, comments, titles and headers."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from kbp.core.errors import KbpError
from kbp.core.files import read_text

Line = tuple[int, list[str]]  # A row's line number, and its trimmed cells up to the last that is not empty.

_QUOTED_IN_PART = re.compile(r'(?:^|\t)"[^"\t\n]+" +[^"\s]', re.MULTILINE)  # "Weird Al" Yankovic
_TOP_ROWS = 10  # Where a header is looked for, if titles cannot be told from data.


class Column(NamedTuple):
    name: str
    synonyms: str = ""  # A regular expression for other headings, as `heading` spells them.
    required: bool = True  # A header is a row that names every required column.
    repeats: bool = False  # The last column may stand under several headings.


class Sheet(NamedTuple):
    top: list[list[str]]  # The titles and the header.
    rows: Iterator[Line]  # Cells in the order of the columns, then any that ran on past the header.


def read_table(
    path: Path,
    columns: Sequence[Column] = (),
    is_data: Callable[[list[str]], object] | None = None,
    *,
    needs_header: bool = False,
    comment: str = "#",
    quoted: bool = True,
) -> Sheet:
    """The data of a table, which has its columns in the order of its header, or else in the order given.

    Data starts at the first row that `is_data`. Without that test, it starts below the header or, if there is none,
    at the first row of several cells. Later rows are all data, for the caller to check, unless they repeat the top.
    """
    layout, lines = _Layout(columns, by_name_only=needs_header), read_rows(path, comment, quoted)
    head = list(islice(lines, _TOP_ROWS))
    lines, top = chain(head, lines), list[list[str]]()
    awaits_header = needs_header or (not is_data and any(layout.is_header(cells) for _, cells in head))
    for number, cells in lines:
        if layout.is_header(cells):
            layout.follow(cells)
            awaits_header = False
        elif not awaits_header and (
            (is_data(cells) or is_data(layout.arrange(cells))) if is_data else (layout.has_header or len(cells) > 1)
        ):
            return Sheet(top, _data(chain([(number, cells)], lines), layout, top))
        top.append(cells)
    if awaits_header:
        required = " and ".join(column.name for column in columns if column.required)
        raise KbpError(f"{path}: no header with the columns {required}")
    return Sheet(top, iter(()))


def read_rows(path: Path, comment: str = "#", quoted: bool = True) -> Iterator[Line]:
    """Every row that is neither empty nor a comment.

    The separator is a tab, a semicolon or a comma, whichever most lines hold. A format that is not `quoted` is cut at
    each tab, unless a spreadsheet has saved it in another way.
    """
    text = read_text(path)
    if quoted or "\t" not in text or text.lstrip().startswith('"'):
        rows = _csv_rows(path, text, comment)
    else:
        rows = enumerate((line.split("\t") for line in io.StringIO(text, newline=None)), 1)
    for number, row in rows:
        if (cells := _trimmed(cell.strip() for cell in row)) and not cells[0].startswith(comment):
            yield number, cells


def heading(cell: str) -> str:
    """A column's name, however it is spaced, punctuated or capitalised."""
    return re.sub(r"[\W_]+", "", cell).casefold()


def _csv_rows(path: Path, text: str, comment: str) -> Iterator[Line]:
    lines = [line for line in text.splitlines()[:200] if not line.startswith(comment)]
    separator = max("\t;,", key=lambda mark: sum(mark in line for line in lines))
    quote = None if separator == "\t" and _QUOTED_IN_PART.search(text) else '"'
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, quotechar=quote, skipinitialspace=True)
    try:
        for row in reader:
            yield reader.line_num, row
    except csv.Error as error:
        raise KbpError(f"{path}, line {reader.line_num}: {error}") from error


def _trimmed(row: Iterable[str]) -> list[str]:
    cells = list(row)
    while cells and not cells[-1]:
        cells.pop()
    return cells


class _Layout:
    """Which cells hold which columns, by the latest header."""

    def __init__(self, columns: Sequence[Column], by_name_only: bool) -> None:
        self._columns, self._by_name_only = columns, by_name_only
        self._names = [re.compile(f"{heading(c.name)}|{c.synonyms or heading(c.name)}") for c in columns]
        self._required = [name for name, column in zip(self._names, columns, strict=True) if column.required]
        self._places: list[int | None] = []
        self._width = 0

    @property
    def has_header(self) -> bool:
        return bool(self._places)

    def is_header(self, cells: list[str]) -> bool:
        return bool(self._required) and all(any(map(name.fullmatch, map(heading, cells))) for name in self._required)

    def follow(self, header: list[str]) -> None:
        found = [[at for at, cell in enumerate(header) if name.fullmatch(heading(cell))] for name in self._names]
        # A header that moves no column may leave optional ones out, or have its own words for them.
        in_order = not self._by_name_only and all(places[0] == at for at, places in enumerate(found) if places)
        self._places = [places[0] if places else at if in_order else None for at, places in enumerate(found)]
        self._places += found[-1][1:] if self._columns[-1].repeats else []
        self._width = max(len(header), len(found) if in_order else 0)

    def arrange(self, cells: list[str]) -> list[str]:
        if not self.has_header:
            return cells
        named = (cells[at] if at is not None and at < len(cells) else "" for at in self._places)
        return _trimmed([*named, *cells[self._width :]])


def _data(lines: Iterable[Line], layout: _Layout, top: list[list[str]]) -> Iterator[Line]:
    """Tables that were pasted together repeat their titles and headers, perhaps in another order."""
    repeated = {tuple(map(str.casefold, cells)) for cells in top}
    for number, cells in lines:
        if layout.is_header(cells):
            layout.follow(cells)
        elif not repeated or tuple(map(str.casefold, cells)) not in repeated:
            yield number, layout.arrange(cells)
