"""Trains a linear SVM for each relation, and scales its margin into a logit."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from kbp.core.errors import KbpError
from kbp.extraction.scorers.context import Context, contexts
from kbp.extraction.scorers.ngrams import mix, ngram_features
from kbp.train.sources.candidates import claim_key, labelled_candidates
from kbp.train.sources.example import Example

MAX_WEIGHTS = 300_000  # Six bytes each.
_COST = 0.5
_POSITIVE_WEIGHT = 2.0
_PARTIAL_WEIGHT = 0.4  # Of a partly labelled example: those are noisier, and their positives are over-represented.
_FOLDS = 3
_MIN_CALIBRATION_CLAIMS = 50  # Of each label.


class _Instance(NamedTuple):
    context: Context
    label: bool
    complete: bool  # Whether its example labels everything.
    example: int
    claim: Hashable


class _Svm(NamedTuple):
    hashes: np.ndarray
    weights: np.ndarray
    bias: float
    held_out: list[tuple[float, bool]]  # The cross-validated margin and the label of each fully labelled claim.


def train_svm(examples: Iterable[Example], folder: Path) -> None:
    """Write `svm.npz`. A relation gets a model if it has both a positive and a negative."""
    instances = defaultdict(list)
    for number, example in enumerate(examples):
        reading, candidates, labels = labelled_candidates(example, nearest=True)
        complete = example.is_exhaustive
        for candidate, context, label in zip(candidates, contexts(reading, candidates), labels, strict=True):
            instances[candidate.relation].append(_Instance(context, label, complete, number, claim_key(candidate)))
    svms = {name: _train(each) for name, each in sorted(instances.items()) if len({i.label for i in each}) == 2}
    if not svms:
        raise KbpError("the SVM has nothing to learn from: no relation has both a positive and a negative example")
    slope, offsets = _calibrate(list(svms.values()))
    keys = np.concatenate([mix(svm.hashes, number) for number, svm in enumerate(svms.values())])
    weights = slope * np.concatenate([svm.weights for svm in svms.values()])
    largest = np.argsort(-abs(weights), kind="stable")[: min(MAX_WEIGHTS, np.count_nonzero(weights))]
    keys, chosen = np.unique(keys[largest], return_index=True)
    biases = slope * np.array([svm.bias for svm in svms.values()]) + offsets
    weights = weights[largest[chosen]].astype(np.float16)
    np.savez(folder / "svm.npz", relations=list(svms), biases=biases, keys=keys, weights=weights)


def _train(instances: Sequence[_Instance]) -> _Svm:
    contexts, labels, complete, examples, claims = zip(*instances, strict=True)
    rows, hashes, values = ngram_features(contexts)
    hashes, columns = np.unique(hashes, return_inverse=True)
    matrix = csr_array((values, (rows.astype(np.int32), columns.astype(np.int32))))
    y, folds = np.array(labels), np.array(examples) % _FOLDS
    weights = np.where(complete, 1, _PARTIAL_WEIGHT) * np.where(y, _POSITIVE_WEIGHT, 1)

    def fit(chosen: np.ndarray) -> LinearSVC:
        return LinearSVC(C=_COST, dual=True, tol=0.01, random_state=0).fit(matrix[chosen], y[chosen], weights[chosen])

    best: dict[tuple[bool, int, Hashable], float] = {}  # A run takes the best of a claim's candidates.
    for fold in range(_FOLDS):
        held = np.flatnonzero((folds == fold) & complete)
        if len(held) and len(set(y[folds != fold])) == 2:
            for i, margin in zip(held.tolist(), fit(folds != fold).decision_function(matrix[held]), strict=True):
                key = labels[i], examples[i], claims[i]
                best[key] = max(margin, best.get(key, margin))
    svm = fit(np.arange(len(y)))
    return _Svm(hashes, svm.coef_[0], svm.intercept_[0], [(margin, key[0]) for key, margin in best.items()])


def _calibrate(svms: Sequence[_Svm]) -> tuple[float, np.ndarray]:
    """Platt scaling, with one slope and an offset for each relation. With too few claims, the margin's sign decides."""
    rows = [(margin, label, number) for number, svm in enumerate(svms) for margin, label in svm.held_out]
    margins, labels, numbers = np.array(rows).reshape(-1, 3).T
    if min(labels.sum(), (1 - labels).sum()) < _MIN_CALIBRATION_CLAIMS:
        return 4.0, np.zeros(len(svms))
    platt = LogisticRegression().fit(np.column_stack([margins, numbers[:, None] == np.arange(len(svms))]), labels)
    return platt.coef_[0, 0], platt.coef_[0, 1:] + platt.intercept_[0]
