"""All the training data, divided into parts, with the share of each source in training."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from kbp.train.sources import mentions, relations
from kbp.train.sources.example import Example
from kbp.train.sources.narrow import narrow, ordinary_words
from kbp.train.sources.passages import read_articles, read_passages
from kbp.train.sources.teacher import Teacher

# Passes over each source in one round of the warm-up, which has public data alone, and in one of the main phase.
SHARES = {
    "passages": (0.0, 1.0),
    "articles": (0.0, 1.0),
    "knowledgenet": (1.0, 1.0),
    "redocred": (1.0, 0.4),
    "docred": (0.4, 0.15),
    "docred-names": (0.2, 0.02),
    "fewrel": (0.4, 0.08),
    "core": (0.5, 0.12),
    "fire": (0.5, 0.15),
    "distilled": (0.3, 0.08),
    "conll": (0.4, 0.25),
    "gap": (0.5, 0.15),
    "gum": (0.5, 0.12),
    "meantime": (0.5, 0.15),
    "litbank": (0.1, 0.02),
}
# The percentages kept out of training: for calibration, and for testing.
_HELD_OUT = {"passages": (7, 10), "articles": (16, 0), "knowledgenet": (7, 0)}


@dataclass
class Corpus:
    """The examples of each source, in each part."""

    train: dict[str, list[Example]] = field(default_factory=dict)
    calibration: dict[str, list[Example]] = field(default_factory=dict)
    test: dict[str, list[Example]] = field(default_factory=dict)

    def add(self, source: str, examples: Sequence[Example]) -> None:
        for example in examples:
            getattr(self, example.split(*_HELD_OUT.get(source, (0, 0)))).setdefault(source, []).append(example)


def load_corpus(labelled: Sequence[Path], public: Path | None, work: Path) -> Corpus:
    """Read labelled files and folders and, if their folder is given, the public data sets."""
    corpus = Corpus()
    corpus.add("passages", read_passages(labelled))
    if public is None:
        return corpus
    teacher, raw = Teacher(work / "teacher.jsonl"), mentions.raw_documents(public)
    for folder in filter(Path.is_dir, labelled):
        corpus.add("articles", read_articles(folder, raw))
    corpus.add("knowledgenet", relations.knowledgenet(public, teacher))
    corpus.add("redocred", relations.docred(public / "redocred" / "train.json.xz", complete=True))
    corpus.add("docred", relations.docred(public / "docred" / "train_annotated.json.xz"))
    corpus.add("docred-names", relations.docred(public / "docred" / "test_no_relations.json.xz"))
    corpus.add("fewrel", relations.fewrel(public, teacher))
    corpus.add("core", relations.core(public))
    corpus.add("fire", relations.fire(public))
    corpus.add("distilled", mentions.distilled(raw, teacher))
    corpus.add("conll", mentions.conll_names(public))
    for part in ("development", "validation"):
        corpus.add("gap", mentions.gap(public / "gap" / f"gap-{part}.tsv.xz"))
    corpus.add("gum", mentions.gum(public))
    corpus.add("meantime", mentions.meantime(public))
    corpus.add("litbank", mentions.litbank(public))
    examples = list(chain.from_iterable(corpus.train.values()))
    ordinary = ordinary_words(example for example in examples if example.is_exhaustive)
    for example in (example for example in examples if not example.is_exhaustive):
        narrow(example, ordinary)
    return corpus
