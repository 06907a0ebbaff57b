"""One linear SVM for each relation, on n-grams and skip n-grams (Wu 2016, section 2.3.1)."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from kbp.core.logistic import sigmoid
from kbp.core.records import Mention
from kbp.documents.text import Text
from kbp.extraction.candidates import Candidate
from kbp.extraction.scorers.arrays import read_arrays
from kbp.extraction.scorers.context import contexts
from kbp.extraction.scorers.doubt import doubt_about
from kbp.extraction.scorers.ngrams import mix, ngram_features
from kbp.extraction.scorers.scorer import Vote


class SvmScorer:
    """The model has a weight for each hash of a feature and a relation. With the bias, they add up to a logit."""

    def __init__(self, path: Path) -> None:
        relations, self._biases, self._keys, self._weights = read_arrays(path, "relations", "biases", "keys", "weights")
        self._numbers = {relation: number for number, relation in enumerate(relations.tolist())}

    def score(self, text: Text, mentions: Sequence[Mention], candidates: Sequence[Candidate]) -> list[Vote | None]:
        known = [candidate for candidate in candidates if candidate.relation in self._numbers]
        if not known:
            return [None] * len(candidates)
        relations = np.array([self._numbers[candidate.relation] for candidate in known], np.uint32)
        rows, hashes, values = ngram_features(contexts(text, mentions, known))
        keys = mix(hashes, relations[rows])
        at = np.searchsorted(self._keys[:-1], keys)
        logits = np.bincount(rows, values * self._weights[at] * (self._keys[at] == keys)) + self._biases[relations]
        scores = map(sigmoid, logits.tolist())
        votes = [Vote(next(scores)) if candidate.relation in self._numbers else None for candidate in candidates]
        # Denials and conditions are too rare in training for n-grams to learn them.
        return [
            None if vote and vote.score >= 0.5 and doubt_about(text, mentions, candidate) else vote
            for candidate, vote in zip(candidates, votes, strict=True)
        ]
