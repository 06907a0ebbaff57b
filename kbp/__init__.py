"""Turns a folder of documents into a knowledge base whose facts point at their evidence."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kbp.api import KB
    from kbp.errors import KbpError
    from kbp.query.records import Chain, Entity, Evidence, Fact, Match, Member, Neighbourhood, Quote
    from kbp.query.resolve import NoSingleEntity

__all__ = [
    "KB",
    "Chain",
    "Entity",
    "Evidence",
    "Fact",
    "KbpError",
    "Match",
    "Member",
    "Neighbourhood",
    "NoSingleEntity",
    "Quote",
]


def __getattr__(name: str) -> object:
    """The interface loads on first use, so that `import kbp` is instant."""
    if name not in __all__:
        raise AttributeError(f"module 'kbp' has no attribute {name!r}")
    homes = map(import_module, ("kbp.errors", "kbp.query.resolve", "kbp.api"))
    return next(getattr(home, name) for home in homes if hasattr(home, name))
