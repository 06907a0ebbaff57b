"""Brings a store of an earlier format up to date. Each step knows only its own two formats, and never changes."""

import json
import sqlite3
from collections.abc import Callable

from msgspec import convert

from kbp.core.schema import TAC, Slot, with_traits
from kbp.store.results import to_json
from kbp.store.words import folded_name, word_rows

_MAIL = """CREATE TABLE mail (
    message INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    document INTEGER NOT NULL,
    start INTEGER NOT NULL,
    date TEXT,
    subject TEXT NOT NULL,
    sender_entity INTEGER,
    sender_name TEXT NOT NULL,
    sender_address TEXT NOT NULL,
    recipient_entity INTEGER,
    recipient_name TEXT NOT NULL,
    recipient_address TEXT NOT NULL,
    PRIMARY KEY (message, rank)
) WITHOUT ROWID"""
_SPELLS = """
CREATE TABLE spells (fact INTEGER NOT NULL, spell INTEGER NOT NULL, rank INTEGER NOT NULL, post_at INTEGER,
    over_by TEXT NOT NULL, dated INTEGER NOT NULL, earliest TEXT, latest TEXT, known_from TEXT, known_to TEXT,
    PRIMARY KEY (fact, spell)) WITHOUT ROWID;
CREATE INDEX spells_by_place ON spells (post_at) WHERE post_at IS NOT NULL;
CREATE TABLE qualifiers (fact INTEGER NOT NULL, spell INTEGER NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL,
    value TEXT NOT NULL, confidence REAL NOT NULL, rank INTEGER NOT NULL, PRIMARY KEY (fact, spell, position))
    WITHOUT ROWID"""


def _to_format_2(db: sqlite3.Connection) -> None:
    db.execute("ALTER TABLE statements ADD COLUMN qualifiers TEXT NOT NULL DEFAULT '[]'")
    db.execute("ALTER TABLE statements ADD COLUMN parts TEXT NOT NULL DEFAULT '[]'")
    db.execute(_MAIL)
    for statement in _SPELLS.split(";"):
        db.execute(statement)
    db.create_function("with_posters", 1, _with_posters)
    db.execute("UPDATE results SET extraction = with_posters(extraction) WHERE extraction IS NOT NULL")
    db.execute("UPDATE documents SET corrected = with_posters(corrected) WHERE corrected IS NOT NULL")
    db.create_function("with_slot_traits", 1, lambda slots: to_json(list(map(_slot, json.loads(slots)))))
    db.execute("UPDATE meta SET value = with_slot_traits(value) WHERE name = 'slots'")
    # Folding dropped the vowel marks of many scripts.
    db.create_function("fold", 1, folded_name)
    if db.execute("UPDATE names SET folded = fold(name) WHERE folded != fold(name)").rowcount:
        db.execute("DELETE FROM words")
        db.executemany("INSERT INTO words VALUES (?, ?)", word_rows(db))


def _with_posters(packed: str) -> str:
    """A poster was a mention whose first word, last word and sentence were -1."""
    extraction = json.loads(packed)
    for mention in extraction[3]:
        mention[6:] = [*(max(0, number) for number in mention[6:9]), *mention[9:], mention[6] < 0]
    return to_json(extraction)


def _slot(fields: dict) -> Slot:
    """A slot's subject and traits went by its name."""
    subject = fields["name"].partition(":")[0].upper()
    slot = convert(fields | {"subject": subject}, Slot)
    return TAC.base.get(slot.name) or with_traits(slot, "")


MIGRATIONS: dict[int, Callable[[sqlite3.Connection], None]] = {1: _to_format_2}  # By the format that each starts from.
