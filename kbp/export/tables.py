"""What the tabular formats share: a file each for entities, facts, spells and evidence."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TextIO

from msgspec import Struct

from kbp.export.source import Source
from kbp.query.rows import EntityRow, EvidenceRow, FactRow, SpellRow

AddRow = Callable[[Struct], object]
OpenTable = Callable[[Path, type[Struct]], AbstractContextManager[AddRow]]


def create(path: Path) -> TextIO:
    return path.open("w", encoding="utf-8", newline="")


def write_tables(source: Source, folder: Path, suffix: str, table: OpenTable) -> None:
    with table(folder / f"entities{suffix}", EntityRow) as add_entity:
        for entity in source.entities():
            add_entity(entity)
    with (
        table(folder / f"facts{suffix}", FactRow) as add_fact,
        table(folder / f"evidence{suffix}", EvidenceRow) as add_evidence,
        table(folder / f"spells{suffix}", SpellRow) as add_spell,
    ):
        for fact, evidence, spells in source.facts():
            add_fact(fact)
            for each in evidence:
                add_evidence(each)
            for spell in spells:
                add_spell(SpellRow.of(fact.fact, spell, evidence[spell.evidence]))
