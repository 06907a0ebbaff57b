"""Reads a folder, or one file, as documents."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct, structs

from kbp.documents.document import Document
from kbp.documents.ldc import is_ldc, split_ldc
from kbp.documents.markup import iso_date
from kbp.errors import DocumentError, KbpError
from kbp.files import decode

_LDC_ID_DATE = re.compile(r"[A-Z]{3}_(?:[A-Z]{3}_|[A-Z]{2}_[^\W_]+_)(\d{8})[._]")


class Skipped(Struct, frozen=True):
    source: str
    cause: str


def corpus_files(corpus: Path) -> list[Path]:
    """The corpus's files in a fixed order, without hidden ones."""
    if not corpus.exists():
        raise KbpError(f"{corpus}: no such file or folder")
    if not corpus.is_dir():
        return [corpus]
    found = (path for path in corpus.rglob("*") if not path.is_dir())
    return sorted(path for path in found if not any(part.startswith(".") for part in path.relative_to(corpus).parts))


def read_corpus(corpus: Path, from_doc_tag: bool = False) -> Iterator[Document | Skipped]:
    """Each document, under an id that is legal in TAC files and unique, or why a file could not be read."""
    taken: set[str] = set()
    for path in corpus_files(corpus):
        source = path.name if path == corpus else path.relative_to(corpus).as_posix()
        try:
            for document in _read_file(path, source, from_doc_tag):
                yield _with_unique_id(document, taken)
        except (OSError, DocumentError) as error:
            yield Skipped(source, getattr(error, "strerror", None) or str(error))


def _read_file(path: Path, source: str, from_doc_tag: bool) -> Iterator[Document]:
    content = decode(path.read_bytes())
    if "\0" in content:
        raise DocumentError("it is a binary file, not text")
    if not content.strip():
        raise DocumentError("it is empty")
    ldc = is_ldc(content)
    for name, raw in split_ldc(content, from_doc_tag) if ldc else [("", content)]:
        name = name or path.stem
        dated = _LDC_ID_DATE.match(name)
        yield Document(name, raw, ldc or path.suffix.lower() == ".xml", iso_date(dated[1]) if dated else None, source)


def _with_unique_id(document: Document, taken: set[str]) -> Document:
    name = re.sub(r"[^\w.+=@~()-]", "_", document.id)
    while name in taken:
        name += "_" + hashlib.blake2b(document.source.encode(errors="replace"), digest_size=3).hexdigest()
    taken.add(name)
    return structs.replace(document, id=name)
