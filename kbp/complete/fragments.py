"""Queries (T1, C1), the text fragments that they find (T2, C2), and keywords (T3)."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from kbp.complete.facts import Question
from kbp.complete.patterns import Surroundings
from kbp.complete.settings import HarpoonSettings
from kbp.complete.snippets import Snippet, SnippetSource, sentences
from kbp.complete.words import Name, Tokeniser, Units, is_word
from kbp.core.records import Span

_WORD_UNITS = 4  # Few words of a segmenter are longer.


class Fragment(NamedTuple):
    """A piece of text that names a subject."""

    snippet: Snippet
    passage: Units
    subjects: list[Span]

    def nearest_subject(self, span: Span) -> Span:
        return min(self.subjects, key=lambda subject: max(subject[0] - span[1], span[0] - subject[1]))

    def find(self, name: Name) -> list[Span]:
        """Where a name stands, apart from the subject."""
        return [span for span in self.passage.find(name) if self.is_free(span)]

    def is_free(self, span: Span) -> bool:
        return all(span[1] <= first or last <= span[0] for first, last in self.subjects)

    def context(self, span: Span, k: int) -> Surroundings | None:
        """The words round an object and the subject next to it, if 1 to k words lie between them."""
        subject = self.nearest_subject(span)
        left, right = sorted((subject, span))
        reach, words = (k + 1) * _WORD_UNITS, self.passage.words
        if not 0 < right[0] - left[1] < reach or len(between := words(left[1], right[0])) > k:
            return None
        before = words(max(0, left[0] - reach), left[0])
        after = words(right[1], min(len(self.passage.units), right[1] + reach))
        return Surroundings.of(before, between, after, left == subject, k)


@dataclass(slots=True)
class Harvest:
    """All that the queries about one question found."""

    question: Question
    subject: Name
    snippets: list[Snippet]
    fragments: list[Fragment]


class Harvester:
    def __init__(self, search: SnippetSource, tokeniser: Tokeniser, settings: HarpoonSettings) -> None:
        self._search, self._tokeniser, self._settings = search, tokeniser, settings
        self._passage = lru_cache(maxsize=1 << 16)(tokeniser.passage)

    def harvest(self, question: Question, queries: Sequence[Sequence[str]], objects: Sequence[Name] = ()) -> Harvest:
        """Search for the subject with each list of further terms, and keep the fragments that name it."""
        snippets = self._snippets(question.subject, queries)
        for prefix in self._tokeniser.affixes.prefixes:
            snippets += self._snippets(prefix + question.subject, queries[:1])
        subject, fragments = self._tokeniser.name(question.subject), []
        # Copies of one text are not further evidence.
        parts: dict[str, Snippet] = {}
        for part in chain.from_iterable(map(self._cut, snippets)):
            parts.setdefault(part.text, part)
        for snippet in parts.values():
            passage = self._passage(snippet.text)
            if spans := passage.find(subject):
                fragments.append(Fragment(snippet, self._segmented(passage, [subject, *objects]), spans))
        return Harvest(question, subject, snippets, fragments)

    def background(self) -> Counter[str]:
        """In how many snippets of ordinary text each word stands."""
        passages = (self._segmented(self._tokeniser.passage(text), ()) for text in self._search.background())
        return Counter(word for passage in passages for word in set(passage.words(0, len(passage.units))))

    def _segmented(self, passage: Units, names: Sequence[Name]) -> Units:
        if self._settings.segmenter == "none":
            return passage
        return passage.segmented(span for name in names for span in passage.find(name))

    def _snippets(self, subject: str, queries: Sequence[Sequence[str]]) -> list[Snippet]:
        results = (self._search.search([subject, *terms], self._settings.snippets) for terms in queries)
        return list(dict.fromkeys(snippet for result in results for snippet in result))

    def _cut(self, snippet: Snippet) -> list[Snippet]:
        if self._settings.fragments == "snippet":
            return [snippet]
        text, source, offset = snippet
        return [Snippet(text[start:end].rstrip(), source, offset + start) for start, end in sentences(text)]


def completion_queries(names: Sequence[str], keywords: Sequence[str]) -> list[list[str]]:
    """The terms that follow the subject: each name of the relation, alone and with each keyword."""
    starts = [[name] for name in names] or [[]]
    return starts + [[*start, keyword] for start in starts for keyword in keywords if keyword not in names]


def choose_keywords(
    sightings: Iterable[tuple[Fragment, Span]], background: Counter[str], stopwords: Collection[str], count: int
) -> list[str]:
    """The commonest words of the fragments that hold known facts.

    Without a list of stopwords, words are ranked by how much more common they are there than in ordinary text.
    """
    seen = set()
    for fragment, span in sightings:
        passage, subject = fragment.passage, fragment.subjects[0]
        left, right = sorted((subject, span))
        gaps = (0, left[0]), (left[1], right[0]), (right[1], len(passage.units))
        name = passage.units[slice(*subject)]  # Counting subjects keeps out the words of one famous story.
        seen |= {(word, name) for gap in gaps for word in passage.words(*gap)}
    counts = Counter(word for word, _ in seen if is_word(word) and word not in stopwords)
    scale = counts.total() / (background.total() or 1)

    def score(word: str) -> float:
        if stopwords or not background:
            return counts[word]
        return counts[word] * math.log(counts[word] / (scale * (background[word] + 1)))

    return sorted(counts, key=lambda word: (-score(word), word))[:count]
