"""Resolves a document's dates. One with no year belongs to the time of writing, or to the time that the story is in."""

import datetime
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property

from kbp.core.records import UNKNOWN_DATE, Mention
from kbp.documents.text import Text
from kbp.lang.dates import Parts, date_parts, full_year, possible_date, tac_date

_MEMORY = 12  # The dates that are looked back over,
_SCENE = 8  # and the sentences for which one of them sets the scene.
_NEWS_SHARE = 0.25  # A document with this share of its dates near its own is about the present.
_JUST_NOW, _LATELY = 14, 75  # In days. A date this close to the writing is of the present, in any text and in news.


class Chronology:
    """Each date is resolved when it is asked for, with those that it rests on."""

    def __init__(self, text: Text, mentions: Sequence[Mention]) -> None:
        self._text, self._grammar, self._lexicon = text, text.language.dates, text.language.lexicon
        self._dates = [mention for mention in mentions if mention.type == "DATE"]
        self._values: dict[int, str] = {}

    def value(self, date: Mention) -> str:
        """As TAC writes dates."""
        index = bisect_left(self._dates, date.first, key=lambda each: each.first)
        start = index
        while start and start - 1 not in self._values and self._anchoring(start) in ("story", "either"):
            start -= 1
        for each in range(start, index):  # In order, so that a long chain of dates needs no deep recursion.
            if self._anchoring(each) != "writing":
                self._value(each)
        return self._value(index)

    def range_of(self, date: Mention) -> tuple[Mention, Mention] | None:
        """The two ends of a range of which this date is one: "1901–87", "from May to June", "between 1990 and 1994"."""
        index = bisect_left(self._dates, date.first, key=lambda each: each.first)
        for start in (each for each in (index, index - 1) if self._opens_range(each)):
            first, last = self._dates[start : start + 2]
            is_list = self._text.lower[first.last] in self._lexicon.conjunctions | self._lexicon.disjunctions
            if not is_list or self._lexicon.range_openers.intersection(self._before(start)[-1:]):
                return first, last
        return None

    def is_open(self, date: Mention) -> bool:
        """As in "2014 to present"."""
        link, *rest = [*self._text.lower[date.last : date.last + 3], ""]
        end = next((word for word in rest if word not in self._lexicon.articles), "")
        return link in self._lexicon.range_links and end in self._lexicon.open_ends

    def _opens_range(self, index: int) -> bool:
        if not 0 <= index < len(self._dates) - 1:
            return False
        link = self._text.lower[self._dates[index].last : self._dates[index + 1].first]
        return len(link) == 1 and (link[0] in self._lexicon.range_links or link[0] == "/")

    def _anchoring(self, index: int) -> str:
        return self._grammar.anchoring(self._dates[index].name.lower())

    def _value(self, index: int) -> str:
        if index not in self._values:
            self._values[index] = self._resolve(index)
        return self._values[index]

    def _resolve(self, index: int) -> str:
        date, anchoring = self._dates[index], self._anchoring(index)
        written = self._text.date_at(date.start)
        if date.name.isdecimal() and len(date.name) == 2:
            return self._short_end(index)
        if anchoring == "story":
            return self._grammar.value_in_story(date.name.lower(), self._story(index))
        if anchoring == "either":
            return self._yearless(index, written)
        return self._text.language.date_value(date.name, written)

    def _short_end(self, index: int) -> str:
        """The 87 of "1901–87". The 03 of "2015-03" would be a lifetime later, and is a month."""
        start = self._dates[index - 1].name[-4:] if self._opens_range(index - 1) else ""
        if not start.isdecimal():
            return UNKNOWN_DATE
        year = full_year(int(self._dates[index].name), int(start) + 100)
        return (
            tac_date(year, None, None) if year // 100 == int(start) // 100 or year - int(start) < 50 else UNKNOWN_DATE
        )

    def _earlier(self, index: int) -> list[int]:
        """The dates before one, the latest first. Those in brackets or in another post are no part of its story."""
        post = self._text.post_at(self._dates[index].start)
        return [
            each
            for each in reversed(range(max(0, index - _MEMORY), index))
            if self._text.post_at(self._dates[each].start) is post
            and (before := self._before(each)).count("(") <= before.count(")")
        ]

    def _story(self, index: int) -> Parts:
        """What "that year" refers to: the last date of the last sentence that has one, outside asides if possible."""
        earlier = self._earlier(index)
        nearest = [each for each in earlier if self._dates[each].sentence == self._dates[earlier[0]].sentence]
        return date_parts(self._value(min(nearest, key=self._is_aside)) if nearest else UNKNOWN_DATE)

    def _yearless(self, index: int, written: datetime.date | None) -> str:
        date = self._dates[index]
        _, month, day = date_parts(self._text.language.date_value(date.name, None))
        if month and self._opens_range(index) and self._anchoring(index + 1) == "none":
            year, last, _ = date_parts(self._value(index + 1))
            if year and last:
                return possible_date(year - (month > last), month, day)
        before = self._before(index)
        is_ahead = not self._lexicon.ahead.isdisjoint(before)
        present = self._text.language.date_value(date.name, written)
        if month and written and is_ahead:
            present = _near((written.year, written.month, None), month, day, -3)
        scene = next((each for each in self._earlier(index) if not self._is_aside(each)), None)
        if scene is None or self._anchoring(scene) == "writing":
            return present
        story, apart = date_parts(self._value(scene)), date.sentence - self._dates[scene].sentence
        is_told = apart <= _SCENE and not self._is_background(scene)
        if written and self._is_present(present, written, story, apart if is_told else _SCENE):
            return present
        if not month or not is_told:
            return possible_date(None, month, day)
        return _near(story, month, day, -11 if self._lexicon.behind.intersection(before) else -2)

    def _is_present(self, date: str, written: datetime.date, story: Parts, apart: int) -> bool:
        """Whether a date is of the time of writing, although one `apart` sentences back tells of the time `story`."""
        year, month, day = date_parts(date)
        if not year:
            return False
        days = abs((written - datetime.date(year, month or 1, day or 15)).days)
        if not story[0]:
            return self._is_news
        if apart and written.year - story[0] <= 1:
            return True
        return (days <= _LATELY or apart > 1) if self._is_news else bool(day) and days <= _JUST_NOW

    @cached_property
    def _is_news(self) -> bool:
        def is_recent(index: int) -> bool:
            date = self._dates[index]
            written, year = self._text.date_at(date.start), date.name[-4:]
            is_told = self._anchoring(index) != "writing"
            return not is_told or bool(written and year.isdecimal() and written.year - int(year) <= 1)

        first = self._dates[0].sentence == 0 and self._grammar.is_stamp(self._dates[0].name)  # The dateline.
        body = range(first, len(self._dates))
        return sum(map(is_recent, body)) >= _NEWS_SHARE * len(body) > 0 and len(body) > 2

    def _before(self, index: int) -> list[str]:
        date = self._dates[index]
        return self._text.lower[self._text.bounds[date.sentence] : date.first]

    def _is_aside(self, index: int) -> bool:
        """As in "Hale, who joined in 1970, died on 3 May"."""
        before = self._before(index)
        opening = max((at + 1 for at, word in enumerate(before) if word == ","), default=0)
        clause = before[opening : opening + 1] if opening else []
        return any(word in self._lexicon.relative or word in self._lexicon.origins for word in clause)

    def _is_background(self, index: int) -> bool:
        """A birth or a founding says little of when the next thing happened."""
        return not self._lexicon.origins.isdisjoint(self._before(index)[-5:])


def _near(story: Parts, month: int, day: int | None, earliest: int) -> str:
    """In the twelve months that start `earliest` months from the story's time."""
    year = story[0]
    if year and story[1]:
        year -= (month - story[1] - earliest) // 12
    return possible_date(year, month, day)
