"""The blocks of an HTML element, as a browser lays them out."""

import re
from collections.abc import Iterator

from lxml import etree

from kbp.documents.blocks import Block, Heading, Item, Paragraph
from kbp.documents.formats.grids import Cell, grid_blocks

_BLOCKS = "address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer"
_BLOCK_TAGS = frozenset(
    f"{_BLOCKS} form h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table td th tr ul".split()
)
_TABLE_TAGS = frozenset(["caption", "tbody", "td", "tfoot", "th", "thead", "tr"])
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_SPACE = re.compile(r"\s+")
_NOTE_MARK = re.compile(r"[\W\d]{1,8}|\(\w\)")
_MAX_SPAN = 100


def find_blocks(root: etree._Element) -> list[Block]:
    flow = _Flow()
    walk = etree.iterwalk(root, events=("start", "end"))  # Not by recursion: pages nest thousands deep.
    for event, element in walk:
        if event == "end":
            flow.close(element, "" if element is root else element.tail or "")
        elif element.tag == "table" and _is_grid(element):
            flow.add(_table(element))
            walk.skip_subtree()
        else:
            flow.open(element)
    flow.add([])
    return flow.blocks


class _Flow:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._pieces: list[str] = []
        self._lists = self._preformatted = self._heading = 0
        self._is_item = False

    def open(self, element: etree._Element) -> None:
        tag, text = element.tag, element.text or ""
        if tag in _BLOCK_TAGS and not (tag == "dd" and self._ends_term(element)):
            self.add([])
        self._nest(tag, 1)
        self._is_item |= tag == "li"
        self._pieces += ["\n"] * (tag == "br") + [" "] * (tag == "sup" and bool(_NOTE_MARK.fullmatch(text)))
        self._write(text)

    def close(self, element: etree._Element, tail: str) -> None:
        following = element.getnext()
        if element.tag == "dt" and following is not None and following.tag == "dd":
            self._pieces = ["".join(self._pieces).strip().removesuffix(":"), ": "]
        elif element.tag in _BLOCK_TAGS:
            self.add([])
        self._nest(element.tag, -1)
        self._is_item &= element.tag != "li"
        self._write(tail)

    def add(self, blocks: list[Block]) -> None:
        """End the block in hand, and add these after it."""
        if (text := "".join(self._pieces)).strip():
            if self._heading:
                self.blocks.append(Heading(text, self._heading))
            elif self._is_item:
                self.blocks.append(Item(text, max(0, self._lists - 1)))
            else:
                self.blocks.append(Paragraph(text, is_typed=self._preformatted > 0))
            self._is_item = False
        self._pieces = []
        self.blocks += blocks

    def _nest(self, tag: str, step: int) -> None:
        self._lists += step * (tag in ("ul", "ol"))
        self._preformatted += step * (tag == "pre")
        if tag in _HEADINGS:
            self._heading = _HEADINGS[tag] * (step > 0)

    def _write(self, text: str) -> None:
        self._pieces.append(text if self._preformatted else _SPACE.sub(" ", text))

    def _ends_term(self, element: etree._Element) -> bool:
        previous = element.getprevious()
        return previous is not None and previous.tag == "dt"


def _is_grid(table: etree._Element) -> bool:
    """Whether all its text lies in the cells of its own rows, and none of them holds a table."""
    if next(table.iterdescendants("table"), None) is not None:
        return False
    frame = [table, *table.xpath("thead|tbody|tfoot"), *_rows(table)]
    children = [child for each in frame for child in each]
    strays = [*(each.text for each in frame), *(child.tail for child in children)]
    strays += (text for child in children if child.tag not in _TABLE_TAGS for text in child.itertext())
    strays += (text for cell in table.xpath("td|th|*/td[not(parent::tr)]") for text in cell.itertext())
    return not any(text and text.strip() for text in strays)


def _rows(table: etree._Element) -> list[etree._Element]:
    return table.xpath("tr|thead/tr|tbody/tr|tfoot/tr")


def _table(table: etree._Element) -> list[Block]:
    rows = _rows(table)
    marked = [row.getparent().tag == "thead" or (len(row) > 1 and row.find("td") is None) for row in rows]
    captions = [block for caption in table.iterchildren("caption") for block in find_blocks(caption)]
    return [*captions, *grid_blocks(list(_grid(rows)), [*marked, False].index(False))]


def _grid(rows: list[etree._Element]) -> Iterator[list[Cell]]:
    """A cell that spans rows stands in each of them."""
    hanging: dict[int, tuple[Cell, int]] = {}  # By its first column, with its last row.
    for number, row in enumerate(rows):
        cells: list[Cell] = []
        for element in [*row.iterchildren("td", "th"), None]:
            while (column := cells[-1].right if cells else 0) in hanging and number <= hanging[column][1]:
                cells.append(hanging[column][0]._replace(is_repeat=True))
            if element is not None:
                cells.append(Cell(column, column + _span(element, "colspan"), find_blocks(element)))
                hanging[column] = cells[-1], number + _span(element, "rowspan") - 1
        yield cells


def _span(cell: etree._Element, name: str) -> int:
    value = cell.get(name, "").strip()[:4]
    return min(_MAX_SPAN, max(1, int(value))) if value.isdecimal() else 1
