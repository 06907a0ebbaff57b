"""Silver: raw text with a model's probabilities, as JSON Lines. docs/labelling.md gives the format."""

import json
from collections.abc import Container, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct

from kbp.core.errors import KbpError
from kbp.core.logistic import sigmoid
from kbp.core.records import PAST
from kbp.core.schema import TAC
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction.encoder.encoder import FLOOR
from kbp.extraction.model import COREFERENCE, Kind
from kbp.extraction.reading import Reading
from kbp.lang import load_language
from kbp.train.labels import KINDS, PAIR_LABELS
from kbp.train.sources.archives import language_of, read_lines
from kbp.train.sources.example import UNKNOWN, Example, Marked

_TIMED = [PAIR_LABELS[name] for name, slot in TAC.relations.items() if slot.timed]
_LIKELY = 0.2  # Whether a fact is past is known only for facts this likely.


def _spelling(kind: Kind) -> str:
    return ":".join(part for part in kind if part not in ("", "name"))


_KINDS = {_spelling(kind): frozenset([kind]) for kind in (*KINDS, *map(Kind, TAC.types))}


class SilverRow(Struct):
    id: str | int
    text: str
    sentences: list[int]
    mentions: list[tuple[int, int, str, int]]
    pairs: dict[str, list[tuple[int, int, int]]]


class _Named(Struct):
    id: str | int
    text: msgspec.Raw


class Silver(Sequence[Example]):
    """Its examples are made when they are drawn, since all of them would take tens of gigabytes."""

    def __init__(self, paths: Sequence[Path], left_out: Container[str] = ()) -> None:
        self._rows: list[tuple[bytes, str]] = []
        with ThreadPoolExecutor() as pool:
            for path, lines in zip(paths, pool.map(read_lines, paths), strict=True):
                try:
                    kept = (line for line in lines if str(msgspec.json.decode(line, type=_Named).id) not in left_out)
                    self._rows += [(line.encode(), code) for code in [language_of(path).code] for line in kept]
                except msgspec.MsgspecError as error:
                    raise KbpError(f"{path}: it is not silver as `kbp train` writes it ({error})") from error

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: Any) -> Any:
        line, code = self._rows[index]
        return _example(msgspec.json.decode(line, type=SilverRow), code)


def silver_texts(paths: Iterable[Path], wanted: Container[str]) -> dict[str, str]:
    """The passages of some documents, each document's joined in the files' order."""
    texts: dict[str, str] = {}
    for line in (line for path in paths for line in read_lines(path)):
        if (doc := str((row := msgspec.json.decode(line, type=_Named)).id)) in wanted:
            texts[doc] = texts.get(doc, "") + msgspec.json.decode(row.text) + "\n"
    return texts


def _example(row: SilverRow, language: str) -> Example:
    text = Text(Document("silver", row.text), [(start, start) for start in row.sentences], load_language(language))
    example, count = Example(text), len(row.mentions)
    for number, (start, end, kind, percent) in enumerate(row.mentions):
        first, last = text.words_in(start, end)
        example.mentions.append(Marked(first, max(last, first + 1), _KINDS[kind], str(number), percent / 100))
    example.allow_unnamed()
    example.labels = np.zeros((count, count, len(PAIR_LABELS)), np.float32)
    for label, pairs in row.pairs.items():
        for subject, filler, percent in pairs:
            example.labels[subject, filler, PAIR_LABELS[label]] = percent / 100
    example.labels[example.labels[:, :, _TIMED].max(-1, initial=0) < _LIKELY, PAIR_LABELS[PAST]] = UNKNOWN
    for later, earlier, percent in sorted(row.pairs.get(COREFERENCE, ())):
        if percent > 50:  # Only so that names can be swapped for others of their bearers' gender.
            example.mentions[later].entity = example.mentions[earlier].entity
    return example


def silver_line(key: str, reading: Reading) -> str:
    text, numbers = reading.text, {mention.first: number for number, mention in enumerate(reading.mentions)}
    scores = {(c.relation, c.subject.first, c.object.first): score for c, score in reading.candidates}
    scores |= {(COREFERENCE, a.first, b.first): score for a, b, score in reading.coreference if score > FLOOR}
    pairs: dict[str, list[tuple[int, int, int]]] = {}
    for (label, a, b), score in (scores | reading.qualifiers).items():
        pairs.setdefault(label, []).append((numbers[a], numbers[b], round(100 * sigmoid(score))))
    mentions = [
        (m.start, m.end, _spelling(Kind(m.type, m.form, m.level)), round(100 * reading.sureness.get(m.first, 1)))
        for m in reading.mentions
    ]
    row = SilverRow(key, text.plain, [text.starts[word] for word in text.bounds[:-1]], mentions, pairs)
    return json.dumps(msgspec.to_builtins(row), ensure_ascii=False)
