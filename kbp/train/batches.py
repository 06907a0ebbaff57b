"""Examples as batches of tensors, and the loss on what they label."""

import random
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence

from kbp.core.schema import TAC
from kbp.extraction.encoder.windows import Window, Windower
from kbp.train.augment import Variant
from kbp.train.hardware import DEVICE, mixed_precision
from kbp.train.labels import KINDS, NEW_MANIFEST, PAIR_LABELS, TAG_COUNT
from kbp.train.network import Network
from kbp.train.sources.example import OUTSIDE, UNKNOWN, Example, Kinds

_BATCH_PIECES = 800
_MAX_PAIRS = 500
_FAMILIES = sorted({each.family for each in TAC.types.values()})
_POSITIVE_WEIGHT = 2.0  # Positives are rare. Calibration takes the bias out again.


class Sample(NamedTuple):
    window: Window
    allowed: np.ndarray  # [word, tag]
    mentions: np.ndarray  # As PairScorer takes them.
    pairs: np.ndarray
    labels: np.ndarray  # [pair, PAIR_LABELS]


@cache
def _tags(kinds: Kinds, begins: bool) -> np.ndarray:
    allowed = np.zeros(TAG_COUNT, bool)
    allowed[0] = unsure = OUTSIDE in kinds or not kinds.intersection(KINDS)
    for index, kind in enumerate(KINDS):
        if kind in kinds:
            allowed[1 + 2 * index : 3 + 2 * index] = begins or unsure, not begins or unsure
    return allowed


@cache
def _roles(kinds: Kinds) -> np.ndarray:
    """Which pair labels a mention can be the subject of, and which the object of."""
    types = {kind.type for kind in kinds}
    entity = bool(types.intersection(TAC.entity_types))
    slots = TAC.relations.values()
    return np.array(
        [[*(s.subject in types for s in slots), entity], [*(bool(types & {*s.objects}) for s in slots), entity]]
    )


@cache
def _families(kinds: Kinds) -> int:
    """A bit each for people, organisations and places. Mentions that share none cannot corefer."""
    return sum({1 << _FAMILIES.index(TAC.types[kind.type].family) for kind in kinds if kind.type in TAC.entity_types})


def samples(example: Example, variant: Variant, windower: Windower, rng: random.Random) -> Iterator[Sample]:
    """The windows of an example that label anything."""
    at = variant.offsets
    allowed = np.tile(_tags(example.unmarked, True), (len(variant.words), 1))
    allowed[[at[word] for word in example.outside]] = _tags(frozenset([OUTSIDE]), True)
    for mention in example.mentions:
        allowed[at[mention.first] : at[mention.last]] = _tags(mention.kinds, False)
        allowed[at[mention.first]] = _tags(mention.kinds, True)
    ranges = np.array([(at[m.first], at[m.last] - 1) for m in example.mentions], int).reshape(-1, 2)
    sentences = example.sentence_numbers()
    for window in windower.windows(variant.words, [at[bound] for bound in example.text.bounds]):
        inside = np.flatnonzero((ranges[:, 0] >= window.first) & (ranges[:, 1] < window.last))
        mentions = np.column_stack([window.positions[ranges[inside] - window.first], sentences[inside]])
        pairs, labels = _pairs(example, inside, mentions, rng)
        if len(pairs) or not allowed[window.first : window.last].all():
            yield Sample(window, allowed[window.first : window.last], mentions, pairs, labels)


def _pairs(
    example: Example, inside: np.ndarray, mentions: np.ndarray, rng: random.Random
) -> tuple[np.ndarray, np.ndarray]:
    kinds = [example.mentions[i].kinds for i in inside]
    roles = np.array([_roles(each) for each in kinds], bool).reshape(-1, 2, len(PAIR_LABELS))
    families = np.array([_families(each) for each in kinds], int)
    position, _, sentence = mentions.T
    asked = roles[:, None, 0] & roles[None, :, 1] & (position[:, None] != position)[..., None]
    asked[..., :-1] &= (abs(sentence[:, None] - sentence) <= NEW_MANIFEST.reach)[..., None]
    asked[..., -1] &= (position[:, None] > position) & (families[:, None] & families > 0)
    labels = np.where(asked, example.labels[np.ix_(inside, inside)], UNKNOWN)
    pairs = np.argwhere((labels != UNKNOWN).any(-1))
    if len(pairs) > _MAX_PAIRS:  # Drop negatives that cross sentences first: they are many and easy.
        i, j = pairs.T
        priority = np.random.default_rng(rng.getrandbits(32)).random(len(pairs))
        priority += (sentence[i] == sentence[j]) + (labels[i, j] == 1).any(-1)
        pairs = pairs[np.argsort(-priority)[:_MAX_PAIRS]]
    return pairs, labels[pairs[:, 0], pairs[:, 1]]


def batches(stream: Iterable[Sample], rng: random.Random) -> list[list[Sample]]:
    """Group samples of like length, and shuffle the groups."""
    groups: list[list[Sample]] = [[]]
    for sample in sorted(stream, key=lambda sample: len(sample.window.pieces) + rng.random() * 6):
        if len(groups[-1]) * len(sample.window.pieces) > _BATCH_PIECES:
            groups.append([])
        groups[-1].append(sample)
    rng.shuffle(groups)
    return [group for group in groups if group]


def losses(network: Network, batch: list[Sample]) -> Tensor:
    """The tagging, relation and coreference losses, each per 100 word pieces."""

    def tensor(array: np.ndarray) -> Tensor:
        return torch.as_tensor(array, device=DEVICE)

    pieces = pad_sequence([tensor(sample.window.pieces) for sample in batch], batch_first=True)
    cases = pad_sequence([tensor(sample.window.cases) for sample in batch], batch_first=True)
    with mixed_precision():  # Not for the heads, whose many small shapes would each compile a kernel.
        states = network.encoder(pieces, cases).float().unbind(0)
    words = torch.cat([row[tensor(sample.window.positions)] for row, sample in zip(states, batch, strict=True)])
    logits = network.encoder.tagger(words)
    allowed = tensor(np.concatenate([sample.allowed for sample in batch]))
    tagging = (logits.logsumexp(-1) - logits.masked_fill(~allowed, -1e4).logsumexp(-1)).sum()
    by_label = torch.zeros(len(PAIR_LABELS), device=DEVICE)
    weights = torch.tensor([*[_POSITIVE_WEIGHT] * len(TAC.relations), 1.0], device=DEVICE)
    for row, sample in zip(states, batch, strict=True):
        if len(sample.pairs):
            scores = network.pairs(row[: len(sample.window.pieces)], tensor(sample.mentions), tensor(sample.pairs))
            labels = tensor(sample.labels)
            each = binary_cross_entropy_with_logits(scores, (labels == 1).float(), reduction="none")
            by_label = by_label + (each * ((labels == 0) + weights * (labels == 1))).sum(0)
    return torch.stack([tagging, by_label[:-1].sum(), by_label[-1]]) * 100 / _BATCH_PIECES
