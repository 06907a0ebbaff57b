"""JSON Lines, and JSON files that hold objects, in a list or under any key."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from kbp.documents.document import Document, Skipped
from kbp.documents.file import File
from kbp.documents.formats.fields import Fields, Row, find_fields
from kbp.documents.formats.rows import documents

_DECODER = json.JSONDecoder(strict=False, parse_int=str, parse_float=str, parse_constant=lambda _: None)
_MAX_DEPTH = 3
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
    """The values that follow each other in the text, opened up."""
    values: list[object] = []
    position = 0
    while start := _VALUE_START.search(text, position):
        value, position = _DECODER.raw_decode(text, start.start())
        values += _items(value)
    return values


def _items(value: object, depth: int = 0) -> list[object]:
    """A list's items, or those that an object only wraps: {"articles": [...]}, or objects by their ids."""
    if isinstance(value, list):
        return value
    if isinstance(value, dict) and depth < _MAX_DEPTH and "text" not in find_fields(tuple(value)):
        inner = [each for each in value.values() if isinstance(each, dict | list)]
        items = [item for each in inner for item in _items(each, depth + 1) if isinstance(item, dict)]
        has_own = not _row(0, _strings(value, _MAX_DEPTH)).fault
        if (readable := [item for item in items if not _row(0, item).fault]) and (len(readable) > 1 or not has_own):
            return [*[_strings(value, _MAX_DEPTH)] * has_own, *(readable if len(inner) > 1 else items)]
    return [value]


def _lines(file: File) -> Iterator[Row]:
    for number, line in enumerate(file.lines(), 1):
        if line := line.strip("\ufeff\x1a \t\r\n"):
            try:
                yield from (_row(number, each) for each in _items(_DECODER.decode(line.removesuffix(","))) or [None])
            except json.JSONDecodeError:
                yield Row(number, fault="it is not valid JSON")
            except RecursionError:
                yield Row(number, fault="it is nested too deeply")


def _row(number: int, value: object) -> Row:
    cells = _strings(value) if isinstance(value, dict) else {"text": _string(value)} if isinstance(value, str) else {}
    if not (fields := Fields(list(cells), [list(cells.values())])).is_readable:
        return Row(number, fault="it is not an object with prose, a person or a firm; name its text's field text")
    return fields.row(number, list(cells.values()))


def _strings(value: dict[str, object], depth: int = 0) -> dict[str, str]:
    """An object's fields, then those of the objects in it: "title": {"rendered": ...} is the title."""
    own = {_string(name): _string(each) for name, each in value.items() if not isinstance(each, dict)}
    for name, each in value.items():
        if isinstance(each, dict) and depth < _MAX_DEPTH:
            for index, (key, text) in enumerate(_strings(each, depth + 1).items()):
                is_whole = key == "name" or (not index and bool(find_fields((name,))))
                own.setdefault(_string(name) if is_whole else key, text)
    return own


def _string(value: object) -> str:
    """A list of strings is paragraphs. JSON can spell half of an emoji, which no output could hold."""
    text = "\n\n".join(part for part in (value if isinstance(value, list) else [value]) if isinstance(part, str))
    return text.encode(errors="replace").decode()
