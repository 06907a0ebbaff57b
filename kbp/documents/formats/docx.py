"""Word files: the body with its tables and text boxes, then the notes. Tracked changes count as accepted."""

from collections.abc import Iterator

from lxml import etree

from kbp.documents.blocks import outline
from kbp.documents.dates import header_date
from kbp.documents.document import Document
from kbp.documents.file import File
from kbp.documents.formats.package import Package, open_package
from kbp.documents.formats.wordml import Styles, find_blocks

_UNSEEN = ("{*}del", "{*}moveFrom", "{*}Fallback", "{*}pPrChange")  # A fallback repeats a text box.


def read(file: File) -> Iterator[Document]:
    with open_package(file, "a Word file") as package:
        links = package.xml("_rels/.rels")
        main = next((each.get("Target", "") for each in links if each.get("Type", "").endswith("/officeDocument")), "")
        names = main.lstrip("/"), "word/footnotes.xml", "word/endnotes.xml"
        styles = Styles(_part(package, "word/styles.xml"))
        raw = outline(block for name in names for block in find_blocks(_part(package, name), styles))
    yield file.document(raw, header_date(raw))


def _part(package: Package, name: str) -> etree._Element:
    root = package.xml(name)
    etree.strip_elements(root, *_UNSEEN)
    return root
