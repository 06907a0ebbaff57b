from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbp.documents.document import Document
from kbp.documents.text import Text

WORDS = {
    "Ann": "Ann",
    "😀": "😀",
    "𝒜b": "𝒜b",
    "e\u0301": "e\u0301",
    "&amp;": "&",
    "&#x1F600;": "😀",
    "Zo&euml;": "Zoë",
    "&#201;va": "Éva",
}
TAGS = [("", ""), ("<b>", "</b>"), ('<a href="x">', "</a>"), ("<P>\r\n", "<!-- 😀 -->")]
KINDS = [
    (
        {"markup": True},
        [*TAGS, ("<quote>No <quote>&lt;</quote>no</quote>", ""), ('<a b="c>d">', ""), ("<![CDATA[", "]]>")],
    ),
    ({"syntax": "markdown"}, [*TAGS, ("**", "**"), ("_", "_"), ("[", "](http://a.org/😀)"), ("\r\n# ", "\r\n")]),
]
GAPS = [" ", "\r\n", "\n\n", " &nbsp;", "\t"]


@pytest.mark.parametrize(("kind", "wrappers"), KINDS)
@settings(derandomize=True, deadline=None)
@given(data=st.data())
def test_each_word_points_at_its_own_raw_text(kind, wrappers, data):
    raw, spans, words = "", [], []
    for word, (before, after), gap in data.draw(
        st.lists(st.tuples(*map(st.sampled_from, (list(WORDS), wrappers, GAPS))))
    ):
        spans.append((len(raw + before), len(raw + before + word)))
        words.append(WORDS[word])
        raw += before + word + after + gap
    text = Text(Document("d", raw, **kind))
    found = {text.span(n, n + 1): word for n, word in enumerate(text.words) if word not in "—:;¶|#"}
    assert found == dict(zip(spans, words, strict=True))


@pytest.mark.parametrize("kind", [{}, {"markup": True}, {"syntax": "markdown"}, {"syntax": "mail"}])
@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.lists(
        st.sampled_from(
            [
                *'<>&;"[]()*_`|#\\!.-1aA \t\r\n\f\x1c\u200b😀',
                "<quote>",
                "</post>",
                "&amp;",
                "&notit;",
                "From: A\n",
                "Subject: B\n",
                "```",
            ]
        ),
        max_size=40,
    )
)
def test_any_text_gives_spans_and_sentences(kind, pieces):
    text = Text(Document("d", raw := "".join(pieces), **kind))
    spans = [text.span(n, n + 1) for n, word in enumerate(text.words) if word not in "—:;¶"]
    assert all(0 <= start < end <= len(raw) for start, end in spans)
    assert all(a < b for a, b in text.sentences)
    assert text.bounds[-1] == len(text.words)


def test_posts_have_their_own_dates_and_end_unclosed_quotes():
    raw = '<doc><DATE_TIME>2015-03-01T09:30</DATE_TIME>A<post datetime="2015-03-02T08:15">B<quote>X</post><post>C'
    text = Text(Document("d", raw, markup=True))
    assert text.words == ["A", "B", "C"]
    assert [text.date_at(text.span(n, n + 1)[0]) for n in range(3)] == [date(2015, 3, day) for day in (1, 2, 1)]
