"""Reads what the Wikidata Query Service exports for the queries in resources/gazetteers/queries/."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from kbp.core.errors import KbpError
from kbp.core.files import read_text
from kbp.core.tables import Column, heading, read_table

TERM_TYPES = ("TITLE", "CHARGE", "CAUSE", "BELIEF", "ETHNICITY", "ORG")
LEVELS = ("city", "province", "country")

_TYPES = {type.lower(): type for type in TERM_TYPES + LEVELS}
_ID = re.compile(r"Q\d+")
_DECORATION = re.compile(r"^<?https?://www\.wikidata\.org/entity/|\^\^<.*>$|@[a-z]{2,3}(?:-\w+)?$|>$")
_NUMBER = re.compile(r"(\d+|\d{1,3}(?:[,. ]\d{3})+)(?:[.,]0{1,2})?")
_VERBOSE_TSV = re.compile(r"^\?\w+\t", re.MULTILINE)
_LITERAL = re.compile(r'"(.*)"(?:@[\w-]+|\^\^<[^<>]*>)?')
_ESCAPE = re.compile(r'\\u([0-9a-fA-F]{4})|\\[tnr]|\\(["\'\\])|"(")')  # The last is a spreadsheet's.
_OPTIONAL = ("item", "aliases", "itemAltLabel", "demonyms", "country", "province", "geonames", "population")
_COLUMNS = (Column("itemLabel"), Column("type"), *(Column(name, required=False) for name in _OPTIONAL))

Row = tuple[str, dict[str, str]]  # Where it stands in the file, and its cells by lower-case column.


@dataclass(slots=True)
class WikidataItem:
    id: str
    type: str  # A mention type, or the level of a place.
    names: list[str]  # The label first.
    demonyms: list[str]
    country: str
    province: str
    geonames: str
    population: int


def read_export(path: Path) -> list[WikidataItem]:
    """The items of a CSV, TSV or JSON export, plain or verbose. Items with no label are left out."""
    text = read_text(path)
    rows = _json_rows(path, text) if text.lstrip().startswith(("[", "{")) else _table_rows(path, text)
    items = (
        _item(f"{path}, {where}", {heading(name): _value(cell) for name, cell in row.items()}) for where, row in rows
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


def _table_rows(path: Path, text: str) -> Iterator[Row]:
    is_verbose = bool(_VERBOSE_TSV.search(text))  # Its cells are RDF terms, whose quotes are not those of CSV.
    top, rows = read_table(path, _COLUMNS, needs_header=True, quoted=not is_verbose)
    for line, cells in rows:
        if (extra := len(cells) - len(_COLUMNS)) > 0:
            raise KbpError(f"{path}, line {line}: {len(top[-1]) + extra} cells, but the header has {len(top[-1])}")
        values = map(_unquoted, cells) if is_verbose else cells
        yield f"line {line}", {column.name: value for column, value in zip(_COLUMNS, values, strict=False)}


def _unquoted(term: str) -> str:
    """The text of an RDF literal. Escaped white space becomes a space."""
    if not (literal := _LITERAL.fullmatch(term)):
        return term
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)) if match[1] else match[2] or match[3] or " ", literal[1])


def _value(cell: str) -> str:
    return _DECORATION.sub("", " ".join(cell.split()))


def _item(where: str, row: dict[str, str]) -> WikidataItem:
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
    return WikidataItem(id, type, names, demonyms, country, province, geonames, int(population or 0))


def _names(names: list[str]) -> list[str]:
    """The label service gives an item's id where it has no label."""
    return [name.strip() for name in names if any(map(str.isalpha, name)) and not _ID.fullmatch(name)]


def _number(where: str, row: dict[str, str], column: str) -> str:
    if not (cell := row.get(column, "")):
        return ""
    if not (match := _NUMBER.fullmatch(cell)):
        raise KbpError(f"{where}: the column {column} holds {cell!r}, not a whole number")
    return re.sub(r"\D", "", match[1])
