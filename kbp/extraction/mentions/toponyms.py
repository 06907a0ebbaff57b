"""Decides which place each place name of a document means."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from kbp.core.records import Mention
from kbp.documents.text import Text
from kbp.extraction.mentions.place_table import Place, PlaceTable, Sense, place_key
from kbp.lang.lexicon import Lexicon

# Evidence is added to a sense's prior, so 1 is worth ten times the population.
LEVEL_WEIGHT = 2.5  # The tagger's guess.
PROVINCE_WEIGHT = 2.0  # Another name of the document lies in the same province.
COUNTRY_WEIGHT = 2.0  # All its other names lie in the same country.
PEER_WEIGHT = 1.0  # All its other names are countries too, or provinces of the same country.
LARGE_CITY = 5.3  # The prior of a city of 200,000.

# Countries whose towns share names so often that the wrong state means another town.
_NAMESAKE_COUNTRIES = ("US", "CA", "AU")


@dataclass(slots=True)
class _Toponym:
    mention: Mention
    key: str
    senses: Sequence[Sense]
    guess: str
    settled: bool = False  # The words beside it have narrowed its senses.

    def narrow(self, senses: Sequence[Sense]) -> None:
        self.senses, self.settled = senses, True


def resolve(table: PlaceTable, text: Text, mentions: Sequence[Mention]) -> list[Place | None]:
    toponyms = [_toponym(table, text, mention) for mention in mentions]
    for index in reversed(range(len(toponyms) - 1)):  # From the right: "Athens, Georgia, USA".
        if _comma_between(text, toponyms[index].mention, toponyms[index + 1].mention):
            _apply_comma(text, toponyms, index)
    return _one_sense_per_name(toponyms)


def is_address(table: PlaceTable, text: Text, inner: Mention, outer: Mention) -> bool:
    """Whether two mentions read "Reading, Pa.": a place, a comma and a place that holds it."""
    senses = (table.senses(place_key(mention.name)) for mention in (inner, outer))
    return _comma_between(text, inner, outer) and bool(_inside(*senses))


def _toponym(table: PlaceTable, text: Text, mention: Mention) -> _Toponym:
    key = place_key(mention.name)
    cue, lexicon = _cue(text, mention), text.language.lexicon
    if not table.senses(key):
        if "," in key:
            return _with_comma(table, mention, key)
        key, cue = _without_cue(key, cue, lexicon)
    toponym = _Toponym(mention, key, table.senses(key), mention.level.replace("nationality", "country"))
    if (words := key.split())[1:] and words[0] in lexicon.directions and lexicon.generic.issuperset(words[1:]):
        toponym.senses = ()  # Many countries have a "Southern District", and the table knows only one or two.
    elif cue and (cued := [sense for sense in toponym.senses if sense.place.level == cue]):
        toponym.narrow(cued)
    return toponym


def _cue(text: Text, mention: Mention) -> str:
    """The level that "the state of X" or "X province" gives."""
    lower, first, last, lexicon = text.lower, mention.first, mention.last, text.language.lexicon
    if first >= 2 and lower[first - 1] in lexicon.genitives:
        return lexicon.level_cues.get(lower[first - 2], "")
    # In "Georgia state television" and "a Washington State Department memo", the cue belongs to what follows.
    is_cued = 0 < last < len(lower) and lower[last] in lexicon.province_endings
    return "province" if is_cued and (last + 1 == len(lower) or lower[last + 1] not in lexicon.state_bodies) else ""


def _without_cue(key: str, cue: str, lexicon: Lexicon) -> tuple[str, str]:
    """Split a mention that holds its own cue: "City of Toledo", "Helmand Province"."""
    if len(words := key.split(" ", 2)) == 3 and words[0] in lexicon.level_cues and words[1] in lexicon.genitives:
        return words[2], lexicon.level_cues[words[0]]
    name, _, word = key.rpartition(" ")
    return (name, "province") if name and word in lexicon.province_endings else (key, cue)


def _with_comma(table: PlaceTable, mention: Mention, key: str) -> _Toponym:
    """One mention that spans "Toledo, Ohio"."""
    inner, outer, *_ = (place_key(part) for part in key.split(","))
    return _Toponym(mention, inner, _inside(table.senses(inner), table.senses(outer)), "", settled=True)


def _comma_between(text: Text, left: Mention, right: Mention) -> bool:
    return text.words[left.last : right.first] in ([","], [".", ","]) and left.sentence == right.sentence


def _apply_comma(text: Text, toponyms: list[_Toponym], index: int) -> None:
    """Read "inner, outer" as a place and what holds it, unless it is part of a list."""
    inner, outer = toponyms[index : index + 2]
    holders = [sense for sense in outer.senses if sense.place.level != "city" and not sense.adjective]
    if not holders or (inner.senses and inner.senses[0].adjective):
        return
    inside = _inside(inner.senses, holders)
    is_town = inner.guess == "city" or not inner.senses or (not inner.guess and inner.senses[0].place.level == "city")
    listed = _listed(text, toponyms, index)
    if not is_town and not listed and not inside and _is_named_after_a_land(text, toponyms, index):
        is_town, inner.mention.level = True, "city"
    # "Washington, Oregon and Idaho" stays a list even if Oregon has a town called Washington.
    if inside and (is_town or not listed or inside[0].place.level != "city"):
        inner.narrow(inside)
        holding = [sense for sense in holders if _inside(inside, [sense])]
        outer.narrow(holding)
    elif is_town and not listed and _is_elsewhere(text, inner, outer):
        inner.narrow(())
        outer.narrow([sense for sense in holders if sense.place.country in _NAMESAKE_COUNTRIES] or holders)


def _inside(senses: Sequence[Sense], holders: Sequence[Sense]) -> list[Sense]:
    ids = {holder.place.id for holder in holders}
    if inside := [sense for sense in senses if not ids.isdisjoint(sense.within)]:
        return inside
    # Elsewhere, writers name provinces that have been redrawn or that overlap ours.
    countries = {holder.place.country for holder in holders if holder.place.level == "province"}
    countries.difference_update(_NAMESAKE_COUNTRIES)
    return [sense for sense in senses if sense.place.level == "city" and sense.place.country in countries]


def _listed(text: Text, toponyms: list[_Toponym], index: int) -> bool:
    """Whether the pair at `index` runs on into a third name of a list."""
    if index + 2 >= len(toponyms):
        return False
    outer, third = toponyms[index + 1 : index + 3]
    if third.mention.first - outer.mention.last > 3:
        return False
    lexicon = text.language.lexicon
    gap = set(text.lower[outer.mention.last : third.mention.first]) - {".", *lexicon.articles}
    if not gap or gap - {",", *lexicon.conjunctions, *lexicon.disjunctions} or _inside(outer.senses, third.senses):
        return False
    # In "Paris, Kentucky, and Toledo, Ohio" the third name is a town again.
    return bool(third.senses) and bool(outer.senses) and third.senses[0].place.level == outer.senses[0].place.level


def _is_named_after_a_land(text: Text, toponyms: list[_Toponym], index: int) -> bool:
    """As in "Peru, Indiana" or "Wyoming, Michigan", unless the two are part of a list or the second opens a clause."""
    inner, outer = toponyms[index : index + 2]
    levels = {sense.place.level for sense in outer.senses if sense.place.country in ("", *_NAMESAKE_COUNTRIES)}
    if "province" not in levels or "country" in levels or inner.senses[0].place.level == "city":
        return False
    lexicon, following = text.language.lexicon, "".join(text.lower[outer.mention.last : outer.mention.last + 1])
    is_listed = index > 0 and _comma_between(text, toponyms[index - 1].mention, inner.mention)
    return not is_listed and (not following.isalpha() or following in lexicon.span_edges | lexicon.relative)


def _is_elsewhere(text: Text, inner: _Toponym, outer: _Toponym) -> bool:
    """Whether "inner, outer" names a town that we lack, given that none of ours lies in `outer`."""
    following = text.words[outer.mention.last] if outer.mention.last < len(text.words) else "."
    holder = outer.senses[0].place
    is_code = len(outer.key) == 2 and outer.guess != "city"  # "La." is not Los Angeles.
    if following in "'’" or outer.guess == "city" or (holder.level == "city" and not outer.guess and not is_code):
        return False
    if any(sense.place.country in _NAMESAKE_COUNTRIES for sense in outer.senses if sense.place.level == "province"):
        return True
    # Large cities have changed hands ("Breslau, Germany"), and former countries hold none of ours.
    is_large = bool(inner.senses) and inner.senses[0].prior > LARGE_CITY
    has_moved = (
        holder.level == "country"
        and holder.id[:2] not in (*_NAMESAKE_COUNTRIES, "GB")
        and (is_large or not holder.geonames)
    )
    return not has_moved and not following.isalpha()  # "In Geneva, Iran said".


def _one_sense_per_name(toponyms: list[_Toponym]) -> list[Place | None]:
    """A name keeps the sense that a comma or a cue gave it. Other names take the one that fits the document."""
    groups: dict[tuple[str, int], list[_Toponym]] = defaultdict(list)
    settled: dict[tuple[str, str], int] = {}
    for index, toponym in enumerate(toponyms):
        if toponym.settled:
            groups[toponym.key, index].append(toponym)
            settled.setdefault((toponym.key, toponym.senses[0].place.level if toponym.senses else "city"), index)
            settled.setdefault((toponym.key, ""), index)
    for toponym in toponyms:
        if not toponym.settled:
            groups[toponym.key, settled.get((toponym.key, toponym.guess), -1)].append(toponym)
    context = _Context({key: _best(group, None) for (key, _), group in groups.items() if group[0].senses})
    places: dict[int, Place | None] = {}
    for group in groups.values():
        place = _best(group, context).place if group[0].senses else None
        places.update((id(toponym), place) for toponym in group)
    return [places[id(toponym)] for toponym in toponyms]


class _Context:
    """Where a document's names lie, each taken in its likeliest sense."""

    def __init__(self, senses: dict[str, Sense]) -> None:
        self.areas = {key: self._areas(sense) for key, sense in senses.items()}
        self.counts = Counter(area for areas in self.areas.values() for area in areas)

    @staticmethod
    def _areas(sense: Sense) -> frozenset[str]:
        return sense.within | {sense.place.id, _peers(sense.place)}

    def support(self, key: str, sense: Sense, min_peers: int) -> float:
        place, own, others = sense.place, self.areas[key], max(len(self.areas) - 1, 1)
        near, country, peers = (
            self.counts[area] - (area in own)
            for area in (place.province or place.id, place.country or place.id, _peers(place))
        )
        score = PROVINCE_WEIGHT * (near > 0) + COUNTRY_WEIGHT * (country / others) ** 0.5
        return score + (PEER_WEIGHT * peers / others if place.level != "city" and peers >= min_peers else 0)


def _peers(place: Place) -> str:
    return f"{place.level} of {place.country}"


def _best(group: list[_Toponym], context: _Context | None) -> Sense:
    key, senses = group[0].key, group[0].senses
    if len(senses) == 1:
        return senses[0]
    guesses = Counter(toponym.guess for toponym in group)

    def score(sense: Sense) -> float:
        # One other state does not make a state of Washington.
        support = context.support(key, sense, 2 if senses[0].place.level == "city" else 1) if context else 0
        return sense.prior + LEVEL_WEIGHT * guesses[sense.place.level] / len(group) + support

    return max(senses, key=score)
