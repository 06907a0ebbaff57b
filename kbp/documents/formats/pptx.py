"""PowerPoint files: each slide's title, its shapes in reading order, and the speaker's notes."""

from collections.abc import Iterable, Iterator
from typing import Any

from lxml import etree
from pptx import Presentation
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.exc import PythonPptxError

from kbp.core.errors import DocumentError
from kbp.documents.blocks import Block, Heading, Item, Paragraph
from kbp.documents.document import Document
from kbp.documents.file import File
from kbp.documents.formats.grids import Cell, grid_blocks
from kbp.documents.formats.package import open_package
from kbp.documents.formats.slides import Placed, deck, in_reading_order

Shape = Any  # The library's classes of shape share no type that has their text.

_TITLES = PP_PLACEHOLDER.TITLE, PP_PLACEHOLDER.CENTER_TITLE, PP_PLACEHOLDER.VERTICAL_TITLE
_LISTS = PP_PLACEHOLDER.BODY, PP_PLACEHOLDER.OBJECT
_MARGINS = PP_PLACEHOLDER.SLIDE_NUMBER, PP_PLACEHOLDER.DATE, PP_PLACEHOLDER.FOOTER


def read(file: File) -> Iterator[Document]:
    with open_package(file, "a PowerPoint file") as package:
        try:
            slides = Presentation(package.checked()).slides
            yield deck(file, [list(_slide(slide)) for slide in slides])
        except (PythonPptxError, AttributeError, TypeError) as error:
            raise DocumentError("it is damaged, or not a PowerPoint file") from error


def _slide(slide: Any) -> Iterator[Block]:
    yield from _shapes(slide.shapes)
    if slide.has_notes_slide and (notes := slide.notes_slide.notes_text_frame):
        yield from _paragraphs(notes, is_list=False)


def _shapes(shapes: Iterable[Shape]) -> Iterator[Block]:
    return in_reading_order(
        Placed(shape.left or 0, shape.top or 0, shape.width or 0, shape.height or 0, list(_shape(shape)))
        for shape in shapes
    )


def _shape(shape: Shape) -> Iterator[Block]:
    role = shape.placeholder_format.type if shape.is_placeholder else None
    if role in _MARGINS or shape.element.xpath("./*/p:cNvPr[@hidden='1']"):
        return
    if role in _TITLES and shape.has_text_frame:
        yield Heading(" ".join(shape.text_frame.text.split()))
    elif shape.has_text_frame:
        yield from _paragraphs(shape.text_frame, role in _LISTS)
    elif hasattr(shape, "shapes"):
        yield from _shapes(shape.shapes)
    elif getattr(shape, "has_table", False):
        yield from grid_blocks(list(_grid(shape.table)), int(shape.table.first_row))
    else:
        yield from _diagram(shape)


def _paragraphs(frame: Any, is_list: bool) -> Iterator[Block]:
    for paragraph in (each for each in frame.paragraphs if each.text.strip()):
        bullets = {etree.QName(each).localname for each in paragraph._element.iterfind("{*}pPr/*")}
        is_item = bullets & {"buChar", "buAutoNum", "buBlip"} or (is_list and "buNone" not in bullets)
        yield Item(paragraph.text, paragraph.level) if is_item else Paragraph(paragraph.text)


def _grid(table: Any) -> Iterator[list[Cell]]:
    hanging: dict[int, tuple[Cell, int]] = {}  # By its column, with the row after its last.
    for number, row in enumerate(table.rows):
        cells = []
        for column, cell in enumerate(row.cells):
            if not cell.is_spanned:
                cells.append(Cell(column, column + cell.span_width, list(_paragraphs(cell.text_frame, False))))
                hanging[column] = cells[-1], number + cell.span_height
            elif column in hanging and number < hanging[column][1]:
                cells.append(hanging[column][0]._replace(is_repeat=True))
        yield cells


def _diagram(shape: Shape) -> Iterator[Block]:
    """SmartArt, such as a chart of who reports to whom, keeps the text of its boxes in a part of its own."""
    for link in shape.element.xpath(".//@r:dm"):
        data = etree.fromstring(shape.part.related_part(link).blob, etree.XMLParser(resolve_entities=False))
        for box in data.iter("{*}pt"):
            lines = ("".join(run.text or "\n" for run in line.iter("{*}t", "{*}br")) for line in box.iter("{*}p"))
            yield Item("\n".join(lines))
