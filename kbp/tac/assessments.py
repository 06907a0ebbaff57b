"""Assessment files, and how responses count against them under the rules of 2016."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from kbp.core.errors import KbpError
from kbp.tac.averages import Counts, QueryRow
from kbp.tac.queries import Query, next_hop_id
from kbp.tac.responses import Response
from kbp.tac.spans import DocSpan, parse_spans
from kbp.tac.tables import one_of, read_records

# How each mode compares fillers when no assessment has the response's provenance. The official one does not try.
MODES: dict[str, Callable[[str], str] | None] = {"ASSESSED": None, "STRING_EXACT": str, "STRING_CASE": str.lower}
_NO_CLASS = "0"
_CLASS = re.compile(r"0|[^\s:]+(?::\d+){1,2}")


class Assessment(NamedTuple):
    query_id: str
    spans: tuple[DocSpan, ...]
    filler: str
    filler_spans: tuple[DocSpan, ...]
    judgement: str  # C for correct, X for inexact, W for wrong.
    answer: str  # The number of its equivalence class; at hop 1, within its parent's.
    nominal: bool
    has_name: bool  # Whether a name is known for its class.

    @property
    def next_id(self) -> str:
        return next_hop_id(self.query_id, self.filler, self.filler_spans)


def _assessment(cells: list[str]) -> Assessment:
    if len(cells) == 8:  # The format of 2015 does not tell names from nominals.
        cells = [*cells[:6], "NAM", *cells[6:], "NAM"]
    if len(cells) < 10:
        raise ValueError(f"{len(cells)} columns, but an assessment file has 10")
    _, query, spans, filler, filler_spans, judgement, form, _, answer, class_form = cells[:10]
    judgement = one_of(judgement, "the judgement", "C", "X", "W")
    if (judgement == "W") != (answer == _NO_CLASS):
        raise ValueError(f"the judgement is {judgement} and the class {answer}, but the class is 0 just for W")
    if not _CLASS.fullmatch(answer):
        raise ValueError(f"the class is {answer!r}, not 0 or of the form query:3 or query:3:2")
    forms = [one_of(cell, "the mention type", "NAM", "NOM", "0") for cell in (form, class_form)]
    cited, located = parse_spans(spans), parse_spans(filler_spans)
    query_id, answer = query.partition(":")[0], answer.rpartition(":")[2]
    return Assessment(query_id, cited, filler, located, judgement, answer, forms[0] == "NOM", forms[1] != "NOM")


def read_assessments(path: Path, queries: Mapping[str, Query]) -> list[Assessment]:
    """The assessments of these queries, at both hops. The file may hold those of others too."""
    assessments, asked = [], set(queries)
    for number, line in read_records(path, "an assessment file", 8, _assessment):
        if line.query_id in asked:
            assessments.append(line)
            if line.query_id in queries:
                asked.add(line.next_id)
        elif line.query_id.rpartition("_")[0] in queries:
            raise KbpError(
                f"{path}, line {number}: no earlier line assesses the answer that {line.query_id} asks about"
            )
    if not assessments:
        raise KbpError(f"{path}: it assesses none of the queries, whose ids are such as {next(iter(queries))}")
    return assessments


def _identity(line: Assessment | Response) -> tuple:
    return line.query_id, line.filler, frozenset(line.spans), frozenset(line.filler_spans)


class _Pool:
    """The assessments, as found by a response."""

    def __init__(self, queries: Mapping[str, Query], assessments: list[Assessment], mode: str) -> None:
        self._queries, self._fold = queries, MODES[mode]
        self._parents = {
            line.next_id: line.answer for line in assessments if line.query_id in queries and line.judgement != "W"
        }
        self._exact = {_identity(line): line for line in assessments}
        self._similar: dict[tuple[QueryRow, str], Assessment] = {}
        self.classes: dict[QueryRow, set[str]] = {QueryRow(query_id): set() for query_id in queries}
        for line in sorted(assessments, key=lambda line: line.judgement != "C"):
            row = self.row(line.query_id)
            self.classes.setdefault(row, set()).update({line.answer} - {_NO_CLASS})
            if self._fold:
                self._similar.setdefault((row, self._fold(line.filler)), line)

    def row(self, query_id: str) -> QueryRow:
        """A hop-1 id hashes its parent's filler and span, so only an assessment of just those gives it a class."""
        if query_id in self._queries:
            return QueryRow(query_id)
        return QueryRow(query_id.rpartition("_")[0], self._parents.get(query_id, _NO_CLASS))

    def find(self, response: Response, row: QueryRow) -> Assessment | None:
        exact = self._exact.get(_identity(response))
        return exact if exact or not self._fold else self._similar.get((row, self._fold(response.filler)))


def count_responses(
    queries: Mapping[str, Query], responses: Iterable[Response], assessments: list[Assessment], mode: str = "ASSESSED"
) -> dict[QueryRow, Counts]:
    """The counts of each query at hop 0, and of each class of its answers at hop 1."""
    pool = _Pool(queries, assessments, mode)
    rows: dict[QueryRow, Counts] = defaultdict(Counts)
    correct: dict[QueryRow, list[Assessment]] = defaultdict(list)
    supported: dict[str, bool] = {}  # For each hop-1 id, whether its parent was judged correct.
    for response in responses:
        row = pool.row(response.query_id)
        counts, assessment = rows[row], pool.find(response, row)
        if row.hop == 0:
            supported[response.next_id] = bool(assessment and assessment.judgement == "C")
        if row.hop == 1 and (row.parent == _NO_CLASS or not supported[response.query_id]):
            counts.incorrect_parent += 1
        elif assessment is None:
            counts.unassessed += 1
        elif assessment.judgement == "W":
            counts.incorrect += 1
        elif assessment.judgement == "X":
            counts.inexact += 1
        else:
            correct[row].append(assessment)
    for row, classes in pool.classes.items():
        single = queries[row.query_id].slots[-row.hop].single
        rows[row].gold = min(len(classes), 1) if single else len(classes)
        _count_correct(rows[row], correct[row], single)
    return dict(sorted(rows.items()))


def _count_correct(counts: Counts, correct: list[Assessment], single: bool) -> None:
    answered: set[str] = set()
    for assessment in sorted(correct, key=lambda line: line.nominal):
        if assessment.answer in answered or (single and answered):
            counts.duplicate += 1
        elif assessment.nominal and assessment.has_name:
            counts.nominal += 1
        else:
            counts.right += 1
            answered.add(assessment.answer)
