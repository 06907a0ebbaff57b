"""Reads the statements behind a fact, and quotes them as a reader would see them."""

import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec import json

from kbp.core.records import PAST, Mention, Part, Qualifier, Span
from kbp.core.times import brief
from kbp.documents.document import Document
from kbp.documents.text import strip
from kbp.lang.base import Language
from kbp.query.records import Evidence, Naming, Quote
from kbp.store.read import read_document
from kbp.store.results import PARTS, QUALIFIERS

_SPACE = re.compile(r"\s{2,}|[^\S ]")
_REACH = 500  # Characters on each side of a name, within which the ends of its sentence are sought.


class Readable:
    """A document without its marks. All of it is stripped, as a sentence may start inside a link."""

    def __init__(self, document: Document) -> None:
        self._document, self._stripped = document, strip(document)

    def cite(
        self,
        sentence: Span,
        subject: Span,
        filler: Span,
        confidence: float,
        validators: dict[str, float],
        patterns: tuple[str, ...],
        parts: Sequence[Part] = (),
        qualifiers: Iterable[Qualifier] = (),
    ) -> Evidence:
        document, day = self._document, self._stripped.date or self._document.date
        location = document.locate(max(sentence[0], min(subject[0], filler[0])))  # A sentence may cross a page.
        place = document.id, location, day.isoformat() if day else None
        quote = self._line(parts, subject, filler) if parts else self._quote(sentence, " ", sentence, subject, filler)
        added = {
            q.name if q.name == PAST else f"{q.name} {brief(q.value)}": q.confidence
            for q in qualifiers
            if q.value or q.name == PAST
        }
        return Evidence(*place, quote, confidence, validators, patterns, sentence, subject, filler, qualifiers=added)

    def naming(self, mention: Mention, language: Language) -> Naming:
        """A poster's name stands in no sentence, so it is quoted alone."""
        name, place = (mention.start, mention.end), (self._document.id, self._document.locate(mention.start))
        if mention.is_poster:
            all_of_it = 0, len(mention.name)
            return Naming(*place, Quote(mention.name, all_of_it, all_of_it, None), name, name)
        sentence = self._sentence_around(name, language)
        return Naming(*place, self._quote(sentence, " ", sentence, name, None), sentence, name)

    def whole(self, place: Evidence | Naming) -> Quote:
        """All the text, in its lines and paragraphs."""
        ends = (place.subject, place.object) if isinstance(place, Evidence) else (place.name, None)
        return self._quote((0, len(self._document.raw)), _break, place.sentence, *ends)

    def _sentence_around(self, span: Span, language: Language) -> Span:
        """One that runs on out of reach is cut between two words."""
        text, (first, last) = self._stripped.text, map(self._stripped.offset, span)
        low, high = max(0, first - _REACH), min(len(text), last + _REACH)
        low = low and max(low, text.find(" ", low, first) + 1)
        high = high if high == len(text) else max(last, text.rfind(" ", last, high))
        starts = [low, *(low + start for start in language.sentence_starts(text[low:high])), high]
        start, end = max(at for at in starts if at <= first), min(at for at in starts if at >= last)
        start, end = self._stripped.raw_span(start, start + len(text[start:end].rstrip()))
        return min(start, span[0]), max(end, span[1])

    def _quote(self, window: Span, space: str | Callable[[re.Match[str]], str], *spans: Span | None) -> Quote:
        first = self._stripped.offset(window[0])
        plain = self._stripped.text[first : self._stripped.offset(window[1])]
        text = _SPACE.sub(space, plain).strip()

        def place(span: Span | None) -> Span | None:
            if not span or span[0] < window[0] or span[1] > window[1]:
                return None
            a, b = self._stripped.offset(span[0]) - first, self._stripped.offset(span[1]) - first
            if text != plain:
                a, b = (min(len(text), len(_SPACE.sub(space, plain[:offset]).lstrip())) for offset in (a, b))
            return (a, b) if text[a:b].strip() else None

        return Quote(text, *map(place, spans))

    def _line(self, parts: Sequence[Part], *spans: Span) -> Quote:
        """An item as it was read, after its headings and with its header's words."""
        text, places = "", list[Span | None]([None] * len(spans))
        for mark, start, end in parts:
            quote = self._quote((start, end), " ", (start, end), *spans)
            shift = len(text := text + mark)
            found = [span and (span[0] + shift, span[1] + shift) for span in (quote.subject, quote.object)]
            text, places = text + quote.text, [new or old for new, old in zip(found, places, strict=True)]
        return Quote(text, (0, len(text)), *places)


class Witnesses:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        # A book is not read once for each of its facts.
        self.readable = lru_cache(maxsize=32)(lambda number: Readable(read_document(db, number)))

    def of(self, fact: int, inverse: bool, offset: int, limit: int) -> list[Evidence]:
        clause = "WHERE fact = :fact AND rank >= :skip ORDER BY rank LIMIT :limit"
        return [evidence for _, _, evidence in self.read(clause, inverse, fact=fact, skip=offset, limit=limit)]

    def read(self, clause: str, inverse: bool = False, **values: object) -> Iterator[tuple[int, int, Evidence]]:
        """Each statement, after the number of its fact and its rank."""
        query = f"""SELECT fact, rank, document, confidence, validators, patterns, parts, qualifiers,
            start, end, subject_start, subject_end, object_start, object_end FROM evidence {clause}"""
        rows = self._db.execute(query, values)
        for fact, rank, document, confidence, validators, patterns, parts, qualifiers, *at in rows:
            sentence, ends = (at[0], at[1]), [(at[2], at[3]), (at[4], at[5])]
            subject, filler = ends[::-1] if inverse else ends
            votes = confidence, json.decode(validators), tuple(json.decode(patterns))
            rest = PARTS.decode(parts), QUALIFIERS.decode(qualifiers)
            yield fact, rank, self.readable(document).cite(sentence, subject, filler, *votes, *rest)


def _break(space: re.Match[str]) -> str:
    return "\n" * min(2, space[0].count("\n")) or ("\t" if "\t" in space[0] else " ")
