"""Absolute, partial and relative dates, and their TAC form, with `X` for each unknown digit."""

import datetime
import re
from functools import lru_cache

from kbp.core.records import UNKNOWN_DATE
from kbp.lang.en.numbers import NUMBER, number_value

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_MONTH_NUMBERS = {name[:3]: n for n, name in enumerate(_MONTHS.split(), 1)}
DATE_WORDS = frozenset(
    [*f"{_MONTHS} {_WEEKDAYS} sept yesterday today tonight tomorrow last next this earlier a".split(), *_MONTH_NUMBERS]
)

_FULL_MONTH = f"(?:{_MONTHS.replace(' ', '|')})"
_MONTH = rf"(?:{_FULL_MONTH}\b|(?:sept|{'|'.join(_MONTH_NUMBERS)})\b\.?)"
_WEEKDAY = f"(?:{_WEEKDAYS.replace(' ', '|')})"
_DAY = r"(?:[12]\d|3[01]|0?[1-9])(?:st|nd|rd|th)?\b(?![,.:]\d{1,3}\b)"
_YEAR = r"(?:1\d|20)\d\d\b(?![,.]\d{3})"
_UNIT = "(?:day|week|month|year|decade)"
_WHICH = "(?:last|this|next)"
_NAMED_DAY = rf"""(?:yesterday|today|tonight|tomorrow | last\s+night | this\s+(?:morning|afternoon|evening)
    | (?:{_WHICH}\s+)?{_WEEKDAY})"""
_RELATIVE = rf"""(?:{NUMBER}|a)\s+{_UNIT}s?\s+(?:ago|(?:before|after|from)\s+{_NAMED_DAY})
    | (?:{_WHICH}|earlier\s+this)\s+(?:weekend|week|month|year) | {_NAMED_DAY}"""
# "may" and "march" are months only with a capital or a number.
DATE = rf"""(?:
      (?:{_WEEKDAY},?\s+)?(?:{_MONTH}\s*(?:the\s+)?{_DAY}|{_DAY}[\s-]+(?:of\s+)?{_MONTH})
      (?:(?:,\s*|[\s-]+|\s+of\s+)(?:{_YEAR}|{_WHICH}\s+year\b))?
    | {_MONTH},?\s+(?:of\s+)?{_YEAR}
    | {_YEAR}[-/.]\d\d?[-/.]\d\d?\b | \d\d?[-/.]\d\d?[-/.]{_YEAR} | \d\d?/\d\d?/\d\d\b
    | {_YEAR}(?!\+?\s+(?:employees|members|people|staff|workers)\b)
    | (?:(?:last|next)\s+)?(?-i:(?=[A-Z])){_FULL_MONTH}(?:\s+(?:of\s+)?{_WHICH}\s+year)?\b
    | (?:{_RELATIVE})\b)"""


@lru_cache(maxsize=4096)
def normalise_date(string: str, anchor: datetime.date | None) -> str:
    """Resolve a date against the day it was written on. Parts that the text does not give stay unknown."""
    string = string.lower()
    if re.fullmatch(_RELATIVE, string, re.VERBOSE):
        return _relative(string, anchor) if anchor else UNKNOWN_DATE
    year, month, day = _parts(string)
    if year is None and month and anchor and not re.search(r"\d/", string):
        year = _implied_year(string, month, day, anchor)
    if not _exists(year, month, None):
        month = day = None
    return _format(year, month, day if _exists(year, month, day) else None)


def _implied_year(string: str, month: int, day: int | None, anchor: datetime.date) -> int | None:
    """Unless the text says otherwise, a date with no year is the latest such date."""
    if named := re.search(rf"({_WHICH}) year", string):
        return anchor.year + {"last": -1, "this": 0, "next": 1}[named[1]]
    if string.startswith("next"):
        return anchor.year + (month <= anchor.month)
    is_ahead = (month, day or 0) > (anchor.month, anchor.day) or (string.startswith("last") and month == anchor.month)
    return anchor.year - is_ahead if _exists(anchor.year - is_ahead, month, day) else None


def _exists(year: int | None, month: int | None, day: int | None) -> bool:
    try:
        return bool(datetime.date(year or 2000, month or 1, day or 1))
    except ValueError:
        return False


def _format(year: int | None, month: int | None, day: int | None) -> str:
    return "-".join(f"{part:0{width}}" if part else "X" * width for part, width in ((year, 4), (month, 2), (day, 2)))


def _parts(string: str) -> tuple[int | None, int | None, int | None]:
    digits = re.findall(r"\d+", string)
    year = next((int(number) for number in digits if len(number) == 4), None)
    small = [int(number) for number in digits if len(number) <= 2]
    if named := re.search(rf"\b{_MONTH}", string):
        return year, _MONTH_NUMBERS[named[0][:3]], small[0] if small else None
    if len(small) < 2:
        return year, None, None
    if len(digits[0]) == 4:
        return year, small[0], small[1]
    month, day = sorted(small[:2])
    # 01/02/2024 is January in one country and February in the next.
    return (year, month, day) if day > 12 or day == month else (year, None, None)


def _relative(string: str, anchor: datetime.date) -> str:
    string = re.sub(r"tonight|this (morning|afternoon|evening)", "today", string).replace("last night", "yesterday")
    if offset := re.fullmatch(rf"(.+) ({_UNIT})s? (ago|before|after|from) ?(.*)", string):
        amount, unit, direction, day = offset.groups()
        length = f"{1 if amount == 'a' else number_value(amount):g} {unit}s"
        phrase = f"{length} ago" if direction in ("ago", "before") else f"in {length}"
        date = _parse(phrase, _named_day(day, anchor) if day else anchor)
        known = 3 if day else {"day": 3, "week": 2, "month": 2}.get(unit, 1)
    elif period := re.search(rf"({_WHICH}) (week|month|year)", string):
        date, known = _parse(period[0], anchor), 1 if period[2] == "year" else 2
    else:
        date, known = _named_day(string, anchor), 3
    if date is None:
        return UNKNOWN_DATE
    return _format(date.year, date.month if known > 1 else None, date.day if known > 2 else None)


def _named_day(string: str, anchor: datetime.date) -> datetime.date | None:
    """A bare weekday is the latest such day, the anchor included: news says "Tuesday" on Tuesday."""
    word = string.split()[-1]
    if string.startswith("next"):
        return _parse(word, anchor, "future")
    if word == _WEEKDAYS.split()[anchor.weekday()] and not string.startswith("last"):
        return anchor
    return _parse(word, anchor)


def _parse(phrase: str, anchor: datetime.date | None, direction: str = "past") -> datetime.date | None:
    import dateparser  # Slow to import, and most documents have no fact with a relative date.

    if anchor is None:
        return None
    settings = {"RELATIVE_BASE": datetime.datetime.combine(anchor, datetime.time(12)), "PREFER_DATES_FROM": direction}
    parsed = dateparser.parse(phrase, languages=["en"], settings=settings)
    return parsed.date() if parsed else None
