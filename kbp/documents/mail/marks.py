"""The marks with which mail programs open a quoted or forwarded message: headers, attributions and notices."""

import datetime
import re
from collections.abc import Sequence
from typing import NamedTuple

from kbp.core.records import Span
from kbp.documents.dates import parse_date
from kbp.documents.mail.message import Message, Party
from kbp.documents.mail.parties import find_parties, find_party, is_given
from kbp.documents.mail.words import WORDS, any_word

_FIELDS = "sender", "recipients", "date", "sent", "subject", "other_labels"
_FIELD_OF = {label: field for field in _FIELDS for label in WORDS[field]} | dict.fromkeys(WORDS["sent"], "date")
_SENT = re.compile(rf"[\s*_]*+{any_word('sent')}[*_]*+\s?[:：]")
_LABEL = re.compile(rf"[\s*_]*+({any_word(*_FIELDS)}|(?i:x-[\w-]++))[*_]*+\s?[:：][*_]*+\s*+")
_INNER_LABEL = re.compile(rf"\s\s({any_word('recipients', 'subject')}):\s*+")
_NOTICE = re.compile(rf"[-_=*\s]*+{any_word('notices')}[-_=*:\s]*+")
_FORWARDED_BY = re.compile(rf"\s*+-{{2,}}+\s*+{any_word('forwarded_by')} ")
_RESPOND_TO = re.compile(rf"\s*+{any_word('respond_to')} ")
_ZONE = r"(?:\s\(?(?:[A-Z]{1,3}T|UTC)\b\)?)?(?:\s?[+-]\d\d:?\d\d)?"
_CLOCK = rf"\d\d?[:h]\d\d(?::\d\d)?(?:\s{{0,2}}(?i:[ap]\.?m\b\.?|uhr|h\b))?{_ZONE}"
_STAMP = rf"\d{{1,4}}[/.-]\d\d?[/.-]\d{{2,4}},?\s+{_CLOCK}"
_STAMPED = re.compile(rf"(?P<who>.*?)(?:\s+{any_word('on')})?\s*(?<!\d)(?P<when>{_STAMP})\s*+(?:>>>)?\s*+", re.DOTALL)
_ON = re.compile(rf"[-\s]*+{any_word('on')}\s")
_VERB = re.compile(rf"(?<![a-z])(?:{any_word('wrote')}|(?P<said>{any_word('said')}))(?![a-z])")
_QUOTING = re.compile(rf"\s*+{any_word('quoting')} ")
_TIME = re.compile(rf"(?:{_CLOCK}|(?<![\w@.+-])(?:\d{{4}}|\d\d?[/.]\d\d?[/.]\d{{2,4}})(?![\w@]))[,，\s>-]*+")
_LEAD = re.compile(rf"{_TIME.pattern}|(?<=\s)[a-z]++,\s++|\s==\s")
_DAY = re.compile(r"\s*+\d\d?[/.]\d")
_ADDRESS_START = re.compile("[<@]")
_STAMP_SIGN = re.compile(rf"@|{_CLOCK}|^[A-Z][a-z]{{2}}, \d")
_MOST = {"recipients": 3, "other_labels": 30}  # Lines of one field. One more belongs to the next message.
_LONGEST = 400  # Of a line that opens a message.


class Line(NamedTuple):
    depth: int  # How many times it is marked as quoted.
    start: int  # After those marks.
    end: int
    text: str


class Mark(NamedTuple):
    lines: int
    message: Message


class Marks:
    def __init__(self, raw: str, lines: Sequence[Line]) -> None:
        self._raw, self._lines = raw, lines
        self._sent: datetime.date | None = None  # The day of the outermost message.

    def own_headers(self) -> Mark:
        mark = self._headers(0, Message(0), is_own=True) or Mark(0, Message(0))
        self._sent = mark.message.date
        return mark

    def at(self, index: int) -> Mark | None:
        """The mark that starts at a line, if any."""
        line = self._lines[index]
        if not line.text.strip():
            return None
        if _LABEL.match(line.text) and (mark := self._headers(index, Message(line.start))):
            return mark
        if len(line.text) > _LONGEST:
            return None
        return self._notice(index) or self._stamp(index) or self._attribution(index)

    def _text(self, index: int) -> str:
        return self._lines[index].text if index < len(self._lines) else ""

    def _next(self, index: int) -> int:
        """The next line with text, if it is near."""
        return next((n for n in range(index + 1, index + 5) if self._text(n).strip()), len(self._lines))

    def _notice(self, index: int) -> Mark | None:
        text, start = self._text(index), self._lines[index].start
        if _FORWARDED_BY.match(text):
            is_wrapped = not text.rstrip().endswith("-" * 3) and self._text(index + 1).rstrip().endswith("-" * 3)
            return Mark(1 + is_wrapped, Message(start))
        is_marked = text.strip()[0] in "-_=*" or text.rstrip().endswith(":")
        return Mark(1, Message(start)) if is_marked and _NOTICE.fullmatch(text) else None

    def _headers(self, first: int, message: Message, is_own: bool = False) -> Mark | None:
        """Labelled lines. "From: Leeds" and "To: York" are none, since they have no subject and no address."""
        fields, end = self._fields(first, is_own)
        for field, (start, stop) in fields:
            if field == "sender":
                stamped = _STAMPED.fullmatch(self._raw, start, stop) if stop - start < _LONGEST else None
                message.sender = find_party(self._raw, start, stamped.end("who") if stamped else stop)
                message.date = self._date(stamped["when"]) if stamped else message.date
            elif field == "recipients":
                message.recipients += find_parties(self._raw, start, stop)
            elif field == "date":
                message.date = self._date(self._raw[start:stop])
            elif field == "subject":
                message.subject = start, stop
        kinds = {field for field, _ in fields}
        has_address = any(party.address for party in message.parties)
        is_announced = any(self._notice(n) for n in range(max(0, first - 2), first) if self._text(n).strip())
        is_sent = any(_SENT.match(self._text(n)) for n in range(first, end))  # A ticket has a "Date" instead.
        has_sender = message.sender is not None or "sender" in kinds
        is_mail = has_sender and (is_announced or is_sent or "subject" in kinds or has_address)
        return Mark(end - first, message) if fields and (is_own or is_mail) else None

    def _fields(self, index: int, is_own: bool) -> tuple[list[tuple[str, Span]], int]:
        """The labelled values from a line on, and the line after them."""
        fields: list[tuple[str, Span]] = []
        end, depth, limit = index, self._lines[index].depth, min(len(self._lines), index + 200)
        while index < limit and (line := self._lines[index]).depth <= depth:
            seen = [field for field, _ in fields]
            if label := _LABEL.match(line.text):
                field = _FIELD_OF.get(label[1].lower(), "other_labels")
                if seen.count(field) >= _MOST.get(field, 1):
                    break
                stop = max(label.end(), len(line.text.rstrip()))
                fields.append((field, (line.start + label.end(), line.start + stop)))
            elif fields and end == index and line.text.strip() and self._goes_on(index, seen):
                fields[-1] = fields[-1][0], (fields[-1][1][0], line.end)
            elif (
                is_own
                or not fields
                or index > end + 1
                or (line.text.strip() and not _RESPOND_TO.match(line.text))
                or ("subject" in seen and "date" in seen and "recipients" in seen)
            ):
                break
            else:
                index += 1
                continue
            index = end = index + 1
        return fields, end

    def _goes_on(self, index: int, seen: list[str]) -> bool:
        """Whether a line is the rest of a wrapped value."""
        if seen[-1] == "subject":
            return self._text(index)[0] in " \t" and len(self._text(index - 1)) > 60
        ahead = range(index + 1, index + (40 if seen[-1] == "recipients" else 2))
        stop = next((n for n in ahead if not self._text(n).strip() or _LABEL.match(self._text(n))), index)
        is_list = seen[-1] == "recipients" and "@" in self._text(index) and len(self._text(index - 1)) > 50
        return is_list or bool(_LABEL.match(self._text(stop)))

    def _stamp(self, index: int) -> Mark | None:
        """Lotus Notes and GroupWise give the sender and the time with no labels."""
        line = self._lines[index]
        if line.text.rstrip().endswith(">>>") and (stamped := _STAMPED.fullmatch(self._raw, line.start, line.end)):
            return Mark(1, self._stamped(stamped))
        following = self._next(index)
        if _INNER_LABEL.search(self._text(following)) and line.text.startswith(" " * 8):
            return self._columns(index)
        for last in (index, index + 1):
            if len(self._text(last)) > _LONGEST or not re.search(r"\d:\d\d", self._text(last)):
                continue
            stamped = _STAMPED.fullmatch(self._raw, line.start, self._lines[last].end)
            below = self._next(last)
            below = self._next(below) if _RESPOND_TO.match(self._text(below)) else below
            if stamped and _LABEL.match(self._text(below)) and (mark := self._headers(below, self._stamped(stamped))):
                return Mark(below - index + mark.lines, mark.message)
        return None

    def _stamped(self, match: re.Match[str]) -> Message:
        return Message(match.start(), find_party(self._raw, *match.span("who")), date=self._date(match["when"]))

    def _columns(self, first: int) -> Mark | None:
        """Lotus Notes also sets the sender and the time to the left of the labels."""
        top, labels = self._lines[first], 0
        message = Message(top.start, find_party(self._raw, top.start, top.end))
        for index in range(first + 1, min(len(self._lines), first + 40)):
            line = self._lines[index]
            if not line.text.strip():
                continue
            if _DAY.match(line.text):
                message.date = self._date(line.text.split()[0])
            if label := _INNER_LABEL.search(line.text):
                is_wrapped = not line.text[label.end() :].strip() and index == self._next(first)
                value = self._lines[index + 1][1:3] if is_wrapped and self._text(index + 1) else None
                span = value or (line.start + label.end(), line.end)
                if _FIELD_OF[label[1].lower()] == "recipients":
                    if (labels := labels + 1) > _MOST["recipients"]:
                        return None
                    message.recipients += find_parties(self._raw, *span)
                    continue
                message.subject = span
                while self._text(index + 1).strip() and index < first + 40:
                    index += 1
                return Mark(index + 1 - first, message)
        return None

    def _attribution(self, first: int) -> Mark | None:
        """A line such as "On Monday, Ann wrote:". It may be wrapped if it has the day or an address."""
        line = self._lines[first]
        opener = _ON.match(line.text)
        if (last := self._colon(first, 3 if opener or "@" in line.text else 1)) is None:
            return None
        start = line.start + (opener.end() if opener else 0)
        end = self._lines[last].start + len(self._text(last).rstrip(":：- \t\xa0"))
        text, below = self._raw[start:end], self._next(last)
        is_marked = below < len(self._lines) and self._lines[below].depth > line.depth
        # Prose also says "On 2 May 2001, the judge wrote:", but with no weekday, no hour and no address.
        is_stamped = bool(_STAMP_SIGN.search(text))
        *_, verb = None, *_VERB.finditer(self._raw, start, end)
        is_plain = is_stamped or bool(verb and is_given(self._raw[start : verb.start()]))
        if verb and (is_marked or (is_plain and not verb["said"] and (verb.end() == end or opener))):
            start, end = (verb.end(), end) if opener and verb.end() < end else (start, verb.start())
        elif is_marked and (quoting := _QUOTING.match(line.text)):
            start = line.start + quoting.end()
        elif not is_marked or not (("@" in text and _TIME.search(text)) or is_given(text, least=2)):
            return None
        return Mark(last + 1 - first, Message(line.start, self._writer(start, end, is_stamped), date=self._date(text)))

    def _colon(self, first: int, lines: int) -> int | None:
        """The first of some lines that ends as an attribution does."""
        for index in range(first, first + lines):
            text = self._text(index).rstrip()
            if not text or len(text) > _LONGEST or (index > first and _ON.match(text)):
                return None
            if text.endswith((":", "：", " --", " ----")):
                return index
        return None

    def _writer(self, start: int, end: int, is_stamped: bool) -> Party | None:
        """It stands after the time, or whatever else a person has set a program to say: "Once upon a time, Ann"."""
        address = _ADDRESS_START.search(self._raw, start, end)
        for lead in _LEAD.finditer(self._raw, start, address.start() if address else end):
            start = lead.end()
        party = find_party(self._raw, start, end)
        is_name = party and (party.address or is_given(party.name) or (is_stamped and not re.search(r"\d", party.name)))
        return party if is_name or (party and party.name.istitle() and " " in party.name) else None

    def _date(self, text: str) -> datetime.date | None:
        """Of the two days that 12/11/2000 can be, a quoted message has the one shortly before its reply."""
        if (date := parse_date(text)) or not (sent := self._sent):
            return date
        days = [day for order in (True, False) if (day := parse_date(text, order)) and (sent - day).days >= -1]
        return max(days) if len(days) == 1 or (days and (sent - max(days)).days < 25) else None
