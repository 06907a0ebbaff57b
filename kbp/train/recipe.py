"""Trains every model, in order, into one model folder."""

import logging
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

from kbp.core.errors import KbpError
from kbp.core.settings import choose_settings
from kbp.documents.corpus import read_corpus
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction.encoder.graphs import Graphs, OnnxGraphs
from kbp.extraction.model import MANIFEST, SHIPPED, load_model, write_manifest
from kbp.extraction.pipeline import Pipeline
from kbp.train.combination import train_combination
from kbp.train.distant import distant_examples
from kbp.train.harpoon import train_harpoon
from kbp.train.labelling import label_texts
from kbp.train.mix import Mix, read_mix
from kbp.train.raw_patterns import train_raw_patterns
from kbp.train.resolver import train_resolver
from kbp.train.sources.corpus import Corpus, load_corpus
from kbp.train.sources.example import Example
from kbp.train.sources.names import NameFinder
from kbp.train.sources.silver import Silver
from kbp.train.svm import train_svm

_SCORERS = {"svm": train_svm, "raw-patterns": train_raw_patterns, "harpoon": train_harpoon}
STEPS = ("teacher", "silver", "encoder", "vectors", *_SCORERS, "resolver", "combination")
# These start from nothing, so with fewer labelled passages they would do worse than the base's, which they replace.
_ENOUGH_FOR_SCORERS, _ENOUGH_TO_CALIBRATE = 1500, 150

log = logging.getLogger(__name__)


@dataclass
class Recipe:
    """docs/training.md describes each field, as an option of `kbp train`."""

    labelled: Sequence[Path]
    out: Path
    work: Path
    public: Path | None = None
    raw: Path | None = None
    facts: Path | None = None
    base: str = str(SHIPPED)
    teacher: str = ""
    steps: Sequence[str] = ()  # By default, those that there is data for.
    mix: Mix = field(default_factory=read_mix)


def train(recipe: Recipe) -> list[str]:
    """Gives the steps that ran. What they do not train is taken from the base model, so the folder is always whole."""
    _check(recipe)
    run = _Run(recipe)
    steps = [step for step in STEPS if step in recipe.steps] or run.default_steps()
    if {"teacher", "encoder", "vectors"}.intersection(steps) and not all(
        map(find_spec, ("torch", "transformers", "onnx"))
    ):
        raise KbpError('the teacher, the encoder and the vectors need torch: pip install ".[train]"')
    run.fill_folder()
    for step in steps:
        log.info("Step: %s", step)
        if step in _SCORERS:
            _SCORERS[step](run.scorers_examples, recipe.out)
        else:
            getattr(run, step)()
    return steps


def _check(recipe: Recipe) -> None:
    if recipe.facts and not recipe.raw:
        raise KbpError("distant supervision needs both --facts and --raw")
    if "silver" in recipe.steps and not recipe.raw:
        raise KbpError("the silver step needs the text to label; give --raw")
    if "teacher" in recipe.steps and not recipe.teacher:
        raise KbpError(
            "the teacher step needs a model to start from; give --teacher, such as FacebookAI/xlm-roberta-large"
        )
    if not (recipe.labelled or recipe.public or recipe.raw or "vectors" in recipe.steps):
        raise KbpError("there is nothing to train on; give labelled passages, --public or --raw")
    for path in filter(None, (recipe.public, recipe.raw)):
        if not path.exists():
            raise KbpError(f"{path}: no such file or folder")
    if recipe.out.resolve() == Path(recipe.base).resolve():
        raise KbpError(
            f"{recipe.out}: it is the base model, which a stopped run needs in order to go on; choose another"
        )


class _Run:
    """Each step reads what those before it left in the two folders, so any can be run alone."""

    def __init__(self, recipe: Recipe) -> None:
        self._recipe, self._out = recipe, recipe.out
        self._teacher, self._silver = recipe.work / "teacher.pt", recipe.work / "silver.jsonl"
        self._start = load_model(recipe.base if Path(recipe.base, "encoder.onnx").is_file() else SHIPPED)
        recipe.work.mkdir(parents=True, exist_ok=True)

    def default_steps(self) -> list[str]:
        recipe, corpus = self._recipe, self._corpus
        wanted = {
            "teacher": recipe.teacher,
            "silver": recipe.raw and (recipe.teacher or corpus.train or not recipe.facts),
            "encoder": corpus.train or (recipe.raw and not recipe.facts),
            **dict.fromkeys(_SCORERS, recipe.facts or sum(map(len, corpus.labelled().values())) >= _ENOUGH_FOR_SCORERS),
            **dict.fromkeys(["resolver", "combination"], len(self._calibration) >= _ENOUGH_TO_CALIBRATE),
        }
        if not any(wanted.values()):
            raise KbpError("there is nothing to train on: the files hold no labelled passage")
        return [step for step in STEPS if wanted.get(step)]

    def fill_folder(self) -> None:
        self._out.mkdir(parents=True, exist_ok=True)
        if not (self._out / "encoder.onnx").exists():  # Else it may be of another format.
            write_manifest(self._start.manifest, self._out)
        for path in self._start.folder.iterdir():
            if path.is_file() and path.name != MANIFEST and not (self._out / path.name).exists():
                shutil.copyfile(path, partial := self._out / ".partial")
                partial.replace(self._out / path.name)

    def teacher(self) -> None:
        from kbp.train.bases import load_base
        from kbp.train.encoder import train_encoder

        labelled = Corpus(self._corpus.labelled(), passes=self._corpus.passes, digest=self._corpus.digest)
        train_encoder(labelled, load_base(self._recipe.teacher), self._recipe.mix.teacher, self._teacher)

    def silver(self) -> None:
        """Without a teacher, the base model labels the text, which keeps a student from forgetting what it knew."""
        graphs: Graphs
        if self._teacher.exists():
            from kbp.train.encoder import load_trained
            from kbp.train.graphs import TorchGraphs

            graphs, source = TorchGraphs(load_trained(self._teacher)), self._teacher
        else:
            graphs, source = OnnxGraphs(self._start), self._start.folder / "encoder.onnx"
        label_texts(graphs, source, self._raw_texts(), self._silver)

    def encoder(self) -> None:
        from kbp.train.bases import load_base
        from kbp.train.encoder import train_encoder
        from kbp.train.export import export_model

        recipe, corpus = self._recipe, self._corpus
        if self._silver.exists() and (source := recipe.mix.sources["raw"]).passes:
            corpus.add("raw", source, Silver([self._silver]))
        export_model(
            train_encoder(corpus, load_base(recipe.base), recipe.mix.student, recipe.work / "student.pt"), self._out
        )

    def vectors(self) -> None:
        from kbp.train.vectors import build_vectors

        build_vectors(self._out)

    def resolver(self) -> None:
        train_resolver(self._calibration, self._out)

    def combination(self) -> None:
        train_combination(self._calibration, self._out)

    @cached_property
    def scorers_examples(self) -> list[Example]:
        """Their wordings are English."""
        examples = [each for each in chain.from_iterable(self._corpus.labelled().values()) if _is_english(each)]
        if self._recipe.facts:
            pipeline = Pipeline.of(choose_settings(model=str(self._out), validators=("neural",)))
            examples += distant_examples(self._recipe.facts, (pipeline.analyse(t).reading for t in self._raw_texts()))
        return examples

    @cached_property
    def _corpus(self) -> Corpus:
        recipe, finder = self._recipe, NameFinder(self._start, self._recipe.work / "names.jsonl")
        is_read = not recipe.steps or "encoder" in recipe.steps  # Only the student learns from silver.
        sources = {name: each for name, each in recipe.mix.sources.items() if is_read or each.reader != "silver"}
        return load_corpus(sources, recipe.labelled, recipe.public, finder)

    @property
    def _calibration(self) -> list[Example]:
        return list(filter(_is_english, chain.from_iterable(self._corpus.calibration.values())))

    def _raw_texts(self) -> Iterator[Text]:
        for item in read_corpus(self._recipe.raw) if self._recipe.raw else ():
            if isinstance(item, Document):
                yield Text(item)
            else:
                log.warning("Skipped %s: %s", item.source, item.cause)


def _is_english(example: Example) -> bool:
    return example.text.language.code == "en"
