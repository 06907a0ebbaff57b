from datetime import date

from kbp.documents.document import Skipped

SCAN = "q 500 0 0 700 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"


def page(*lines):
    return "\n".join(f"BT /F {size} Tf 72 {y} Td ({text}) Tj ET" for y, size, text in lines)


def pdf(*pages):
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>",
        "<</CreationDate(D:20150302233000-08'00')>>",
    ]
    for content in pages:
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources{font}/Contents {len(objects) + 2} 0 R>>"
        )
        objects.append(f"<</Length {len(content)}>>\nstream\n{content}\nendstream")
    body = "".join(f"{n} 0 obj\n{each}\nendobj\n" for n, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R/Info 3 0 R>>\n%%EOF"


def test_layout_gives_sentences_and_pages(read, sentences):
    first = [
        (700, 18, "Acme hires Ann"),
        (682, 11, "Lee, a chem-"),
        (669, 11, "ist, met Eva Smith-"),
        (656, 11, "Jones and Tom"),
    ]
    second = [(700, 11, "Hale in Boston"), (670, 11, "Oslo came next.")]
    pages = (
        page((760, 9, "Acme Report"), *body, (30, 9, f"Page {n} of 2")) for n, body in enumerate((first, second), 1)
    )
    (document,) = read("a.pdf", pdf(*pages))
    story = "Lee, a chemist, met Eva Smith-Jones and Tom Hale in Boston"
    assert sentences(document) == ["Acme Report", "Acme hires Ann", story, "Oslo came next."]
    assert [document.locate(document.raw.index(word)) for word in ("Tom", "Hale")] == ["a.pdf, page 1", "a.pdf, page 2"]
    assert document.date == date(2015, 3, 2)


def test_a_written_date_beats_the_metadata(read):
    assert read("no suffix", pdf(page((700, 11, "Date: 4 May 2001"))))[0].date == date(2001, 5, 4)


def test_scans_are_listed(read):
    assert "OCR" in read("a.pdf", pdf(SCAN))[0].cause
    document, skipped = read("a.pdf", pdf(SCAN, "", page((700, 11, "Text."))))
    assert document.locate(0) == "a.pdf, page 3"
    assert skipped == Skipped("a.pdf", "page 1: scanned; run OCR on it first")


def test_damaged_file(read):
    assert "damaged" in read("a.pdf", "%PDF-1.4 and no more")[0].cause
