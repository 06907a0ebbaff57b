"""A whole run: a corpus in, an output folder out."""

import gc
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from time import perf_counter

from msgspec import structs

from kbp.assemble.assembler import Assembler
from kbp.core.errors import KbpError
from kbp.core.own_schema import load_schema
from kbp.core.schema import Schema
from kbp.core.settings import Settings
from kbp.core.stopwatch import Stopwatch
from kbp.documents.corpus import corpus_files, source_name
from kbp.run.outputs import staged_outputs
from kbp.run.update import Update
from kbp.run.workers.choice import Workers
from kbp.store.database import FILE, open_store, writing
from kbp.store.keys import map_paths, pipeline_key
from kbp.store.read import read_entries, read_schema, read_summary
from kbp.store.results import Entry, load_extraction
from kbp.store.summary import Summary
from kbp.store.write import write_kb, write_summary

CORRECTIONS = "corrections.tsv"  # In the output folder, unless the settings name another file.


def build(
    corpus: Path, out: Path, settings: Settings, progress: bool = False, workers: Workers | None = None
) -> Summary:
    """Bring the output folder up to date with the corpus. It ends the same as if it had been empty."""
    started, settings = perf_counter(), map_paths(settings, Path.absolute)
    _check_scorers(settings)
    files, key = _input_files(corpus, out), pipeline_key(settings)
    assembler = _assembler(out, settings, load_schema(settings.relations))
    with writing(out) as db:
        update = Update(db, settings, key, workers or Workers(), progress)
        entries = update.run(files)
        if not entries:
            causes = "".join(f"\n  {each.source}: {each.cause}" for each in update.skipped[:10])
            raise KbpError(f"{corpus}: it has no readable document{causes}")
        update.tidy()
        summary = Summary(str(corpus.absolute()), settings, extracted=update.extracted, skipped=update.skipped)
        summary.stages |= update.stages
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


def _check_scorers(settings: Settings) -> None:
    """Before any file is read. The usual ones are passed over, since a run with nothing new never imports them."""
    for name in (name for name in settings.validators if name not in Settings().validators):
        from kbp.extraction.scorers.registry import find_loader

        find_loader(name)


def _input_files(corpus: Path, out: Path) -> dict[str, Path]:
    """The corpus's files by source, without those of any output folder within it."""
    if corpus.is_dir() and corpus.resolve() == out.resolve():
        raise KbpError(f"{out}: the output folder cannot be the corpus itself; choose a folder in it or beside it")
    paths = corpus_files(corpus)
    outputs = [path.parent for path in paths if path.name == FILE]
    if out.resolve().is_relative_to(corpus.resolve()):
        outputs.append(corpus / out.resolve().relative_to(corpus.resolve()))
    outputs = [folder for folder in outputs if folder != corpus]
    files = {source_name(path, corpus): path for path in paths if not any(map(path.is_relative_to, outputs))}
    if not files:
        raise KbpError(f"{corpus}: it holds no files")
    return files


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
        summary.unused_corrections, summary.seconds = (
            [each.fields for each in assembler.unused],
            perf_counter() - started,
        )
        write_summary(db, kb, summary)
    return summary
