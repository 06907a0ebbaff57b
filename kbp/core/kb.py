"""What the second phase makes of all documents: entities and facts."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec import Struct

from kbp.core.records import Extraction, Qualifier, Statement
from kbp.core.schema import Schema

# A fact that is not kept stays visible, with its evidence, but goes into no TAC file.
Status = Literal["kept", "outvoted", "over limit", "rejected"]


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


class KbFact(Struct, gc=False):
    subject: str  # An entity's id.
    slot: str
    object: str  # An entity's id, or the string of a string slot.
    confidence: float
    evidence: list[Support]  # The best first.
    status: Status = "kept"
    qualifiers: tuple[Qualifier, ...] = ()


@dataclass(slots=True)
class KnowledgeBase:
    extractions: list[Extraction]  # In order of document id.
    entities: dict[str, KbEntity]
    facts: list[KbFact]  # In one direction only; `assemble.inverses` gives the other.
    schema: Schema
