"""What a reader finds in a file that has no text of its own, and how that is written as a document's raw text.

The raw text is an outline, laid out as a person would type it. So the structure needs no storage of its own, and one
parser finds it both there and in plain text.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kbp.documents.stripped import BREAK

LINE_BREAK = "\u2028"  # Within a cell, since "\n" ends its row.
BULLET = "•"
RULE = "---"  # It stands under a table's header.
_MAX_DEPTH = 8


class Heading(NamedTuple):
    text: str
    level: int = 1  # From 1 to 6.


class Paragraph(NamedTuple):
    text: str  # In any block, "\n" is a line break that the writer meant, as in a signature.
    is_typed: bool = False  # Whether its spaces lay it out, and so must stay.


class Item(NamedTuple):
    text: str  # Without its bullet.
    level: int = 0  # How many lists hold its own.


class Table(NamedTuple):
    rows: Sequence[Sequence[str]]  # A cell's index is its column, so an empty cell stays.
    headers: int = 0  # How many rows the file marks as the header. With none, the cells decide.


Block = Heading | Paragraph | Item | Table


def outline(blocks: Iterable[Block]) -> str:
    """The raw text. Empty blocks are left out. Bullets, fields and headings in a paragraph's words are found later."""
    return BREAK.join(filter(None, map(_written, blocks)))


def _written(block: Block) -> str:
    if isinstance(block, Table):
        return _table(block)
    if not block.text.strip():
        return ""
    if isinstance(block, Heading):
        return f"{'#' * min(6, max(1, block.level))} {' '.join(block.text.split())}"
    if isinstance(block, Item):
        indent = "  " * min(block.level, _MAX_DEPTH)
        return f"{indent}{BULLET} " + f"\n{indent}  ".join(filter(None, _lines(block.text)))
    if block.is_typed:
        return block.text.strip("\r\n").rstrip()
    return re.sub(r"\n{3,}", BREAK, "\n".join(_lines(block.text))).strip()


def _table(table: Table) -> str:
    lines = ["\t".join(LINE_BREAK.join(filter(None, _lines(cell))) for cell in row) for row in table.rows]
    if 0 < table.headers < len(lines):
        lines.insert(table.headers, RULE)
    return "\n".join(line for line in lines if line.strip())


def _lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.splitlines()]
