"""Spreadsheets. Each sheet is read as a table, with the values that its formulas last gave."""

import datetime
import io
from collections.abc import Iterator

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotSupported,
    PasswordError,
    SheetVisibleEnum,
)

from kbp.core.errors import DocumentError
from kbp.documents.document import Document, Skipped
from kbp.documents.file import File
from kbp.documents.formats.package import open_package
from kbp.documents.formats.table import read_sheet

MAX_CELLS = 20_000_000  # Of the rectangle that holds a sheet's values.
_MAX_MERGED_ROWS = 1000

_Merged = list[tuple[tuple[int, int], tuple[int, int]]]  # The first and last row and column of each such cell.


def read(file: File) -> Iterator[Document | Skipped]:
    workbook = _open(file)
    for about in workbook.sheets_metadata:
        try:
            if about.visible != SheetVisibleEnum.Visible:
                raise DocumentError("it is hidden; show it to have it read")
            if rows := _rows(file, *_load(workbook, about.name)):
                yield from read_sheet(file, rows.__iter__, about.name if len(workbook.sheet_names) > 1 else "")
        except (DocumentError, CalamineError) as error:
            yield Skipped(file.source, f"sheet {about.name}: {error}")


def _open(file: File) -> CalamineWorkbook:
    if file.head.startswith(b"PK"):
        with open_package(file, "a spreadsheet") as package:
            stream = package.checked()
    else:
        stream = io.BytesIO(file.read())
    try:
        return CalamineWorkbook.from_filelike(stream)
    except CalamineError as error:
        is_locked = isinstance(error, PasswordError)
        raise DocumentError("it needs a password" if is_locked else "it is damaged, or not a spreadsheet") from error


def _load(workbook: CalamineWorkbook, name: str) -> tuple[CalamineSheet, _Merged]:
    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
        return sheet, sheet.merged_cell_ranges or []
    except MergedCellsNotSupported:  # In ODS and XLSB files.
        return workbook.get_sheet_by_name(name, load_merged_cells=False), []


def _rows(file: File, sheet: CalamineSheet, merged: _Merged) -> list[list[str]]:
    """Rows keep their numbers. A cell that spans rows stands in each of them."""
    if not sheet.start or not sheet.end:
        return []
    if (sheet.end[0] + 1) * (sheet.end[1] + 1) > MAX_CELLS:
        raise DocumentError(f"it spans over {MAX_CELLS:,} cells; split it")
    rows = sheet.to_python(skip_empty_area=False)
    for (top, left), (bottom, _) in merged:
        for row in rows[top + 1 : min(bottom, top + _MAX_MERGED_ROWS) + 1] if left <= sheet.end[1] else ():
            row[left] = rows[top][left]
    shown = []
    for row in rows:
        shown.append(list(map(_shown, row[sheet.start[1] :])))
        file.spend(sum(map(len, shown[-1])))
    return shown


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    is_day = isinstance(value, datetime.datetime) and value.time() == datetime.time()
    return str(value)[:10] if is_day else str(value)
