"""Rich Text Format: the body with its tables, then the notes and text boxes. Hidden and deleted text is left out."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from striprtf.striprtf import rtf_to_text

from kbp.core.errors import DocumentError
from kbp.core.files import decode
from kbp.documents.blocks import Block, Heading, Item, Paragraph, outline
from kbp.documents.dates import header_date
from kbp.documents.document import Document
from kbp.documents.file import MB, File
from kbp.documents.formats.grids import Cell, grid_blocks

MAX_RTF_BYTES = 64 * MB
# The library gives bare text. So the control words of structure first become characters that it passes on.
_CELL, _ROW, _IN_TABLE, _ITEM, _HEADING = "\x1f", "\x1e", "\x1d", "\x1c", "\x1a"
_MARKS = {"cell": _CELL, "nestcell": " ", "row": f"{_ROW}\\par ", "intbl": _IN_TABLE, "line": "\v", "field": ""}
_MARKS |= {"listtext": f"{_ITEM}\\*", "pntext": f"{_ITEM}\\*", "nonesttables": "\\*"}
_MARKS |= {f"outlinelevel{level}": _HEADING * (level + 1) for level in range(6)}
# An empty group keeps the control word before one from running into the text after it.
_CONTROL = re.compile(rf"\\\\|\\({'|'.join(_MARKS)}|s\d{{1,4}})(?![a-z\d]) ?")
_HEADING_STYLE = re.compile(r"\{\\(s\d+)[^{};]{0,999}? [Hh]eading ([1-6]);")
_PICTURE_DIGITS = re.compile(r"(?<![\w\\])(?:[\da-fA-F]{64,}+\s*+)++")  # The library would go through them one by one.
_RUN = r"(?:[^{}\\]|\\(?!(?:v|deleted|plain)(?![a-z]))[\s\S])"  # A character that does not end hidden text.
_HIDDEN = re.compile(rf"\\\\|\\(v|deleted)(?![a-z\d])(?P<ended>(?:{_RUN}|\{{{_RUN}*+\}})*+(?=\\[vdp]))?")
_GROUPING = re.compile(r"\\[\\{}]|\{(?P<aside>(?:\\\*)?\\(?:footnote|shptxt)(?![a-z]))?|\}")
_UNMARKED = str.maketrans("", "", f"{_ROW}{_IN_TABLE}{_ITEM}{_HEADING}\0")


def read(file: File) -> Iterator[Document]:
    if not file.head.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"{\\rtf"):
        raise DocumentError("it is not an RTF file")
    raw = rtf_text(file.read(MAX_RTF_BYTES))
    yield file.document(raw, header_date(raw))


def rtf_text(data: bytes) -> str:
    source = _PICTURE_DIGITS.sub(lambda match: match[0] if len(match[0]) < 256 else "", decode(data))
    source = _HIDDEN.sub(lambda match: match[0] if not match[1] else "" if match["ended"] else "\\*\\v", source)
    marks = _MARKS | {style: _HEADING * int(level) for style, level in _HEADING_STYLE.findall(source)}
    source = _CONTROL.sub(
        lambda match: f"{{}}{marks.get(match[1], '')}" if match[1] else match[0], _asides_last(source)
    )
    try:
        text = rtf_to_text(source, errors="replace")
    except (LookupError, ValueError, TypeError, OverflowError) as error:
        raise DocumentError("it is damaged") from error
    # RTF spells a character beyond the first 65,536 as two.
    return outline(_blocks(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")))


def _asides_last(source: str) -> str:
    """Move notes and text boxes, which the library would drop, out of the sentences that they stand in."""
    body, asides, done, depth = [], [], 0, 0
    for match in _GROUPING.finditer(source):
        if not depth and match["aside"]:
            body.append(source[done : match.start()])
            done, depth = match.end(), 1
        elif depth and not (depth := depth + (match[0][0] == "{") - (match[0] == "}")):
            asides.append(f"\\par {{ {source[done : match.end()]}")
            done = match.end()
    rest, end, _ = source[done:].rpartition("}") if asides else (source[done:], "", "")
    return "".join([*body, rest, *asides, end])


def _blocks(text: str) -> Iterator[Block]:
    rows = groupby(_paragraphs(text), lambda paragraph: _CELL in paragraph)
    for is_table, run in rows:
        if is_table:
            cells = (enumerate(row.split(_CELL)[:-1]) for row in run)
            yield from grid_blocks(
                [[Cell(n, n + 1, list(_prose(cell.split("\n")))) for n, cell in row] for row in cells]
            )
        else:
            yield from _prose(line for paragraph in run for line in paragraph.split("\n"))


def _paragraphs(text: str) -> Iterator[str]:
    """A table's row is one, however many its cells hold."""
    row: list[str] = []
    for line in text.split("\n"):
        row.append(line)
        is_open = _IN_TABLE in line or _CELL in line or len(row) > 1
        if _ROW in line or not is_open:
            yield "\n".join(row)
            row = []
    yield from (line.replace(_CELL, "\t") for line in row)


def _prose(lines: Iterable[str]) -> Iterator[Block]:
    for line in lines:
        if (text := line.translate(_UNMARKED)).strip():
            marks = re.search(f"{_HEADING}+", line)
            yield Heading(text, len(marks[0])) if marks else Item(text) if _ITEM in line else Paragraph(text)
