"""Cuts a text into prose, headings, list items, fields, tables and phrases that stand alone."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property

from kbp.core.records import Part, Span
from kbp.documents.layout.cues import Cues
from kbp.documents.layout.pieces import AFTER_HEADER, Segment, SegmentKind, trimmed
from kbp.documents.layout.tables import RULE, find_rows, is_caption, read_table

_PARAGRAPH = re.compile(r"^[^\S\n]*+\S.*+(?:\n[^\S\n]*+\S.*+)*+", re.MULTILINE)
_LINE = re.compile(r".+")
_HEADING = re.compile(r" {0,3}(#{1,6}) ++(?=\S)")
_UNDERLINE = re.compile(r"\s*+(?:={3,}+|-{3,}+)")
_GAP = re.compile(r"\t| {4,}")
_BULLET = re.compile(r"([^\S\n]*+)(?:[-*+–o](?=\s)|[•◦▪■●○‣·➢►\uf0a7\uf0b7])\s*+(?=\S)")
_NUMBER = re.compile(r"([^\S\n]*+)\(?(?:\d{1,2}|(?<!\()\d{3}|[a-z]|[ivx]{2,4})[.)]\s++(?=\S)")
_FIELD = re.compile(r"\s*+([^\W\d_][^:\n\t,;\"“]{0,70}?)[ .]*+(?::\s++|：\s*+)(?=\S)")
_WRAPPED = re.compile(r"^.{20,}+(?=\n[a-z]++ )", re.MULTILINE)
_FULL_STOP = re.compile(r"\b(\w{3,}+)[.!?]$")
_MAX_LABEL_WORDS = 9
_NARROW = 50


class Segmenter:
    def __init__(self, text: str, sentences: Sequence[int], cues: Cues) -> None:
        """`sentences` are their starts, in order."""
        self._text = re.sub(r"\r(?!\n)|\f", "\n", text)
        self._sentences, self._openers, self._cues = sentences, frozenset(sentences), cues

    @cached_property
    def _narrow(self) -> float:
        """A shorter line was not wrapped. Lines that a sentence runs on from show how wide the text is set."""
        widths = [len(line) for line in _WRAPPED.findall(self._text)]
        return min(_NARROW, 0.7 * sorted(widths)[len(widths) // 2]) if len(widths) > 2 else _NARROW

    def segments(self, start: int, end: int) -> list[Segment]:
        found: list[Segment] = []
        paragraphs = [
            [line.span() for line in _LINE.finditer(self._text, *paragraph.span())]
            for paragraph in _PARAGRAPH.finditer(self._text, start, end)
        ]
        for is_table, is_tight, lines in find_rows(self._text, paragraphs):
            block = list(read_table(self._text, lines, self._cues) if is_table else self._block(lines))
            for index, segment in enumerate(block):
                segment.is_tight = is_tight or index > 0
                segment.is_signed = self._text.find("/s/", *segment.extent) >= 0
            found += block
        return found

    def _block(self, lines: list[Span]) -> Iterator[Segment]:
        """Lines that wrap are one segment."""
        strings = [self._text[start:end].rstrip() for start, end in lines]
        opens = self._openings(lines, strings) if len(lines) > 1 else [True]
        first, in_prose = 0, False
        for last in (n for n in range(1, len(lines) + 1) if n == len(lines) or opens[n]):
            extent, below = (lines[first][0], lines[last - 1][1]), "".join(strings[last : last + 1])
            if RULE.fullmatch(strings[first]):
                yield Segment("row", extent, [], "")
            elif _UNDERLINE.fullmatch(below) and not first and last == 1 and not self._cues.is_prose(strings[0]):
                yield self._segment("heading", (extent[0], lines[last][1]), extent, 1 if "=" in below else 2)
            else:
                yield (segment := self._classified(extent, in_prose))
                in_prose = segment.kind == "prose" and not segment.text.endswith(":")
            first = last

    def _openings(self, lines: list[Span], strings: list[str]) -> list[bool]:
        """Which lines do not just go on from the one above."""
        opens, is_listing = [True], _is_listing(strings, self._cues)
        in_item = bool(_BULLET.match(strings[0]) or _NUMBER.match(strings[0]))
        for index, ((start, _), above, line) in enumerate(zip(lines[1:], strings, strings[1:], strict=False)):
            indent = len(line) - len(line.lstrip())
            is_opener = start + indent in self._openers
            is_item = bool(_BULLET.match(line) or _NUMBER.match(line)) and (is_opener or in_item or is_listing)
            if (
                is_item
                or RULE.fullmatch(line)
                or RULE.fullmatch(above)
                or _HEADING.match(above)
                or _HEADING.match(line)
            ) or (is_caption(line.strip()) and len(above.strip()) < 2 * _NARROW and self._cues.is_label(line)):
                opens.append(True)
            elif in_item and indent:
                opens.append(False)
            elif is_listing and _common_share([above]) <= 0.1:
                width = max(map(len, strings[max(0, index - 3) : index + 5]))
                opens.append(self._is_new_entry(above.strip(), line.strip(), width))
            else:
                opens.append(is_opener or (len(above) < 25 and self._cues.is_sign_off(above)))
            in_item = is_item or (in_item and not opens[-1])
        return opens

    def _is_new_entry(self, above: str, line: str, width: int) -> bool:
        """A line that fills the width goes on in the next, unless the two start alike."""
        cues = self._cues
        if _FIELD.match(line) or cues.is_sign_off(above) or (above.isupper() and not any(map(str.isalpha, line))):
            return True
        if cues.runs_on(above) or line[0] == ")" or (line.split()[0].islower() and len(above) > self._narrow):
            return False
        if len(above) < self._narrow or "    " in above or len(above) + len(line.split()[0]) < 0.9 * width:
            return True
        kind = cues.phrase(line)
        return (above[0].isdigit() and line[0].isdigit()) or (kind != "other" and kind == cues.phrase(above))

    def _classified(self, extent: Span, in_prose: bool) -> Segment:
        text, (start, end), cues = self._text, extent, self._cues
        if match := _HEADING.match(text, start, end):
            return self._segment("heading", extent, (match.end(), end), len(match[1]))
        if match := _BULLET.match(text, start, end) or _NUMBER.match(text, start, end):
            is_paragraph = match.re is _NUMBER and end - start > 200
            if not is_paragraph:
                return self._segment("item", extent, (match.end(), end), len(match[1]))
        if (match := _FIELD.match(text, start, end)) and self._is_field(match[1], text[match.end() : end].strip()):
            value = trimmed(text, match.end(), end)._replace(mark=AFTER_HEADER)
            return Segment("field", extent, [Part("", *match.span(1)), value], match[1])
        string = text[start:end].strip()
        if not cues.is_prose(string):
            kind = cues.phrase(" ".join(_GAP.sub(", ", string).split()))
            if not string.endswith(".") or not (in_prose or (kind == "other" and _FULL_STOP.search(string))):
                return self._segment(kind, extent, extent)
        # Its last sentence may lead a list.
        index = bisect_right(self._sentences, trimmed(text, start, end).end - 1)
        lead = trimmed(text, max(start, self._sentences[index - 1] if index else 0), end, ":")
        return Segment("prose", extent, [trimmed(text, start, end)], string, lead=[lead])

    def _is_field(self, label: str, value: str) -> bool:
        """Neither a speaker's turn nor a headline is one."""
        is_known = self._cues.is_label(label)
        if len(label.split()) > (_MAX_LABEL_WORDS if is_known else 4) or (label[0].islower() and not is_known):
            return False
        return not self._cues.is_prose(value) or (is_known and len(value) < 300)

    def _segment(self, kind: SegmentKind, extent: Span, span: Span, level: int = 0) -> Segment:
        part = trimmed(self._text, *span)
        string = " ".join(self._text[part.start : part.end].split())
        lead = trimmed(self._text, *span, ":*") if string.strip(":* ") else part
        return Segment(kind, extent, [part], string, level, lead=[lead])


def _common_share(lines: list[str]) -> float:
    """Of the words, those in lower case that are longer than a preposition."""
    words = [word.rstrip(",") for line in lines for word in line.split()]
    return sum(word.islower() and word.isalpha() and len(word) > 3 for word in words) / len(words)


def _is_listing(lines: list[str], cues: Cues) -> bool:
    """Whether the lines are mostly names and numbers, and end no sentence."""
    stop = _FULL_STOP.search(lines[-1][-30:])
    is_ended = stop and stop[1].lower() not in cues.lexicon.legal | cues.lexicon.with_stop
    return not is_ended and _common_share(lines) <= 0.2
