"""Weighs all the evidence for a candidate: its patterns, the finder's scores, co-occurrence and the known facts."""

import math
import warnings
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from kbp.complete.candidates import Guess
from kbp.complete.fragments import Harvest
from kbp.complete.knowledge import Knowledge
from kbp.complete.patterns import PatternSet
from kbp.complete.words import Name


def evidence(harvest: Harvest, candidates: Sequence[Guess], patterns: PatternSet, knowledge: Knowledge) -> np.ndarray:
    """[candidate, feature]. Each feature comes twice: as it is, and less the best of the rival candidates."""
    text = "\n".join(_spaced(fragment.passage.units) for fragment in harvest.fragments)
    total = sum(sighting.probability for candidate in candidates for sighting in candidate.sightings)
    masses = {_spaced(c.name): sum(sighting.probability for sighting in c.sightings) for c in candidates}
    rows = []
    for candidate in candidates:
        name, sightings, best = _spaced(candidate.name), candidate.sightings, candidate.sightings[0]
        count, mass = text.count(name), masses[name]
        (first, last), units = best.span, best.fragment.passage.units
        # A part of a name is always found with the same unit beside it.
        extensions = {units[max(0, first - 1) : last], units[first : last + 1]} - {candidate.name}
        wider = max((text.count(_spaced(extension)) for extension in extensions), default=0)
        distances = [abs(s.fragment.nearest_subject(s.span)[0] - s.span[0]) for s in sightings]
        rows.append(
            [
                math.log(mass + 1e-4),
                mass / (total + 1e-9),
                mass / (total + 1),
                mass / count,
                best.probability,
                math.log(best.probability + 1e-4),
                max(sighting.score for sighting in sightings),
                sum(sighting.score for sighting in sightings) / len(sightings),
                math.log(count),
                math.log(len(sightings)),
                len(sightings) / len(harvest.fragments),
                min(1, count / len(harvest.fragments)),
                max(0, wider - 1) / count,
                math.log((count + 0.5) / (wider + 0.5)),
                sum(other for key, other in masses.items() if name in key and key != name) / (total + 1e-9),
                sum(other for key, other in masses.items() if key in name and key != name) / (total + 1e-9),
                math.log(min(distances)),
                math.log(len(candidate.name)),
                float(len(candidate.name) == 1),
                float(candidate.name[0] == harvest.subject[0]),
                float(name in _spaced(harvest.subject)),
                math.asinh(patterns.logit(candidate.damped()) - patterns.intercept),
                math.log1p(len(candidate.patterns)),
                *map(math.log1p, knowledge.familiarity(candidate.name, harvest.subject, harvest.question.relation)),
            ]
        )
    table = np.array(rows)
    whole = np.tile([math.log(len(harvest.fragments)), math.log(total + 1e-4)], (len(rows), 1))
    return np.hstack([table, table - table.max(axis=0), whole])


def _spaced(name: Name) -> str:
    """A form in which one name holds another only if it holds its units."""
    return f" {'  '.join(name)} "


@dataclass(frozen=True)
class Ranker:
    """A network with one hidden layer."""

    hidden: np.ndarray
    hidden_bias: np.ndarray
    output: np.ndarray
    output_bias: np.ndarray

    def probabilities(self, table: np.ndarray) -> np.ndarray:
        return expit(np.maximum(table @ self.hidden + self.hidden_bias, 0) @ self.output + self.output_bias)


def train_ranker(table: np.ndarray, labels: Sequence[bool]) -> Ranker:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.neural_network import MLPClassifier

    mean, spread = table.mean(axis=0), table.std(axis=0) + 0.05
    # The full penalty would silence a network that has few facts to learn from.
    network = MLPClassifier((32,), solver="lbfgs", alpha=min(30, 1 + sum(labels) / 10), max_iter=80, random_state=0)
    # An average row of each class keeps the fit defined when every candidate is right, or none.
    scaled = np.vstack([(table - mean) / spread, np.zeros((2, len(mean)))], dtype=np.float32)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        network.fit(scaled, [*labels, True, False])
    (hidden, output), (hidden_bias, output_bias) = network.coefs_, network.intercepts_
    return Ranker(hidden / spread[:, None], hidden_bias - mean / spread @ hidden, output[:, 0], output_bias)
