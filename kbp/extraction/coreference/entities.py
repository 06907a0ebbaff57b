"""The resolver: from the mentions of a whole document to its local entities."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from kbp.core.records import LocalEntity, Mention
from kbp.core.schema import Schema
from kbp.extraction.coreference.aliases import join_aliases
from kbp.extraction.coreference.anaphors import AnaphorResolver
from kbp.extraction.coreference.names import NameResolver
from kbp.extraction.coreference.places import resolve_places
from kbp.extraction.coreference.referents import ALIAS, Link, Referent, Referents
from kbp.extraction.coreference.speakers import Speakers
from kbp.extraction.coreference.types import agree_on_types
from kbp.extraction.coreference.weights import LinkWeights
from kbp.extraction.mentions.places import Places
from kbp.extraction.reading import Reading
from kbp.names.fold import fold
from kbp.names.rules import SAME


class Resolver:
    def __init__(self, schema: Schema, places: Places, weights: LinkWeights | None) -> None:
        """Without `weights`, only equal names and a place's aliases join."""
        self._schema, self._places, self._weights = schema, places, weights

    def resolve(self, reading: Reading, mentions: Sequence[Mention]) -> list[LocalEntity]:
        """Set each mention's entity, final type and link. `mentions` are the reading's and the posters."""
        referents, schema, language = Referents(reading, self._schema), self._schema, reading.text.language
        in_words = [mention for mention in reading.mentions if mention.type in schema.entity_types]
        names = [mention for mention in in_words if mention.form == "name"]
        if self._weights and names:
            agree_on_types(names, reading, schema.entity_types, self._places)
        by_type = defaultdict(list)
        for name in names:
            by_type[name.type].append(name)
        if places := by_type.pop("GPE", None):
            resolve_places(referents, places, self._places)
        posters = [mention for mention in mentions if mention.is_poster]
        if not self._weights:
            return _entities(
                referents, mentions, _join_equal(referents, [*posters, *(m for m in names if m.type != "GPE")])
            )
        resolvers = {
            type: NameResolver(referents, group, language.people if type == "PER" else language.bodies)
            for type, group in by_type.items()
        }
        for resolver in resolvers.values():
            resolver.place_fullest()
        join_aliases(referents, self._weights)
        for resolver in resolvers.values():
            resolver.resolve(self._weights)
        authors = _authors(referents, posters, resolvers.get("PER"))
        if len(names) < len(in_words):
            AnaphorResolver(referents, schema, self._weights, Speakers(referents, authors)).resolve(in_words)
        join_aliases(referents, self._weights)  # Again, for "She was born Norma Baker".
        return _entities(referents, mentions, authors)


def _join_equal(referents: Referents, names: Sequence[Mention]) -> dict[int, Referent]:
    """Gives the posters' referents."""
    known: dict[tuple[str, tuple[str, ...]], Referent] = {}
    for name in sorted(names, key=lambda mention: mention.start):
        referent = known.setdefault((name.type, fold(name.name)), Referent(name.type))
        referents.add(name, referent, Link(SAME * bool(referent.mentions)), name.name)
    return {name.start: known[name.type, fold(name.name)] for name in names if name.is_poster}


def _authors(referents: Referents, posters: Sequence[Mention], people: NameResolver | None) -> dict[int, Referent]:
    """The referent of each poster, by raw offset. A handle is someone in the text only when it is written out."""
    by_name: dict[str, Referent] = {}
    for poster in posters:
        if (key := poster.name.casefold()) not in by_name:
            parse = referents.language.people.parse
            fitting = people.find(poster.name) if people else []
            fitting = [
                each for each in fitting if " " in poster.name or parse(each.mentions[0].name) == parse(poster.name)
            ]
            by_name[key] = fitting[0] if len(fitting) == 1 and fitting[0] not in by_name.values() else Referent("PER")
        referents.add(poster, by_name[key], Link(""), poster.name)
    return {poster.start: by_name[poster.name.casefold()] for poster in posters}


def _entities(referents: Referents, mentions: Sequence[Mention], authors: dict[int, Referent]) -> list[LocalEntity]:
    numbers: dict[Referent, int] = {}
    for mention in mentions:
        if referent := authors[mention.start].final() if mention.is_poster else referents.of.get(mention.first):
            mention.entity, mention.type = numbers.setdefault(referent, len(numbers)), referent.type
            if not mention.is_poster:
                mention.link, mention.reason = (
                    round(referents.probability(mention), 3),
                    referents.links[mention.first].reason,
                )
    places = {id(mention): number for number, mention in enumerate(mentions)}
    entities = []
    for referent in numbers:
        name, canonical = _best_name(referents, referent) if referent.lines else ("", referent.mentions[0])
        if len(referent.lines) > 1:
            _mark_aliases(referent, name)
        entities.append(
            LocalEntity(referent.type, name, places[id(canonical)], referent.level, referent.place, referent.gender)
        )
    return entities


def _mark_aliases(referent: Referent, name: str) -> None:
    """Baker is the surname of Norma Baker, but not of Marilyn Monroe, by whose name the entity is shown."""
    others = {form for line in referent.lines if name not in line for form in line}
    for mention in referent.mentions:
        if mention.name in others and not mention.is_poster:
            mention.reason = ALIAS


def _best_name(referents: Referents, referent: Referent) -> tuple[str, Mention]:
    """The fullest form of the name that it mostly goes by, unless that is only a bare name or an acronym."""
    language = referents.language
    if referent.type == "PER":  # A poster's name can be the fullest.
        fullest = [max(line.items(), key=lambda item: language.people.fullness(item[0])) for line in referent.lines]
    else:
        fullest = [next(iter(line.items())) for line in referent.lines]
    if len(fullest) == 1:
        return fullest[0]
    uses = Counter(mention.name for mention in referent.mentions)

    def merit(number: int) -> tuple[bool, int, int]:
        name, mention = fullest[number]
        is_short = language.people.parse(name).is_bare if referent.type == "PER" else " " not in name
        return not is_short, sum(uses[form] for form in referent.lines[number]), -mention.first

    return fullest[max(range(len(fullest)), key=merit)]
