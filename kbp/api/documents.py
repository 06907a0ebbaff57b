"""The Python interface to the readers of documents."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from kbp.documents.corpus import read_corpus
from kbp.documents.document import Document, Skipped
from kbp.documents.text import strip


def read(corpus: str | PathLike[str]) -> Iterator[Document | Skipped]:
    """The documents of a folder or a file, under the ids that a run gives them, and what could not be read."""
    return read_corpus(Path(corpus))


def readable_text(document: Document) -> str:
    """Without markup or quoted messages. Offsets do not index it, but `document.raw`."""
    return strip(document).text
