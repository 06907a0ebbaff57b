import io
import socket

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageDraw, ImageFont

from kbp.documents.formats import image, ocr, pdf

LINES = "Orla Venn was born in Leeds and is the chief", "executive of Harbel Systems."
needs_ocr = pytest.mark.skipif(not ocr.has_ocr(), reason="needs the extra ocr")


def picture():
    page = Image.new("L", (800, 760), "white")
    ImageDraw.Draw(page).multiline_text((40, 300), "\n".join(LINES), font=ImageFont.load_default(32), spacing=10)
    return page


def saved(page, format, **options):
    page.save(data := io.BytesIO(), format, **options)
    return data.getvalue()


def pages(*kinds):
    """Each page is a height at which it has a line of text, and whether a scan lies under that."""
    document = pdfium.PdfDocument.new()
    for height, is_scanned in kinds:
        page = document.new_page(800, 760)
        if is_scanned:
            (scan := pdfium.PdfImage.new(document)).load_jpeg(io.BytesIO(saved(picture(), "JPEG")), inline=True)
            scan.set_matrix(pdfium.PdfMatrix().scale(800, 760))
            page.insert_obj(scan)
        line = pdfium.raw.FPDFPageObj_NewTextObj(document, b"Helvetica", 12)
        words = [*b"Case 1:15-cv-0042, in the matter of Tom Hale, of Oslo", 0]
        pdfium.raw.FPDFText_SetText(line, (pdfium.raw.FPDF_WCHAR * len(words))(*words))
        pdfium.raw.FPDFPageObj_Transform(line, 1, 0, 0, 1, 40, height)
        pdfium.raw.FPDFPage_InsertObject(page, line)
        page.gen_content()
    document.save(data := io.BytesIO())
    return data.getvalue()


@pytest.fixture
def without_ocr(monkeypatch):
    for module in (image, pdf):
        monkeypatch.setattr(module, "has_ocr", lambda: False)


def test_without_ocr_they_are_listed_with_the_command(read, without_ocr):
    for name, content in (("a.png", saved(picture(), "PNG")), ("a.pdf", pages((740, True), (20, True)))):
        (skipped,) = read(name, content)
        assert "pip install '.[ocr]'" in skipped.cause


def test_a_mixed_file_keeps_its_text_and_lists_its_scans(read, without_ocr):
    document, skipped = read("a.pdf", pages((740, True), (740, True), (400, False), (20, True), (400, True)))
    assert "Tom Hale" in document.raw
    assert skipped.cause.startswith("pages 1-2, 4: scanned; to read it, run")


@needs_ocr
@pytest.mark.parametrize(("format", "angle"), [("PNG", 0), ("JPEG", 92), ("TIFF", 180)])
def test_an_image_is_read_offline_whichever_way_up(read, sentences, monkeypatch, format, angle):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("it used the network"))
    (document,) = read(f"a.{format}", saved(picture().rotate(angle, expand=True, fillcolor="white"), format))
    assert sentences(document) == [" ".join(LINES)]


@needs_ocr
def test_a_scanned_page_is_read_in_its_place(read):
    (document,) = read("a.pdf", pages((400, False), (740, True)))
    assert document.locate(document.raw.index("Harbel Systems")) == "a.pdf, page 2"


@needs_ocr
def test_a_huge_or_damaged_image_is_refused(read):
    assert "pixels" in read("a.png", saved(Image.new("1", (9500, 9500)), "PNG"))[0].cause
    assert "damaged" in read("a.png", saved(picture(), "PNG")[:500])[0].cause
