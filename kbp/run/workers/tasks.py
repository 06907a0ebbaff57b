"""The two kinds of job in the first phase: reading a file, and extracting from documents."""

from collections.abc import Iterator, Sequence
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

    def extract(documents: Sequence[Document]) -> Iterator[tuple[list[Extraction | str], dict[str, float]]]:
        """Each document's extraction, or why it has none, and the seconds that each stage took."""
        pipeline.stopwatch.seconds.clear()
        texts, refusals = [], {}
        for number, document in enumerate(documents):
            try:
                texts.append(pipeline.text_of(document))
            except DocumentError as error:
                refusals[number] = str(error)
        extractions = iter(pipeline.extract_texts(texts))
        yield [refusals.get(n) or next(extractions) for n in range(len(documents))], dict(pipeline.stopwatch.seconds)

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
