"""Loads the scorers that the settings name. Only those in use are imported."""

from collections.abc import Iterator
from pathlib import Path

from kbp.core.own_schema import HAND_FILE, LEARNED_FILE
from kbp.core.schema import Schema
from kbp.core.settings import Settings
from kbp.extraction.model import Model
from kbp.extraction.scorers.scorer import Scorer
from kbp.lang.base import Language


def load_scorers(settings: Settings, language: Language, schema: Schema, model: Model) -> Iterator[Scorer]:
    yield from (load_scorer(name, settings, language, schema, model) for name in dict.fromkeys(settings.validators))
    if settings.relations:
        from kbp.extraction.scorers.learned import LearnedScorer
        from kbp.extraction.scorers.patterns import PatternScorer

        yield LearnedScorer(Path(settings.relations, LEARNED_FILE), schema)
        if (hand := Path(settings.relations, HAND_FILE)).exists():
            yield PatternScorer([hand], schema, shipped=False)


def load_scorer(name: str, settings: Settings, language: Language, schema: Schema, model: Model) -> Scorer:
    if name == "neural":
        from kbp.extraction.scorers.neural import NeuralScorer

        return NeuralScorer(model, schema)
    if name == "patterns":
        from kbp.extraction.scorers.patterns import PatternScorer

        return PatternScorer([Path(file) for file in settings.pattern_files], schema)
    if name == "svm":
        from kbp.extraction.scorers.svm import SvmScorer

        return SvmScorer(model.folder / "svm.npz")
    if name == "fuzzy":
        from kbp.extraction.scorers.fuzzy import FuzzyScorer
        from kbp.extraction.scorers.vectors import Vectors

        vectors = Vectors(model.folder / "vectors.npz", language) if settings.fuzzy_threshold < 1 else None
        return FuzzyScorer(model.folder / "raw-patterns.tsv", vectors, settings.fuzzy_threshold)
    from kbp.extraction.scorers.harpoon import HarpoonScorer

    return HarpoonScorer(model.folder / "harpoon.tsv")
