"""Samples as batches of tensors, and the loss on what they label."""

import random
from collections.abc import Iterable, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from kbp.train.hardware import DEVICE, mixed_precision
from kbp.train.network import Inputs, Network
from kbp.train.samples import Sample
from kbp.train.sources.example import UNKNOWN

Batch = list[Tensor]  # The fields of `Sample`, padded.
LOSSES = ("tags", "facts", "coreference", "recall")
_WEIGHTS = (1.0, 1.0, 0.6, 0.3)  # A window has many coreferent pairs, and they would drown the facts.
_PADDING = {"tags": -1, "sureness": 1, "targets": UNKNOWN}


def batches(samples: Iterable[Sample], pieces: int, rng: random.Random) -> list[Batch]:
    """Group samples of like length, and shuffle the groups."""
    groups: list[list[Sample]] = [[]]
    for sample in sorted(samples, key=lambda sample: len(sample.pieces) * rng.uniform(0.93, 1.07)):
        if len(groups[-1]) * len(sample.pieces) > pieces:
            groups.append([])
        groups[-1].append(sample)
    rng.shuffle(groups)
    return [
        [_padded(column, _PADDING.get(name, 0)) for name, *column in zip(Sample._fields, *group, strict=True)]
        for group in groups
        if group
    ]


def _padded(arrays: Sequence[np.ndarray], fill: int) -> Tensor:
    length = -(-max(1, *map(len, arrays)) // 8) * 8  # A GPU's attention is fastest so.
    table = np.full((len(arrays), length, *arrays[0].shape[1:]), fill, arrays[0].dtype)
    for row, array in zip(table, arrays, strict=True):
        row[: len(array)] = array
    return torch.from_numpy(table)


def losses(network: Network, batch: Batch) -> Tensor:
    """Each of `LOSSES`, weighted, and summed over the batch."""
    *given, tags, sureness, mentions, pairs, targets = (each.to(DEVICE, non_blocking=True) for each in batch)
    inputs = Inputs(*given)
    with mixed_precision():
        states = network(inputs).float()
    logs = network.tagger(states).log_softmax(-1)
    allowed = tags[..., None] >> torch.arange(logs.shape[-1], device=DEVICE) & 1 == 1
    inside, outside = (logs.masked_fill(mask, -1e4).logsumexp(-1) for mask in (~allowed, allowed))
    tagging = -(sureness * inside + (1 - sureness) * outside).sum()

    with mixed_precision(on_cpu=False):  # There, each of the head's many small shapes would compile a kernel.
        scores = network.pairs(states, mentions, pairs, inputs.words[..., 2]).float()
    scores, targets = torch.cat([scores, network.recall(states, mentions, pairs)[..., None]], -1), targets.float()
    each = binary_cross_entropy_with_logits(scores, targets.clamp(0, 1), reduction="none")
    by_label = (each * (targets >= 0) * targets.clamp(min=1)).sum((0, 1))
    coreference, recall = by_label[len(network.manifest.relations)], by_label[-1]
    parts = tagging, by_label.sum() - coreference - recall, coreference, recall
    return torch.stack([part * weight for part, weight in zip(parts, _WEIGHTS, strict=True)])
