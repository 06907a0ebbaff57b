"""Parquet, with typed columns."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct, structs, to_builtins

from kbp.core.errors import KbpError
from kbp.export.source import Source
from kbp.export.tables import AddRow, write_tables

try:
    import pyarrow as pa
    from pyarrow.parquet import ParquetWriter
except ImportError as error:
    raise KbpError("Parquet needs the extra 'parquet'; run 'pip install pyarrow'") from error

_GROUP = 20_000  # The rows held in memory.
_TYPES = {
    str: pa.string(),
    str | None: pa.string(),
    bool: pa.bool_(),
    int: pa.int64(),
    float: pa.float64(),
    list[str]: pa.list_(pa.string()),
    dict[str, float]: pa.map_(pa.string(), pa.float64()),
}


def write(source: Source, folder: Path) -> None:
    write_tables(source, folder, ".parquet", _table)


@contextmanager
def _table(path: Path, columns: type[Struct]) -> Iterator[AddRow]:
    schema = pa.schema([(field.encode_name, _TYPES[field.type]) for field in structs.fields(columns)])
    rows: list[dict[str, object]] = []

    def flush() -> None:
        writer.write_table(pa.Table.from_pylist(rows, schema))
        rows.clear()

    def add(row: Struct) -> None:
        if len(rows) == _GROUP:
            flush()
        rows.append(to_builtins(row))

    with path.open("wb") as file, ParquetWriter(file, schema) as writer:
        yield add
        flush()
