"""Trains every model, in order, into one model folder."""

import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

from kbp.core.errors import KbpError
from kbp.core.files import RESOURCES
from kbp.core.settings import choose_settings
from kbp.documents.corpus import read_corpus
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction.pipeline import Pipeline
from kbp.extraction.reading import Reading
from kbp.train.combination import train_combination
from kbp.train.distant import distant_examples
from kbp.train.harpoon import train_harpoon
from kbp.train.raw_patterns import train_raw_patterns
from kbp.train.sources.corpus import Corpus, load_corpus
from kbp.train.svm import train_svm

STEPS = ("encoder", "vectors", "svm", "raw-patterns", "harpoon", "combination")


@dataclass
class Recipe:
    labelled: Sequence[Path]
    out: Path
    work: Path
    public: Path | None = None
    facts: Path | None = None
    raw: Path | None = None
    steps: Sequence[str] = STEPS
    rounds: int = 14


def train(recipe: Recipe) -> None:
    """What the chosen steps do not train is taken from the shipped model, so the folder is always whole."""
    _check(recipe)
    recipe.out.mkdir(parents=True, exist_ok=True)
    recipe.work.mkdir(parents=True, exist_ok=True)
    corpus = load_corpus(recipe.labelled, recipe.public, recipe.work)
    for shipped in (RESOURCES / "model").iterdir():
        if shipped.is_file() and not (recipe.out / shipped.name).exists():
            shutil.copyfile(shipped, recipe.out / shipped.name)
    if "encoder" in recipe.steps:
        _train_encoder(corpus, recipe)
    if "vectors" in recipe.steps:
        from kbp.train.vectors import build_vectors

        build_vectors(recipe.out)
    examples = list(chain.from_iterable(corpus.train.values()))
    if recipe.facts and recipe.raw:
        examples += distant_examples(recipe.facts, _tagged(recipe.raw, recipe.out))
    for step, trainer in {"svm": train_svm, "raw-patterns": train_raw_patterns, "harpoon": train_harpoon}.items():
        if step in recipe.steps:
            trainer(examples, recipe.out)
    if "combination" in recipe.steps:
        train_combination(chain.from_iterable(corpus.calibration.values()), recipe.out)


def _check(recipe: Recipe) -> None:
    if bool(recipe.facts) != bool(recipe.raw):
        raise KbpError("distant supervision needs both --facts and --raw")
    if not (recipe.labelled or recipe.public or recipe.facts):
        raise KbpError("there is nothing to train on; give labelled passages, --public, or --facts and --raw")
    needs_torch = recipe.public or {"encoder", "vectors"}.intersection(recipe.steps)
    if needs_torch and not all(map(find_spec, ("torch", "transformers", "onnx"))):
        raise KbpError('the encoder, the vectors and the public data need torch: pip install ".[train]"')


def _train_encoder(corpus: Corpus, recipe: Recipe) -> None:
    from kbp.train.encoder import Phase, train_encoder
    from kbp.train.export import export_network

    if not corpus.train:
        raise KbpError("the encoder needs labelled passages; with only --facts, give --steps svm raw-patterns harpoon")
    warm_up = [Phase("warm-up", 2, share=0, floor=0.4)] if recipe.public else []
    network = train_encoder(corpus, [*warm_up, Phase("main", recipe.rounds, share=1)], recipe.work)
    export_network(network, recipe.work / "tokenizer.json", recipe.out)


def _tagged(corpus: Path, model: Path) -> Iterator[Reading]:
    pipeline = Pipeline.of(choose_settings("paper", model=str(model), validators=()))
    for text in (Text(document) for document in read_corpus(corpus) if isinstance(document, Document)):
        yield pipeline.analyse(text).reading
