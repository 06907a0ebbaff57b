"""Facts read backwards. They are made last, so they always agree with what was kept."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from kbp.core.kb import KbFact, KnowledgeBase


def with_inverses(facts: Iterable[KbFact], kb: KnowledgeBase) -> Iterator[KbFact]:
    """Each fact, followed by its inverse if it joins two entities. An inverse shares its fact's evidence."""
    for fact in facts:
        yield fact
        if not (slot := kb.schema.slots[fact.slot]).is_string:
            inverse = slot.inverse_for(kb.entities[fact.object].type)
            yield structs.replace(fact, subject=fact.object, slot=inverse, object=fact.subject)
