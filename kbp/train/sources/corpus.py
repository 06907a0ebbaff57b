"""All the training data that a mix names, divided into parts."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from kbp.core.errors import KbpError
from kbp.train.mix import DataSource
from kbp.train.sources import mentions, relations
from kbp.train.sources.archives import read_jsonl
from kbp.train.sources.example import Example
from kbp.train.sources.names import NameFinder
from kbp.train.sources.narrow import narrow, ordinary_words
from kbp.train.sources.passages import article_ids, read_articles, read_passages
from kbp.train.sources.silver import Silver, silver_texts


@dataclass
class Corpus:
    """The examples of each source, in each part."""

    train: dict[str, Sequence[Example]] = field(default_factory=dict)
    calibration: dict[str, list[Example]] = field(default_factory=dict)
    test: dict[str, list[Example]] = field(default_factory=dict)
    passes: dict[str, float] = field(default_factory=dict)
    digest: str = ""  # Of the labelled files.

    def add(self, name: str, source: DataSource, examples: Sequence[Example]) -> None:
        self.passes[name] = source.passes
        if isinstance(examples, Silver):
            self.train |= {name: examples} if examples else {}
            return
        for example in examples:
            getattr(self, example.split(source.calibration, source.test)).setdefault(name, []).append(example)

    def labelled(self) -> dict[str, Sequence[Example]]:
        """The training part, without silver."""
        return {name: examples for name, examples in self.train.items() if not isinstance(examples, Silver)}


def load_corpus(
    sources: dict[str, DataSource], labelled: Sequence[Path], public: Path | None, finder: NameFinder | None = None
) -> Corpus:
    """`finder` supplies the names that some public sets leave unmarked. Without it, those and silver are left out."""
    files = _labelled_files(labelled)
    corpus = Corpus(digest=hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest())
    articles = article_ids(path for path in files if path.suffix == ".jsonl")
    texts = _article_texts(public, articles) if public and articles else {}
    readers: dict[str, Callable[[list[Path]], Sequence[Example]]] = {
        "passages": read_passages,
        "articles": lambda paths: read_articles(paths, texts),
        "silver": lambda paths: Silver(paths, articles) if finder else [],
        "knowledgenet": lambda paths: relations.knowledgenet(paths[0], finder) if finder else [],
        "fewrel": lambda paths: relations.fewrel(paths[0], finder) if finder else [],
        "redocred": lambda paths: relations.docred(paths[0], complete=True),
    }
    for module, names in (relations, "docred core fire"), (mentions, "conll uner gap gum meantime litbank"):
        readers |= {name: _each_file(getattr(module, name)) for name in names.split()}
    for name, source in sources.items():
        if source.reader not in readers:
            raise KbpError(f"the mix gives {name} the reader '{source.reader}'; choose from {', '.join(readers)}")
        paths = [path for path in files if source.labelled and _fits(path, source.labelled)]
        files = [path for path in files if path not in paths]
        paths += sorted(public.glob(source.public)) if public and source.public else []
        if paths and source.passes:
            corpus.add(name, source, readers[source.reader](paths))
    examples = list(chain.from_iterable(corpus.labelled().values()))
    ordinary = ordinary_words(example for example in examples if example.is_exhaustive)
    for example in (example for example in examples if not example.is_exhaustive):
        narrow(example, ordinary)
    return corpus


def _labelled_files(labelled: Iterable[Path]) -> list[Path]:
    files = []
    for path in labelled:
        if not path.exists():
            raise KbpError(f"{path}: no such file or folder")
        files += (
            sorted(each for each in path.rglob("*") if each.suffix.lower() in (".txt", ".jsonl"))
            if path.is_dir()
            else [path]
        )
    return files


def _fits(path: Path, pattern: str) -> bool:
    """Whatever is not JSON Lines holds passages."""
    return path.with_suffix(".jsonl" if path.suffix == ".jsonl" else ".txt").match(pattern)


def _each_file(read: Callable[[Path], list[Example]]) -> Callable[[list[Path]], list[Example]]:
    return lambda paths: [example for path in paths for example in read(path)]


def _article_texts(public: Path, wanted: set[str]) -> dict[str, str]:
    """Stand-off labels describe raw documents, or the text of silver ones."""
    raw = {row["doc"]: row["text"] for path in sorted(public.glob("raw-text/*.jsonl.xz")) for row in read_jsonl(path)}
    return raw | (silver_texts(sorted(public.glob("silver/en*.jsonl.xz")), wanted) if wanted - raw.keys() else {})
