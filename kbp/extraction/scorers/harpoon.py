"""Weighted surface patterns (Bing et al. 2016) as a scorer."""

from collections.abc import Sequence
from pathlib import Path

from kbp.complete.patterns import Surroundings, read_patterns
from kbp.core.schema import Schema
from kbp.core.settings import Settings
from kbp.extraction.candidates import Candidate
from kbp.extraction.claims import Vote
from kbp.extraction.model import Model
from kbp.extraction.reading import Reading
from kbp.extraction.scorers.context import SUBJECT, contexts
from kbp.extraction.scorers.scorer import SentenceScorer
from kbp.lang.base import Language

_BOUNDS = {"START": "B", "END": "E"}


def pattern_contexts(reading: Reading, candidates: Sequence[Candidate]) -> list[Surroundings]:
    """Each candidate's surroundings, in which other names stand as their types."""
    views = contexts(reading, candidates)
    converted = {}
    for view in set(views):
        left, right = "SO" if view.first.startswith(SUBJECT) else "OS"
        before, after = ([_BOUNDS.get(token, token) for token in side] for side in (view.before, view.after))
        converted[view] = Surroundings(before, " ".join([left, *view.between, right]), after)
    return [converted[view] for view in views]


class HarpoonScorer(SentenceScorer):
    """Adds up the weights of all the patterns that match. It declines where none does."""

    name = "harpoon"

    def __init__(self, path: Path) -> None:
        self.relations = self._relations = read_patterns(path)

    def score(self, reading: Reading, candidates: Sequence[Candidate]) -> list[Vote | None]:
        votes = []
        for candidate, context in zip(candidates, pattern_contexts(reading, candidates), strict=True):
            vote = None
            if (patterns := self._relations.get(candidate.relation)) and (matched := patterns.match(context)):
                vote = Vote(patterns.probability(dict.fromkeys(matched, 1)), patterns.strongest(matched)[0])
            votes.append(vote)
        return votes


def load(settings: Settings, language: Language, schema: Schema, model: Model) -> HarpoonScorer:
    return HarpoonScorer(model.folder / "harpoon.tsv")
