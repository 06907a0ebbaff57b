"""Reads a folder, or one file, as documents."""

import os
from collections.abc import Iterator
from pathlib import Path

from kbp.core.errors import KbpError
from kbp.documents.document import Document, Skipped
from kbp.documents.file import HIDDEN, File
from kbp.documents.formats import read
from kbp.documents.ids import Ids, precedence


def read_corpus(corpus: Path, from_doc_tag: bool = False) -> Iterator[Document | Skipped]:
    """Each document, under an id that is legal in TAC files and unique, or why something could not be read."""
    ids = Ids()
    for path in corpus_files(corpus):
        for item in read_file(path, source_name(path, corpus), from_doc_tag):
            yield ids.assign(item) if isinstance(item, Document) else item


def read_file(path: Path, source: str, from_doc_tag: bool = False) -> Iterator[Document | Skipped]:
    """What one file holds, which depends on its bytes and on `source` alone. See `with_unique_ids` for the ids."""
    return read(source, lambda: File(path, source, from_doc_tag))


def corpus_files(corpus: Path) -> list[Path]:
    """The corpus's files in a fixed order, without hidden ones.

    Links to folders, which may loop, and folders that cannot be listed are among them, for `read_file` to report.
    """
    if not corpus.exists():
        raise KbpError(f"{corpus}: no such file or folder")
    files: list[Path] = []
    folders = [corpus]
    while folders:
        folder = folders.pop()
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    if not HIDDEN.match(entry.name):
                        (folders if entry.is_dir(follow_symlinks=False) else files).append(Path(entry.path))
        except OSError:
            files.append(folder)
    return sorted(files, key=lambda path: precedence(source_name(path, corpus)))


def source_name(path: Path, corpus: Path) -> str:
    """A file's path within the corpus. Bytes that are not UTF-8 are spelled out, since no output could hold them."""
    name = path.name if path == corpus else path.relative_to(corpus).as_posix()
    return os.fsencode(name).decode(errors="backslashreplace")
