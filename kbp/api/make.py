"""The Python interface to the pipeline: a corpus to a KB, or a string to facts."""

import datetime
from collections.abc import Iterator
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from kbp.api.kb import KB
from kbp.assemble.assembler import Assembler
from kbp.core.kb import KbFact, KnowledgeBase
from kbp.core.records import POST_AT
from kbp.core.settings import Settings, choose_settings
from kbp.documents.document import Document
from kbp.extraction.pipeline import Pipeline
from kbp.query.evidence import Readable
from kbp.query.identities import Cast
from kbp.query.records import Evidence, Finding
from kbp.query.spells import shown_spell
from kbp.run import build as runs
from kbp.run.workers.choice import Workers


def build(
    corpus: str | PathLike[str],
    out: str | PathLike[str] = "output",
    *,
    preset: str = "default",
    workers: int | None = None,
    progress: bool = False,
    **changes: Any,
) -> KB:
    """Do what `kbp run` does, and open the result. `changes` are settings."""
    runs.build(Path(corpus), Path(out), _settings(preset, changes), progress, Workers(workers))
    return KB(out)


def rebuild(out: str | PathLike[str] = "output") -> KB:
    """Apply a folder's corrections again, without the corpus or the models, and open the result."""
    runs.rebuild(Path(out))
    return KB(out)


def extract(text: str, *, date: datetime.date | None = None, preset: str = "default", **changes: Any) -> list[Finding]:
    """The facts of a plain text, in the order in which it states them. `date` is the day it was written on."""
    pipeline, assembler = _load(_settings(preset, changes))
    day = date.date() if isinstance(date, datetime.datetime) else date
    document = Document("text", text.encode(errors="replace").decode(), date=day, source="text")
    kb = assembler.assemble([pipeline.extract(document)])
    readable, findings = Readable(document), []
    cast = Cast(kb.extractions[0], lambda: readable)
    for fact in (fact for fact in kb.facts if fact.status == "kept"):
        is_string = kb.schema.slots[fact.slot].is_string
        filler = fact.object if is_string else kb.entities[fact.object].name
        evidence = [cast.explained(each, is_string) for each in _evidence(kb, fact, readable)]
        places = (kb.entities.get(spell.value(POST_AT)) for spell in fact.spells)
        spells = tuple(map(shown_spell, fact.spells, (place.name if place else None for place in places)))
        findings.append(Finding(kb.entities[fact.subject].name, fact.slot, filler, fact.confidence, evidence, spells))
    return sorted(findings, key=lambda each: min((e.sentence, e.object) for e in each.evidence))


def _settings(preset: str, changes: dict[str, Any]) -> Settings:
    """A file may be given as a `Path`."""
    return choose_settings(preset, **to_builtins(changes, enc_hook=str))


@lru_cache(maxsize=1)
def _load(settings: Settings) -> tuple[Pipeline, Assembler]:
    pipeline = Pipeline.of(settings)
    return pipeline, Assembler(settings, pipeline.schema)


def _evidence(kb: KnowledgeBase, fact: KbFact, readable: Readable) -> Iterator[Evidence]:
    mentions = kb.extractions[0].mentions
    for _, each in fact.evidence:
        subject, filler = ((mentions[n].start, mentions[n].end) for n in (each.subject, each.object))
        votes = each.confidence, each.scores, each.patterns
        yield readable.cite(each.span, subject, filler, *votes, each.parts, each.qualifiers)
