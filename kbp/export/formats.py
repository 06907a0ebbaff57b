"""Runs an export, and puts its files in place only once all are whole."""

import sqlite3
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from kbp.core.errors import KbpError
from kbp.export.source import Source

FORMATS = ("jsonl", "csv", "parquet", "graphml", "neo4j", "turtle", "ftm")


def export(source: Source, format: str, out: Path) -> list[Path]:
    if format not in FORMATS:
        raise KbpError(f"there is no format {format!r}; choose one of {', '.join(FORMATS)}")
    write = import_module(f"kbp.export.{format}").write
    try:
        out.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".partial-", dir=out) as staging:
            write(source, Path(staging))
            return [path.replace(out / path.name) for path in sorted(Path(staging).iterdir())]
    except FileExistsError as error:
        raise KbpError(f"{out}: it is a file, and an export needs a folder") from error
    except OSError as error:
        raise KbpError(f"{out}: {error.strerror or error}") from error
    except sqlite3.OperationalError as error:  # Its temporary files may fill another disk.
        raise KbpError(f"{out}: the export failed: {error}") from error
