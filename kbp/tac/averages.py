"""The counts of slot filling, and the official ways to average them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from msgspec import Struct, structs

from kbp.tac.measures import Score
from kbp.tac.queries import Query

HOPS = {"0": (0,), "1": (1,), "ALL": (0, 1)}


class QueryRow(NamedTuple):
    """A query at hop 0 or, with the class of a hop-0 answer as `parent`, at hop 1."""

    query_id: str
    parent: str = ""

    @property
    def hop(self) -> int:
        return 1 if self.parent else 0

    def __str__(self) -> str:
        return f"{self.query_id}:{self.parent}" if self.parent else self.query_id


class Counts(Struct):
    """How many answers there are to find, and what became of each response."""

    gold: int = 0
    right: int = 0
    incorrect: int = 0
    inexact: int = 0
    incorrect_parent: int = 0
    duplicate: int = 0
    unassessed: int = 0
    nominal: int = 0  # Correct, but a common noun for an entity that has a name.

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(*map(int.__add__, structs.astuple(self), structs.astuple(other)))

    @property
    def wrong(self) -> int:
        return self.incorrect + self.inexact + self.incorrect_parent + self.duplicate

    @property
    def ignored(self) -> int:
        return self.unassessed + self.nominal

    @property
    def correct(self) -> int:
        return self.right + self.duplicate + self.nominal

    @property
    def submitted(self) -> int:
        return self.right + self.wrong + self.ignored

    @property
    def score(self) -> Score:
        return Score.of(self.right, self.right + self.wrong, self.right, self.gold)


class Average(NamedTuple):
    variant: str  # SF, LDC-MAX or LDC-MEAN.
    kind: str  # micro or macro.
    hop: str  # 0, 1 or ALL.
    score: Score
    counts: Counts | None = None  # The totals of a micro average.


def averages(queries: Mapping[str, Query], rows: Mapping[QueryRow, Counts]) -> Iterator[Average]:
    """SF takes each entry point as a query. LDC-MAX takes the best of a query's, and LDC-MEAN their mean."""
    for variant, used in ("SF", rows), ("LDC-MAX", _best_entry_points(queries, rows)):
        for name, hops in HOPS.items():
            total = sum((counts for row, counts in used.items() if row.hop in hops), Counts())
            yield Average(variant, "micro", name, total.score, total)
        yield from _macro(variant, [(row, counts.score) for row, counts in used.items() if counts.gold])
    by_class = defaultdict(list)
    for row, counts in rows.items():
        if counts.gold:
            by_class[QueryRow(queries[row.query_id].ldc_id, row.parent)].append(counts.score)
    yield from _macro("LDC-MEAN", [(row, Score.mean(scores)) for row, scores in by_class.items()])


def _macro(variant: str, scores: list[tuple[QueryRow, Score]]) -> Iterable[Average]:
    for name, hops in HOPS.items():
        yield Average(variant, "macro", name, Score.mean(score for row, score in scores if row.hop in hops))


def _best_entry_points(queries: Mapping[str, Query], rows: Mapping[QueryRow, Counts]) -> dict[QueryRow, Counts]:
    totals: dict[str, Counts] = defaultdict(Counts)
    for row, counts in rows.items():
        totals[row.query_id] += counts
    entry_points = defaultdict(list)
    for query in queries.values():
        entry_points[query.ldc_id].append(query.id)
    best = {max(ids, key=lambda query_id: totals[query_id].score.f1) for ids in entry_points.values()}
    return {row: counts for row, counts in rows.items() if row.query_id in best}
