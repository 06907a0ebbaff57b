"""Finds titles, charges, causes of death, beliefs, ethnicities and parties by dictionary (Wu 2016, section 2.1.5)."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kbp.core.files import resource_rows
from kbp.core.records import Mention
from kbp.documents.text import Text
from kbp.extraction.mentions.wikidata import TERM_TYPES, read_export
from kbp.lang.base import WORD
from kbp.names.fold import unaccented

BLOCK = "-"  # The type of a phrase that only looks like a term: "General Motors".
_HYPHENS = ("-", "‐", "‑")


class _Term(NamedTuple):
    words: list[str]  # As listed, so that its capitals can be asked of the text.
    type: str
    cue: str  # What must follow an everyday word: "name", or "of" if "of" and a name will also do.


class Gazetteers:
    def __init__(self, extra: Sequence[Path] = ()) -> None:
        """`extra` are exports of the Wikidata Query Service. They add terms, and never change a shipped one."""
        self._terms: dict[str, list[_Term]] = defaultdict(list)
        self._prefixes: set[str] = set()
        for term, type, *cue in resource_rows("gazetteers/terms.tsv"):
            self._add(term, type, *cue)
        for item in (item for path in extra for item in read_export(path) if item.type in TERM_TYPES):
            for name in item.names:
                self._add(name, item.type)

    def _add(self, term: str, type: str, cue: str = "") -> None:
        words = [word for word in WORD.findall(term) if word not in _HYPHENS]
        key = ""
        for word in words:
            key += _fold(word.lower()) + " "
            self._prefixes.add(key)
        self._terms[key].append(_Term(words, type, cue))

    def find(self, text: Text) -> list[Mention]:
        """The longest match at each word, from left to right. Hyphens count as spaces."""
        keys = [(word if word.isascii() else _fold(word)) + " " for word in text.lower]
        found = []
        for done, end in text.sentences:
            for first in range(done, end):
                if first < done or keys[first] not in self._prefixes:
                    continue
                last, type = self._longest(text, keys, first, end)
                if type == "TITLE" and text.lower[first] in text.language.lexicon.ranks:
                    ranked_last, ranked_type = self._longest(text, keys, first + 1, end)
                    if ranked_type == "TITLE" and ranked_last > last:
                        continue  # "Executive" only ranks "Executive Chef".
                if type and type != BLOCK:
                    found.append(text.mention(_with_ranks(text, first, done) if type == "TITLE" else first, last, type))
                done = last or done
        return found

    def _longest(self, text: Text, keys: list[str], first: int, end: int) -> tuple[int, str]:
        """The end and type of the longest term that starts at `first`, or 0 and no type."""
        key, words, longest = "", [], (0, "")
        for index in range(first, end):
            if text.words[index] in _HYPHENS and text.starts[index] == text.ends[index - 1]:
                continue
            key += keys[index]
            if key not in self._prefixes:
                break
            words.append(text.words[index])
            for term in self._terms.get(key, ()):
                if all(map(_has_capitals, words, term.words)) and _is_cued(text, index, end, term.cue):
                    longest = index + 1, term.type
                    break
        return longest


def is_offence(word: str) -> bool:
    """Whether it is a listed charge or the head of one, also in the plural."""
    word = word.lower()
    return not _offences().isdisjoint((word, word.removesuffix("s"), word.removesuffix("ies") + "y"))


@cache
def _offences() -> frozenset[str]:
    rows = resource_rows("gazetteers/terms.tsv")
    return frozenset(term.split()[-1].lower() for term, type, *_ in rows if type == "CHARGE" and term.count(" ") < 2)


def _is_cued(text: Text, index: int, end: int, cue: str) -> bool:
    """Whether "Smith" or "of the Fed" follows the word at `index`, if its term needs that."""
    if not cue:
        return True
    words, lexicon = text.words[index + 1 : min(index + 4, end)], text.language.lexicon
    if cue == "of" and words and words[0] in lexicon.genitives:
        words = words[2:] if lexicon.articles.intersection(words[1:2]) else words[1:]
    return (
        bool(words)
        and words[0][0].isupper()
        and words[0].lower() not in lexicon.first_person
        and not text.words[index].isupper()
    )


def _fold(word: str) -> str:
    return "'" if word == "’" else unaccented(word)


def _has_capitals(word: str, listed: str) -> bool:
    """A listed acronym needs all its capitals, and a listed name its first."""
    return word.isupper() if listed.isupper() else not listed[0].isupper() or word[0].isupper()


def _with_ranks(text: Text, first: int, floor: int) -> int:
    """Where a title starts with the ranks before it: "senior vice-president"."""
    while (index := first - 1 - (text.words[first - 1] in _HYPHENS)) >= floor and text.lower[
        index
    ] in text.language.lexicon.ranks:
        first = index
    return first
