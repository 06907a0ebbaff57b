"""What a run did."""

from msgspec import Struct, field

from kbp.core.settings import Settings
from kbp.documents.document import Skipped


class Summary(Struct):
    corpus: str = ""  # An absolute path.
    settings: Settings = field(default_factory=Settings)
    documents: int = 0
    extracted: int = 0  # Those that the store had no result for.
    words: int = 0
    entities: int = 0
    facts: int = 0
    seconds: float = 0.0
    stages: dict[str, float] = {}  # Seconds in each, added up over the workers.
    skipped: list[Skipped] = []
    unused_corrections: list[tuple[str, ...]] = []
