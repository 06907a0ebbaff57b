"""PDF files, with paragraphs rebuilt from the layout and without running heads and page numbers."""

from collections.abc import Iterator
from contextlib import closing

import pypdfium2 as pdfium
from msgspec import structs

from kbp.core.errors import DocumentError
from kbp.documents.dates import header_date
from kbp.documents.document import Document, Skipped
from kbp.documents.file import File
from kbp.documents.formats.ocr import ADVICE, has_ocr
from kbp.documents.formats.pages import lay_out
from kbp.documents.formats.scans import is_scan, read_scan, unread
from kbp.documents.formats.textlayer import read_page


def read(file: File) -> Iterator[Document | Skipped]:
    pages, scanned, size = [], [], 0
    try:
        with closing(pdfium.PdfDocument(file.read())) as pdf:
            pdf.init_forms()
            for number, page in enumerate(pdf, 1):
                with closing(page):
                    pages.append(read_page(page))
                    file.check_expansion(size := size + sum(len(piece.text) for piece in pages[-1].pieces))
                    if (is_picture := is_scan(page, pages[-1])) and has_ocr():
                        pages[-1] = read_scan(page)
                    elif is_picture:
                        scanned.append(number)
    except (pdfium.PdfiumError, UnicodeError) as error:
        is_locked = getattr(error, "err_code", None) == pdfium.raw.FPDF_ERR_PASSWORD
        raise DocumentError("it needs a password" if is_locked else "it is damaged, or not a PDF file") from error
    if scanned and all(number in scanned or not page.pieces for number, page in enumerate(pages, 1)):
        raise DocumentError(f"it is a scan; {ADVICE}")
    if not any(page.pieces for page in pages):
        raise DocumentError("it has no text")
    raw, starts = lay_out(pages)
    yield structs.replace(file.document(raw, header_date(raw)), pages=starts)
    if scanned:
        yield Skipped(file.source, unread(scanned))
