"""A profile is what one document says of one named entity, in the form in which clustering compares it."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from kbp.assemble.eras import Era, find_eras
from kbp.assemble.values import value_key
from kbp.core.records import FROM, PAST, Extraction, LocalEntity
from kbp.core.schema import Schema, Slot
from kbp.extraction.mentions.places import Place
from kbp.lang import load_language
from kbp.lang.base import Language

_MAX_NEIGHBOURS = 12


class Profile(Struct, gc=False):
    doc: int
    number: int  # Among the document's local entities.
    entity: LocalEntity
    language: Language
    key: str  # Stands for it as another's tie or neighbour, before either is clustered.
    names: tuple[str, ...]  # One for each named mention, and the full name if the text only implies it.
    is_poster: bool
    ties: tuple[str, ...]  # The entities and values that statements tie it to.
    neighbours: tuple[str, ...]  # The entities that the document mentions most. Shared by its profiles, like topics.
    topics: tuple[str, ...]
    values: tuple[tuple[Slot, str], ...]  # Of the slots that identify.
    country: str  # The country that the document mentions nearest to it.
    related: tuple[int, ...]  # The local entities that statements relate it to, which are therefore others.
    era: Era = Era()
    link: str = ""  # Its id in the user's reference list.
    sides: tuple[int, ...] = ()  # Of the user's splits: n for the first side of the nth, and -n for the second.


def make_profiles(
    doc: int, extraction: Extraction, schema: Schema, place_of: Callable[[str], Place]
) -> Iterator[Profile]:
    entities, language = extraction.entities, load_language(extraction.language)
    places = {number: place_of(entity.place) for number, entity in enumerate(entities) if entity.place}
    keys = [places[n].name if n in places else _key(entity, language) for n, entity in enumerate(entities)]
    countries = {number: (place.country or place.id).partition("-")[0] for number, place in places.items()}
    names, posters = defaultdict(list), set()
    beside: dict[int, str] = {}
    for before, mention in zip([None, *extraction.mentions], extraction.mentions, strict=False):
        if mention.entity >= 0 and mention.form == "name":
            names[mention.entity].append(mention.name)
            if mention.is_poster:
                posters.add(mention.entity)
            elif before and before.entity in countries and mention.first - before.last <= 2:
                beside.setdefault(mention.entity, countries[before.entity])  # "France's Senate"
    ties, values, related = _stated(extraction, schema, keys, countries)
    eras = find_eras(extraction, schema)
    by_frequency = sorted(names, key=lambda number: -len(names[number]))
    neighbours = tuple(dict.fromkeys(keys[number] for number in by_frequency[:_MAX_NEIGHBOURS]))
    seen = Counter(countries[number] for number in by_frequency if number in countries for _ in names[number])
    country = max(seen, key=seen.__getitem__, default="")
    for number, strings in names.items():
        yield Profile(
            doc=doc,
            number=number,
            entity=entities[number],
            language=language,
            key=keys[number],
            names=tuple(strings if entities[number].name in strings else [entities[number].name, *strings]),
            is_poster=number in posters,
            ties=tuple(sorted(ties[number] - {""})),
            neighbours=neighbours,
            topics=extraction.topics,
            values=tuple(values[number]),
            country=beside.get(number, country),
            related=tuple(sorted(related.get(number, ()))),
            era=eras[number],
        )


def _key(entity: LocalEntity, language: Language) -> str:
    if not entity.name:
        return ""
    return " ".join(
        language.people.parse(entity.name).parts if entity.type == "PER" else language.bodies.key(entity.name)
    )


def _stated(
    extraction: Extraction, schema: Schema, keys: list[str], countries: dict[int, str]
) -> tuple[dict[int, set[str]], dict[int, dict[tuple[Slot, str], None]], dict[int, set[int]]]:
    """The ties, the values and the related entities of each local entity."""
    ties, related, language = defaultdict(set), defaultdict(set), load_language(extraction.language)
    values: dict[int, dict[tuple[Slot, str], None]] = defaultdict(dict)
    for statement in extraction.statements:
        subject, filler = (extraction.mentions[number].entity for number in (statement.subject, statement.object))
        slot = schema.slots[statement.slot]
        value = value_key(slot.kind, statement.value, language) if statement.value else keys[filler]
        if value and subject != filler:
            ties[subject].add(value)
            if not statement.value:
                ties[filler].add(keys[subject])
                related[subject].add(filler)
                related[filler].add(subject)
            has_changed = slot.single and any(each.name in (FROM, PAST) for each in statement.qualifiers)
            if slot.identifies and not has_changed:  # England and the United Kingdom are no conflict.
                values[subject][slot, countries.get(filler, value) if slot.level == "country" else value] = None
    return ties, values, related


def rarities(profiles: Sequence[Profile]) -> dict[str, float]:
    """How telling it is that two documents share a tie, neighbour or topic: from 0, if all do, to about 1."""
    counts: Counter[str] = Counter()
    size = 20  # In a small corpus, being in every document does not make a word common.
    for _, group in groupby(profiles, key=lambda profile: profile.doc):
        first, *others = group
        counts.update({*first.neighbours, *first.topics, *first.ties}.union(*(other.ties for other in others)))
        size += 1
    return {feature: math.log(size / count) / math.log(size / 2) for feature, count in counts.items()}
