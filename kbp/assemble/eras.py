"""When an entity lived or was active. Namesakes of different eras are different entities."""

import math
from collections import defaultdict
from typing import NamedTuple

from kbp.core.records import AT, FROM, OLDEST_AGE, TO, Extraction
from kbp.core.schema import Schema

_LONGEST_CAREER = 90


class Era(NamedTuple):
    """In years. What is unknown is infinite."""

    began: float = -math.inf  # Its birth or founding,
    ended: float = math.inf  # and its death or dissolution.
    first: float = math.inf  # The dates of its spells.
    last: float = -math.inf

    def joined(self, other: "Era") -> "Era":
        began, ended = max(self.began, other.began), min(self.ended, other.ended)
        return Era(began, ended, min(self.first, other.first), max(self.last, other.last))

    @property
    def is_one_life(self) -> bool:
        oldest = max(self.last, self.ended if self.ended < math.inf else self.last)
        youngest = min(self.first, self.began if self.began > -math.inf else self.first)
        is_in_order = self.began <= min(self.first, self.ended) and self.last <= self.ended
        return is_in_order and self.last - self.first <= _LONGEST_CAREER and oldest - youngest <= OLDEST_AGE

    def excludes(self, other: "Era") -> bool:
        """An era that is impossible in itself has a wrong date, and shows nothing."""
        return self.is_one_life and other.is_one_life and not self.joined(other).is_one_life


def find_eras(extraction: Extraction, schema: Schema) -> dict[int, Era]:
    """Of a document's people."""
    eras: dict[int, Era] = defaultdict(Era)
    endings = {slot.precedes for slot in schema.base.values()}
    for statement in extraction.statements:
        subject, slot = extraction.mentions[statement.subject], schema.slots[statement.slot]
        if subject.type == "PER":
            years = [int(each.value[:4]) for each in statement.qualifiers if each.name in (FROM, TO, AT)]
            told = Era(first=min(years), last=max(years)) if years else None
            if statement.value[:4].isdigit() and (slot.precedes or slot.name in endings):
                told = Era(began=int(statement.value[:4])) if slot.precedes else Era(ended=int(statement.value[:4]))
            if told:
                eras[subject.entity] = eras[subject.entity].joined(told)
    return eras
