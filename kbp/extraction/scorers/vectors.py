"""The similarity of chunks of words, from static vectors."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from kbp.extraction.scorers.arrays import read_arrays
from kbp.extraction.scorers.context import POSSESSIVE, Tokens

# Vectors put "son" beside "father" and "born" beside "died". These words can stand only for those of their own group.
_GROUPS = (
    "wife husband spouse widow widower married marry marries marrying wed marriage divorced",
    "wives husbands spouses",
    "girlfriend boyfriend fiance fiancé fiancee fiancée engaged partner lover dating dated mistress",
    "son daughter child stepson stepdaughter",
    "sons daughters children kids stepsons stepdaughters stepchildren",
    "father mother parent dad mom mum stepfather stepmother",
    "parents",
    "brother sister sibling stepbrother stepsister",
    "brothers sisters siblings",
    "uncle aunt nephew niece cousin grandson granddaughter grandchild grandfather grandmother",
    "uncles aunts nephews nieces cousins grandsons granddaughters grandchildren grandparents",
    "born birth",
    "died dies die dead death",
    "not no never t without neither nor",
    "will would could may might should must",
    "vice deputy assistant",
    "by",
    "and or",
    POSSESSIVE,
)
PROTECTED = {word: group for group in _GROUPS for word in group.split()}
_PLACEHOLDER_LENGTH = 0.25


class Vectors:
    """A word's vector is as long as the word is telling, so "the" hardly moves a chunk."""

    def __init__(self, path: Path) -> None:
        words, self._vectors, self._scales = read_arrays(path, "words", "vectors", "scales")
        self._rows = {word: row for row, word in enumerate(words.tobytes().decode().split())}

    def anchors(self, chunk: Tokens) -> Tokens:
        """What a similar chunk must also have: placeholders, marks, unknown words and the groups of protected ones."""
        return tuple([PROTECTED.get(token, token) for token in chunk if token in PROTECTED or token not in self._rows])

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
