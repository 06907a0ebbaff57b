"""The form in which strings are compared."""

import re
import unicodedata
from functools import lru_cache

# Letters that Unicode does not decompose.
_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "&": " and "}
)
_DROPPED = re.compile(r"[\u0300-\u036f\u00ad'’ʻʼ`]")
_DOTTED = re.compile(r"\b(?:\w\.){2,}|\b\w(?:\.\w)+\b")


@lru_cache(maxsize=200_000)
def fold(string: str) -> tuple[str, ...]:
    """A string's words, without case, accents or punctuation. "U.S." is one word."""
    string = _DROPPED.sub("", unicodedata.normalize("NFKD", string).casefold().translate(_LETTERS))
    return tuple(re.findall(r"\w+", _DOTTED.sub(lambda match: match[0].replace(".", "") + " ", string))) or (string,)
