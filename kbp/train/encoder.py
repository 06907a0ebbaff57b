"""Trains the encoder, in rounds that each end with a checkpoint."""

import random
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import torch
from tqdm import tqdm
from transformers import AutoTokenizer

from kbp.extraction.encoder.windows import Windower
from kbp.train.augment import Augmenter
from kbp.train.batches import Sample, batches, losses, samples
from kbp.train.hardware import DEVICE
from kbp.train.labels import NEW_MANIFEST
from kbp.train.network import BASE_MODEL, Network
from kbp.train.sources.corpus import SHARES, Corpus

_LOSS_WEIGHTS = (1.0, 1.0, 0.3)  # A window has many coreferent pairs, and they would drown the relations.


class Phase(NamedTuple):
    name: str
    rounds: int
    share: int  # Which of a source's two shares applies.
    rate: float = 2e-4
    floor: float = 0.0  # The part of the rate that is left at the end.


def train_encoder(corpus: Corpus, phases: list[Phase], work: Path, base_model: str = BASE_MODEL) -> Network:
    """Each phase starts from the one before. Rounds that `work` has a checkpoint of are not run again."""
    torch.manual_seed(0)
    network = Network(base_model).to(DEVICE)
    AutoTokenizer.from_pretrained(base_model).backend_tokenizer.save(str(work / "tokenizer.json"))
    windower = Windower(work / "tokenizer.json", NEW_MANIFEST)
    augmenter = Augmenter(chain.from_iterable(corpus.train.values()))
    for phase in phases:
        optimiser, checkpoint, done = _optimiser(network), work / f"{phase.name}.pt", 0
        if checkpoint.exists():
            saved = torch.load(checkpoint, map_location=DEVICE)
            network.load_state_dict(saved["network"])
            optimiser.load_state_dict(saved["optimiser"])
            done = saved["rounds"]
        for number in range(done, phase.rounds):
            rng = random.Random(f"{phase.name} {number}")
            stream = (
                sample
                for example in _draw(corpus, phase.share, number)
                for sample in samples(example, augmenter.vary(example, rng), windower, rng)
            )
            _train_round(network, optimiser, batches(stream, rng), phase, number)
            partial = checkpoint.with_suffix(".partial")
            torch.save(
                {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "rounds": number + 1}, partial
            )
            partial.replace(checkpoint)
    return network.eval().cpu()


def _draw(corpus: Corpus, share: int, number: int) -> Iterator:
    """A round takes each source's share from where the round before stopped."""
    for source, examples in corpus.train.items():
        order = random.Random(f"{source} {share}").sample(examples, len(examples))
        count = round(SHARES[source][share] * len(examples))
        yield from (order[index % len(order)] for index in range(number * count, (number + 1) * count))


def _optimiser(network: Network) -> torch.optim.Optimizer:
    trained = [(name, weights) for name, weights in network.named_parameters() if weights.requires_grad]
    groups = [
        {"params": [weights for name, weights in trained if (".bert." in name) == pretrained], "scale": scale}
        for pretrained, scale in ((True, 1.0), (False, 4.0))
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)


def _train_round(
    network: Network, optimiser: torch.optim.Optimizer, groups: list[list[Sample]], phase: Phase, number: int
) -> None:
    network.train()
    total, weights = torch.zeros(3), torch.tensor(_LOSS_WEIGHTS, device=DEVICE)
    progress = tqdm(groups, desc=f"{phase.name} {number + 1}/{phase.rounds}", mininterval=10)
    for step, batch in enumerate(progress, 1):
        done = (number + step / len(groups)) / phase.rounds
        for group in optimiser.param_groups:
            group["lr"] = phase.rate * group["scale"] * min(done / 0.03, 1 - done * (1 - phase.floor))
        parts = losses(network, batch)
        (parts @ weights).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        total += parts.detach().cpu()
        progress.set_postfix_str(
            "tags {:.2f}, relations {:.2f}, coreference {:.2f}".format(*total / step), refresh=False
        )
