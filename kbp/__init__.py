"""Turns a folder of documents into a knowledge base whose facts point at their evidence."""

import os
from importlib import import_module

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Else ONNX Runtime reports to its maker. It reads this when imported.

TYPE_CHECKING = False  # Type checkers know the name, and `typing` is slow to import.
if TYPE_CHECKING:
    from kbp.api.kb import KB
    from kbp.api.make import build, extract
    from kbp.core.errors import KbpError
    from kbp.query.records import Chain, Entity, Evidence, Fact, Finding, Match, Member, Neighbourhood, Quote
    from kbp.query.resolve import NoSingleEntity

__all__ = [
    "KB",
    "Chain",
    "Entity",
    "Evidence",
    "Fact",
    "Finding",
    "KbpError",
    "Match",
    "Member",
    "Neighbourhood",
    "NoSingleEntity",
    "Quote",
    "build",
    "extract",
]
_HOMES = {"KB": "api.kb", "KbpError": "core.errors", "NoSingleEntity": "query.resolve"}
_HOMES |= dict.fromkeys(["build", "extract"], "api.make")


def __getattr__(name: str) -> object:
    """The interface loads on first use, so that `import kbp` is instant."""
    if name not in __all__:
        raise AttributeError(f"module 'kbp' has no attribute {name!r}")
    return getattr(import_module(f"kbp.{_HOMES.get(name, 'query.records')}"), name)


def __dir__() -> list[str]:
    return __all__
