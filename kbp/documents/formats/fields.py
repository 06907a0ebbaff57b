"""What the columns of a table, or the fields of a JSON object, hold: a text, or the record of a person or firm."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from kbp.documents.blocks import Block, Heading, Paragraph, Table, outline
from kbp.documents.layout.cues import cues_of
from kbp.lang import load_language

# The names of each field, best first, without case, spaces or marks.
_NAMES = {
    "text": "text body content contents fulltext maintext articletext article documenttext message document",
    "title": "title headline",
    "id": "id docid documentid doc articleid identifier uid uuid",
    "date": "date published datepublished publisheddate publicationdate publishdate pubdate publishedat datetime "
    "timestamp created createdat",
    "given": "firstname givenname forename first",
    "middle": "middlename middleinitial middle",
    "surname": "lastname surname familyname last",
}
_POINTER = re.compile(r"[\w ()/\\:.-]{1,200}\.[A-Za-z]\w{1,4}|\w+://\S+|[\w-]*\d[\w-]*")  # A file, a URL or an id.
_WORD_JOINT = re.compile(r"_+|(?<=[a-z])(?=[A-Z])")
_PROSE_WORDS = 5


class Row(NamedTuple):
    number: int
    text: str = ""
    title: str = ""
    id: str = ""
    date: str = ""
    fault: str = ""
    is_record: bool = False


@lru_cache(maxsize=64)
def find_fields(names: tuple[str, ...]) -> dict[str, list[int]]:
    """The indexes that may be each field's, best first."""
    folded = [re.sub(r"[\W_]", "", name.lower()) for name in names]
    found = {field: [folded.index(name) for name in known.split() if name in folded] for field, known in _NAMES.items()}
    return {field: indexes for field, indexes in found.items() if indexes}


class Fields:
    """`sample` is some of the rows. `headings` stand above each record."""

    def __init__(self, names: Sequence[str], sample: Sequence[Sequence[str]], headings: Sequence[str] = ()) -> None:
        self._cues, self._headings = cues_of(load_language()), headings
        found = find_fields(tuple(names))
        self._known = {field: indexes[0] for field, indexes in found.items()}
        padded = list(zip_longest(names, *sample, fillvalue=""))
        columns = [[cell.strip() for cell in column[1:] if cell.strip()] for column in padded]
        self._texts = [n for n in found.get("text", ()) if not _mostly([_is_pointer(c) for c in columns[n]])][:1]
        self.is_record = False
        if not self._texts:
            self._names = [_spelled_out(column[0]) for column in padded]
            self._texts = [n for n, cells in enumerate(columns) if _mostly([self._is_prose(c) for c in cells])]
            if self._texts != [self._known.get("title")]:
                self._texts = [n for n in self._texts if n != self._known.get("title")]
            self.is_record = self._has_subjects(columns)

    @property
    def is_readable(self) -> bool:
        return bool(self._texts) or self.is_record

    def row(self, number: int, cells: Sequence[str]) -> Row:
        known = {field: cells[index] for field, index in self._known.items() if index < len(cells)}
        texts = [cells[index] for index in self._texts if index < len(cells) and cells[index].strip()]
        if self.is_record:
            return Row(number, outline(self._record(cells, known, texts)), id=known.get("id", ""), is_record=True)
        return Row(number, "\n\n".join(texts), known.get("title", ""), known.get("id", ""), known.get("date", ""))

    def _is_prose(self, cell: str) -> bool:
        return len(cell.split()) >= _PROSE_WORDS and self._cues.is_prose(cell)

    def _has_subjects(self, columns: list[list[str]]) -> bool:
        """Beside prose, it takes a header that says so: a story's author is not what the story is about."""
        cues = self._cues
        filled = [(name, cells) for name, cells in zip(self._names, columns, strict=True) if cells]
        named = [cells for name, cells in filled if cues.names_subject(name) or name.lower() in ("first", "surname")]
        if any(_mostly([cell[0].isalpha() and not _is_pointer(cell) for cell in cells]) for cells in named):
            return len(filled) > 1 or bool(self._headings)
        return not self._texts and any(_mostly([cues.is_name(cell[:200]) for cell in cells]) for _, cells in filled)

    def _record(self, cells: Sequence[str], known: dict[str, str], texts: list[str]) -> list[Block]:
        pairs = dict(enumerate(zip_longest(self._names, cells, fillvalue="")))
        if {"given", "surname"} <= known.keys():  # A name in several columns is one.
            parts = [field for field in ("given", "middle", "surname") if field in known]
            first, *others = sorted(self._known[field] for field in parts)
            pairs |= {first: ("Name", " ".join(known[field] for field in parts))} | dict.fromkeys(others, ("", ""))
        left_out = {*self._texts, *(n for n, name in enumerate(self._names) if name.lower().split()[-1:] == ["id"])}
        kept = [pair for index, pair in pairs.items() if pair[1].strip() and index not in left_out]
        kept.sort(key=lambda pair: not self._cues.asks_name(pair[0]))  # The subject first, wherever its column is.
        names, values = [name for name, _ in kept], [value for _, value in kept]
        table = Table([names, values], 1) if any(names) and len(kept) > 1 else Table([values])
        headings = (Heading(text, level) for level, text in enumerate(self._headings, 1))
        return [*headings, table, *map(Paragraph, texts)] if kept or texts else []


def _spelled_out(name: str) -> str:
    """A header as a person writes it, for one such as "jobTitle" or "job_title"."""
    words = _WORD_JOINT.sub(" ", name).strip()
    return words.capitalize() if name[:1].islower() else words


def _is_pointer(cell: str) -> bool:
    return len(cell.split()) < _PROSE_WORDS and bool(_POINTER.fullmatch(cell))


def _mostly(answers: Sequence[bool]) -> bool:
    return 2 * sum(answers) > len(answers)
