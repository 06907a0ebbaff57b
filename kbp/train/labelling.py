"""Has a model label raw text, as silver."""

import hashlib
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from pathlib import Path

import msgspec
from tqdm import tqdm

from kbp.core.schema import TAC
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction.encoder.encoder import Encoder
from kbp.extraction.encoder.graphs import Graphs
from kbp.extraction.mentions.literals import find_literals
from kbp.train.sources.silver import SilverRow, silver_line

_PASSAGE_WORDS = 130  # It then nearly always fits one window, so that all its pairs are scored.
_LEAST_WORDS = 5


def label_texts(graphs: Graphs, weights: Path, texts: Iterable[Text], out: Path) -> None:
    """A passage's id is a hash of its text and of the `weights`, so a stopped run labels only what is left."""
    with weights.open("rb") as file:
        model = hashlib.file_digest(file, "sha256").digest()
    encoder, partial = Encoder(graphs, TAC), out.with_suffix(".partial")
    known = {**_lines(out), **_lines(partial)}
    wanted = {}
    with partial.open("w", encoding="utf-8") as file:
        file.writelines(line + "\n" for line in known.values())
        for passage in tqdm((each for text in texts for each in _passages(text)), desc="Silver", unit=" passages"):
            key = hashlib.blake2b(passage.plain.encode(), digest_size=8, key=model).hexdigest()
            if key not in known:
                known[key] = silver_line(key, encoder.read(passage, find_literals(passage)))
                print(known[key], file=file, flush=True)
            wanted[key] = known[key]
    partial.write_text("".join(line + "\n" for line in wanted.values()), encoding="utf-8")
    partial.replace(out)


def _lines(path: Path) -> dict[str | int, str]:
    """Without a last line that a kill cut short."""
    lines = path.read_bytes().split(b"\n")[:-1] if path.exists() else []
    return {msgspec.json.decode(line, type=SilverRow).id: line.decode() for line in lines}


def _passages(text: Text) -> Iterator[Text]:
    openers: list[int] = []
    for (first, last), following in zip(text.sentences, [*text.bounds[2:], None], strict=False):
        openers.append(first)
        if following is None or following - openers[0] > _PASSAGE_WORDS:
            if last - openers[0] >= _LEAST_WORDS:
                sentences = [text.string(a, b) + " " for a, b in pairwise([*openers, last])]
                spans = list(pairwise(accumulate(map(len, sentences), initial=0)))
                yield Text(Document("passage", "".join(sentences).rstrip()), spans, text.language)
            openers = []
