"""What the predicate of a KB line means, given what is known of its subject."""

from functools import cache
from typing import NamedTuple

from kbp.core.schema import TAC, Slot

STRING = "STRING"
NODE_TYPES = {2016: TAC.entity_types, 2017: (*TAC.entity_types, STRING)}

# The predicates that are not slots, with the types of their subjects.
_COMMON = {"link": TAC.entity_types, "nominal_mention": TAC.entity_types}
_STRUCTURAL: dict[int, dict[str, tuple[str, ...]]] = {
    year: dict.fromkeys(("type", "mention", "canonical_mention"), types) | _COMMON for year, types in NODE_TYPES.items()
}
_STRUCTURAL[2017] |= {"pronominal_mention": TAC.entity_types, "normalized_mention": (STRING,)}

_STAFF = {"employees": "employees_or_members", "membership": "employees_or_members"}
_ALIASES = {
    "": {"mentions": "mention", "canonical_mentions": "canonical_mention"},
    "PER": {
        "ages": "age",
        "city_of_residence": "cities_of_residence",
        "country_of_residence": "countries_of_residence",
        "employee_of": "employee_or_member_of",
        "member_of": "employee_or_member_of",
        "spouses": "spouse",
        "stateorprovince_of_residence": "statesorprovinces_of_residence",
        "stateorprovinces_of_residence": "statesorprovinces_of_residence",
        "titles": "title",
    },
    "ORG": {
        "dissolved": "date_dissolved",
        "founded": "date_founded",
        "number_of_employees/members": "number_of_employees_members",
        "political/religious_affiliation": "political_religious_affiliation",
        "top_members/employees": "top_members_employees",
        **_STAFF,
    },
    "GPE": _STAFF,
}


class Predicate(NamedTuple):
    name: str = ""  # Empty if the line is refused. A slot's name has its prefix.
    slot: Slot | None = None
    problem: tuple[str, str] | None = None  # A code and its detail.


def _refused(code: str, detail: str) -> Predicate:
    return Predicate(problem=(code, detail))


@cache
def find_predicate(written: str, subject_type: str, year: int) -> Predicate:
    """`subject_type` is empty if the lines so far give the subject no type, or several."""
    prefix, colon, name = written.partition(":")
    domain, name = (prefix.upper(), name) if colon else (subject_type, written)
    if colon and domain not in NODE_TYPES[year]:
        return _refused("ILLEGAL_PREDICATE_TYPE", f"{prefix!r} in {written} is not an entity type")
    if subject_type and domain != subject_type:
        return _refused("SUBJECT_PREDICATE_MISMATCH", f"the subject of {written} is a {subject_type}")
    current = _ALIASES.get(domain, {}).get(name) or _ALIASES[""].get(name, name)
    warning = ("PREDICATE_ALIAS", f"{name} is an old name of {current}") if current != name else None

    if (types := _STRUCTURAL[year].get(current)) and (not domain or domain in types):
        if year == 2017 and not domain and current.endswith("mention"):
            return _refused("AMBIGUOUS_PREDICATE", f"a node's type line must come before its {current}")
        return Predicate(current, problem=warning)
    names = [f"{kind.lower()}:{current}" for kind in ([domain] if domain else TAC.entity_types)]
    slots = [TAC.slots[name] for name in names if name in TAC.slots]
    if not slots:
        return _refused("ILLEGAL_PREDICATE", f"{current} is not a predicate" + (f" of a {domain}" if domain else ""))
    if len(slots) > 1:
        return _refused("AMBIGUOUS_PREDICATE", f"{written} could be {' or '.join(slot.name for slot in slots)}")
    return Predicate(slots[0].name, slots[0], warning)
