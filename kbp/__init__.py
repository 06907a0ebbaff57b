"""Turns a folder of documents into a knowledge base whose facts point at their evidence."""

import os
from importlib import import_module

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Else ONNX Runtime reports to its maker. It reads this when imported.

TYPE_CHECKING = False  # Type checkers know the name, and `typing` is slow to import.
if TYPE_CHECKING:
    from kbp.api.documents import read, readable_text
    from kbp.api.kb import KB
    from kbp.api.make import build, extract, rebuild
    from kbp.api.tac import score, validate
    from kbp.core.errors import KbpError
    from kbp.documents.document import Document, Skipped
    from kbp.query.records import (
        Alias,
        Chain,
        Correspondence,
        Entity,
        Episode,
        Evidence,
        Fact,
        Finding,
        Identity,
        Mail,
        Mailbox,
        Match,
        Member,
        Naming,
        Neighbourhood,
        Quote,
        Spell,
        Tenure,
    )
    from kbp.query.resolve import NoSingleEntity
    from kbp.tac.problems import Problem
    from kbp.tac.scores import TacScores

__all__ = [
    "KB",
    "Alias",
    "Chain",
    "Correspondence",
    "Document",
    "Entity",
    "Episode",
    "Evidence",
    "Fact",
    "Finding",
    "Identity",
    "KbpError",
    "Mail",
    "Mailbox",
    "Match",
    "Member",
    "Naming",
    "Neighbourhood",
    "NoSingleEntity",
    "Problem",
    "Quote",
    "Skipped",
    "Spell",
    "TacScores",
    "Tenure",
    "build",
    "extract",
    "read",
    "readable_text",
    "rebuild",
    "score",
    "validate",
]
_MODULES = {
    "api.documents": "read readable_text",
    "api.kb": "KB",
    "api.make": "build extract rebuild",
    "api.tac": "score validate",
    "core.errors": "KbpError",
    "documents.document": "Document Skipped",
    "query.resolve": "NoSingleEntity",
    "tac.problems": "Problem",
    "tac.scores": "TacScores",
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names.split()}


def __getattr__(name: str) -> object:
    """The interface loads on first use, so that `import kbp` is instant."""
    if name not in __all__:
        raise AttributeError(f"module 'kbp' has no attribute {name!r}")
    return getattr(import_module(f"kbp.{_HOMES.get(name, 'query.records')}"), name)


def __dir__() -> list[str]:
    return __all__
