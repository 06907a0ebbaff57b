"""Where the shipped resources lie, and how users' text files are read."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from kbp.core.errors import KbpError

_PACKAGE = Path(__file__).parents[1]
# Inside the package in a wheel, and beside it in a clone.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
_QUOTED_IN_PART = re.compile(r'(?:^|\t)"[^"\t\n]+" +[^"\s]', re.MULTILINE)  # "Weird Al" Yankovic


def decode(data: bytes) -> str:
    """Decode by byte-order mark, else as UTF-8, else as Windows-1252. Line ends stay as they are."""
    from bs4.dammit import UnicodeDammit

    return (data and UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup) or ""


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise KbpError(f"{path}: {error.strerror}") from error


def read_rows(path: Path, comment: str = "#") -> Iterator[tuple[int, list[str]]]:
    """Yield the line number and trimmed cells of each row of a table that a person or a spreadsheet saved.

    The separator is a tab, a semicolon or a comma, whichever most lines hold. Empty rows and comments are skipped.
    """
    text = read_text(path)
    lines = [line for line in text.splitlines()[:200] if not line.startswith(comment)]
    separator = max("\t;,", key=lambda mark: sum(mark in line for line in lines))
    quote = None if separator == "\t" and _QUOTED_IN_PART.search(text) else '"'
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, quotechar=quote, skipinitialspace=True)
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells and not cells[0].startswith(comment):
                yield reader.line_num, cells
    except csv.Error as error:
        raise KbpError(f"{path}, line {reader.line_num}: {error}") from error


def resource_rows(name: str) -> list[list[str]]:
    """The rows of a shipped tab-separated file, without its comments."""
    lines = (RESOURCES / name).read_text(encoding="utf-8").split("\n")
    return [line.split("\t") for line in lines if line and not line.startswith("#")]
