"""Reads the parts of the store that are records. The rest is plain SQL: see docs/store.md."""

import sqlite3

from msgspec import json, structs

from kbp.core.records import Extraction
from kbp.core.schema import Schema, Slot
from kbp.documents.document import Document
from kbp.store.results import Entry
from kbp.store.summary import Summary


def read_summary(db: sqlite3.Connection) -> Summary:
    return json.decode(_meta(db, "summary"), type=Summary)


def read_schema(db: sqlite3.Connection) -> Schema:
    return Schema(json.decode(_meta(db, "slots"), type=list[Slot]))


def read_document(db: sqlite3.Connection, number: int) -> Document:
    query = "SELECT header, raw FROM documents JOIN results ON results.number = result WHERE documents.number = ?"
    header, raw = db.execute(query, (number,)).fetchone()
    return structs.replace(json.decode(header, type=Document), raw=raw)


def read_mentions(db: sqlite3.Connection, number: int) -> Extraction:
    """A document's extraction as corrections left it, without its statements."""
    query = """SELECT coalesce(corrected, extraction) FROM documents JOIN results ON results.number = result
        WHERE documents.number = ?"""
    return json.decode(db.execute(query, (number,)).fetchone()[0], type=Extraction)


def read_entries(db: sqlite3.Connection) -> list[Entry]:
    """All documents, without their text, in order of number."""
    rows = db.execute("SELECT header, result FROM documents ORDER BY number")
    return [Entry(json.decode(header, type=Document), result) for header, result in rows]


def _meta(db: sqlite3.Connection, name: str) -> str:
    return db.execute("SELECT value FROM meta WHERE name = ?", (name,)).fetchone()[0]
