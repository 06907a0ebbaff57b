"""Weighs the evidence that a profile is of the same entity as a cluster of others. Scores are log-odds."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import islice

from kbp.assemble.eras import Era
from kbp.assemble.profiles import Profile
from kbp.assemble.values import agree
from kbp.core.schema import Slot
from kbp.names.people import PersonName, can_be, commonness, genders_differ

NEVER = -math.inf
_MAX_VALUES = 50  # Of one slot in a cluster, that a new value is compared with.


@dataclass(slots=True, eq=False)
class Cluster:
    members: list[tuple[Profile, str]] = field(default_factory=list)  # Each with the reason for its merge.
    docs: dict[int, tuple[int, ...]] = field(default_factory=dict)  # Its members' numbers in each document.
    names: dict[str, None] = field(default_factory=dict)  # Its members' fullest names, bare ones apart.
    legal_names: set[str] = field(default_factory=set)  # Those of a body that have a legal form.
    suffixes: set[str] = field(default_factory=set)  # Those that a person's full names have, with "" for none.
    ties: set[str] = field(default_factory=set)
    context: set[str] = field(default_factory=set)
    values: dict[Slot, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))
    countries: set[str] = field(default_factory=set)
    gender: str = ""
    era: Era = field(default_factory=Era)
    link: str = ""
    sides: frozenset[int] = frozenset()

    def add(self, profile: Profile, reason: str, lends_evidence: bool = True) -> None:
        """A doubtful member lends no evidence, so that it cannot draw in others."""
        self.members.append((profile, reason))
        self.docs[profile.doc] = (*self.docs.get(profile.doc, ()), profile.number)
        self.sides = self.sides.union(profile.sides) if profile.sides else self.sides
        self.link = self.link or profile.link
        if profile.entity.type == "ORG":
            self.legal_names.update(filter(profile.language.bodies.legal_form, set(profile.names)))
        elif profile.entity.type == "PER":
            self.suffixes |= _suffixes(profile)
        if lends_evidence:
            self.names[profile.entity.name] = None
            self.ties.update(profile.ties)
            self.context.update(profile.ties, profile.neighbours, profile.topics)
            self.era = self.era.joined(profile.era)
            self.countries.add(profile.country)
            self.gender = self.gender or profile.entity.gender
            for slot, value in profile.values:
                self.values[slot][value] = None

    def admits(self, profile: Profile) -> bool:
        """Whether the user has split it from none of the members."""
        return not self.sides or self.sides.isdisjoint(-side for side in profile.sides)

    @property
    def first(self) -> Profile:
        return self.members[0][0]


def weigh(profile: Profile, cluster: Cluster, prior: float, rarity: dict[str, float]) -> tuple[float, list[str]]:
    """Add shared context and conflicts to what the names say. Also give the most telling things that they share."""
    own = profile.key
    ties = [tie for tie in profile.ties if tie in cluster.ties]
    neighbours = [
        n for n in {*profile.neighbours, *profile.ties} if n in cluster.context and n != own and n not in ties
    ]
    topics = [topic for topic in profile.topics if topic in cluster.context]
    crowd = 1 + math.log10(len(cluster.members))  # A large cluster shares something with every document.
    shared = 3.0 * math.fsum(rarity[tie] ** 2 for tie in ties)
    shared += min(4.0, math.fsum(rarity[neighbour] ** 2 for neighbour in neighbours) / crowd)
    shared += min(2.0, 0.3 * math.fsum(rarity[topic] ** 2 for topic in topics) / crowd)
    telling = sorted(ties, key=lambda tie: -rarity[tie]) + sorted(neighbours, key=lambda n: (-rarity[n], n)) + topics
    return prior + shared - _conflict(profile, cluster), telling[:3]


def _conflict(profile: Profile, cluster: Cluster) -> float:
    agrees: dict[Slot, bool] = {}
    for slot, value in profile.values:
        if others := cluster.values.get(slot):
            same = value in others or any(
                agree(slot.kind, value, o, profile.language) for o in islice(others, _MAX_VALUES)
            )
            agrees[slot] = agrees.get(slot, False) or same
    cost = sum(slot.identifies for slot, same in agrees.items() if not same)
    cost += 6.0 * profile.era.excludes(cluster.era)
    return cost + 4.0 * genders_differ(profile.entity.gender, cluster.gender)


def person_prior(profile: Profile, cluster: Cluster) -> tuple[float, str]:
    """What the names alone say, and in words."""
    if profile.doc in cluster.docs:  # Coreference, which saw more, kept them apart.
        return NEVER, ""
    if profile.is_poster or cluster.first.is_poster:
        same_handle = profile.is_poster == cluster.first.is_poster and profile.entity.name in cluster.names
        if same_handle or " " not in profile.entity.name or " " not in cluster.first.entity.name:
            return (5.0, "same poster") if same_handle else (NEVER, "")
    name = profile.language.people.parse(profile.entity.name)
    others = [profile.language.people.parse(other) for other in cluster.names]
    if not all(can_be(name, other) or can_be(other, name) for other in others):
        return NEVER, ""
    # A father and his Jr. share much context, so only a document that calls one person both ways can join the two.
    if (suffixes := _suffixes(profile)) and cluster.suffixes and suffixes.isdisjoint(cluster.suffixes):
        return NEVER, ""
    if name.is_bare:
        alone = all(other.is_bare for other in others)
        fame = min(2.0, 0.6 * math.log(len(cluster.members)))  # "Obama" alone is the Obama who is always in the news.
        return min(-0.8, 1.5 - _namesakes(name) / 1.8) + fame, "same bare name" if alone else "part of the name"
    prior = min(3.5, 1.2 - _namesakes(name))
    if any(other.spellings == name.spellings and other.suffix == name.suffix for other in others):
        return prior, "same rare name" if prior > 0 else "same name"
    return prior - 1.0 - 1.5 * (len(name.parts[0]) == 1), "variant of the name"


def _suffixes(profile: Profile) -> set[str]:
    names = map(profile.language.people.parse, set(profile.names))
    return {name.suffix for name in names if not name.is_bare}


def _namesakes(name: PersonName) -> float:
    """The logarithm of how many people in the news might bear a name."""
    return math.log10(commonness(name) * 2e8)


def body_prior(profile: Profile, cluster: Cluster) -> tuple[float, str]:
    """For organisations, regions, facilities, and places that the gazetteer lacks."""
    if profile.doc in cluster.docs and profile.entity.name not in cluster.names:  # The resolver saw more.
        return NEVER, ""
    if any(number in profile.related for number in cluster.docs.get(profile.doc, ())):
        return NEVER, ""
    bodies = profile.language.bodies
    name, key = profile.entity.name, bodies.key(profile.entity.name)
    # It may have been renamed, so one legal name in common is enough.
    legal = [each for each in set(profile.names) if bodies.legal_form(each)]
    if legal and cluster.legal_names and all(bodies.clash(a, b) for a in legal for b in cluster.legal_names):
        return NEVER, ""
    same = any(bodies.key(other) == key for other in cluster.names)
    elsewhere = profile.country and cluster.countries != {""} and profile.country not in cluster.countries
    if bodies.is_generic(key):
        at_home = profile.country and profile.country in cluster.countries
        return (NEVER, "") if elsewhere else (2.0, "same name and country") if at_home else (-0.5, "same name")
    if bodies.is_acronym(name):
        return (2.0, "same acronym") if same else (0.5 if len(key[0]) > 2 else -1.0, "acronym of the name")
    if not same:
        rivals = (other for other in cluster.names if other not in profile.names)  # It may have been renamed.
        if any(bodies.kinds_differ(key, bodies.key(other)) for other in rivals):
            return NEVER, ""
        return 0.5 - bool(elsewhere), "variant of the name"
    return (0.5 - 2.0 * bool(elsewhere) if profile.entity.type == "GPE" else 2.5), "same name"
