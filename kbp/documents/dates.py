"""The day on which a document was written, as it states that itself. A file's creation date is often that of a copy."""

import datetime
import re
from functools import cache
from itertools import islice

from kbp.lang import load_language
from kbp.lang.base import Language
from kbp.lang.dates import any_of

_LINE = re.compile(r"\S[^\r\n]*")
_HEADER_LINES = 8
_COVER_CHARACTERS = 2000


def parse_date(text: str, day_first: bool | None = None) -> datetime.date | None:
    """In the default language: a file is dated before its own is known."""
    return load_language().dates.find_stamp(text, day_first)


def header_date(text: str, lines: int = _HEADER_LINES) -> datetime.date | None:
    """The date of a line near the top that is labelled as the date, or that holds nothing else."""
    language, previous = load_language(), ""
    opening, goes_on = _date_line(language)
    for line in (match[0].strip() for match in islice(_LINE.finditer(text), lines)):
        if len(line) <= 80 and (lead := opening.match(line)):
            rest = line[lead.end() :].rstrip("*_")
            # A bare date may also end a wrapped sentence, or be the value of a field such as "Born".
            is_alone = language.dates.is_stamp(rest) and not goes_on.search(previous[-20:])
            if (lead["label"] or is_alone) and (date := language.dates.find_stamp(rest)):
                return date
        previous = line
    return _report_date(text[:_COVER_CHARACTERS], language)


def _report_date(cover: str, language: Language) -> datetime.date | None:
    """A form labels it further down, and its label may stand under the date, as on a cover of the SEC's 8-K."""
    labels = any_of(language.lexicon.report_dates)
    if not (label := re.search(rf"(?im)^[\W_]*{labels}\b\s*(?:\([^()]*\))?[\s:*_|]*", cover)):
        return None
    after, before = cover[label.end() :].partition("\n")[0], cover[: label.start()].rstrip(" \n-_").rpartition("\n")[2]
    lines = (line.partition("(")[0].strip(" \t\r*_.") for line in (after, before))
    return next((language.dates.find_stamp(line) for line in lines if language.dates.is_stamp(line)), None)


@cache
def _date_line(language: Language) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """What may stand before the date, and the end of a line that the date would go on from."""
    words = language.lexicon
    label, verb, on = map(any_of, (words.date_labels | words.date_verbs, words.date_verbs, words.before_days))
    opening = rf"(?P<label>{label})(?: {on})?[*_]*+ *+[:=]|(?:{verb} (?:{on} )?)?(?:{language.dates.weekday},? )?"
    goes_on = rf"(?::|\b{any_of(words.before_dates | words.before_days)})$"
    return re.compile(rf"[\W_]*+(?:{opening})[\W_]*+", re.IGNORECASE), re.compile(goes_on, re.IGNORECASE)
