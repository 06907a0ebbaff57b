"""Scores as tables of text."""

from collections.abc import Iterable, Mapping, Sequence

from kbp.core.aligned import aligned
from kbp.tac.averages import Average, Counts, QueryRow
from kbp.tac.gold import SlotFilling
from kbp.tac.measures import Score

_SCORE = ("P", "R", "F1")
_TOTALS = ("gold", "right", "wrong")
_JUDGED = ("gold", "submitted", "correct", "incorrect", "inexact", "incorrect_parent", "unassessed", "duplicate")
_OFFICIAL = (*_JUDGED, "right", "wrong", "ignored")


def _table(header: Sequence[str], rows: Iterable[Sequence[object]], labels: int = 1) -> str:
    """The first `labels` columns are set to the left, and the figures to the right."""
    return "\n".join(aligned([header, *rows], right=range(labels, len(header)), decimals=4))


def _cells(counts: Counts | None, columns: Sequence[str]) -> list[object]:
    return [getattr(counts, column, "-") for column in columns]


def entity_table(scores: Mapping[str, Score]) -> str:
    return _table(("Entity discovery", *_SCORE), ((name, *score) for name, score in scores.items()))


def hop_table(result: SlotFilling) -> str:
    return _table(("Slot filling", *_SCORE), ((hop, *counts.score) for hop, counts in result.hops.items()))


def slot_table(result: SlotFilling) -> str:
    rows = ((slot, *counts.score, *_cells(counts, _TOTALS)) for slot, counts in sorted(result.slots.items()))
    return _table(("Slot", *_SCORE, *_TOTALS), rows)


def mistake_list(result: SlotFilling) -> str:
    return "\n".join("\t".join(map(str, mistake)) for mistake in sorted(result.mistakes))


def average_table(averages: Iterable[Average]) -> str:
    rows = ((variant, kind, hop, *score, *_cells(counts, _OFFICIAL)) for variant, kind, hop, score, counts in averages)
    return _table(("variant", "average", "hop", *_SCORE, *_OFFICIAL), rows, labels=3)


def row_table(rows: Mapping[QueryRow, Counts]) -> str:
    lines = ((row, row.hop, *counts.score, *_cells(counts, _OFFICIAL)) for row, counts in rows.items())
    return _table(("query", "hop", *_SCORE, *_OFFICIAL), lines, labels=2)
