"""Streams the rows that every export is made of."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from operator import itemgetter

from msgspec import msgpack

from kbp.core.schema import Schema
from kbp.query.entities import read_entities, read_names
from kbp.query.evidence import Witnesses
from kbp.query.facts import SHOWN, Facts
from kbp.query.records import Spell, Tenure
from kbp.query.rows import EntityRow, EvidenceRow, FactRow
from kbp.query.spells import read_spells
from kbp.query.timeline import all_posts

_EVIDENCE = msgpack.Decoder(EvidenceRow)


class Source:
    def __init__(self, facts: Facts, schema: Schema) -> None:
        self._facts, self._db, self._filter, self.schema = facts, facts.db, facts.filter, schema
        self._witnesses = Witnesses(self._db)

    def entities(self) -> Iterator[EntityRow]:
        for number, entity in read_entities(self._db):
            yield EntityRow.of(entity, read_names(self._db, number))

    def facts(self) -> Iterator[tuple[FactRow, list[EvidenceRow], list[Spell]]]:
        """Each fact in its stored direction, with its evidence and its spells."""
        query = f"""SELECT facts.number, a.id, a.name, slot, b.id, coalesce(b.name, value),
            confidence, status, statements FROM facts
            JOIN entities AS a ON a.number = subject LEFT JOIN entities AS b ON b.number = object
            WHERE {SHOWN} ORDER BY facts.number"""
        for row, evidence in zip(self._db.execute(query, self._filter), self._evidence(), strict=True):
            spells = read_spells(self._db, row[:1], self._filter)[row[0]] if self.schema.slots[row[3]].timed else []
            best = evidence[0].quote, evidence[0].location
            yield FactRow(*row, *best, list(map(str, spells))), evidence, spells  # type: ignore[call-arg]

    def posts(self) -> Iterator[Tenure]:
        return all_posts(self._facts, self.schema)

    def quote(self, fact: int, spell: Spell) -> str:
        return self._witnesses.of(fact, False, spell.evidence, 1)[0].quote.text

    def _evidence(self) -> Iterator[list[EvidenceRow]]:
        """Quotes are made by document, so that each is read once, and then sorted by fact in a temporary file."""
        clause = f"WHERE +fact IN (SELECT number FROM facts WHERE {SHOWN}) ORDER BY document"
        quoted = self._witnesses.read(clause, False, **self._filter)
        with closing(sqlite3.connect("")) as spill:
            spill.execute("CREATE TABLE rows (fact, rank, row)")
            rows = ((fact, rank, msgpack.encode(EvidenceRow.of(fact, each))) for fact, rank, each in quoted)
            spill.executemany("INSERT INTO rows VALUES (?, ?, ?)", rows)
            for _, group in groupby(spill.execute("SELECT fact, row FROM rows ORDER BY fact, rank"), itemgetter(0)):
                yield [_EVIDENCE.decode(row) for _, row in group]
