"""Finds where an object stands in a fragment, however many words it has.

A log-linear model scores every span by its first unit, its last, those within, its length and whether it is a known
name. The spans of a fragment compete with each other and with "none". It learns from distant labels alone.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from kbp.complete.features import FEATURE_BITS, UnitFeatures, empty_frequencies
from kbp.complete.fragments import Fragment, Harvest
from kbp.complete.knowledge import Knowledge
from kbp.core.records import Span

_EPOCHS = 4
_UNIT_RATE, _SPAN_RATE = 0.03, 0.15
_DAMPING = 0.1
_BATCHES = 40  # At least, in an epoch.
_BATCH_FRAGMENTS = 200
_TRAINING_FRAGMENTS = 12  # Of one harvest.
_LONGEST = 48  # UnitFeatures in an object.
_LEAST_SHARE = 0.01
_KINDS = 24  # Of familiarity.


class Sighting(NamedTuple):
    """A span that may be the object."""

    fragment: Fragment
    span: Span
    probability: float = 1.0
    score: float = 0.0


class _Batch:
    """The spans of some harvests, as arrays of [length - 1, first unit]."""

    def __init__(self, harvests: Sequence[Harvest], finder: "Finder", knowledge: Knowledge, counted: bool) -> None:
        self.units = units = UnitFeatures(harvests)
        features = units.features(finder.frequencies, counted)
        # Numbering just the features in use keeps each update small.
        numbers = np.zeros(1 << FEATURE_BITS, np.int32)
        numbers[features] = 1
        self.columns = np.flatnonzero(numbers)
        numbers[self.columns] = np.arange(len(self.columns))
        rows = np.arange(0, features.size + 1, features.shape[1], dtype=np.int32)
        self.matrix = csr_array((np.ones(features.size, np.float32), numbers[features].ravel(), rows))
        self.allowed = np.arange(finder.longest)[:, None] < units.room()
        self.relations = np.array([finder.relations.index(h.question.relation) for h in harvests])[units.harvest]
        known, self.gold = [], np.zeros_like(self.allowed)
        for offset, owner, fragment in zip(units.firsts.tolist(), units.owners.tolist(), units.fragments, strict=True):
            subject, relation = harvests[owner].subject, harvests[owner].question.relation
            answers = knowledge.answers(subject, relation)
            for first, last in knowledge.known_names(fragment.passage.units):
                if last - first <= finder.longest:
                    name = fragment.passage.units[first:last]
                    self.gold[last - first - 1, offset + first] = name in answers
                    if any(counts := knowledge.familiarity(name, subject, relation)):
                        known.append((last - first - 1, offset + first, _kind(*counts, last - first)))
        self.gold &= self.allowed
        lengths, firsts, kinds = np.array(known, np.intp).reshape(-1, 3).T
        self.known, self.kinds = (lengths, firsts), (self.relations[firsts], finder.longest + kinds)

    def scores(self, unit_weights: np.ndarray, span_weights: np.ndarray) -> np.ndarray:
        longest = len(self.allowed)
        opening, closing, within = np.pad(self.matrix @ unit_weights[self.columns], ((0, longest), (0, 0))).T
        size, by_relation = self.matrix.shape[0], span_weights[:-1] + span_weights[-1]
        scores, running = by_relation.T[:longest, self.relations], opening[:size].copy()
        for extra in range(longest):
            running += within[extra : extra + size]
            scores[extra] += running + closing[extra : extra + size]
        scores[self.known] += by_relation[self.kinds]
        return np.where(self.allowed, scores.clip(-40, 40), np.float32(-60))

    def shares(self, odds: np.ndarray, none: float) -> np.ndarray:
        """Each span's share of its fragment's odds."""
        return odds / (np.add.reduceat(odds.sum(axis=0), self.units.firsts) + np.float32(none))[self.units.fragment]

    def gradients(self, unit_weights: np.ndarray, span_weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Of the negative log probability that one of the places where an answer stands is chosen, or else none."""
        odds = np.exp(self.scores(unit_weights, span_weights))
        errors = self.shares(odds, 1) - self.shares(odds * self.gold, 1e-30)
        longest, size = errors.shape
        by_unit, longer = np.zeros((3, size + longest), np.float32), np.zeros(size, np.float32)
        by_span = np.zeros_like(span_weights)
        for extra in reversed(range(longest)):
            longer += errors[extra]
            by_unit[1, extra : extra + size] += errors[extra]
            by_unit[2, extra : extra + size] += longer
            by_span[:, extra] = np.bincount(self.relations, errors[extra], len(by_span))
        by_unit[0, :size] = longer
        np.add.at(by_span, self.kinds, errors[self.known])
        by_span[-1] = by_span.sum(axis=0)
        return self.matrix.T @ by_unit[:, :size].T, by_span


def _kind(here: int, elsewhere: int, as_subject: int, length: int) -> int:
    """Numbers the degrees of familiarity. A known name of one unit is often there by chance."""
    return (min(here.bit_length(), 5) * 2 + (elsewhere + as_subject > 0)) * 2 + (length > 1)


@dataclass(frozen=True)
class Finder:
    relations: list[str]
    frequencies: np.ndarray
    unit_weights: np.ndarray  # [feature, first or last or within]
    span_weights: np.ndarray  # [relation or all, length or kind of familiarity]

    @property
    def longest(self) -> int:
        return self.span_weights.shape[1] - _KINDS

    def find(self, harvests: Sequence[Harvest], knowledge: Knowledge, counted: bool = False) -> list[list[Sighting]]:
        """The likely spans of each harvest. `counted` says that the harvests were among those of training."""
        found: dict[int, list[Sighting]] = {id(harvest): [] for harvest in harvests}
        for group in _groups(harvests, 5 * _BATCH_FRAGMENTS):
            batch = _Batch(group, self, knowledge, counted)
            scores, units = batch.scores(self.unit_weights, self.span_weights), batch.units
            odds = np.exp(scores)
            # The best spans of a fragment stay in the running even where "none" is far more likely.
            extras, firsts = np.nonzero(batch.allowed & (batch.shares(odds, 0) > _LEAST_SHARE))
            columns = (
                extras,
                firsts - units.firsts[units.fragment[firsts]],
                units.fragment[firsts],
                units.harvest[firsts],
            )
            values = batch.shares(odds, 1)[extras, firsts], scores[extras, firsts]
            for extra, first, fragment, owner, *rest in zip(*(c.tolist() for c in (*columns, *values)), strict=True):
                found[id(group[owner])].append(Sighting(units.fragments[fragment], (first, first + extra + 1), *rest))
        return list(found.values())


def train_finder(folds: Sequence[Sequence[Harvest]], knowledge: Knowledge) -> tuple[Finder, list[list[list[Sighting]]]]:
    """The mean of one finder for each fold, and what each finds in the fold that it never saw."""
    harvests = [harvest for fold in folds for harvest in fold]
    frequencies = empty_frequencies()
    for group in _groups(harvests, 10 * _BATCH_FRAGMENTS):
        UnitFeatures(group).count_into(frequencies)
    relations = sorted({harvest.question.relation for harvest in harvests})
    lengths = [len(name) for h in harvests for name in knowledge.answers(h.subject, h.question.relation)]
    longest = min(_LONGEST, int(np.quantile(lengths, 0.99)) + 2)
    shapes = (1 << FEATURE_BITS, 3), (len(relations) + 1, longest + _KINDS)
    blank = Finder(relations, frequencies, *(np.zeros(shape, np.float32) for shape in shapes))
    blank.span_weights[-1, :longest] = -4  # Nearly every span is no object.

    chance = random.Random(0)
    samples = [[_sample(harvest, chance) for harvest in chance.sample(fold, len(fold))] for fold in folds]
    size = min(_BATCH_FRAGMENTS, sum(len(harvest.fragments) for fold in samples for harvest in fold) // _BATCHES)
    batches = [[_Batch(group, blank, knowledge, counted=True) for group in _groups(fold, size)] for fold in samples]
    finders = [
        _fit(blank, [batch for other in batches if other is not own for batch in other], chance) for own in batches
    ]
    found = [finder.find(fold, knowledge, counted=True) for finder, fold in zip(finders, folds, strict=True)]
    unit_weights = np.mean([finder.unit_weights for finder in finders], axis=0)
    span_weights = np.mean([finder.span_weights for finder in finders], axis=0)
    return Finder(relations, frequencies, unit_weights, span_weights), found


def _fit(blank: Finder, batches: list[_Batch], chance: random.Random) -> Finder:
    """AdaGrad, stopped early."""
    units, spans = blank.unit_weights.copy(), blank.span_weights.copy()
    unit_squares, span_squares = np.full_like(units, _DAMPING), np.full_like(spans, _DAMPING)
    for _ in range(_EPOCHS):
        for batch in chance.sample(batches, len(batches)):
            by_unit, by_span = batch.gradients(units, spans)
            squares = unit_squares[batch.columns] + by_unit**2
            unit_squares[batch.columns] = squares
            units[batch.columns] -= _UNIT_RATE * by_unit / np.sqrt(squares)
            span_squares += by_span**2
            spans -= _SPAN_RATE * by_span / np.sqrt(span_squares)
    return replace(blank, unit_weights=units, span_weights=spans)


def _sample(harvest: Harvest, chance: random.Random) -> Harvest:
    """Keeps a much-mentioned subject from outweighing the rest."""
    return replace(
        harvest, fragments=chance.sample(harvest.fragments, min(len(harvest.fragments), _TRAINING_FRAGMENTS))
    )


def _groups(harvests: Sequence[Harvest], size: int) -> Iterator[list[Harvest]]:
    """Harvests with about `size` fragments in all. Those with none are left out."""
    group, count = [], 0
    for harvest in harvests:
        if harvest.fragments:
            group.append(harvest)
            count += len(harvest.fragments)
        if group and (count >= size or harvest is harvests[-1]):
            yield group
            group, count = [], 0
