"""Units and words of text in any script.

A unit is a word with its combining marks, one character of a script that does not space its words, or a punctuation
mark. Names are runs of units, so a segmenter's mistakes never hide them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import regex

from kbp.core.records import Span
from kbp.names.fold import caseless

Name = tuple[str, ...]  # Folded units.

# Korean has spaces, but writes its particles on to names.
_UNSPACED = r"[[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ー]&&\w]"
_LETTER = rf"[[\w\u00ad]--{_UNSPACED}]"
_WORD = rf"{_UNSPACED}[\p{{M}}\u1160-\u11ff]*|{_LETTER}+"
_WORDS = regex.compile(_WORD, regex.V1)
_BLANK = r"[\s\p{Cc}\p{Cf}]"
_PIECE = regex.compile(rf"{_BLANK}*+(?:{_WORD}|.)", regex.V1)
_INVISIBLE = regex.compile(_BLANK + "+")
_HAN = regex.compile(r"\p{Han}")
_LONGEST_AFFIX = 6
_PREFIX = regex.compile(rf"(?<!{_LETTER}){_LETTER}{{2,{_LONGEST_AFFIX + 1}}}\Z", regex.V1)
_SUFFIX = regex.compile(rf"{_LETTER}{{2,{_LONGEST_AFFIX + 1}}}(?!{_LETTER})", regex.V1)


@lru_cache(maxsize=1 << 18)
def fold(piece: str) -> str:
    """A unit without what does not tell names apart: letter case, width, composition and invisible characters."""
    return _INVISIBLE.sub("", caseless(piece)) or piece.strip()


def index_terms(text: str) -> str:
    """The folded units of a text, with spaces between them and without punctuation."""
    return " ".join(map(fold, _WORDS.findall(text)))


def is_word(unit: str) -> bool:
    return bool(_WORDS.match(unit))


class Affixes(NamedTuple):
    """What the language writes on to names, such as case endings and articles."""

    prefixes: tuple[str, ...] = ()
    suffixes: tuple[str, ...] = ()


def learn_affixes(sightings: Iterable[tuple[str, str]]) -> Affixes:
    """From (name, text) pairs, the letters that are found joined to many different names."""
    names: set[str] = set()
    prefixes: set[tuple[str, str]] = set()
    suffixes: set[tuple[str, str]] = set()
    for name, text in sightings:
        for before, after in pairwise(text.split(name)):
            names.add(name)
            # Each match takes in one letter of the name, which must itself be of a script that spaces its words.
            if prefix := _PREFIX.search(before[-_LONGEST_AFFIX - 1 :] + name[0]):
                prefixes.add((prefix[0][:-1], name))
            if suffix := _SUFFIX.match(name[-1] + after):
                suffixes.add((suffix[0][1:], name))

    def common(found: set[tuple[str, str]]) -> tuple[str, ...]:
        counts = Counter(affix for affix, _ in found)
        return tuple(
            sorted(
                affix for affix, count in counts.items() if count >= max(3, len(names) / 250) and not affix.isdigit()
            )
        )

    return Affixes(common(prefixes), common(suffixes))


class Units:
    """A text as units. `pieces` are the units as written, each with the space before it."""

    __slots__ = ("joined", "pieces", "units")

    def __init__(self, pieces: list[str]) -> None:
        self.pieces = pieces
        self.units = tuple(map(fold, pieces))
        self.joined = [False] * len(pieces)  # Whether the segmenter puts each unit in one word with the unit before.

    def find(self, name: Name) -> list[Span]:
        found, start = [], 0
        try:
            while name:
                start = self.units.index(name[0], start) + 1
                if self.units[start - 1 : start - 1 + len(name)] == name:
                    found.append((start - 1, start - 1 + len(name)))
                    start += len(name) - 1
        except ValueError:
            pass
        return found

    def segmented(self, names: Iterable[Span]) -> "Units":
        """A copy with its Chinese in words. The names are taken out first, lest a word straddle the edge of one."""
        pieces = self.pieces.copy()
        for first, last in names:
            pieces[first:last] = " " * (last - first)
        if not _HAN.search(text := "".join(pieces)):
            return self
        import rjieba

        cuts, result = {0, *accumulate(map(len, rjieba.cut(text)))}, copy(self)
        result.joined = [start not in cuts for start in accumulate(map(len, pieces[:-1]), initial=0)]
        return result

    def word_spans(self, first: int, last: int) -> Iterator[Span]:
        for unit in range(first + 1, last + 1):
            if unit == last or not self.joined[unit]:
                yield first, unit
                first = unit

    def words(self, first: int, last: int) -> list[str]:
        return ["".join(self.units[start:end]) for start, end in self.word_spans(first, last)]

    def string(self, span: Span) -> str:
        return " ".join(self._slice(span).split())

    def offsets(self, span: Span) -> Span:
        """Where a run of units lies in the text."""
        end = sum(map(len, self.pieces[: span[1]]))
        return end - len(self._slice(span)), end

    def _slice(self, span: Span) -> str:
        text = "".join(self.pieces[span[0] : span[1]])
        return text[blank.end() :] if (blank := _INVISIBLE.match(text)) else text


class Tokeniser:
    def __init__(self, affixes: Affixes | None = None) -> None:
        self.affixes = affixes or Affixes()
        prefix, suffix = ("|".join(map(regex.escape, sorted(side, key=len, reverse=True))) for side in self.affixes)
        self._parts = regex.compile(rf"({_BLANK}*+)({prefix or '(?!)'})*(\w{{2,}}?)({suffix or '(?!)'})*")
        self._split = lru_cache(maxsize=1 << 18)(self._split_affixes)

    def name(self, string: str) -> Name:
        return tuple(map(fold, self._pieces(string)))

    def passage(self, text: str) -> Units:
        return Units(self._pieces(text))

    def _pieces(self, text: str) -> list[str]:
        pieces = _PIECE.findall(text)
        return [part for piece in pieces for part in self._split(piece)] if any(self.affixes) else pieces

    def _split_affixes(self, piece: str) -> list[str]:
        if not (match := self._parts.fullmatch(piece)):
            return [piece]
        parts = [*match.captures(2), match[3], *match.captures(4)]
        return [match[1] + parts[0], *parts[1:]]
