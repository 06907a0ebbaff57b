"""A stored knowledge base, to ask and to export."""

import sqlite3
from functools import cached_property
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Self

from kbp.core.errors import KbpError
from kbp.core.schema import Schema
from kbp.documents.document import Document
from kbp.export.formats import export
from kbp.export.source import Source
from kbp.query import graph, timeline
from kbp.query.entities import read_entities, read_members, read_names
from kbp.query.evidence import Witnesses
from kbp.query.facts import Facts
from kbp.query.identities import stored_casts
from kbp.query.mail import Mails, Who
from kbp.query.records import (
    Chain,
    Correspondence,
    Entity,
    Episode,
    Evidence,
    Fact,
    Mail,
    Match,
    Member,
    Naming,
    Neighbourhood,
    Quote,
    Tenure,
)
from kbp.query.resolve import resolve_entity, resolve_slot, resolve_type
from kbp.query.search import Search
from kbp.query.spells import Include, When, time_filter
from kbp.store.database import FILE, open_store
from kbp.store.read import read_document, read_schema, read_summary
from kbp.store.summary import Summary
from kbp.store.words import folded_name

MAX_HOPS = 6


class KB:
    """The knowledge base of an output folder, as it was when opened. Opening is cheap: use one for each thread.

    An entity is given as an `Entity`, an id or a name. A slot may leave out its prefix. Only the facts that were kept
    are shown, unless `kept_only` is false. A `limit` of None is no limit.

    `as_of`, a year, month or day, leaves out what did not hold then. `include` says what else stays: with "known" only
    what is known to have held, with "open" also what its dates do not rule out, and with "undated" also what has none.
    Facts that hold for good, such as a birthplace, always stay.
    """

    def __init__(self, folder: str | PathLike[str] = "output") -> None:
        self.folder = Path(folder)
        self._db = open_store(self.folder)
        self._db.create_function("fold", 1, lambda name: name and folded_name(str(name)), deterministic=True)
        self._db.execute("BEGIN")
        self.schema: Schema = read_schema(self._db)  # The first read fixes the run that all later ones see.
        self._search, self._witnesses = Search(self._db), Witnesses(self._db)
        self._cast = stored_casts(self._db, self._witnesses.readable)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: object) -> None:
        self.close()
        if kind is sqlite3.DatabaseError:
            raise KbpError(f"{self.folder / FILE}: it is damaged ({error}); delete it and run again") from error

    def close(self) -> None:
        self._db.close()

    @cached_property
    def summary(self) -> Summary:
        return read_summary(self._db)

    def search(self, name: str, *, type: str | None = None, limit: int = 10) -> list[Match]:
        """The entities with this name or one like it, the best fit first."""
        return self._search.find(name, resolve_type(type), _count("limit", limit))

    def entity(self, name: str) -> Entity:
        """The one entity that an id or a name stands for. Raises `NoSingleEntity` if there is none, or a choice."""
        return resolve_entity(self._db, self._search, name)[1]

    def entities(self, *, type: str | None = None, offset: int = 0, limit: int | None = None) -> list[Entity]:
        """The best connected first."""
        clause = "WHERE type = coalesce(:type, type) ORDER BY facts DESC, mentions DESC, number LIMIT :skip, :limit"
        skip, most = _page(offset, limit)
        return [entity for _, entity in read_entities(self._db, clause, type=resolve_type(type), skip=skip, limit=most)]

    def names(self, entity: Entity | str) -> list[str]:
        """All that it is called: its own name, then the commonest."""
        return read_names(self._db, self._number(entity))

    def members(self, entity: Entity | str, *, offset: int = 0, limit: int | None = None) -> list[Member]:
        """What each document calls it, and why each was merged, within the document and with the others."""
        return read_members(self._db, self._cast, self._number(entity), *_page(offset, limit))

    def slots(self, entity: Entity | str, *, min_confidence: float = 0.0, kept_only: bool = True) -> dict[str, int]:
        """How many facts it has in each slot, in the order of the slot table."""
        counts = self._facts(min_confidence, kept_only).count_by_slot(self._number(entity))
        return {slot: counts[slot] for slot in self.schema.slots if slot in counts}

    def facts(
        self,
        entity: Entity | str | None = None,
        slot: str | None = None,
        *,
        min_confidence: float = 0.0,
        kept_only: bool = True,
        as_of: When = None,
        include: Include = "open",
        offset: int = 0,
        limit: int | None = None,
    ) -> list[Fact]:
        """An entity's facts in both directions, each with it as subject: by slot, and the most confident first.

        Without an entity, those of the whole KB.
        """
        facts, page = self._facts(min_confidence, kept_only, as_of, include), _page(offset, limit)
        slots = None if slot is None else resolve_slot(self.schema, slot)
        edges = facts.everywhere(slots, *page) if entity is None else facts.of(self._number(entity), slots, *page)
        return facts.load(edges)

    def fact(self, number: int, *, inverse: bool = False) -> Fact:
        facts = self._facts(0.0, kept_only=False)
        for fact in facts.load(facts.numbered(_count("a fact's number", number), inverse)):
            return fact
        raise KbpError(f"there is no fact {number}" + " that can be read backwards" * inverse)

    def evidence(self, fact: Fact, *, offset: int = 0, limit: int | None = None) -> list[Evidence]:
        """The statements of a fact, the best first."""
        statements = self._witnesses.of(fact.number, fact.inverse, *_page(offset, limit))
        is_string = isinstance(fact.object, str)
        return [self._cast(self._document_number(each.doc)).explained(each, is_string) for each in statements]

    def document(self, doc: str) -> Document:
        """The document with this id, with its raw text."""
        return read_document(self._db, self._document_number(doc))

    def context(self, evidence: Evidence | Naming) -> Quote:
        """The readable text of the whole document, with the place in it of a statement or a naming."""
        return self._witnesses.readable(self._document_number(evidence.doc)).whole(evidence)

    def follow(
        self,
        entity: Entity | str,
        *slots: str,
        min_confidence: float = 0.0,
        as_of: When = None,
        include: Include = "open",
        limit: int | None = None,
    ) -> list[Chain]:
        """Take one hop for each slot. Each answer comes once, with its most confident chain."""
        hops = [resolve_slot(self.schema, slot) for slot in slots]
        _count("the number of slots", len(hops), 1, MAX_HOPS)
        most = None if limit is None else _count("limit", limit)
        return graph.follow(self._facts(min_confidence, True, as_of, include), self._number(entity), hops, most)

    def paths(
        self,
        start: Entity | str,
        end: Entity | str,
        *,
        max_hops: int = 4,
        min_confidence: float = 0.0,
        as_of: When = None,
        include: Include = "open",
        limit: int = 10,
    ) -> list[Chain]:
        """How two entities are tied: the shortest chains first, and of one length the most confident."""
        bounds = _count("the number of hops", max_hops, 1, MAX_HOPS), _count("limit", limit)
        facts = self._facts(min_confidence, True, as_of, include)
        return graph.find_paths(facts, self._number(start), self._number(end), *bounds)

    def neighbourhood(
        self,
        entity: Entity | str,
        *,
        hops: int = 1,
        min_confidence: float = 0.0,
        as_of: When = None,
        include: Include = "open",
        limit: int = 50,
    ) -> Neighbourhood:
        """Up to `limit` entities around one, and the facts between them."""
        bounds = _count("the number of hops", hops, 1, MAX_HOPS), _count("limit", limit, 1)
        return graph.neighbourhood(self._facts(min_confidence, True, as_of, include), self._number(entity), *bounds)

    def timeline(
        self, entity: Entity | str, *, min_confidence: float = 0.0, as_of: When = None, include: Include = "open"
    ) -> list[Episode]:
        """A person's career, homes and marriages, or an organisation's officers, owners and offices, oldest first."""
        return timeline.timeline(self._facts(min_confidence, True, as_of, include), self.schema, self._number(entity))

    def posts(
        self,
        entity: Entity | str | None = None,
        *,
        title: str = "",
        min_confidence: float = 0.0,
        as_of: When = None,
        include: Include = "open",
        limit: int | None = None,
    ) -> list[Tenure]:
        """Who held which post, where and when: of a person, at an organisation or place, or in the whole KB."""
        facts = self._facts(min_confidence, True, as_of, include)
        found = (
            timeline.all_posts(facts, self.schema)
            if entity is None
            else timeline.posts(facts, self.schema, self._number(entity))
        )
        return list(islice(timeline.with_title(found, title) if title else found, limit and _count("limit", limit)))

    def mail(
        self,
        sender: Entity | str | None = None,
        recipient: Entity | str | None = None,
        *,
        offset: int = 0,
        limit: int | None = None,
    ) -> list[Mail]:
        """E-mails and the messages that they quote, the oldest first. A party may also be given as an address."""
        return Mails(self._db).messages(self._party(sender), self._party(recipient), *_page(offset, limit))

    def correspondents(
        self, party: Entity | str | None = None, *, offset: int = 0, limit: int | None = None
    ) -> list[Correspondence]:
        """Who wrote to whom, the busiest pairs first. With a party, those that it is in."""
        return Mails(self._db).pairs(self._party(party), *_page(offset, limit))

    def export(
        self,
        format: str,
        to: str | PathLike[str] | None = None,
        *,
        min_confidence: float = 0.0,
        kept_only: bool = True,
    ) -> list[Path]:
        """Write the files of a format in a folder, by default `export` in the KB's own."""
        source = Source(self._facts(min_confidence, kept_only), self.schema)
        return export(source, format, self.folder / "export" if to is None else Path(to))

    def sql(self, query: str, *parameters: object) -> sqlite3.Cursor:
        """Read the tables of docs/store.md. In a query, `fold(name)` gives a name as `names.folded` has it."""
        try:
            return self._db.execute(query, parameters)
        except (sqlite3.OperationalError, sqlite3.ProgrammingError) as error:
            raise KbpError(f"{self.folder / FILE}: {error}") from error

    def _number(self, entity: Entity | str) -> int:
        return resolve_entity(self._db, self._search, entity.id if isinstance(entity, Entity) else entity)[0]

    def _party(self, party: Entity | str | None) -> Who:
        if not isinstance(party, str) or "@" not in party:
            return None if party is None else self._number(party)
        if (holder := Mails(self._db).holder(party.strip().lower().encode(errors="replace").decode())) is None:
            raise KbpError(f"no message is from or to {party!r}; 'kbp query correspondents' lists the addresses")
        return holder

    def _document_number(self, doc: str) -> int:
        for (number,) in self._db.execute("SELECT number FROM documents WHERE id = ?", (doc,)):
            return number
        raise KbpError(f"there is no document {doc!r}")

    def _facts(
        self, min_confidence: float, kept_only: bool = True, as_of: When = None, include: Include = "open"
    ) -> Facts:
        if not 0 <= min_confidence <= 1:
            raise KbpError(f"a confidence is from 0 to 1, not {min_confidence}")
        return Facts(self._db, min_confidence, kept_only, time_filter(self.schema, as_of, include))


def _count(what: str, value: int, least: int = 0, most: int = 10**9) -> int:
    if not least <= value <= most:
        raise KbpError(f"{what} must be from {least} to {most:,}, not {value}")
    return value


def _page(offset: int, limit: int | None) -> tuple[int, int]:
    """As SQLite takes them."""
    return _count("offset", offset), -1 if limit is None else _count("limit", limit)
