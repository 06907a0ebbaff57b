"""What JSON and CSV files share: each row is a document, which is a text or a record."""

import datetime
import logging
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import groupby

from kbp.documents.dates import parse_date
from kbp.documents.document import Document, Skipped
from kbp.documents.file import File
from kbp.documents.formats.fields import Row
from kbp.documents.formats.plain import dated
from kbp.documents.ids import digest
from kbp.documents.ldc import is_ldc
from kbp.lang.dates import is_day_first

_HTML = re.compile(r"</(?:[abip]|div|em|h\d|li|span|strong)>|<(?:p|br ?/?)>|&(?:amp|quot|nbsp|#\d{2,5});")
_MARKDOWN = re.compile(r"\*\*\w[^*\n]*+\*\*|\]\(https?://")
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_UNIX_EPOCH = datetime.date(1970, 1, 1)

log = logging.getLogger(__name__)


def documents(file: File, unit: str, rows: Callable[[], Iterable[Row]]) -> Iterator[Document | Skipped]:
    """`rows` reads the file anew at each call. Neighbouring rows with one fault are reported together."""

    @cache
    def day_first() -> bool | None:
        orders = {is_day_first(row.date) for row in rows()} - {None}
        return orders.pop() if len(orders) == 1 else None

    has_warned = False
    for fault, group in groupby(rows(), lambda row: row.fault or ("" if row.text.strip() else "it has no text")):
        if fault:
            first, *others = (row.number for row in group)
            place = f"{unit}s {first}-{others[-1]}" if others else f"{unit} {first}"
            yield Skipped(file.source, f"{place}: {fault}")
            continue
        for row in group:
            part, date = f"{unit} {row.number}", _date(row.date.strip(), day_first)
            if row.date.strip() and not date and not has_warned:
                has_warned = True
                advice = "is not one certain day, so relative dates stay unresolved; write dates as YYYY-MM-DD"
                log.warning("%s, %s: %r %s", file.source, part, row.date[:40], advice)
            document = _document(file, row, part, date)
            yield document if date or row.is_record else dated(document)


def _document(file: File, row: Row, part: str, date: datetime.date | None) -> Document:
    if row.is_record:  # Its id is its person's or firm's, which other tables will also use.
        return Document(f"{file.stem}_{row.id.strip() or digest(row.text)}", row.text, source=file.source, part=part)
    name = row.id.strip() or f"{file.stem}_{digest(row.text)}"  # It outlasts the adding and sorting of rows.
    has_title = is_ldc(row.text) or row.text.lstrip().startswith(row.title.strip())
    raw = row.text if has_title else f"{row.title.strip()}\n\n{row.text}"
    if is_ldc(raw) or _HTML.search(raw):  # Exports of web sites leave their marks in.
        return Document(name, raw, True, date, file.source, part)
    return Document(name, raw, False, date, file.source, part, syntax="markdown" if _MARKDOWN.search(raw) else "")


def _date(cell: str, day_first: Callable[[], bool | None]) -> datetime.date | None:
    if serial := re.fullmatch(r"(\d{5})(?:[.,]\d+)?", cell):
        return _SPREADSHEET_EPOCH + datetime.timedelta(int(serial[1]))
    if unix := re.fullmatch(r"(1\d{9}|\d{9})(?:\d{3}){0,3}(?:\.\d+)?", cell):  # In seconds, or a finer unit.
        return _UNIX_EPOCH + datetime.timedelta(seconds=int(unix[1]))
    # Only a date that could be either costs a second pass over the file.
    return parse_date(cell) or (parse_date(cell, True) and parse_date(cell, day_first()))
