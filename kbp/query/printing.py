"""Prints rows as a table for people, or as JSON or CSV."""

import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TextIO, cast

from kbp.core.aligned import aligned
from kbp.query.harmless import csv_writer, flat, json_text
from kbp.query.records import Alias, Identity, Naming

Row = dict[str, object]
_WIDEST = 40


class Printout(NamedTuple):
    rows: list[Row]
    columns: Sequence[str]  # What programs get.
    shown: Sequence[str]  # What people get,
    notes: Sequence[str] = ()  # with these under each row,
    heading: Row | None = None  # and this above all.


def print_table(table: Printout, file: TextIO) -> None:
    if table.heading:
        about = [(name, text) for name, value in table.heading.items() if (text := flat(value))]
        print(*aligned(about, widest=_WIDEST), "", sep="\n", file=file)
    if not table.rows:
        return
    cells = ([_cell(row[column]) for column in table.shown] for row in table.rows)
    header, *lines = aligned([[column.upper() for column in table.shown], *cells], widest=_WIDEST)
    print(header, file=file)
    wrapper = textwrap.TextWrapper(shutil.get_terminal_size().columns, "    ", "    ", break_on_hyphens=False)
    quoted: set[Naming] = set()
    for line, row in zip(lines, table.rows, strict=True):
        print(line, file=file)
        for note in filter(None, ["  ".join(_notes(row, table.notes)), *map(flat, _explanations(row, quoted))]):
            print(wrapper.fill(note) if file.isatty() else f"    {note}", file=file)


def print_json(table: Printout, file: TextIO) -> None:
    rows = (json_text({column: row[column] for column in table.columns}) for row in table.rows)
    print("[" + ",\n ".join(rows) + "]", file=file)


def print_csv(table: Printout, file: TextIO) -> None:
    add = csv_writer(file, table.columns)
    for row in table.rows:
        add(row[column] for column in table.columns)


PRINTERS = {"table": print_table, "json": print_json, "csv": print_csv}


def _cell(value: object) -> float | str:
    return value if isinstance(value, float) else flat(value)


def _explanations(row: Row, quoted: set[Naming]) -> Iterator[str]:
    """A line for each alias and identity. A sentence that the reader has just seen is not quoted again."""
    yield from (f"also {alias}" for alias in cast(Iterable[Alias], row.get("aliases", ())))
    for identity in cast(Iterable[Identity], row.get("identities", ())):
        if identity.naming.quote.text in str(row["quote"]):
            yield f"{identity.verdict}, named in this quote"
        elif identity.naming in quoted:
            yield f"{identity.verdict}, named as above"
        else:
            quoted.add(identity.naming)
            yield str(identity)


def _notes(row: Row, columns: Iterable[str]) -> Iterator[str]:
    for column in columns:
        if (text := flat(row[column])) and text != flat(row.get("name")):
            yield {"quote": f'"{text}"', "location": f"({text})", "spells": f"[{text}]"}.get(
                column, f"{column}: {text}"
            )
