"""The similarity of chunks of words, from static vectors."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from kbp.extraction.scorers.arrays import read_arrays
from kbp.extraction.scorers.context import Tokens
from kbp.lang.base import Language

_PLACEHOLDER_LENGTH = 0.25


class Vectors:
    """A word's vector is as long as the word is telling, so "the" hardly moves a chunk."""

    def __init__(self, path: Path, language: Language) -> None:
        self._protected = language.lexicon.protected
        words, self._vectors, self._scales = read_arrays(path, "words", "vectors", "scales")
        self._rows = {word: row for row, word in enumerate(words.tobytes().decode().split())}

    def anchors(self, chunk: Tokens) -> Tokens:
        """What a similar chunk must also have: placeholders, marks, unknown words and the groups of protected ones."""
        groups = self._protected
        return tuple([groups.get(token, token) for token in chunk if token in groups or token not in self._rows])

    def embed(self, chunk: Tokens) -> np.ndarray:
        """The direction of the sum of its tokens. Those without a vector share one further dimension."""
        total = np.zeros(self._vectors.shape[1] + 1, np.float32)
        for token in chunk:
            if (row := self._rows.get(token)) is None:
                total[-1] += _PLACEHOLDER_LENGTH
            else:
                total[:-1] += self._vectors[row] * self._scales[row]
        return total / (total @ total) ** 0.5


class Neighbours:
    """Finds those of some chunks whose similarity to another exceeds a threshold."""

    def __init__(self, chunks: Iterable[Tokens], vectors: Vectors, threshold: float) -> None:
        self._vectors, self._threshold = vectors, threshold
        self._chunks = defaultdict(list)
        for chunk in chunks:
            self._chunks[vectors.anchors(chunk)].append(chunk)
        self._matrices: dict[Tokens, np.ndarray] = {}

    def __call__(self, chunk: Tokens) -> dict[Tokens, float]:
        anchors = self._vectors.anchors(chunk)
        if not (chunks := self._chunks.get(anchors)):
            return {}
        if anchors not in self._matrices:
            self._matrices[anchors] = np.array([self._vectors.embed(each) for each in chunks])
        similarities = self._matrices[anchors] @ self._vectors.embed(chunk)
        return {chunks[i]: float(similarities[i]) for i in (similarities > self._threshold).nonzero()[0].tolist()}
