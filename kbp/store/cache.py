"""What the store remembers between runs: what each file held, and which results are still to be made."""

import sqlite3
from collections.abc import Container

from msgspec import Struct, json

from kbp.documents.document import Skipped
from kbp.store.results import Entry, to_json


class Listing(Struct, array_like=True):
    """What one file holds. Its documents' ids are not yet unique."""

    entries: list[Entry] = []
    skipped: list[Skipped] = []


_LISTING = json.Decoder(Listing)


def find_listing(db: sqlite3.Connection, source: str, key: bytes) -> Listing | None:
    row = db.execute("SELECT listing FROM files WHERE source = ? AND key = ?", (source, key)).fetchone()
    return _LISTING.decode(row[0]) if row else None


def add_listing(db: sqlite3.Connection, source: str, key: bytes, listing: Listing) -> None:
    db.execute("INSERT OR REPLACE INTO files VALUES (?, ?, ?)", (source, key, to_json(listing)))


def unfinished(db: sqlite3.Connection, results: Container[int]) -> tuple[dict[int, str], dict[int, int]]:
    """Of these results, why each refused one was refused, and the text's length for each that is yet to be made."""
    query = "SELECT number, refusal, length(raw) FROM results WHERE extraction IS NULL"
    rows = [row for row in db.execute(query) if row[0] in results]
    refused = {number: refusal for number, refusal, _ in rows if refusal is not None}
    return refused, {number: length for number, _, length in rows if number not in refused}


def keep_only(db: sqlite3.Connection, sources: Container[str], results: Container[int]) -> None:
    files = [row for row in db.execute("SELECT source FROM files") if row[0] not in sources]
    db.executemany("DELETE FROM files WHERE source = ?", files)
    unused = [row for row in db.execute("SELECT number FROM results") if row[0] not in results]
    db.executemany("DELETE FROM results WHERE number = ?", unused)
    db.executemany("DELETE FROM statements WHERE result = ?", unused)


def is_suspect(db: sqlite3.Connection) -> bool:
    """Whether the last run died, or had a job that crashed or stalled."""
    return bool(db.execute("SELECT 1 FROM meta WHERE name = 'suspect' AND value = 'true'").fetchone())


def set_suspect(db: sqlite3.Connection, value: bool) -> None:
    db.execute("INSERT OR REPLACE INTO meta VALUES ('suspect', ?)", (to_json(value),))
