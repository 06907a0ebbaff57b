"""Opens the store: for any number of readers, and one writer at a time."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from kbp.core.errors import KbpError
from kbp.core.records import Extraction, Mention

FILE = "kb.sqlite"
FORMAT = 2
_APPLICATION = int.from_bytes(b"kbp.")
_MIGRATION_SECONDS = 600  # For which a reader waits while another migrates.
_REMEDY = "delete it or choose another folder"


def open_store(out: Path) -> sqlite3.Connection:
    """A read-only connection to the KB of the last finished run. Within `BEGIN`, all queries see the same run."""
    path = _store_in(out)
    if path.is_file():
        is_writable = os.access(out, os.W_OK) and os.access(path, os.W_OK)
        # Sharing with a writer takes a file beside the store, which a read-only folder cannot have and does not need.
        is_frozen = not os.access(out, os.W_OK) and not (out / f"{FILE}-wal").exists()
        with _explained(path):
            db = _connect(f"{file_uri(path.resolve())}?mode=ro&immutable={is_frozen:d}")
            if (format := _format(db, path)) and db.execute("SELECT 1 FROM meta WHERE name = 'summary'").fetchone():
                if format < FORMAT and not is_writable:
                    return _migrated_copy(db, path)
                if format < FORMAT:
                    with closing(sqlite3.connect(path, timeout=_MIGRATION_SECONDS)) as writer:
                        _bring_up_to_date(writer, path)
                return db
            db.close()
    raise KbpError(f"{out}: it holds no knowledge base; build one with 'kbp run CORPUS --out {out}'")


@contextmanager
def writing(out: Path) -> Iterator[sqlite3.Connection]:
    """The folder's only writable connection. What is not committed when it ends is undone."""
    path = _store_in(out)
    out.mkdir(parents=True, exist_ok=True)
    with _explained(path), _locked(out), closing(sqlite3.connect(path)) as db:
        format = _format(db, path)
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -100000")
        if format < FORMAT:
            _bring_up_to_date(db, path)
        yield db
        # An open reader keeps SQLite from removing its log. Unless that is emptied, each new reader scans all of it.
        db.rollback()
        db.executescript("PRAGMA busy_timeout = 500; PRAGMA wal_checkpoint(TRUNCATE)")


def file_uri(path: PurePath) -> str:
    """SQLite refuses a URI that names a host, so a UNC path keeps its two slashes after an empty one."""
    return "file:///" + quote(os.fsencode(path.as_posix().removeprefix("/")), safe="/:")


def _connect(uri: str) -> sqlite3.Connection:
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


def _migrated_copy(db: sqlite3.Connection, path: Path) -> sqlite3.Connection:
    """In a temporary file, which SQLite deletes when it is closed."""
    with closing(db):
        db.backup(copy := _connect(""))
    _bring_up_to_date(copy, path)
    copy.execute("PRAGMA query_only = true")
    return copy


def _bring_up_to_date(db: sqlite3.Connection, path: Path) -> None:
    """Make or migrate the tables in one transaction, so that a kill leaves the store as it was."""
    from kbp.store.migrations import MIGRATIONS

    with db:
        db.execute("BEGIN IMMEDIATE")
        format = _format(db, path)  # Another process may have done it meanwhile.
        for step in range(format, FORMAT) if format else ():
            try:
                MIGRATIONS[step](db)
            except sqlite3.OperationalError as error:
                problem = f"it cannot be brought from format {format} to {FORMAT} ({error}), and is left as it was"
                raise KbpError(f"{path}: {problem}; if the disk has room, it is damaged: {_REMEDY}") from error
        places = {name: at for record in (Extraction, Mention) for at, name in enumerate(record.__struct_fields__)}
        for name in ("views.sql",) if format else ("tables.sql", "views.sql"):
            for statement in Path(__file__).with_name(name).read_text(encoding="utf-8").split(";\n"):
                db.execute(statement.format_map(places))
        db.execute(f"PRAGMA application_id = {_APPLICATION}")
        db.execute(f"PRAGMA user_version = {FORMAT}")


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


def _format(db: sqlite3.Connection, path: Path) -> int:
    """0 if the store is not made yet. A file that is not ours to use is refused."""
    query = "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    application, version, tables = db.execute(query).fetchone()
    if tables and application != _APPLICATION:
        raise KbpError(f"{path}: it is not a kbp store; {_REMEDY}")
    if version > FORMAT:
        raise KbpError(f"{path}: a newer kbp wrote it (format {version}; this one reads {FORMAT}); upgrade kbp")
    return version if tables else 0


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
