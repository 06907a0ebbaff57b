"""Slot filling scored against a gold KB, which stands in for both the queries and the assessors.

Every slot is asked of every named gold entity, and every slot again of each entity in the answers.
"""

import html
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from kbp.core.schema import TAC
from kbp.tac.averages import Counts
from kbp.tac.kb import Assertion, TacKb
from kbp.tac.spans import DocSpan, SpanIndex


class Mistake(NamedTuple):
    kind: str  # incorrect, duplicate or missed.
    subject: str
    slot: str
    filler: str
    evidence: DocSpan


@dataclass
class SlotFilling:
    slots: dict[str, Counts] = field(default_factory=lambda: defaultdict(Counts))  # At hop 0.
    hop1: Counts = field(default_factory=Counts)
    mistakes: list[Mistake] = field(default_factory=list)  # At hop 0.

    @property
    def hops(self) -> dict[str, Counts]:
        hop0 = sum(self.slots.values(), Counts())
        return {"hop 0": hop0, "hop 1": self.hop1, "all": hop0 + self.hop1}


class _Verdict(NamedTuple):
    kind: str  # right, incorrect, duplicate or missed.
    fact: Assertion  # The gold's if it was missed, else the system's.
    answer: Assertion | None  # The gold fact.


def score_slots(system: TacKb, gold: TacKb) -> SlotFilling:
    assessor, result = _Assessor(system, gold), SlotFilling()
    names = {node: max(found, key=len) for node, found in _names(gold).items()}
    for entity, nodes in _starting_nodes(system, gold).items():
        parents: dict[tuple[str, str], list[str]] = {}  # The nodes that answer with each gold entity, by slot.
        for kind, fact, answer in assessor.judge(nodes, entity):
            slot = TAC.slots[fact.predicate]
            result.slots[slot.name] += _COUNTS[kind]
            if kind != "right":
                filler = _filler(gold if kind == "missed" else system, fact)[0]
                result.mistakes.append(Mistake(kind, names[entity], slot.name, filler, fact.spans[0]))
            if slot.is_string:
                continue
            if answer:
                parents.setdefault((slot.name, answer.object), []).extend([] if kind == "missed" else [fact.object])
            else:
                result.hop1 += Counts(incorrect_parent=len(assessor.responses(fact.object)))
        for (_, parent), found in parents.items():
            result.hop1 += assessor.total(tuple(found), parent)
    return result


_COUNTS = {
    "right": Counts(gold=1, right=1),
    "missed": Counts(gold=1),
    "incorrect": Counts(incorrect=1),
    "duplicate": Counts(duplicate=1),
}


def _names(kb: TacKb) -> dict[str, list[str]]:
    names = defaultdict(list)
    for (node, _), mention in kb.mentions.items():
        names[node].append(mention.object)
    return names


def _same_thing(index: SpanIndex[str], kb: TacKb, span: DocSpan, kind: str, name: str) -> str | None:
    """The node of this type that best overlaps a span. Where mentions overlap each other, the one of this name."""
    nodes = [node for node in index.overlapping(span) if kb.types[node] == kind]
    return name if name in nodes and (name, span) in kb.mentions else next(iter(nodes), None)


def _starting_nodes(system: TacKb, gold: TacKb) -> dict[str, tuple[str, ...]]:
    """For each named gold entity, the node that most of its names lead to, if any does."""
    index = system.index(named_only=True)
    votes: dict[str, Counter[str]] = {}
    for (entity, span), mention in gold.mentions.items():
        if mention.predicate == "mention" and gold.types[entity] != "STRING":
            node = _same_thing(index, system, span, gold.types[entity], entity)
            votes.setdefault(entity, Counter()).update([node] if node else [])
    return {entity: tuple(node for node, _ in counts.most_common(1)) for entity, counts in votes.items()}


def _filler(kb: TacKb, fact: Assertion) -> tuple[str, DocSpan]:
    """As `kb.filler`, but a normalised string is preferred, and a node is looked for in every cited document."""
    if normalized := kb.normalized.get((fact.object, fact.spans[0])):
        return normalized.object, fact.spans[0]
    return next(filter(None, (kb.filler(fact, span.doc) for span in fact.spans)))


def _plain(text: str) -> str:
    return " ".join(html.unescape(text).casefold().split()).strip(" .,")


class _Assessor:
    def __init__(self, system: TacKb, gold: TacKb) -> None:
        self._system, self._gold = system, gold
        self._documents = gold.documents
        self._entities = gold.index(named_only=False)
        self._wordings = _names(gold) if gold.string_nodes else {}
        # A country is the answer to thousands of hop-0 queries, and is judged once for them all.
        self.responses = cache(self._responses)
        self.total = cache(self._total)

    def _responses(self, node: str) -> list[Assertion]:
        """A node's facts, but for those that rest only on documents outside the gold."""
        facts = (fact for facts in self._system.answers(node).values() for fact in facts)
        return [fact for fact in facts if any(span.doc in self._documents for span in fact.spans)]

    def _total(self, nodes: tuple[str, ...], entity: str) -> Counts:
        return sum((_COUNTS[verdict.kind] for verdict in self.judge(nodes, entity)), Counts())

    def judge(self, nodes: tuple[str, ...], entity: str) -> Iterator[_Verdict]:
        """The pooled facts of some nodes, as answers about a gold entity. Each gold fact can be found once."""
        unfound = {id(answer): answer for answers in self._gold.answers(entity).values() for answer in answers}
        by_key = defaultdict(list)
        for answer in unfound.values():
            for key in self._answer_keys(answer):
                by_key[answer.predicate, key].append(answer)
        for fact in (fact for node in nodes for fact in self.responses(node)):
            answers = next(filter(None, (by_key.get((fact.predicate, key)) for key in self._response_keys(fact))), [])
            if fresh := next((answer for answer in answers if id(answer) in unfound), None):
                yield _Verdict("right", fact, unfound.pop(id(fresh)))
            else:
                yield _Verdict("duplicate", fact, answers[0]) if answers else _Verdict("incorrect", fact, None)
        yield from (_Verdict("missed", answer, answer) for answer in unfound.values())

    def _answer_keys(self, answer: Assertion) -> list[Hashable]:
        if not TAC.slots[answer.predicate].is_string:
            return [answer.object]
        return [*_string_keys(self._gold, answer), *map(_plain, self._wordings.get(answer.object, ()))]

    def _response_keys(self, fact: Assertion) -> list[Hashable]:
        if TAC.slots[fact.predicate].is_string:
            return _string_keys(self._system, fact)
        span, kind = _filler(self._system, fact)[1], self._system.types[fact.object]
        return [_same_thing(self._entities, self._gold, span, kind, fact.object)]


def _string_keys(kb: TacKb, fact: Assertion) -> list[Hashable]:
    """A string is known by its text, or else by its span. A date is not: it must be normalised rightly."""
    text, span = _filler(kb, fact)
    return [_plain(text)] if TAC.slots[fact.predicate].objects == ("DATE",) else [_plain(text), span]
