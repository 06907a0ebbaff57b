"""A document as it comes from a file, or why there is none."""

import datetime
from bisect import bisect_right
from typing import Literal, NamedTuple

from msgspec import Struct


class Fingerprint(NamedTuple):
    """Hashes by which a message of an e-mail is known when it is quoted."""

    writer: tuple[int, ...]  # Of each word of the sender's name and address.
    passages: tuple[int, ...]  # Of the whole body, and of each paragraph.


class Document(Struct, frozen=True):
    id: str
    raw: str  # The text that all offsets index.
    markup: bool = False  # Whether it is LDC markup, with tags and character references.
    date: datetime.date | None = None  # Anchors relative dates.
    source: str = ""  # Its file, relative to the corpus.
    part: str = ""  # Its place in a file of many: "row 3" or "message 3", say. No result depends on it.
    pages: tuple[int, ...] = ()  # The offset at which each page starts.
    syntax: Literal["", "markdown", "mail"] = ""  # Other marks that the models must not see.
    container: str = ""  # The id that its own starts with, if it is an attachment.
    fingerprints: tuple[Fingerprint, ...] = ()  # Of an e-mail's own message, then of those that it quotes.
    repeats: tuple[tuple[int, int], ...] = ()  # The message and the hash of each passage that is read elsewhere.

    def locate(self, offset: int) -> str:
        """Where a person finds an offset: "reports/a.pdf, page 3". It does not need `raw`."""
        page = f"page {bisect_right(self.pages, offset)}" if self.pages else ""
        return ", ".join(filter(None, (self.source, self.part, page)))


class Skipped(Struct, frozen=True):
    source: str
    cause: str  # It starts with the row or page, if the rest of the file was read.
