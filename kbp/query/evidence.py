"""Reads the statements behind a fact, and quotes them as a reader would see them."""

import re
import sqlite3
from bisect import bisect_right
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

    def evidence(self, fact: int, inverse: bool = False, offset: int = 0, limit: int = -1) -> list[Evidence]:
        query = """SELECT document, confidence, validators, patterns, start, end,
            subject_start, subject_end, object_start, object_end
            FROM evidence WHERE fact = ? AND rank >= ? ORDER BY rank LIMIT ?"""
        found = []
        for number, confidence, validators, patterns, *at in self._db.execute(query, (fact, offset, limit)):
            document, sentence, ends = self._document(number), (at[0], at[1]), [(at[2], at[3]), (at[4], at[5])]
            subject, filler = ends[::-1] if inverse else ends
            place = document.id, document.source, document.date and document.date.isoformat()
            votes = confidence, json.decode(validators), tuple(json.decode(patterns))
            quoted = quote(document, sentence, sentence, subject, filler)
            found.append(Evidence(*place, quoted, *votes, sentence, subject, filler))
        return found


def quote(document: Document, window: Span, sentence: Span, subject: Span, filler: Span) -> Quote:
    """A window of the raw text, made readable. More than the sentence keeps its paragraphs."""
    start, end = window
    raw = document.raw[start:end]
    stripped = strip_markup(raw) if document.markup else Stripped(raw)

    def tidy(text: str) -> str:
        return _SPACE.sub(" " if window == sentence else _break, text).lstrip()

    def place(span: Span) -> Span | None:
        if span[0] < start or span[1] > end:
            return None
        a, b = (len(tidy(stripped.text[: _plain_offset(stripped, offset - start)])) for offset in span)
        return (a, b) if text[a:b].strip() else None

    text = tidy(stripped.text).rstrip()
    return Quote(text, place(sentence), place(subject), place(filler))


def _break(space: re.Match[str]) -> str:
    return "\n" * min(2, space[0].count("\n")) or " "


def _plain_offset(stripped: Stripped, raw: int) -> int:
    """The inverse of `raw_offset`. What was stripped maps to the end of the text that stands for it."""
    anchors, shifts = stripped.anchors, stripped.shifts
    piece = bisect_right(range(len(anchors)), raw, key=lambda each: anchors[each] + shifts[each]) - 1
    return min(raw - shifts[piece], anchors[piece + 1] if piece + 1 < len(anchors) else len(stripped.text))
