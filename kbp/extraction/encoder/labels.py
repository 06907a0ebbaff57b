"""What the encoder predicts: a tag for each word, and the relations and coreference of each pair of mentions."""

from typing import NamedTuple

from kbp.core.records import Form
from kbp.core.schema import ENTITY_TYPES, TAC


class Kind(NamedTuple):
    type: str
    form: Form = "name"
    level: str = ""

    @property
    def group(self) -> str:
        return self.form if self.type in ENTITY_TYPES else "filler"


KINDS = (
    *(Kind(name) for name in ENTITY_TYPES),
    *(Kind("GPE", level=level) for level in ("city", "province", "country")),
    *(Kind(name) for name in ("TITLE", "CHARGE", "CAUSE", "BELIEF", "ETHNICITY")),
    *(Kind(name, "nominal") for name in ENTITY_TYPES),
    *(Kind(name, "pronoun") for name in ("PER", "ORG", "GPE")),
)
# Tag 0 is outside any mention; tag 1 + 2k begins a mention of kind k, and tag 2 + 2k continues it.
TAG_COUNT = 1 + 2 * len(KINDS)

COREFERENCE = "coreference"
PAIR_LABELS = {name: index for index, name in enumerate([*TAC.relations, COREFERENCE])}
MAX_SENTENCES_APART = 2  # For a relation. Coreference reaches across the window.
