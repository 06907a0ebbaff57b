from datetime import date

import pytest

from kbp.documents.text import Text

ESCAPED = (
    "&lt;p&gt;&lt;a href=&quot;http://x.org/?a&amp;b&quot;&gt;Zo&amp;euml; Roe&lt;/a&gt; left A&amp;amp;B.&lt;/p&gt;"
)


@pytest.mark.parametrize(
    "feed",
    [
        f"<rss><item><link>http://x.org</link><description>{ESCAPED}</description><pubDate>2 Mar 2015</pubDate></item>",
        f"<?xml version='1.0'?><feed><entry><published>2015-03-02</published><updated>2020-01-01</updated>{ESCAPED}",
        "<rss><item><dc:date>2015-03-02</dc:date><![CDATA[<p><b>Zo&euml; Roe</b> left A&amp;B.</p>]]></item></rss>",
    ],
)
def test_an_items_html_is_stripped_and_it_has_its_own_day(read, sentences, feed):
    (document,) = read("a.xml", feed)
    assert sentences(document) == ["Zoë Roe left A&B."]
    start, end = Text(document).span(1, 2)
    assert (document.raw[start:end], Text(document).date_at(start)) == ("Roe", date(2015, 3, 2))
