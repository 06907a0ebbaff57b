"""A profile is what one document says of one named entity, in the form in which clustering compares it."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from kbp.names.organisations import name_key
from kbp.names.people import parse_person
from kbp.postprocess.values import value_key
from kbp.records import Extraction, LocalEntity

_MAX_NEIGHBOURS = 12
# Slots with one true value: profiles that disagree on one are probably of namesakes.
DECISIVE = frozenset(
    "per:date_of_birth per:date_of_death per:city_of_birth per:country_of_birth per:city_of_death org:date_founded "
    "org:city_of_headquarters org:country_of_headquarters".split()
)


class Profile(Struct, gc=False):
    doc: int
    number: int  # Among the document's local entities.
    entity: LocalEntity
    names: tuple[str, ...]  # One for each named mention.
    is_poster: bool
    ties: tuple[str, ...]  # The entities and values that statements tie it to.
    neighbours: tuple[str, ...]  # The entities that the document mentions most. Shared by its profiles, like topics.
    topics: tuple[str, ...]
    values: tuple[tuple[str, str], ...]  # Of decisive slots, and titles.
    country: str  # The country that the document mentions nearest to it.
    link: str = ""  # Its id in the user's reference list.

    @property
    def key(self) -> str:
        return entity_key(self.entity)


def entity_key(entity: LocalEntity) -> str:
    """Stands for an entity as another's context, before either is clustered."""
    if entity.place:
        return entity.place
    return " ".join(parse_person(entity.name).parts if entity.type == "PER" else name_key(entity.name))


def make_profiles(doc: int, extraction: Extraction, countries: dict[str, str]) -> Iterator[Profile]:
    """`countries` gives the country of each place id."""
    entities, mentions = extraction.entities, extraction.mentions
    keys = [entity_key(entity) if entity.name else "" for entity in entities]
    names, posters = defaultdict(list), set()
    beside: dict[int, str] = {}
    for before, mention in zip([None, *mentions], mentions, strict=False):
        if mention.entity >= 0 and mention.form == "name":
            names[mention.entity].append(mention.name)
            posters |= {mention.entity} if mention.first < 0 else set()
            if (
                before
                and before.entity >= 0
                and 0 <= mention.first - before.last <= 2
                and entities[before.entity].place
            ):
                beside.setdefault(mention.entity, countries[entities[before.entity].place])  # "France's Senate"
    ties, values = defaultdict(set), defaultdict(set)
    for statement in extraction.statements:
        subject, filler = mentions[statement.subject].entity, mentions[statement.object].entity
        value = value_key(statement.slot, statement.value) if statement.value else keys[filler]
        if value and subject != filler:
            ties[subject].add(value)
            if not statement.value:
                ties[filler].add(keys[subject])
            if statement.slot in DECISIVE or statement.slot == "per:title":
                values[subject].add((statement.slot, value))
    by_frequency = sorted(names, key=lambda number: -len(names[number]))
    neighbours = tuple(dict.fromkeys(keys[number] for number in by_frequency[:_MAX_NEIGHBOURS]))
    seen = Counter(countries[entities[n].place] for n in by_frequency if entities[n].place for _ in names[n])
    country = next((place for place, _ in seen.most_common(1)), "")
    for number, strings in names.items():
        own_ties, own_values = tuple(sorted(ties[number] - {""})), tuple(sorted(values[number]))
        yield Profile(
            doc, number, entities[number], tuple(strings), number in posters, own_ties, neighbours, extraction.topics,
            own_values, beside.get(number, country),
        )  # fmt: skip


def rarities(profiles: Sequence[Profile]) -> dict[str, float]:
    """How telling it is that two documents share a tie, neighbour or topic: from 0, if all do, to about 1."""
    counts: Counter[str] = Counter()
    size = 20  # In a small corpus, being in every document does not make a word common.
    for _, group in groupby(profiles, key=lambda profile: profile.doc):
        first, *others = group
        counts.update({*first.neighbours, *first.topics, *first.ties}.union(*(other.ties for other in others)))
        size += 1
    return {feature: math.log(size / count) / math.log(size / 2) for feature, count in counts.items()}
