"""The pages of a PDF file that are pictures of text."""

from itertools import groupby

import pypdfium2 as pdfium

from kbp.documents.formats.ocr import ADVICE, LONGEST_SIDE, recognise
from kbp.documents.formats.pages import Page

_MARGIN = 0.12  # Of the page's height. A court's filing stamp and a Bates number stand there.
_STAMP_CHARACTERS = 40  # Elsewhere on the page.
_COVERED = 0.5


def is_scan(page: pdfium.PdfPage, layer: Page) -> bool:
    """Whether it has a picture and no text, or is mostly a picture with no more text than a stamp."""
    body = (piece for piece in layer.pieces if _MARGIN < piece.bottom / (layer.height or 1) < 1 - _MARGIN)
    if sum(len(piece.text) for piece in body) > _STAMP_CHARACTERS:
        return False
    areas = [_area(image) for image in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])]
    return bool(areas) and (not layer.pieces or sum(areas) > _COVERED * page.get_width() * page.get_height())


def _area(image: pdfium.PdfObject) -> float:
    """A stamping tool wraps the old page in a form, which may scale it."""
    area, part = 1.0, image
    while part is not None:
        a, b, c, d, _, _ = part.get_matrix().get()
        area, part = area * abs(a * d - b * c), part.container
    return area


def read_scan(page: pdfium.PdfPage) -> Page:
    return recognise(page.render(scale=LONGEST_SIDE / max(page.get_size())).to_pil().convert("RGB"))


def unread(numbers: list[int]) -> str:
    """Why these pages were skipped."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda each: each[1] - each[0])]
    listed = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"page{'s' * (len(numbers) > 1)} {listed}: scanned; {ADVICE}"
