"""Fits the combination of scorers, on examples that none of them was trained on."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.feature_extraction import DictVectorizer

from kbp.core.errors import KbpError
from kbp.core.settings import Settings
from kbp.extraction.claims import Claim
from kbp.extraction.combination import FILE, combination_key, features
from kbp.extraction.pipeline import Pipeline
from kbp.train.judge import Judge
from kbp.train.sources.example import UNKNOWN, Example

_PENALTY = 0.25


def judged_claims(pipeline: Pipeline, examples: Iterable[Example]) -> Iterator[tuple[Claim, int]]:
    """Those between named entities, each right only if it is right of the entities that its mentions were taken for."""
    for example in examples:
        _, mentions, entities, claims = pipeline.analyse(example.text)
        judge = Judge(example, mentions, entities)
        for claim in claims:
            is_named = all(each.entity < 0 or entities[each.entity].name for each in claim.candidates[0][1:])
            if (is_named or not example.is_exhaustive) and (label := judge.is_stated(claim.candidates)) != UNKNOWN:
                yield claim, label


def train_combination(examples: Iterable[Example], folder: Path) -> None:
    pipeline = Pipeline.of(Settings(model=str(folder)))
    judged = list(judged_claims(pipeline, examples))
    if len({label for _, label in judged}) < 2:
        raise KbpError("there is too little labelled text to calibrate on; give some hundreds of passages")
    leading, others = ([each.name for each in pipeline.scorers if each.shortlists == leads] for leads in (True, False))
    for claim, _ in judged:
        if claim.is_settled:  # A run will not ask the others.
            claim.votes = {name: vote for name, vote in claim.votes.items() if name in leading}
    sets = ([*leading, *chosen] for size in range(len(others) + 1) for chosen in combinations(others, size))
    lines = (f"{json.dumps(combination_key(scorers))}: {json.dumps(_fit(judged, scorers))}" for scorers in sets)
    (folder / FILE).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _fit(judged: Sequence[tuple[Claim, int]], scorers: Sequence[str]) -> dict[str, float]:
    """A logistic regression whose probability is multiplied by that of the claim's links."""
    vectoriser = DictVectorizer()
    table = vectoriser.fit_transform([features(claim, scorers) for claim, _ in judged])
    links, labels = np.array([(claim.link, label) for claim, label in judged]).T

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        stated = expit(table @ weights)
        right = (links * stated).clip(1e-9, 1 - 1e-9)
        gradient = table.T @ ((right - labels) / (1 - right) * (1 - stated))
        total = -np.log(np.where(labels, right, 1 - right)).sum()
        return total + _PENALTY * weights @ weights, gradient + 2 * _PENALTY * weights

    fitted = minimize(loss, np.zeros(table.shape[1]), jac=True, method="L-BFGS-B").x
    return dict(zip(vectoriser.feature_names_, fitted.round(3).tolist(), strict=True))
