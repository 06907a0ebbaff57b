"""The answers of `kbp query`, as tables."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypedDict, TypeVar

from msgspec import structs, to_builtins

from kbp.api.kb import KB
from kbp.core.errors import KbpError
from kbp.core.times import brief
from kbp.query.printing import Printout, Row
from kbp.query.records import Chain, Entity, Fact, Mailbox, Member, Spell
from kbp.query.rows import EntityRow, EvidenceRow, FactRow, SpellRow
from kbp.query.spells import Include

T = TypeVar("T")
_ALL = 10**6
_ENTITY, _EVIDENCE = EntityRow.__struct_fields__, EvidenceRow.__struct_fields__
_FACT = (*FactRow.__struct_fields__, "identities")
_CLAIM, _PROOF = ("subject", "slot", "object", "confidence"), ("quote", "location")
_SPELL = (*SpellRow.__struct_encode_fields__, "confidence", "holds")
_TREATMENT = {
    "known": "Only what is known to have held then is taken; --include open adds what may have.",
    "open": "'possibly' marks a spell whose start or end is unknown. Posts, homes, marriages and holdings with no date "
    "are left out; --include undated adds them.",
    "undated": "'possibly' marks a spell whose start or end is unknown. Facts with no date are taken too.",
}


class Sieve(TypedDict):
    """Which facts a question takes."""

    min_confidence: float
    as_of: str | None
    include: Include


class Answers:
    """One page of the answer to a question. `remarks` gathers what the user should know beside it."""

    def __init__(self, kb: KB, offset: int, limit: int, sieve: Sieve, kept_only: bool) -> None:
        if not (0 <= offset <= _ALL and 0 <= limit <= _ALL):
            raise KbpError(f"--offset and --limit must be from 0 to {_ALL:,}")
        self._kb, self._sieve, self._kept_only = kb, sieve, kept_only
        self._offset, self._end = offset, offset + limit if limit else 100 * _ALL
        self._wanted = self._end + 1  # One more shows whether the page is the last.
        self._claim = _CLAIM if kept_only else (*_CLAIM, "status")
        self.remarks: list[str] = [f"As of {sieve['as_of']}: {_TREATMENT[sieve['include']]}"] if sieve["as_of"] else []

    def search(self, name: str, kind: str | None) -> Printout:
        if name.strip():
            found = [match.entity for match in self._kb.search(name, type=kind, limit=self._wanted)]
        else:
            found = self._kb.entities(type=kind, limit=self._wanted)
        rows = [self._entity_row(entity) | {"facts": entity.facts} for entity in self._page(found)]
        return Printout(rows, (*_ENTITY, "facts"), ("id", "type", "name", "documents", "facts"), ("names", "links"))

    def entity(self, name: str) -> Printout:
        entity = self._entity(name)
        about = self._entity_row(entity)
        members = self._page(self._kb.members(entity, limit=self._wanted))
        rows = [about | structs.asdict(each) | {"name": entity.name, "called": each.name} for each in members]
        columns = tuple("called" if field == "name" else field for field in Member.__struct_fields__)
        return Printout(rows, (*_ENTITY, *columns), ("doc", "called", "reason"), heading=about)

    def facts(self, name: str | None, slot: str | None) -> Printout:
        return self._fact_table(self._facts(name, slot))

    def evidence(self, name: str | None, slot: str | None) -> Printout:
        rows = self._page(row for fact in self._facts(name, slot) for row in self._evidence_rows(fact))
        columns = tuple(
            dict.fromkeys(column for column in (*_FACT, *_EVIDENCE) if column not in ("statements", "spells"))
        )
        return Printout(rows, columns, (*self._claim, "validators"), (*_PROOF, "qualifiers", "patterns"))

    def follow(self, name: str, slots: Iterable[str]) -> Printout:
        return self._chains(self._kb.follow(self._entity(name), *slots, **self._sieve, limit=self._wanted))

    def paths(self, start: str, end: str, hops: int) -> Printout:
        ends = self._entity(start), self._entity(end)
        return self._chains(self._kb.paths(*ends, max_hops=hops, **self._sieve, limit=self._wanted))

    def around(self, name: str, hops: int, entities: int) -> Printout:
        around = self._kb.neighbourhood(self._entity(name), hops=hops, **self._sieve, limit=entities)
        if around.truncated:
            self.remarks.append(f"Only {entities:,} entities were taken; --entities takes more.")
        return self._fact_table(around.facts)

    def timeline(self, name: str) -> Printout:
        entity = self._entity(name)
        episodes = self._page(self._kb.timeline(entity, **self._sieve))
        rows = [self._fact_row(each.fact) | self._spell_row(each.fact, each.spell) for each in episodes]
        for row, each in zip(rows, episodes, strict=True):
            other = each.fact.subject if each.fact.subject != entity else each.spell.post_at
            what = each.spell.role, each.fact.object, other, each.spell.stake
            row["what"] = ", ".join(str(part) for part in what if part)
        columns = (*_FACT[1:6], *_SPELL)
        return Printout(rows, columns, (*self._time_columns, "slot", "what", "confidence"), _PROOF)

    def posts(self, name: str | None, title: str) -> Printout:
        entity = None if name is None else self._entity(name)
        rows = []
        for post in self._page(self._kb.posts(entity, title=title, **self._sieve, limit=self._wanted)):
            place = post.organisation
            who: Row = {"person": post.person.name, "person_id": post.person.id, "title": post.title}
            where: Row = {"organisation": place and place.name, "organisation_id": place and place.id}
            rows.append(who | where | self._spell_row(post.fact, post.spell))
        about = [column for column in _SPELL[3:] if column not in ("post_at_id", "post_at", "stake", "role")]
        columns = ("person", "title", "organisation", "from", "to", *about, "person_id", "organisation_id", "fact")
        return Printout(rows, columns, ("person", "title", "organisation", *self._time_columns, "confidence"), _PROOF)

    def slots(self, name: str | None) -> Printout:
        rows: list[Row]
        if name is None:
            columns: tuple[str, ...] = ("slot", "objects", "values")
            slots = self._kb.schema.slots.values()
            rows = [{"slot": s.name, "objects": s.objects, "values": "single" if s.single else "list"} for s in slots]
        else:
            columns = "slot", "facts"
            counts = self._kb.slots(self._entity(name), min_confidence=self._sieve["min_confidence"])
            rows = [{"slot": slot, "facts": count} for slot, count in counts.items()]
        return Printout(self._page(rows), columns, columns)

    def mail(self, sender: str | None, recipient: str | None) -> Printout:
        mails = self._page(self._kb.mail(self._party(sender), self._party(recipient), limit=self._wanted))
        rows = [
            structs.asdict(mail)
            | _mailbox_row("sender", mail.sender)
            | {"recipients": list(map(str, mail.recipients))}
            | {"recipient_ids": [each.entity.id for each in mail.recipients if each.entity]}
            for mail in mails
        ]
        columns = "date", *_mailbox_row("sender", None), "recipients", "recipient_ids", "subject", "doc", "location"
        return Printout(rows, (*columns, "start"), ("date", "sender", "subject"), ("recipients", "location"))

    def correspondents(self, name: str | None) -> Printout:
        rows = [
            structs.asdict(pair) | _mailbox_row("sender", pair.sender) | _mailbox_row("recipient", pair.recipient)
            for pair in self._page(self._kb.correspondents(self._party(name), limit=self._wanted))
        ]
        counts = "messages", "first", "last"
        columns = *_mailbox_row("sender", None), *_mailbox_row("recipient", None), *counts
        return Printout(rows, columns, ("sender", "sender_address", "recipient", "recipient_address", *counts))

    def _party(self, name: str | None) -> Entity | str | None:
        return name if name is None or "@" in name else self._entity(name)

    def _entity(self, name: str) -> Entity:
        entity = self._kb.entity(name)
        if entity.name.casefold() != name.casefold() and entity.id not in name:
            self.remarks.append(f"Took {name!r} to be {entity.name!r} ({entity.id}).")
        return entity

    def _facts(self, name: str | None, slot: str | None) -> list[Fact]:
        entity = None if name is None else self._entity(name)
        return self._kb.facts(entity, slot, **self._sieve, kept_only=self._kept_only, limit=self._wanted)

    def _page(self, answers: Iterable[T]) -> list[T]:
        rest = iter(answers)
        page = list(islice(rest, self._offset, self._end))
        if not page:
            self.remarks.append("Nothing was found.")
        elif next(rest, None) is not None:
            self.remarks.append(f"There is more: add --offset {self._end}, or --limit 0 for all.")
        return page

    def _entity_row(self, entity: Entity) -> Row:
        return structs.asdict(EntityRow.of(entity, self._kb.names(entity)))

    def _fact_row(self, fact: Fact) -> Row:
        (best,) = self._kb.evidence(fact, limit=1)
        row = structs.asdict(FactRow.of(fact, EvidenceRow.of(fact.number, best)))
        return row | {"spells": fact.spells, "identities": best.identities}

    def _spell_row(self, fact: Fact, spell: Spell) -> Row:
        (fullest,) = self._kb.evidence(fact, offset=spell.evidence, limit=1)
        row = to_builtins(SpellRow.of(fact.number, spell, EvidenceRow.of(fact.number, fullest)))
        seen = [*(f"in {brief(date)}" for date in spell.at), *[f"as of {brief(spell.as_of or '')}"] * bool(spell.as_of)]
        note = ", ".join([*seen, *["past"] * spell.past])
        ends = {"start": brief(spell.start or ""), "end": brief(spell.end or "")}
        about = {"confidence": fact.confidence, "holds": spell.holds, "identities": fullest.identities}
        return row | ends | about | {"when": note}

    @property
    def _time_columns(self) -> tuple[str, ...]:
        return ("start", "end", "when", "holds") if self._sieve["as_of"] else ("start", "end", "when")

    def _evidence_rows(self, fact: Fact) -> Iterator[Row]:
        for evidence in self._kb.evidence(fact, limit=self._wanted):
            row = EvidenceRow.of(fact.number, evidence)
            yield structs.asdict(FactRow.of(fact, row)) | structs.asdict(row) | {"identities": evidence.identities}

    def _fact_table(self, facts: Iterable[Fact]) -> Printout:
        rows = list(map(self._fact_row, self._page(facts)))
        return Printout(rows, _FACT, (*self._claim, "statements"), ("spells", *_PROOF))

    def _chains(self, chains: Iterable[Chain]) -> Printout:
        rows = [
            {"path": path, "hop": hop, **self._fact_row(fact)}
            for path, chain in enumerate(self._page(chains), self._offset + 1)
            for hop, fact in enumerate(chain.facts, 1)
        ]
        return Printout(rows, ("path", "hop", *_FACT), ("path", "hop", *_CLAIM), ("spells", *_PROOF))


def _mailbox_row(role: str, mailbox: Mailbox | None) -> Row:
    cells = (mailbox.name, mailbox.address, mailbox.entity and mailbox.entity.id) if mailbox else ("", "", None)
    return dict(zip((role, f"{role}_address", f"{role}_id"), cells, strict=True))
