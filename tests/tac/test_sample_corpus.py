import html
from pathlib import Path

from kbp.core.schema import TAC
from kbp.tac.assessments import count_responses, read_assessments
from kbp.tac.averages import averages
from kbp.tac.collection import read_texts
from kbp.tac.gold import score_slots
from kbp.tac.queries import read_queries
from kbp.tac.responses import resolve
from kbp.tac.validator import read_kb, validate

CORPUS = Path(__file__).parents[2] / "corpus"
TEXTS = dict(read_texts(CORPUS / "documents"))
GOLD = read_kb(CORPUS / "gold.tac")
FACTS = [fact for facts in GOLD.facts.values() for fact in facts]
QUERIES = read_queries(CORPUS / "queries.xml")


def text_at(span):
    return TEXTS[span.doc][span.start : span.end + 1].replace("\n", " ")


def test_the_gold_is_valid_and_covers_every_document_and_slot():
    assert validate(CORPUS / "gold.tac", documents=CORPUS / "documents") == []
    assert GOLD.documents == TEXTS.keys()
    assert {fact.predicate for fact in FACTS} >= TAC.base.keys()


def test_mentions_fillers_and_entry_points_slice_back():
    slots = {name for name, slot in TAC.slots.items() if slot.is_string and slot.objects != ("DATE",)}
    for line in [*GOLD.mentions.values(), *GOLD.canonical.values(), *(f for f in FACTS if f.predicate in slots)]:
        assert text_at(line.spans[0]) == line.object
    for query in QUERIES.values():
        assert html.unescape(text_at(query.entry)) == query.name


def test_no_mention_is_in_a_quoted_region():
    for _, span in GOLD.mentions:
        before = TEXTS[span.doc][: span.start]
        assert before.count("<quote") == before.count("</quote>")


def test_the_gold_scores_one():
    assert [counts.score for counts in score_slots(GOLD, GOLD).hops.values()] == [(1, 1, 1)] * 3
    assessments = read_assessments(CORPUS / "assessments.tsv", QUERIES)
    rows = count_responses(QUERIES, resolve(GOLD, QUERIES.values()), assessments)
    assert {average.score for average in averages(QUERIES, rows)} == {(1, 1, 1)}
