"""What English adds to the grammar of dates: lone months and years, and relative dates."""

import datetime
import re

from kbp.core.records import UNKNOWN_DATE
from kbp.lang.dates import YEAR, Anchoring, DateGrammar, Parts, date_parts, exists, possible_date, tac_date
from kbp.lang.en.numbers import NUMBER, number_value
from kbp.lang.lexicon import Lexicon

_UNIT = "(?:day|night|week|fortnight|month|year|decade)"
_SEASON = "(?:spring|summer|autumn|fall|winter)"
_WHICH = "(?:last|this|next)"
_THEN = r"(?:that(?:\s+same|\s+very)?|the\s+(?:same|following|(?:very\s+)?next|previous|preceding|prior))"
_LENGTH = rf"(?:{NUMBER}|a|the)\s+{_UNIT}s?"
_SHIFT = rf"(?:{_LENGTH}\s+(?:before|after|prior\s+to)|the\s+eve\s+of)\s+"
_STEPS = {"last": -1, "previous": -1, "preceding": -1, "prior": -1, "next": 1, "following": 1}
_IN_DAYS = {"day": 1, "night": 1, "morning": 1, "afternoon": 1, "evening": 1, "week": 7, "weekend": 7, "fortnight": 14}
_IN_MONTHS = {"month": 1, "year": 12, "decade": 120}
_UNKNOWN: Parts = None, None, None
_OPENERS = "yesterday today tonight tomorrow last next this that the earlier a several many some years decades ' ’ ‘"


class EnglishDates(DateGrammar):
    named_year = rf"(?:{_WHICH}|{_THEN})\s+year\b"

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon)
        self.openers |= set(_OPENERS.split())
        self._month_name = rf"(?-i:(?=[A-Z])){self.full_month}"  # "may" and "march" need a capital or a number.
        named_day = rf"""(?:yesterday|today|tonight|tomorrow | last\s+night | this\s+(?:morning|afternoon|evening)
            | (?:{_WHICH}\s+)?{self.weekday}(?:\s+(?:of\s+)?last\s+week)?)"""
        self._relative = rf"""(?:{_SHIFT}|{_LENGTH}\s+(?:from|ago(?:\s+on)?)\s+){named_day} | {_LENGTH}\s+ago
            | the\s+{_UNIT}\s+(?:before\s+last|after\s+next)(?!\s+(?:{_UNIT}|{self.full_month}))
            | (?:{_WHICH}|earlier\s+this)\s+(?:weekend|week|month|year|{_SEASON}) | {named_day}"""
        self._told = rf"""{_LENGTH}\s+(?:later|earlier|afterwards?|previously|thereafter
                | (?:after\s+that|before\s+that|after|before|on)(?=\s*[,.;]))
            | (?:(?:a\s+few|several|many|some)\s+)?(?:years|decades)\s+(?:later|earlier)
            | {_THEN}\s+(?:day|night|morning|afternoon|evening|week|month|year|{_SEASON}|{self.weekday})"""

    def spellings(self) -> list[str]:
        whole, *others = super().spellings()
        return [rf"(?:{_SHIFT}(?:the\s+)?)?{whole}", *others]

    def short_spellings(self) -> list[str]:
        month = self._month_name
        return [
            rf"{YEAR}(?!\+?\s+(?:employees|members|people|staff|workers)\b)",
            r"(?:(?<=\b(?:in|of|to)\s)|(?<=\bfrom\s)|(?<=\b(?:since|until)\s))['‘’]\d\d\b(?!['’]|[,.]\d)",
            rf"(?:(?:last|next)\s+)?{month}(?:,?\s+(?:of\s+)?{self.named_year})?\b",
            rf"(?:the\s+(?:following|next|previous|preceding)|that(?:\s+same)?)\s+{month}\b(?!\s+\d)",
            rf"(?:{self._relative}|{self._told})\b",
        ]

    def anchoring(self, string: str) -> Anchoring:
        if re.fullmatch(self._relative, string, re.VERBOSE):
            return "writing"
        if re.search(rf"\b{_THEN}\s", string) or re.match(self._told, string + ".", re.VERBOSE):
            return "story"
        return "writing" if re.search(rf"\b{_WHICH}\b", string) else super().anchoring(re.sub(_SHIFT, "", string))

    def value(self, string: str, anchor: datetime.date | None) -> str:
        if re.fullmatch(self._relative, string, re.VERBOSE):
            return tac_date(*self._from_writing(string, anchor)) if anchor else UNKNOWN_DATE
        if shift := re.match(_SHIFT, string):
            return tac_date(*_moved(date_parts(self.value(string[shift.end() :], anchor)), *_length(shift[0])))
        if self.anchoring(string) == "story":
            return self.value_in_story(string, _UNKNOWN)
        return super().value(string, anchor)

    def value_in_story(self, string: str, story: Parts) -> str:
        words = string.split()
        step, unit = sum(_STEPS.get(word, 0) for word in words), words[-1]
        if re.search(rf"\b{self.month}", string):
            _, month, day = self._parts(string)
            if unit != "year" and story[1] and month:  # "The following March" may be in the same year.
                step *= (month - story[1]) * step <= 0
            return possible_date(story[0] and story[0] + step, month, day)
        if re.match(_LENGTH, string):
            return tac_date(*_roughly(story, *_length(string)))
        if unit in _IN_DAYS or unit in _IN_MONTHS:
            return tac_date(*_roughly(story, step, unit))
        if re.fullmatch(_SEASON, unit):
            return tac_date(story[0] and story[0] + step * _is_in_another_year(unit, story[1], step), None, None)
        return tac_date(story[0], None, None) if unit in self.weekdays else UNKNOWN_DATE

    def implied_year(self, string: str, month: int, day: int | None, anchor: datetime.date) -> int | None:
        if named := re.search(rf"({_WHICH}) year", string):
            return anchor.year + _STEPS.get(named[1], 0)
        if string.startswith("next"):
            return anchor.year + (month <= anchor.month)
        if string.startswith("last") and month == anchor.month:
            return anchor.year - 1 if exists(anchor.year - 1, month, day) else None
        return super().implied_year(string, month, day, anchor)

    def _from_writing(self, string: str, anchor: datetime.date) -> Parts:
        string = re.sub(r"tonight|this (morning|afternoon|evening)", "today", string).replace("last night", "yesterday")
        today, words = (anchor.year, anchor.month, anchor.day), string.split()
        if words[-1] in _STEPS:  # "the year before last"
            return _roughly(today, 2 * _STEPS[words[-1]], words[1])
        if words[-1] == "ago":
            return _roughly(today, *_length(string))
        if shift := re.match(rf"{_SHIFT}|{_LENGTH} (?:from|ago(?: on)?) ", string):
            return _moved(self._from_writing(string[shift.end() :], anchor), *_length(shift[0]))
        if words[-1] == "week" and (named := [word for word in words if word in self.weekdays]):
            return _moved(today, self.weekdays.index(named[0]) - anchor.weekday() - 7, "day")
        step = _STEPS.get(words[0], 0)
        if re.fullmatch(_SEASON, words[-1]):
            return anchor.year + step * _is_in_another_year(words[-1], anchor.month, step), None, None
        if words[-1] in _IN_DAYS or words[-1] in _IN_MONTHS:
            return _roughly(today, step, words[-1])
        return _named_day(words[-1], step, anchor) if step or words[-1] != self.weekdays[anchor.weekday()] else today


def _named_day(word: str, step: int, anchor: datetime.date) -> Parts:
    """A bare weekday is the latest such day."""
    import dateparser  # Slow to import, and most documents have no fact with such a date.

    base = datetime.datetime.combine(anchor, datetime.time(12))
    settings = {"RELATIVE_BASE": base, "PREFER_DATES_FROM": "future" if step > 0 else "past"}
    date = dateparser.parse(word, languages=["en"], settings=settings)
    return (date.year, date.month, date.day) if date else _UNKNOWN


def _length(string: str) -> tuple[float, str]:
    """How far "two years earlier" or "the day after" goes, with its sign, and in which unit."""
    match = re.match(rf"(.+?) ({_UNIT})s? (\w+)", string)
    if not match:  # "the eve of"
        return -1, "day"
    sign = -1 if match[3] in ("ago", "before", "earlier", "previously", "prior") else 1
    return sign * (1 if match[1] in ("a", "the") else number_value(match[1]) or 0), match[2]


def _moved(date: Parts, amount: float, unit: str) -> Parts:
    """From a date that lacks its month or day, only the year of a short move is known."""
    year, month, day = date
    months = round(amount * _IN_MONTHS[unit] if unit in _IN_MONTHS else amount * _IN_DAYS[unit] / 30.4)
    if not year or not 1 < year + months / 12 < 9998:
        return _UNKNOWN
    if month and day and unit in _IN_DAYS:
        moved = datetime.date(year, month, day) + datetime.timedelta(amount * _IN_DAYS[unit])
        return moved.year, moved.month, moved.day
    if not month:
        return (year + int(months / 12), None, None) if months % 12 == 0 or abs(months) < 3 else _UNKNOWN
    year, month = divmod(year * 12 + month - 1 + months, 12)
    return year, month + 1, day if exists(year, month + 1, day) else None


def _roughly(date: Parts, amount: float, unit: str) -> Parts:
    """No more exact than its unit: "a year later" does not give the day."""
    year, month, day = _moved(date, amount, unit)
    return year, month if _IN_MONTHS.get(unit, 1) == 1 else None, day if _IN_DAYS.get(unit) == 1 else None


def _is_in_another_year(season: str, month: int | None, step: int) -> bool:
    """Whether the next or the last such season falls outside the year that has reached this month."""
    middle = {"spring": 4, "summer": 7, "autumn": 10, "fall": 10}.get(season, 12)
    return month is None or (middle - month) * step <= 1
