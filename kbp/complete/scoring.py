"""MRR, MAP and P@1, and the paper's analysis of where true answers are lost."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import inf
from statistics import fmean
from typing import NamedTuple

from kbp.complete.completion import LIKELY, Completion
from kbp.complete.facts import Question, Triple
from kbp.complete.words import index_terms
from kbp.core.aligned import aligned


class Outcome(NamedTuple):
    """How one question with known answers went."""

    relation: str
    reciprocal_rank: float
    average_precision: float
    probability: float  # Of the best answer.
    in_snippets: bool
    in_fragments: bool


class Scores(NamedTuple):
    subjects: int
    mrr: float
    map: float
    precision_at_1: float  # Over the subjects that are answered.
    answered: float
    snippet_coverage: float
    fragment_coverage: float
    pattern_coverage: float


class Grader:
    """An answer must equal a gold string. Questions that have no gold answer are left out."""

    def __init__(self, gold: Iterable[Triple]) -> None:
        self.outcomes: list[Outcome] = []
        self._right: dict[Question, set[str]] = defaultdict(set)
        for subject, relation, filler in gold:
            self._right[Question(subject, relation)].add(filler)

    def knows(self, question: Question) -> bool:
        return question in self._right

    def add(self, completion: Completion) -> None:
        harvest, answers = completion
        if not (right := self._right.get(harvest.question)):
            return
        ranks = [rank for rank, answer in enumerate(answers, 1) if answer.object in right]
        average_precision = sum(found / rank for found, rank in enumerate(ranks, 1)) / len(right)
        levels = harvest.snippets, [fragment.snippet for fragment in harvest.fragments]
        texts = (" | ".join(index_terms(snippet.text) for snippet in level) for level in levels)
        covered = [any(index_terms(filler) in text for filler in right) for text in texts]
        best = answers[0].probability if answers else -1.0
        self.outcomes.append(
            Outcome(harvest.question.relation, 1 / min(ranks, default=inf), average_precision, best, *covered)
        )


def score(outcomes: Sequence[Outcome], threshold: float = LIKELY) -> Scores:
    """MRR and MAP are means over relations; the rest are over subjects."""
    relations = by_relation(outcomes).values()
    answered = [outcome.reciprocal_rank == 1 for outcome in outcomes if outcome.probability >= threshold]
    return Scores(
        len(outcomes),
        fmean(fmean(outcome.reciprocal_rank for outcome in group) for group in relations),
        fmean(fmean(outcome.average_precision for outcome in group) for group in relations),
        fmean(answered or [0]),
        len(answered) / len(outcomes),
        fmean(outcome.in_snippets for outcome in outcomes),
        fmean(outcome.in_fragments for outcome in outcomes),
        fmean(outcome.reciprocal_rank > 0 for outcome in outcomes),
    )


def by_relation(outcomes: Iterable[Outcome]) -> dict[str, list[Outcome]]:
    groups = defaultdict(list)
    for outcome in outcomes:
        groups[outcome.relation].append(outcome)
    return groups


def report(outcomes: Sequence[Outcome]) -> str:
    header = "subjects MRR MAP P@1 answered snippet fragment pattern relation".split()
    rows = [(*score(group), name) for name, group in [*sorted(by_relation(outcomes).items()), ("all", outcomes)]]
    return "\n".join(aligned([header, *rows], right=range(len(Scores._fields)), decimals=3))
