"""Candidate answers: the spans that may be objects, gathered by name with the patterns that match them (C3)."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from kbp.complete.finder import Sighting
from kbp.complete.fragments import Harvest
from kbp.complete.patterns import PatternSet
from kbp.complete.settings import HarpoonSettings
from kbp.complete.words import Name, is_word

_MOST_CANDIDATES = 15  # Of those that the finder proposes for one question.


@dataclass(slots=True)
class Guess:
    name: Name
    sightings: list[Sighting] = field(default_factory=list)  # The best first.
    patterns: Counter[str] = field(default_factory=Counter)

    def damped(self) -> dict[str, float]:
        """The counts of its patterns, where each further match says less."""
        return {pattern: math.log2(1 + count) for pattern, count in self.patterns.items()}


def word_sightings(harvest: Harvest, settings: HarpoonSettings) -> Iterator[Sighting]:
    """The paper's objects: the words that a pattern could reach from the subject."""
    for fragment in harvest.fragments:
        passage, spans = fragment.passage, set()
        for first, last in fragment.subjects:
            reach = settings.k + settings.object_words
            for words in (
                [*passage.word_spans(0, first)][-reach:],
                [*passage.word_spans(last, len(passage.units))][:reach],
            ):
                spans |= {
                    (start, end)
                    for i, (start, _) in enumerate(words)
                    for _, end in words[i : i + settings.object_words]
                }
        for span in sorted(spans):
            if fragment.is_free(span) and all(map(is_word, passage.units[slice(*span)])):
                yield Sighting(fragment, span)


def gather(sightings: Iterable[Sighting], patterns: PatternSet, settings: HarpoonSettings) -> list[Guess]:
    by_name = defaultdict(list)
    for sighting in sorted(sightings, key=lambda sighting: -sighting.probability):
        by_name[sighting.fragment.passage.units[slice(*sighting.span)]].append(sighting)
    names = [name for name in by_name if any(map(is_word, name))]
    if learned := settings.objects == "learned":
        names = sorted(names, key=lambda name: -sum(sighting.probability for sighting in by_name[name]))[
            :_MOST_CANDIDATES
        ]
    candidates = [Guess(name, by_name[name] if learned else []) for name in names]

    matches: dict[int, list[tuple[str, Guess, Sighting]]] = defaultdict(list)  # By fragment.
    for candidate in candidates:
        for sighting in by_name[candidate.name]:
            if context := sighting.fragment.context(sighting.span, settings.k):
                matches[id(sighting.fragment)] += [
                    (pattern, candidate, sighting) for pattern in patterns.match(context)
                ]
    for found in matches.values():
        found.sort(key=lambda match: patterns.precedence(match[0]))
        for pattern, candidate, sighting in found[:1] if settings.matching == "longest" else found:
            candidate.patterns[pattern] += 1
            if not learned:
                candidate.sightings.append(sighting)
    return [candidate for candidate in candidates if candidate.sightings]
