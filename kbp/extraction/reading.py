"""A text with its mentions, and all that the encoder makes of them."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from kbp.core.records import Mention
from kbp.documents.text import Text
from kbp.extraction.candidates import Candidate
from kbp.lang.base import Doubt, plain_words

UNHEARD = -6.0  # Lower logits of coreference are not kept.


@dataclass(slots=True)
class Reading:
    """Scores are logits. The tables know a mention by its first word."""

    text: Text
    mentions: list[Mention] = field(default_factory=list)  # In order, without overlaps and without posters.
    coreference: list[tuple[Mention, Mention, float]] = field(default_factory=list)  # The later mention first.
    types: dict[int, dict[str, float]] = field(default_factory=dict)  # The probability of each type, for a name.
    sureness: dict[int, float] = field(default_factory=dict)  # The mean probability of a mention's type.
    candidates: list[tuple[Candidate, float]] = field(default_factory=list)
    qualifiers: dict[tuple[str, int, int], float] = field(default_factory=dict)  # By label and pair.
    shares: dict[tuple[int, int], Mention] = field(default_factory=dict)  # A form's percentage, by firm and holder.
    keys: dict[int, np.ndarray] = field(default_factory=dict)  # Its query and key, if there are several windows.
    window_starts: list[tuple[int, int]] = field(default_factory=list)  # Each window's first new word, and first word.
    parties: dict[int, Mention] = field(default_factory=dict)  # The name that each defined term stands for.
    _doubts: dict[tuple[int, int], Doubt] = field(default_factory=dict)

    def in_sentence(self, sentence: int) -> Sequence[Mention]:
        return within(self.mentions, *self.text.bounds[sentence : sentence + 2])

    def window_start(self, mention: Mention) -> int:
        """The first word that the encoder saw together with a mention."""
        number = bisect_right(self.window_starts, (mention.first, mention.first))
        return self.window_starts[number - 1][1] if number else 0

    def recall(self, later: Mention, earlier: Mention) -> float:
        """The logit that two mentions of different windows corefer."""
        if earlier.is_poster or later.first not in self.keys or earlier.first not in self.keys:
            return 0.0
        query, key = self.keys[later.first][0], self.keys[earlier.first][1]
        return float(query.dot(key)) / len(key)

    def doubt(self, candidate: Candidate) -> Doubt:
        """Whether the sentence denies, plans, supposes or asks about what it would otherwise state."""
        first, second = sorted(candidate[1:], key=lambda mention: mention.first)
        if (key := (first.first, second.first)) not in self._doubts:
            self._doubts[key] = self._doubt(first, second) if first.sentence == second.sentence else ""
        return self._doubts[key]

    def _doubt(self, first: Mention, second: Mention) -> Doubt:
        start, end = self.text.bounds[first.sentence : first.sentence + 2]
        words = plain_words(self.text.lower[start:end])
        for mention in self.in_sentence(first.sentence):
            words[mention.first - start : mention.last - start] = "_" * (mention.last - mention.first)
        between = words[first.last - start : second.first - start]
        before, after = words[: first.first - start], words[second.last - start :]
        following = plain_words(self.text.lower[end : self.text.bounds[first.sentence + 1 : first.sentence + 3][-1]])
        return self.text.language.doubt(before, between, after, following, self.text.is_possessive(first))


def within(mentions: Sequence[Mention], first: int, last: int) -> Sequence[Mention]:
    """Those of some ordered mentions that start in a range of words."""
    start, end = (bisect_left(mentions, word, key=lambda mention: mention.first) for word in (first, last))
    return mentions[start:end]
