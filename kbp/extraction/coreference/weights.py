"""Turns the features of a mention's options into probabilities: a conditional logit for each kind of choice."""

import json
import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kbp.core.errors import KbpError
from kbp.core.records import Mention
from kbp.extraction.coreference.referents import Referent
from kbp.extraction.model import SHIPPED

FILE = "resolver.json"
Features = dict[str, float]


class Option(NamedTuple):
    referent: Referent | None  # None is someone or something new.
    features: Features


class LinkWeights:
    def __init__(self, weights: dict[str, Features]) -> None:
        self.weights = weights

    @classmethod
    def of(cls, folder: Path) -> "LinkWeights":
        """A folder of format 1 has none of its own."""
        path = folder / FILE if (folder / FILE).exists() else SHIPPED / FILE
        try:
            return cls(dict(json.loads(path.read_bytes())))
        except (OSError, ValueError, TypeError) as error:
            raise KbpError(f"{path}: it is not a resolver as `kbp train` writes it ({error})") from error

    def probabilities(self, kind: str, mention: Mention, options: Sequence[Option]) -> list[float]:
        weight = self.weights.get(kind, {}).get
        logits = [sum([weight(name, 0.0) * value for name, value in features.items()]) for _, features in options]
        highest = max(logits)
        odds = [math.exp(logit - highest) for logit in logits]
        total = sum(odds)
        return [each / total for each in odds]
