"""One module for each format, with a function `read(file)`. A module is imported when its first file is met."""

import re
from collections.abc import Callable, Iterator
from importlib import import_module

from msgspec import structs

from kbp.core.errors import DocumentError
from kbp.documents.document import Document, Skipped
from kbp.documents.file import File, InnerFile

_SUFFIXES = {
    "archive": ".zip .tar .tgz .tbz .tbz2 .txz",
    "docx": ".docx .docm .dotx",
    "epub": ".epub",
    "html": ".html .htm .xhtml",
    "image": ".png .jpg .jpeg .tif .tiff .bmp .gif .webp",
    "json": ".jsonl .ndjson .json",
    "mail": ".eml .mbox .mbx",
    "msg": ".msg",
    "odf": ".odt .ott .odp",
    "pdf": ".pdf",
    "plain": ".txt .text .md .markdown .xml .rss .atom .sgm .sgml",
    "pptx": ".pptx .pptm .ppsx",
    "rtf": ".rtf",
    "sheets": ".xlsx .xlsm .xlsb .xls .ods",
    "table": ".csv .tsv",
}
_FORMATS = {suffix: name for name, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
# These outrank the suffix: Word saves RTF as .doc.
_MAGIC = {"pdf": b"%PDF-", "rtf": b"{\\rtf"}
_SIGNATURES = {
    "html": rb"(?i)\W*+(?:\?xml[^<>]*+>\W*+)?(?:doctype html|html[\s>])",
    "mail": rb"(?i)(?:From .*\n(?=[\w-]+:)(?:.*\n)*?from:"
    rb"|(?:[\w-]++:.*+\n(?:[ \t].*+\n)*+)*?(?:message-id|mime-version|received):)",
    "archive": rb"(?s).{257}ustar[ \0]",
    "image": rb"\x89PNG\r\n|\xff\xd8\xff|II\*\0|MM\0\*",
}
_MAIL_HEADERS = re.compile(r"(?:(?:Message-I[Dd]|Date|To|Subject):.*\n){0,4}From:.*\w@\w.*\n(?:To|Date|Sent|Subject):")
_ADVICE = {
    ".doc .pages .wpd": "save it as DOCX or PDF",
    ".key .ppt": "save it as PPTX or PDF",
    ".numbers": "save it as XLSX",
    ".heic": "save it as JPEG",
    ".pst .ost": "export its messages as MSG, EML or mbox",
    ".7z .rar": "unpack it",
}


def read(source: str, open_file: Callable[[], File]) -> Iterator[Document | Skipped]:
    """What a file holds, and why it or any part of it could not be read."""
    is_empty = True
    try:
        file = open_file()
        for item in import_module(f"{__name__}.{_format(file)}").read(file) if file.head else ():
            is_empty = False
            yield _with_syntax(item) if isinstance(item, Document) else item
        if is_empty:
            raise DocumentError("it is empty")
    except (OSError, DocumentError) as error:
        yield Skipped(source, getattr(error, "strerror", None) or str(error))
    except RecursionError:
        yield Skipped(source, "it is nested too deeply")


def read_inner(container: File, name: str, data: bytes, lead: str, place: str) -> Iterator[Document | Skipped]:
    """What a file within another holds, with ids that start with `lead` and parts that start with `place`."""
    for item in read(container.source, lambda: InnerFile(container, name, data)):
        if isinstance(item, Skipped):
            yield Skipped(item.source, f"{place}: {item.cause}")
        else:
            container.spend(len(item.raw))
            ids = {"id": f"{lead}_{item.id}", "container": item.container and f"{lead}_{item.container}"}
            yield structs.replace(item, part=", ".join(filter(None, (place, item.part))), **ids)


def _with_syntax(document: Document) -> Document:
    """An e-mail is also saved as text, printed, or exported as a row."""
    if document.syntax or document.markup or not _MAIL_HEADERS.match(document.raw, 0, 4000):
        return document
    from kbp.documents.mail.document import as_mail

    return as_mail(document)


def _format(file: File) -> str:
    for name, magic in _MAGIC.items():
        if file.head.startswith(magic):
            return name
    if file.suffix in _FORMATS:
        return _FORMATS[file.suffix]
    for suffixes, advice in _ADVICE.items():
        if file.suffix in suffixes.split():
            raise DocumentError(f"{file.suffix} files are not read; {advice}")
    return next((name for name, signature in _SIGNATURES.items() if re.match(signature, file.head)), "plain")
