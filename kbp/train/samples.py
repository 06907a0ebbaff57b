"""Examples as the arrays that the network learns from."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from kbp.core.schema import TAC
from kbp.extraction.encoder.pairing import Pairing
from kbp.extraction.encoder.windows import Window, Windower
from kbp.extraction.model import Manifest
from kbp.train.augment import Variant
from kbp.train.labels import PAIR_LABELS
from kbp.train.sources.example import OUTSIDE, UNKNOWN, UNNAMED, Example, Kinds

_WINDOW_SIZES = (96, 128, 192, 192, 256, 320)
_MAX_PAIRS = 500
_MAX_ROW = 400  # Pieces, in a row of two windows.
_POSITIVE_WEIGHT = 2.0  # Of a labelled fact, since they are rare. Calibration takes the bias out again.


class Sample(NamedTuple):
    """A row of a batch: the network's `Inputs`, then what is known of them."""

    pieces: np.ndarray
    cases: np.ndarray
    positions: np.ndarray
    windows: np.ndarray
    words: np.ndarray
    tags: np.ndarray  # For each word, a bit for each tag that it may have,
    sureness: np.ndarray  # and the probability that it has one of those.
    mentions: np.ndarray
    pairs: np.ndarray
    # By pair and label: a probability, UNKNOWN, or above 1 the weight of a positive.
    # A last label is coreference between the row's two windows.
    targets: np.ndarray


class Sampler:
    def __init__(self, windower: Windower, manifest: Manifest) -> None:
        self._windower, self._manifest, self._pairing = windower, manifest, Pairing(manifest, TAC)
        self._columns = [PAIR_LABELS[label] for label in manifest.pair_labels]
        self._tags, self._roles = cache(self._tag_bits), cache(self._roles_of)

    def samples(self, example: Example, variant: Variant, rng: random.Random) -> Iterator[Sample]:
        """Its windows that label anything, some of them two to a row."""
        at, kinds = np.array(variant.offsets), [mention.kinds for mention in example.mentions]
        tags, sureness = np.full(len(variant.words), self._tags(example.unmarked, True)), np.ones(len(variant.words))
        tags[at[example.outside]] = 1
        tags[at[example.unsure].clip(max=len(tags) - 1)] |= self._tags(UNNAMED, True)
        spans = at[np.array([(m.first, m.last) for m in example.mentions], int).reshape(-1, 2)]
        for mention, (first, last) in zip(example.mentions, spans.tolist(), strict=True):
            tags[first:last], sureness[first:last] = self._tags(mention.kinds, False), mention.sureness
            tags[first] = self._tags(mention.kinds, True)
        table = np.column_stack([spans - [0, 1], example.sentence_numbers()])
        roles = np.array([self._roles(each) for each in kinds], np.int64).reshape(-1, 3)
        size = rng.choice(_WINDOW_SIZES)
        windows = list(self._windower.windows(variant.words, at[example.text.bounds].tolist(), size))
        while windows:
            row = [windows.pop(0)]
            other = min(int(rng.expovariate(0.6)), len(windows) - 1)
            if windows and len(row[0].pieces) + len(windows[other].pieces) <= _MAX_ROW:
                row.append(windows.pop(other))
            sample = self._sample(example, row, tags, sureness, table, roles, rng)
            if len(sample.pairs) or (sample.tags != self._any_tag).any():
                yield sample

    def _sample(
        self,
        example: Example,
        row: Sequence[Window],
        tags: np.ndarray,
        sureness: np.ndarray,
        table: np.ndarray,
        roles: np.ndarray,
        rng: random.Random,
    ) -> Sample:
        parts, pieces, words = [], 0, 0
        for number, window in enumerate(row, 1):
            size, count, span = len(window.pieces), len(window.firsts), slice(window.first, window.last)
            inside = np.flatnonzero((table[:, 0] >= window.first) & (table[:, 1] < window.last))
            shift = words + 1 - window.first
            parts.append((
                window.pieces, window.cases, np.arange(size), np.full(size, number),
                np.column_stack([window.firsts + pieces, window.lasts + pieces, np.full(count, number)]),
                np.concatenate([[self._any_tag], tags[span], [self._any_tag]]),
                np.concatenate([[1], sureness[span], [1]], dtype=np.float32),
                table[inside] + [shift, shift, 0], inside, np.full(len(inside), number),
            ))  # fmt: skip
            pieces, words = pieces + size, words + count
        *arrays, mentions, inside, numbers = map(np.concatenate, zip(*parts, strict=True))
        return Sample(*arrays, mentions, *self._pairs(example, inside, mentions, numbers, roles[inside], rng))  # type: ignore[call-arg]

    def _pairs(
        self,
        example: Example,
        inside: np.ndarray,
        mentions: np.ndarray,
        windows: np.ndarray,
        roles: np.ndarray,
        rng: random.Random,
    ) -> tuple[np.ndarray, np.ndarray]:
        coreference, count = len(self._manifest.relations), len(self._columns)
        asked = self._pairing.asked(roles, mentions[:, 0], mentions[:, 2]) * (inside[:, None] != inside)
        asked = np.where(windows[:, None] == windows, asked, (asked >> coreference & 1) << count)
        pairs = np.argwhere(asked)
        i, j = pairs.T
        targets = example.labels[inside[i], inside[j]][:, [*self._columns, self._columns[coreference]]].astype(
            np.float32
        )
        targets[asked[i, j, None] >> np.arange(count + 1) & 1 == 0] = UNKNOWN
        if example.labels.dtype == np.int8:
            targets[:, :coreference][targets[:, :coreference] == 1] = _POSITIVE_WEIGHT
        best = targets.max(1, initial=UNKNOWN)
        kept = np.flatnonzero(best >= 0)
        if len(kept) > _MAX_PAIRS:  # Drop negatives that cross sentences first: they are many and easy.
            priority = np.random.default_rng(rng.getrandbits(32)).random(len(pairs))
            priority += (
                (mentions[i, 2] == mentions[j, 2]) * 0.6 + (best > 0) * 0.6 + (targets[:, coreference] >= 0) * 0.3
            )
            kept = kept[np.argsort(-priority[kept])[:_MAX_PAIRS]]
        return pairs[kept], targets[kept].astype(np.float16)

    @property
    def _any_tag(self) -> int:
        return (2 << 2 * len(self._manifest.kinds)) - 1

    def _tag_bits(self, kinds: Kinds, begins: bool) -> int:
        is_unsure = OUTSIDE in kinds or not kinds.intersection(self._manifest.kinds)
        bits = 0b11 if is_unsure else 0b01 if begins else 0b10
        return is_unsure + sum(bits << 1 + 2 * k for k, kind in enumerate(self._manifest.kinds) if kind in kinds)

    def _roles_of(self, kinds: Kinds) -> np.ndarray:
        """A mention can take the part of any type that it may have."""
        roles = [self._pairing.roles[kind.type] for kind in kinds if kind.type]
        return np.bitwise_or.reduce(np.array(roles, np.int64).reshape(-1, 3))
