"""Finds the firm that a form is filed for, whose name a tagger may cut: "1901 Savings of Ohio, Inc."."""

from collections.abc import Iterator

from msgspec import structs

from kbp.core.records import Mention
from kbp.documents.layout.cues import cues_of
from kbp.documents.text import Text
from kbp.extraction.mentions.overlaps import BY_LAYOUT


def find_owners(text: Text) -> Iterator[Mention]:
    """Wherever the name stands in full, in any letter case."""
    name = _stated_name(text)
    for first in (at for at, word in enumerate(text.lower) if word == name[0]) if name else ():
        last = first + len(name)
        is_whole = text.lower[first:last] == name and text.openers.isdisjoint(range(first + 1, last))
        if is_whole and (mention := text.trimmed_mention(first, last, "ORG")):
            yield structs.replace(mention, reason=BY_LAYOUT)


def _stated_name(text: Text) -> list[str]:
    """Its words, if they end in a legal form."""
    cues = cues_of(text.language)
    for first, colon, start, end in text.fields:
        label, words = text.string(first, colon), text.lower[start : end - (text.words[end - 1] == ".")]
        if cues.names_owner(label) and cues.is_firm(text.string(start, end)) and words[-1] in cues.lexicon.legal:
            return words
    return []
