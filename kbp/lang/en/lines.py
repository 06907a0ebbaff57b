"""Tells the line breaks after headings, list items and table rows from those of hard-wrapped prose."""

import re
from collections.abc import Container, Iterator
from itertools import pairwise, takewhile

_PARAGRAPH = re.compile(r"\S[^\n]*+(?:\n[^\S\n]*+\S[^\n]*+)*+")
_ALONE = re.compile(r"#{1,6} |\||[-=_*~+]{3}[-=_*~+ ]*+$")  # A heading, a row or a rule.
_CELLS = re.compile(r"\||[^\s.!?] *+\t|[^\s.!?] {3}")
_BULLET = re.compile(r"[-*+•◦▪■●‣·]\s")
_NUMBERED = re.compile(r"\(?(\d{1,3}|[a-z])[.)]\s")
_FIELD = re.compile(r"[A-Z]\w*+(?: \w++){0,2}:\s")
_NEW_SENTENCE = re.compile(r"(?:The|An?|He|She|It|They|We|His|Her|Its|Their|Our|This|These|There|In|On) [a-z\d]")
_LINKS = "a an the of in on at to for from by with as and or but nor that is was are were has had de van von mr mrs ms"
_CONNECTIVES = frozenset([*_LINKS.split(), "&"])
_SECTIONS = "about background biography board career contents education history introduction leadership life management"
_HEADING_WORDS = frozenset([*_SECTIONS.split(), "news", "notes", "overview", "profile", "report", "summary", "team"])
_FULL = 0.7  # The share of its neighbours' width that a wrapped line fills, with the word that did not fit.
_WRAP_WIDTH = 60  # Few wrap their lines any sooner.


def line_breaks(text: str, sentence_starts: Container[int]) -> Iterator[int]:
    """The offsets of the lines that start a sentence whatever the punctuation, which gave `sentence_starts`."""
    for paragraph in _PARAGRAPH.finditer(text):
        if "\n" in paragraph[0]:
            yield from _paragraph_breaks(paragraph[0].split("\n"), paragraph.start(), sentence_starts)


def _paragraph_breaks(padded: list[str], offset: int, sentence_starts: Container[int]) -> Iterator[int]:
    lines = [line.strip() for line in padded]
    items, rows = _items(lines), _rows(lines)
    is_list = len(lines) > 2 and not any(line[0].islower() or line.rstrip("\"'”’)").endswith(".") for line in lines)
    opens = True  # Whether the line starts a sentence.
    for index, (line, following) in enumerate(pairwise(lines)):
        offset += len(padded[index]) + 1
        indent = len(padded[index + 1]) - len(padded[index + 1].lstrip())
        is_field = opens and _FIELD.match(line)
        if rows[index] or rows[index + 1] or items[index + 1] or (is_field and _FIELD.match(following)):
            ends = True
        elif _runs_on(line, following):
            ends = False
        else:
            is_entry = (items[index] or is_field or is_list) and not indent and len(line) < _WRAP_WIDTH
            width = max(map(len, lines[max(0, index - 2) : index + 3]))
            is_short = len(line) + len(following.split(None, 1)[0]) < _FULL * width
            ends = bool(is_entry or _NEW_SENTENCE.match(following)) or (is_short and _parts(line, following, opens))
        if ends:
            yield offset + indent
        opens = ends or offset + indent in sentence_starts


def _items(lines: list[str]) -> list[bool]:
    """Which lines open list items. Their numbers must count up, since a wrapped line may also start with "45."."""
    found: list[bool] = []
    expected = {"1", "a"}
    for line in lines:
        number = match[1] if (match := _NUMBERED.match(line)) else ""
        if is_numbered := number in expected or (bool(number) and not found):
            expected.add(str(int(number) + 1) if number.isdigit() else chr(ord(number) + 1))
        found.append(is_numbered or bool(_BULLET.match(line)))
    return found


def _rows(lines: list[str]) -> list[bool]:
    """Which lines stand alone. One line with a gap is no table."""
    cells = [False, *(bool(_CELLS.search(line)) for line in lines), False]
    return [bool(_ALONE.match(line)) or (cells[n + 1] and (cells[n] or cells[n + 2])) for n, line in enumerate(lines)]


def _runs_on(line: str, following: str) -> bool:
    """A final stop has been judged already, and may be an abbreviation's."""
    last = line.rsplit(None, 1)[-1]
    return not following.lstrip("\"“'‘")[:1].isupper() or last[-1] in ",-–—(/." or last.lower() in _CONNECTIVES


def _parts(line: str, following: str, opens: bool) -> bool:
    """Whether a short line stands apart from the next, rather than breaking off within a sentence or a name."""
    before, after = line.split(), following.split(None, 2)
    if not before[-1][0].isupper():
        return opens or not before[-1].isalpha()
    if not opens:
        return False
    if before[-1].lower() in _HEADING_WORDS or line[-1] == ":" or (line.isupper() and not following.isupper()):
        return True
    is_title = all(not word[0].islower() or word in _CONNECTIVES for word in before)
    # Two whole names meet here, where a broken one leaves a single word on one side.
    return (_capitals(after) > 1 and (is_title or _capitals(before[::-1]) > 1)) or (is_title and len(before) > 3)


def _capitals(words: list[str]) -> int:
    return len(list(takewhile(lambda word: word[0].isupper(), words)))
