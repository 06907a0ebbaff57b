"""Finds what governs each item: the document's owner, the person whom it is about, headings, and a lead-in."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from kbp.core.records import Part
from kbp.documents.layout.cues import Cues
from kbp.documents.layout.joins import heads_people
from kbp.documents.layout.owner import Owner, find_owner
from kbp.documents.layout.pieces import (
    AFTER_CELL,
    AFTER_HEADER,
    AFTER_LEAD,
    PHRASES,
    FlatLine,
    Segment,
    chained,
    marked,
)

_MAX_LEADS = 3
_MAX_LEAD_CHARACTERS = 220
_MAX_FIELD_LINE = 200  # Characters of the fields that share a line.
_ALIEN_PROSE = 200  # After so many characters that do not speak of a person, the text has moved on.
_YEARS = re.compile(r"\(?[12]\d{3} ?[-–—] ?(?:[12]\d)?\d\d\)?")
_LISTS = ("item", "row")


class _Rank(IntEnum):
    """A governor ends those of its own rank or a higher one. Marked headings have the ranks 1 to 6."""

    SECTION = 7
    ROSTER = 8  # A lead-in to names.
    POST = 9
    SUBJECT = 10
    TOPIC = 11  # A section of what is said of a subject.
    DETAIL = 12
    LEAD_IN = 13
    GROUP = 14  # Of rows or items.
    ITEM = 15  # Plus its indent.


class _Governor(NamedTuple):
    rank: int
    parts: list[Part]
    text: str
    kind: str  # Its segment's. An "other" is a phrase of unknown words, which is trusted less than a label.


def lead_segments(segments: list[Segment], text: str, cues: Cues) -> Iterator[FlatLine]:
    """A line for each segment that the models must not see as it stands."""
    outline = _Outline(text, cues, find_owner(segments, text, cues))
    held: FlatLine | None = None  # A line of fields, which the next may join.
    for index, segment in enumerate(segments):
        leads = outline.enter(segment, segments[index - 1] if index else None, segments[index : index + 3])
        is_detail = segment.kind == "field" and outline.is_detail(segment)
        if held and is_detail and segment.extent[1] - held.extent[0] < _MAX_FIELD_LINE:
            held = FlatLine((held.extent[0], segment.extent[1]), held.parts + marked(AFTER_CELL, segment.parts))
            continue
        if held:
            yield held
        line = FlatLine(segment.extent, chained(AFTER_LEAD, [*leads, outline.with_post(segment)]))
        held = line if is_detail else None
        is_marked = len(line.parts) > 1 or segment.kind in ("heading", *_LISTS)
        if not held and (is_marked or (segment.is_tight and segment.kind != "prose")):
            yield line
    if held:
        yield held


class _Outline:
    """The governors in force, outermost first."""

    def __init__(self, text: str, cues: Cues, owner: Owner | None) -> None:
        self._text, self._cues = text, cues
        self._owner = owner and _Governor(0, owner.parts, owner.text, "person" if owner.is_person else "body")
        self._owner_start = owner.name[0].start if owner else -1
        self._stack: list[_Governor] = []
        self._title: _Governor | None = None
        self._alien, self._in_block = 0, False

    def enter(self, segment: Segment, previous: Segment | None, ahead: list[Segment]) -> list[list[Part]]:
        """The leads of a segment, which may then govern others."""
        self._leave(segment, previous, ahead)
        if segment.kind == "prose":
            return self._prose(segment)
        if segment.kind == "signature":
            self._end(_Rank.SECTION)
            is_for_owner = segment.is_signed and not segment.text
            return [self._owner.parts] if is_for_owner and self._owner and self._owner.kind == "body" else []
        if segment.extent[0] <= self._owner_start < segment.extent[1] and segment.kind != "row":
            self._end(0 if segment.kind == "field" else _Rank.SECTION)  # The cover is over.
            return []
        if segment.kind == "field" and self._cues.names_owner(segment.text):
            self._end(_Rank.SUBJECT)  # A form turns from a filer back to its owner.
        rank = self._rank(segment, previous, ahead)
        if rank in (_Rank.POST, _Rank.SUBJECT) and previous and self._is_lead_in(previous):
            lead_in = self._stack.pop()
            self._end(_Rank.ROSTER)
            self._stack.append(lead_in._replace(rank=_Rank.ROSTER))
        has_own_post = segment.kind == "person" and len(segment.parts) > 2
        if has_own_post:  # A signature owes nothing to a line that only looked like a heading.
            self._stack = [each for each in self._stack if each.kind != "other" or each is self._title]
        self._end(_Rank.POST if has_own_post and rank else rank or _Rank.ITEM)
        leads = [] if rank and segment.kind == "other" else self._leads(segment)
        if rank:
            self._push(rank, segment)
            self._title = self._stack[0] if previous is None and rank <= _Rank.SECTION and self._stack else self._title
        return leads

    def _leave(self, segment: Segment, previous: Segment | None, ahead: list[Segment]) -> None:
        """End what governed only the list above. A roster with no blank line under its label ends at one."""
        if previous and previous.kind in _LISTS and segment.kind != previous.kind and not segment.level:
            self._end(_Rank.LEAD_IN)
            if self._stack and self._stack[-1].rank == _Rank.TOPIC:
                self._stack.pop()
        if self._in_block and not segment.is_tight:
            self._end(_Rank.SECTION)
        if not segment.is_tight or segment.kind == "label":
            has_names = any(each.is_tight and each.kind == "person" and len(each.parts) == 1 for each in ahead[1:2])
            self._in_block = segment.kind == "label" and has_names and self._cues.is_roster(segment.text)

    def with_post(self, segment: Segment) -> list[Part]:
        """Its parts. A name under a post reads as that post's field: "Vice President: Ann Lee"."""
        posts = [each.parts for each in self._stack[-2:] if each.rank == _Rank.POST]
        return chained(AFTER_HEADER, [*posts, segment.parts]) if segment.kind in ("person", "item") else segment.parts

    def is_detail(self, field: Segment) -> bool:
        """Whether a field tells of a subject, and names no other person to whom the next one might belong."""
        subject = self._subject()
        return subject is not None and subject.parts != field.parts and not self._cues.is_person(self._value(field))

    def _rank(self, segment: Segment, previous: Segment | None, ahead: list[Segment]) -> int:
        """0 for one that governs nothing."""
        kind, subject, cues = segment.kind, self._subject(), self._cues
        following = ahead[1] if len(ahead) > 1 else None
        has_person = subject is not None and subject.kind != "body"
        if kind == "heading":
            return segment.level
        if kind == "item":
            heads_peers = segment.text.endswith(":") and following and following.level == segment.level
            return _Rank.GROUP if heads_peers else _Rank.ITEM + segment.level
        if kind == "field":
            is_first = not (previous and previous.kind == "field") or subject is None or subject.text == segment.text
            is_name = cues.names_subject(segment.text) and self._value(segment)[0].isupper()
            return _Rank.SUBJECT if is_name and (is_first or cues.asks_name(segment.text[:5])) else 0
        if kind == "label" or (kind == "other" and self._is_heading(segment, previous, ahead)):
            return self._label_rank(segment, following)
        if kind == "person":
            is_listed = has_person and segment.is_tight and self._stack and self._stack[-1].text.endswith(":")
            if is_listed or not self._is_in_life(segment):
                return 0 if is_listed else _Rank.SUBJECT
            return _Rank.DETAIL if len(segment.parts) > 1 else 0
        if kind == "post":
            is_held = has_person and following and following.kind != "person"
            return _Rank.POST if heads_people(ahead) and not is_held else _Rank.DETAIL
        if kind == "body":
            is_entry = has_person and (subject is self._owner or self._stack[-1] is not subject)
            return _Rank.DETAIL if is_entry else _Rank.SUBJECT
        return 0

    def _is_in_life(self, name: Segment) -> bool:
        """Whether a name is only an entry of a CV. The one at the head may after all be a firm's."""
        if self._owner is None or self._owner.kind != "person":
            return False
        return self._cues.is_surely_person(self._owner.text) or not self._cues.is_surely_person(name.text)

    def _is_lead_in(self, previous: Segment) -> bool:
        top = self._stack[-1] if self._stack else None
        return top is not None and top.parts == previous.lead and top.rank in (_Rank.TOPIC, _Rank.LEAD_IN)

    def _is_heading(self, phrase: Segment, previous: Segment | None, ahead: list[Segment]) -> bool:
        """One of unknown words is, if it looks like one and stands alone above prose or a list."""
        if len(ahead) < 2 or phrase.is_tight or not self._cues.is_title(phrase.text):
            return False
        has_names = len(ahead) > 2 and ahead[1].kind == ahead[2].kind in ("person", "body", "post")
        if previous and previous.kind in PHRASES and self._subject() and not (has_names and previous.is_tight):
            return not self._stack or (self._stack[-1].parts != previous.lead and ahead[1].kind != "item")
        return previous is None or ahead[1].kind in ("prose", *_LISTS) or has_names or ahead[1].is_tight

    def _label_rank(self, label: Segment, following: Segment | None) -> int:
        if label.level:
            return _Rank.GROUP
        subject, has_colon = self._subject(), label.text.endswith(":")
        if self._cues.is_roster(label.text) and not (has_colon and subject and subject.kind == "body"):
            return _Rank.SECTION
        if subject and subject.rank == _Rank.SUBJECT:
            is_over = not has_colon and (subject.kind == "body" or (following and following.kind == "person"))
            return _Rank.SECTION if is_over else _Rank.TOPIC
        return _Rank.TOPIC if has_colon else _Rank.SECTION

    def _prose(self, segment: Segment) -> list[list[Part]]:
        """Prose has no leads, unless it leaves out its subject. Its last sentence may lead a list."""
        self._end(_Rank.DETAIL)
        leads, cues, lexicon = [], self._cues, self._cues.lexicon
        self._alien += len(segment.text)
        if (subject := self._subject()) and subject.kind != "body":
            words = cues.words(segment.text)
            if not {*cues.words(subject.text)[:4], *cues.language.personal_pronouns}.isdisjoint(words):
                self._alien = 0
            elif not (lexicon.posts | lexicon.clipped_openers).isdisjoint(words[:1]):
                leads, self._alien = [subject.parts], 0
        if self._alien > _ALIEN_PROSE:
            self._end(_Rank.ROSTER)
            self._title, self._stack = None, [each for each in self._stack if not cues.is_headline(each.text)]
        sentence = self._text[segment.lead[0].start : segment.lead[0].end][:_MAX_LEAD_CHARACTERS]
        if segment.text.endswith(":") or not lexicon.pointers.isdisjoint(cues.words(sentence)):
            self._push(_Rank.LEAD_IN, segment, sentence)
        return leads

    def _leads(self, segment: Segment) -> list[list[Part]]:
        stack, subject, owner = self._stack, self._subject(), self._owner
        if segment.kind == "label" or not (any(map(str.isalpha, segment.text)) or _YEARS.fullmatch(segment.text)):
            return []
        is_on_cover = segment.extent[0] < self._owner_start and segment.kind not in _LISTS
        if is_on_cover or (segment.kind in (*PHRASES, "heading") and not self._is_entry(segment)):
            return []
        if segment.kind in ("person", "item") and stack and stack[-1].rank == _Rank.POST:
            stack = stack[:-1]
        outer = owner or next((each for each in stack if each.rank < _Rank.SECTION), self._title)
        if subject and subject.kind == "person" and subject in stack and stack[-1].rank > subject.rank:
            stack, outer = stack[stack.index(subject) :], None  # Her past is not the firm's.
        elif owner and owner.kind == "body" and any(self._names(each, owner) for each in stack[-2:]):
            outer = None
        wanted = [each for each in (subject, *stack[-1:], outer, *stack[-2:-4:-1]) if each]
        unique = {each.parts[0].start: each for each in wanted if each.parts[-1].end <= segment.extent[0]}
        return [each.parts for _, each in sorted(list(unique.items())[:_MAX_LEADS])]

    def _is_entry(self, phrase: Segment) -> bool:
        """Whether a phrase belongs to what is above it. A byline or a caption under a headline does not."""
        kind = self._cues.phrase(phrase.text) if phrase.kind == "heading" else phrase.kind
        if phrase.kind == "heading" and (kind == "label" or kind == "other"):
            return False
        if any(each.kind != "other" and each.kind != "heading" for each in self._stack) or self._subject():
            return True
        is_address = phrase.text[0].isdigit() and len(phrase.parts) > 1 and self._owner is not None
        has_heading = bool(self._stack) and (self._stack[-1].kind == "heading" or self._stack[-1] is not self._title)
        return is_address or (has_heading and (kind != "other" or phrase.is_tight or self._stack[-1].rank > 1))

    def _subject(self) -> _Governor | None:
        """Whom the lines here are about."""
        found = (
            each
            for each in reversed(self._stack)
            if each.rank == _Rank.SUBJECT or (each.kind == "person" and each.rank < _Rank.SECTION)
        )
        return next(found, self._owner if self._owner and self._owner.kind == "person" else None)

    def _names(self, governor: _Governor, owner: _Governor) -> bool:
        return governor.kind != "field" and " ".join(self._cues.words(owner.text)[:2]) in " ".join(
            self._cues.words(governor.text)
        )

    def _value(self, field: Segment) -> str:
        return self._text[field.parts[-1].start : field.parts[-1].end]

    def _push(self, rank: int, segment: Segment, text: str = "") -> None:
        parts = segment.lead or segment.parts
        if rank == _Rank.POST:  # Without the unit in "Vice President - Sales".
            parts = [parts[0]._replace(end=min(parts[0].end, parts[0].start + len(self._cues.head(segment.text))))]
        if 0 < sum(part.end - part.start for part in parts) < _MAX_LEAD_CHARACTERS:
            is_person = segment.kind == "heading" and self._cues.phrase(segment.text) == "person"
            self._stack.append(_Governor(rank, parts, text or segment.text, "person" if is_person else segment.kind))
            self._alien = 0 if rank <= _Rank.SUBJECT else self._alien

    def _end(self, rank: int) -> None:
        while self._stack and self._stack[-1].rank >= rank:
            self._stack.pop()
