"""Entity discovery: how well a system's mentions and clusters agree with gold ones."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from kbp.core.schema import TAC
from kbp.core.tables import Column
from kbp.tac.kb import TacKb
from kbp.tac.measures import Score, b_cubed, mention_ceaf, mention_match
from kbp.tac.spans import DocSpan, SpanIndex, parse_span
from kbp.tac.tables import DOCUMENT, RUN, confidence, one_of, read_records, whole_number

_MENTION_COLUMNS = (RUN, *map(Column, ["mention id", "mention", "span", "link", "type", "mention type", "confidence"]))
_REGION_COLUMNS = DOCUMENT, Column("start"), Column("end")


class Label(NamedTuple):
    cluster: str
    type: str
    form: str  # NAM or NOM.
    confidence: float = 1.0


Mentions = Mapping[DocSpan, Label]


def _most_confident(labelled: Iterable[tuple[DocSpan, Label]]) -> Mentions:
    best: dict[DocSpan, Label] = {}
    for span, label in labelled:
        if label.confidence > best.setdefault(span, label).confidence:
            best[span] = label
    return best


def read_mentions(path: Path) -> Mentions:
    def parse(cells: list[str]) -> tuple[DocSpan, Label]:
        form = one_of(cells[6], "the mention type", "NAM", "NOM")
        return parse_span(cells[3]), Label(cells[4], cells[5].upper(), form, confidence(cells[7]))

    return _most_confident(row for _, row in read_records(path, "an entity discovery file", _MENTION_COLUMNS, parse))


def kb_mentions(kb: TacKb) -> Mentions:
    """The mentions of a KB's entities. Nodes that link to one outside id are one cluster."""
    forms = {"mention": "NAM", "nominal_mention": "NOM"}
    return _most_confident(
        (span, Label(kb.links.get(node, node), kb.types[node], forms[mention.predicate], mention.confidence))
        for (node, span), mention in kb.mentions.items()
        if kb.types[node] in TAC.entity_types
    )


def read_regions(path: Path) -> list[DocSpan]:
    """Rows of a document id, a start and an inclusive end."""

    def parse(cells: list[str]) -> DocSpan:
        return DocSpan(cells[0], whole_number(cells[1], "the start"), whole_number(cells[2], "the end"))

    return [region for _, region in read_records(path, "a list of regions", _REGION_COLUMNS, parse, re.compile(r"\d+"))]


def without_regions(mentions: Mentions, regions: Iterable[DocSpan]) -> Mentions:
    """The mentions that neither start nor end in a region."""
    index = SpanIndex((region, region) for region in regions)
    return {
        span: label
        for span, label in mentions.items()
        if not any(index.overlapping(DocSpan(span.doc, offset, offset)) for offset in (span.start, span.end))
    }


def within_gold(system: Mentions, gold: Mentions) -> Mentions:
    """The mentions that gold can judge: those in its documents, and nominal ones only if it has some."""
    documents, forms = {span.doc for span in gold}, {"NAM"} | {label.form for label in gold.values()}
    return {span: label for span, label in system.items() if span.doc in documents and label.form in forms}


def score_mentions(system: Mentions, gold: Mentions) -> dict[str, Score]:
    """The five measures, under their names in `neleval`."""
    plain = [{span: label.cluster for span, label in side.items()} for side in (system, gold)]
    typed = [{(span, label.type, label.form): label.cluster for span, label in side.items()} for side in (system, gold)]
    return {
        "strong_mention_match": mention_match(*plain),
        "strong_typed_mention_match": mention_match(*typed),
        "mention_ceaf": mention_ceaf(*plain),
        "typed_mention_ceaf": mention_ceaf(*typed),
        "b_cubed": b_cubed(*plain),
    }
