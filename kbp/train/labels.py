"""What labelled text can say: a kind for each mention, and labels for each pair. A new model is made to these."""

from kbp.core.records import PAST, POST_AT
from kbp.core.schema import TAC
from kbp.extraction.encoder.pairing import DATINGS
from kbp.extraction.model import FORMAT, Kind, Manifest, SpecialPieces

KINDS = (
    *(Kind(name) for name in TAC.entity_types),
    *(Kind("GPE", level=level) for level in ("city", "province", "country")),
    *(Kind(name) for name, each in TAC.types.items() if not each.family and each.kind == "text"),
    *(Kind(name, "nominal") for name in TAC.entity_types),
    *(Kind(name, "pronoun") for name in ("PER", "ORG", "GPE")),
)
NEW_MANIFEST = Manifest(
    FORMAT, ("en",), SpecialPieces(0, 100, 101, 102), 192, KINDS, tuple(TAC.relations), 2, (PAST, *DATINGS, POST_AT)
)
PAIR_LABELS = NEW_MANIFEST.pair_labels
