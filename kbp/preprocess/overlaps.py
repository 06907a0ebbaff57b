"""Chooses among mentions that overlap."""

from collections.abc import Iterable

from kbp.records import Mention


def without_overlaps(mentions: Iterable[Mention]) -> list[Mention]:
    """Keep each mention that touches none kept before it. The result is in text order.

    A full URL comes before all else, since taggers find names inside one.
    """
    taken: set[int] = set()
    kept = []
    for mention in sorted(mentions, key=lambda m: not (m.type == "URL" and ("/" in m.name or "www." in m.name))):
        if taken.isdisjoint(words := range(mention.first, mention.last)):
            taken.update(words)
            kept.append(mention)
    return sorted(kept, key=lambda mention: mention.first)
