"""What the page asks of a stored KB. static/embedded.js gives the same answers from a report's data.

The page names entities and facts by what outlasts a run, never by number: the KB may be rebuilt under it.
"""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, structs

from kbp.api.kb import KB
from kbp.core.errors import KbpError
from kbp.core.records import Span
from kbp.query.records import Entity, Fact, Match, Member, Naming, Quote
from kbp.query.resolve import NoSingleEntity
from kbp.viewer.timeline import timeline_rows

Limit = Annotated[int, Meta(ge=1, le=1000)]
View = dict[str, object]
MARGIN = 50_000  # Characters shown on each side of a sentence. A browser takes seconds to lay out a whole book.


def run_summary(kb: KB) -> View:
    """What may be shared of a run: it holds none of this machine's paths."""
    shown = ("documents", "words", "entities", "facts", "seconds", "skipped")
    return {"name": Path(kb.summary.corpus).name} | {name: getattr(kb.summary, name) for name in shown}


def summary(kb: KB) -> View:
    return run_summary(kb) | {"settings": kb.summary.settings, "stages": kb.summary.stages}


def entities(kb: KB, limit: Limit, offset: int = 0, type: str = "") -> list[Entity]:
    return kb.entities(type=type, offset=offset, limit=limit)


def search(kb: KB, name: str, limit: Limit) -> list[Match]:
    return kb.search(name, limit=limit)


def entity(kb: KB, id: str, limit: Limit, neighbours: Limit, least: float = 0.0, dropped: bool = False) -> View:
    """All of an entity's page, with up to `limit` facts of each slot."""
    centre = find_entity(kb, id)
    slots = [
        {"slot": slot, "count": count, "facts": facts(kb, id, slot, limit, 0, least, dropped)}
        for slot, count in kb.slots(centre, min_confidence=least, kept_only=not dropped).items()
    ]
    graph = kb.neighbourhood(centre, min_confidence=least, limit=neighbours + 1)
    ties = [kb.fact(tie.number, inverse=True) if tie.object == centre else tie for tie in graph.facts]
    return {
        "entity": centre,
        "names": kb.names(centre),
        "slots": slots,
        "timeline": timeline_rows(kb, centre, least),
        "graph": structs.replace(graph, facts=ties),
        "members": kb.members(centre, limit=limit),
    }


def facts(
    kb: KB, id: str, slot: str, limit: Limit, offset: int = 0, least: float = 0.0, dropped: bool = False
) -> list[Fact]:
    return kb.facts(find_entity(kb, id), slot, min_confidence=least, kept_only=not dropped, offset=offset, limit=limit)


def members(kb: KB, id: str, limit: Limit, offset: int = 0) -> list[Member]:
    return kb.members(find_entity(kb, id), offset=offset, limit=limit)


def evidence(kb: KB, id: str, slot: str, value: str, rank: int = 0, naming: str = "") -> View:
    """One statement of a fact, in its document. With an argument as `naming`, that is open where it was named."""
    fact = find_fact(kb, id, slot, value)
    (statement,) = kb.evidence(fact, offset=min(rank, fact.statements - 1), limit=1)
    namings: dict[str, Naming] = {each.argument: each.naming for each in statement.identities}
    context = _clip(kb.context(namings.get(naming) or statement))
    return {"fact": fact, "count": fact.statements, "statement": statement, "context": context}


def find_entity(kb: KB, id: str) -> Entity:
    """By id alone: an entity that is gone must not be taken for one with a similar name."""
    try:
        if (found := kb.entity(id)).id == id:
            return found
    except NoSingleEntity:
        pass
    raise KbpError("this entity is not in the knowledge base; a correction or a new run may have changed it")


def find_fact(kb: KB, id: str, slot: str, value: str) -> Fact:
    """`value` is a string, or an entity's id. The fact is sought from whichever end has fewer."""
    subject, known = find_entity(kb, id), kb.schema.slots.get(slot)
    filler = find_entity(kb, value) if known and not known.is_string else value
    if known and isinstance(filler, Entity) and filler.facts < subject.facts:
        backwards = kb.facts(filler, known.inverse_for(filler.type), kept_only=False)
        found = [kb.fact(fact.number, inverse=not fact.inverse) for fact in backwards if fact.object == subject]
    else:
        found = [fact for fact in kb.facts(subject, slot, kept_only=False) if fact.object == filler]
    if not found:
        raise KbpError("this fact is not in the knowledge base; a correction or a new run may have changed it")
    return found[0]


def _clip(context: Quote) -> Quote:
    first, last = context.sentence or (0, 0)
    start, end = max(0, first - MARGIN), last + MARGIN
    before, after = "… " * (start > 0), " …" * (end < len(context.text))

    def moved(span: Span | None) -> Span | None:
        shift = len(before) - start
        return (span[0] + shift, span[1] + shift) if span and start <= span[0] and span[1] <= end else None

    spans = map(moved, (context.sentence, context.subject, context.object))
    return Quote(before + context.text[start:end] + after, *spans)
