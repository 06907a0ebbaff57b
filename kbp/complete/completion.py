"""The completion stage, C1 to C5."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kbp.complete.candidates import Guess, gather, word_sightings
from kbp.complete.facts import Question
from kbp.complete.fragments import Harvest, Harvester
from kbp.complete.knowledge import Knowledge
from kbp.complete.model import CompletionModel
from kbp.complete.patterns import PatternSet
from kbp.complete.ranker import evidence
from kbp.complete.snippets import Snippet, SnippetSource, sentences
from kbp.complete.words import Tokeniser
from kbp.core.records import Span

_CHUNK = 500  # Questions in memory at once.
_PATTERNS_SHOWN = 3
LIKELY = 0.5  # The probability from which a question counts as answered.


class Answer(NamedTuple):
    object: str
    probability: float
    entity: str  # A known name, or a minted id.
    support: Snippet  # The sentence or sentences that state it best.
    subject_span: Span  # Both spans index the text of the support.
    object_span: Span
    patterns: dict[str, int]  # With the number of times each matched, strongest first.


class Completion(NamedTuple):
    harvest: Harvest
    answers: list[Answer]  # The best first.


class Completer:
    def __init__(self, model: CompletionModel, search: SnippetSource) -> None:
        self._model, self._settings = model, model.description.settings
        tokeniser = Tokeniser(model.description.affixes)
        self._knowledge = Knowledge(model.description.facts, tokeniser)
        self._harvester = Harvester(search, tokeniser, self._settings)

    def complete(self, questions: Sequence[Question]) -> Iterator[Completion]:
        """The answers to each question. There are none for a relation that the model has not learned."""
        model, relations = self._model, self._model.description.relations
        for start in range(0, len(questions), _CHUNK):
            harvests = [
                self._harvester.harvest(
                    question, relations[question.relation].queries if question.relation in relations else []
                )
                for question in questions[start : start + _CHUNK]
            ]
            if model.finder:
                found = model.finder.find(harvests, self._knowledge)
            else:
                found = [list(word_sightings(harvest, self._settings)) for harvest in harvests]
            for harvest, sightings in zip(harvests, found, strict=True):
                candidates = (
                    gather(sightings, model.patterns[harvest.question.relation], self._settings) if sightings else []
                )
                yield Completion(harvest, self._rank(harvest, candidates) if candidates else [])

    def _rank(self, harvest: Harvest, candidates: Sequence[Guess]) -> list[Answer]:
        patterns, knowledge = self._model.patterns[harvest.question.relation], self._knowledge
        if self._model.ranker:
            probabilities = self._model.ranker.probabilities(
                evidence(harvest, candidates, patterns, knowledge)
            ).tolist()
        elif self._settings.aggregation == "frequency":
            probabilities = _weighted_frequencies(candidates, patterns)
        else:
            probabilities = [patterns.probability(candidate.patterns) for candidate in candidates]
        names, answers = [candidate.name for candidate in candidates], []
        for candidate, probability in zip(candidates, probabilities, strict=True):
            fragment, span, *_ = candidate.sightings[0]
            string = knowledge.spellings.get(candidate.name) or fragment.passage.string(span)
            support = _support(fragment.snippet, *map(fragment.passage.offsets, (fragment.nearest_subject(span), span)))
            matched = {pattern: candidate.patterns[pattern] for pattern in patterns.strongest(candidate.patterns)}
            answers.append(Answer(string, probability, knowledge.link(candidate.name, names), *support, matched))
        return sorted(answers, key=lambda answer: -answer.probability)


def _weighted_frequencies(candidates: Sequence[Guess], patterns: PatternSet) -> list[float]:
    """Each candidate's share of the probabilities of all appearances (section 3.1).

    The chance that every appearance is wrong has a share too, so that a lone one keeps its own probability.
    """
    appearances = [[patterns.probability({pattern: 1}) for pattern in each.patterns.elements()] for each in candidates]
    total = sum(map(sum, appearances)) + math.prod(1 - p for each in appearances for p in each)
    return [sum(each) / total for each in appearances]


def _support(snippet: Snippet, subject: Span, filler: Span) -> tuple[Snippet, Span, Span]:
    """The sentences of a snippet from one argument to the other, and where in them the two stand."""
    low, high = min(*subject, *filler), max(*subject, *filler)
    covering = [(start, end) for start, end in sentences(snippet.text) if start < high and low < end]
    start, end = covering[0][0], covering[-1][1]
    support = Snippet(snippet.text[start:end].rstrip(), snippet.source, snippet.start + start)
    return support, (subject[0] - start, subject[1] - start), (filler[0] - start, filler[1] - start)


def answer_lines(completion: Completion) -> Iterator[str]:
    for answer in completion.answers:
        patterns = [f"{pattern} ×{count}" for pattern, count in answer.patterns.items()][:_PATTERNS_SHOWN]
        evidence = answer.entity, answer.support.source, " ".join(answer.support.text.split()), " | ".join(patterns)
        yield "\t".join([*completion.harvest.question, answer.object, f"{answer.probability:.6g}", *evidence]) + "\n"
