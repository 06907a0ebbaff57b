"""Known facts, questions, and the files that hold them."""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from kbp.core.errors import KbpError
from kbp.core.tables import Column, read_rows, read_table

_COLUMNS = (
    Column("subject", "subj|head|entity|s"),
    Column("relation", "rel|predicate|property|slot|attribute|r|p"),
    Column("object", "obj|tail|value|answer|filler|o"),
)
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
    rows = _read_names(path, _COLUMNS)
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
    rows = _read_names(path, _COLUMNS[:2])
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


def _read_names(path: Path, columns: Sequence[Column]) -> list[tuple[str, ...]]:
    """The distinct rows, each with a name in every column."""
    top, lines = read_table(path, columns, comment="# ")  # A name may start with a hash.
    needed, size = f"each row needs {', '.join(column.name for column in columns)}", len(columns)
    if not (rows := list(lines)):
        if max(map(len, top), default=0) == 1:
            raise KbpError(f"{path}: it has one column; {needed}, with tabs, commas or semicolons between")
        raise KbpError(f"{path}: it has a header but no rows" if top else f"{path}: it is empty; {needed}")
    widths = Counter(map(len, [*top, *(cells for _, cells in rows)]))
    usual = max(widths, key=lambda width: (width >= size, widths[width], -width))
    for number, cells in rows:
        if missing := [column.name for column, cell in zip(columns, cells + [""] * size, strict=False) if not cell]:
            raise KbpError(f"{path}, line {number}: the {missing[0]} is missing; {needed}")
        if any(re.search(r"[\t\n]", cell) for cell in cells[:size]):
            raise KbpError(f"{path}, line {number}: a name holds a tab or line break; is a quotation mark left open?")
        if len(cells) > usual == size:
            raise KbpError(
                f"{path}, line {number}: {len(cells)} cells, not {usual}; put a name with a separator in quotes"
            )
    return list(dict.fromkeys(tuple(cells[:size]) for _, cells in rows))
