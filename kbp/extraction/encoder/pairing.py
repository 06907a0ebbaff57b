"""Which labels can hold between two mentions. A set of labels is an integer, with a bit for each one's column."""

import numpy as np

from kbp.core.records import AT, FROM, PAST, POST_AT, TO
from kbp.core.schema import Schema
from kbp.extraction.model import COREFERENCE, Manifest

# These go from each of a fact's mentions to a date. `past` is of a fact's own pair, and `post_at` goes from a title.
DATINGS = (FROM, TO, AT)


class Pairing:
    def __init__(self, manifest: Manifest, schema: Schema) -> None:
        bits = {label: 1 << column for label, column in manifest.pair_labels.items()}
        slots = {name: schema.relations[name] for name in manifest.relations if name in schema.relations}
        timed = [slot for slot in slots.values() if slot.timed]
        dated = {kind for slot in timed for kind in (slot.subject, *slot.objects)}
        ends = {name: ({slot.subject}, set(slot.objects)) for name, slot in slots.items()}
        ends |= dict.fromkeys(DATINGS, (dated, {"DATE"})) | {POST_AT: ({"TITLE"}, {"ORG", "GPE"})}
        families = sorted({each.family for each in schema.types.values()} - {""})

        def labels(kind: str, side: int) -> int:
            return sum(bits.get(label, 0) for label, types in ends.items() if kind in types[side])

        # For each type: the labels that it can be the subject of, those that it can be the object of, and its family.
        self.roles = {
            name: (labels(name, 0), labels(name, 1), 1 << families.index(each.family) if each.family else 0)
            for name, each in schema.types.items()
        }
        self.relations, self.coreference = sum(bits[name] for name in slots), bits[COREFERENCE]
        self._timed = sum(bits[slot.relation] for slot in timed)
        self._past, self._post_at, self._reach = bits.get(PAST, 0), bits.get(POST_AT, 0), manifest.reach

    def asked(self, roles: np.ndarray, first: np.ndarray, sentence: np.ndarray) -> np.ndarray:
        """[subject, object], for mentions with these roles, first words and sentences. An anaphor is the subject."""
        subject, filler, family = roles.T
        apart = abs(sentence[:, None] - sentence)
        asked = (subject[:, None] & filler) * (apart <= self._reach) & ~(self._post_at * (apart > 0))
        asked |= self._past * (asked & self._timed > 0)
        asked |= self.coreference * ((first[:, None] > first) & (family[:, None] & family > 0))
        return asked * (first[:, None] != first)
