"""Names found by a trained model, for text whose source does not label them all."""

import hashlib
import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from tqdm import tqdm

from kbp.core.schema import TAC
from kbp.extraction.encoder.encoder import Encoder
from kbp.extraction.encoder.graphs import OnnxGraphs
from kbp.extraction.model import Model
from kbp.train.sources.example import ANY, NAMES, NOT_NAMES, PLACES, Example, kinds

_SURE = 0.9
_KINDS = {"PER": kinds("PER"), "ORG": kinds("ORG FAC"), "GPE": PLACES, "LOC": PLACES}

Name = tuple[int, int, str]  # A range of words and its type, which is empty where the model is unsure.


class NameFinder:
    """Reads each text once; the results are kept in a file, so that an interrupted run resumes."""

    def __init__(self, model: Model, cache: Path) -> None:
        self._model, self._cache = model, cache
        lines = cache.read_text(encoding="utf-8").split("\n")[:-1] if cache.exists() else []
        self._known: dict[str, list[Name]] = dict(map(json.loads, lines))

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder(OnnxGraphs(self._model), TAC, ["name"], scores_pairs=False)

    def mark(self, examples: Sequence[Example]) -> None:
        """Add the model's names where nothing is marked yet, and narrow the kinds of what is."""
        for example in tqdm(examples, desc="Names", delay=5):
            example.unmarked = NOT_NAMES
            for first, last, name in self._names(example):
                allowed, owner = _KINDS.get(name, ANY), example.owner(last - 1)
                if owner and name in _KINDS and owner.kinds & allowed & NAMES:
                    owner.kinds &= allowed
                elif not any(example.owner(word) for word in range(first, last)):
                    example.mark_words(first, last, allowed)

    def _names(self, example: Example) -> list[Name]:
        key = hashlib.blake2b(" ".join(example.text.words).encode(), digest_size=8).hexdigest()
        if key not in self._known:
            reading = self._encoder.read(example.text, [])
            self._known[key] = [
                (m.first, m.last, m.type * (reading.sureness[m.first] > _SURE)) for m in reading.mentions
            ]
            with self._cache.open("a", encoding="utf-8") as cache:
                cache.write(json.dumps([key, self._known[key]]) + "\n")
        return self._known[key]
