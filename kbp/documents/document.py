"""A document as it comes from a file."""

import datetime

from msgspec import Struct


class Document(Struct, frozen=True):
    id: str
    raw: str  # The text that all offsets index.
    markup: bool = False  # Whether it is LDC markup, with tags and character references.
    date: datetime.date | None = None  # Anchors relative dates.
    source: str = ""  # Its file, relative to the corpus.
