"""JSON Lines, and JSON files that hold an object or a list of them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from kbp.documents.document import Document, Skipped
from kbp.documents.file import File
from kbp.documents.formats.rows import NO_TEXT, Row, documents, find_fields

_DECODER = json.JSONDecoder(strict=False, parse_int=str, parse_float=str, parse_constant=lambda _: None)
_VALUE_START = re.compile(r"\S")


def read(file: File) -> Iterator[Document | Skipped]:
    if not _is_lines(file):
        with suppress(json.JSONDecodeError):  # Then its first line is just a bad one.
            values = _values(file.text())
            return documents(file, "item", lambda: (_row(number, each) for number, each in enumerate(values, 1)))
    return documents(file, "line", lambda: _lines(file))


def _is_lines(file: File) -> bool:
    """Whatever the suffix says: a file that is laid out over many lines opens with a bracket or a lone brace."""
    first = next((line.strip() for line in file.lines() if line.strip()), "")
    return first != "{" and not first.startswith("[") and (first.endswith("}") or file.suffix != ".json")


def _values(text: str) -> list[object]:
    """The values that follow each other in the text, with lists opened up."""
    values: list[object] = []
    position = 0
    while start := _VALUE_START.search(text, position):
        value, position = _DECODER.raw_decode(text, start.start())
        values += value if isinstance(value, list) else [value]
    return values


def _lines(file: File) -> Iterator[Row]:
    for number, line in enumerate(file.lines(), 1):
        if line := line.strip("\ufeff\x1a \t\r\n"):
            try:
                yield _row(number, _DECODER.decode(line.removesuffix(",")))
            except json.JSONDecodeError:
                yield Row(number, fault="it is not valid JSON")
            except RecursionError:
                yield Row(number, fault="it is nested too deeply")


def _row(number: int, value: object) -> Row:
    if not isinstance(value, dict) or "text" not in (fields := find_fields(tuple(value))):
        return Row(number, fault=f"it is not an object with a field {NO_TEXT}")
    cells = list(value.values())
    return Row(number, **{field: _string(cells[index]) for field, index in fields.items()})


def _string(value: object) -> str:
    """A list of strings is paragraphs. JSON can spell half of an emoji, which no output could hold."""
    text = "\n\n".join(part for part in (value if isinstance(value, list) else [value]) if isinstance(part, str))
    return text.encode(errors="replace").decode()
