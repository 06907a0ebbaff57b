"""What depends on the language of a text. Each language is loaded when it is first needed."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from kbp.lang.base import Language


@cache
def load_language(code: str = "en") -> Language:
    """A language is its word lists and, if it has rules of its own, the subclass that its package calls `LANGUAGE`."""
    package = f"{__name__}.{code}"
    return (import_module(package).LANGUAGE if find_spec(package) else Language)(code)
