"""Text from documents, in forms that a terminal, a spreadsheet or a parser cannot take for an instruction."""

import csv
import re
from collections.abc import Callable, Iterable
from typing import TextIO

from msgspec import json

# Controls, line separators, the marks that reorder text, and what XML forbids.
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffe\uffff]")
_FORMULA = re.compile(r"\s*[=+@＝＋＠－-]")


def visible(text: str) -> str:
    r"""Each control character as its escape, such as \u001b."""
    return text if text.isprintable() else _CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def json_text(value: object) -> str:
    """JSON on one line. Its readers undo the escapes of `visible`, so nothing is lost."""
    return visible(json.encode(value).decode())


def flat(value: object) -> str:
    """Any field as one line of text."""
    if isinstance(value, dict):
        value = [f"{name} {score}" for name, score in value.items()]
    if isinstance(value, list | tuple):
        value = "; ".join(map(str, value))
    return "" if value is None else visible(str(value))


def csv_writer(file: TextIO, header: Iterable[str]) -> Callable[[Iterable[object]], object]:
    """Writes the header, and returns what writes a row. Text that starts like a formula gets an apostrophe."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(header)
    return lambda row: writer.writerow([value if type(value) in (int, float) else _cell(value) for value in row])


def _cell(value: object) -> str:
    text = flat(value)
    return f"'{text}" if _FORMULA.match(text) else text
