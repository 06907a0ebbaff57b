"""Accepted claims as statements: in a slot, with a normalised value and the span that states them."""

from collections.abc import Iterable, Sequence

from kbp.core.records import LocalEntity, Mention, Statement
from kbp.core.schema import Schema
from kbp.extraction.chronology import Chronology
from kbp.extraction.claims import Claim
from kbp.extraction.lifespans import is_term
from kbp.extraction.reading import Reading


def make_statements(
    reading: Reading,
    mentions: Sequence[Mention],
    entities: Sequence[LocalEntity],
    accepted: Iterable[tuple[Claim, float]],
    schema: Schema,
) -> list[Statement]:
    text, chronology = reading.text, Chronology(reading.text, reading.mentions)
    numbers = {id(mention): number for number, mention in enumerate(mentions)}
    best: dict[tuple[str, int, int, int], Statement] = {}
    for claim, confidence in sorted(accepted, key=lambda item: -item[1]):
        relation, subject, filler = claim.candidates[0]
        slot = schema.slot_for(relation, entities[filler.entity].level if filler.entity >= 0 else "")
        if slot is None or any(m.form == "nominal" and not entities[m.entity].name for m in (subject, filler)):
            continue
        if text.line_at(subject.first) is not text.line_at(filler.first):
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
        for each, is_backwards in [(slot, False), *schema.implied(slot, filler.type)]:
            name, (a, b) = each.name, (filler, subject) if is_backwards else (subject, filler)
            statement = Statement(
                name, numbers[id(a)], numbers[id(b)], value, span, round(confidence, 4), scores, patterns, parts=parts
            )
            best.setdefault((name, closing, a.entity, b.start if value else b.entity), statement)
    return sorted(
        best.values(), key=lambda statement: (statement.span, statement.subject, statement.object, statement.slot)
    )
