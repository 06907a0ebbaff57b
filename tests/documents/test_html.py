from datetime import date

import pytest

MENU = '<ul><li><a href="/">Home</a><li><a href="/w">World</a></ul>'
STORY = """<p><a href="/a">Ann
  Lee</a> joined <b>Pike</b> &amp; Rowe<sup class="reference">[1]</sup> as its chief chemist.<p hidden>Unseen
  <ul><li>Tom Hale<li>Eva Fox</ul><div class="shareBar">Tell Friends</div>
  <table><tr><th>Name<th>Post<tr><td>Al Roy<td>pilot</table><script>var x = "<p>";</script>"""
EXPECTED = [
    "New chemist",
    "Ann Lee joined Pike & Rowe as its chief chemist.",
    "New chemist — Tom Hale",
    "New chemist — Eva Fox",
    "New chemist — Name: Al Roy; Post: pilot",
]


@pytest.mark.parametrize(
    "body",
    [
        f"<header>The Daily<nav>{MENU}</nav><h1>New chemist</h1></header><main>{STORY}</main><p>Our Sponsor",
        f"<article><h1>New chemist</h1>{STORY}<aside>Also Read</aside></article><footer>Daily Inc.</footer>",
        f'<div class="with-sidebar"><div>{MENU}</div><h1>New chemist</h1>{STORY}<div id="footer">Daily</div></div>',
        f"<form><h1>New chemist</h1></body></html>{STORY}",
    ],
)
def test_the_article_without_the_menus(read, sentences, body):
    (document,) = read("a.html", f"<!DOCTYPE html><html><head><title>The Daily</title></head><body>{body}")
    assert sentences(document) == EXPECTED


FACT = "Ida Marsh chairs the board of Pike."
FILLER = "<p>" + "The trust did much good work during the year. " * 9


@pytest.mark.parametrize("frame", ["<main>{}</main>", "{}"])
@pytest.mark.parametrize(
    "part",
    [
        f'<div class="entry tag-cookies category-ads"><p>{FACT}</div>',
        f'<div class="no-sidebar"><p>{FACT}</div>',
        f'<section id="share-capital"><p>{FACT}</section>',
        f'<div class="related-parties"><p>{FACT}</div>',
        f'<span id="x9AdQ2TocW">{FACT}</span>',
        f'<h2>Trustees</h2><ul><li><a href="/1">{FACT}</a><li><a href="/2">Tom Hale</a></ul>',
        f'<h3><button aria-expanded="false">{FACT}</button></h3>',
        f"<table><tr><td>One</td></tr><div>{FACT}</div></table>",
    ],
)
def test_text_is_not_lost_for_its_name_or_its_links(read, frame, part):
    assert FACT in read("a.html", frame.format(FILLER + "</p>" + part))[0].raw


def test_spanning_cells_and_spacers_keep_their_columns(read, sentences):
    table = """<table><tr><td rowspan=2>Name<td><td colspan=4>Shares held
        <tr><td><td colspan=2>Number<td colspan=2>Percent
        <tr><td colspan=6>Directors:<tr><td rowspan=2>Ann Lee<td><td>$<td>1,200<td>4.5<td>%
        <tr><td><td>$<td>300<td>1.1<td>%</table>"""
    assert sentences(read("a.html", table)[0])[1:] == [
        "Directors — Name: Ann Lee; Shares held Number: $1,200; Percent: 4.5%",
        "Directors — Name: Ann Lee; Shares held Number: $300; Percent: 1.1%",
    ]


def test_a_table_that_only_places_text_is_unrolled(read):
    page = "<table><tr><td><h2>Ann Lee</h2><td><p>One.<p>Two.</table><table><tr><td>•<td>Chair of Pike</table>"
    assert read("a.html", page)[0].raw == "## Ann Lee\n\nOne.\n\nTwo.\n\n• Chair of Pike"


def test_a_definition_is_a_field(read):
    assert read("a.html", "<dl><dt>Born:</dt> <dd>Leeds</dd><dt>Age<dd>40</dl>")[0].raw == "Born: Leeds\n\nAge: 40"


def test_a_page_of_several_articles_keeps_them_all(read):
    assert read("a.html", "<article>One story.</article><article>Another.</article>")[0].raw == "One story.\n\nAnother."


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ('<meta property="article:published_time" content="2015-03-02T23:00-08:00">', date(2015, 3, 2)),
        ('<script type="application/ld+json">{"datePublished": "2015-03-02"}</script>', date(2015, 3, 2)),
        ('<p>By Al Roy, <time datetime="2015-03-02">Monday</time></p>', date(2015, 3, 2)),
        ('<p>Born <time datetime="1970-05-04">in May</time>.</p>', None),
        ('<meta property="article:modified_time" content="2020-01-01">', None),
    ],
)
def test_date(read, markup, expected):
    assert read("a.html", f"{markup}<p>Text.</p>")[0].date == expected


@pytest.mark.parametrize(
    ("declared", "used", "text"),
    [("iso-8859-2", "iso-8859-2", "Łódź"), ("iso-8859-1", "cp1252", "Zoë’s"), ("utf-8", "utf-16", "Zoë")],
)
def test_encodings(read, declared, used, text):
    assert read("a.html", f'<meta charset="{declared}"><p>{text}'.encode(used))[0].raw == text


def test_deep_nesting_is_read_or_refused_but_never_cut(read):
    assert read("page", "<html>" + "<div>" * 1000 + "Deep.")[0].raw == "Deep."
    assert "nested too deeply" in read("a.html", "<p>Start." + "<div>" * 20_000 + "Deep.")[0].cause
