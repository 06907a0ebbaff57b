"""Files whose own text is the raw text: plain text, Markdown, and LDC or other XML."""

import re
from collections.abc import Iterator

from msgspec import structs

from kbp.documents.dates import header_date, parse_date
from kbp.documents.document import Document
from kbp.documents.file import File
from kbp.documents.ldc import is_ldc, split_ldc

_LDC_ID_DATE = re.compile(r"[A-Z]{3}_(?:[A-Z]{3}_|[A-Z]{2}_[^\W_]+_)(\d{8})[._]")


def read(file: File) -> Iterator[Document]:
    content = file.text()
    if is_ldc(content):
        found = list(split_ldc(content, file.from_doc_tag))
        for number, (name, raw) in enumerate(found, 1):
            part = f"document {name or number}" if len(found) > 1 else ""
            yield dated(Document(name or file.stem, raw, markup=True, source=file.source, part=part))
    elif file.suffix in (".md", ".markdown"):
        from kbp.documents.markdown import front_matter

        front = front_matter(content)
        date = header_date(front, lines=len(front)) or header_date(content[len(front) :])
        yield structs.replace(file.document(content, date), syntax="markdown")
    elif content.strip():
        yield dated(
            structs.replace(file.document(content), markup=file.suffix in (".xml", ".rss", ".atom", ".sgm", ".sgml"))
        )


def dated(document: Document) -> Document:
    """With the date that an LDC id holds, or else its first lines."""
    if in_id := _LDC_ID_DATE.match(document.id):
        return structs.replace(document, date=parse_date(in_id[1]))
    return document if document.markup else structs.replace(document, date=header_date(document.raw))
