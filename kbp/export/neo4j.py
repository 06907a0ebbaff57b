"""The CSV files of `neo4j-admin database import`."""

import re
from collections.abc import Iterable
from pathlib import Path

from kbp.export.graph import VALUE, target
from kbp.export.source import Source
from kbp.export.tables import create
from kbp.query.harmless import csv_writer
from kbp.query.rows import SpellRow

_NODES = "id:ID :LABEL name level names:string[] links:string[] documents:int mentions:int"
_FACTS = ":START_ID :END_ID :TYPE fact:int slot confidence:double status statements:int quote location spells"
_EVIDENCE = ":ID :LABEL fact:int doc location date quote confidence:double validators patterns qualifiers"
_SPELLS = ":ID :LABEL fact:int from to at:string[] as_of past:boolean post_at_id post_at stake role confidences"


def write(source: Source, folder: Path) -> None:
    with (
        create(folder / "neo4j-nodes.csv") as nodes,
        create(folder / "neo4j-relationships.csv") as facts,
        create(folder / "neo4j-evidence.csv") as statements,
        create(folder / "neo4j-spells.csv") as periods,
    ):
        add_node, add_fact = csv_writer(nodes, _NODES.split()), csv_writer(facts, _FACTS.split())
        add_evidence, add_spell = csv_writer(statements, _EVIDENCE.split()), csv_writer(periods, _SPELLS.split())
        for entity in source.entities():
            lists, counts = (_array(entity.names), _array(entity.links)), (entity.documents, entity.mentions)
            add_node((entity.id, f"Entity;{entity.type}", entity.name, entity.level, *lists, *counts))
        for fact, evidence, spells in source.facts():
            if not fact.object_id:
                add_node((target(fact), VALUE, fact.object, *[None] * 5))
            kind = re.sub(r"\W", "_", fact.slot).upper()
            details = fact.slot, fact.confidence, fact.status, fact.statements, fact.quote, fact.location
            add_fact((fact.subject_id, target(fact), kind, fact.fact, *details, fact.spells))
            for rank, each in enumerate(evidence):
                votes = each.confidence, each.validators, each.patterns, each.qualifiers
                place = each.doc, each.location, each.date
                add_evidence((f"Evidence_{each.fact}_{rank}", "Evidence", each.fact, *place, each.quote, *votes))
            for number, spell in enumerate(spells):
                row = SpellRow.of(fact.fact, spell, evidence[spell.evidence])
                time = row.start, row.end, _array(row.at), row.as_of, str(row.past).lower()
                rest = row.post_at_id, row.post_at, row.stake, row.role, row.confidences
                add_spell((f"Spell_{row.fact}_{number}", "Spell", row.fact, *time, *rest))


def _array(items: Iterable[str]) -> str:
    """The importer has no escape for its separator."""
    return ";".join(item.replace(";", ",") for item in items)
