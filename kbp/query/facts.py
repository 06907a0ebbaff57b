"""Reads facts, as either of their two ends sees them."""

import sqlite3
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from kbp.query.entities import AMONG, entities_at
from kbp.query.records import Fact, Spell
from kbp.query.spells import ANY_TIME, HOLDS, read_spells
from kbp.store.results import to_json

# The columns that hold an edge's entity, slot, other end and string, read forwards and backwards.
_SIDES = (("subject", "slot", "object", "value"), ("object", "inverse", "subject", "NULL"))
SHOWN = f"confidence >= :least AND (status = 'kept' OR NOT :kept_only) AND {HOLDS}"


class Edge(NamedTuple):
    """A fact read from one of its ends, in numbers alone."""

    fact: int
    inverse: int
    entity: int
    slot: str
    other: int | str
    confidence: float


class Facts:
    """The facts that pass a filter."""

    def __init__(
        self,
        db: sqlite3.Connection,
        min_confidence: float = 0.0,
        kept_only: bool = True,
        time: Mapping[str, object] = ANY_TIME,
    ) -> None:
        self.db, self.filter = db, {"least": min_confidence, "kept_only": kept_only, **time}
        self.undated = Spell(holds="undated" if time["first_day"] else "")  # Stands for a fact that has no spell.

    def count_by_slot(self, entity: int) -> dict[str, int]:
        sides = (
            f"SELECT {slot} AS slot, count(*) AS n FROM facts WHERE {own} = :entity AND {SHOWN} GROUP BY 1"
            for own, slot, _, _ in _SIDES
        )
        query = f"SELECT slot, sum(n) FROM ({' UNION ALL '.join(sides)}) GROUP BY slot"
        return dict(self.db.execute(query, {"entity": entity, **self.filter}))

    def of(self, entity: int, slots: Collection[str] | None, offset: int, limit: int) -> list[Edge]:
        """By slot, and the most confident first."""
        where = "{own} = :entity" + (" AND {slot} " + AMONG.format("slots") if slots is not None else "")
        order = "ORDER BY 4, 6 DESC, 1 LIMIT :limit OFFSET :offset"
        return self._edges(where, order, entity=entity, slots=to_json(slots), offset=offset, limit=limit)

    def everywhere(self, slots: Collection[str] | None, offset: int, limit: int) -> list[Edge]:
        """In stored order. With no slots, each fact is read forwards only."""
        where = "{slot} " + AMONG.format("slots") if slots is not None else "NOT {inverse}"
        order = "ORDER BY 1, 2 LIMIT :limit OFFSET :offset"
        return self._edges(where, order, slots=to_json(slots), offset=offset, limit=limit)

    def numbered(self, number: int, inverse: bool) -> list[Edge]:
        return self._edges("number = :number AND {inverse} = :side AND {own} NOTNULL", number=number, side=inverse)

    def held_at(self, place: int) -> list[Edge]:
        """The titles that have a spell at an organisation or place."""
        return self._edges("NOT {inverse} AND number IN (SELECT fact FROM spells WHERE post_at = :place)", place=place)

    def leaving(self, entities: Iterable[int], slots: Collection[str]) -> list[Edge]:
        where = f"{{own}} {AMONG.format('entities')} AND {{slot}} {AMONG.format('slots')}"
        return self._edges(where, entities=to_json(list(entities)), slots=to_json(slots))

    def ties(self, entities: Iterable[int], limit: int | None = None) -> list[Edge]:
        """The edges from some entities to any other: all in no order, or the most confident."""
        where = f"{{own}} {AMONG.format('entities')} AND object NOTNULL"
        order = "" if limit is None else "ORDER BY 6 DESC, 1, 2 LIMIT :limit"
        return self._edges(where, order, entities=to_json(list(entities)), limit=limit)

    def neighbours(self, entities: Iterable[int]) -> set[int]:
        sides = (
            f"SELECT {other} FROM facts WHERE {own} {AMONG.format('entities')} AND object NOTNULL AND {SHOWN}"
            for own, _, other, _ in _SIDES
        )
        rows = self.db.execute(" UNION ALL ".join(sides), {"entities": to_json(list(entities)), **self.filter})
        return {other for (other,) in rows}

    def between(self, starts: Iterable[int], ends: Iterable[int]) -> list[Edge]:
        """The `+` keeps SQLite to the index of subjects: a country is the object of countless facts."""
        forwards = f"NOT {{inverse}} AND subject {AMONG.format('starts')} AND +object {AMONG.format('ends')}"
        backwards = f"{{inverse}} AND subject {AMONG.format('ends')} AND +object {AMONG.format('starts')}"
        values = {"starts": to_json(list(starts)), "ends": to_json(list(ends))}
        return self._edges(forwards, **values) + self._edges(backwards, **values)

    def load(self, edges: Sequence[Edge]) -> list[Fact]:
        ends = {end for edge in edges for end in (edge.entity, edge.other) if isinstance(end, int)}
        entities = entities_at(self.db, ends)
        query = f"SELECT number, status, statements FROM facts WHERE number {AMONG.format('facts')}"
        rest = {row[0]: row[1:] for row in self.db.execute(query, {"facts": to_json([edge.fact for edge in edges])})}
        facts, spells = [], read_spells(self.db, rest, self.filter)
        for number, inverse, entity, slot, other, confidence in edges:
            filler, (status, statements) = other if isinstance(other, str) else entities[other], rest[number]
            about = confidence, status, statements, bool(inverse), tuple(spells[number])
            facts.append(Fact(number, entities[entity], slot, filler, *about))
        return facts

    def _edges(self, where: str, order: str = "", **values: object) -> list[Edge]:
        """`where` may name the columns `{own}` and `{slot}`, and the flag `{inverse}`."""
        sides = (
            f"SELECT number, {inverse}, {own}, {slot}, coalesce({other}, {string}), confidence FROM facts "
            f"WHERE {where.format(own=own, slot=slot, inverse=inverse)} AND {SHOWN}"
            for inverse, (own, slot, other, string) in enumerate(_SIDES)
        )
        return list(map(Edge._make, self.db.execute(f"{' UNION ALL '.join(sides)} {order}", values | self.filter)))
