"""Varies an example without changing its labels: other names, other fillers and other letter case."""

import random
from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from kbp.extraction.model import Kind
from kbp.lang import load_language
from kbp.train.sources.example import Example, Marked

ENGLISH = load_language("en")

_PERSON = frozenset([Kind("PER")])
_ORGANISATION = frozenset([Kind("ORG")])
_SWAPPED_WHOLE = {
    frozenset([kind]) for kind in (Kind("GPE", level="city"), Kind("TITLE"), Kind("CHARGE"), Kind("CAUSE"))
}


class Variant(NamedTuple):
    words: list[str]
    offsets: list[int]  # Where each original word, and the end, now lies.


class Augmenter:
    """Swaps names and fillers for those of other examples, which come from many cultures."""

    def __init__(self, examples: Iterable[Example]) -> None:
        pools: dict[str, set[tuple[str, ...]]] = defaultdict(set)
        for example in (example for example in examples if example.text.language is ENGLISH):
            for word, role in _name_roles(example).items():
                pools[role].add((word,))
            for mention in example.mentions:
                if mention.kinds in _SWAPPED_WHOLE and not (words := _words(example, mention))[0].isupper():
                    pools[_role(mention, words)].add(words)
        self._pools = {role: sorted(pool) for role, pool in pools.items()}

    def vary(self, example: Example, rng: random.Random) -> Variant:
        slots: list[tuple[str, ...]] = [(word,) for word in example.text.words]
        if rng.random() < 0.6 and example.text.language is ENGLISH:
            self._swap(example, slots, rng)
        words = [word for slot in slots for word in slot]
        chance = rng.random()
        if chance < 0.06:
            words = [*map(str.lower if chance < 0.04 else str.upper, words)]
        return Variant(words, [0, *accumulate(map(len, slots))])

    def _swap(self, example: Example, slots: list[tuple[str, ...]], rng: random.Random) -> None:
        names = {
            word: rng.choice(self._pools[role]) for word, role in _name_roles(example).items() if role in self._pools
        }
        wholes: dict[tuple[str, ...], tuple[str, ...]] = {}
        for mention in example.mentions:
            words = _words(example, mention)
            if mention.kinds in (_PERSON, _ORGANISATION):
                slots[mention.first : mention.last] = [names.get(word, (word,)) for word in words]
            elif mention.kinds in _SWAPPED_WHOLE and (pool := self._pools.get(_role(mention, words))):
                # A title often decides other facts: a chief executive leads, and a senator serves a state.
                keep = rng.random() < 0.6 or ("TITLE" in mention.types and not _only_a_title(example, mention))
                other = wholes.setdefault(words, words if keep else rng.choice(pool))
                slots[mention.first : mention.last] = [other, *[()] * (len(words) - 1)]


def _words(example: Example, mention: Marked) -> tuple[str, ...]:
    return tuple(example.text.words[mention.first : mention.last])


def _role(mention: Marked, words: tuple[str, ...]) -> str:
    return f"{min(mention.kinds).type} {words[0].islower()}"


def _only_a_title(example: Example, title: Marked) -> bool:
    near = (m for m in example.mentions if abs(m.first - title.first) < 12)
    return not any(m.types & {"ORG", "GPE"} for m in near)


def _name_roles(example: Example) -> dict[str, str]:
    """The surnames of an example, and those given names whose bearer's gender its pronouns show."""
    lower = example.text.lower
    genders = {
        m.entity: ENGLISH.lexicon.gendered[lower[m.first]]
        for m in example.mentions
        if m.entity and lower[m.first] in ENGLISH.lexicon.gendered
    }
    roles = {}
    for mention in example.mentions:
        words = _words(example, mention)
        if mention.kinds == _PERSON and len(words) == 2 and all(word.istitle() and len(word) > 2 for word in words):
            roles[words[1]] = "surname"
            if mention.entity in genders:
                roles[words[0]] = genders[mention.entity]
    return roles
