"""CSV and TSV files, with a header that names the text column."""

import csv
from collections import deque
from collections.abc import Iterator
from itertools import islice

from kbp.core.errors import DocumentError
from kbp.documents.document import Document, Skipped
from kbp.documents.file import MAX_ROW_CHARACTERS, File
from kbp.documents.formats.rows import NO_TEXT, Row, documents, find_fields

_HEADER_LINES = 30  # Titles and notes may stand above the header.


def read(file: File) -> Iterator[Document | Skipped]:
    csv.field_size_limit(MAX_ROW_CHARACTERS)
    headers = [
        (len(fields), -number, len(names), separator, fields)
        for number, line in enumerate(islice(file.lines(), _HEADER_LINES), 1)
        for separator in (",\t;|" if file.suffix == ".csv" else "\t,;|")
        if "text" in (fields := find_fields(names := tuple(_cells(line[:10_000], separator))))
    ]
    if not headers:
        raise DocumentError(f"it has no header with a column {NO_TEXT}")
    _, top, width, separator, fields = max(headers, key=lambda header: header[:3])
    separator = separator if width > 1 else "\0"  # In a lone column, commas are text.
    return documents(file, "row", lambda: _rows(file, separator, -top, width, fields))


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _rows(file: File, separator: str, top: int, width: int, fields: dict[str, int]) -> Iterator[Row]:
    """Rows are numbered as a spreadsheet shows them."""
    lines = file.lines()
    header = _cells(next(islice(lines, top - 1, None)), separator)
    for number, cells in enumerate(_records(lines, separator), top + 1):
        if cells is None:
            yield Row(number, fault="a quotation mark is not closed")
        elif any(map(str.strip, cells[width:])):
            yield Row(number, fault=f"it has more cells than the header; put text that holds {separator!r} in quotes")
        elif "".join(cells).strip("\x1a \t") and cells != header:
            yield Row(number, **{field: cells[index] for field, index in fields.items() if index < len(cells)})


def _records(lines: Iterator[str], separator: str) -> Iterator[list[str] | None]:
    """A stray quotation mark would swallow the rows after it, so the lines that a bad record took are read again."""
    taken: list[str] = []
    again: deque[str] = deque()

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(lines, ""):
            taken.append(line)
            yield line

    while True:
        is_second_try = bool(again)
        try:
            for cells in csv.reader(feed(), delimiter=separator, skipinitialspace=True, strict=True):
                yield cells
                taken.clear()
                is_second_try = len(again) > 1
            return
        except csv.Error:
            if is_second_try:  # No line gets a third, which keeps the time linear.
                yield from (_lone(line, separator) for line in taken)
            else:
                yield _lone(taken[0], separator)
                again.extendleft(reversed(taken[1:]))
            taken.clear()


def _lone(line: str, separator: str) -> list[str] | None:
    """A line whose quotation marks are not CSV's, as in a TSV file whose text opens with a quotation."""
    if line.count('"') % 2:
        return None
    cells = line.rstrip("\r\n").split(separator)
    return cells if all(cell.count('"') % 2 == 0 for cell in cells) else _cells(line, separator)
