"""Chooses among mentions that overlap."""

from collections.abc import Iterable

from kbp.core.records import MAX_MENTION_CHARACTERS, Mention

BY_LAYOUT = "layout"  # The reason of a mention that its place in a list shows.


def without_overlaps(mentions: Iterable[Mention]) -> list[Mention]:
    """Keep each mention that touches none kept before it. The result is in text order."""
    taken: set[int] = set()
    kept = []
    for mention in sorted(mentions, key=lambda mention: not _is_certain(mention)):
        words = range(mention.first, mention.last)
        if taken.isdisjoint(words) and len(mention.text) <= MAX_MENTION_CHARACTERS:
            taken.update(words)
            kept.append(mention)
    return sorted(kept, key=lambda mention: mention.first)


def _is_certain(mention: Mention) -> bool:
    """Such a one comes before all else. Taggers find names inside a full URL."""
    return mention.reason == BY_LAYOUT or (mention.type == "URL" and ("/" in mention.name or "www." in mention.name))
