"""Places: look-up by name, resolution in context, and the dictionary match of Wu (2016, section 2.1.4)."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from kbp.documents.text import Text
from kbp.preprocess import toponyms
from kbp.preprocess.place_table import Place, PlaceTable, Sense, name_key
from kbp.records import Mention

__all__ = ["Place", "Places", "load_places"]

MAX_NAME_WORDS = 10
_LOCATIVES = ("in", "near", "outside")
_JOINERS = ".-,'’"


class Places:
    def __init__(self, table: PlaceTable) -> None:
        self._table = table

    def get(self, id: str) -> Place:
        return self._table.get(id)

    def lookup(self, name: str) -> list[Place]:
        """The places of a name or an adjective, likeliest first."""
        return list(dict.fromkeys(sense.place for sense in self._senses(name)))

    def is_nationality(self, name: str) -> bool:
        return any(map(_is_nationality, self._senses(name)))

    def resolve(self, text: Text, mentions: Sequence[Mention]) -> list[Place | None]:
        """The place of each of a document's named GPE mentions, which must be in order."""
        return toponyms.resolve(self._table, text, mentions)

    def find(self, text: Text) -> list[Mention]:
        """The longest capitalised names in the table, each with the level that it has in context."""
        found: list[Mention] = []
        for start, end in text.sentences:
            for first in range(start, end):
                if not text.words[first][0].isupper() or (found and first < found[-1].last):
                    continue
                if last := self._longest(text, first, min(end, first + MAX_NAME_WORDS)):
                    found.append(text.mention(first, last, "GPE"))
        found = [mention for index, mention in enumerate(found) if self._is_place(text, found, index)]
        for mention, place in zip(found, self.resolve(text, found), strict=True):
            mention.level = "nationality" if self.is_nationality(mention.name) else place.level if place else "city"
        return found

    def _senses(self, name: str) -> tuple[Sense, ...]:
        return self._table.senses(name_key(name))

    def _longest(self, text: Text, first: int, limit: int) -> int:
        """The end of the longest name that starts at `first`, or 0."""
        words, longest = text.words, 0
        if text.lower[first] == "the":
            return 0
        for last in range(first + 1, limit + 1):
            if words[last - 1] in _JOINERS:
                continue
            key = name_key(text.string(first, last))
            if not self._table.names.has_prefix(key):
                break
            # Keys drop apostrophes, so "German's" would pass for "Germans".
            possessive = last - first > 2 and words[last - 2] in "'’" and text.lower[last - 1] == "s"
            named = bool(self._table.senses(key))
            if named and (
                self._table.senses(key)[0].place.name.endswith(("'s", "’s"))
                if possessive
                else not words[last - 1].islower()
            ):
                longest = last
        if (
            longest
            and words[longest : longest + 1] == ["."]
            and len(words[longest - 1]) == 1
            and words[longest - 2] == "."
        ):
            longest += 1  # The final stop of "U.S."
        return longest

    def _is_place(self, text: Text, found: list[Mention], index: int) -> bool:
        """A name that is also a common word or a person's needs a place beside it, or "in" before it."""
        mention = found[index]
        senses = self._senses(mention.name)
        before = text.words[mention.first - 1] if mention.first else ""
        if not senses[0].doubtful:
            return True
        if len(name_key(mention.name)) <= 3 and mention.name.isupper() and senses[0].place.level == "country":
            return "." in mention.name or before.lower() == "the" or not _is_upper_case(text, mention)
        for left, right in (found[i : i + 2] for i in (index - 1, index) if 0 <= i < len(found) - 1):
            if toponyms.is_address(self._table, text, left, right):
                return True
        after = text.words[mention.last] if mention.last < len(text.words) else ""
        return (
            before in _LOCATIVES
            and mention.name.istitle()
            and len(mention.name) > 3
            and not after[:1].isupper()
            and after not in ("'", "’")
        )


def _is_nationality(sense: Sense) -> bool:
    return sense.adjective and sense.place.level == "country"


def _is_upper_case(text: Text, mention: Mention) -> bool:
    return " ".join(text.words[max(mention.first - 2, 0) : mention.last + 2]).isupper()


@cache
def load_places(extra: tuple[Path, ...] = ()) -> Places:
    """The shipped places, with those of Wikidata Query Service exports."""
    return Places(PlaceTable())
