"""Types of mention, slots and relations. The pipeline knows a slot only by what it declares here."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, Literal, get_args

from msgspec import Struct, ValidationError, convert, structs

from kbp.core.files import resource_rows

# How a string slot's values are compared. A phrase can say more than another: "finance minister" and "minister".
ValueKind = Literal["text", "phrase", "name", "origin", "date", "count", "number", "age", "url"]
# A post is a title that is held somewhere, staff work for an employer, and a holding has a size.
TieKind = Literal["", "post", "staff", "holding"]
TRAITS = ("kind", "identifies", "timed", "tie", "harmful", "distinct", "implies", "excludes", "precedes")


class MentionType(Struct, frozen=True):
    name: str
    family: str = ""  # Mentions of one family can corefer. A string has none.
    kind: ValueKind = "text"


class Slot(Struct, frozen=True, omit_defaults=True):
    name: str
    subject: str
    objects: tuple[str, ...]
    single: bool = False
    inverse: str = ""  # Without its prefix. A slot with no inverse has string values.
    relation: str = ""  # What scorers vote on; empty if the slot is only reached as an inverse.
    level: str = ""  # The level that a place must have to fill it.
    t1: int | None = None
    t2: int | None = None
    base: bool = True
    kind: ValueKind = "text"
    identifies: float = 0.0  # The log-odds that namesakes with different values are different entities.
    timed: bool = False  # Whether it holds for a time.
    harmful: bool = False  # Whether a wrong value can harm its subject.
    tie: TieKind = ""
    distinct: bool = False  # Whether it shows that two like names are two entities.
    implies: tuple[str, ...] = ()  # Slots that then hold between the same two,
    excludes: tuple[str, ...] = ()  # and those that cannot.
    precedes: str = ""  # A slot whose date cannot be earlier.

    @property
    def is_string(self) -> bool:
        return not self.inverse

    def inverse_for(self, object_type: str) -> str:
        return f"{object_type.lower()}:{self.inverse}"

    @property
    def symmetric(self) -> bool:
        return self.inverse_for(self.subject) == self.name


def _cells(name: str) -> list[list[str]]:
    return [["" if cell == "-" else cell for cell in row] for row in resource_rows(name)]


TYPES = tuple(
    convert({"name": name, "family": family, "kind": kind or "text"}, MentionType)
    for name, family, kind in _cells("schemas/types.tsv")
)


class Schema:
    """Types and base slots, with the inverse-only slots and the relations that follow from them."""

    def __init__(self, base: Iterable[Slot], types: Iterable[MentionType] = TYPES) -> None:
        self.types = {each.name: each for each in types}
        self.entity_types = tuple(name for name, each in self.types.items() if each.family)
        self.base = {slot.name: slot for slot in base}
        self.slots = dict(self.base)
        self.relations: dict[str, Slot] = {}  # Each relation's first slot, which has its types.
        self.excluded: dict[str, set[str]] = defaultdict(set)  # Whichever of the two slots declares it.
        self._by_level: dict[tuple[str, str], Slot] = {}
        between = defaultdict(list)
        for slot in self.base.values():
            for kind in () if slot.is_string else slot.objects:
                name, back = slot.inverse_for(kind), slot.name.partition(":")[2]
                self.slots.setdefault(
                    name, Slot(name, kind, (slot.subject,), inverse=back, base=False, timed=slot.timed, tie=slot.tie)
                )
            for other in slot.excludes:
                self.excluded[slot.name].add(other)
                self.excluded[other].add(slot.name)
            if slot.relation:
                self._by_level[slot.relation, slot.level] = slot
                if self.relations.setdefault(slot.relation, slot) is slot:
                    for kind in slot.objects:
                        between[slot.subject, kind].append(slot.relation)
        self.between = dict(between)  # (subject type, object type) to the relations that can join them.

    def slot_for(self, relation: str, level: str) -> Slot | None:
        """The slot of a relation whose object has this level. There is none for a county, say."""
        return self._by_level.get((relation, "")) or self._by_level.get((relation, level))

    def implied(self, slot: Slot, object_type: str) -> list[tuple[Slot, bool]]:
        """The slots that follow from one, each as scorers know it, and whether it is then read backwards."""
        others = (self.slots[name] for name in slot.implies)
        return [
            (each, False) if each.relation else (self.slots[each.inverse_for(object_type)], True) for each in others
        ]

    def without(self, relations: Iterable[str]) -> "Schema":
        left_out = set(relations)
        return Schema((slot for slot in self.base.values() if slot.relation not in left_out), self.types.values())


def with_traits(slot: Slot, traits: str) -> Slot:
    """Apply traits as a table has them: `kind=phrase timed excludes=per:a,per:b`. Raises ValueError."""
    changes: dict[str, Any] = {"kind": next(each.kind for each in TYPES if each.name == slot.objects[0])}
    for name, _, value in (trait.partition("=") for trait in traits.lower().split()):
        if name not in TRAITS:
            raise ValueError(f"'{name}' is no trait; choose from {', '.join(TRAITS)}")
        changes[name] = value.split(",") if isinstance(getattr(slot, name), tuple) else value or True
    try:
        return convert(structs.asdict(slot) | changes, Slot, strict=False)
    except ValidationError as error:
        kinds, ties = (", ".join(filter(None, get_args(each))) for each in (ValueKind, TieKind))
        raise ValueError(f"'{traits}' has a bad value ({error}); the kinds are {kinds}, and the ties {ties}") from error


def _tac_slot(row: list[str]) -> Slot:
    name, objects, values, inverse, relation, level, *limits, traits = row
    t1, t2 = (int(limit) if limit else None for limit in limits)
    subject = name.partition(":")[0].upper()
    slot = Slot(name, subject, tuple(objects.split(",")), values == "single", inverse, relation, level, t1, t2)
    return with_traits(slot, traits)


TAC = Schema(map(_tac_slot, _cells("slots.tsv")))
