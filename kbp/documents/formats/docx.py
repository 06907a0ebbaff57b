"""Word files: the body with its tables and text boxes, then the notes. Tracked changes count as accepted."""

import io
import zipfile
import zlib
from collections.abc import Iterator

from lxml import etree

from kbp.core.errors import DocumentError
from kbp.documents.blocks import outline
from kbp.documents.dates import header_date, parse_date
from kbp.documents.document import Document
from kbp.documents.file import MB, File
from kbp.documents.formats.wordml import Styles, find_blocks

MAX_PART_BYTES = 64 * MB
_UNSEEN = ("{*}del", "{*}moveFrom", "{*}Fallback", "{*}pPrChange")  # A fallback repeats a text box.


def read(file: File) -> Iterator[Document]:
    try:
        with zipfile.ZipFile(io.BytesIO(file.read())) as archive:
            links = _part(file, archive, "_rels/.rels")
            main = next(
                (each.get("Target", "") for each in links if each.get("Type", "").endswith("/officeDocument")), ""
            )
            names = main.lstrip("/"), "word/footnotes.xml", "word/endnotes.xml"
            styles = Styles(_part(file, archive, "word/styles.xml"))
            raw = outline(block for name in names for block in find_blocks(_part(file, archive, name), styles))
            created = _part(file, archive, "docProps/core.xml").findtext("{*}created", "")
    except (zipfile.BadZipFile, zlib.error, etree.LxmlError, EOFError, RuntimeError, ValueError) as error:
        raise DocumentError("it is damaged, needs a password, or is not a Word file") from error
    yield file.document(raw, header_date(raw) or parse_date(created))


def _part(file: File, archive: zipfile.ZipFile, name: str) -> etree._Element:
    """A missing part is an empty one."""
    if name not in archive.namelist():
        return etree.Element("missing")
    entry = archive.getinfo(name)
    file.check_expansion(entry.file_size)
    if entry.file_size > MAX_PART_BYTES:
        raise DocumentError(f"its XML is over the limit of {MAX_PART_BYTES // MB} MB; split it")
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # zipfile unpacks others without bound.
        raise zipfile.BadZipFile
    with archive.open(entry) as stream:
        root = etree.fromstring(stream.read(entry.file_size), etree.XMLParser(resolve_entities=False))
    etree.strip_elements(root, *_UNSEEN)
    return root
