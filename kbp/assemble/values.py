"""String values: which are one answer, and which are implausible."""

import re
from functools import cache, lru_cache

from kbp.core.files import resource_rows
from kbp.core.records import LocalEntity
from kbp.lang.en.dates import UNKNOWN
from kbp.lang.en.numbers import number_value
from kbp.names.fold import fold
from kbp.names.people import parse_person

_NUMERIC = ("per:age", "org:number_of_employees_members")
_OLDEST = 122
# With one of these, a longer title or charge is another one, rather than the same one in full.
_CHANGING = frozenset(
    "assistant associate attempted co conspiracy deputy elect first lieutenant shadow under vice".split()
)


def is_date(slot: str) -> bool:
    return ":date_" in slot


@lru_cache(maxsize=100_000)
def value_key(slot: str, value: str) -> str:
    """The same for all spellings of one answer."""
    if is_date(slot):
        return value
    if slot in _NUMERIC:
        return f"{number_value(value) or 0:.0f}"
    if slot == "org:website":
        return re.sub(r"^(https?://)?(www\.)?|/$", "", value.lower())
    return " ".join(_equivalents().get(words := fold(value), words))


def refines(slot: str, fuller: str, vaguer: str) -> bool:
    """Whether one key says what another does, and more: a full date and its year; "finance minister" and "minister"."""
    if is_date(slot):
        return all(b in ("X", a) for a, b in zip(fuller, vaguer, strict=False))
    if slot not in ("per:title", "per:charges", "per:cause_of_death", "per:religion"):
        return False
    is_head = fuller.endswith(" " + vaguer) or fuller.startswith((vaguer + " of ", vaguer + " for "))
    return is_head and _CHANGING.isdisjoint(set(fuller.split()) - set(vaguer.split()))


def is_plausible(slot: str, value: str, subject: LocalEntity) -> bool:
    if is_date(slot):
        return value != UNKNOWN
    if slot in _NUMERIC:
        number = number_value(value)
        return number is not None and number.is_integer() and (number <= _OLDEST if slot == "per:age" else number > 1)
    if slot == "per:alternate_names":
        alias, name = parse_person(value), parse_person(subject.name)
        return not (alias.is_bare and alias.parts[0] in name.parts)
    return True


@cache
def _equivalents() -> dict[tuple[str, ...], tuple[str, ...]]:
    return {fold(string): fold(row[0]) for row in resource_rows("gazetteers/equivalents.tsv") for string in row}
