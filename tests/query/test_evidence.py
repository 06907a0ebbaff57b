import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbp.documents.document import Document
from kbp.query.evidence import Readable


def marked(quote):
    return [span and quote.text[slice(*span)] for span in (quote.subject, quote.object)]


def cite(document, sentence, subject, filler):
    spans = [(at := document.raw.index(part), at + len(part)) for part in (sentence, subject, filler)]
    return Readable(document).cite(*spans, 0.9, {}, ())


def test_evidence_says_where_and_why(kb):
    (fact,) = kb.facts("ada", "spouse")
    best, second = kb.evidence(fact)
    assert best.quote.text == "Ada Lovelace goes with William King."
    assert (best.location, best.date) == (f"{best.doc}.pdf, page 2", "1843-07-01")
    assert (best.validators, best.patterns) == ({"svm": 0.75}, ("$ARG1 with $ARG2",))
    assert (best.confidence, second.confidence, fact.statements) == (0.9, 0.7, 2)
    assert kb.evidence(fact, offset=1, limit=1) == [second]


def test_the_evidence_of_an_inverse_swaps_its_ends(kb):
    (evidence,) = kb.evidence(kb.facts("byron")[0])
    assert marked(evidence.quote) == ["Byron King-Noel", "Ada Lovelace"]
    assert kb.document(evidence.doc).raw[slice(*evidence.subject)] == "Byron King-Noel"


def test_the_context_is_the_whole_document_in_its_lines(kb):
    context = kb.context(kb.evidence(kb.facts("byron")[0])[0])
    assert context.text == "News.\nAda Lovelace goes\nwith Byron King-Noel. More."
    assert context.text[slice(*context.sentence)] == "Ada Lovelace goes\nwith Byron King-Noel."
    assert marked(context) == ["Byron King-Noel", "Ada Lovelace"]


def test_markdown_is_quoted_without_its_marks():
    sentence = "Ann Roe](https://example.org/ann) **leads** [Acme](acme.md)."
    evidence = cite(Document("d", f"# News\n\n[{sentence}\n", syntax="markdown"), sentence, "Ann Roe", "Acme")
    assert (evidence.quote.text, marked(evidence.quote)) == ("Ann Roe leads Acme.", ["Ann Roe", "Acme"])


def test_a_poster_is_outside_the_quote():
    raw = '<doc><post author="ann">I work at <b>AT&amp;T</b>.</post></doc>'
    document = Document("d", raw, markup=True)
    evidence = cite(document, "I work at <b>AT&amp;T", "ann", "AT&amp;T")
    assert (evidence.quote.text, marked(evidence.quote)) == ("I work at AT&T", [None, "AT&T"])


@pytest.mark.parametrize(("subject", "page"), [("Ann", 1), ("Bob", 2)])
def test_a_sentence_that_crosses_a_page_is_located_by_its_first_mention(subject, page):
    document = Document("d", "Ann said Bob led Acme", source="a.pdf", pages=(0, 9))
    assert cite(document, document.raw, subject, "Acme").location == f"a.pdf, page {page}"


noise = st.lists(st.sampled_from([" ", "\r\n", "\t", "<b>", "</P>", "&amp;", "word", "<quote>old</quote>", "😀"]))


@given(noise, noise, noise, noise)
def test_the_spans_of_a_quote_hold_its_mentions_whatever_the_markup(before, between, within, after):
    sentence = f"&#201;va Ro&#233;{''.join(between)}AT&amp;T{''.join(within)}!"
    document = Document("d", "".join([*before, sentence, *after]), markup=True)
    evidence = cite(document, sentence, "&#201;va Ro&#233;", "AT&amp;T")
    for quote in evidence.quote, Readable(document).whole(evidence):
        assert marked(quote) == ["Éva Roé", "AT&T"]
        assert " ".join(quote.text[slice(*quote.sentence)].split()) == evidence.quote.text
        assert "<" not in quote.text and "old" not in quote.text
