"""The blocks of a Word file's XML, as Word shows them."""

import re
from collections.abc import Iterator

from lxml import etree

from kbp.documents.blocks import Block, Heading, Item, Paragraph
from kbp.documents.formats.grids import Cell, grid_blocks

_MARKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_HEADING_STYLE = re.compile(r"heading ?(\d)|title", re.IGNORECASE)
_MAX_STYLE_DEPTH = 20


class Styles:
    """A paragraph or a run takes what it does not set from its style, and that from the one it is based on."""

    def __init__(self, root: etree._Element) -> None:
        self._styles = {_value(style, "styleId"): style for style in root.iterfind("{*}style")}
        self._found: dict[tuple[str, str], etree._Element | None] = {}

    def find(self, element: etree._Element, path: str) -> etree._Element | None:
        """`path` is such as "{*}rPr/{*}vanish"."""
        if (own := element.find(path)) is not None:
            return own
        key = _value(element.find("{*}*/{*}pStyle" if element.tag.endswith("}p") else "{*}rPr/{*}rStyle")), path
        if key not in self._found:
            found = (each for style in self._chain(key[0]) if (each := style.find(path)) is not None)
            self._found[key] = next(found, None)
        return self._found[key]

    def _chain(self, name: str) -> Iterator[etree._Element]:
        for _ in range(_MAX_STYLE_DEPTH):
            if (style := self._styles.get(name)) is None:
                return
            yield style
            name = _value(style.find("{*}basedOn"))


def find_blocks(parent: etree._Element, styles: Styles) -> Iterator[Block]:
    for element in parent.iterchildren(etree.Element):
        name = etree.QName(element).localname
        if name == "p":
            boxed = [block for box in element.xpath("*//*[local-name()='txbxContent']") for block in _box(box, styles)]
            yield from (block for block in (_paragraph(element, styles), *boxed) if any(block[0]))
        elif name == "tbl":
            rows = list(_own(element, "tr"))
            marked = [row.find("{*}trPr/{*}tblHeader") is not None for row in rows]
            yield from grid_blocks([list(_cells(row, styles)) for row in rows], [*marked, False].index(False))
        else:
            yield from find_blocks(element, styles)


def _box(box: etree._Element, styles: Styles) -> list[Block]:
    blocks = list(find_blocks(box, styles))
    box.clear()
    return blocks


def _own(parent: etree._Element, name: str) -> Iterator[etree._Element]:
    """A table's rows or a row's cells, also within content controls."""
    for child in parent.iterchildren(etree.Element):
        yield from [child] if etree.QName(child).localname == name else _own(child, name)


def _cells(row: etree._Element, styles: Styles) -> Iterator[Cell]:
    column = _number(row.find("{*}trPr/{*}gridBefore"), 0)
    for cell in _own(row, "tc"):
        width = _number(cell.find("{*}tcPr/{*}gridSpan"), 1)
        yield Cell(column, column := column + width, list(find_blocks(cell, styles)))


def _paragraph(paragraph: etree._Element, styles: Styles) -> Block:
    inherited = styles.find(paragraph, "{*}rPr/{*}vanish")
    text = "".join(_run(run, styles, inherited) for run in paragraph.iter("{*}r")).strip()
    level = _number(styles.find(paragraph, "{*}pPr/{*}outlineLvl"), 9) + 1
    if style := _HEADING_STYLE.fullmatch(_value(paragraph.find("{*}pPr/{*}pStyle"))):
        level = int(style[1] or 0)
    if level < 9:
        return Heading(text, level + 1)  # The title stands above the first level.
    if _number(styles.find(paragraph, "{*}pPr/{*}numPr/{*}numId"), 0):
        return Item(text, _number(styles.find(paragraph, "{*}pPr/{*}numPr/{*}ilvl"), 0))
    return Paragraph(text, is_typed="\t" in text)


def _run(run: etree._Element, styles: Styles, inherited: etree._Element | None) -> str:
    own = styles.find(run, "{*}rPr/{*}vanish")
    if (hiding := inherited if own is None else own) is not None and _value(hiding) not in ("0", "false", "off"):
        return ""
    names = ((etree.QName(child).localname, child) for child in run.iterchildren(etree.Element))
    return "".join(child.text or "" if name == "t" else _MARKS.get(name, "") for name, child in names)


def _value(element: etree._Element | None, name: str = "val") -> str:
    items = () if element is None else element.items()
    return next((value for key, value in items if key.rpartition("}")[2] == name), "")


def _number(element: etree._Element | None, default: int) -> int:
    return int(value) if (value := _value(element)[:4]).isdecimal() else default
