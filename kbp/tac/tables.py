"""Reads TAC's tab-separated files."""

import logging
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from kbp.core.errors import KbpError
from kbp.core.files import read_rows, read_text
from kbp.tac.spans import SPAN

logger = logging.getLogger(__name__)
T = TypeVar("T")


def _rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    """TAC's tables have no quoting, so a filler may start with a quote. Any other table was saved by a spreadsheet."""
    text = read_text(path)
    if "\t" not in text or text.lstrip().startswith('"'):
        yield from read_rows(path)
        return
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if (line := line.rstrip()) and not line.startswith("#"):
            yield number, [cell.strip() for cell in line.split("\t")]


def read_table(
    path: Path, what: str, columns: int, parse: Callable[[list[str]], T], data: re.Pattern[str] = SPAN
) -> Iterator[tuple[int, T]]:
    """The line number and parsed form of each row, which has `columns` cells or more. `parse` may raise ValueError.

    The rows above the first one with a cell that matches `data` are a title or a header.
    """
    started = skipped = False
    for number, cells in _rows(path):
        if not (started := started or any(map(data.fullmatch, cells))):
            skipped = True
            continue
        try:
            if len(cells) < columns:
                raise ValueError(f"{len(cells)} columns, but {what} has {columns}")
            yield number, parse(cells)
        except ValueError as error:
            raise KbpError(f"{path}, line {number}: {error}") from error
    if skipped and not started:
        raise KbpError(f"{path}: no line is that of {what}, which has {columns} tab-separated columns")
    if not started:
        logger.warning("%s: the file is empty", path)


def one_of(cell: str, what: str, *choices: str) -> str:
    if cell.upper() not in choices:
        raise ValueError(f"{what} is {cell!r}, not one of {', '.join(choices)}")
    return cell.upper()


def whole_number(cell: str, what: str) -> int:
    if not cell.isdecimal():
        raise ValueError(f"{what} is {cell!r}, not a whole number")
    return int(cell)


def confidence(cell: str) -> float:
    if not re.fullmatch(r"\d*[.,]?\d+(?:[eE][-+]?\d+)?", cell):
        raise ValueError(f"the confidence is {cell!r}, not a number")
    return float(cell.replace(",", "."))
