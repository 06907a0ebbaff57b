"""Chooses among mentions that overlap."""

from collections.abc import Iterable

from kbp.core.records import MAX_MENTION_CHARACTERS, Mention


def without_overlaps(mentions: Iterable[Mention]) -> list[Mention]:
    """Keep each mention that touches none kept before it. The result is in text order.

    A full URL comes before all else, since taggers find names inside one.
    """
    taken: set[int] = set()
    kept = []
    for mention in sorted(mentions, key=lambda m: not (m.type == "URL" and ("/" in m.name or "www." in m.name))):
        words = range(mention.first, mention.last)
        if taken.isdisjoint(words) and len(mention.text) <= MAX_MENTION_CHARACTERS:
            taken.update(words)
            kept.append(mention)
    return sorted(kept, key=lambda mention: mention.first)
