"""Opens the store: for any number of readers, and one writer at a time."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kbp.core.errors import KbpError

FILE = "kb.sqlite"
FORMAT = 1
_APPLICATION = int.from_bytes(b"kbp.")
_REMEDY = "delete it or choose another folder"


def open_store(out: Path) -> sqlite3.Connection:
    """A read-only connection to the KB of the last finished run. Within `BEGIN`, all queries see the same run."""
    path = _store_in(out)
    if path.is_file():
        # Sharing with a writer takes a file beside the store, which a read-only folder cannot have and does not need.
        is_frozen = not os.access(out, os.W_OK) and not (out / f"{FILE}-wal").exists()
        with _explained(path):
            uri = f"{path.resolve().as_uri()}?mode=ro&immutable={is_frozen:d}"
            db = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
            if _has_tables(db, path) and db.execute("SELECT 1 FROM meta WHERE name = 'summary'").fetchone():
                return db
            db.close()
    raise KbpError(f"{out}: it holds no knowledge base; build one with 'kbp run CORPUS --out {out}'")


@contextmanager
def writing(out: Path) -> Iterator[sqlite3.Connection]:
    """The folder's only writable connection. What is not committed when it ends is undone."""
    path = _store_in(out)
    out.mkdir(parents=True, exist_ok=True)
    with _explained(path), _locked(out), closing(sqlite3.connect(path)) as db:
        is_new = not _has_tables(db, path)
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -100000")
        if is_new:
            tables = Path(__file__).with_name("tables.sql").read_text(encoding="utf-8")
            marks = f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {FORMAT};"
            db.executescript(f"BEGIN; {tables} {marks} COMMIT;")
        yield db
        # An open reader keeps SQLite from removing its log. Unless that is emptied, each new reader scans all of it.
        db.rollback()
        db.executescript("PRAGMA busy_timeout = 500; PRAGMA wal_checkpoint(TRUNCATE)")


def _store_in(out: Path) -> Path:
    if file := next(filter(Path.is_file, [out, *out.parents]), None):
        raise KbpError(f"{file}: it is a file, and a knowledge base is a folder")
    return out / FILE


@contextmanager
def _locked(out: Path) -> Iterator[None]:
    """Hold SQLite's lock on an empty file. It works on every system, and ends with the process however that ends."""
    with closing(sqlite3.connect(out / ".lock", timeout=0)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise KbpError(f"{out}: another run is writing there; wait for it or choose another folder") from error
        yield


def _has_tables(db: sqlite3.Connection, path: Path) -> bool:
    """Whether the store is made. A file that is not ours to use is refused."""
    query = "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    application, version, tables = db.execute(query).fetchone()
    if tables and application != _APPLICATION:
        raise KbpError(f"{path}: it is not a kbp store; {_REMEDY}")
    if version > FORMAT:
        raise KbpError(f"{path}: a newer kbp wrote it (format {version}; this one reads {FORMAT}); upgrade kbp")
    return bool(tables)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        hint = "; is the disk full?" if error.sqlite_errorname.startswith("SQLITE_IOERR") else ""
        raise KbpError(f"{path}: {error}{hint}") from error
    except sqlite3.DatabaseError as error:
        if type(error) is not sqlite3.DatabaseError:  # Its subclasses are faults of the code, not of the file.
            raise
        raise KbpError(f"{path}: it is damaged ({error}); {_REMEDY}") from error
