"""CSV and TSV files, and the sheets of a workbook."""

import csv
import re
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from kbp.core.errors import DocumentError
from kbp.documents.document import Document, Skipped
from kbp.documents.file import MAX_ROW_CHARACTERS, File
from kbp.documents.formats.fields import Fields, Row, find_fields
from kbp.documents.formats.rows import documents
from kbp.documents.layout.cues import cues_of
from kbp.lang import load_language

_HEADER_LINES = 30  # Titles and notes may stand above the header.
_SAMPLE_ROWS = 50
_NO_TITLE = re.compile(r"(?i)(?:sheet|tab\w+|feuil\w*|hoja) ?\d*|sep=.?")

Cells = Sequence[str] | None  # None for a row that cannot be parsed.


def read(file: File) -> Iterator[Document | Skipped]:
    csv.field_size_limit(MAX_ROW_CHARACTERS)
    head = [line[:10_000] for line in islice(file.lines(), _HEADER_LINES)]
    separators = ",\t;|" if file.suffix == ".csv" else "\t,;|"
    fits = {separator: _fit([_cells(line, separator) for line in head]) for separator in separators}
    separator = max(fits, key=fits.__getitem__)
    separator = separator if fits[separator][-1] > 1 else "\0"  # In a lone column, commas are text.
    return read_sheet(file, lambda: _records(file.lines(), separator))


def read_sheet(file: File, rows: Callable[[], Iterable[Cells]], name: str = "") -> Iterator[Document | Skipped]:
    """`rows` reads them anew at each call. `name` is the sheet's, if the file has several."""
    head = [cells or [] for cells in islice(rows(), _HEADER_LINES + _SAMPLE_ROWS)]
    top, header = _header(head)
    titles = (" ".join(filter(None, map(str.strip, cells))) for cells in ([name], *head[: top - bool(header)]))
    headings = [title for title in titles if title and not _NO_TITLE.fullmatch(title)][:3]
    fields = Fields(header, [cells for cells in head[top:] if cells != header], headings)
    if not fields.is_readable:
        raise DocumentError("it has no column of prose, people or firms; if it has a text, name its column text")

    def parsed() -> Iterator[Row]:
        """Rows are numbered as a spreadsheet shows them."""
        for number, cells in enumerate(islice(rows(), top, None), top + 1):
            if cells is None:
                yield Row(number, fault="a quotation mark is not closed")
            elif header and any(map(str.strip, cells[len(header) :])):
                yield Row(number, fault="it has more cells than the header; put text with a separator in quotes")
            elif "".join(cells).strip("\x1a \t") and cells != header:
                yield fields.row(number, cells)

    return documents(file, f"{name}, row" if name else "row", parsed)


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _fit(rows: list[list[str]]) -> tuple[int, int, int]:
    """How well a separator fits: the known fields of a header with a text, else how many rows share a width; and it."""
    if (top := _text_header(rows)) is not None:
        return len(find_fields(tuple(rows[top]))), -top, len(rows[top])
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return 0, *max(((count, width) for width, count in widths.items()), default=(0, 1))


def _text_header(rows: Sequence[Sequence[str]]) -> int | None:
    found = {top: fields for top, row in enumerate(rows) if "text" in (fields := find_fields(tuple(row)))}
    return max(found, key=lambda top: len(found[top]), default=None)


def _header(rows: list[Sequence[str]]) -> tuple[int, Sequence[str]]:
    """How many rows come before the data, and the header, which is empty if there is none."""
    if (top := _text_header(rows[:_HEADER_LINES])) is not None:
        return top + 1, rows[top]
    counts = [sum(bool(cell.strip()) for cell in row) for row in rows]
    width = sorted(filter(None, counts))[sum(map(bool, counts)) * 3 // 4] if any(counts) else 0
    top = next((n for n, count in enumerate(counts) if count >= max(min(2, width), 0.6 * width, 1)), None)
    if top is None:
        return 0, []
    cues, cells = cues_of(load_language()), [cell.strip().replace("_", " ") for cell in rows[top] if cell.strip()]
    labels = sum(map(cues.is_label, cells))
    data = sum(cues.is_name(cell) or cues.is_prose(cell) or not any(map(str.isalpha, cell)) for cell in cells)
    return (top + 1, rows[top]) if labels > data or not data else (top, [])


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
