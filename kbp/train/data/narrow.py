"""Narrows what partly labelled sources leave open.

Where a source allows several tags, the model is free to pick any. It learns to know that source by its style, and then
picks a wrong one in all text of that style.
"""

from collections import Counter
from collections.abc import Iterable

from kbp.encoder.labels import Kind
from kbp.names.organisations import is_region
from kbp.preprocess.places import load_places
from kbp.train.data.example import OUTSIDE, PLACES, Example, Kinds, kinds

_FACILITY_WORDS = frozenset(
    """abbey airport arena avenue base basilica boulevard bridge building canal castle cathedral cemetery center centre
    chapel church dam estate expressway field fort garden gardens gate hall harbor harbour highway hospital hotel house
    interstate library line mall manor monastery mosque motorway museum observatory palace park plaza port prison
    railway road route square stadium station street temple terminal theater theatre tower trail tunnel""".split()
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
    for mention in example.mentions:
        if len(mention.kinds) > 1:
            mention.kinds = _narrowed(mention.kinds, text.string(mention.first, mention.last))
    example.outside = [
        at
        for at, word in enumerate(text.words)
        if text.lower[at] in ordinary and (not word[0].isupper() or at in text.openers) and not example.owner(at)
    ]


def _narrowed(allowed: Kinds, name: str) -> Kinds:
    if OUTSIDE not in allowed and allowed >= PLACES:
        if is_region(name):
            return kinds("LOC")
        if places := load_places().lookup(name):
            return frozenset([Kind("GPE"), *(Kind("GPE", level=place.level) for place in places)])
    return allowed - {_FACILITY} if _FACILITY_WORDS.isdisjoint(name.lower().split()) else allowed
