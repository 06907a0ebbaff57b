"""Known facts, questions, and the files that hold them."""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from kbp.core.errors import KbpError
from kbp.core.files import read_rows

_HEADINGS = {
    "subject": ("subject", "subj", "head", "entity", "s"),
    "relation": ("relation", "rel", "predicate", "property", "slot", "attribute", "r", "p"),
    "object": ("object", "obj", "tail", "value", "answer", "filler", "o"),
}
_COLUMN_OF = {heading: column for column, headings in _HEADINGS.items() for heading in headings}
_FAN_OUT = 2  # Objects, such as places, usually repeat more than subjects do.

log = logging.getLogger(__name__)


class Triple(NamedTuple):
    subject: str
    relation: str
    object: str


class Question(NamedTuple):
    subject: str
    relation: str


def read_facts(path: Path) -> list[Triple]:
    """The distinct facts, with each relation spelled as it first is."""
    spelling: dict[str, str] = {}
    rows = _read_table(path, Triple._fields)
    facts = list(dict.fromkeys(Triple(a, spelling.setdefault(name.casefold(), name), b) for a, name, b in rows))
    subjects, relations, objects = (len(set(column)) for column in zip(*facts, strict=True))
    are_slots = all(":" in fact.relation for fact in facts)
    if not are_slots and relations > max(5, 3 * min(subjects, objects)) and relations > len(facts) / 4:
        raise KbpError(
            f"{path}: column 2 has {relations} different values and column {1 if subjects < objects else 3} only"
            f" {min(subjects, objects)}; the columns must be subject, relation, object, or have those words as a header"
        )
    if (fan_out := len(facts) / len({fact[:2] for fact in facts})) >= _FAN_OUT:
        question = "Are the columns reversed? They must be subject, relation, object."
        log.warning("%s has %.1f objects for each subject and relation. %s", path, fan_out, question)
    return facts


def read_questions(path: Path, relations: Iterable[str]) -> list[Question]:
    """The questions, with each relation spelled as it is in `relations`."""
    spelling = {relation.casefold(): relation for relation in relations}
    rows = _read_table(path, Question._fields)
    if not any(relation.casefold() in spelling for _, relation in rows):
        if any(subject.casefold() in spelling for subject, _ in rows):
            raise KbpError(f"{path}: the columns are reversed; they must be subject, relation")
        known = ", ".join(sorted(spelling.values())[:12])
        raise KbpError(
            f"{path}: there are no known facts for '{rows[0][1]}' or any other relation here, only for {known}"
        )
    return [Question(subject, spelling.get(relation.casefold(), relation)) for subject, relation in rows]


def read_synonyms(path: Path, relations: Iterable[str]) -> dict[str, list[str]]:
    """Rows of a relation followed by other names for it. Rows for other relations are passed over."""
    spelling = {relation.casefold(): relation for relation in relations}
    synonyms: dict[str, list[str]] = defaultdict(list)
    for _, (relation, *names) in read_rows(path):
        if relation.casefold() in spelling:
            synonyms[spelling[relation.casefold()]] += filter(None, names)
    if not any(synonyms.values()):
        raise KbpError(f"{path}: no row has a relation of the facts followed by other names for it")
    return synonyms


def _read_table(path: Path, columns: tuple[str, ...]) -> list[tuple[str, ...]]:
    """The distinct rows. Titles above the table are skipped, and a header gives the order of the columns."""
    rows = list(read_rows(path, comment="# "))  # A name may start with a hash.
    widths = Counter(len(cells) for _, cells in rows)
    if not rows:
        raise KbpError(f"{path}: it is empty; each row needs {', '.join(columns)}")
    order = list(range(len(columns)))
    for top, (_, cells) in enumerate(rows[:10]):
        headings = [_COLUMN_OF.get(cell.casefold()) for cell in cells]
        if set(columns) <= set(headings):
            order, rows = [headings.index(column) for column in columns], rows[top + 1 :]
            break
    else:
        while max(widths) >= len(columns) and len(rows[0][1]) == 1:
            del rows[0]
    if not rows:
        raise KbpError(f"{path}: it has a header but no rows")
    usual = max(widths, key=lambda width: (width >= len(columns), widths[width], -width))
    for number, cells in rows:
        if missing := [column for column, at in zip(columns, order, strict=True) if at >= len(cells) or not cells[at]]:
            raise KbpError(f"{path}, line {number}: the {missing[0]} is missing; each row needs {', '.join(columns)}")
        if any(re.search(r"[\t\n]", cells[at]) for at in order):
            raise KbpError(f"{path}, line {number}: a name holds a tab or line break; is a quotation mark left open?")
        if len(cells) > usual == len(columns):
            raise KbpError(
                f"{path}, line {number}: {len(cells)} cells, not {usual}; put a name with a separator in quotes"
            )
    return list(dict.fromkeys(tuple(cells[at] for at in order) for _, cells in rows))
