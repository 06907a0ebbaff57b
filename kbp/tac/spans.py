"""Spans as TAC files write them: `docid:start-end`, with an inclusive end."""

import re
import sys
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from typing import Generic, TypeVar

from msgspec import Struct

SPAN = re.compile(r"([^\s:,;]+):([0-9]{1,18})-([0-9]{1,18})")

T = TypeVar("T")


class DocSpan(Struct, frozen=True, order=True, gc=False):
    doc: str
    start: int
    end: int

    def __str__(self) -> str:
        return f"{self.doc}:{self.start}-{self.end}"

    @property
    def length(self) -> int:
        return self.end - self.start + 1


def parse_span(text: str) -> DocSpan:
    if not (match := SPAN.fullmatch(text)):
        raise ValueError(f"{text!r} is not a span of the form docid:start-end")
    doc, start, end = match.groups()
    return DocSpan(sys.intern(doc), int(start), int(end))


def parse_spans(text: str) -> tuple[DocSpan, ...]:
    return tuple(parse_span(part.strip()) for part in text.split(","))


def format_spans(spans: Iterable[DocSpan]) -> str:
    return ",".join(map(str, spans))


class SpanIndex(Generic[T]):
    """Values that lie at spans, found by overlap."""

    def __init__(self, items: Iterable[tuple[DocSpan, T]]) -> None:
        self._docs: dict[str, list[tuple[int, int, int, T]]] = defaultdict(list)
        self._longest = 0
        for order, (span, value) in enumerate(items):
            self._docs[span.doc].append((span.start, span.end, order, value))
            self._longest = max(self._longest, span.length)
        for entries in self._docs.values():
            entries.sort()

    def overlapping(self, span: DocSpan) -> list[T]:
        """Most characters in common first, then fewest outside the span, then in the order given."""
        entries = self._docs.get(span.doc, [])
        first = bisect_left(entries, (span.start - self._longest,))
        last = bisect_right(entries, (span.end + 1,))
        ranked = [
            (max(start, span.start) - min(end, span.end), end - start, order, value)
            for start, end, order, value in entries[first:last]
            if end >= span.start
        ]
        return [value for *_, value in sorted(ranked)]
