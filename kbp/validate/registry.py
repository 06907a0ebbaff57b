"""Loads a validator by its name in the settings. Only the validators in use are imported."""

from pathlib import Path

from kbp.schema import Schema
from kbp.settings import Settings
from kbp.validate.validator import Validator


def load_validator(name: str, model: Path, settings: Settings, schema: Schema) -> Validator:
    if name == "patterns":
        from kbp.validate.patterns import PatternValidator

        return PatternValidator([Path(file) for file in settings.pattern_files], schema)
    if name == "svm":
        from kbp.validate.svm import SvmValidator

        return SvmValidator(model / "svm.npz")
    if name == "fuzzy":
        from kbp.validate.fuzzy import FuzzyValidator

        threshold = settings.fuzzy_threshold if settings.fuzzy_threshold < 1 else None
        return FuzzyValidator(model / "raw-patterns.tsv", model / "vectors.npz", threshold)
    from kbp.validate.harpoon import HarpoonValidator

    return HarpoonValidator(model / "harpoon.tsv")
