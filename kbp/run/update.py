"""The first phase over a corpus: does what the store has no result for, and saves each result as it comes."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from time import monotonic

from msgspec import structs

from kbp.core.records import Extraction
from kbp.core.settings import Settings
from kbp.documents.document import Document, Skipped
from kbp.documents.ids import with_unique_ids
from kbp.documents.mail.repeats import find_repeats
from kbp.run.workers.choice import Workers
from kbp.run.workers.jobs import Done, Failure, Outcomes, is_end, make_job
from kbp.run.workers.tasks import load_extractor, load_reader, skip
from kbp.store import cache
from kbp.store.keys import file_key, result_key
from kbp.store.results import Entry, add_text, complete_result, load_text, refuse_result

_BUNDLE = 8000  # Characters.
_COMMIT_SECONDS = 0.5  # A commit for each would slow tiny documents down.


class Update:
    """Files are read into the store before any is extracted from, so the workers can share one large file."""

    def __init__(
        self, db: sqlite3.Connection, settings: Settings, key: bytes, workers: Workers, progress: bool
    ) -> None:
        self._db, self._settings, self._key, self._progress = db, settings, key, progress
        # What crashed the last run might crash this one, so it gets a process of its own, however small the job.
        self._workers = replace(workers, isolated=True) if cache.is_suspect(db) else workers
        self._listings: dict[str, cache.Listing] = {}
        self._cached: set[str] = set()  # The files whose listings are in the store.
        self._committed, self._is_suspect = monotonic(), False
        self._results: set[int] = set()  # Those in use.
        self.skipped: list[Skipped] = []
        self.extracted = 0
        self.stages: dict[str, float] = defaultdict(float)

    def run(self, files: dict[str, Path]) -> list[Entry]:
        """The corpus's documents that have a result, under unique ids."""
        started = monotonic()
        self._read(files)
        self.stages["files"] = monotonic() - started
        listings = [self._listings[source] for source in files]
        listed = self._without_repeats([entry for listing in listings for entry in listing.entries])
        causes = self._extract(listed)
        self.skipped = [skipped for listing in listings for skipped in listing.skipped]
        self.skipped += [skip(header, causes[result]) for header, result in listed if result in causes]
        headers = with_unique_ids([entry.header for entry in listed])
        return [
            Entry(header, result) for header, (_, result) in zip(headers, listed, strict=True) if result not in causes
        ]

    def tidy(self) -> None:
        """Drop what the corpus no longer holds. The old KB needs it, so this is committed along with the new one."""
        cache.keep_only(self._db, self._cached, self._results)
        cache.set_suspect(self._db, self._is_suspect)

    def _read(self, files: dict[str, Path]) -> None:
        changed = []
        for source, path in files.items():
            key = file_key(self._key, path)
            if key and (listing := cache.find_listing(self._db, source, key)):
                self._cached.add(source)
            else:
                listing = cache.Listing()
                changed.append((source, path, key))
            self._listings[source] = listing
        sizes = [path.stat().st_size if key else 0 for _, path, key in changed]
        jobs = (make_job(number, (path, source), sizes[number]) for number, (source, path, _) in enumerate(changed))
        # Only this machine has the files.
        workers = self._workers if self._workers.ray is None else Workers(isolated=self._workers.isolated)
        for number, outcome in self._follow(
            workers.run(load_reader, self._settings, jobs, sizes), sizes, "Reading", "B"
        ):
            source, path, key = changed[number]
            listing = self._listings[source]
            if isinstance(outcome, Document):
                result = add_text(self._db, result_key(self._key, _content(outcome)), outcome.raw)
                listing.entries.append(Entry(structs.replace(outcome, raw=""), result))
            elif isinstance(outcome, Skipped):
                listing.skipped.append(outcome)
            elif isinstance(outcome, Failure):
                listing.skipped.append(Skipped(source, outcome.cause))
            elif key and key == file_key(self._key, path):  # It did not change while it was read.
                cache.add_listing(self._db, source, key, listing)
                self._cached.add(source)

    def _without_repeats(self, entries: list[Entry]) -> list[Entry]:
        """What an e-mail quotes from others is not read again, so its result depends on what those are."""
        self._results.update(entry.result for entry in entries)
        for number, repeats in find_repeats([entry.header for entry in entries]).items():
            header = structs.replace(entries[number].header, repeats=repeats)
            document = structs.replace(header, raw=load_text(self._db, entries[number].result))
            result = add_text(self._db, result_key(self._key, _content(document)), document.raw)
            entries[number] = Entry(header, result)
            self._results.add(result)
        return entries

    def _extract(self, entries: Sequence[Entry]) -> dict[int, str]:
        """Returns why each result that has no extraction has none."""
        headers = {result: header for header, result in entries}
        causes, pending = cache.unfinished(self._db, headers)
        # The longest go first, so that no worker is left alone with a book at the end.
        bundles = list(_bundles(sorted(pending, key=lambda result: -pending[result]), pending))
        while bundles:
            bundles = [[result] for result in self._extract_bundles(bundles, headers, pending, causes)]
        return causes

    def _extract_bundles(
        self, bundles: list[list[int]], headers: dict[int, Document], lengths: dict[int, int], causes: dict[int, str]
    ) -> list[int]:
        """Returns the results of the bundles that failed, since only one of their documents may be to blame."""
        sizes, again = [sum(map(lengths.__getitem__, bundle)) for bundle in bundles], []
        jobs = (
            make_job(n, [_content(structs.replace(headers[r], raw=load_text(self._db, r))) for r in bundle], sizes[n])
            for n, bundle in enumerate(bundles)
        )
        outcomes = self._workers.run(load_extractor, self._settings, jobs, sizes)
        for number, outcome in self._follow(outcomes, sizes, "Extracting", " characters"):
            bundle = bundles[number]
            if isinstance(outcome, Failure) and len(bundle) > 1:
                again += bundle
            elif isinstance(outcome, Failure):
                causes[bundle[0]] = outcome.cause
                if outcome.is_lasting:
                    refuse_result(self._db, bundle[0], outcome.cause)
            elif not isinstance(outcome, Done):
                self._keep(bundle, *outcome, causes=causes)
        return again

    def _keep(
        self, bundle: list[int], found: list[Extraction | str], stages: dict[str, float], *, causes: dict[int, str]
    ) -> None:
        for result, each in zip(bundle, found, strict=True):
            if isinstance(each, str):
                refuse_result(self._db, result, causes.setdefault(result, each))
            else:
                complete_result(self._db, result, each)
                self.extracted += 1
        for stage, seconds in stages.items():
            self.stages[stage] += seconds

    def _follow(self, outcomes: Outcomes, sizes: list[int], title: str, unit: str) -> Outcomes:
        """Pass outcomes on, showing progress and committing what has been made of them."""
        if not sizes:
            return
        from tqdm import tqdm

        cache.set_suspect(self._db, True)
        self._db.commit()
        hidden = None if self._progress else True  # None hides it unless there is a terminal.
        bar = tqdm(
            desc=title, total=sum(sizes), unit=unit, unit_scale=True, smoothing=0.05, leave=False, disable=hidden
        )
        with closing(outcomes), bar:
            for number, outcome in outcomes:
                yield number, outcome
                self._is_suspect |= isinstance(outcome, Failure) and not outcome.is_lasting
                bar.update(sizes[number] if is_end(outcome) else 0)
                if is_end(outcome) and monotonic() - self._committed >= _COMMIT_SECONDS:
                    self._db.commit()
                    self._committed = monotonic()
        self._db.commit()


def _bundles(results: Sequence[int], lengths: dict[int, int]) -> Iterator[list[int]]:
    """Short documents share a job."""
    bundle, size = [], 0
    for result in results:
        bundle.append(result)
        if (size := size + max(lengths[result], _BUNDLE // 50)) >= _BUNDLE:
            yield bundle
            bundle, size = [], 0
    yield from [bundle] if bundle else ()


def _content(document: Document) -> Document:
    """All that the pipeline is shown. It has no name or place, so a document that moves keeps its result."""
    return structs.replace(document, id="", source="", part="", container="", fingerprints=())
