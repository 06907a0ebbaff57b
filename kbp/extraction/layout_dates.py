"""What the layout says of a date: whose it is in a row, and that a period under a heading is the heading's."""

from bisect import bisect_right

from kbp.core.records import Mention
from kbp.documents.text import Text
from kbp.extraction.chronology import Chronology
from kbp.extraction.reading import Reading

_TRAILING_WORDS = 3  # "to the present". More would tell of something that was done in the post.


def is_of_another_cell(date: Mention, mention: Mention, text: Text) -> bool:
    """A date under "Director since" is not that of a title or a body in another cell, unless that says of what."""
    lexicon, label = text.language.lexicon, _label(date, text)
    posts = label & lexicon.posts
    if not posts or mention.type == "PER" or (own := _label(mention, text)) in (set(), label):
        return False
    if mention.type == "TITLE":
        return posts.isdisjoint(text.lower[mention.first : mention.last])
    return not own <= lexicon.body_labels


def period_under(heading: Mention, reading: Reading, chronology: Chronology) -> Mention | None:
    """The start of the period that opens a line under a heading, if the line names no post or body of its own."""
    text = reading.text
    if not text.is_lead(heading.first):
        return None
    own = [each for each in reading.in_sentence(heading.sentence) if not text.is_lead(each.first)]
    if not own or own[0].type != "DATE" or any(each.type in ("TITLE", "ORG", "PER") for each in own):
        return None
    start = own[0]
    is_period = chronology.range_of(start) or chronology.is_open(start)
    rest = text.words[own[-1].last : text.bounds[heading.sentence + 1]]
    is_alone = sum(map(str.isalpha, rest)) <= _TRAILING_WORDS
    return start if is_period and is_alone and start.first in text.openers else None


def _label(mention: Mention, text: Text) -> set[str]:
    """The words that label its cell."""
    index = bisect_right(text.fields, mention.first, key=lambda each: each.start)
    field = text.fields[index - 1] if index else None
    return set(text.lower[field.first : field.colon]) if field and mention.first < field.end else set()
