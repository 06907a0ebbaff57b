"""Raw patterns, matched exactly or through word vectors (Wu 2016, section 2.3.3)."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from kbp.core.errors import KbpError
from kbp.core.schema import Schema
from kbp.core.settings import Settings
from kbp.extraction.candidates import Candidate
from kbp.extraction.claims import Vote
from kbp.extraction.model import Model
from kbp.extraction.reading import Reading
from kbp.extraction.scorers.alignment import Trie
from kbp.extraction.scorers.context import Tokens, contexts
from kbp.extraction.scorers.scorer import SentenceScorer
from kbp.extraction.scorers.vectors import Neighbours, Vectors
from kbp.lang.base import Language

MIN_SCORE = 0.95
THRESHOLD = 0.75  # The paper's T.


class RawPattern(NamedTuple):
    relation: str
    tokens: Tokens  # From one argument to the other.
    score: float  # count(pattern, relation) / count(pattern)
    support: int  # count(pattern)
    fuzzy: bool  # Whether similar wordings may match too.

    @property
    def confidence(self) -> float:
        """The score, drawn towards a half where few sentences back it."""
        return (self.score * self.support + 1) / (self.support + 2)


def read_raw_patterns(path: Path) -> Iterator[RawPattern]:
    try:
        lines = path.read_text(encoding="utf-8").split("\n")
        for line in (line for line in lines if line and line[0] != "#"):
            relation, score, count, matching, pattern = line.split("\t")
            yield RawPattern(relation, tuple(pattern.split(" ")), float(score), int(count), matching == "fuzzy")
    except OSError as error:
        raise KbpError(f"{path}: {error.strerror}; `kbp train` makes this file") from error
    except ValueError as error:
        raise KbpError(f"{path}: not a file of raw patterns ({error}); `kbp train` makes one") from error


class FuzzyMatcher:
    """Finds the patterns that are like a wording, among those with the same arguments."""

    def __init__(self, patterns: Iterable[Tokens], vectors: Vectors, threshold: float) -> None:
        self._vectors, self._threshold = vectors, threshold
        self._middles = defaultdict(list)
        for first, *between, second in patterns:
            self._middles[first, second].append(tuple(between))
        self._index = cache(self._build)

    def _build(self, first: str, second: str) -> tuple[Trie, Callable[[Tokens], dict[Tokens, float]]]:
        trie = Trie(self._middles[first, second])
        return trie, lru_cache(maxsize=10_000)(Neighbours(trie.chunks, self._vectors, self._threshold))

    def match(self, tokens: Tokens) -> dict[Tokens, float]:
        first, second = tokens[0], tokens[-1]
        trie, similar = self._index(first, second)
        return {(first, *between, second): score for between, score in trie.align(tokens[1:-1], similar).items()}


class FuzzyScorer(SentenceScorer):
    """A vote lies above a half by the pattern's confidence and the wording's similarity to it."""

    name = "fuzzy"

    def __init__(self, path: Path, vectors: Vectors | None, threshold: float = THRESHOLD) -> None:
        """With no `vectors`, a wording must equal a pattern."""
        patterns = [pattern for pattern in read_raw_patterns(path) if pattern.score > MIN_SCORE]
        self._patterns = {(pattern.relation, pattern.tokens): pattern for pattern in patterns}
        self.relations = {pattern.relation for pattern in patterns}
        fuzzy = (pattern.tokens for pattern in patterns if pattern.fuzzy)
        self._matcher = FuzzyMatcher(fuzzy, vectors, threshold) if vectors else None

    def score(self, reading: Reading, candidates: Sequence[Candidate]) -> list[Vote | None]:
        match = cache(self._matcher.match) if self._matcher else None  # Several relations ask about one wording.
        votes = []
        for candidate, context in zip(candidates, contexts(reading, candidates), strict=True):
            relation, wording = candidate.relation, context.pattern
            vote = self._vote(relation, wording, 1.0) if (relation, wording) in self._patterns else None
            if match and not vote:
                alike = ((self._patterns.get((relation, tokens)), score) for tokens, score in match(wording).items())
                vote = max((self._vote(relation, p.tokens, score) for p, score in alike if p and p.fuzzy), default=None)
            votes.append(vote)
        return votes

    def _vote(self, relation: str, tokens: Tokens, similarity: float) -> Vote:
        confidence = self._patterns[relation, tokens].confidence
        return Vote(0.5 + (confidence - 0.5) * min(similarity, 1.0), " ".join(tokens))


def load(settings: Settings, language: Language, schema: Schema, model: Model) -> FuzzyScorer:
    vectors = Vectors(model.folder / "vectors.npz", language) if settings.fuzzy_threshold < 1 else None
    return FuzzyScorer(model.folder / "raw-patterns.tsv", vectors, settings.fuzzy_threshold)
