"""Loads a validator by its name in the settings. Only the validators in use are imported."""

from pathlib import Path

from kbp.core.schema import Schema
from kbp.core.settings import Settings
from kbp.extraction.scorers.scorer import Scorer


def load_validator(name: str, model: Path, settings: Settings, schema: Schema) -> Scorer:
    if name == "patterns":
        from kbp.extraction.scorers.patterns import PatternScorer

        return PatternScorer([Path(file) for file in settings.pattern_files], schema)
    if name == "svm":
        from kbp.extraction.scorers.svm import SvmScorer

        return SvmScorer(model / "svm.npz")
    if name == "fuzzy":
        from kbp.extraction.scorers.fuzzy import FuzzyScorer

        threshold = settings.fuzzy_threshold if settings.fuzzy_threshold < 1 else None
        return FuzzyScorer(model / "raw-patterns.tsv", model / "vectors.npz", threshold)
    from kbp.extraction.scorers.harpoon import HarpoonScorer

    return HarpoonScorer(model / "harpoon.tsv")
