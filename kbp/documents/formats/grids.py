"""Tells a table of data from one that only places text on a page, in HTML and Word files."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from kbp.documents.blocks import Block, Heading, Item, Paragraph, Table
from kbp.documents.layout.columns import as_grid

_BULLET = re.compile(r"[-–*•◦▪■●○·§o\uf0a7\uf0b7]")
_MARKER = re.compile(r"[(\[]?(?:\d{1,2}|[a-zA-Z]|[ivx]{2,4})[.)\]]*+|\W{1,3}|þ|Item\s[\d.]+\w?\.?")
_UNIT = re.compile(r"[%)]{1,2}|\(\w\)")  # Accounts give it a cell of its own, after its number.
_MAX_CELL_BLOCKS = 4
_MAX_HEADER_CHARACTERS = 100


class Cell(NamedTuple):
    left: int  # Its first column, and the one after its last.
    right: int
    blocks: list[Block]
    is_repeat: bool = False  # Whether it reaches down from the row above.

    @property
    def text(self) -> str:
        return "\n".join(block.text.strip() for block in self.blocks if not isinstance(block, Table))


def grid_blocks(grid: Sequence[Sequence[Cell]], headers: int = 0) -> list[Block]:
    """`headers` is how many rows the file marks as such. Empty rows and columns are only spacing."""
    rows = [[cell for cell in row if cell.blocks] for row in grid]
    rows = [row if any(not cell.is_repeat for cell in row) else [] for row in rows]
    headers, rows = sum(map(bool, rows[:headers])), list(filter(None, rows))
    if not _is_data(rows, headers):
        return [block for row in rows for block in _unrolled([cell for cell in row if not cell.is_repeat])]
    blocks: list[Block] = []
    for is_note, run in groupby(rows, lambda row: not headers and _is_note(row)):
        if is_note:
            blocks += (block for row in run for block in _unrolled(row))
        else:
            cells = [_cells(row, rows[0]) for row in run]
            blocks.append(Table(as_grid(cells), headers))
    return blocks


def _is_data(rows: list[list[Cell]], headers: int) -> bool:
    wide = [row for row in rows if len(row) > 1 and not _is_note(row)]
    cells = [cell for row in rows for cell in row]
    if not wide or any(isinstance(block, Table) for cell in cells for block in cell.blocks):
        return False
    is_headed = len(wide) > 1 and all(len(cell.text) < _MAX_HEADER_CHARACTERS for cell in wide[0])
    has_pages = any(len(c.blocks) > _MAX_CELL_BLOCKS or isinstance(c.blocks[0], Heading) for c in cells)
    is_prose = len(wide) == 1 and any(len(cell.text) > 2 * _MAX_HEADER_CHARACTERS for cell in wide[0])
    return bool(headers) or is_headed or not (has_pages or is_prose)


def _is_note(row: Sequence[Cell]) -> bool:
    """Whether it is a text with a bullet, a number or a tick box beside it."""
    return 1 < len(row) < 4 and all(_MARKER.fullmatch(cell.text) for cell in row[:-1])


def _unrolled(row: Sequence[Cell]) -> list[Block]:
    blocks = [block for cell in row for block in cell.blocks]
    if not _is_note(row) or isinstance(first := row[-1].blocks[0], Table):
        return blocks
    if _BULLET.fullmatch(row[0].text):
        return [Item(first.text), *row[-1].blocks[1:]]
    if len(row[-1].text) < 2 * _MAX_HEADER_CHARACTERS and "\n" in row[-1].text:  # A box of a form: label and value.
        return [*blocks[: len(row) - 1], Paragraph(re.sub(r"\n\s*", "\n", row[-1].text))]
    return [Paragraph(" ".join([*(cell.text for cell in row[:-1]), first.text])), *row[-1].blocks[1:]]


def _cells(row: Sequence[Cell], top: Sequence[Cell]) -> list[tuple[float, float, str]]:
    """A short cell is repeated in the rows that it spans, unless it is of the `top` row, which is likely a header."""
    cells: list[tuple[float, float, str]] = []
    for cell in row:
        is_once = cell.is_repeat and (
            len(cell.text) > _MAX_HEADER_CHARACTERS or any(cell.blocks is each.blocks for each in top)
        )
        text = "" if is_once else cell.text
        if cells and (cells[-1][2] in ("$", "£", "€") or (_UNIT.fullmatch(text) and cells[-1][2][-1:].isdigit())):
            cells[-1] = cells[-1][0], cell.right, cells[-1][2] + text
        else:
            cells.append((cell.left, cell.right, text))
    return cells
