"""Narrows what partly labelled sources leave open.

Where a source allows several tags, the model is free to pick any. It learns to know that source by its style, and then
picks a wrong one in all text of that style.
"""

from collections import Counter
from collections.abc import Iterable

from kbp.extraction.mentions.places import load_places
from kbp.extraction.model import Kind
from kbp.lang import load_language
from kbp.train.sources.example import OUTSIDE, PLACES, Example, Kinds, kinds

ENGLISH = load_language("en")

_FACILITY_WORDS = frozenset(  # Words that leave a facility possible.
    """base center centre church estate field fort garden gardens gate harbor harbour hospital hotel house interstate
    library line mall manor museum observatory park plaza port railway route theater theatre trail""".split()
)
_FACILITY = Kind("FAC")


def ordinary_words(exhaustive: Iterable[Example]) -> frozenset[str]:
    """The words that fully labelled text almost never has inside a mention."""
    seen, inside = Counter[str](), Counter[str]()
    for example in exhaustive:
        seen.update(example.text.lower)
        inside.update(word for m in example.mentions for word in example.text.lower[m.first : m.last])
    return frozenset(word for word, count in seen.items() if count >= 2 and inside[word] <= count / 50)


def narrow(example: Example, ordinary: frozenset[str]) -> None:
    text = example.text
    example.allow_unnamed()
    for mention in example.mentions:
        if len(mention.kinds) > 1:
            name, before = text.string(mention.first, mention.last), text.lower[mention.first - 1]
            mention.kinds = _narrowed(mention.kinds, name, before)
    example.outside = [
        at
        for at, word in enumerate(text.words)
        if text.lower[at] in ordinary and (not word[0].isupper() or at in text.openers) and not example.owner(at)
    ]


def _narrowed(allowed: Kinds, name: str, before: str) -> Kinds:
    words = name.lower().split()
    by_head, places = ENGLISH.bodies.type_by_head(name), load_places().lookup(name)
    if allowed >= PLACES and by_head and not places:
        return kinds(by_head)
    may_be_facility = by_head == "FAC" or not _FACILITY_WORDS.isdisjoint(words)
    if allowed >= PLACES and OUTSIDE not in allowed:
        if (
            ENGLISH.bodies.is_region(name)
            or before in ("river", "rivers")
            or (before == "the" and not places and len(words) == 1)
        ):
            return kinds("LOC")
        if places:
            return frozenset([Kind("GPE"), *(Kind("GPE", level=place.level) for place in places)])
        if not may_be_facility:
            allowed -= kinds("ORG")
    return allowed if may_be_facility else allowed - {_FACILITY}
