"""Finds entities by any of their names: whole, by some words, by the start of a word, or with typos."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from msgspec import json

from kbp.core.errors import KbpError
from kbp.core.records import MAX_MENTION_CHARACTERS
from kbp.names.fold import fold
from kbp.query.entities import AMONG, entities_at
from kbp.query.records import Match
from kbp.store.results import to_json

Spellings = dict[str, float]  # The KB's words that a word may stand for, each with its cost.
_SPARE, _PREFIX, _TYPO, MISSING = 0.25, 0.5, 1.0, 10.0
_SHORTLIST = 200  # How many of the most mentioned entities that have the words are compared name by name.


class Search:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def exact(self, name: str, kind: str | None, limit: int) -> list[Match]:
        words = _words(name)
        return self._ranked(
            self._commonest(self._named([" ".join(words)]), kind, limit), words, list(map(_itself, words))
        )

    def find(self, name: str, kind: str | None, limit: int) -> list[Match]:
        """The best fits first, and among equal fits the most mentioned."""
        words, shortlist = _words(name), max(limit, _SHORTLIST)
        found = self._commonest(self._named([" ".join(words)]), kind, limit)
        spellings: list[Spellings] = [{} for _ in words]
        holders: list[set[int]] = [set() for _ in words]
        for alternatives in (_itself, self._completions, self._corrections):
            for word, known, entities in zip(words, spellings, holders, strict=True):
                new = {other: cost for other, cost in alternatives(word).items() if other not in known}
                known |= new
                entities.update(self._holders(new))
            found |= self._commonest(set.intersection(*holders) - found, kind, shortlist)
            if len(found) >= limit:
                break
        found |= self._commonest(self._named(_respaced(words)), kind, shortlist)
        found = found or self._commonest(_with_all_but_one(holders), kind, shortlist)
        return self._ranked(found, words, spellings)[:limit]

    def _named(self, names: Iterable[str]) -> set[int]:
        query = f"SELECT entity FROM names WHERE folded {AMONG.format('names')}"
        return {entity for (entity,) in self._db.execute(query, {"names": to_json(list(names))})}

    def _completions(self, word: str) -> Spellings:
        rows = self._db.execute("SELECT word FROM words WHERE word > ? AND word < ?", (word, word + "\U0010ffff"))
        return {other: _PREFIX for (other,) in rows}

    def _corrections(self, word: str) -> Spellings:
        """A word of two letters may have one typo, and a word of six two."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        if not (allowed := (len(word) >= 2) + (len(word) >= 6)):
            return {}
        near = process.extract(word, self._vocabulary, scorer=OSA.distance, score_cutoff=allowed, limit=None)
        return {other: typos * _TYPO for other, typos, _ in near}

    @cached_property
    def _vocabulary(self) -> list[str]:
        return (self._db.execute("SELECT group_concat(word, ' ') FROM words").fetchone()[0] or "").split(" ")

    def _holders(self, words: Iterable[str]) -> list[int]:
        query = f"SELECT group_concat(entities) FROM words WHERE word {AMONG.format('words')}"
        (listed,) = self._db.execute(query, {"words": to_json(list(words))}).fetchone()
        return json.decode(f"[{listed or ''}]")

    def _commonest(self, entities: Iterable[int], kind: str | None, limit: int) -> set[int]:
        query = f"""SELECT number FROM entities WHERE number {AMONG.format("entities")} AND type = coalesce(:type, type)
            ORDER BY mentions DESC, number LIMIT :limit"""
        values = {"entities": to_json(sorted(entities)), "type": kind, "limit": limit}
        return {number for (number,) in self._db.execute(query, values)}

    def _ranked(self, numbers: set[int], words: Sequence[str], spellings: Sequence[Spellings]) -> list[Match]:
        query = f"SELECT entity, rank, name, folded FROM names WHERE entity {AMONG.format('entities')}"
        whole = dict.fromkeys(_respaced(words), _TYPO) | {" ".join(words): 0.0}
        entities, fits = entities_at(self._db, numbers), []
        for number, rank, name, folded in self._db.execute(query, {"entities": to_json(list(numbers))}):
            distance = whole[folded] if folded in whole else _distance(folded.split(" "), spellings)
            fits.append((distance, -entities[number].mentions, number, rank, name))
        best: dict[int, Match] = {}
        for distance, _, number, _, name in sorted(fits):
            best.setdefault(number, Match(entities[number], name, distance == 0, distance))
        return list(best.values())


def _words(name: str) -> tuple[str, ...]:
    if len(name) > MAX_MENTION_CHARACTERS:
        raise KbpError(f"a name has at most {MAX_MENTION_CHARACTERS} characters, and this one has {len(name):,}")
    return fold(name.encode(errors="replace").decode())  # A command line can hold bytes that are not text.


def _itself(word: str) -> Spellings:
    return {word: 0}


def _with_all_but_one(holders: Sequence[set[int]]) -> Iterator[int]:
    """One word too many, as in "Dr Ada Lovelace", is forgiven when nothing has them all."""
    for skipped in range(len(holders)) if len(holders) > 1 else ():
        yield from set.intersection(*holders[:skipped], *holders[skipped + 1 :])


def _respaced(words: Sequence[str]) -> Iterator[str]:
    """The names of which these words may be a typo that moves a boundary between words."""
    name = " ".join(words)
    for at in range(1, len(name)):
        before, letter, after = name[:at], name[at], name[at + 1 :]
        if letter == " ":
            yield from (before + after, f"{before[:-1]} {before[-1]}{after}", f"{before}{after[:1]} {after[1:]}")
        else:
            yield from (f"{before} {letter}{after}", f"{before} {after}")


def _distance(name: Sequence[str], spellings: Sequence[Mapping[str, float]]) -> float:
    """What it costs to find each word in a name. Only the name asked for costs nothing."""
    cost = sum(min(known.get(word, MISSING) for word in name) for known in spellings)
    return cost + _SPARE * (len(name) > len(spellings) or not cost)
