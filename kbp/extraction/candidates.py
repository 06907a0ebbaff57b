"""Candidates: the pairs of mentions that might fill a slot."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kbp.core.records import Mention
from kbp.core.schema import Schema, Slot

BRIDGING = ("PER", "ORG")  # What a later sentence can leave unsaid: "The cause was cancer".


class Candidate(NamedTuple):
    relation: str
    subject: Mention
    object: Mention


def fits(slot: Slot, subject: Mention, filler: Mention) -> bool:
    """Whether two mentions of the right types can stand in a slot."""
    if slot.kind == "name":
        return filler.form == "name" and filler.name.casefold() != subject.name.casefold()
    if slot.kind == "origin" and (filler.form != "name" or filler.level in ("city", "province")):
        return False
    return subject.entity < 0 or subject.entity != filler.entity


def all_pairs(mentions: Iterable[Mention], schema: Schema) -> Iterator[Candidate]:
    """Every typed pair within a sentence."""
    sentences = defaultdict(list)
    for mention in mentions:
        if not mention.is_poster:
            sentences[mention.sentence].append(mention)
    for sentence in sentences.values():
        for subject in sentence:
            for filler in sentence:
                for relation in schema.between.get((subject.type, filler.type), ()):
                    if subject is not filler and fits(schema.relations[relation], subject, filler):
                        yield Candidate(relation, subject, filler)


def closest_pairs(mentions: Iterable[Mention], schema: Schema) -> list[Candidate]:
    """For each slot, subject and sentence, the closest mention of the right type (Wu 2016, section 2.2)."""
    closest: dict[tuple[str, int], Candidate] = {}
    for candidate in sorted(all_pairs(mentions, schema), key=distance):
        relation, subject, filler = candidate
        if slot := schema.slot_for(relation, filler.level.replace("nationality", "country")):
            closest.setdefault((slot.name, subject.first), candidate)
    return list(closest.values())


def distance(candidate: Candidate) -> int:
    """The number of words between its mentions."""
    _, subject, filler = candidate
    return max(subject.first - filler.last, filler.first - subject.last)
