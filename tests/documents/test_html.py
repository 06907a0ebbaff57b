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
    "Tom Hale",
    "Eva Fox",
    "Name | Post",
    "Al Roy | pilot",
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
