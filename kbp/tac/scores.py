"""All the scores of a system's file against a gold one."""

from pathlib import Path
from typing import NamedTuple

from kbp.core.errors import KbpError
from kbp.tac import edl
from kbp.tac.gold import SlotFilling, score_slots
from kbp.tac.kb import is_kb, kb_file
from kbp.tac.measures import Score
from kbp.tac.validator import read_kb


class TacScores(NamedTuple):
    entities: dict[str, Score]  # By measure.
    facts: SlotFilling | None  # Only if both sides are KBs.
    left_out: int  # The system's mentions that the gold cannot judge.


def score_files(system_path: Path, gold_path: Path, exclude: Path | None = None) -> TacScores:
    paths = kb_file(system_path), kb_file(gold_path)
    system_kb, gold_kb = kbs = [read_kb(path) if is_kb(path) else None for path in paths]
    system, gold = (edl.kb_mentions(kb) if kb else edl.read_mentions(path) for kb, path in zip(kbs, paths, strict=True))
    if not gold:
        raise KbpError(f"{paths[1]}: the gold has no mentions")
    judged = edl.within_gold(system, gold)
    left_out = len(system) - len(judged)
    if exclude:
        regions = edl.read_regions(exclude)
        judged, gold = edl.without_regions(judged, regions), edl.without_regions(gold, regions)
    facts = score_slots(system_kb, gold_kb) if system_kb and gold_kb else None
    return TacScores(edl.score_mentions(judged, gold), facts, left_out)
