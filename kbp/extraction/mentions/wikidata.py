"""Reads what the Wikidata Query Service exports for the queries in resources/gazetteers/queries/."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from kbp.core.errors import KbpError
from kbp.core.files import read_rows, read_text

TERM_TYPES = ("TITLE", "CHARGE", "CAUSE", "BELIEF", "ETHNICITY", "ORG")
LEVELS = ("city", "province", "country")

_TYPES = {type.lower(): type for type in TERM_TYPES + LEVELS}
_ID = re.compile(r"Q\d+")
_DECORATION = re.compile(r"^<?https?://www\.wikidata\.org/entity/|\^\^<.*>$|@[a-z]{2,3}(?:-\w+)?$|>$")
_NUMBER = re.compile(r"(\d+|\d{1,3}(?:[,. ]\d{3})+)(?:[.,]0{1,2})?")

Row = tuple[str, dict[str, str]]  # Where it stands in the file, and its cells by lower-case column.


@dataclass(slots=True)
class Item:
    id: str
    type: str  # A mention type, or the level of a place.
    names: list[str]  # The label first.
    demonyms: list[str]
    country: str
    province: str
    geonames: str
    population: int


def read_export(path: Path) -> list[Item]:
    """The items of a CSV, TSV or JSON export, plain or verbose. Items with no English label are left out."""
    text = read_text(path)
    rows = _json_rows(path, text) if text.lstrip().startswith(("[", "{")) else _table_rows(path)
    items = (
        _item(f"{path}, {where}", {_column(name): _value(cell) for name, cell in row.items()}) for where, row in rows
    )
    return [item for item in items if item.names]


def _json_rows(path: Path, text: str) -> Iterator[Row]:
    try:
        data = json.loads(text)
        for number, row in enumerate(data["results"]["bindings"] if isinstance(data, dict) else data, 1):
            cells = {name: cell["value"] if isinstance(cell, dict) else cell for name, cell in row.items()}
            yield f"result {number}", {name: str(cell) for name, cell in cells.items() if cell is not None}
    except json.JSONDecodeError as error:
        raise KbpError(
            f"{path}, line {error.lineno}: {error.msg}. A query that times out leaves a cut file."
        ) from error
    except (KeyError, TypeError, AttributeError) as error:
        raise KbpError(f"{path}: this JSON is not a list of query results") from error


def _table_rows(path: Path) -> Iterator[Row]:
    rows = read_rows(path)
    header = next((cells for _, cells in rows if "itemlabel" in map(_column, cells)), None)
    if header is None:
        raise KbpError(
            f"{path}: no header with the column itemLabel. Export one of the queries of `kbp gazetteers query`."
        )
    for line, cells in rows:
        if len(cells) > len(header):
            raise KbpError(f"{path}, line {line}: {len(cells)} cells, but the header has {len(header)}")
        if cells != header:  # Two exports pasted together repeat it.
            yield f"line {line}", dict(zip(header, cells, strict=False))


def _column(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def _value(cell: str) -> str:
    return _DECORATION.sub("", " ".join(cell.split()))


def _item(where: str, row: dict[str, str]) -> Item:
    id, type, label = row.get("item", "").upper(), row.get("type", ""), row.get("itemlabel", "")
    if type.lower() not in _TYPES:
        raise KbpError(f"{where}: the column type holds {type!r}, not one of {', '.join(_TYPES.values())}")
    type = _TYPES[type.lower()]
    if type in LEVELS and not _ID.fullmatch(id):
        raise KbpError(f"{where}: the column item holds {id!r}, but a place needs a Wikidata id such as Q90")
    names = _names([label, *row.get("aliases", "").split("|"), *row.get("itemaltlabel", "").split(", ")])
    demonyms = _names(row.get("demonyms", "").split("|"))
    country, province = row.get("country", "").upper(), row.get("province", "").upper()
    geonames, population = (_number(where, row, column) for column in ("geonames", "population"))
    return Item(id, type, names, demonyms, country, province, geonames, int(population or 0))


def _names(names: list[str]) -> list[str]:
    """The label service gives an item's id where it has no label."""
    return [name.strip() for name in names if any(map(str.isalpha, name)) and not _ID.fullmatch(name)]


def _number(where: str, row: dict[str, str], column: str) -> str:
    if not (cell := row.get(column, "")):
        return ""
    if not (match := _NUMBER.fullmatch(cell)):
        raise KbpError(f"{where}: the column {column} holds {cell!r}, not a whole number")
    return re.sub(r"\D", "", match[1])
