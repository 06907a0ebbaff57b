"""The text that the models see, which remembers where each piece of it stands in the readable text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kbp.core.records import Part, Span
from kbp.documents.layout.pieces import FlatLine
from kbp.documents.stripped import BREAK

_LINE_END = re.compile("[\r\n\f\u2028]")
_PROSE_CHARACTERS = 160  # A longer part of a line may hold several sentences.


class _Piece(NamedTuple):
    start: int  # In the flat text.
    part: Part
    line: FlatLine | None  # None for prose.


class FlatText:
    def __init__(self, readable: str, sentences: Sequence[int], lines: Iterable[FlatLine] = ()) -> None:
        """`sentences` are their starts in the readable text, in order."""
        self._readable, self._sentences = readable, sentences
        self._pieces: list[_Piece] = []
        self._strings: list[str] = []
        self._length = 0
        self.sentence_starts: list[int] = []
        self.seams: list[int] = []  # Where a mark or a part starts within a line. No mention crosses one.
        done = 0
        for line in lines:
            if readable[done : line.extent[0]].strip():
                self._add(Part(BREAK, done, line.extent[0]), None)
            for index, part in enumerate(line.parts):
                self._add(part if index else part._replace(mark=BREAK), line)
            done = max(done, line.extent[1])
        self._add(Part(BREAK, done, len(readable)), None)
        self.text = "".join(self._strings)

    def _add(self, part: Part, line: FlatLine | None) -> None:
        mark, string = part.mark if self._pieces else "", self._readable[part.start : part.end]
        start = self._length + len(mark)
        if part.mark == BREAK:
            self.sentence_starts.append(start)
        else:
            self.seams += self._length, start
        if line is None or (len(string) > _PROSE_CHARACTERS and part.start >= line.extent[0]):
            first, last = bisect_right(self._sentences, part.start), bisect_left(self._sentences, part.end)
            self.sentence_starts += (start + offset - part.start for offset in self._sentences[first:last])
        self._pieces.append(_Piece(start, part, line))
        self._strings += mark, _LINE_END.sub(" ", string) if line else string
        self._length = start + len(string)

    def piece_end(self, offset: int) -> int:
        """The end of the stretch of the readable text in which an offset lies."""
        start, part, _ = self._pieces[self._index(offset)]
        return start + part.end - part.start

    def source(self, start: int, end: int) -> Span:
        """Where a span within one piece stands in the readable text."""
        at, part, _ = self._pieces[self._index(start)]
        return part.start + start - at, min(part.end, part.start + end - at)

    def line_at(self, offset: int) -> FlatLine | None:
        return self._pieces[self._index(offset)].line

    def sources(self, start: int, end: int) -> list[Part]:
        """The pieces of the readable text that make up a span, each with the mark before it."""
        return [
            Part(part.mark if at > start else "", part.start + max(0, start - at), min(part.end, part.start + end - at))
            for at, part, _ in self._pieces[self._index(start) : self._index(end - 1) + 1]
            if start < at + part.end - part.start
        ]

    def _index(self, offset: int) -> int:
        return bisect_right(self._pieces, offset, key=lambda piece: piece.start) - 1
