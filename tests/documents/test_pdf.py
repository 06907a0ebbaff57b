from datetime import date

import pytest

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
    second = [(700, 11, "Hale in Boston."), (670, 11, "Oslo came next.")]
    pages = (
        page((760, 9, "Acme Report"), *body, (30, 9, f"Page {n} of 2")) for n, body in enumerate((first, second), 1)
    )
    (document,) = read("a.pdf", pdf(*pages))
    story = "Lee, a chemist, met Eva Smith-Jones and Tom Hale in Boston."
    assert sentences(document) == ["Acme Report", "Acme hires Ann", story, "Oslo came next."]
    assert [document.locate(document.raw.index(word)) for word in ("Tom", "Hale")] == ["a.pdf, page 1", "a.pdf, page 2"]
    assert document.date is None  # It has only a creation date.


def placed(*pieces, matrix="1 0 0 1 0 0"):
    return f"{matrix} cm\n" + "\n".join(f"BT /F 11 Tf {x} {y} Td ({text}) Tj ET" for x, y, text in pieces)


LEFT = [
    "Ann Lee, who runs the mill, is the wife of",
    "a pilot and was born in the town of",
    "Leeds in the spring of 1950.",
]
RIGHT = ["Tom Hale came to the firm from a bank in", "Oslo and has lived with his son in", "Denver ever since."]


@pytest.mark.parametrize("matrix", ["1 0 0 1 0 0", "0 1 -1 0 612 0", "-1 0 0 -1 612 792", "0 -1 1 0 0 792"])
@pytest.mark.parametrize("by_row", [False, True])
@pytest.mark.parametrize("offset", [0, 6])
def test_columns_are_read_in_turn_however_they_are_drawn(read, sentences, matrix, by_row, offset):
    sides = (50, 500, LEFT), (300, 500 - offset, RIGHT)
    pieces = [(x, y - 13 * n, line) for x, y, lines in sides for n, line in enumerate(lines)]
    content = placed(*sorted(pieces, key=lambda piece: -piece[1] * by_row), matrix=matrix)
    assert sentences(read("a.pdf", pdf(content))[0]) == [" ".join(LEFT), " ".join(RIGHT)]


def test_a_table_goes_on_over_pages_and_loses_no_cell(read, sentences):
    names = iter(["Ann Lee", "Tom Hale", "Eva Fox", "Al Roy", "Ida Marsh"])
    rows = [("Name", "Post", "Age"), *((name, "Director", "50") for name in names)]
    pages = (
        placed(
            *(
                (x, 770 - 14 * n, cell)
                for n, row in enumerate(part)
                for x, cell in zip((72, 250, 400), row, strict=True)
            )
        )
        for part in (rows[:2], rows[2:4], rows[4:])
    )
    assert sentences(read("a.pdf", pdf(*pages))[0]) == [f"Name: {row[0]}; Post: Director; Age: 50" for row in rows[1:]]


def test_a_wrapped_cell_stays_in_its_row(read):
    cells = [
        (72, 700, "Ann Lee"),
        (200, 700, "Chair and"),
        (200, 687, "Treasurer"),
        (72, 674, "Al Roy"),
        (200, 674, "Clerk"),
    ]
    assert read("a.pdf", pdf(placed(*cells)))[0].raw == "Ann Lee\tChair and Treasurer\nAl Roy\tClerk"


def test_wide_spacing_beside_close_spacing_splits_no_name(read, sentences):
    wide = ["The members heard at some length from the new treasurer, Ida", "Marsh, who was born in Leeds."]
    close = [(600 - 12 * n, 11, "Each of these lines is a short note.") for n in range(6)]
    content = page(*((700 - 28 * n, 11, line) for n, line in enumerate(wide)), *close)
    assert sentences(read("a.pdf", pdf(content))[0])[0] == " ".join(wide)


def test_the_value_of_a_form_field_stands_by_its_label(read):
    field = "<</Subtype/Widget/FT/Tx/T(a)/V(Ann Lee)/Rect[130 695 330 713]>>"
    content = pdf(page((700, 11, "Applicant:"))).replace("/MediaBox", f"/Annots[{field}]/MediaBox")
    assert read("a.pdf", content)[0].raw == "Applicant: Ann Lee"


def test_a_written_date_beats_the_metadata(read):
    assert read("no suffix", pdf(page((700, 11, "Date: 4 May 2001"))))[0].date == date(2001, 5, 4)


def test_scans_are_listed(read, monkeypatch):
    monkeypatch.setattr("kbp.documents.formats.pdf.has_ocr", lambda: False)
    assert "[ocr]" in read("a.pdf", pdf(SCAN))[0].cause
    document, skipped = read("a.pdf", pdf(SCAN, "", page((700, 11, "Text."))))
    assert document.locate(0) == "a.pdf, page 3"
    assert skipped == Skipped("a.pdf", "page 1: scanned; to read it, run `pip install '.[ocr]'` in kbp's folder")


def test_damaged_file(read):
    assert "damaged" in read("a.pdf", "%PDF-1.4 and no more")[0].cause
