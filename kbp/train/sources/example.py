"""A labelled text. Each source labels only some things, so an example also says what it does not know."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

import numpy as np

from kbp.core.records import Span
from kbp.core.schema import TAC
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction.mentions.literals import find_literals
from kbp.extraction.model import COREFERENCE, Kind
from kbp.lang.base import Language
from kbp.train.labels import KINDS, PAIR_LABELS

Kinds = frozenset[Kind]
OUTSIDE = Kind("")
UNKNOWN = -1


def kinds(types: str, form: str = "name") -> Kinds:
    """The kinds with one of these space-separated types, at any level. A date, number or URL has just one."""
    names = types.split()
    found = frozenset(kind for kind in KINDS if kind.type in names and kind.form == form)
    return found | {Kind(name) for name in names if name in ("DATE", "NUMBER", "URL")}


ANY = frozenset([*KINDS, OUTSIDE])
PLACES = kinds("GPE LOC FAC")
NAMES = kinds(" ".join(TAC.entity_types))
NOT_NAMES = ANY - NAMES
UNNAMED = kinds("PER", "nominal") | {OUTSIDE}


@dataclass(slots=True)
class Marked:
    """A mention that is of one of these kinds. With OUTSIDE among them, it teaches the tagger nothing."""

    first: int
    last: int
    kinds: Kinds
    entity: str = ""
    sureness: float = 1.0  # Below 1 in silver.

    @property
    def types(self) -> set[str]:
        return {kind.type for kind in self.kinds}


@dataclass(slots=True)
class Example:
    text: Text
    unmarked: Kinds = frozenset([OUTSIDE])  # What a word outside all marked mentions may be.
    outside: list[int] = field(default_factory=list)  # Words that are known to be in no mention.
    unsure: list[int] = field(default_factory=list)  # Words that may each be a mention of `UNNAMED`.
    mentions: list[Marked] = field(default_factory=list)
    # [subject, object, PAIR_LABELS]: 1, 0 or UNKNOWN; in silver, a probability. `close` makes them.
    labels: np.ndarray = field(default_factory=lambda: np.zeros((0, 0, len(PAIR_LABELS)), np.int8))
    _owner: dict[int, int] = field(default_factory=dict)

    @property
    def is_exhaustive(self) -> bool:
        """Whether its source marks every mention."""
        return self.unmarked == {OUTSIDE}

    def mark(self, span: Span, kinds: Kinds, entity: str = "") -> int | None:
        """Mark a span of the plain text. If it touches a marked mention, that one stands for it."""
        return self.mark_words(*self.text.words_in(*span), kinds, entity)

    def mark_words(self, first: int, last: int, kinds: Kinds, entity: str = "") -> int | None:
        for word in reversed(range(first, last)):
            if word in self._owner:
                return self._owner[word]
        if first >= last:
            return None
        self._owner.update(dict.fromkeys(range(first, last), len(self.mentions)))
        self.mentions.append(Marked(first, last, kinds, entity))
        return len(self.mentions) - 1

    def mark_literals(self) -> None:
        for literal in find_literals(self.text):
            self.mark_words(literal.first, literal.last, kinds(literal.type))

    def allow_unnamed(self) -> None:
        """For a source that marks a noun only if it stands for someone who is named."""
        nouns = self.text.language.lexicon.person_nouns
        self.unsure = [at for at, word in enumerate(self.text.lower) if word in nouns]

    def owner(self, word: int) -> Marked | None:
        return self.mentions[self._owner[word]] if word in self._owner else None

    def close(self) -> "Example":
        """Make the pair labels: coreference between mentions whose entity is known, and all else unknown."""
        self.labels = np.full((len(self.mentions), len(self.mentions), len(PAIR_LABELS)), UNKNOWN, np.int8)
        known = [i for i, m in enumerate(self.mentions) if m.entity and m.types & set(TAC.entity_types)]
        entities = np.array([self.mentions[i].entity for i in known])
        self.labels[:, :, PAIR_LABELS[COREFERENCE]][np.ix_(known, known)] = entities[:, None] == entities
        return self

    def label(self, subjects: Iterable[int | None], relation: str, objects: Iterable[int | None], value: int) -> None:
        rows, columns = ([i for i in side if i is not None] for side in (subjects, objects))
        table = self.labels[:, :, PAIR_LABELS[relation]]
        table[np.ix_(rows, columns)] = value
        if relation == COREFERENCE or (relation in TAC.relations and TAC.relations[relation].symmetric):
            table[np.ix_(columns, rows)] = value

    def deny(self, subjects: Sequence[int], relation: str, objects: Sequence[int]) -> None:
        """Make negatives of those pairs that are not positives."""
        table, cells = self.labels[:, :, PAIR_LABELS[relation]], np.ix_(subjects, objects)
        table[cells] = np.maximum(table[cells], 0)

    def sentence_numbers(self) -> np.ndarray:
        return np.searchsorted(self.text.bounds, [m.first for m in self.mentions], side="right") - 1

    def split(self, calibration: int, test: int = 0) -> str:
        """Which part it falls in, given the percentages. The same text always falls in the same part."""
        bucket = zlib.crc32(" ".join(self.text.words[:12]).encode()) % 100
        return "test" if bucket < test else "calibration" if bucket < test + calibration else "train"


class Tokenised:
    """Sentences that a source has split into tokens its own way."""

    def __init__(self, sentences: Sequence[Sequence[str]], language: Language | None = None) -> None:
        tokens = [token for sentence in sentences for token in sentence]
        self._starts = [0, *accumulate(len(token) + 1 for token in tokens)]
        self._firsts = [0, *accumulate(map(len, sentences))]
        spans = [self.span(0, len(sentence), n) for n, sentence in enumerate(sentences)]
        self.text = Text(Document("tokenised", " ".join(tokens)), spans, language)

    def span(self, first: int, last: int, sentence: int = 0) -> Span:
        base = self._firsts[sentence]
        return self._starts[base + first], self._starts[base + last] - 1
