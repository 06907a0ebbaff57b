"""Entities, facts and evidence as flat rows. Answers and exports have the same columns."""

from msgspec import Struct, field

from kbp.query.records import Entity, Evidence, Fact, Spell


class EntityRow(Struct, gc=False):
    id: str
    type: str
    name: str
    level: str
    names: list[str]
    links: list[str]
    documents: int
    mentions: int

    @classmethod
    def of(cls, entity: Entity, names: list[str]) -> "EntityRow":
        counts = entity.documents, entity.mentions
        return cls(entity.id, entity.type, entity.name, entity.level, names, list(entity.links), *counts)


class EvidenceRow(Struct, gc=False):
    fact: int
    doc: str
    location: str
    date: str | None
    quote: str
    confidence: float
    validators: dict[str, float]
    patterns: list[str]
    start: int
    end: int
    subject_start: int
    subject_end: int
    object_start: int
    object_end: int
    qualifiers: dict[str, float]

    @classmethod
    def of(cls, fact: int, each: Evidence) -> "EvidenceRow":
        votes = each.confidence, each.validators, list(each.patterns)
        spans = *each.sentence, *each.subject, *each.object
        return cls(fact, each.doc, each.location, each.date, each.quote.text, *votes, *spans, each.qualifiers)


class FactRow(Struct, gc=False):
    """With the quote and location of its best statement."""

    fact: int
    subject_id: str
    subject: str
    slot: str
    object_id: str | None  # None for a string.
    object: str
    confidence: float
    status: str
    statements: int
    quote: str
    location: str
    spells: list[str]  # In words.

    @classmethod
    def of(cls, fact: Fact, best: EvidenceRow) -> "FactRow":
        filler = fact.object.id if isinstance(fact.object, Entity) else None
        claim = fact.subject.id, fact.subject.name, fact.slot, filler, str(fact.object)
        about = fact.confidence, fact.status, fact.statements
        return cls(fact.number, *claim, *about, best.quote, best.location, list(map(str, fact.spells)))


class SpellRow(Struct, gc=False):
    fact: int
    start: str | None = field(name="from")
    end: str | None = field(name="to")
    at: list[str]
    as_of: str | None
    past: bool
    post_at_id: str | None
    post_at: str | None
    stake: str | None
    role: str | None
    confidences: dict[str, float]  # Of its qualifiers.
    quote: str  # Of its fullest statement.
    location: str

    @classmethod
    def of(cls, fact: int, spell: Spell, fullest: EvidenceRow) -> "SpellRow":
        time = spell.start, spell.end, list(spell.at), spell.as_of, spell.past
        key, name = (spell.post_at.id, spell.post_at.name) if isinstance(spell.post_at, Entity) else (None, None)
        sure = {each.name: each.confidence for each in spell.qualifiers}
        return cls(fact, *time, key, name, spell.stake, spell.role, sure, fullest.quote, fullest.location)
