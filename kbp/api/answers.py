"""The answers of `kbp query`, as tables."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from msgspec import structs

from kbp.api.kb import KB
from kbp.core.errors import KbpError
from kbp.query.printing import Printout, Row
from kbp.query.records import Chain, Entity, Fact, Mailbox, Member
from kbp.query.rows import EntityRow, EvidenceRow, FactRow

T = TypeVar("T")
_ALL = 10**6
_ENTITY, _EVIDENCE = EntityRow.__struct_fields__, EvidenceRow.__struct_fields__
_FACT = (*FactRow.__struct_fields__, "identities")
_CLAIM, _PROOF = ("subject", "slot", "object", "confidence"), ("quote", "location")


class Answers:
    """One page of the answer to a question. `remarks` gathers what the user should know beside it."""

    def __init__(self, kb: KB, offset: int, limit: int, min_confidence: float, kept_only: bool) -> None:
        if not (0 <= offset <= _ALL and 0 <= limit <= _ALL):
            raise KbpError(f"--offset and --limit must be from 0 to {_ALL:,}")
        self._kb, self._least, self._kept_only = kb, min_confidence, kept_only
        self._offset, self._end = offset, offset + limit if limit else 100 * _ALL
        self._wanted = self._end + 1  # One more shows whether the page is the last.
        self._claim = _CLAIM if kept_only else (*_CLAIM, "status")
        self.remarks: list[str] = []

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
        columns = tuple(dict.fromkeys(column for column in (*_FACT, *_EVIDENCE) if column != "statements"))
        return Printout(rows, columns, (*self._claim, "validators"), (*_PROOF, "patterns"))

    def follow(self, name: str, slots: Iterable[str]) -> Printout:
        return self._chains(self._kb.follow(self._entity(name), *slots, min_confidence=self._least, limit=self._wanted))

    def paths(self, start: str, end: str, hops: int) -> Printout:
        ends = self._entity(start), self._entity(end)
        return self._chains(self._kb.paths(*ends, max_hops=hops, min_confidence=self._least, limit=self._wanted))

    def around(self, name: str, hops: int, entities: int) -> Printout:
        around = self._kb.neighbourhood(self._entity(name), hops=hops, min_confidence=self._least, limit=entities)
        if around.truncated:
            self.remarks.append(f"Only {entities:,} entities were taken; --entities takes more.")
        return self._fact_table(around.facts)

    def slots(self, name: str | None) -> Printout:
        rows: list[Row]
        if name is None:
            columns: tuple[str, ...] = ("slot", "objects", "values")
            slots = self._kb.schema.slots.values()
            rows = [{"slot": s.name, "objects": s.objects, "values": "single" if s.single else "list"} for s in slots]
        else:
            columns, counts = ("slot", "facts"), self._kb.slots(self._entity(name), min_confidence=self._least)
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
        return self._kb.facts(entity, slot, min_confidence=self._least, kept_only=self._kept_only, limit=self._wanted)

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
        return structs.asdict(FactRow.of(fact, EvidenceRow.of(fact.number, best))) | {"identities": best.identities}

    def _evidence_rows(self, fact: Fact) -> Iterator[Row]:
        for evidence in self._kb.evidence(fact, limit=self._wanted):
            row = EvidenceRow.of(fact.number, evidence)
            yield structs.asdict(FactRow.of(fact, row)) | structs.asdict(row) | {"identities": evidence.identities}

    def _fact_table(self, facts: Iterable[Fact]) -> Printout:
        return Printout(list(map(self._fact_row, self._page(facts))), _FACT, (*self._claim, "statements"), _PROOF)

    def _chains(self, chains: Iterable[Chain]) -> Printout:
        rows = [
            {"path": path, "hop": hop, **self._fact_row(fact)}
            for path, chain in enumerate(self._page(chains), self._offset + 1)
            for hop, fact in enumerate(chain.facts, 1)
        ]
        return Printout(rows, ("path", "hop", *_FACT), ("path", "hop", *_CLAIM), _PROOF)


def _mailbox_row(role: str, mailbox: Mailbox | None) -> Row:
    cells = (mailbox.name, mailbox.address, mailbox.entity and mailbox.entity.id) if mailbox else ("", "", None)
    return dict(zip((role, f"{role}_address", f"{role}_id"), cells, strict=True))
