"""Reads a user's own relations from a schema file."""

import re
from collections.abc import Sequence
from pathlib import Path

from kbp.core.errors import KbpError
from kbp.core.schema import TAC, Schema, Slot, with_traits
from kbp.core.tables import Column, read_table

SCHEMA_FILE, LEARNED_FILE, HAND_FILE = "schema.tsv", "learned.tsv", "patterns.tsv"  # What `kbp learn` writes.
_COLUMNS = (
    Column("name", "relation(name)?|slot(name)?"),
    Column("subject types", "subject(s|type)?|domain"),
    Column("object types", "object(s|type)?|range"),
    Column("inverse", "inverse(name|relation|slot)", required=False),
    Column("single or list", "singlelist|values|cardinality|quantity", required=False),
    Column("traits", required=False),
)
_USAGE = "name, subject types, object types, inverse, single or list, and any traits"


def read_own_schema(path: Path) -> Schema:
    """A row gives one slot for each of its subject types."""
    slots: list[Slot] = []
    for line, row in read_table(path, _COLUMNS, _names_a_type).rows:
        try:
            slots += _slots(row, slots)
        except ValueError as error:
            raise KbpError(f"{path}, line {line}: {error}") from error
    if not slots:
        raise KbpError(f"{path}: no relations; each row needs {_USAGE}, with types from {', '.join(TAC.entity_types)}")
    known = Schema([*TAC.base.values(), *slots]).slots
    for slot in slots:
        if unknown := [name for name in (*slot.implies, *slot.excludes, slot.precedes) if name and name not in known]:
            raise KbpError(f"{path}: a trait of {slot.name} names {unknown[0]}, which is no slot")
    return Schema(slots)


def load_schema(relations: str) -> Schema:
    """TAC's slots, and those of the folder that `kbp learn` wrote, if one is named."""
    if not relations:
        return TAC
    if not (path := Path(relations) / SCHEMA_FILE).is_file():
        raise KbpError(f"{relations}: it holds no relations; `kbp learn` writes such a folder")
    return Schema([*TAC.base.values(), *read_own_schema(path).base.values()])


def bare_name(slot: str) -> str:
    """A relation's name without its subject type, however a person spaced or capitalised it."""
    return re.sub(r"[\s-]+", "_", slot.rpartition(":")[2].strip().lower())


def _names_a_type(row: list[str]) -> bool:
    return not set(TAC.entity_types).isdisjoint(_words(" ".join(row[1:3])))


def _words(cell: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"\w+", cell.upper())))


def _slots(row: list[str], earlier: Sequence[Slot]) -> list[Slot]:
    if not 3 <= len(row) <= 6:
        raise ValueError(f"write {_USAGE}, and put spaces between several types")
    name, subjects, objects, inverse, values, traits = [*row, "", "", ""][:6]
    name, inverse = bare_name(name), "" if inverse == "-" else bare_name(inverse)
    subject_types, object_types = _types(subjects, TAC.entity_types), _types(objects, tuple(TAC.types))
    if inverse in ("single", "list"):
        raise ValueError(f"'{inverse}' is in the column of the inverse; write {_USAGE}, with - for no inverse")
    if values.lower() not in ("single", "list", ""):
        raise ValueError(f"'{values}' must be single or list")
    if strings := set(object_types) - set(TAC.entity_types):
        if inverse or len(strings) < len(object_types):
            raise ValueError(f"{min(strings)} is a string, so its relation can have no inverse and no entity as object")
    else:
        inverse = inverse or f"{name}_of"
    if wrong := [each for each in (name, inverse or name) if not re.fullmatch(r"[^\W\d]\w*", each)]:
        raise ValueError(f"'{wrong[0]}' is no name for a relation; use letters, digits and _")
    if name == inverse and set(subject_types) != set(object_types):
        raise ValueError(f"'{name}' is its own inverse, so its subject and object types must be the same")
    names = {f"{kind.lower()}:{name}": kind for kind in subject_types}
    is_single, traits = values.lower() == "single", traits.strip("-")
    slots = [
        with_traits(Slot(each, kind, object_types, is_single, inverse, each), traits) for each, kind in names.items()
    ]
    if taken := sorted(Schema(slots).slots.keys() & {*TAC.slots, *Schema(earlier).slots}):
        raise ValueError(f"there is already a slot {taken[0]}; choose another name")
    return slots


def _types(cell: str, allowed: tuple[str, ...]) -> tuple[str, ...]:
    if not (types := _words(cell)) or not set(types) <= set(allowed):
        raise ValueError(f"'{cell}' must be one or more of {', '.join(allowed)}")
    return tuple(types)
