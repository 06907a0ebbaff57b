"""Turns a folder of documents into a knowledge base whose facts point at their evidence."""

import os
import sys
from importlib import import_module
from types import ModuleType

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Else ONNX Runtime reports to its maker. It reads this when imported.

TYPE_CHECKING = False  # Type checkers know the name, and `typing` is slow to import.
if TYPE_CHECKING:
    from kbp.api import KB
    from kbp.errors import KbpError
    from kbp.make import build, extract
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
_HOMES = {"KB": "api", "KbpError": "errors", "NoSingleEntity": "query.resolve", "build": "make", "extract": "make"}


class _Package(ModuleType):
    def __getattr__(self, name: str) -> object:
        """The interface loads on first use, so that `import kbp` is instant."""
        if name not in __all__:
            raise AttributeError(f"module 'kbp' has no attribute {name!r}")
        return getattr(import_module(f"kbp.{_HOMES.get(name, 'query.records')}"), name)

    def __setattr__(self, name: str, value: object) -> None:
        """Importing the module `kbp.build` must not hide the function."""
        if not (name in __all__ and isinstance(value, ModuleType)):
            super().__setattr__(name, value)

    def __dir__(self) -> list[str]:
        return __all__


sys.modules[__name__].__class__ = _Package
