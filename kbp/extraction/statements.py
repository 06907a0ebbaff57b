"""Accepted claims as statements: in a slot, with a normalised value and the span that states them."""

from collections.abc import Iterable, Sequence

from kbp.core.records import LocalEntity, Mention, Statement
from kbp.core.schema import Schema
from kbp.documents.text import Text
from kbp.extraction.claims import Claim
from kbp.lang.en.dates import normalise_date

_EMPLOYEE = "per:employee_or_member_of"


def make_statements(
    text: Text,
    mentions: Sequence[Mention],
    entities: Sequence[LocalEntity],
    accepted: Iterable[tuple[Claim, float]],
    schema: Schema,
) -> list[Statement]:
    numbers = {mention.start: number for number, mention in enumerate(mentions)}
    best: dict[tuple[str, int, int, int], Statement] = {}
    for claim, confidence in sorted(accepted, key=lambda item: -item[1]):
        relation, subject, filler = claim.candidates[0]
        slot = schema.slot_for(relation, entities[filler.entity].level if filler.entity >= 0 else "")
        if slot is None or any(m.form == "nominal" and not entities[m.entity].name for m in (subject, filler)):
            continue
        value = filler.name if slot.is_string else ""
        if filler.type == "DATE":
            value = normalise_date(value, text.date_at(filler.start))
        opening, closing = sorted((subject.sentence, filler.sentence))
        span = text.span(text.bounds[opening], text.bounds[closing + 1])
        support = {name: vote for name, vote in claim.votes.items() if vote.score >= 0.5 or name == "neural"}
        scores = {name: round(vote.score, 3) for name, vote in support.items()}
        patterns = tuple(vote.pattern for vote in support.values() if vote.pattern)
        # Whoever leads an organisation belongs to it.
        implied = [(_EMPLOYEE, filler, subject)] if slot.name == "org:top_members_employees" else []
        for name, a, b in [(slot.name, subject, filler), *implied]:
            statement = Statement(
                name, numbers[a.start], numbers[b.start], value, span, round(confidence, 4), scores, patterns
            )
            best.setdefault((name, closing, a.entity, b.start if value else b.entity), statement)
    return sorted(
        best.values(), key=lambda statement: (statement.span, statement.subject, statement.object, statement.slot)
    )
