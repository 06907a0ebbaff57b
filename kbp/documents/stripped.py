"""Readable text that remembers where each character came from."""

import datetime
import html
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from html.entities import html5

from kbp.core.records import Span
from kbp.documents.mail.message import Message

Edit = tuple[int, int, str]  # A span of the raw text, and what the models see in its place.
BREAK = "\n\n"
REFERENCE = r"&(?:\#\d{1,7}|\#[xX][\da-fA-F]{1,6}|[A-Za-z]\w{1,30});"


@dataclass(slots=True)
class Post:
    start: int
    author: Span | None
    date: datetime.date | None
    is_quoted: bool = False  # Then the document's date is not its own.


@dataclass(slots=True)
class Stripped:
    """Readable text, with what its markup said."""

    text: str
    date: datetime.date | None = None
    posts: list[Post] = field(default_factory=list)
    authors: list[Span] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)  # Of an e-mail.
    # From text offset `anchors[i]` on, the raw offset is greater by `shifts[i]`.
    anchors: list[int] = field(default_factory=lambda: [0])
    shifts: list[int] = field(default_factory=lambda: [0])
    replaced: dict[int, int] = field(default_factory=dict)  # The raw end of each replacement, by its end in the text.

    def apply(self, edits: Iterable[Edit]) -> "Stripped":
        """Turn the raw text into the readable one. The edits are in order and do not overlap."""
        pieces: list[str] = []
        raw, done, length = self.text, 0, 0
        for start, end, replacement in edits:
            pieces += raw[done:start], replacement
            done, length = end, length + start - done + len(replacement)
            self.anchors.append(length)
            self.shifts.append(end - length)
            if replacement.strip():
                self.replaced[length] = end
        self.text = "".join(pieces) + raw[done:]
        return self

    def raw_offset(self, offset: int) -> int:
        return offset + self.shifts[bisect_right(self.anchors, offset) - 1]

    def offset(self, raw: int) -> int:
        """The inverse of `raw_offset`. What was stripped maps to the end of the text that stands for it."""
        piece = bisect_right(range(len(self.anchors)), raw, key=lambda n: self.anchors[n] + self.shifts[n])
        offset = raw - self.shifts[piece - 1]
        return min(offset, self.anchors[piece]) if piece < len(self.anchors) else offset

    def raw_span(self, start: int, end: int) -> Span:
        return self.raw_offset(start), self.raw_end(end)

    def raw_end(self, end: int) -> int:
        """It takes in the whole of a character reference, but no mark that follows."""
        return self.replaced.get(end) or self.raw_offset(end - 1) + 1


def dereference(reference: str) -> str:
    """The character that a reference stands for. A look-alike, such as the end of "AT&Tel;", stays."""
    return html.unescape(reference)[:1] or " " if reference[1] == "#" or reference[1:] in html5 else reference
