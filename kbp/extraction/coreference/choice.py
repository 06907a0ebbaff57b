"""Chooses among a mention's options, by what the encoder says and by the discourse so far."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from itertools import islice

from kbp.core.logistic import sigmoid
from kbp.core.records import Mention
from kbp.extraction.coreference.referents import Link, Referent, Referents
from kbp.extraction.coreference.weights import Features, LinkWeights, Option
from kbp.extraction.reading import UNHEARD

_RECENT, _FREQUENT = 3, 3  # How many of each are weighed for an anaphor, beside those that the encoder suggests.


class Discourse:
    """Who has been mentioned so far: how lately, how often, and by which word."""

    def __init__(self, referents: Referents, weights: LinkWeights) -> None:
        self._referents, self._weights, self._reading = referents, weights, referents.reading
        self._latest: dict[str, dict[Referent, Mention]] = defaultdict(dict)  # By type, the most recent last.
        self._frequent: dict[str, list[Referent]] = defaultdict(list)
        self._counts: Counter[Referent] = Counter()
        self._totals: Counter[str] = Counter()
        self._opening: dict[str, Referent] = {}  # The first that is named, of each type.
        self.meant: dict[Hashable, Referent] = {}  # What each word last stood for,
        self._uses: dict[Hashable, Counter[Referent]] = defaultdict(Counter)  # and how often for whom.

    def note(self, mention: Mention, word: Hashable) -> None:
        self.meant[word] = referent = self._referents.of[mention.first]
        self._uses[word][referent] += 1
        latest, frequent = self._latest[referent.type], self._frequent[referent.type]
        latest.pop(referent, None)
        latest[referent] = mention
        self._counts[referent] += 1
        self._totals[referent.type] += 1
        if referent.lines:
            self._opening.setdefault(referent.type, referent)
        if referent not in frequent and (
            len(frequent) < _FREQUENT or self._counts[referent] > self._counts[frequent[-1]]
        ):
            frequent[_FREQUENT - 1 :] = [referent]
        frequent.sort(key=self._counts.__getitem__, reverse=True)

    def salient(self, type: str) -> list[Referent]:
        opening = [self._opening[type]] if type in self._opening else []
        return [*islice(reversed(self._latest[type]), _RECENT), *self._frequent[type], *opening]

    def heard(self, mention: Mention) -> dict[Referent, list[tuple[Mention, float]]]:
        """The encoder's scores of a mention with those of each referent near it."""
        heard, of = defaultdict(list), self._referents.of
        for item in self._referents.scores.get(mention.first, ()):
            if referent := of.get(item[0].first):
                heard[referent].append(item)
        return heard

    def choose(self, kind: str, mention: Mention, word: Hashable, options: Iterable[Option]) -> Link | None:
        """Adds the features that all kinds share. The likeliest referent comes first; None if a new one is likelier."""
        heard, options = self.heard(mention), list(options)
        uses = self._uses[word]
        total = uses.total() + 2  # One or two uses make no habit.
        for referent, features in options:
            if referent:
                self._describe(mention, referent, heard.get(referent, []), features)
                features["the word's last meaning"] = self.meant.get(word) is referent
                features["the word's usual meaning"] = uses[referent] / total
        probabilities = self._weights.probabilities(kind, mention, options)
        best = max(range(len(options)), key=probabilities.__getitem__)
        if not (chosen := options[best].referent):
            return None
        odds = [(each, p) for (each, _), p in zip(options, probabilities, strict=True) if each and each is not chosen]
        return Link("context" if chosen in heard else "earlier context", [(chosen, probabilities[best]), *odds])

    def _describe(
        self, mention: Mention, referent: Referent, heard: list[tuple[Mention, float]], found: Features
    ) -> None:
        latest, count = self._latest[referent.type].get(referent), self._counts[referent]
        in_window = latest and latest.first >= self._reading.window_start(mention)
        if heard:
            other, best = max(heard, key=lambda item: item[1])
            found["best"], found["best, likely"] = (best - UNHEARD) / 5, sigmoid(best)
            found["mean"] = sum([sigmoid(score) for _, score in heard]) / len(heard)
            found["best, with a name"] = max(
                [sigmoid(score) for each, score in heard if each.form == "name"], default=0
            )
            found["best, comes later"] = sigmoid(best) * (other.first > mention.first)
            found["best, its doubt"] = sigmoid(best) * (1 - self._referents.probability(other))
        elif in_window:
            found["denied"] = 1
        if not latest:
            found["not yet mentioned"] = 1
            return
        side = "near" if in_window else "far"
        found[side] = 1
        found[f"{side}, sentences since"] = math.log1p(mention.sentence - latest.sentence)
        found[f"{side}, share"] = count / self._totals[referent.type]
        found[f"{side}, opens"] = self._opening.get(referent.type) is referent
        found[f"{side}, latest"] = next(reversed(self._latest[referent.type])) is referent
        found["mentions"] = math.log(min(count, 30))
        if not in_window and self._reading.keys:
            recalled = self._reading.recall(mention, latest), self._reading.recall(mention, referent.mentions[0])
            found["recalls the latest"], found["recalls the fullest"] = (min(3, max(-6, each)) / 3 for each in recalled)
