"""What the second phase makes of all documents: entities and facts."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec import Struct

from kbp.core.records import AS_OF, AT, FROM, PAST, TO, Extraction, Statement
from kbp.core.schema import Schema

# A fact that is not kept stays visible, with its evidence, but goes into no TAC file.
Status = Literal["kept", "outvoted", "over limit", "rejected"]
BY_USER = -1  # The evidence of a qualifier that a correction gave.


class Membership(NamedTuple):
    """A local entity, as part of an entity."""

    doc: int  # Indexes `KnowledgeBase.extractions`.
    entity: int  # Indexes that extraction's entities.
    reason: str  # Why it was merged with the members before it.


class KbEntity(Struct, gc=False):
    id: str
    type: str
    name: str
    names: list[str]  # All that it is called, the commonest first.
    members: list[Membership]
    level: str = ""
    links: tuple[str, ...] = ()  # Outside ids, such as "GeoNames:2644688" and "Wikidata:Q39121".


class Support(NamedTuple):
    doc: int
    statement: Statement


class SpellQualifier(Struct, frozen=True, gc=False):
    name: str
    value: str  # A date, a percentage or an entity's id.
    confidence: float
    evidence: int  # The rank, in its fact's evidence, of the statement that gives it.


class KbSpell(Struct, gc=False):
    """One time that a fact held: a term of office at one place, a marriage, a holding of one size."""

    qualifiers: list[SpellQualifier]
    rank: int  # Of its fullest statement.
    over_by: str = ""  # The date of something else that ended it, such as a death.

    def get(self, name: str) -> SpellQualifier | None:
        return next((each for each in self.qualifiers if each.name == name), None)

    def value(self, name: str) -> str:
        return each.value if (each := self.get(name)) else ""

    @property
    def dates(self) -> list[str]:
        """Those at which it is known to have held."""
        return [each.value for each in self.qualifiers if each.name in (FROM, TO, AT, AS_OF)]

    @property
    def is_past(self) -> bool:
        """An end that was still to come when it was announced does not make it past."""
        return bool(self.get(PAST) or self.over_by or (self.get(TO) and not self.get(AS_OF)))


class KbFact(Struct, gc=False):
    subject: str  # An entity's id.
    slot: str
    object: str  # An entity's id, or the string of a string slot.
    confidence: float
    evidence: list[Support]  # The best first.
    status: Status = "kept"
    spells: list[KbSpell] = []  # In order of time. A fact of which nothing more is known has none.

    @property
    def is_past(self) -> bool:
        return bool(self.spells) and all(spell.is_past for spell in self.spells)


@dataclass(slots=True)
class KnowledgeBase:
    extractions: list[Extraction]  # In order of document id.
    entities: dict[str, KbEntity]
    facts: list[KbFact]  # In one direction only; `assemble.inverses` gives the other.
    schema: Schema
