"""Accepted claims as statements: in a slot, with a normalised value and the span that states them."""

from collections.abc import Sequence

from kbp.core.records import LocalEntity, Mention, Qualifier, Statement
from kbp.core.schema import Schema
from kbp.extraction.chronology import Chronology
from kbp.extraction.claims import Claim
from kbp.extraction.lifespans import is_term
from kbp.extraction.qualifiers import Qualification, QualifierFinder
from kbp.extraction.reading import Reading


def make_statements(
    reading: Reading,
    mentions: Sequence[Mention],
    entities: Sequence[LocalEntity],
    accepted: Sequence[tuple[Claim, float]],
    schema: Schema,
) -> list[Statement]:
    text, chronology = reading.text, Chronology(reading.text, reading.mentions)
    numbers = {id(mention): number for number, mention in enumerate(mentions)}
    finder = QualifierFinder(reading, chronology, schema, [claim for claim, _ in accepted])
    best: dict[tuple[str, int, int, int], Statement] = {}
    for claim, confidence in sorted(accepted, key=lambda item: -item[1]):
        relation, subject, filler = claim.candidates[0]
        slot = schema.slot_for(relation, entities[filler.entity].level if filler.entity >= 0 else "")
        if slot is None or any(m.form == "nominal" and not entities[m.entity].name for m in (subject, filler)):
            continue
        if claim.is_led and text.line_at(subject.first) is not text.line_at(filler.first):
            continue  # An item says nothing of its neighbour's subject.
        value = filler.name if slot.is_string else ""
        if filler.type == "DATE":
            if subject.type == "PER" and slot.identifies and is_term(filler, reading, chronology):
                continue
            value = chronology.value(filler)
        opening, closing = sorted((subject.sentence, filler.sentence))
        span, parts = text.passage(opening, closing + 1)
        support = {name: vote for name, vote in claim.votes.items() if vote.supports or vote.features}
        scores = {name: round(vote.score, 3) for name, vote in support.items()}
        patterns = tuple(vote.pattern for vote in support.values() if vote.pattern)
        qualifiers = tuple(_qualifier(found, numbers, entities) for found in finder.find(claim))
        for each, is_backwards in [(slot, False), *schema.implied(slot, filler.type)]:
            name, (a, b) = each.name, (filler, subject) if is_backwards else (subject, filler)
            statement = Statement(
                name,
                numbers[id(a)],
                numbers[id(b)],
                value,
                span,
                round(confidence, 4),
                scores,
                patterns,
                qualifiers,
                parts,
            )
            best.setdefault((name, closing, a.entity, b.start if value else b.entity), statement)
    return sorted(
        best.values(), key=lambda statement: (statement.span, statement.subject, statement.object, statement.slot)
    )


def _qualifier(found: Qualification, numbers: dict[int, int], entities: Sequence[LocalEntity]) -> Qualifier:
    """A place is given by its name, and not as "the company"."""
    name = entities[found.mention.entity].name if found.mention and found.mention.entity >= 0 else ""
    return Qualifier(found.name, name or found.value, round(found.confidence, 4), numbers.get(id(found.mention), -1))
