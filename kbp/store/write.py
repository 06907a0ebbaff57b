"""Replaces the store's knowledge base. Readers see none of it until the connection commits."""

import sqlite3
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from pathlib import Path

from msgspec import structs

from kbp.core.kb import KnowledgeBase
from kbp.core.records import AT, FROM, PAST, POST_AT, TO
from kbp.core.times import first_day, last_day
from kbp.documents.document import Document
from kbp.store.database import writing
from kbp.store.mail import mail_rows
from kbp.store.results import Entry, add_text, complete_result, pack, to_json
from kbp.store.summary import Summary
from kbp.store.words import folded_name, word_rows

Rows = Iterator[tuple[object, ...]]


def save(out: Path, kb: KnowledgeBase, documents: Iterable[Document], summary: Summary | None = None) -> None:
    """Store a KB that was made in memory, in place of all that the folder's store holds."""
    by_id = {document.id: document for document in documents}
    with writing(out) as db, db:
        for table in ("files", "results", "statements"):
            db.execute(f"DELETE FROM {table}")
        entries = []
        for extraction in kb.extractions:
            document = by_id[extraction.doc]
            result = add_text(db, document.id.encode(), document.raw)
            complete_result(db, result, extraction)
            entries.append(Entry(structs.replace(document, raw=""), result))
        write_kb(db, kb, entries)
        write_summary(db, kb, summary or Summary())


def write_kb(
    db: sqlite3.Connection, kb: KnowledgeBase, entries: Sequence[Entry], corrected: Container[int] = ()
) -> None:
    """`entries` go with `kb.extractions`, of which those at the indexes `corrected` differ from their results."""
    numbers = {key: number for number, key in enumerate(kb.entities)}
    tables = {
        "documents": _documents(kb, entries, corrected),
        "entities": _entities(kb),
        "names": _names(kb),
        "words": word_rows(db),
        "members": _members(kb),
        "facts": _facts(kb, numbers),
        "spells": _spells(kb, numbers),
        "qualifiers": _qualifiers(kb),
        "support": _support(kb),
        "mail": mail_rows(kb),
    }
    for table, rows in tables.items():
        # An index is made faster in one sort than row by row.
        query = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND tbl_name = ? AND sql IS NOT NULL"
        indexes = db.execute(query, (table,)).fetchall()
        db.execute(f"DELETE FROM {table}")
        for name, _ in indexes:
            db.execute(f"DROP INDEX {name}")
        marks = ", ".join("?" for _ in db.execute(f"PRAGMA table_info({table})"))
        db.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)
        for _, definition in indexes:
            db.execute(definition)


def write_summary(db: sqlite3.Connection, kb: KnowledgeBase, summary: Summary) -> None:
    """Fill in the summary's counts, and store it with the slots in use."""
    summary.documents, summary.words = len(kb.extractions), sum(extraction.words for extraction in kb.extractions)
    summary.entities, summary.facts = len(kb.entities), sum(fact.status == "kept" for fact in kb.facts)
    rows = ("summary", to_json(summary)), ("slots", to_json(list(kb.schema.base.values())))
    db.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", rows)


def _documents(kb: KnowledgeBase, entries: Sequence[Entry], corrected: Container[int]) -> Rows:
    for number, (extraction, (header, result)) in enumerate(zip(kb.extractions, entries, strict=True)):
        date = header.date and header.date.isoformat()
        own = pack(extraction) if number in corrected else None
        yield number, header.id, header.source, date, extraction.words, result, to_json(header), own


def _entities(kb: KnowledgeBase) -> Rows:
    mentions = [Counter([mention.entity for mention in extraction.mentions]) for extraction in kb.extractions]
    kept = [fact for fact in kb.facts if fact.status == "kept"]
    facts = Counter(fact.subject for fact in kept)
    facts.update(fact.object for fact in kept if not kb.schema.slots[fact.slot].is_string)
    for number, entity in enumerate(kb.entities.values()):
        documents = len({member.doc for member in entity.members})
        counts = documents, sum(mentions[doc][local] for doc, local, _ in entity.members), facts[entity.id]
        yield number, entity.id, entity.type, entity.name, entity.level, to_json(entity.links), *counts


def _names(kb: KnowledgeBase) -> Rows:
    for number, entity in enumerate(kb.entities.values()):
        for rank, name in enumerate(dict.fromkeys([entity.name, *entity.names])):
            yield number, rank, name, folded_name(name)


def _members(kb: KnowledgeBase) -> Rows:
    for number, entity in enumerate(kb.entities.values()):
        for rank, (doc, local, reason) in enumerate(entity.members):
            yield number, rank, doc, local, kb.extractions[doc].entities[local].name, reason


def _facts(kb: KnowledgeBase, numbers: dict[str, int]) -> Rows:
    filler: tuple[int | None, str | None, str | None]
    for number, fact in enumerate(kb.facts):
        if (slot := kb.schema.slots[fact.slot]).is_string:
            filler = None, None, fact.object
        else:
            filler = numbers[fact.object], slot.inverse_for(kb.entities[fact.object].type), None
        about = fact.confidence, fact.status, len(fact.evidence)
        yield number, numbers[fact.subject], fact.slot, *filler, *about


def _spells(kb: KnowledgeBase, numbers: dict[str, int]) -> Rows:
    """With the days outside which a spell cannot have held, and those between which it is known to have."""
    for number, fact in enumerate(kb.facts):
        for place, spell in enumerate(fact.spells, 1):
            dated = any(spell.get(name) for name in (FROM, TO, AT))
            ends = [spell.value(TO)] if spell.get(TO) else [spell.value(PAST), spell.over_by]
            possible = first_day(spell.value(FROM)) or None, min(map(last_day, filter(None, ends)), default=None)
            known = min(map(last_day, spell.dates), default=None), max(map(first_day, spell.dates), default=None)
            yield number, place, spell.rank, numbers.get(spell.value(POST_AT)), spell.over_by, dated, *possible, *known


def _qualifiers(kb: KnowledgeBase) -> Rows:
    for number, fact in enumerate(kb.facts):
        for place, spell in enumerate(fact.spells, 1):
            for position, each in enumerate(spell.qualifiers):
                yield number, place, position, *structs.astuple(each)


def _support(kb: KnowledgeBase) -> Rows:
    places = {id(each): number for extraction in kb.extractions for number, each in enumerate(extraction.statements)}
    for number, fact in enumerate(kb.facts):
        for rank, (doc, statement) in enumerate(fact.evidence):
            yield number, rank, doc, places[id(statement)]
