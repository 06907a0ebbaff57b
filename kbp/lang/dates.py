"""The grammar of dates. It knows digits; a language gives it words, and in a subclass its relative dates."""

import datetime
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import Literal

from kbp.lang.lexicon import Lexicon

Parts = tuple[int | None, int | None, int | None]  # Year, month and day.
# What a date needs for its year: nothing, the day of writing ("last May"), the time that the story has reached
# ("the following May"), or one of these two ("in May").
Anchoring = Literal["none", "writing", "story", "either"]

YEAR = r"(?:1\d|20)\d\d\b(?![,.]\d{3})"
_SHORT_YEAR = r"['‘’]\d\d\b(?!['’])"
_ENDS_RANGE = r"(?:(?<=\b(?:1\d|20)\d\d[-–—/])|(?<=\b(?:1\d|20)\d\d\s[-–—]\s))\d\d\b(?![-/.,]\d|%)"  # 1901–87
_STAMP_YEAR = r"(?P<year>\d{4}|\d\d(?!:))"
_EITHER_ORDER = re.compile(rf"(?<!\d)(\d\d?)[-/.](\d\d?)[-/.]{_STAMP_YEAR}(?!\d)")
_STAMP_CHARACTERS = 200


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of the words that fits. With no words it never matches."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=lambda word: (-len(word), word)))) or '(?!)'})"


def exists(year: int | None, month: int | None, day: int | None) -> bool:
    try:
        return bool(datetime.date(year or 2000, month or 1, day or 1))
    except ValueError:
        return False


def tac_date(year: int | None, month: int | None, day: int | None) -> str:
    """With `X` for each unknown digit."""
    return "-".join(f"{part:0{width}}" if part else "X" * width for part, width in ((year, 4), (month, 2), (day, 2)))


def possible_date(year: int | None, month: int | None, day: int | None) -> str:
    """Without the parts that no calendar has."""
    month = month if exists(year, month, None) else None
    return tac_date(year, month, day if month and exists(year, month, day) else None)


def date_parts(date: str) -> Parts:
    year, month, day = (int(part) if part.isdigit() else None for part in date.split("-"))
    return year, month, day


def full_year(short: int, latest: int | None = None) -> int:
    """The last year that ends in these two digits, up to `latest`. Nothing was written after this year."""
    latest = latest or datetime.date.today().year
    return latest - (latest - short) % 100


def is_day_first(text: str) -> bool | None:
    """What a date such as 13/02/2024 shows of its writer's habit."""
    match = _EITHER_ORDER.search(text[:_STAMP_CHARACTERS])
    return int(match[1]) > 12 if match and (int(match[1]) > 12) != (int(match[2]) > 12) else None


class DateGrammar:
    """Reads dates in running text, and stamps: the whole dates of metadata, headers and spreadsheets.

    A stamp is known to be a date, so it may be spelled in ways that in a sentence would be other numbers: 20150302.
    """

    named_year = "(?!)"  # What can stand for a year after a day: "last year".

    def __init__(self, lexicon: Lexicon) -> None:
        names = {name: number for number, month in enumerate(lexicon.months, 1) for name in month.split()}
        self._months = {name.rstrip("."): number for name, number in names.items()}
        self.full_month = any_of(name for name in names if name[-1] != ".")
        self.month = rf"(?:{self.full_month}\b|{any_of(name[:-1] for name in names if name[-1] == '.')}\b\.?)"
        self.weekdays, self.weekday = lexicon.weekdays, any_of(lexicon.weekdays)
        self._ordinal, self._of, self._the = map(any_of, (lexicon.ordinal_endings, lexicon.genitives, lexicon.articles))
        self._days = {name: number for number, name in enumerate(lexicon.days, 1)}
        self._day_name = any_of(self._days).replace("\\-", r"[\s-]") + r"\b"
        self._day_of = rf"(?:{any_of(lexicon.day_nouns)}\s+)?{self._of}"
        self._after_year = any_of(lexicon.after_years)
        # The words that a date can start with.
        self.openers = frozenset([*self._months, *self.weekdays, *(name.partition("-")[0] for name in self._days)])

    def spellings(self) -> list[str]:
        """Verbose patterns for a date in running text, the fullest first."""
        month, of, name = self.month, self._of, self._day_name
        day = rf"(?:[12]\d|3[01]|0?[1-9]){self._ordinal}?\b(?![,.:]\d{{1,3}}\b)"
        ends = rf"(?=[.,;)](?!\d)|\s*$|\s+{self._after_year}\b)"  # Else it is a count: "on 3 May 200 men left".
        year = rf"(?:,\s*|[\s-]+|\s+{of}\s+)(?:{YEAR}|{_SHORT_YEAR}|{self.named_year})"
        return [
            rf"""(?:{self.weekday},?\s+(?:{self._the}\s+)?)?
                (?:(?:{month}\s*(?:{self._the}\s+)?{day}
                    | (?-i:(?=[A-Z])){month}\s+(?:{self._the}\s+{name}|{name}(?={year}|{ends})))
                    (?:{year}|,\s+\d{{3}}{ends})?
                  | (?:{day}[\s-]+(?:{self._day_of}\s+)?|{name}\s+{self._day_of}\s+){month}
                    (?:{year}|-\d\d\b(?![\s-]+{month})|\s+\d{{2,3}}{ends})?)""",
            rf"{month},?\s+(?:{of}\s+)?(?:{YEAR}|{_SHORT_YEAR})",
            rf"{YEAR}[-/.]\d\d?[-/.]\d\d?\b | \d\d?[-/.]\d\d?[-/.]{YEAR} | \d\d?/\d\d?/\d\d\b",
            rf"\d\d\.\d\d\.\d\d\b(?!\.\d) | (?:0?[1-9]|1[012])/{YEAR} | {_ENDS_RANGE}",
            *self.short_spellings(),
        ]

    def short_spellings(self) -> list[str]:
        """Dates of one part, and relative ones. Only a language knows what else they could be."""
        return [YEAR]

    def anchoring(self, string: str) -> Anchoring:
        """Here and below, a date is in lower case."""
        return "either" if self._parts(string)[0] is None else "none"

    def value(self, string: str, anchor: datetime.date | None) -> str:
        """Resolve a date against the day it was written on. Parts that it does not give stay unknown."""
        year, month, day = self._parts(string, anchor.year if anchor else None)
        if year is None and month and anchor:
            year = self.implied_year(string, month, day, anchor)
        return possible_date(year, month, day)

    def value_in_story(self, string: str, story: Parts) -> str:
        """Resolve a date whose anchoring is "story" against the time that the story has reached."""
        return self.value(string, None)

    def implied_year(self, string: str, month: int, day: int | None, anchor: datetime.date) -> int | None:
        """A date with no year is the latest such date."""
        year = anchor.year - ((month, day or 0) > (anchor.month, anchor.day))
        return year if exists(year, month, day) else None

    def _parts(self, string: str, latest: int | None = None) -> Parts:
        string = re.sub(self._day_name, lambda name: str(self._days["-".join(name[0].split())]), string)
        digits = re.findall(r"['‘’]?\d+", string)
        named = re.search(rf"\b{self.month}", string)
        written = next((number for number in digits if len(number) > 2), None)
        if not written and len(digits) > (1 if named else 2):
            written = digits[-1]
        is_year_first = digits[:1] == [written] and len(digits[0]) > 2
        small = [int(number) for number in (digits[1:] if is_year_first else digits[:-1] if written else digits)]
        year = int(written.lstrip("'‘’")) if written else None
        if year is not None and year < 100:
            year = full_year(year, latest)
        if named:
            return year, self._months[named[0].rstrip(".")], small[0] if small else None
        if len(small) < 2:
            return year, small[0] if small and year else None, None
        return (year, small[0], small[1]) if is_year_first else (year, *_month_and_day(small[0], small[1]))

    @cached_property
    def _stamps(self) -> list[re.Pattern[str]]:
        month, day = rf"(?P<month>{any_of(self._months)})\.?", rf"(?P<day>\d\d?){self._ordinal}?"
        spellings = (
            r"(?P<year>\d{4})[-/. ](?P<month>\d\d?)[-/. ](?P<day>\d\d?)",
            r"(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)(?:\d\d){0,3}",
            rf"(?P<year>\d{{4}})[-/ ]{month}[-/ ]{day}",
            rf"(?<!:){day}[-/. ]{{0,2}}(?:{self._of} )?{month}[-/, ]{{0,2}}(?:{self._of} (?=\d{{4}}))?{_STAMP_YEAR}",
            rf"{month}[-/ ]?{day}(?: [\d:]{{8}}(?: [\w+-]{{3,5}})?)?[-/, ]{{1,2}}{_STAMP_YEAR}",
            rf"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?{_STAMP_YEAR}",
        )
        return [re.compile(rf"(?<![^\W_]){spelling}(?!\d)", re.ASCII) for spelling in spellings]

    def is_stamp(self, text: str) -> bool:
        return any(spelling.fullmatch(text.lower()) for spelling in (*self._stamps, _EITHER_ORDER))

    def find_stamp(self, text: str, day_first: bool | None = None) -> datetime.date | None:
        """A whole date, in the writer's own time zone. 01/02/2024 is one only if `day_first` says which."""
        text = " ".join(text[:_STAMP_CHARACTERS].lower().split())
        for match in filter(None, (spelling.search(text) for spelling in self._stamps)):
            month = self._months.get(match["month"]) or int(match["month"])
            if date := _whole_date(match["year"], month, int(match["day"])):
                return date
        either = _EITHER_ORDER.search(text)
        return either and _whole_date(either[3], *_month_and_day(int(either[1]), int(either[2]), day_first))


def _month_and_day(first: int, second: int, day_first: bool | None = None) -> tuple[int | None, int | None]:
    """01/02/2024 is in the first month in one country, and in the second in the next."""
    if first == second or max(first, second) > 12:
        return min(first, second), max(first, second)
    return (None, None) if day_first is None else (second, first) if day_first else (first, second)


def _whole_date(year: str, month: int | None, day: int | None) -> datetime.date | None:
    with suppress(ValueError):
        date = datetime.date(int(year) if len(year) == 4 else full_year(int(year)), month or 0, day or 0)
        return date if date.year > 1601 else None  # Programs write the years 1 and 1601 for "unknown".
    return None
