"""Reads TAC's tab-separated files."""

import logging
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from kbp.core.errors import KbpError
from kbp.core.tables import Column, read_table
from kbp.tac.spans import SPAN

logger = logging.getLogger(__name__)
T = TypeVar("T")

DOCUMENT = Column("document", "doc|doc(ument)?id")
RUN, QUERY = Column("run", "runid"), Column("query", "queryid")


def read_records(
    path: Path,
    what: str,
    columns: Sequence[Column] | int,
    parse: Callable[[list[str]], T],
    data: re.Pattern[str] = SPAN,
) -> Iterator[tuple[int, T]]:
    """The line number and parsed form of each row. `parse` may raise ValueError.

    Some cell of a row matches `data`. A format whose columns differ between years gives only their least number.
    """
    named = () if isinstance(columns, int) else columns
    least = columns if isinstance(columns, int) else sum(column.required for column in columns)
    # TAC's tables have no quoting, so a filler may start with a quote.
    top, rows = read_table(path, named, lambda cells: any(map(data.fullmatch, cells)), quoted=False)
    number = 0
    for number, cells in rows:
        try:
            if len(cells) < least:
                raise ValueError(f"{len(cells)} columns, but {what} has {least}")
            yield number, parse(cells)
        except ValueError as error:
            raise KbpError(f"{path}, line {number}: {error}") from error
    if not number and top:
        raise KbpError(f"{path}: no line is that of {what}, which has {least} tab-separated columns")
    if not number:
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
