"""CSV that is safe to open in a spreadsheet."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct, structs

from kbp.export.source import Source
from kbp.export.tables import AddRow, create, write_tables
from kbp.query.harmless import csv_writer


def write(source: Source, folder: Path) -> None:
    write_tables(source, folder, ".csv", _table)


@contextmanager
def _table(path: Path, columns: type[Struct]) -> Iterator[AddRow]:
    with create(path) as file:
        add = csv_writer(file, columns.__struct_encode_fields__)
        yield lambda row: add(structs.astuple(row))
