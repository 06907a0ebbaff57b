"""The forms in which strings are compared. Each of these functions goes one step further than the one before."""

import re
import unicodedata
from functools import lru_cache

# For decomposed text: the letters that Unicode does not decompose, and the accents of Latin, Greek and Cyrillic.
_UNACCENTED = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"}
    | dict.fromkeys(map(chr, range(0x300, 0x370)))
)
_PLAIN = str.maketrans({"þ": "th", "&": " and "} | dict.fromkeys("\u00ad'’ʻʼ`"))
_DOTTED = re.compile(r"\b(?:\w\.){2,}|\b\w(?:\.\w)+\b")


class _WordCharacters(dict[int, str]):
    """Turns all else into spaces. Unlike `\\w` it keeps marks, which are the vowels of many scripts."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        self[code] = character if unicodedata.category(character)[0] in "LMN" or character == "_" else " "
        return self[code]


_WORD_CHARACTERS = _WordCharacters()


def caseless(string: str) -> str:
    """Without letter case, width or the ways of composing a letter."""
    return unicodedata.normalize("NFKC", string).casefold()


def unaccented(string: str) -> str:
    if string.isascii():
        return string.lower()
    return unicodedata.normalize("NFKD", caseless(string)).translate(_UNACCENTED)


@lru_cache(maxsize=200_000)
def fold(string: str) -> tuple[str, ...]:
    """A string's words, without case, accents or punctuation. "U.S." is one word."""
    string = unaccented(string).translate(_PLAIN)
    undotted = _DOTTED.sub(lambda match: match[0].replace(".", "") + " ", string)
    return tuple(undotted.translate(_WORD_CHARACTERS).split()) or (string,)
