"""A full-text index of a corpus, in SQLite FTS5."""

import hashlib
import logging
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from kbp.complete.snippets import Snippet, cut_snippets
from kbp.complete.words import index_terms
from kbp.core.errors import KbpError
from kbp.documents.corpus import corpus_files, read_corpus
from kbp.documents.document import Document
from kbp.documents.text import strip

_FORMAT = 2  # Raise it when snippets or terms change, so that old indexes are rebuilt.
_BACKGROUND_SNIPPETS = 5000
# Terms are made here, as SQLite's own tokenizers split words at combining marks or miss short Chinese ones.
_TABLES = """
    PRAGMA journal_mode = OFF;
    CREATE TABLE corpus (fingerprint TEXT);
    CREATE TABLE snippets (text TEXT, source TEXT, start INTEGER);
    CREATE VIRTUAL TABLE terms USING fts5(units, content='', tokenize='ascii');
"""
# The rank is BM25.
_SEARCH = """
    SELECT text, source, start FROM (SELECT rowid, rank FROM terms WHERE terms MATCH ? ORDER BY rank LIMIT ?) AS best
    JOIN snippets ON snippets.rowid = best.rowid ORDER BY best.rank, best.rowid
"""

log = logging.getLogger(__name__)


class Index:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._match = lru_cache(maxsize=256)(self._select)

    @classmethod
    def of_corpus(cls, corpus: Path, cache: Path) -> "Index":
        """Built in the `cache` folder on first use, and again when a file of the corpus changes."""
        stats = [
            (file.relative_to(corpus), file.stat().st_size, file.stat().st_mtime_ns)
            for file in corpus_files(corpus)
            if file.exists()
        ]
        path, fingerprint = cache / f"{_digest(corpus.resolve())}.sqlite", _digest((_FORMAT, stats))
        if _fingerprint(path) != fingerprint:
            _build(corpus, path, fingerprint)
        return cls(sqlite3.connect(path))

    @classmethod
    def of_documents(cls, documents: Iterable[Document]) -> "Index":
        """A temporary one."""
        database = sqlite3.connect("")
        _fill(database, documents)
        return cls(database)

    def search(self, terms: Sequence[str], limit: int) -> list[Snippet]:
        """Snippets with all the terms come first, then those with the subject and one other, then the subject alone."""
        subject, *others = (f'"{index_terms(term)}"' for term in terms)
        if subject == '""':
            return []
        # Last come words that merely begin like the subject, as it may have an ending joined to it.
        # A single character is mostly a unit of its own, and is costly to look up in that way.
        queries = [subject, subject + "*"] if len(subject.strip('"').split()[-1]) > 1 else [subject]
        if len(self._match(subject, limit)) == limit:
            others = [other for other in reversed(others) if other != '""']
            queries[:0] = " AND ".join([subject, *others]), *(f"{subject} AND {other}" for other in others)
        found: dict[Snippet, None] = {}
        for query in queries:
            if len(found) < limit:
                found |= dict.fromkeys(self._match(query, limit))
        return list(found)[:limit]

    def background(self) -> list[str]:
        query = "SELECT text FROM snippets WHERE rowid % (SELECT max(rowid) / ? + 1 FROM snippets) = 0"
        return [text for (text,) in self._database.execute(query, [_BACKGROUND_SNIPPETS])]

    def _select(self, query: str, limit: int) -> list[Snippet]:
        return [Snippet(*row) for row in self._database.execute(_SEARCH, (query, limit))]


def _digest(value: object) -> str:
    return hashlib.blake2b(ascii(value).encode(), digest_size=12).hexdigest()


def _fingerprint(path: Path) -> str | None:
    """Of the corpus that an index was built from; None if the index is missing or damaged."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            return database.execute("SELECT max(fingerprint) FROM corpus").fetchone()[0]
    except sqlite3.Error:
        return None


def _build(corpus: Path, path: Path, fingerprint: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as folder:  # So that a stopped build leaves no half of an index.
            draft = Path(folder) / path.name
            with closing(sqlite3.connect(draft)) as database, database:
                if not _fill(database, _readable(corpus)):
                    raise KbpError(f"{corpus}: it holds no readable text")
                database.execute("INSERT INTO corpus VALUES (?)", [fingerprint])
            draft.replace(path)
    except (OSError, sqlite3.Error) as error:
        raise KbpError(
            f"{path.parent}: cannot write the index ({error}); choose another folder with --cache"
        ) from error


def _fill(database: sqlite3.Connection, documents: Iterable[Document]) -> int:
    """Index the documents, and say how many snippets they gave."""
    snippets = (snippet for document in documents for snippet in cut_snippets(strip(document).text, document.id))
    database.executescript(_TABLES)
    database.create_function("index_terms", 1, index_terms)
    count = database.executemany("INSERT INTO snippets VALUES (?, ?, ?)", snippets).rowcount
    database.execute("INSERT INTO terms (rowid, units) SELECT rowid, index_terms(text) FROM snippets")
    database.execute("INSERT INTO terms (terms) VALUES ('optimize')")
    return count


def _readable(corpus: Path) -> Iterator[Document]:
    for item in read_corpus(corpus):
        if isinstance(item, Document):
            yield item
        else:
            log.warning("Skipped %s: %s", item.source, item.cause)
