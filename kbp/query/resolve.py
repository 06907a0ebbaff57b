"""What a user's words for an entity, a type or a slot stand for. If that is unclear, the error says how to choose."""

import sqlite3
from collections.abc import Sequence
from difflib import get_close_matches

from kbp.core.errors import KbpError
from kbp.core.schema import TAC, Schema
from kbp.query.entities import read_entities
from kbp.query.facts import Facts
from kbp.query.harmless import visible
from kbp.query.records import Entity, Match
from kbp.query.search import MISSING, Search

_LISTED = 10


class NoSingleEntity(KbpError):
    """A name fits no entity, or several. `matches` are the likeliest."""

    def __init__(self, message: str, matches: Sequence[Match] = ()) -> None:
        super().__init__(message)
        self.matches = list(matches)


def resolve_entity(db: sqlite3.Connection, search: Search, name: str) -> tuple[int, Entity]:
    """By id, or by name, which may start with a type as in "GPE:Georgia". One must fit best, with every word."""
    for found in read_entities(db, "WHERE id = :id", id=name.strip().lstrip(":").encode(errors="replace").decode()):
        return found
    prefix, _, rest = name.partition(":")
    kind, asked = (prefix.upper(), rest) if rest and prefix.upper() in TAC.entity_types else (None, name)
    matches = search.exact(asked, kind, _LISTED + 1) or search.find(asked, kind, _LISTED + 1)
    if not matches:
        raise NoSingleEntity(f"no entity is called {name!r}, or anything like it")
    best = [match for match in matches if match.distance == matches[0].distance]
    if len(best) > 1 or best[0].distance >= MISSING:
        raise NoSingleEntity(_choices(db, name, matches), matches[:_LISTED])
    return resolve_entity(db, search, best[0].entity.id)


def resolve_type(kind: str | None) -> str | None:
    if kind and kind.upper() not in TAC.entity_types:
        raise KbpError(f"there is no type {kind!r}; choose one of {', '.join(TAC.entity_types)}")
    return kind.upper() if kind else None


def resolve_slot(schema: Schema, name: str) -> list[str]:
    """A slot, or all that have this name after their prefix: "parents" is of people and of organisations."""
    asked = name.strip().lower()
    if slots := [slot for slot in schema.slots if asked in (slot.lower(), slot.lower().partition(":")[2])]:
        return slots
    part = asked.rpartition(":")[2]
    alike = [slot for slot in schema.slots if part and part in slot][:5] or get_close_matches(
        asked, schema.slots, cutoff=0.5
    )
    raise KbpError(f"there is no slot {name!r}; " + (f"try {' or '.join(alike)}" if alike else "see 'kbp query slots'"))


def _choices(db: sqlite3.Connection, name: str, matches: Sequence[Match]) -> str:
    entities = [match.entity for match in matches[:_LISTED]]
    problem = f"several entities are called {name!r}" if matches[0].exact else f"no entity is called just {name!r}"
    remedy = f"give the id of one of these in place of the name, as in {entities[0].id}"
    if len({entity.type for entity in entities}) > 1:
        remedy += f", or put a type before the name, as in {f'{entities[0].type}:{name}'!r}"
    lines = [f"  {entity.id}  {entity.type}  {entity.name}  ({_sketch(db, entity)})" for entity in entities]
    more = ["  'kbp query search' lists more."] if len(matches) > _LISTED else []
    return "\n".join([f"{problem}; {remedy}", *map(visible, lines), *more])


def _sketch(db: sqlite3.Connection, entity: Entity) -> str:
    """Enough to tell namesakes apart."""
    query = """SELECT entities.number, source FROM entities JOIN members ON entity = entities.number AND rank = 0
        JOIN documents ON documents.number = document WHERE entities.id = ?"""
    (number, source), facts = db.execute(query, (entity.id,)).fetchone(), Facts(db)
    known = [f"{fact.slot} {fact.object}" for fact in facts.load(facts.of(number, None, 0, 2))]
    return "; ".join([*known, f"in {source}" + (f" and {entity.documents - 1:,} more" * (entity.documents > 1))])
