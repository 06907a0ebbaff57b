"""Places: look-up by name, resolution in context, and the dictionary match of Wu (2016, section 2.1.4)."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from kbp.core.records import Mention
from kbp.documents.text import Text
from kbp.extraction.mentions import toponyms
from kbp.extraction.mentions.place_table import Place, PlaceTable, Sense, place_key
from kbp.extraction.mentions.wikidata import LEVELS, read_export

__all__ = ["Place", "Places", "load_places"]

MAX_NAME_WORDS = 10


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
                if (
                    not text.words[first][0].isupper()
                    or text.lower[first] in text.language.lexicon.articles
                    or (found and first < found[-1].last)
                ):
                    continue
                if last := self._longest(text, first, min(end, first + MAX_NAME_WORDS)):
                    found.append(text.mention(first, last, "GPE"))
        found = [mention for index, mention in enumerate(found) if self._is_place(text, found, index)]
        for mention, place in zip(found, self.resolve(text, found), strict=True):
            mention.level = "nationality" if self.is_nationality(mention.name) else place.level if place else "city"
        return found

    def _senses(self, name: str) -> tuple[Sense, ...]:
        return self._table.senses(place_key(name))

    def _longest(self, text: Text, first: int, limit: int) -> int:
        """The end of the longest name that starts at `first`, or 0."""
        words, longest = text.words, 0
        for last in range(first + 1, limit + 1):
            if not words[last - 1][0].isalnum():
                continue
            name = text.string(first, last)
            if not self._table.names.has_prefix(place_key(name)):
                break
            if (senses := self._senses(name)) and _ends_as_name(text, name, last, senses[0].place):
                longest = last
        return longest + bool(longest and _word(text, longest) == "." and self._is_short(text.string(first, longest)))

    def _is_short(self, name: str) -> bool:
        """Whether a stop after a name is part of it: "U.S", "Calif"."""
        if "." in name[-3:]:
            return True
        states = (sense.place for sense in self._senses(name) if not sense.adjective and sense.place.country == "US")
        return name.istitle() and any(place.level == "province" and len(name) < 6 < len(place.name) for place in states)

    def _is_place(self, text: Text, found: list[Mention], index: int) -> bool:
        """A name that is also a common word or a person's needs an address around it, or "in" before it."""
        mention = found[index]
        name, sense = mention.name, self._senses(mention.name)[0]
        before, after = _word(text, mention.first - 1), _word(text, mention.last)
        if not sense.doubtful or (name.isupper() and name.count(".") > 1):
            return True
        if sense.place.level == "country" and name.isupper():  # "US", but not "TELL US MORE".
            return before.lower() in ("", *text.language.lexicon.articles) or not f"{before}{after}".isupper()
        pairs = pairwise(found[max(index - 1, 0) : index + 2])
        if any(toponyms.is_address(self._table, text, inner, outer) for inner, outer in pairs):
            return True
        stands_alone = not after[:1].isupper() and after not in ("'", "’")
        return (
            before.lower() in text.language.lexicon.locatives and stands_alone and len(name) > 3 and not name.isupper()
        )


def _ends_as_name(text: Text, name: str, last: int, place: Place) -> bool:
    """Keys have no apostrophes, so "German's" would pass for "Germans"."""
    last_word, endings = text.words[last - 1], tuple(text.language.lexicon.possessive_endings)
    if name.lower().endswith(endings):
        return place.name.endswith(endings)
    return not last_word.islower() or not name[-len(last_word) - 1].isspace()


def _is_nationality(sense: Sense) -> bool:
    return sense.adjective and sense.place.level == "country"


def _word(text: Text, index: int) -> str:
    return text.words[index] if 0 <= index < len(text.words) else ""


@cache
def load_places(extra: tuple[Path, ...] = ()) -> Places:
    """The shipped places, with those of Wikidata Query Service exports."""
    table = PlaceTable()
    if items := [item for path in extra for item in read_export(path) if item.type in LEVELS]:
        table.extend(items)
    return Places(table)
