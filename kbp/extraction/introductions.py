"""The sentences that introduce a list or a table can date all its items."""

from functools import cache
from typing import NamedTuple

from kbp.core.records import Mention
from kbp.extraction.reading import Reading

_SENTENCES = 3


class Introduction(NamedTuple):
    appoints: bool = False  # "We announce the election of these new partners"
    effective: Mention | None = None  # "..., effective 1 May"
    as_of: Mention | None = None  # "The table shows our shareholders as of 1 May"


class Introductions:
    def __init__(self, reading: Reading) -> None:
        self._reading, self._text, self._read = reading, reading.text, cache(self._introduction)
        self._starts: list[int] = []  # For each sentence so far, the one after the last prose.

    def of(self, mention: Mention) -> Introduction:
        """An empty one for a mention in prose."""
        if not self._text.line_at(mention.first):
            return Introduction()
        for sentence in range(len(self._starts), mention.sentence + 1):
            first, last = self._text.bounds[sentence : sentence + 2]
            is_prose = not self._text.line_at(first) and self._text.words[last - 1] in ".:"
            self._starts.append(sentence + 1 if is_prose else self._starts[-1] if self._starts else 0)
        return self._read(self._starts[mention.sentence])

    def _introduction(self, end: int) -> Introduction:
        lexicon, lower, bounds = self._text.language.lexicon, self._text.lower, self._text.bounds
        for sentence in reversed(range(max(0, end - _SENTENCES), end)):
            words = set(lower[bounds[sentence] : bounds[sentence + 1]])
            if words & lexicon.list_cues:
                dates = [each for each in self._reading.in_sentence(sentence) if each.type == "DATE"]
                effective = next((each for each in dates if lower[each.first - 1] in lexicon.ahead), None)
                as_of = next((d for d in dates if " ".join(lower[d.first - 2 : d.first]) in lexicon.as_of), None)
                appoints = bool(words & lexicon.appointments) and bool(effective or words & lexicon.announcements)
                return Introduction(appoints, effective, as_of)
        return Introduction()
