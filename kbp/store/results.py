"""The first phase's results. Each is stored once, under a key that says nothing of its document's name or place."""

import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import json, structs

from kbp.core.records import Extraction, Part, Qualifier, Statement
from kbp.documents.document import Document

_EXTRACTION = json.Decoder(Extraction)
_SCORES = json.Decoder(dict[str, float])
_PATTERNS = json.Decoder(tuple[str, ...])
QUALIFIERS = json.Decoder(tuple[Qualifier, ...])
PARTS = json.Decoder(tuple[Part, ...])


class Entry(NamedTuple):
    """A document, without its text, and the number of its result."""

    header: Document
    result: int


def to_json(value: object) -> str:
    return json.encode(value).decode()


def pack(extraction: Extraction) -> str:
    """An extraction without its statements, which have a table."""
    return to_json(structs.replace(extraction, doc="", statements=[]))


def add_text(db: sqlite3.Connection, key: bytes, raw: str) -> int:
    """The number of the result with this key. If there is none, an empty one is made."""
    row = db.execute("SELECT number FROM results WHERE key = ?", (key,)).fetchone()
    return (row or [db.execute("INSERT INTO results (key, raw) VALUES (?, ?)", (key, raw)).lastrowid])[0]


def load_text(db: sqlite3.Connection, result: int) -> str:
    return db.execute("SELECT raw FROM results WHERE number = ?", (result,)).fetchone()[0]


def refuse_result(db: sqlite3.Connection, result: int, cause: str) -> None:
    db.execute("UPDATE results SET refusal = ? WHERE number = ?", (cause, result))


def complete_result(db: sqlite3.Connection, result: int, extraction: Extraction) -> None:
    db.execute("UPDATE results SET extraction = ? WHERE number = ?", (pack(extraction), result))
    db.executemany(f"INSERT INTO statements VALUES (?{', ?' * 16})", _statement_rows(result, extraction))


def _statement_rows(result: int, extraction: Extraction) -> Iterator[tuple[object, ...]]:
    for number, each in enumerate(extraction.statements):
        subject, filler = extraction.mentions[each.subject], extraction.mentions[each.object]
        claim = each.slot, each.subject, each.object, each.value, *each.span
        votes = each.confidence, to_json(each.scores), to_json(each.patterns)
        yield (
            result,
            number,
            *claim,
            *votes,
            subject.start,
            subject.end,
            filler.start,
            filler.end,
            to_json(each.qualifiers),
            to_json(each.parts),
        )


def load_extraction(db: sqlite3.Connection, entry: Entry) -> Extraction:
    (packed,) = db.execute("SELECT extraction FROM results WHERE number = ?", (entry.result,)).fetchone()
    columns = "slot, subject, object, value, start, end, confidence, validators, patterns, qualifiers, parts"
    rows = db.execute(f"SELECT {columns} FROM statements WHERE result = ? ORDER BY statement", (entry.result,))
    statements = [
        Statement(
            slot,
            a,
            b,
            value,
            (start, end),
            confidence,
            _SCORES.decode(scores),
            _PATTERNS.decode(patterns),
            QUALIFIERS.decode(qualifiers),
            PARTS.decode(parts),
        )
        for slot, a, b, value, start, end, confidence, scores, patterns, qualifiers, parts in rows
    ]
    return structs.replace(_EXTRACTION.decode(packed), doc=entry.header.id, statements=statements)
