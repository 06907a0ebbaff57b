"""E-books: the chapters in reading order, as one document."""

import posixpath
import re
from collections.abc import Iterator
from urllib.parse import unquote

from kbp.core.errors import DocumentError
from kbp.core.files import decode
from kbp.documents.blocks import outline
from kbp.documents.dates import header_date
from kbp.documents.document import Document
from kbp.documents.file import File
from kbp.documents.formats.flow import find_blocks
from kbp.documents.formats.html import MAX_HTML_BYTES, parse, remove_unseen
from kbp.documents.formats.package import Package, open_package

# XHTML may close these in their opening tags. To an HTML parser they would then hold the rest of the chapter.
_EMPTY = re.compile(r"<(?:title|script|style|iframe|textarea)\b[^<>]*/>")


def read(file: File) -> Iterator[Document]:
    blocks = []
    with open_package(file, "an EPUB file") as package:
        for name in _chapters(package):
            root = parse(_EMPTY.sub("", decode(package.read(name, MAX_HTML_BYTES))))
            remove_unseen(root)
            blocks += find_blocks(root)
    raw = outline(blocks)
    yield file.document(raw, header_date(raw))  # The date in its metadata is that of the edition.


def _chapters(package: Package) -> list[str]:
    if (pointer := package.xml("META-INF/container.xml").find(".//{*}rootfile")) is None:
        raise DocumentError("it is not an EPUB file")
    path = pointer.get("full-path", "")
    book = package.xml(path)
    files = {
        item.get("id"): posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(item.get("href", ""))))
        for item in book.iterfind("{*}manifest/{*}item")
        if "html" in item.get("media-type", "") and "nav" not in item.get("properties", "").split()
    }
    spine = (entry.get("idref") for entry in book.iterfind("{*}spine/{*}itemref"))
    chapters = list(dict.fromkeys(files[each] for each in spine if each in files))
    locked = {
        unquote(each.get("URI", "")) for each in package.xml("META-INF/encryption.xml").iter("{*}CipherReference")
    }
    if not locked.isdisjoint(chapters):
        raise DocumentError("it is locked by DRM")
    return chapters
