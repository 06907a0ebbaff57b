"""An entity's timeline, in the form in which the page draws it."""

from collections.abc import Container

from kbp.api.kb import KB
from kbp.query.records import Entity, Episode


def timeline_rows(kb: KB, entity: Entity, least: float, facts: Container[int] | None = None) -> list[dict[str, object]]:
    """Of these facts only, if any are given. A place has none: it would list all who live there."""
    episodes = kb.timeline(entity, min_confidence=least) if entity.type in ("PER", "ORG") else []
    return [_row(kb, entity, each) for each in episodes if facts is None or each.fact.number in facts]


def _row(kb: KB, entity: Entity, episode: Episode) -> dict[str, object]:
    fact, spell, slot = episode.fact, episode.spell, kb.schema.slots[episode.fact.slot]
    other = spell.post_at if fact.subject == entity else fact.subject
    value = fact.object.id if isinstance(fact.object, Entity) else fact.object
    if isinstance(fact.object, Entity):
        label, other = spell.role or spell.stake or "", fact.object
    else:
        label = "" if slot.kind == "date" else fact.object
    return {
        "group": "posts" if slot.tie in ("post", "staff") else "dates" if slot.kind == "date" else fact.slot,
        "label": label,
        "confidence": fact.confidence,
        "other": isinstance(other, Entity) and {"id": other.id, "name": other.name, "type": other.type},
        "route": {"id": fact.subject.id, "slot": fact.slot, "value": value, "rank": spell.evidence},
        "spell": {"from": spell.start, "to": spell.end, "at": spell.at, "as_of": spell.as_of, "past": spell.past},
    }
