"""Trains a teacher or a student. The same command goes on from the last checkpoint."""

import hashlib
import random
import time
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import msgspec
import torch
from tokenizers import Tokenizer
from torch.utils.data import DataLoader, Dataset
from tqdm import tqdm

from kbp.core.errors import KbpError
from kbp.extraction.encoder.windows import Windower
from kbp.extraction.model import Manifest
from kbp.train.augment import Augmenter
from kbp.train.bases import Base
from kbp.train.batches import LOSSES, Batch, batches, losses
from kbp.train.hardware import DEVICE, LOADERS
from kbp.train.mix import Schedule
from kbp.train.network import Network, Shape
from kbp.train.pruning import pruned
from kbp.train.samples import Sampler
from kbp.train.sources.corpus import Corpus

_CHECKPOINT_SECONDS = 120
_WARM_UP = 0.04
_PIECES_AN_EXAMPLE = 15  # A tenth of the usual, so that a lesson has about ten batches to sort its windows into.


class Lessons(Dataset[list[Batch]]):
    """Random draws from the corpus, each source in proportion to its passes. A lesson depends only on its number."""

    def __init__(self, corpus: Corpus, base: Base, schedule: Schedule) -> None:
        self._sources = list(corpus.train.values())
        self._weights = [corpus.passes[name] * len(examples) for name, examples in corpus.train.items()]
        self._size, self._pieces = (
            min(schedule.batch // _PIECES_AN_EXAMPLE, round(sum(self._weights)) + 1),
            schedule.batch,
        )
        self._count = max(1, round(max(schedule.rounds * sum(self._weights), schedule.least_examples) / self._size))
        manifest = base.network.manifest
        self._sampler = Sampler(Windower(Tokenizer.from_str(base.tokenizer), manifest), manifest)
        self._augmenter = Augmenter(
            examples[at] for examples in self._sources for at in range(min(len(examples), 3000))
        )

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, number: int) -> list[Batch]:
        rng = random.Random(number)
        examples = map(rng.choice, rng.choices(self._sources, self._weights, k=self._size))
        samples = (self._sampler.samples(each, self._augmenter.vary(each, rng), rng) for each in examples)
        return batches(chain.from_iterable(samples), self._pieces, rng)


def train_encoder(corpus: Corpus, base: Base, schedule: Schedule, checkpoint: Path) -> Base:
    if not corpus.train:
        raise KbpError("there is nothing to train the encoder on; give labelled passages, or --raw and the silver step")
    torch.manual_seed(0)
    lessons, key = Lessons(corpus, base, schedule), _key(corpus, base, schedule)
    saved = torch.load(checkpoint, map_location=DEVICE) if checkpoint.exists() else {}
    if saved.get("key") != key:  # It is of other data or settings.
        saved = {"lesson": 0, "done": 0.0}
    network = (load_trained(checkpoint).network if saved["lesson"] else _resized(base.network, schedule, lessons)).to(
        DEVICE
    )
    network.pieces.requires_grad_(schedule.embeddings)
    for layer in network.layers:
        layer.dropout = schedule.dropout
    optimiser = _optimiser(network, schedule)
    if saved["lesson"] and saved["done"] < 1:
        optimiser.load_state_dict(saved["optimiser"])

    def save(lesson: int, done: float) -> None:
        about = {"shape": tuple(network.shape), "manifest": msgspec.json.encode(network.manifest).decode()}
        progress = {"key": key, "lesson": lesson, "done": done, "optimiser": optimiser.state_dict() if done < 1 else {}}
        partial = checkpoint.with_suffix(".partial")
        torch.save(about | progress | {"network": network.state_dict(), "tokenizer": base.tokenizer}, partial)
        partial.replace(checkpoint)

    saved_at = time.monotonic()
    for lesson, done in _train(network.train(), optimiser, lessons, schedule, saved["lesson"], saved["done"]):
        if done >= 1 or time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
            save(lesson, done)
            saved_at = time.monotonic()
    return Base(network.eval().cpu(), base.tokenizer)


def load_trained(checkpoint: Path) -> Base:
    saved = torch.load(checkpoint, map_location="cpu")
    network = Network(Shape(*saved["shape"]), msgspec.json.decode(saved["manifest"], type=Manifest))
    network.load_state_dict(saved["network"])
    return Base(network.eval(), saved["tokenizer"])


def _key(corpus: Corpus, base: Base, schedule: Schedule) -> str:
    sources = [
        (name, corpus.passes[name], len(examples), examples[-1].text.plain) for name, examples in corpus.train.items()
    ]
    start = base.network.norm.weight.tolist()
    return hashlib.sha256(msgspec.json.encode([corpus.digest, sources, start, schedule])).hexdigest()


def _resized(network: Network, schedule: Schedule, lessons: Lessons) -> Network:
    changes = {name: size for name, size in msgspec.structs.asdict(schedule.shape).items() if size is not None}
    if larger := [name for name, size in changes.items() if size > getattr(network.shape, name)]:
        raise KbpError(f"the mix asks for more {larger[0]} than the base model's {getattr(network.shape, larger[0])}")
    shape = network.shape._replace(**changes)
    if shape == network.shape:
        return network
    return pruned(network.to(DEVICE), shape._replace(piece_layers=min(shape.piece_layers, shape.layers)), lessons[0])


def _optimiser(network: Network, schedule: Schedule) -> torch.optim.Optimizer:
    heads = [weights for part in (network.tagger, network.keys, network.pairs) for weights in part.parameters()]
    body = [each for each in network.parameters() if each.requires_grad and not any(each is head for head in heads)]
    groups = [{"params": body, "peak": schedule.rate}, {"params": heads, "peak": schedule.head_rate}]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)


def _train(
    network: Network, optimiser: torch.optim.Optimizer, lessons: Lessons, schedule: Schedule, first: int, done: float
) -> Iterator[tuple[int, float]]:
    """After each lesson, gives the number of the next and the share of the training that is done."""
    if done >= 1:
        return
    remaining = range(first, len(lessons))
    loader = DataLoader(lessons, None, sampler=remaining, num_workers=LOADERS, pin_memory=DEVICE == "cuda")
    seconds = schedule.minutes * 60 or float("inf")
    started, read = time.monotonic() - done * schedule.minutes * 60, 0
    with tqdm(total=100, initial=int(100 * done), unit="%", mininterval=10, smoothing=0) as bar:
        for number, lesson in zip(remaining, loader, strict=True):
            total, pieces = torch.zeros(len(LOSSES), device=DEVICE), 0
            for step, batch in enumerate(lesson):
                done = max((number + (step + 0.5) / len(lesson)) / len(lessons), (time.monotonic() - started) / seconds)
                for group in optimiser.param_groups:
                    group["lr"] = group["peak"] * max(0, min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP)))
                parts = losses(network, batch)
                (parts.sum() * 100 / schedule.batch).backward()
                torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
                optimiser.step()
                optimiser.zero_grad()
                total, pieces = total + parts.detach(), pieces + int(batch[3].count_nonzero())
            read, done = read + pieces, max(done, (number + 1) / len(lessons))
            shown = (
                f"{name} {100 * loss / max(1, pieces):.2f}" for name, loss in zip(LOSSES, total.tolist(), strict=True)
            )
            bar.set_postfix_str(f"{read:,} pieces; loss in 100: {', '.join(shown)}", refresh=False)
            bar.update(min(100, int(100 * done)) - bar.n)
            yield number + 1, done
            if done >= 1:
                return
