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
        "settled": float(claim.is_settled),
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
    def _fitted(self) -> tuple[list[str], dict[str, float]]:
        """The scorers that have weights, and those weights. Read on first use, since training analyses text first."""
        key = combination_key(self._scorers)
        try:
            table = json.loads(self._path.read_text(encoding="utf-8"))
            fitted = [name for name in self._scorers if any(name in each.split("+") for each in table)]
            return fitted, table[combination_key(fitted)]
        except OSError as error:
            raise KbpError(f"{self._path}: {error.strerror}; `kbp train` makes this file") from error
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise KbpError(f"{self._path}: it has no weights for {key}; `kbp train` fits them") from error

    def needs(self, scorer: str, claim: Claim) -> bool:
        """Whether its vote can change the answer. A combination of format 1 weighs the votes on settled claims too."""
        return not (claim.is_settled and scorer in self._fitted[0] and "settled" in self._fitted[1])

    def probability(self, claim: Claim) -> float:
        """That the sentence states it, and of these entities.

        Where no vote leads, any scorer can accept a claim, as in the paper. So can one that has no weights.
        """
        if not claim.is_led:
            return claim.link * max((vote.score for vote in claim.votes.values()), default=0.0)
        fitted, weights = self._fitted
        combined = sigmoid(sum(value * weights.get(name, 0.0) for name, value in features(claim, fitted).items()))
        return claim.link * max([combined, *(vote.score for name, vote in claim.votes.items() if name not in fitted)])
