"""Name keys. Two profiles are compared only if one seeks a key that the other offers."""

from functools import lru_cache

from kbp.assemble.profiles import Profile
from kbp.lang.base import Language
from kbp.names.organisations import BodyNames
from kbp.names.people import PersonNames, formal_names


def blocking_keys(profile: Profile) -> tuple[list[str], list[str]]:
    """The keys that a profile seeks, and those that it offers."""
    entity = profile.entity
    sought, offered = _keys(entity.type, entity.place, entity.name, frozenset(profile.names), profile.language)
    link = [f"link {profile.link}"] if profile.link else []
    return link + sought, link + offered


@lru_cache(maxsize=50_000)
def _keys(kind: str, place: str, name: str, names: frozenset[str], language: Language) -> tuple[list[str], list[str]]:
    if place:
        return [place], [place]
    sought, offered = (
        _person_keys(name, names, language.people) if kind == "PER" else _body_keys(name, names, language.bodies)
    )
    return sorted(f"{kind} {key}" for key in sought), sorted(f"{kind} {key}" for key in sought | offered)


def _person_keys(fullest: str, names: frozenset[str], people: PersonNames) -> tuple[set[str], set[str]]:
    sought, offered = set(), set()
    for person in (person for person in map(people.parse, names) if len(person.parts) > 1):
        first, (given, *rest) = person.parts[0], person.spellings
        sought.add(f"{given} {rest[-1]}")
        sought |= {" ".join(sorted(person.spellings)), "".join(person.parts)}
        sought |= {f"{given} {rest[-1]}" for given in formal_names(first)}
        # Found by an initial, by a middle name that is used as the given name, and by the first of two surnames.
        offered |= {f"{given} {rest[-1]}" for given in {first[0], *(formal_names(rest[0]) if len(rest) > 1 else ())}}
        offered |= {f"{given} {part}" for part in rest for given in formal_names(first)}
    person = people.parse(fullest)
    first, last = person.spellings[0], person.spellings[-1]
    return sought or {first + person.suffix}, offered | {first, last, first + person.suffix, last + person.suffix}


def _body_keys(fullest: str, names: frozenset[str], bodies: BodyNames) -> tuple[set[str], set[str]]:
    key = bodies.key(fullest)
    # A document's other names for it count too, but "the Ministry" or "United" could be anything.
    others = {other for name in names if len(other := bodies.key(name)) > 1 and not bodies.is_generic(other)}
    sought = {"".join(each) for each in {key, *others, *([] if bodies.is_generic(key) else [bodies.core(key)])}}
    sought |= {f"{key[0]}."} if bodies.is_acronym(fullest) else set()
    letters = bodies.acronyms(fullest) | {bodies.key(name)[0] for name in names if bodies.is_acronym(name)}
    return sought, {f"{each}." for each in letters}
