import io
import zipfile
from datetime import date
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kbp.documents.corpus import read_file
from kbp.documents.document import Document, Skipped

FILES = Path(__file__).parent / "files"


def saved(name):
    return list(read_file(FILES / name, name))


def repacked(name, changes):
    with zipfile.ZipFile(FILES / name) as old, zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new:
        for part, content in ({part: old.read(part) for part in old.namelist()} | changes).items():
            new.writestr(part, content)
    return data.getvalue()


@pytest.mark.parametrize("name", ["letter.odt", "letter.rtf"])
def test_a_text_keeps_its_structure(name):
    (document,) = saved(name)
    assert document.raw.replace("---\n", "").split("\n\n") == [
        "# Vantry Mills",
        "Date: 2 March 2015",
        "Zoë Wrzęsień founded Vantry Mills in Łódź and ran it.",
        "## Officers",
        "Name\tPost\nAnn Roe\tTreasurer\nTom Hale\tSecretary",
        "• Spinning",
        "• Weaving",
        "The end.",
        "A note.",
    ]
    assert document.date == date(2015, 3, 2)


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (r"Ann \v secret \v0 Roe{\deleted gone}", "Ann Roe"),
        (r"C:\\v\\cell \b bold\b0\line next", "C:\\v\\cell bold\nnext"),
        (r"\u-10179?\u-8704? caf\'e9", "😀 café"),
        (r"\ansicpg1251 \'cc\'e8\'f0 ", "Мир"),
        (r"\trowd\intbl aa\par b\cell c\cell\row dd\cell e\cell\row\pard f", "aa\u2028b\tc\ndd\te\n\nf"),
    ],
)
def test_rtf_whatever_its_suffix(read, source, text):
    assert read("a.doc", rf"{{\rtf1 {source}}}")[0].raw == text


@pytest.mark.parametrize("name", ["deck.pptx", "deck.odp"])
def test_slides_are_pages_and_a_caption_stays_with_its_name(name):
    (document,) = saved(name)
    assert "## History\n\n• Founded by Zoë Hale\n\n• Based in Leeds\n\nSmile here." in document.raw
    assert "Ann Roe\nTreasurer\n\nTom Hale\nSecretary\n\nName\tPost\nIda Marsh\tAuditor" in document.raw
    assert (document.locate(document.raw.index("Ida")), document.date) == (f"{name}, page 3", date(2015, 3, 2))


@pytest.mark.parametrize("name", ["staff.xlsx", "staff.xls", "staff.ods"])
def test_each_sheet_is_a_table(name):
    ann, zoe, story, hidden = saved(name)
    assert ann.raw.endswith("Ann Roe\tVantry Mills\tTreasurer\t52\t2015-03-02")
    assert zoe.raw.endswith("Zoë Hale\t" + "Vantry Mills\t" * (name != "staff.ods") + "Secretary\t47")
    assert ann.locate(0) == f"{name}, Staff, row 4"
    assert (story.id, story.date, story.raw) == ("7", date(2016, 1, 2), 'Ann Roe left "yesterday".\nShe is 52.')
    assert hidden.cause.startswith("sheet Old: it is hidden")


@pytest.mark.parametrize("corner", ["XFD1048576", "Z1000000"])
def test_a_stray_cell_far_away_gets_a_message(read, corner):
    cells = f'<row><c r="A1"><v>1</v></c></row><row><c r="{corner}"><v>1</v></c></row>'
    sheet = {"xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{cells}</sheetData></worksheet>"}
    skipped, story, _ = read("a.xlsx", repacked("staff.xlsx", sheet))
    assert ("cells" in skipped.cause, story.id) == (True, "7")


@pytest.mark.parametrize("name", ["staff.xlsx", "deck.pptx", "letter.odt"])
def test_a_bomb_is_refused(read, name):
    assert "200 times its size" in read(name, repacked(name, {"content.xml": b" " * 60_000_000}))[0].cause


def test_a_books_chapters_follow_its_spine(read):
    items = "".join(f'<item id="{n}" href="t/c%20{n}.xhtml" media-type="application/xhtml+xml"/>' for n in (1, 2))
    spine = '<spine><itemref idref="2"/><itemref idref="1"/></spine>'
    parts = {
        "META-INF/container.xml": '<container><rootfile full-path="b/a.opf"/></container>',
        "b/a.opf": f"<package><manifest>{items}</manifest>{spine}</package>",
        "b/t/c 1.xhtml": "<html><head><title/></head><body><p>Zoë left.</p></body></html>",
        "b/t/c 2.xhtml": "<html><body><h1>Start</h1></body></html>",
    }
    assert read("a.epub", repacked("letter.odt", parts))[0].raw == "# Start\n\nZoë left."
    parts["META-INF/encryption.xml"] = '<encryption><CipherReference URI="b/t/c%201.xhtml"/></encryption>'
    assert read("a.epub", repacked("letter.odt", parts))[0].cause == "it is locked by DRM"


@pytest.mark.parametrize("name", ["letter.rtf", "letter.odt", "deck.pptx", "staff.xlsx", "staff.xls"])
@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.randoms(use_true_random=True))
def test_damage_gives_a_message_or_text(read, name, random):
    data = bytearray((FILES / name).read_bytes())
    for _ in range(3):
        data[random.randrange(len(data))] = random.randrange(256)
    assert {type(item) for item in read(name, bytes(data))} in ({Document}, {Skipped}, {Document, Skipped})
