"""The words of mail programs and of letters, which resources/lang/mail.tsv lists."""

from kbp.core.files import resource_rows
from kbp.lang import dates

WORDS = {name: frozenset(words) for name, *words in resource_rows("lang/mail.tsv")}


def any_word(*classes: str) -> str:
    """An expression for the words of these classes, in any case."""
    return f"(?i:{dates.any_of(word for name in classes for word in WORDS[name])})"
