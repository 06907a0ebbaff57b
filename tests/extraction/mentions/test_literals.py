import pytest

from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction.mentions.literals import find_literals


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Lee, 45, joined in May 2001.", {"45": "NUMBER", "May 2001": "DATE"}),
        ("It has 2,400 staff, or 2000 employees.", {"2,400": "NUMBER", "2000": "NUMBER"}),
        ("It has two\r\nhundred and six.", {"two hundred and six": "NUMBER"}),
        ("They may march for $1,999.", {}),
        ("Born on May\r\n4, 1970.", {"May 4, 1970": "DATE"}),
        (
            "See https://example.org/2015/a_(b), or (www.example.org).",
            {"https://example.org/2015/a_(b)": "URL", "www.example.org": "URL"},
        ),
        ("Visit pike-rowe.co.uk.", {"pike-rowe.co.uk": "URL"}),
        ("Visit WWW.EXAMPLE.ORG now", {"WWW.EXAMPLE.ORG": "URL"}),
        ("Write to ann@example.org or ann.co@example.org", {}),
        ("Born in May\n\n4 people came", {"May": "DATE", "4": "NUMBER"}),
    ],
)
def test_literals(text, expected):
    assert {mention.name: mention.type for mention in find_literals(Text.of(text))} == expected


def test_spans_index_the_raw_text():
    raw = "<p>😀 At example.org/?a=1&amp;b on May&#160;4.</p>"
    found = find_literals(Text(Document("d", raw, markup=True)))
    assert [raw[each.start : each.end] for each in found] == ["example.org/?a=1&amp;b", "May&#160;4"]
