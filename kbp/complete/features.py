"""Hashed features of every unit of many fragments at once. None of them knows a language."""

import unicodedata
import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

import numpy as np

from kbp.complete.fragments import Harvest
from kbp.complete.words import fold

Templates = Iterator[tuple[np.ndarray, ...]]  # The columns that each feature joins.
FEATURE_BITS = 20
_FREQUENCY_BITS = 21
_MIX = np.uint32(0x9E3779B1)
_DISTANCES = np.array([1, 2, 3, 4, 5, 6, 8, 11, 16, 24, 40])
_FREQUENCIES = np.array([1, 2, 4, 10, 30, 100, 250])


def _hash(string: str) -> int:
    return zlib.crc32(string.encode(errors="replace"))


def _mix(first: np.ndarray, *others: np.ndarray | int) -> np.ndarray:
    mixed = first.astype(np.uint32)
    for other in others:
        mixed = (mixed ^ (mixed >> 15)) * _MIX + np.asarray(other).astype(np.uint32)
    return mixed


def _bucket(values: np.ndarray, bits: int) -> np.ndarray:
    return (_mix(values, 0) >> (32 - bits)).astype(np.int32)


@lru_cache(maxsize=1 << 18)
def _describe(piece: str) -> tuple[int, ...]:
    """A unit's word, beginning, two endings and shape, and whether it is a punctuation mark."""
    unit = fold(piece)
    category = unicodedata.category(unit[0])
    is_mark = category[0] in "PS"
    script = unicodedata.name(unit[0], "").partition(" ")[0]
    shape = (
        unit
        if is_mark
        else f"{category}{script}{piece.islower()}{piece.isupper()}{len(unit) if category == 'Nd' else ''}"
    )
    return *map(_hash, (unit, unit[:3], unit[-2:], unit[-4:], f"{piece[0].isspace()}{shape}")), is_mark


def _distinct(strings: list[str]) -> tuple[list[str], np.ndarray]:
    numbers = {string: number for number, string in enumerate(dict.fromkeys(strings))}
    return list(numbers), np.fromiter(map(numbers.__getitem__, strings), np.intp, len(strings))


class UnitFeatures:
    """The units of some harvests' fragments, end to end, as columns of numbers."""

    def __init__(self, harvests: Sequence[Harvest]) -> None:
        self.harvests = harvests
        self.fragments = [fragment for harvest in harvests for fragment in harvest.fragments]
        self.owners = np.repeat(np.arange(len(harvests)), [len(harvest.fragments) for harvest in harvests])
        lengths = np.array([len(fragment.passage.units) for fragment in self.fragments])
        self.firsts = np.cumsum(lengths) - lengths
        self.fragment = np.repeat(np.arange(len(lengths)), lengths)
        self.harvest = self.owners[self.fragment]
        self.at = np.arange(len(self.fragment))
        self._before = self.at - self.firsts[self.fragment]
        self._after = lengths[self.fragment] - self._before - 1

        pieces, numbers = _distinct([*chain.from_iterable(fragment.passage.pieces for fragment in self.fragments)])
        columns = np.array([_describe(piece) for piece in pieces], np.uint32).T[:, numbers]
        self._word, self._beginning, self._ending, self._long_ending, self._shape, self._is_mark = columns
        self._in_subject = np.zeros(len(self.at), bool)
        for offset, fragment in zip(self.firsts.tolist(), self.fragments, strict=True):
            for first, last in fragment.subjects:
                self._in_subject[offset + first : offset + last] = True

    def room(self) -> np.ndarray:
        """How many units a span may take from each unit on, before the subject or the end of the fragment."""
        return np.minimum(self._following(self._in_subject) - self.at, self._after + 1)

    def count_into(self, frequencies: np.ndarray) -> None:
        """Add one for each harvest that holds a unit, or a pair of units."""
        for grams in self._grams():
            distinct = np.unique(self.harvest << _FREQUENCY_BITS | grams)
            np.add.at(frequencies, distinct & (1 << _FREQUENCY_BITS) - 1, 1)

    def features(self, frequencies: np.ndarray, counted: bool) -> np.ndarray:
        """[unit, feature]: each feature as all relations share it, and as its relation's own.

        `counted` says that these very harvests are in the `frequencies`.
        """
        relation = np.array([_hash(harvest.question.relation) for harvest in self.harvests], np.uint32)[self.harvest]
        word = np.where(self._in_subject, 1, self._word)
        templates = chain(self._rarity(frequencies, counted), self._position(word), self._wording(word))
        shared = [_mix(*parts, number) for number, parts in enumerate(templates)]
        return _bucket(np.stack([*shared, *(_mix(feature, relation) for feature in shared)], axis=1), FEATURE_BITS)

    def _wording(self, word: np.ndarray) -> Templates:
        near, shape = self._near, np.where(self._in_subject, 1, self._shape)
        left, right = near(word, -1), near(word, 1)
        yield from ((word,), (left,), (right,), (near(word, -2),), (near(word, 2),), (left, word), (word, right))
        yield from ((near(word, -2), left), (right, near(word, 2)))
        yield from ((near(word, -3), near(word, -2), left), (right, near(word, 2), near(word, 3)))
        yield from ((self._beginning,), (self._ending,), (self._long_ending,))
        yield from (
            (near(self._ending, -1),),
            (near(self._ending, 1),),
            (near(shape, -1), shape),
            (shape, near(shape, 1)),
        )
        yield from ((near(shape, -2), near(shape, -1), shape), (shape, near(shape, 1), near(shape, 2)))

    def _rarity(self, frequencies: np.ndarray, counted: bool) -> Templates:
        """Rare units are names, and a pair that is common beside its parts lies within one."""
        near, (singles, pairs) = self._near, self._grams()
        single, pair = (np.digitize(frequencies[grams] - counted, _FREQUENCIES) + 1 for grams in (singles, pairs))
        yield from ((near(single, -1), single, pair), (single, near(single, 1), near(pair, 1)))
        alone, together = (self._repeats(grams) for grams in (singles, pairs))
        repeated, bound = np.digitize(alone, [2, 3, 6]), np.digitize(together / alone, [0.3, 0.6, 0.9])
        yield from ((repeated, bound), (repeated, np.digitize(near(together, 1) / alone, [0.3, 0.6, 0.9])))
        # Relatives share a family name, and a firm may carry its town's.
        own = self.harvest << 32 | self._word
        opens_subject = self._in_subject & ~near(self._in_subject, -1).astype(bool)
        yield np.isin(own, own[self._in_subject]), np.isin(own, own[opens_subject])

    def _position(self, word: np.ndarray) -> Templates:
        """Where a unit stands from the nearest subject, with the words beside each."""
        near, left, right = self._near, self._near(word, -1), self._near(word, 1)
        behind, ahead = self._preceding(self._in_subject), self._following(self._in_subject)
        back = np.where(self.at - behind <= self._before, self.at - behind, np.inf)
        forth = np.where(ahead - self.at <= self._after, ahead - self.at, np.inf)
        follows = back <= forth
        edge = np.where(follows, behind, ahead)  # The near end of the nearest subject.
        distance = np.digitize(np.minimum(back, forth), _DISTANCES) * 2 + follows
        close = (np.minimum(back, forth) <= 6) * 2 + follows
        marks = np.cumsum(self._is_mark)
        marks_between = np.abs(marks.astype(np.int64) - marks[edge]).clip(0, 4) * 2 + follows
        inner, second = (np.where(follows, near(word, step)[edge], near(word, -step)[edge]) for step in (1, 2))
        outer = np.where(follows, self._last(~self._in_subject, word)[edge], self._next(~self._in_subject, word)[edge])
        yield from ((distance,), (close, left), (close, right), (distance, inner), (close, inner, second))
        yield from ((close, inner, left), (close, inner, right), (close, outer))
        # The marks on either side, such as the brackets round a place of birth.
        yield marks_between, self._last(self._is_mark > 0, word), self._next(self._is_mark > 0, word)

    def _grams(self) -> tuple[np.ndarray, np.ndarray]:
        """The buckets of each unit, and of each unit with the one before."""
        return _bucket(self._word, _FREQUENCY_BITS), _bucket(
            _mix(self._near(self._word, -1), self._word), _FREQUENCY_BITS
        )

    def _repeats(self, grams: np.ndarray) -> np.ndarray:
        _, inverse, counts = np.unique(self.harvest << _FREQUENCY_BITS | grams, return_inverse=True, return_counts=True)
        return counts[inverse]

    def _near(self, column: np.ndarray, step: int) -> np.ndarray:
        """The value of the unit `step` further on, or 0 outside the fragment."""
        return np.where((self._after if step > 0 else self._before) >= abs(step), np.roll(column, -step), 0)

    def _last(self, flags: np.ndarray, column: np.ndarray) -> np.ndarray:
        """The value of the nearest flagged unit at or before each unit, or 0 if its fragment has none."""
        found = self._preceding(flags)
        return np.where(self.at - found <= self._before, column.take(found, mode="clip"), 0)

    def _next(self, flags: np.ndarray, column: np.ndarray) -> np.ndarray:
        found = self._following(flags)
        return np.where(found - self.at <= self._after, column.take(found, mode="clip"), 0)

    def _preceding(self, flags: np.ndarray) -> np.ndarray:
        return np.maximum.accumulate(np.where(flags, self.at, -1))

    def _following(self, flags: np.ndarray) -> np.ndarray:
        return np.minimum.accumulate(np.where(flags, self.at, len(flags))[::-1])[::-1]


def empty_frequencies() -> np.ndarray:
    return np.zeros(1 << _FREQUENCY_BITS, np.int32)
