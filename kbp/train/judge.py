"""Compares what the pipeline finds in an example with the example's labels."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from kbp.core.records import LocalEntity, Mention
from kbp.core.schema import TAC
from kbp.extraction.candidates import Candidate
from kbp.extraction.pipeline import Pipeline
from kbp.train.labels import PAIR_LABELS
from kbp.train.sources.example import UNKNOWN, Example

Answer = tuple[str, str, str]  # A slot, and the labelled ids of its subject and object.


class Judge:
    """Judges facts, not pairs: a pronoun stands for the name that it was resolved to, rightly or not."""

    def __init__(self, example: Example, mentions: Sequence[Mention], entities: Sequence[LocalEntity]) -> None:
        self._example, self._mentions, self._entities = example, mentions, entities
        self._at = {word: i for i, marked in enumerate(example.mentions) for word in range(marked.first, marked.last)}
        self._alike = defaultdict(list)
        for index in range(len(example.mentions)):
            self._alike[self._id(index)].append(index)

    def _id(self, index: int) -> str:
        marked = self._example.mentions[index]
        if marked.types <= {"TITLE", "CHARGE", "CAUSE", "BELIEF", "DATE", "NUMBER"}:
            return self._example.text.string(marked.first, marked.last).lower()
        return marked.entity or str(index)

    def _marked(self, mention: Mention, resolve: bool) -> int | None:
        if resolve and self._example.is_exhaustive and mention.entity >= 0 and self._entities[mention.entity].name:
            mention = self._mentions[self._entities[mention.entity].canonical]
        return next((self._at[word] for word in reversed(range(mention.first, mention.last)) if word in self._at), None)

    def judge(self, candidate: Candidate) -> tuple[int, str, str]:
        """1, 0 or UNKNOWN, and the labelled ids of the subject and the object."""
        relation, subject, filler = candidate
        a, b = self._marked(subject, True), self._marked(filler, not TAC.relations[relation].is_string)
        if a is None or b is None:
            return 0 if self._example.is_exhaustive else UNKNOWN, subject.name, filler.name
        cells = np.ix_(self._alike[self._id(a)], self._alike[self._id(b)])
        labels = self._example.labels[:, :, PAIR_LABELS[relation]][cells]
        is_alias = TAC.relations[relation].kind == "name"
        return 1 if labels.max() == 1 else 0 if is_alias else int(labels.min()), self._id(a), self._id(b)

    def is_stated(self, candidates: Sequence[Candidate]) -> int:
        """Like `judge`, but a fact that is true and only stated elsewhere is UNKNOWN."""
        label = self.judge(candidates[0])[0]
        pairs = ((self._marked(subject, False), self._marked(filler, False)) for _, subject, filler in candidates)
        table = self._example.labels[:, :, PAIR_LABELS[candidates[0].relation]]
        return UNKNOWN if label == 1 and not any(None not in pair and table[pair] == 1 for pair in pairs) else label

    def gold(self) -> Iterator[Answer]:
        for a, b, column in np.argwhere(self._example.labels[:, :, : len(TAC.relations)] == 1).tolist():
            alike = (self._example.mentions[index] for index in self._alike[self._id(b)])
            level = max(kind.level for marked in alike for kind in marked.kinds)
            if slot := TAC.slot_for(list(TAC.relations)[column], level):
                yield answer(slot.name, self._id(a), self._id(b))


def answer(slot: str, subject: str, filler: str) -> Answer:
    return (slot, filler, subject) if TAC.slots[slot].symmetric and filler < subject else (slot, subject, filler)


def count_by_slot(pipeline: Pipeline, examples: Iterable[Example]) -> dict[str, Counter[str]]:
    """The right, wrong and gold facts of each slot, over exhaustively labelled examples."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for example in examples:
        extraction = pipeline.extract_texts([example.text])[0]
        judge, found = Judge(example, extraction.mentions, extraction.entities), {}
        for statement in extraction.statements:
            ends = (extraction.mentions[number] for number in (statement.subject, statement.object))
            label, subject, filler = judge.judge(Candidate(TAC.slots[statement.slot].relation, *ends))
            found[answer(statement.slot, subject, filler)] = label
        gold = set(judge.gold())
        for each in gold | {each for each, label in found.items() if label != UNKNOWN}:
            counts[each[0]].update(["gold"] * (each in gold) + ["right" if each in gold else "wrong"] * (each in found))
    return counts
