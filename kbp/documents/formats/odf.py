"""OpenDocument texts and slides: the body with its tables and text boxes, then the notes. Changes count as accepted."""

import re
from collections.abc import Iterable, Iterator

from lxml import etree

from kbp.core.errors import DocumentError
from kbp.documents.blocks import Block, Heading, Item, Paragraph, outline
from kbp.documents.dates import header_date
from kbp.documents.document import Document
from kbp.documents.file import File
from kbp.documents.formats.grids import Cell, grid_blocks
from kbp.documents.formats.package import open_package
from kbp.documents.formats.slides import CENTIMETRE, Placed, deck, in_reading_order

_UNSEEN = "tracked-changes annotation note-citation hidden-text ruby-text table-of-content binary-data title desc forms"
_MARKS = {"tab": "\t", "line-break": "\n", "s": " "}
_MAX_SPAN = 100
_CENTIMETRES = {"cm": 1, "mm": 0.1, "in": 2.54, "pt": 2.54 / 72}
_LENGTH = re.compile(rf"(-?\d{{1,9}}(?:\.\d+)?)({'|'.join(_CENTIMETRES)})")


def read(file: File) -> Iterator[Document]:
    with open_package(file, "an OpenDocument file") as package:
        content, styles = package.xml("content.xml"), package.xml("styles.xml")
    if (body := content.find("{*}body/*")) is None:
        raise DocumentError("it is not an OpenDocument file")
    _remove_unseen(body, [*content.iter("{*}style"), *styles.iter("{*}style")])
    if pages := body.findall("{*}page"):
        yield deck(file, map(_slide, pages))
        return
    notes = [block for note in body.findall(".//{*}note-body") for block in _blocks(note)]
    etree.strip_elements(body, "{*}note", with_tail=False)
    raw = outline([*_blocks(body), *notes])
    yield file.document(raw, header_date(raw))


def _get(element: etree._Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith("}" + name)), "")


def _number(element: etree._Element, name: str) -> int:
    value = _get(element, name)[:4]
    return min(_MAX_SPAN, max(1, int(value))) if value.isdecimal() else 1


def _remove_unseen(body: etree._Element, styles: list[etree._Element]) -> None:
    hiding = {_get(style, "name") for style in styles for each in style if _get(each, "display") == "none"}
    for element in body.iter("{*}p", "{*}h", "{*}span", "{*}section"):
        if _get(element, "style-name") in hiding or _get(element, "display") == "none":
            element.tag = "unseen"
    etree.strip_elements(body, "unseen", *(f"{{*}}{name}" for name in _UNSEEN.split()), with_tail=False)


def _slide(page: etree._Element) -> Iterator[Block]:
    shapes = [shape for shape in page.iterchildren(etree.Element) if not shape.tag.endswith("}notes")]
    lengths = ([_LENGTH.fullmatch(_get(shape, name)) for name in ("x", "y", "width", "height")] for shape in shapes)
    boxes = ([float(each[1]) * _CENTIMETRES[each[2]] * CENTIMETRE if each else 0 for each in box] for box in lengths)
    yield from in_reading_order(
        Placed._make((*box, list(_blocks([shape])))) for box, shape in zip(boxes, shapes, strict=True)
    )
    yield from _blocks(page.findall("{*}notes"))


def _blocks(elements: Iterable[etree._Element], lists: int = 0) -> Iterator[Block]:
    for element in (each for each in elements if isinstance(each.tag, str)):
        name = etree.QName(element).localname
        if name in ("p", "h"):
            boxed = list(_blocks(element))
            etree.strip_elements(element, "{*}p", "{*}h", "{*}table", with_tail=False)
            if (text := "".join(_pieces(element))).strip():
                is_item = lists and element.getprevious() is None
                level = _number(element, "outline-level")
                yield Heading(text, level) if name == "h" else Item(text, lists - 1) if is_item else Paragraph(text)
            yield from boxed
        elif name == "table":
            yield from _table(element)
        elif name == "frame" and _get(element, "class") == "title":
            yield Heading(" ".join("".join(_pieces(line)) for line in element.iter("{*}p")))
        elif _get(element, "class") not in ("page-number", "date-time", "footer", "header"):
            yield from _blocks(element, lists + (name == "list"))


def _pieces(element: etree._Element) -> Iterator[str]:
    """Line ends in the XML are only white space."""
    yield _MARKS.get(etree.QName(element).localname) or (element.text or "").replace("\n", " ")
    for child in element:
        yield from _pieces(child) if isinstance(child.tag, str) else ()
        yield (child.tail or "").replace("\n", " ")


def _table(table: etree._Element) -> list[Block]:
    headers = table.findall("{*}table-header-rows/{*}table-row")
    rows = [row for row in table.iter("{*}table-row") if next(row.iterancestors("{*}table")) is table]
    grid: list[list[Cell]] = []
    hanging: dict[int, tuple[Cell, int]] = {}  # By its column, with the row after its last.
    for row in rows:
        cells, column = [], 0
        for element in row.iterchildren("{*}table-cell", "{*}covered-table-cell"):
            if element.tag.endswith("}table-cell"):
                cells.append(Cell(column, column + _number(element, "number-columns-spanned"), list(_blocks(element))))
                hanging[column] = cells[-1], len(grid) + _number(element, "number-rows-spanned")
            elif column in hanging and len(grid) < hanging[column][1]:
                cells.append(hanging[column][0]._replace(is_repeat=True))
            column += _number(element, "number-columns-repeated")
        grid.append(cells)
    return grid_blocks(grid, len(headers))
