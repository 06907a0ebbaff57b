"""Turns the votes on a claim into one probability."""

import json
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from kbp.core.errors import KbpError
from kbp.core.logistic import sigmoid
from kbp.extraction.claims import Claim

FILE = "combination.json"


def features(claim: Claim, scorers: Iterable[str]) -> dict[str, float]:
    relation, subject, filler = claim.candidates[0]
    found = {
        "bias": 1.0,
        "crosses sentences": float(claim.crosses_sentences),
        "hedged": float(claim.doubt == "hedged"),
        "nominal": float("nominal" in (subject.form, filler.form)),
        "pronoun": float("pronoun" in (subject.form, filler.form)),
        relation: 0.25,  # Small, so that regularisation holds back the weights of single relations.
    }
    factor = max(vote.factor for vote in claim.votes.values())
    for name in scorers:
        if vote := claim.votes.get(name):
            found |= vote.features or {name: vote.score, f"{name}, with the encoder": vote.score * factor}
    return found


def combination_key(scorers: Iterable[str]) -> str:
    return "+".join(sorted(set(scorers)))


class Combination:
    """A logistic regression for each set of scorers, fitted on held-out training data."""

    def __init__(self, folder: Path, scorers: Iterable[str]) -> None:
        self._path, self._scorers = folder / FILE, tuple(scorers)

    @cached_property
    def _weights(self) -> dict[str, float]:
        """Read on first use, since training analyses text in order to fit them."""
        key = combination_key(self._scorers)
        try:
            return json.loads(self._path.read_text(encoding="utf-8"))[key]
        except OSError as error:
            raise KbpError(f"{self._path}: {error.strerror}; `kbp train` makes this file") from error
        except (ValueError, KeyError, TypeError) as error:
            raise KbpError(f"{self._path}: it has no weights for {key}; `kbp train` fits them") from error

    def probability(self, claim: Claim) -> float:
        """Where no vote leads, any scorer can accept a claim, as in the paper."""
        if not any(vote.features for vote in claim.votes.values()):
            return max((vote.score for vote in claim.votes.values()), default=0.0)
        values = features(claim, self._scorers)
        return sigmoid(sum(value * self._weights.get(name, 0.0) for name, value in values.items()))
