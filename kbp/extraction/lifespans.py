"""Tells the years of a life, as in "Ann Roe (1901–87)", from a term of office that is written in the same way."""

from kbp.core.records import OLDEST_AGE, Mention
from kbp.extraction.chronology import Chronology
from kbp.extraction.reading import Reading

_ADULT = 18
_LONGEST_TERM = 45


def is_term(date: Mention, reading: Reading, chronology: Chronology) -> bool:
    """Whether a date opens or closes a range that cannot be a life, or is plainly something else."""
    text, lexicon = reading.text, reading.text.language.lexicon
    mentions = reading.in_sentence(date.sentence)
    if not (own := chronology.range_of(date)):
        return chronology.is_open(date)
    ranges = [own, *filter(None, (chronology.range_of(each) for each in mentions if each.type == "DATE"))]
    years = {each[0].first: [chronology.value(end)[:4] for end in each] for each in ranges}
    start, end = years.pop(own[0].first)
    if not (start + end).isdecimal():
        return False
    length = int(end) - int(start)
    words = text.lower[text.bounds[date.sentence] : text.bounds[date.sentence + 1]]
    before = words[: own[0].first - text.bounds[date.sentence]]
    if not 0 <= length <= OLDEST_AGE or lexicon.tenure_cues.intersection(before[-3:]):
        return True
    if length > _LONGEST_TERM or lexicon.childhood_cues.intersection(words):
        return False
    is_in_succession = any(start == other[1] or end == other[0] for other in years.values())
    previous = [each for each in mentions if each.last <= own[0].first][-1:]
    follows_post = any(each.type in ("TITLE", "ORG") for each in previous)
    return length < _ADULT or is_in_succession or follows_post or bool(lexicon.tenure_cues.intersection(before))
