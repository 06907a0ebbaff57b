"""What English adds to the grammar of dates: lone months and years, and relative dates."""

import datetime
import re

from kbp.core.records import UNKNOWN_DATE
from kbp.lang.dates import YEAR, DateGrammar, exists, tac_date
from kbp.lang.en.numbers import NUMBER, number_value
from kbp.lang.lexicon import Lexicon

_UNIT = "(?:day|week|month|year|decade)"
_WHICH = "(?:last|this|next)"


class EnglishDates(DateGrammar):
    named_year = rf"{_WHICH}\s+year\b"

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon)
        self.openers |= set("yesterday today tonight tomorrow last next this earlier a".split())
        named_day = rf"""(?:yesterday|today|tonight|tomorrow | last\s+night | this\s+(?:morning|afternoon|evening)
            | (?:{_WHICH}\s+)?{self.weekday})"""
        self._relative = rf"""(?:{NUMBER}|a)\s+{_UNIT}s?\s+(?:ago|(?:before|after|from)\s+{named_day})
            | (?:{_WHICH}|earlier\s+this)\s+(?:weekend|week|month|year) | {named_day}"""

    def short_spellings(self) -> list[str]:
        return [
            rf"{YEAR}(?!\+?\s+(?:employees|members|people|staff|workers)\b)",
            # "may" and "march" are months only with a capital or a number.
            rf"(?:(?:last|next)\s+)?(?-i:(?=[A-Z])){self.full_month}(?:\s+(?:of\s+)?{_WHICH}\s+year)?\b",
            rf"(?:{self._relative})\b",
        ]

    def value(self, string: str, anchor: datetime.date | None) -> str:
        if re.fullmatch(self._relative, string, re.VERBOSE):
            return self._resolve(string, anchor) if anchor else UNKNOWN_DATE
        return super().value(string, anchor)

    def implied_year(self, string: str, month: int, day: int | None, anchor: datetime.date) -> int | None:
        if named := re.search(rf"({_WHICH}) year", string):
            return anchor.year + {"last": -1, "this": 0, "next": 1}[named[1]]
        if string.startswith("next"):
            return anchor.year + (month <= anchor.month)
        if string.startswith("last") and month == anchor.month:
            return anchor.year - 1 if exists(anchor.year - 1, month, day) else None
        return super().implied_year(string, month, day, anchor)

    def _resolve(self, string: str, anchor: datetime.date) -> str:
        string = re.sub(r"tonight|this (morning|afternoon|evening)", "today", string).replace("last night", "yesterday")
        if offset := re.fullmatch(rf"(.+) ({_UNIT})s? (ago|before|after|from) ?(.*)", string):
            amount, unit, direction, day = offset.groups()
            length = f"{1 if amount == 'a' else number_value(amount):g} {unit}s"
            phrase = f"{length} ago" if direction in ("ago", "before") else f"in {length}"
            date = _parse(phrase, self._named_day(day, anchor) if day else anchor)
            known = 3 if day else {"day": 3, "week": 2, "month": 2}.get(unit, 1)
        elif period := re.search(rf"({_WHICH}) (week|month|year)", string):
            date, known = _parse(period[0], anchor), 1 if period[2] == "year" else 2
        else:
            date, known = self._named_day(string, anchor), 3
        if date is None:
            return UNKNOWN_DATE
        return tac_date(date.year, date.month if known > 1 else None, date.day if known > 2 else None)

    def _named_day(self, string: str, anchor: datetime.date) -> datetime.date | None:
        """A bare weekday is the latest such day, the anchor included: news says "Tuesday" on Tuesday."""
        word = string.split()[-1]
        if string.startswith("next"):
            return _parse(word, anchor, "future")
        if word == self.weekdays[anchor.weekday()] and not string.startswith("last"):
            return anchor
        return _parse(word, anchor)


def _parse(phrase: str, anchor: datetime.date | None, direction: str = "past") -> datetime.date | None:
    import dateparser  # Slow to import, and most documents have no fact with a relative date.

    if anchor is None:
        return None
    settings = {"RELATIVE_BASE": datetime.datetime.combine(anchor, datetime.time(12)), "PREFER_DATES_FROM": direction}
    parsed = dateparser.parse(phrase, languages=["en"], settings=settings)
    return parsed.date() if parsed else None
