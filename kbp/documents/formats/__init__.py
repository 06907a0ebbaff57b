"""One module for each format, with a function `read(file)`. A module is imported when its first file is met."""

import re
from collections.abc import Iterator
from importlib import import_module

from kbp.core.errors import DocumentError
from kbp.documents.document import Document, Skipped
from kbp.documents.file import File

_SUFFIXES = {
    "docx": ".docx .docm",
    "html": ".html .htm .xhtml",
    "json": ".jsonl .ndjson .json",
    "mail": ".eml .mbox",
    "pdf": ".pdf",
    "plain": ".txt .text .md .markdown .xml .sgm .sgml",
    "table": ".csv .tsv",
}
_FORMATS = {suffix: name for name, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_SIGNATURES = {
    "html": rb"(?i)\W*+(?:\?xml[^<>]*+>\W*+)?(?:doctype html|html[\s>])",
    "mail": rb"(?i)From \S+ .*\d\r?\n[\w-]+:|(?:[\w-]++:.*+\n(?:[ \t].*+\n)*+)*?(?:message-id|mime-version|received):",
}
_ADVICE = {
    ".doc .odt .pages .rtf": "DOCX or PDF",
    ".key .odp .ppt .pptx": "PDF",
    ".numbers .ods .xls .xlsx": "CSV",
    ".msg": "EML",
}


def read(file: File) -> Iterator[Document | Skipped]:
    return import_module(f"{__name__}.{_format(file)}").read(file) if file.head else iter(())


def _format(file: File) -> str:
    if file.head.startswith(b"%PDF-"):
        return "pdf"
    if file.suffix in _FORMATS:
        return _FORMATS[file.suffix]
    for suffixes, readable in _ADVICE.items():
        if file.suffix in suffixes.split():
            raise DocumentError(f"{file.suffix} files are not read; save it as {readable}")
    if file.suffix in (".zip", ".tar", ".tgz", ".7z", ".rar"):
        raise DocumentError("it is an archive; unpack it")
    return next((name for name, signature in _SIGNATURES.items() if re.match(signature, file.head)), "plain")
