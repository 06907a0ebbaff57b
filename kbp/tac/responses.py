"""The answers to queries: resolved against a KB, or read from a response file."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kbp.core.errors import KbpError
from kbp.core.schema import TAC
from kbp.core.tables import Column
from kbp.tac.kb import TacKb
from kbp.tac.predicates import STRING
from kbp.tac.problems import Log
from kbp.tac.provenance import ProvenanceReader
from kbp.tac.queries import Query, next_hop_id
from kbp.tac.spans import DocSpan, format_spans
from kbp.tac.tables import QUERY, RUN, confidence, one_of, read_records

logger = logging.getLogger(__name__)
_COLUMNS = (
    QUERY,
    Column("slot"),
    RUN,
    *map(Column, ["provenance", "filler", "type", "filler provenance", "confidence"]),
)


class Response(NamedTuple):
    """A line of a response file. One at hop 1 comes after its parent."""

    query_id: str
    slot: str
    run_id: str
    spans: tuple[DocSpan, ...]
    filler: str
    filler_type: str
    filler_spans: tuple[DocSpan, ...]
    confidence: float

    @property
    def next_id(self) -> str:
        return next_hop_id(self.query_id, self.filler, self.filler_spans)

    def __str__(self) -> str:
        spans, filler_spans = format_spans(self.spans), format_spans(self.filler_spans)
        cells = [self.query_id, self.slot, self.run_id, spans, self.filler, self.filler_type, filler_spans]
        return "\t".join([*cells, f"{max(self.confidence, 0.0001):.4f}"])


def resolve(kb: TacKb, queries: Iterable[Query]) -> Iterator[Response]:
    """What a KB answers, at both hops. A query starts at the entity whose name best overlaps its entry point."""
    names, answers = kb.index(named_only=True), cache(kb.answers)

    def follow(query_id: str, node: str, slot: str, *later: str) -> Iterator[Response]:
        for fact in answers(node).get(slot, ()):
            if not (filler := kb.filler(fact, fact.spans[0].doc)):
                continue
            kind = STRING if TAC.slots[slot].is_string else kb.types[fact.object]
            text = re.sub(r"\s", " ", filler[0])
            response = Response(query_id, slot, kb.run_id, fact.spans, text, kind, filler[1:], fact.confidence)
            yield response
            if later and kind != STRING:
                yield from follow(response.next_id, fact.object, *later)

    for query in queries:
        for node in names.overlapping(query.entry)[:1]:
            yield from follow(query.id, node, *(slot.name for slot in query.slots))


def read_responses(path: Path, queries: Mapping[str, Query]) -> list[Response]:
    """A response file, checked and cut as by the official validator. An answer to the wrong slot is dropped."""
    log = Log()
    provenance = ProvenanceReader(log)

    def parse(cells: list[str]) -> Response:
        query_id, slot, run_id, spans, filler, kind, filler_spans, number = cells[:8]
        kind = one_of(kind, "the filler type", "PER", "ORG", "GPE", STRING)
        cited, located = provenance.read(spans), provenance.read(filler_spans)
        if log.errors:
            raise ValueError(log.errors[0].detail)
        return Response(query_id, slot.lower(), run_id, cited, filler, kind, located, confidence(number))

    asked = {query.id: [slot.name for slot in query.slots] for query in queries.values()}
    responses = []
    for line, response in read_records(path, "a response file", _COLUMNS, parse):
        if (slots := asked.get(response.query_id)) is None:
            raise KbpError(f"{path}, line {line}: no query, and no earlier answer, has the id {response.query_id}")
        faults = [problem.detail for problem in log.problems]
        log.problems.clear()
        if response.filler and slots[:1] == [response.slot]:
            responses.append(response)
            asked[response.next_id] = slots[1:]
        else:
            faults.append(f"dropped, as it is no answer to a {response.slot} query")
            asked.setdefault(response.next_id, [])
        for fault in faults:
            logger.warning("%s, line %d: %s", path, line, fault)
    return responses
