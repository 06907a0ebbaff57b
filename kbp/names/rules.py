"""What the resolver asks of the names of people and of bodies alike."""

from collections.abc import Iterable
from typing import Protocol

# The forms that the resolver has rules of its own for.
SAME, SURNAME, GIVEN, PART, START = "same name", "surname", "given name", "part of the name", "start of the name"
VARIANT = "variant of the name"


class NameRules(Protocol):
    def fullness(self, name: str) -> tuple[int, ...]: ...

    def keys(self, name: str) -> Iterable[str]:
        """One of which any form of the name seeks."""

    def sought(self, name: str) -> Iterable[str]: ...

    def form(self, name: str, fuller: str) -> str:
        """In words, how a name is a form of a fuller one. Empty if it cannot be."""

    def clash(self, a: str, b: str) -> bool:
        """Whether two forms of one fuller name still cannot have one bearer."""
