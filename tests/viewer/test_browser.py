"""The served page and the report in Chromium. What they share is tested on both."""

import pytest

import kbp
from kbp.cli import main

expect = pytest.importorskip("playwright.sync_api").expect


def write_report(folder, *options):
    assert main(["report", "--kb", str(folder), *options]) == 0
    return (folder / "report.html").as_uri()


@pytest.fixture(params=["served", "report"])
def url(request, folder):
    if request.param == "served":
        return request.getfixturevalue("viewer").url
    return write_report(folder, "--whole-documents")


def fact(page, filler):
    return page.locator(".fact", has=page.locator(".filler", has_text=filler))


def test_from_a_search_to_the_evidence_by_keyboard(page, url):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(url)
    expect(page.locator(".figures dd").first).to_have_text("5")
    expect(page.locator(".rows li")).to_have_text("scan.pdfIt has no text")
    page.keyboard.type("/zoe kestrle\n")
    expect(page.locator("h1")).to_have_text("Zoë Kestrel")
    page.keyboard.type("/ann")
    expect(page.get_by_role("option")).to_contain_text(["Ann Roe", "Annabel Marsh"])
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".slot h3")).to_have_text(["Date of birth", "Title", "Employee or member of", "Spouse"])
    for filler in ("1962", "chemist", "Quillon Works"):
        page.keyboard.press("j")
        expect(page.locator(".claim > :last-child")).to_have_text(filler)
    expect(page.locator(".scorers li")).to_have_text(["neural95%", "patterns50%"])
    expect(page.locator(".scorers code")).to_have_text("$S goes with $O")
    page.keyboard.press("n")
    expect(page.locator(".origin")).to_contain_text("reports/news.txt‹2 of 2")
    page.keyboard.press("Escape")
    expect(page.locator("#panel")).to_be_hidden()
    expect(fact(page, "Quillon Works").locator(".proof")).to_be_focused()
    assert all(each.startswith(url) for each in requested)


def test_a_row_is_shown_with_its_heading_and_header(page, tmp_path):
    (tmp_path / "a.md").write_text("# Officers of Pike Ltd\n\n| Name | Post |\n|---|---|\n| Ann Lee | Treasurer |\n")
    with kbp.build(tmp_path / "a.md", tmp_path / "out", workers=1) as kb:
        person = kb.entity("Ann Lee")
    page.goto(f"{write_report(tmp_path / 'out', '--whole-documents')}#id={person.id}")
    fact(page, "Treasurer").click()
    expect(page.locator(".line")).to_have_text("Officers of Pike Ltd — Name: Ann Lee; Post: Treasurer")
    expect(page.locator(".line mark.object")).to_have_text("Treasurer")


def test_one_click_marks_the_sentence_in_its_document(page, url, ids):
    page.goto(f"{url}#id={ids['Quillon Works']}")
    fact(page, "Zoë Kestrel").click()
    expect(page.locator("mark.subject")).to_have_text("Quillon Works")  # The fact is read backwards here.
    assert page.locator("mark").all_text_contents() == ["𝔖o 🙂 ", "Zoë Kestrel", " goes 🎻 with ", "Quillon Works", "."]
    expect(page.locator("mark.subject")).to_be_in_viewport()
    expect(page.locator(".document")).to_contain_text("A private 🙂 preamble.")
    page.reload()
    expect(page.locator("mark.object")).to_have_text("Zoë Kestrel")


def test_the_graph_the_filter_and_long_lists(page, url, ids):
    page.goto(f"{url}#id={ids['Ann Roe']}")
    expect(page.locator(".graph li")).to_have_text(["Quillon Worksemployee or member of", "Zoë Kestrelspouse"])
    expect(page.locator(".graph .chord")).to_have_count(1)
    page.locator("#least").fill("0.8")
    expect(page.locator(".filler")).to_have_text(["1962", "chemist", "Quillon Works"])
    page.locator(".graph").get_by_text("Quillon Works").click()
    expect(page.locator(".graph li")).to_have_text(["Ann Roeemployees or members"])
    page.get_by_title("Overview").click()
    page.get_by_role("link", name="Organisations").click()
    expect(page.locator(".entities li")).to_have_count(3)
    page.get_by_role("link", name="Vast Mills").click()
    expect(page.locator(".graph li")).to_have_count(14)
    for left in (62, 12):
        page.get_by_role("button", name=f"Show more ({left})").click()
    expect(page.locator(".fact")).to_have_count(70)
    assert len(set(page.locator(".filler").all_text_contents())) == 70
    page.goto(f"{url}#id=Entity_gone")
    expect(page.locator(".problem")).to_contain_text("This entity is not in the")


def test_markup_is_shown_as_text(page, url, ids, markup):
    page.goto(f"{url}#id={ids['Tobias Wren']}")
    expect(page.locator(".filler")).to_have_text([markup, markup])
    page.keyboard.type("j/img")
    expect(page.locator("mark.object")).to_have_text(markup)
    expect(page.get_by_role("option")).to_contain_text(markup)
    assert page.locator("img").count() == 0 and page.title() == "Tobias Wren · kbp"


def test_a_report_shows_sentences_alone_and_has_no_corrections(page, folder, ids):
    page.emulate_media(color_scheme="dark")
    page.goto(f"{write_report(folder)}#id={ids['Ann Roe']}")
    fact(page, "chemist").click()
    expect(page.locator(".document")).to_have_text("𝔖o 🙂 Ann Roe goes 🎻 with chemist.")
    expect(page.locator("mark.object")).to_have_text("chemist")
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 24, 27)")


def test_the_buttons_write_the_corrections_file(page, viewer, folder, ids):
    page.goto(f"{viewer.url}#id={ids['Ann Roe']}")
    fact(page, "chemist").click()
    page.get_by_role("button", name="Reject").click()
    expect(page.locator("#panel .tag")).to_have_text("rejected")
    expect(fact(page, "chemist")).to_have_count(0)
    page.get_by_label("Dropped").check()
    expect(page.locator(".fact .tag")).to_have_text(["outvoted", "rejected"])

    page.get_by_role("button", name="Merge…").click()
    page.keyboard.type("annabel\n")
    expect(page.get_by_role("button", name="Merge", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    expect(fact(page, "violinist")).to_be_visible()
    page.get_by_role("button", name="Undo").click()
    expect(fact(page, "violinist")).to_have_count(0)

    page.get_by_role("button", name="Split off Ann Roe in news").click()
    expect(page.locator(".about")).to_contain_text("in 1 document")
    assert (folder / "corrections.tsv").read_text().splitlines() == [
        "reject\tAnn Roe @ lab\tper:title\tchemist",
        "split\tAnn Roe @ lab\tAnn Roe @ news",
    ]
    page.get_by_title("Overview").click()
    expect(page.locator(".rows b")).to_have_text(["Split", "Reject"])


def test_a_page_from_elsewhere_is_refused(page, viewer, tmp_path):
    other = tmp_path / "other.html"
    other.write_text(f'<form method="post" action="{viewer.url}api/undo"><button>Send</button></form>')
    page.goto(other.as_uri())
    with page.expect_response(f"{viewer.url}api/undo") as sent:
        page.get_by_role("button").click()
    assert sent.value.status == 403


def test_a_timeline_marks_what_is_past_and_leads_to_the_evidence(page, url, ids):
    page.goto(f"{url}#id={ids['Quillon Works']}")
    former = page.locator(".episode[data-past]")
    expect(former).to_have_text("Ann Roechemist1990 to 1998-03")
    expect(page.locator(".episode:not([data-past])")).to_have_text("Zoë Kestrelno date")
    former.locator(".proof").click()
    expect(page.locator(".qualifier a")).to_contain_text(["at Quillon Works", "from 1990", "to 1998-03", "past"])


def test_a_qualifier_can_be_rejected(page, viewer, ids):
    page.goto(f"{viewer.url}#id={ids['Ann Roe']}&slot=per:title&value=chemist")
    page.get_by_label("Wrong: from 1990").click()
    expect(page.locator(".qualifier a")).to_contain_text(["at Quillon Works", "to 1998-03", "past"])
    expect(page.locator(".episode[data-past] .proof")).to_have_text("until 1998-03")
