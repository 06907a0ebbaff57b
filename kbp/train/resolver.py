"""Fits the resolver's weights to its own choices, on labelled text that the encoder was not trained on."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from copy import deepcopy
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer

from kbp.core.records import Mention
from kbp.core.settings import Settings
from kbp.extraction.coreference.entities import Resolver
from kbp.extraction.coreference.referents import Referent
from kbp.extraction.coreference.weights import FILE, Features, LinkWeights, Option
from kbp.extraction.mentions.places import load_places
from kbp.extraction.pipeline import Pipeline
from kbp.train.sources.example import Example

_ROUNDS = 3  # Each choice shapes the options of later ones, so the weights are fitted again to where they lead.
_PENALTY = 0.3
# Where a weight starts, and stays if the data says little: these cases are rare, and costly when they go wrong.
_PRIORS: dict[str, Features] = {
    "person": {
        "first names": 2.5,
        "same title before": 2.5,
        "the word's usual meaning": 2.0,
        "variant of the name": 1.0,
        "given, to a stranger named later": -2.5,
        "given, to a stranger of its relatives": -2.0,
        "variant, in a family, named later": -3.0,
        "given, in a long name": -2.0,
    },
    "body": {"defined": 3.0, "acronym": 2.0, "same name": 1.0, "core of the name": 1.0},
    "alias": {"bias": 1.0, "right after a cue": 1.5},
}

_Choice = tuple[list[Features], list[bool]]  # Its options, and which of them are right.


class _Recorder(LinkWeights):
    """Chooses as its weights do, and notes what would have been right."""

    example: Example

    def __init__(self, weights: dict[str, Features]) -> None:
        super().__init__(weights)
        self.choices: dict[str, list[_Choice]] = defaultdict(list)

    def probabilities(self, kind: str, mention: Mention, options: Sequence[Option]) -> list[float]:
        if (truth := self._entity(mention)) is not None:
            right = [bool(referent and truth and self._bearer(referent) == truth) for referent, _ in options]
            right = right if any(right) else [referent is None for referent, _ in options]
            if any(right) and not all(right):
                self.choices[kind].append(([features for _, features in options], right))
        return super().probabilities(kind, mention, options)

    def _entity(self, mention: Mention) -> str | None:
        """Its labelled id. An unmarked anaphor stands for no one; of an unmarked name, nothing is known."""
        marked = next(filter(None, map(self.example.owner, reversed(range(mention.first, mention.last)))), None)
        if marked:
            return marked.entity or None
        return None if mention.form == "name" or mention.first in self.example.unsure else ""

    def _bearer(self, referent: Referent) -> str:
        """Whom a reader would take it for: the bearer of its names."""
        names = [each for each in referent.mentions if each.name == referent.mentions[0].name or not referent.lines]
        known = Counter(filter(None, map(self._entity, names)))
        return max(known, key=known.__getitem__, default="")


def train_resolver(examples: Iterable[Example], folder: Path) -> None:
    pipeline, weights = Pipeline.of(Settings(model=str(folder))), LinkWeights.of(folder).weights
    read = [(example, pipeline.read([example.text])[0]) for example in examples if example.is_exhaustive]
    for _ in range(_ROUNDS):
        recorder = _Recorder(weights)
        resolver = Resolver(pipeline.schema, load_places(), recorder)
        for recorder.example, reading in read:
            reading = deepcopy(reading, {id(reading.text): reading.text, id(reading.keys): reading.keys})
            resolver.resolve(reading, reading.mentions)
        weights = weights | {kind: _fit(choices, _PRIORS.get(kind, {})) for kind, choices in recorder.choices.items()}
    (folder / FILE).write_text(json.dumps(weights, indent=1, sort_keys=True) + "\n", encoding="utf-8")


def _fit(choices: Sequence[_Choice], priors: Features) -> Features:
    """Maximises the probability of the right options, together."""
    vectoriser = DictVectorizer()
    table = vectoriser.fit_transform(
        [{name: float(v) for name, v in each.items()} for options, _ in choices for each in options]
    )
    right = np.concatenate([marks for _, marks in choices])
    choice = np.repeat(np.arange(len(choices)), [len(marks) for _, marks in choices])

    prior = np.array([priors.get(name, 0.0) for name in vectoriser.feature_names_])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp((table @ weights).clip(-40, 40))
        total, wanted = np.bincount(choice, odds), np.bincount(choice, odds * right)
        gradient = table.T @ (odds / total[choice] - odds * right / wanted[choice])
        moved = weights - prior
        return np.log(total / wanted).sum() + _PENALTY * moved @ moved, gradient + 2 * _PENALTY * moved

    fitted = minimize(loss, prior, jac=True, method="L-BFGS-B").x
    return dict(zip(vectoriser.feature_names_, fitted.round(3).tolist(), strict=True))
