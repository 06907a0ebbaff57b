"""The two kinds of job in the first phase: reading a file, and extracting from a document."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import json

from kbp.core.errors import DocumentError
from kbp.core.records import Extraction
from kbp.core.settings import Settings
from kbp.documents.checks import check_size
from kbp.documents.corpus import read_file
from kbp.documents.document import Document, Skipped
from kbp.run.workers.jobs import Handler


def load_reader(settings: Settings) -> Handler:
    def read(file: tuple[Path, str]) -> Iterator[Document | Skipped]:
        for item in read_file(*file, settings.offsets_from_doc_tag):
            yield _storable(item) if isinstance(item, Document) else item

    return read


def load_extractor(settings: Settings) -> Handler:
    from kbp.extraction.pipeline import Pipeline

    pipeline = Pipeline.of(settings)

    def extract(document: Document) -> Iterator[tuple[Extraction, dict[str, float]]]:
        """A document's extraction, and the seconds that each stage took."""
        pipeline.stopwatch.seconds.clear()
        yield pipeline.extract(document), dict(pipeline.stopwatch.seconds)

    return extract


def skip(document: Document, cause: str) -> Skipped:
    return Skipped(document.source, f"{document.part}: {cause}" if document.part else cause)


def _storable(document: Document) -> Document | Skipped:
    try:
        check_size(document)
        json.encode(document)
    except DocumentError as error:
        return skip(document, str(error))
    except UnicodeError:
        return skip(document, "its text is not valid Unicode")
    return document
