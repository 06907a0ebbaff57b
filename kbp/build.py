"""A whole run: a corpus in, an output folder out."""

import gc
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from time import perf_counter

from msgspec import structs

from kbp.documents.corpus import Skipped, read_corpus
from kbp.errors import KbpError
from kbp.outputs import staged_outputs
from kbp.postprocess.assemble import Assembler
from kbp.schema import Schema
from kbp.settings import Settings
from kbp.stopwatch import Stopwatch
from kbp.store.database import open_store, writing
from kbp.store.read import read_entries, read_schema, read_summary
from kbp.store.results import Entry, add_result, load_extraction
from kbp.store.summary import Summary
from kbp.store.write import write_kb, write_summary

CORRECTIONS = "corrections.tsv"  # In the output folder, unless the settings name another file.


def build(corpus: Path, out: Path, settings: Settings, progress: bool = False) -> Summary:
    from kbp.pipeline import Pipeline

    started, summary = perf_counter(), Summary(str(corpus.resolve()), settings)
    pipeline, entries = Pipeline(settings), []
    assembler = _assembler(out, settings, pipeline.schema)
    with writing(out) as db:
        for table in ("results", "statements"):
            db.execute(f"DELETE FROM {table}")
        for item in read_corpus(corpus, settings.offsets_from_doc_tag):
            if isinstance(item, Skipped):
                summary.skipped.append(item)
            else:
                result = add_result(db, item.id.encode(), item.raw, pipeline.extract(item))
                entries.append(Entry(structs.replace(item, raw=""), result))
        if not entries:
            raise KbpError(f"{corpus}: it has no readable document")
        return _publish(db, out, assembler, entries, summary, started)


def rebuild(out: Path) -> Summary:
    """The second phase alone, from the store and with its settings, as is needed after a correction."""
    started = perf_counter()
    with closing(open_store(out)), writing(out) as db:
        summary = structs.replace(read_summary(db), extracted=0, stages={})
        assembler = _assembler(out, summary.settings, read_schema(db))
        return _publish(db, out, assembler, read_entries(db), summary, started)


def corrections_file(out: Path, settings: Settings) -> Path:
    """Where a folder's corrections are, or would be."""
    return Path(settings.corrections) if settings.corrections else out / CORRECTIONS


def _assembler(out: Path, settings: Settings, schema: Schema) -> Assembler:
    if (corrections := corrections_file(out, settings)).exists():
        settings = structs.replace(settings, corrections=str(corrections))
    return Assembler(settings, schema)


@contextmanager
def _without_collector() -> Iterator[None]:
    """The second phase makes millions of objects that last until its end, so looking for garbage is wasted time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collector()
def _publish(
    db: sqlite3.Connection, out: Path, assembler: Assembler, entries: Sequence[Entry], summary: Summary, started: float
) -> Summary:
    stopwatch = Stopwatch()
    entries = sorted(entries, key=lambda entry: entry.header.id)
    extractions = [load_extraction(db, entry) for entry in entries]
    stopwatch.lap("loading")
    kb = assembler.assemble(extractions)
    stopwatch.lap("postprocessing")
    with staged_outputs(kb, summary.settings, out), db:
        stopwatch.lap("output")
        write_kb(db, kb, entries, {n for n, each in enumerate(kb.extractions) if each is not extractions[n]})
        stopwatch.lap("store")
        summary.stages |= stopwatch.seconds
        summary.unused_corrections, summary.seconds = list(map(tuple, assembler.unused)), perf_counter() - started
        write_summary(db, kb, summary)
    return summary
