"""Surface patterns: making them (T4), matching them (C3), weighting them (T5, C4) and keeping them as text."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from kbp.core.errors import KbpError
from kbp.core.files import read_text
from kbp.core.logistic import sigmoid

Vector = Mapping[str, float]  # How often each pattern found a candidate.
_INTERCEPT = "(intercept)"
_ARGUMENTS = frozenset("SO")


class Surroundings(NamedTuple):
    """The words round a subject and an object. Words are in lower case, so B, E, S and O stand for nothing else."""

    before: Sequence[str]
    core: str  # From one placeholder to the other, as in "S 's wife O".
    after: Sequence[str]

    @classmethod
    def of(
        cls, before: Sequence[str], between: Sequence[str], after: Sequence[str], subject_first: bool, k: int
    ) -> "Surroundings":
        left, right = "SO" if subject_first else "OS"
        before = before[-k:] if len(before) > k else ["B", *before]
        after = after[:k] if len(after) > k else [*after, "E"]
        return cls(before, " ".join([left, *between, right]), after)

    def patterns(self) -> list[str]:
        """The over-complete set: the core with each window of words on either side."""
        lefts = [" ".join([*self.before[start:], self.core]) for start in range(len(self.before) + 1)]
        return [" ".join([left, *self.after[:end]]) for left in lefts for end in range(len(self.after) + 1)]


def _core(pattern: str) -> str:
    words = pattern.split(" ")
    first, last = sorted((words.index("S"), words.index("O")))
    return " ".join(words[first : last + 1])


@dataclass
class PatternSet:
    """One relation's patterns, with their weights in a logistic regression."""

    weights: dict[str, float]
    intercept: float = 0.0
    # The inverted index: the words between the placeholders, to the patterns that have them.
    _by_core: dict[str, set[str]] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        self._by_core = defaultdict(set)
        for pattern in self.weights:
            self._by_core[_core(pattern)].add(pattern)

    def match(self, context: Surroundings) -> list[str]:
        """The patterns that match, longest first."""
        indexed = self._by_core.get(context.core)
        return sorted(indexed.intersection(context.patterns()), key=self.precedence) if indexed else []

    def precedence(self, pattern: str) -> tuple[int, float, str]:
        """The key that sorts longer patterns first, and the stronger among those of one length."""
        return -pattern.count(" "), -self.weights[pattern], pattern

    def logit(self, vector: Vector) -> float:
        return self.intercept + sum(self.weights.get(pattern, 0.0) * count for pattern, count in vector.items())

    def probability(self, vector: Vector) -> float:
        return sigmoid(self.logit(vector))

    def pruned(self, least: float) -> "PatternSet":
        return PatternSet(
            {pattern: weight for pattern, weight in self.weights.items() if abs(weight) >= least}, self.intercept
        )

    def strongest(self, patterns: Iterable[str]) -> list[str]:
        return sorted(patterns, key=lambda pattern: (-self.weights.get(pattern, 0.0), pattern))


def weigh_patterns(vectors: Sequence[Vector], labels: Sequence[bool]) -> PatternSet:
    """Fit the weights jointly. Patterns that are in no vector are pruned."""
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    if not any(vectors):
        return PatternSet({})
    # An empty vector of each class keeps the fit defined when the patterns are always right, or never.
    vectorizer = DictVectorizer()
    fitted = LogisticRegression(max_iter=300).fit(vectorizer.fit_transform([*vectors, {}, {}]), [*labels, True, False])
    weights = fitted.coef_[0].round(4).tolist()
    return PatternSet(dict(zip(vectorizer.feature_names_, weights, strict=True)), round(float(fitted.intercept_[0]), 4))


def write_patterns(path: Path, relations: Mapping[str, PatternSet]) -> None:
    lines = ["# relation\tweight\tpattern"]
    for relation, patterns in sorted(relations.items()):
        lines.append(f"{relation}\t{patterns.intercept}\t{_INTERCEPT}")
        lines += [
            f"{relation}\t{patterns.weights[pattern]}\t{pattern}" for pattern in patterns.strongest(patterns.weights)
        ]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def read_patterns(path: Path) -> dict[str, PatternSet]:
    weights: dict[str, dict[str, float]] = defaultdict(dict)
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip() or line.startswith("#"):
            continue
        try:
            relation, weight, pattern = line.strip().split("\t")
            weights[relation][pattern] = float(weight)
            if not math.isfinite(float(weight)) or not (
                pattern == _INTERCEPT or _ARGUMENTS.issubset(pattern.split(" "))
            ):
                raise ValueError(line)
        except ValueError as error:
            raise KbpError(
                f"{path}, line {number}: expected a relation, a weight and a pattern with S and O, between tabs"
            ) from error
    intercepts = {relation: table.pop(_INTERCEPT, 0.0) for relation, table in weights.items()}
    return {relation: PatternSet(table, intercepts[relation]) for relation, table in weights.items()}
