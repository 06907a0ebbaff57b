"""JSON Lines."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from kbp.export.source import Source
from kbp.export.tables import AddRow, create, write_tables
from kbp.query.harmless import json_text


def write(source: Source, folder: Path) -> None:
    write_tables(source, folder, ".jsonl", _table)


@contextmanager
def _table(path: Path, _: type[Struct]) -> Iterator[AddRow]:
    with create(path) as file:
        yield lambda row: file.write(json_text(row) + "\n")
