"""The table of places and their names."""

import math
import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from kbp.core.files import RESOURCES
from kbp.extraction.mentions.wikidata import WikidataItem
from kbp.names.fold import unaccented

_MARKS = str.maketrans({"&": " and "} | dict.fromkeys(".-‐‑–", " ") | dict.fromkeys("'’‘ʻʼ`\u00ad"))
_INITIALS = re.compile(r"(?<=\b\w) (?=\w\b)")
_SHORT = {"saint": "st", "sainte": "ste", "fort": "ft", "mount": "mt"}


class Place(NamedTuple):
    id: str
    name: str
    level: str  # City, province or country.
    country: str  # Leeds lies in England, and England in the United Kingdom.
    province: str
    geonames: str
    wikidata: str


class Sense(NamedTuple):
    """One thing that a name can mean."""

    place: Place
    prior: float  # About log10 of the population.
    adjective: bool
    doubtful: bool  # The name is more often a common word or a person's name.
    within: frozenset[str]  # The places that hold it.


@lru_cache(1 << 16)
def place_key(name: str) -> str:
    """A name without case, accents, stops, hyphens or a leading "the"."""
    words = unaccented(name).translate(_MARKS).split()
    return _INITIALS.sub("", " ".join(_SHORT.get(word, word) for word in words)).removeprefix("the ")


def name_row(name: str, id: str, prior: float, adjective: bool = False, doubtful: bool = False) -> str:
    return f"{place_key(name)}\t{id}\t{prior:.1f}\t{'a' * adjective}{'d' * doubtful}"


class SortedRows:
    """Tab-separated rows, searched by bisection so that loading parses none of them."""

    def __init__(self, name: str) -> None:
        self.lines = (RESOURCES / "gazetteers" / name).read_text(encoding="utf-8").splitlines()
        del self.lines[: next(i for i, line in enumerate(self.lines) if not line.startswith("#"))]

    def __getitem__(self, key: str) -> list[list[str]]:
        first, last = bisect_left(self.lines, key + "\t"), bisect_left(self.lines, key + "\n")
        return [line.split("\t") for line in self.lines[first:last]]

    def has_prefix(self, prefix: str) -> bool:
        index = bisect_left(self.lines, prefix)
        return index < len(self.lines) and self.lines[index].startswith(prefix)


class PlaceTable:
    def __init__(self) -> None:
        self.places = SortedRows("places.tsv")
        self.names = SortedRows("place-names.tsv")
        self.senses = lru_cache(1 << 16)(self._senses)

    def get(self, id: str) -> Place:
        if not (rows := self.places[id]):
            raise KeyError(id)
        return Place(*rows[0])

    def extend(self, items: Sequence[WikidataItem]) -> None:
        """Add Wikidata's places. One that we have, by its Wikidata or GeoNames id, keeps its own id and gains names."""
        places = {place.id: place for place in (Place(*line.split("\t")) for line in self.places.lines)}
        ids = {key: id for id, place in places.items() for key in (place.geonames, place.wikidata, id) if key}
        for item in items:
            ids[item.id] = ids.get(item.id) or ids.get(item.geonames) or item.id
        names = []
        for item in items:
            id = ids[item.id]
            country, province = (
                ids.get(key, "") if ids.get(key) != id else "" for key in (item.country, item.province)
            )
            place = places.get(id) or Place(id, item.names[0], item.type, country, province, item.geonames, "")
            places[id] = place._replace(wikidata=item.id)
            prior = math.log10(max(item.population, 1000))
            for name in (*item.names, *item.demonyms):
                if all(row[1] != id for row in self.names[place_key(name)]):
                    doubtful = len(name) <= 3 or any("d" in row[3] for row in self.names[place_key(name)])
                    names.append(name_row(name, id, prior, name in item.demonyms, doubtful))
        self.places.lines = sorted("\t".join(place) for place in places.values())
        self.names.lines = sorted({*self.names.lines, *names})
        self.senses.cache_clear()

    def _senses(self, key: str) -> tuple[Sense, ...]:
        """Likeliest first."""
        senses = []
        for _, id, prior, flags in self.names[key]:
            place = self.get(id)
            within = {place.province, place.country, place.country and self.get(place.country).country} - {""}
            senses.append(Sense(place, float(prior), "a" in flags, "d" in flags, frozenset(within)))
        return tuple(sorted(senses, key=lambda sense: -sense.prior))
