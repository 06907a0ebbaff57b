"""Whom "she" or "the Company" was taken for, in the API and on the command line."""

import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kbp
from kbp.cli import main
from kbp.core.records import Mention
from kbp.documents.document import Document
from kbp.lang import load_language
from kbp.query import identities
from kbp.query.evidence import Readable


@pytest.fixture(scope="module")
def folder(tmp_path_factory, store_story):
    return store_story(tmp_path_factory.mktemp("kb"))


@pytest.fixture
def kb(folder):
    with kbp.KB(folder) as opened:
        yield opened


def explained(kb, name, slot):
    return kb.evidence(kb.facts(name, slot)[0])[0].identities


def test_each_argument_says_whom_it_was_taken_for_and_where_they_were_named(kb):
    she, company = explained(kb, "Anna Weber", "employee_or_member_of")
    assert (she.argument, she.words, she.name, she.probability) == ("subject", "She", "Anna Weber", 0.93)
    assert (company.argument, company.words, company.name) == ("object", "Company", "Quillon Works Ltd")
    assert (she.reason, company.reason) == ("inferred from the surrounding text", "the document defines this term")
    naming, raw = she.naming, kb.document("story").raw
    assert (naming.location, naming.quote.text) == ("story.pdf, page 1", "Dr. Anna Weber, a 🙂 lawyer, is new.")
    for quote in (naming.quote, kb.context(naming)):
        assert quote.text[slice(*quote.subject)] == raw[slice(*naming.name)] == "Anna Weber"
        assert quote.text[slice(*quote.sentence)] == raw[slice(*naming.sentence)] == naming.quote.text


def test_a_fact_read_backwards_turns_its_identities(kb):
    found = explained(kb, "Quillon Works Ltd", "employees_or_members")
    assert [(each.argument, each.words) for each in found] == [("subject", "Company"), ("object", "She")]


def test_a_full_name_and_a_string_need_no_explanation(kb):
    assert explained(kb, "Anna Weber", "title") == ()
    assert [each.words for each in explained(kb, "Anna Weber", "alternate_names")] == ["She"]


def test_a_member_has_its_other_names_and_defined_terms_but_no_pronouns(kb):
    assert kb.members("Anna Weber")[0].aliases == (
        kbp.Alias("Weber", 2, 0.85, "read as the surname"),
        kbp.Alias("Annie", 1, 0.6, "a familiar form of the given name"),
    )
    assert [alias.name for alias in kb.members("Quillon Works Ltd")[0].aliases] == ["Company"]


def test_the_mentions_view_has_links_and_reasons(kb):
    rows = kb.sql("SELECT DISTINCT name, link, reason FROM mentions WHERE name IN ('Anna Weber', 'She', 'lawyer')")
    assert set(rows) == {("Anna Weber", None, None), ("lawyer", None, None), ("She", 0.93, "context")}


def test_a_name_that_is_split_off_keeps_no_reason(tmp_path, store_story):
    (store_story(tmp_path) / "corrections.tsv").write_text("split,Anna Weber,Weber")
    with kbp.rebuild(tmp_path) as kb:
        assert [alias.name for alias in kb.members("Anna Weber")[0].aliases] == ["Annie"]
        assert set(kb.sql("SELECT link, reason FROM mentions WHERE name = 'Weber'")) == {(None, None)}


def test_a_document_is_decoded_once_for_all_its_facts(kb, monkeypatch):
    reads, read = [], identities.read_mentions
    monkeypatch.setattr(identities, "read_mentions", lambda *given: reads.append(given) or read(*given))
    assert sum(len(each.identities) for fact in kb.facts() for each in kb.evidence(fact)) == 3
    assert len(reads) == 1


@pytest.mark.parametrize("question", ["facts", "evidence"])
def test_a_query_explains_in_each_format(folder, capsys, question):
    def ask(format):
        assert main(["query", question, "Anna Weber", "--kb", str(folder), "--format", format]) == 0
        return capsys.readouterr().out

    verdict = '"She" was taken for Anna Weber (0.930: inferred from the surrounding text), named '
    in_full = verdict + 'in "Dr. Anna Weber, a 🙂 lawyer, is new." (story.pdf, page 1)'
    assert [line.strip() for line in ask("table").splitlines() if verdict in line] == [in_full, verdict + "as above"]
    assert in_full in [row["identities"] for row in csv.DictReader(ask("csv").splitlines())]
    found = {(each["words"], each["probability"]) for row in json.loads(ask("json")) for each in row["identities"]}
    assert found == {("She", 0.93), ("Company", 0.97)}


def test_a_query_of_an_entity_lists_each_documents_other_names(folder, capsys):
    assert main(["query", "entity", "Anna Weber", "--kb", str(folder)]) == 0
    assert '    also "Weber" (0.850: read as the surname)\n' in capsys.readouterr().out
    assert main(["query", "entity", "Anna Weber", "--kb", str(folder), "--format", "json"]) == 0
    assert [alias["probability"] for alias in json.loads(capsys.readouterr().out)[0]["aliases"]] == [0.85, 0.6]


def test_extract_explains_a_pronoun():
    (home,) = (fact for fact in kbp.extract("Anna Weber is a lawyer. She lives in Boston.") if fact.object == "Boston")
    (she,) = home.evidence[0].identities
    assert (she.words, she.name, she.naming.quote.text) == ("She", "Anna Weber", "Anna Weber is a lawyer.")
    assert home.confidence <= she.probability < 1 and she.reason


def test_a_form_of_a_stated_alias_is_not_called_a_form_of_the_shown_name(read):
    found = read("Marilyn Monroe, also known as Norma Baker, was an actress. Monroe acted. Monroe sang. Baker died.")
    reasons = {each.name: each.reason for each in found.mentions if each.entity == 0}
    assert reasons == {"Marilyn Monroe": "", "Norma Baker": "alias", "Monroe": "surname", "Baker": "alias"}


def test_a_poster_is_named_outside_any_sentence():
    raw = '<post author="gull42">\nI live in Leeds.\n</post>'
    poster = Mention(14, 20, "gull42", "gull42", "PER", is_poster=True)
    naming = Readable(Document("d", raw, markup=True, source="forum.xml")).naming(poster, load_language())
    assert (naming.quote.text, naming.quote.subject, naming.name) == ("gull42", (0, 6), (14, 20))
    assert str(naming) == "forum.xml"


PIECES = st.lists(st.sampled_from(["word " * 70, "Stop. ", "\r\n", "\n\n", "&amp; ", "<b>", "🙂 ", "x" * 600 + " "]))


@given(PIECES, PIECES, st.booleans())
def test_a_naming_is_short_and_holds_the_name(before, after, markup):
    raw, start = "".join([*before, "J. Roe\nJr. ", *after]), sum(map(len, before))
    mention = Mention(start, start + 10, "J. Roe\nJr.", "J. Roe Jr.", "PER")
    naming = Readable(Document("d", raw, markup=markup)).naming(mention, load_language())
    assert " ".join(naming.quote.text[slice(*naming.quote.subject)].split()) == mention.name
    assert naming.sentence[0] <= start < start + 10 <= naming.sentence[1] and len(naming.quote.text) <= 1010
