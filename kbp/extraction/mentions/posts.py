"""Finds the titles that a field holds or is labelled with, which a tagger often misses: "Treasurer: Ann Lee"."""

from collections.abc import Iterator

from msgspec import structs

from kbp.core.records import Mention
from kbp.documents.layout.cues import cues_of
from kbp.documents.text import Text
from kbp.extraction.mentions.overlaps import BY_LAYOUT

_MAX_VALUE_WORDS = 2  # A longer value may hold several titles, or a firm.


def find_posts(text: Text) -> Iterator[Mention]:
    cues = cues_of(text.language)
    for first, colon, start, end in text.fields:
        label, value = text.string(first, colon), text.string(start, end)
        if label == cues.head(label) and (cues.phrase(label), cues.phrase(value)) == ("post", "person"):
            yield structs.replace(text.mention(first, colon, "TITLE"), reason=BY_LAYOUT)
        elif end - start <= _MAX_VALUE_WORDS and cues.phrase(value) == "post":
            yield text.mention(start, end, "TITLE")
