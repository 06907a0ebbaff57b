"""Finds the titles that label a name, as in "Treasurer: Ann Lee". A tagger takes them for the labels of fields."""

from itertools import pairwise

from msgspec import structs

from kbp.core.records import Mention
from kbp.documents.layout.cues import cues_of
from kbp.documents.text import Text
from kbp.extraction.mentions.overlaps import BY_LAYOUT


def find_posts(text: Text) -> list[Mention]:
    cues, found = cues_of(text.language), []
    edges = sorted(text.openers) if text.plain != text.stripped.text else []
    for (first, colon), (value, last) in zip(pairwise(edges), pairwise(edges[2:]), strict=False):
        if text.words[colon:value] == [":"] and text.line_at(first):
            label = text.string(first, colon)
            if (
                label == cues.head(label)
                and cues.phrase(label) == "post"
                and cues.phrase(text.string(value, last)) == "person"
            ):
                found.append(structs.replace(text.mention(first, colon, "TITLE"), reason=BY_LAYOUT))
    return found
