"""The training stage, T1 to T5."""

import logging
import zlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from kbp.complete.candidates import Guess, gather, word_sightings
from kbp.complete.facts import Question, Triple
from kbp.complete.finder import train_finder
from kbp.complete.fragments import Fragment, Harvest, Harvester, choose_keywords, completion_queries
from kbp.complete.knowledge import Knowledge
from kbp.complete.model import CompletionModel, Description, Relation
from kbp.complete.patterns import PatternSet, Vector, weigh_patterns
from kbp.complete.ranker import evidence, train_ranker
from kbp.complete.settings import HarpoonSettings
from kbp.complete.snippets import SnippetSource
from kbp.complete.words import Affixes, Name, Tokeniser, learn_affixes
from kbp.core.errors import KbpError
from kbp.core.records import Span

LEAST_SUBJECTS = 10  # Whose facts the text must state, over all relations.
_PATTERN_SUBJECTS = 1000  # The most in N1.
_AFFIX_FACTS = 500
_FOLDS = 3

log = logging.getLogger(__name__)
Known = dict[Question, list[str]]


class _Trial(NamedTuple):
    """A known subject that has been put through the completion stage as if it were new."""

    harvest: Harvest
    candidates: list[Guess]
    fold: int


def train(
    facts: Sequence[Triple],
    search: SnippetSource,
    settings: HarpoonSettings,
    synonyms: Mapping[str, Sequence[str]] | None = None,
    stopwords: Collection[str] = (),
    unanswered: Sequence[Question] = (),
) -> CompletionModel:
    """Without `unanswered` questions, which are taken to have no answer, probabilities assume that there is one."""
    return _Trainer(facts, search, settings).train(synonyms or {}, stopwords, unanswered)


class _Trainer:
    def __init__(self, facts: Sequence[Triple], search: SnippetSource, settings: HarpoonSettings) -> None:
        self.settings = settings
        facts = sorted(facts, key=lambda fact: (_draw(fact.subject), fact))
        self.known: dict[str, Known] = defaultdict(dict)
        for subject, relation, filler in facts:
            if len(known := self.known[relation]) < settings.subjects or (subject, relation) in known:
                known.setdefault(Question(subject, relation), []).append(filler)
        sample = [fact for fact in facts if (fact.subject, fact.relation) in self.known[fact.relation]][:_AFFIX_FACTS]
        self.affixes = _find_affixes(sample, search, settings)
        self.tokeniser = Tokeniser(self.affixes)
        self.knowledge = Knowledge(facts, self.tokeniser)
        self.harvester = Harvester(search, self.tokeniser, settings)

    def train(
        self, synonyms: Mapping[str, Sequence[str]], stopwords: Collection[str], unanswered: Sequence[Question]
    ) -> CompletionModel:
        settings, background = self.settings, self.harvester.background()
        model = CompletionModel(Description(settings, self.affixes, {}, list(self.knowledge.facts)), {})
        harvests: list[Harvest] = []
        for relation, known in sorted(self.known.items()):
            n1, n2 = self._split(list(known))
            n2 = (
                n2
                + sorted((q for q in unanswered if q.relation == relation), key=lambda q: _draw(q.subject))[
                    : settings.subjects
                ]
            )
            stated = [place for question in n1 for place in self._statements(question, known[question])]
            keywords = choose_keywords(stated, background, stopwords, settings.keywords)
            names = [relation, *synonyms.get(relation, ())] if settings.relation_name else []
            queries = completion_queries(names, keywords)
            model.patterns[relation], generated = self._generate(stated)
            model.description.relations[relation] = Relation(queries, generated)
            harvests += [self.harvester.harvest(question, queries) for question in n2]
        self._check(harvests)
        trials = self._pseudo_test(model, harvests)
        by_relation = defaultdict(list)
        for trial in trials:
            by_relation[trial.harvest.question.relation].append(trial)
        model.patterns = {relation: self._weigh(by_relation[relation]) for relation in model.patterns}
        if model.finder:
            model.ranker = train_ranker(*self._evidence(by_relation.values()))
        return model

    def _split(self, questions: list[Question]) -> tuple[list[Question], list[Question]]:
        """N1 gives keywords and patterns, and N2 tests them. Cross-validation lets all subjects do both."""
        if self.settings.weighting == "candidate":
            return questions[:_PATTERN_SUBJECTS], questions
        size = min(_PATTERN_SUBJECTS, (len(questions) + 1) // 2)
        return questions[:size], questions[size:]

    def _statements(self, question: Question, objects: Sequence[str]) -> list[tuple[Fragment, Span]]:
        """T1 and T2: the fragments that hold a subject and one of its objects."""
        names = [self.tokeniser.name(filler) for filler in objects]
        fragments = self.harvester.harvest(question, [[filler] for filler in objects], names).fragments
        return [(fragment, span) for fragment in fragments for name in names for span in fragment.find(name)]

    def _generate(self, stated: Iterable[tuple[Fragment, Span]]) -> tuple[PatternSet, int]:
        """T4: the patterns to test, and how many were generated."""
        sources = set()
        for fragment, span in stated:
            if context := fragment.context(span, self.settings.k):
                subject = fragment.passage.units[slice(*fragment.subjects[0])]
                sources |= {(pattern, subject) for pattern in context.patterns()}
        counts = Counter(pattern for pattern, _ in sources)
        # Where the subjects that give patterns also test them, a pattern must serve a second subject.
        least = 2 if self.settings.weighting == "candidate" else 1
        return PatternSet({pattern: 0.0 for pattern, count in counts.items() if count >= least}), len(counts)

    def _check(self, harvests: Sequence[Harvest]) -> None:
        named = [harvest for harvest in harvests if harvest.fragments]
        stated = [h for h in named if any(f.find(name) for name in self._answers(h) for f in h.fragments)]
        if len(stated) < LEAST_SUBJECTS:
            raise KbpError(
                f"too few facts to learn from: {len(harvests)} subjects are there to test patterns on, the text names"
                f" {len(named)} of them, and {len(stated)} together with their object; {LEAST_SUBJECTS} are needed."
                " Give more facts as subject, relation, object, with the names spelled as in the text"
            )
        counts = Counter(harvest.question.relation for harvest in stated)
        for relation in sorted(relation for relation in self.known if counts[relation] < 3):
            log.warning(
                "The text states only %d of the facts of '%s'; its answers will be poor.", counts[relation], relation
            )

    def _pseudo_test(self, model: CompletionModel, harvests: Sequence[Harvest]) -> list[_Trial]:
        subjects = {subject: n for n, subject in enumerate(dict.fromkeys(h.subject for h in harvests if h.fragments))}
        folds = [
            [h for h in harvests if h.fragments and subjects[h.subject] % _FOLDS == fold] for fold in range(_FOLDS)
        ]
        if self.settings.objects == "learned":
            model.finder, found = train_finder(folds, self.knowledge)
        else:
            found = [[list(word_sightings(harvest, self.settings)) for harvest in fold] for fold in folds]
        return [
            _Trial(harvest, gather(sightings, model.patterns[harvest.question.relation], self.settings), fold)
            for fold in range(_FOLDS)
            for harvest, sightings in zip(folds[fold], found[fold], strict=True)
        ]

    def _weigh(self, trials: Iterable[_Trial]) -> PatternSet:
        """T5. By the local closed world, any answer but a known one is wrong."""
        vectors: list[Vector] = []
        labels: list[bool] = []
        for harvest, candidates, _ in trials:
            if self.settings.weighting == "candidate":
                vectors += [candidate.damped() for candidate in candidates if candidate.patterns]
                labels += [candidate.name in self._answers(harvest) for candidate in candidates if candidate.patterns]
                continue
            # One vector for the relation itself, one for each other relation of the subject, and one for the rest.
            own, objects = harvest.question.relation, self.knowledge.objects[harvest.subject]
            summed: dict[str, Counter[str]] = defaultdict(Counter)
            for candidate in candidates:
                relations = sorted(relation for relation in objects if candidate.name in objects[relation])
                for relation in [own] if own in relations else relations or [""]:
                    summed[relation] += candidate.patterns
            vectors += summed.values()
            labels += [relation == own for relation in summed]
        return weigh_patterns(vectors, labels)

    def _evidence(self, relations: Iterable[Sequence[_Trial]]) -> tuple[np.ndarray, list[bool]]:
        """What the ranker learns from. Each trial's patterns are weighted by the other folds alone."""
        tables, labels = [], []
        for trials in relations:
            weighted = [self._weigh(trial for trial in trials if trial.fold != fold) for fold in range(_FOLDS)]
            for harvest, candidates, fold in trials:
                if candidates:
                    tables.append(evidence(harvest, candidates, weighted[fold], self.knowledge))
                    labels += [candidate.name in self._answers(harvest) for candidate in candidates]
        return np.vstack(tables), labels

    def _answers(self, harvest: Harvest) -> set[Name]:
        return self.knowledge.answers(harvest.subject, harvest.question.relation)


def _draw(subject: str) -> int:
    """A fixed shuffle, so that the order of the facts does not matter."""
    return zlib.crc32(subject.encode())


def _find_affixes(facts: Iterable[Triple], search: SnippetSource, settings: HarpoonSettings) -> Affixes:
    if settings.objects != "learned":
        return Affixes()
    # Either name may be the one that a search misses for its affix.
    pairs = [pair for subject, _, filler in facts for pair in ((subject, filler), (filler, subject))]
    return learn_affixes((name, snippet.text) for pair in pairs for snippet in search.search(pair, 3) for name in pair)
