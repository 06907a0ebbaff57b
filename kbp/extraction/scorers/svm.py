"""One linear SVM for each relation, on n-grams and skip n-grams (Wu 2016, section 2.3.1)."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from kbp.core.logistic import sigmoid
from kbp.core.schema import Schema
from kbp.core.settings import Settings
from kbp.extraction.candidates import Candidate
from kbp.extraction.claims import Vote
from kbp.extraction.model import Model
from kbp.extraction.reading import Reading
from kbp.extraction.scorers.arrays import read_arrays
from kbp.extraction.scorers.context import contexts
from kbp.extraction.scorers.ngrams import mix, ngram_features
from kbp.extraction.scorers.scorer import SentenceScorer
from kbp.lang.base import Language


class SvmScorer(SentenceScorer):
    """The model has a weight for each hash of a feature and a relation. With the bias, they add up to a logit."""

    name = "svm"

    def __init__(self, path: Path) -> None:
        relations, self._biases, self._keys, self._weights = read_arrays(path, "relations", "biases", "keys", "weights")
        self.relations = self._numbers = {relation: number for number, relation in enumerate(relations.tolist())}

    def score(self, reading: Reading, candidates: Sequence[Candidate]) -> list[Vote | None]:
        if not candidates:
            return []
        relations = np.array([self._numbers[candidate.relation] for candidate in candidates], np.uint32)
        rows, hashes, values = ngram_features(contexts(reading, candidates))
        keys = mix(hashes, relations[rows])
        at = np.searchsorted(self._keys[:-1], keys)
        logits = np.bincount(rows, values * self._weights[at] * (self._keys[at] == keys)) + self._biases[relations]
        return [Vote(sigmoid(logit)) for logit in logits.tolist()]


def load(settings: Settings, language: Language, schema: Schema, model: Model) -> SvmScorer:
    return SvmScorer(model.folder / "svm.npz")
