"""Finds scorers by name: each is the module of this folder that has that name, and a function `load`."""

from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from kbp.core.errors import KbpError
from kbp.core.own_schema import HAND_FILE, LEARNED_FILE
from kbp.core.schema import Schema
from kbp.core.settings import Settings
from kbp.extraction import scorers
from kbp.extraction.model import Model
from kbp.extraction.scorers.scorer import Scorer
from kbp.lang.base import Language

Loader = Callable[[Settings, Language, Schema, Model], Scorer]


def find_loader(name: str) -> Loader:
    """Only the scorers in use are imported."""
    modules = [module.name for module in iter_modules(scorers.__path__)]
    if name in modules and (load := _loader(name)):
        return load
    raise KbpError(f"bad setting validators={name!r}: choose from {', '.join(filter(_loader, modules))}")


def _loader(module: str) -> Loader | None:
    return getattr(import_module(f"{scorers.__name__}.{module}"), "load", None)


def load_scorers(settings: Settings, language: Language, schema: Schema, model: Model) -> Iterator[Scorer]:
    yield from (find_loader(name)(settings, language, schema, model) for name in dict.fromkeys(settings.validators))
    if settings.relations:
        from kbp.extraction.scorers.learned import LearnedScorer
        from kbp.extraction.scorers.patterns import PatternScorer

        yield LearnedScorer(Path(settings.relations, LEARNED_FILE), schema)
        if (hand := Path(settings.relations, HAND_FILE)).exists():
            yield PatternScorer([hand], schema, shipped=False)
