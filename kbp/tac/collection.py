"""The documents that a KB may cite: a corpus folder, or a list of `docid TAB length`, optionally `TAB path`."""

import re
from collections.abc import Iterator
from pathlib import Path

from kbp.core.files import read_text
from kbp.core.tables import Column
from kbp.documents.corpus import read_corpus
from kbp.documents.document import Document
from kbp.tac.tables import DOCUMENT, read_records, whole_number

_COLUMNS = DOCUMENT, Column("length"), Column("path", "file", required=False)


def _listed(path: Path) -> Iterator[tuple[str, int, str]]:
    def parse(cells: list[str]) -> tuple[str, int, str]:
        return cells[0], whole_number(cells[1], "the length"), "".join(cells[2:3])

    return (entry for _, entry in read_records(path, "a document list", _COLUMNS, parse, re.compile(r"\S*\d\S*")))


def read_lengths(path: Path) -> dict[str, int]:
    if path.is_dir():
        return {doc: len(raw) for doc, raw in read_texts(path)}
    return {doc: length for doc, length, _ in _listed(path)}


def read_texts(path: Path) -> Iterator[tuple[str, str]]:
    """The id and raw text of each document that has one. A listed path is relative to the list, or else to here."""
    if path.is_dir():
        yield from ((document.id, document.raw) for document in read_corpus(path) if isinstance(document, Document))
        return
    for doc, _, file in _listed(path):
        if file:
            yield doc, read_text(beside if (beside := path.parent / file).exists() else Path(file))
