"""Writes a knowledge base as a TAC KB file, of 2016 or 2017, with its qualifiers and entity discovery file."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, pairwise

from kbp.assemble.inverses import with_inverses
from kbp.core.kb import BY_USER, KbEntity, KbFact, KnowledgeBase, Support
from kbp.core.records import (
    AS_OF,
    FROM,
    MAX_MENTION_CHARACTERS,
    PAST,
    POST_AT,
    ROLE,
    Extraction,
    Mention,
    Span,
    Statement,
)
from kbp.core.schema import TAC
from kbp.documents.layout.pieces import AFTER_LEAD

_PREDICATES = {"name": "mention", "nominal": "nominal_mention", "pronoun": "pronominal_mention"}
_JUSTIFICATIONS = 3  # As many as the 2017 scorer uses.
_UNUSUAL = re.compile(r'[^\S ]|["\\\x00-\x1f]')


class TacWriter:
    def __init__(self, kb: KnowledgeBase, run_id: str) -> None:
        self._kb, self._run_id = kb, run_id
        self._facts = _tac_facts(kb)
        self._mentions: list[dict[int, list[Mention]]] = []
        for extraction in kb.extractions:
            self._mentions.append(defaultdict(list))
            for mention in extraction.mentions:
                self._mentions[-1][mention.entity].append(mention)

    def kb_lines(self, year: int = 2016) -> Iterator[str]:
        yield self._run_id
        for entity in self._kb.entities.values():
            yield f":{entity.id}\ttype\t{entity.type}"
            # The 2016 query resolver stops on a link line.
            yield from (f":{entity.id}\tlink\t{_quote(link)}" for link in entity.links[: year > 2016])
            for extraction, canonical, mentions in self._by_document(entity):
                yield _mention_line(entity.id, "canonical_mention", extraction.doc, canonical)
                for mention in mentions:
                    if mention.form != "pronoun" or year > 2016:
                        yield _mention_line(entity.id, _PREDICATES[mention.form], extraction.doc, mention)
        strings = count(1)
        for fact in with_inverses(self._facts, self._kb):
            yield from self._fact_2016(fact) if year == 2016 else self._fact_2017(fact, strings)

    def qualifier_lines(self) -> Iterator[str]:
        """What TAC has no place for, under the first three fields of a fact's line."""
        for fact in self._facts:
            claim = f":{fact.subject}\t{fact.slot}\t{_value(fact)}"
            for number, spell in enumerate(fact.spells, 1):
                for each in (each for each in spell.qualifiers if each.name not in (AS_OF, ROLE)):
                    value = {POST_AT: f":{each.value}", PAST: ""}.get(each.name, each.value)
                    doc, statement = fact.evidence[each.evidence]
                    where = "" if each.evidence == BY_USER else _span(self._kb.extractions[doc].doc, statement.span)
                    yield "\t".join((claim, each.name, value, str(number), where, _confidence(each.confidence)))

    def edl_lines(self) -> Iterator[str]:
        numbers = count(1)
        for entity in self._kb.entities.values():
            cluster = entity.links[0] if entity.links else entity.id.replace("Entity", "NIL")
            for extraction, _, mentions in self._by_document(entity):
                for mention in (mention for mention in mentions if mention.form != "pronoun"):
                    string, span = _head(mention)
                    where, form = _span(extraction.doc, span), "NAM" if mention.form == "name" else "NOM"
                    key = f"M{next(numbers):07}"
                    yield "\t".join((self._run_id, key, _quote(string), where, cluster, entity.type, form, "1.0"))

    def _by_document(self, entity: KbEntity) -> Iterator[tuple[Extraction, Mention, list[Mention]]]:
        """An entity's canonical mention, and all its mentions, in each document."""
        numbers = defaultdict(list)
        for member in sorted(entity.members):
            numbers[member.doc].append(member.entity)
        for doc, local in numbers.items():
            extraction = self._kb.extractions[doc]
            canonical = max(
                (extraction.mentions[extraction.entities[n].canonical] for n in local), key=lambda m: len(m.name)
            )
            yield extraction, canonical, [mention for number in local for mention in self._mentions[doc][number]]

    def _fact_2016(self, fact: KbFact) -> Iterator[str]:
        extraction, filler, spans = self._justify(fact.evidence[0])
        is_string = TAC.slots[fact.slot].is_string
        spans = [(filler.start, filler.end)] * is_string + spans
        provenance = ",".join(_span(extraction.doc, span) for span in spans)
        yield f":{fact.subject}\t{fact.slot}\t{_value(fact)}\t{provenance}\t{_confidence(fact.confidence)}"

    def _fact_2017(self, fact: KbFact, strings: Iterator[int]) -> Iterator[str]:
        best = {evidence.doc: evidence for evidence in reversed(fact.evidence)}
        is_string, node = TAC.slots[fact.slot].is_string, fact.object
        if is_string:
            node = f"String_{next(strings)}"
            yield f":{node}\ttype\tSTRING"
        for doc in list(dict.fromkeys(evidence.doc for evidence in fact.evidence))[:_JUSTIFICATIONS]:
            extraction, filler, spans = self._justify(best[doc])
            provenance = ",".join(_span(extraction.doc, span) for span in spans)
            if is_string:
                yield from (
                    _mention_line(node, name, extraction.doc, filler) for name in ("mention", "canonical_mention")
                )
                where = _span(extraction.doc, (filler.start, filler.end))
                if filler.type == "DATE":
                    yield f":{node}\tnormalized_mention\t{_quote(best[doc].statement.value)}\t{where}\t1.0"
                provenance = f"{where};{provenance}"
            yield f":{fact.subject}\t{fact.slot}\t:{node}\t{provenance}\t{_confidence(best[doc].statement.confidence)}"

    def _justify(self, evidence: Support) -> tuple[Extraction, Mention, list[Span]]:
        """At most three spans: what states a fact, then the names behind its pronouns and short names."""
        extraction, statement = self._kb.extractions[evidence.doc], evidence.statement
        subject, filler = extraction.mentions[statement.subject], extraction.mentions[statement.object]
        spans = _line_windows(statement, subject, filler)
        entities = [mention for mention in (subject, filler) if mention.entity >= 0]
        for mention in sorted(entities, key=lambda mention: mention.form == "name"):
            name = extraction.mentions[extraction.entities[mention.entity].canonical]
            if name.name != mention.name and not any(start <= name.start and name.end <= end for start, end in spans):
                spans.append((name.start, name.end))
        return extraction, filler, spans[:3]


def _line_windows(statement: Statement, subject: Mention, filler: Mention) -> list[Span]:
    """The sentence or item, then the headings that hold a mention, the filler's header and the nearest heading."""
    (start, end), mentions = statement.span, sorted((subject, filler), key=lambda mention: mention.start)
    inside = [mention for mention in mentions if start <= mention.start < end]
    spans = _windows((start, end), inside[0], inside[-1]) if inside else [_clipped(start, end)]
    outside = [part for part in statement.parts if not start <= part.start < end]
    for part in outside:
        if held := [mention for mention in mentions if part.start <= mention.start < part.end]:
            spans += _windows((part.start, part.end), held[0], held[-1])
    headers = [above for above, cell in pairwise(statement.parts) if cell.start <= filler.start < cell.end]
    nearest = [lead for lead, following in pairwise(statement.parts) if following.mark == AFTER_LEAD][-1:]
    for part in (*headers, *nearest):
        if part in outside and not any(part.start < last and first < part.end for first, last in spans):
            spans.append(_clipped(part.start, part.end))
    return spans


def _clipped(start: int, end: int) -> Span:
    return start, min(end, start + MAX_MENTION_CHARACTERS)


def _tac_facts(kb: KnowledgeBase) -> list[KbFact]:
    """TAC knows no time. Of the values that a single-valued slot has had, it gets the last."""

    def recency(fact: KbFact) -> tuple[bool, str, float]:
        return not fact.is_past, max((spell.value(FROM) for spell in fact.spells), default=""), fact.confidence

    facts = [fact for fact in kb.facts if fact.status == "kept" and fact.slot in TAC.slots]
    single = sorted((fact for fact in facts if TAC.slots[fact.slot].single), key=recency)
    last = {(fact.subject, fact.slot): fact for fact in single}
    return [fact for fact in facts if last.get((fact.subject, fact.slot), fact) is fact]


def _value(fact: KbFact) -> str:
    return _quote(fact.object) if TAC.slots[fact.slot].is_string else f":{fact.object}"


def _windows(sentence: Span, first: Mention, second: Mention) -> list[Span]:
    """The part of a sentence around two mentions, in one span of legal length or else in two."""
    limit = MAX_MENTION_CHARACTERS
    spare = limit - (second.end - first.start)
    if spare >= 0:
        start = max(sentence[0], min(first.start - spare // 2, sentence[1] - limit))
        return [(start, min(sentence[1], start + limit))]
    middle = min(first.start + limit, second.start)
    return [(first.start, middle), (max(middle, second.end - limit), second.end)]


def _head(mention: Mention) -> tuple[str, Span]:
    """TAC wants just the head word of a nominal."""
    string = mention.text.split()[-1] if mention.form == "nominal" else mention.text
    return string, (mention.end - len(string), mention.end)


def _mention_line(node: str, predicate: str, doc: str, mention: Mention) -> str:
    string, span = _head(mention)
    return f":{node}\t{predicate}\t{_quote(string)}\t{_span(doc, span)}\t1.0"


def _span(doc: str, span: Span) -> str:
    return f"{doc}:{span[0]}-{span[1] - 1}"


def _quote(string: str) -> str:
    return '"' + _UNUSUAL.sub(lambda match: "\\" + match[0] if match[0] in '"\\' else " ", string) + '"'


def _confidence(value: float) -> str:
    return f"{max(value, 0.0001):.4f}"
