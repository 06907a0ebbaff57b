"""The day on which a document was written, as metadata, headers and spreadsheets spell it."""

import datetime
import re
from contextlib import suppress
from itertools import islice

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = rf"(?P<name>{'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>\d{4}|\d\d(?!:))"
_SPELLINGS = [
    re.compile(rf"(?<![^\W_]){spelling}(?!\d)", re.IGNORECASE | re.ASCII)
    for spelling in (
        r"(?P<year>\d{4})[-/. ](?P<month>\d\d?)[-/. ](?P<day>\d\d?)",
        r"(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)(?:\d\d){0,3}",
        rf"(?P<year>\d{{4}})[-/ ]{_MONTH}[-/ ]{_DAY}",
        rf"(?<!:){_DAY}[-/. ]{{0,2}}(?:of )?{_MONTH}[-/, ]{{0,2}}{_YEAR}",
        rf"{_MONTH}[-/ ]?{_DAY}(?: [\d:]{{8}}(?: [\w+-]{{3,5}})?)?[-/, ]{{1,2}}{_YEAR}",
        rf"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?{_YEAR}",
    )
]
_EITHER_ORDER = re.compile(rf"(?<!\d)(\d\d?)[-/.](\d\d?)[-/.]{_YEAR}(?!\d)")
_DATE_LINE = re.compile(
    r"""[\W_]*+(?:(?P<label>dated?|published|posted|issued|sent)(?:[ ]on)?[*_]*+[ ]*+[:=]
                | (?:(?:published|posted)[ ](?:on[ ])?)?(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day,?[ ])?)[\W_]*+""",
    re.IGNORECASE | re.VERBOSE,
)
_LINE = re.compile(r"\S[^\r\n]*")
_HEADER_LINES = 8


def parse_date(text: str, day_first: bool | None = None) -> datetime.date | None:
    """A whole date, in the writer's own time zone. 01/02/2024 is one only if `day_first` says which."""
    text = " ".join(text[:200].split())
    for spelling in _SPELLINGS:
        if (match := spelling.search(text)) and (date := _date_of(match)):
            return date
    if not (match := _EITHER_ORDER.search(text)):
        return None
    as_day_first, as_month_first = _date(match[3], match[2], match[1]), _date(match[3], match[1], match[2])
    if as_day_first and as_month_first and as_day_first != as_month_first:
        return None if day_first is None else as_day_first if day_first else as_month_first
    return as_day_first or as_month_first


def is_day_first(text: str) -> bool | None:
    """What a date such as 13/02/2024 shows of its writer's habit."""
    match = _EITHER_ORDER.search(text[:200])
    return int(match[1]) > 12 if match and (int(match[1]) > 12) != (int(match[2]) > 12) else None


def header_date(text: str, lines: int = _HEADER_LINES) -> datetime.date | None:
    """The date of a line near the top that is labelled as the date, or that holds nothing else."""
    previous = ""
    for line in (match[0].strip() for match in islice(_LINE.finditer(text), lines)):
        if len(line) <= 80 and (lead := _DATE_LINE.match(line)):
            rest = line[lead.end() :].rstrip("*_")
            is_alone = any(spelling.fullmatch(rest) for spelling in (*_SPELLINGS, _EITHER_ORDER))
            # A bare date may also end a wrapped sentence, or be the value of a field such as "Born".
            goes_on = re.search(r"(?i)(?::|\b(?:on|of|in|since|until|from|born|died))$", previous[-20:])
            if (lead["label"] or (is_alone and not goes_on)) and (date := parse_date(rest)):
                return date
        previous = line
    return None


def _date_of(match: re.Match[str]) -> datetime.date | None:
    name = match.groupdict().get("name")
    return _date(match["year"], _MONTHS.index(name.lower()) + 1 if name else match["month"], match["day"])


def _date(year: str, month: str | int, day: str) -> datetime.date | None:
    century = 0 if len(year) == 4 else 1900 if int(year) > 68 else 2000  # As POSIX has it: not by today's date.
    with suppress(ValueError):
        date = datetime.date(century + int(year), int(month), int(day))
        return date if date.year > 1601 else None  # Programs write the years 1 and 1601 for "unknown".
    return None
