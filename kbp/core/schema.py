"""Mention types, slots and relations."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from kbp.core.files import resource_rows

ENTITY_TYPES = ("PER", "ORG", "GPE", "LOC", "FAC")
STRING_TYPES = ("TITLE", "CHARGE", "CAUSE", "BELIEF", "ETHNICITY", "DATE", "NUMBER", "URL")


@dataclass(frozen=True, slots=True)
class Slot:
    name: str
    objects: tuple[str, ...]
    single: bool = False
    inverse: str = ""  # Without its prefix. A slot with no inverse has string values.
    relation: str = ""  # What validators score; empty if the slot is only reached as an inverse.
    level: str = ""  # The level that a place must have to fill it.
    t1: int | None = None
    t2: int | None = None
    base: bool = True

    @property
    def subject(self) -> str:
        return self.name.partition(":")[0].upper()

    @property
    def is_string(self) -> bool:
        return not self.inverse

    def inverse_for(self, object_type: str) -> str:
        return f"{object_type.lower()}:{self.inverse}"

    @property
    def symmetric(self) -> bool:
        return self.inverse_for(self.subject) == self.name


class Schema:
    """A set of base slots, with the inverse-only slots and the relations that follow from them."""

    def __init__(self, base: Iterable[Slot]) -> None:
        self.base = {slot.name: slot for slot in base}
        self.slots = dict(self.base)
        self.relations: dict[str, Slot] = {}  # Each relation's first slot, which has its types.
        self._by_level: dict[tuple[str, str], Slot] = {}
        between = defaultdict(list)
        for slot in self.base.values():
            for kind in () if slot.is_string else slot.objects:
                inverse = Slot(slot.inverse_for(kind), (slot.subject,), inverse=slot.name.partition(":")[2], base=False)
                self.slots.setdefault(inverse.name, inverse)
            if slot.relation:
                self._by_level[slot.relation, slot.level] = slot
                if self.relations.setdefault(slot.relation, slot) is slot:
                    for kind in slot.objects:
                        between[slot.subject, kind].append(slot.relation)
        self.between = dict(between)  # (subject type, object type) to the relations that can join them.

    def slot_for(self, relation: str, level: str) -> Slot | None:
        """The slot of a relation whose object has this level. There is none for a county, say."""
        return self._by_level.get((relation, "")) or self._by_level.get((relation, level))


def _tac_slot(row: list[str]) -> Slot:
    name, objects, values, inverse, relation, level, *limits = ("" if cell == "-" else cell for cell in row)
    t1, t2 = (int(limit) if limit else None for limit in limits)
    return Slot(name, tuple(objects.split(",")), values == "single", inverse, relation, level, t1, t2)


TAC = Schema(_tac_slot(row) for row in resource_rows("slots.tsv"))
