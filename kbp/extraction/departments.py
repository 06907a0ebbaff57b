"""Tells an area of work from a title or a body: the "Sales" of "Vice President, Sales" is neither."""

from functools import cache

from kbp.core.files import resource_rows
from kbp.core.records import Mention
from kbp.extraction.reading import Reading


def is_department(mention: Mention, reading: Reading) -> bool:
    if mention.type == "TITLE":
        return _is_area_of_post(mention, reading)
    return mention.type == "ORG" and mention.form == "name" and _is_unit(mention, reading)


def _is_area_of_post(title: Mention, reading: Reading) -> bool:
    """Whether it follows a post, in capitals and with no word for a job."""
    text, posts = reading.text, reading.text.language.lexicon.posts
    words = text.lower[title.first : title.last]
    if not title.name[0].isupper() or not posts.isdisjoint(words):
        return False
    earlier = (each for each in reading.in_sentence(title.sentence) if each.type == "TITLE" and each.last < title.first)
    follows_post = any(not posts.isdisjoint(text.lower[each.first : each.last]) for each in earlier)
    return (
        follows_post and _jobs().isdisjoint(words) and not words[-1].endswith(tuple(text.language.lexicon.job_endings))
    )


def _is_unit(body: Mention, reading: Reading) -> bool:
    """Any firm has a "Marketing". "Coastal Marketing" may be a firm, unless it stands right after one in an item."""
    text, lexicon = reading.text, reading.text.language.lexicon
    words = [word for word in text.lower[body.first : body.last] if word.isalnum() and word not in lexicon.linking]
    if not lexicon.departments.intersection(words[-1:]):
        return False
    if lexicon.departments.issuperset(words):
        return True
    firms = [each for each in reading.in_sentence(body.sentence) if each.type == "ORG" and each.last <= body.first]
    if not firms or not text.line_at(body.first):
        return False
    gap = range(firms[-1].last, body.first)
    return text.openers.isdisjoint([*gap, body.first]) and not any(
        text.words[word].isalnum() or text.words[word] in ",;&/(" for word in gap
    )


@cache
def _jobs() -> frozenset[str]:
    return frozenset(term.lower() for term, type, *_ in resource_rows("gazetteers/terms.tsv") if type == "TITLE")
