"""Reads the statements behind a fact, and quotes them as a reader would see them."""

import re
import sqlite3
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache, partial

from msgspec import json

from kbp.documents.document import Document
from kbp.documents.markup import Stripped, strip_markup
from kbp.query.records import Evidence, Quote
from kbp.records import Span
from kbp.store.read import read_document

_SPACE = re.compile(r"\s+")


class Witnesses:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._document = lru_cache(maxsize=32)(partial(read_document, db))  # A book is not read once for each fact.

    def of(self, fact: int, inverse: bool, offset: int, limit: int) -> list[Evidence]:
        clause = "WHERE fact = :fact AND rank >= :skip ORDER BY rank LIMIT :limit"
        return [evidence for _, _, evidence in self.read(clause, inverse, fact=fact, skip=offset, limit=limit)]

    def read(self, clause: str, inverse: bool = False, **values: object) -> Iterator[tuple[int, int, Evidence]]:
        """Each statement, after the number of its fact and its rank."""
        query = f"""SELECT fact, rank, document, confidence, validators, patterns,
            start, end, subject_start, subject_end, object_start, object_end FROM evidence {clause}"""
        for fact, rank, document, confidence, validators, patterns, *at in self._db.execute(query, values):
            sentence, ends = (at[0], at[1]), [(at[2], at[3]), (at[4], at[5])]
            subject, filler = ends[::-1] if inverse else ends
            votes = confidence, json.decode(validators), tuple(json.decode(patterns))
            yield fact, rank, cite(self._document(document), sentence, subject, filler, *votes)


def cite(
    document: Document,
    sentence: Span,
    subject: Span,
    filler: Span,
    confidence: float,
    validators: dict[str, float],
    patterns: tuple[str, ...],
) -> Evidence:
    date = document.date.isoformat() if document.date else None
    quoted = quote(document, sentence, sentence, subject, filler)
    location = document.source
    return Evidence(document.id, location, date, quoted, confidence, validators, patterns, sentence, subject, filler)


def quote(document: Document, window: Span, sentence: Span, subject: Span, filler: Span) -> Quote:
    """A window of the raw text, made readable. More than the sentence keeps its paragraphs."""
    start, end = window
    raw = document.raw[start:end]
    stripped = strip_markup(raw) if document.markup else Stripped(raw)
    tidy = partial(_SPACE.sub, " " if window == sentence else _break)
    text = tidy(stripped.text).strip()
    is_tidy = text == stripped.text

    def place(span: Span) -> Span | None:
        if span[0] < start or span[1] > end:
            return None
        a, b = _plain_offset(stripped, span[0] - start), _plain_offset(stripped, span[1] - start)
        if not is_tidy:
            a, b = (min(len(text), len(tidy(stripped.text[:offset]).lstrip())) for offset in (a, b))
        return (a, b) if text[a:b].strip() else None

    return Quote(text, place(sentence), place(subject), place(filler))


def _break(space: re.Match[str]) -> str:
    return "\n" * min(2, space[0].count("\n")) or " "


def _plain_offset(stripped: Stripped, raw: int) -> int:
    """The inverse of `raw_offset`. What was stripped maps to the end of the text that stands for it."""
    anchors, shifts = stripped.anchors, stripped.shifts
    if len(anchors) == 1:
        return raw
    piece = bisect_right(range(len(anchors)), raw, key=lambda each: anchors[each] + shifts[each]) - 1
    return min(raw - shifts[piece], anchors[piece + 1] if piece + 1 < len(anchors) else len(stripped.text))
