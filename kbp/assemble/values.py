"""String values: which are one answer, and which are implausible."""

import re
from functools import cache, lru_cache

from kbp.core.files import resource_rows
from kbp.core.records import OLDEST_AGE, UNKNOWN_DATE, LocalEntity
from kbp.core.schema import ValueKind
from kbp.lang.base import Language
from kbp.names.fold import fold


@lru_cache(maxsize=100_000)
def value_key(kind: ValueKind, value: str, language: Language) -> str:
    """The same for all spellings of one answer."""
    if kind == "date":
        return value
    if kind in ("age", "count", "number") and (number := language.number_value(value)) is not None:
        return f"{number:.15g}"
    if kind == "url":
        return re.sub(r"^(https?://)?(www\.)?|/$", "", value.lower())
    return " ".join(_equivalents().get(words := fold(value), words))


def refines(kind: ValueKind, fuller: str, vaguer: str, language: Language) -> bool:
    """Whether one key says what another does, and more: a full date and its year; "finance minister" and "minister"."""
    if kind == "date":
        return all(b in ("X", a) for a, b in zip(fuller, vaguer, strict=False))
    if kind != "phrase" or vaguer not in fuller:
        return False
    openings = tuple(f"{vaguer} {word} " for word in language.lexicon.complements)
    is_head = fuller.endswith(" " + vaguer) or fuller.startswith(openings)
    return is_head and language.lexicon.changing.isdisjoint(set(fuller.split()) - set(vaguer.split()))


def agree(kind: ValueKind, a: str, b: str, language: Language) -> bool:
    return a == b or refines(kind, a, b, language) or refines(kind, b, a, language)


def is_plausible(kind: ValueKind, value: str, subject: LocalEntity, language: Language) -> bool:
    if kind == "date":
        return value != UNKNOWN_DATE
    if kind in ("age", "count"):
        number = language.number_value(value)
        return number is not None and number.is_integer() and (number <= OLDEST_AGE if kind == "age" else number > 1)
    if kind == "name" and subject.type == "PER":
        alias, name = language.people.parse(value), language.people.parse(subject.name)
        return not (alias.is_bare and alias.parts[0] in name.parts)
    return True


@cache
def _equivalents() -> dict[tuple[str, ...], tuple[str, ...]]:
    return {fold(string): fold(row[0]) for row in resource_rows("gazetteers/equivalents.tsv") for string in row}
