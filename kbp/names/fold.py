"""The form in which strings are compared."""

import re
import unicodedata
from functools import lru_cache

# For decomposed text: the letters that Unicode does not decompose, and the combining accents.
UNACCENTED = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"}
    | dict.fromkeys(map(chr, range(0x300, 0x370)))
)
_PLAIN = UNACCENTED | str.maketrans({"þ": "th", "&": " and "} | dict.fromkeys("\u00ad'’ʻʼ`"))
_DOTTED = re.compile(r"\b(?:\w\.){2,}|\b\w(?:\.\w)+\b")


@lru_cache(maxsize=200_000)
def fold(string: str) -> tuple[str, ...]:
    """A string's words, without case, accents or punctuation. "U.S." is one word."""
    string = unicodedata.normalize("NFKD", string).casefold().translate(_PLAIN)
    return tuple(re.findall(r"\w+", _DOTTED.sub(lambda match: match[0].replace(".", "") + " ", string))) or (string,)
