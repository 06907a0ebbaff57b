"""Turns the validators' votes on a claim into one probability."""

import json
from collections.abc import Iterable
from pathlib import Path

from kbp.core.errors import KbpError
from kbp.core.logistic import sigmoid
from kbp.extraction.claims import Claim


def features(claim: Claim, validators: Iterable[str]) -> dict[str, float]:
    relation, subject, filler = claim.candidates[0]
    found = {
        "bias": 1.0,
        "best is positive": sigmoid(claim.best),
        "best is high": sigmoid(claim.best / 2 - 2),
        "mean": sigmoid(claim.mean / 2),
        "crosses sentences": float(claim.crosses_sentences),
        "unsure mention": 1 - claim.sureness,
        "hedged": float(claim.doubt == "hedged"),
        "nominal": float("nominal" in (subject.form, filler.form)),
        "pronoun": float("pronoun" in (subject.form, filler.form)),
        relation: 0.25,  # Small, so that regularisation holds back the weights of single relations.
    }
    for name in validators:
        if name != "neural" and name in claim.votes:
            found[name] = claim.votes[name].score
            found[f"{name}, with the encoder"] = found[name] * sigmoid(claim.best / 2 - 1)
    return found


def combination_key(validators: Iterable[str]) -> str:
    return "+".join(sorted(set(validators)))


class Combination:
    """A logistic regression, fitted on held-out training data for each set of validators that has the encoder."""

    def __init__(self, path: Path, validators: Iterable[str]) -> None:
        self._validators = tuple(validators)
        key = combination_key(self._validators)
        try:
            self._weights: dict[str, float] = json.loads(path.read_text(encoding="utf-8"))[key]
        except OSError as error:
            raise KbpError(f"{path}: {error.strerror}; `kbp train` makes this file") from error
        except (ValueError, KeyError, TypeError) as error:
            raise KbpError(f"{path}: it has no weights for the validators {key}; `kbp train` fits them") from error

    def probability(self, claim: Claim) -> float:
        values = features(claim, self._validators)
        return sigmoid(sum(value * self._weights.get(name, 0.0) for name, value in values.items()))


def best_vote(claim: Claim) -> float:
    """The paper's combination: any validator can accept a candidate."""
    return max((vote.score for vote in claim.votes.values()), default=0.0)
