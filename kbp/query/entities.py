"""Reads entities, with their names and members."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator

from msgspec import json

from kbp.query.identities import Cast
from kbp.query.records import Entity, Member
from kbp.store.results import to_json

# A list of any length as one parameter.
AMONG = "IN (SELECT value FROM json_each(:{}))"
_LINKS = json.Decoder(tuple[str, ...])


def read_entities(db: sqlite3.Connection, clause: str = "", **values: object) -> Iterator[tuple[int, Entity]]:
    query = f"SELECT number, id, type, name, level, links, documents, mentions, facts FROM entities {clause}"
    for number, key, kind, name, level, links, *counts in db.execute(query, values):
        yield number, Entity(key, kind, name, level, _LINKS.decode(links), *counts)


def entities_at(db: sqlite3.Connection, numbers: Iterable[int]) -> dict[int, Entity]:
    return dict(read_entities(db, f"WHERE number {AMONG.format('numbers')}", numbers=to_json(list(numbers))))


def read_names(db: sqlite3.Connection, entity: int) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM names WHERE entity = ? ORDER BY rank", (entity,))]


def read_members(
    db: sqlite3.Connection, cast: Callable[[int], Cast], entity: int, offset: int, limit: int
) -> list[Member]:
    query = """SELECT id, name, reason, document, local FROM members JOIN documents ON number = document
        WHERE entity = ? AND rank >= ? ORDER BY rank LIMIT ?"""
    rows = db.execute(query, (entity, offset, limit))
    return [Member(doc, name, reason, cast(number).aliases(local)) for doc, name, reason, number, local in rows]
