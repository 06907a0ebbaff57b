import csv
from pathlib import Path

import pytest

from kbp.cli import main
from kbp.core.errors import KbpError
from kbp.core.schema import TAC
from kbp.tac.assessments import MODES, read_assessments
from kbp.tac.queries import Query, entry_point_id, next_hop_id, read_queries
from kbp.tac.responses import read_responses, resolve
from kbp.tac.spans import DocSpan
from kbp.tac.validator import read_kb

CASES = Path(__file__).parent / "cases" / "score"
QUERIES = read_queries(CASES / "queries-ldc.xml")


def score(capsys, *arguments):
    assert main(["score", *map(str, arguments)]) == 0
    return capsys.readouterr().out


def printed_tables(capsys, system, mode):
    files = ["--queries", CASES / "queries-ldc.xml", "--assessments", CASES / "assessments.tsv"]
    tables = score(capsys, CASES / system, *files, "--match", mode, "--rows").split("\n\n")
    return [sorted(line.split() for line in table.splitlines()[1:]) for table in tables]


def official_table(name, mode, labels):
    rows = csv.reader((CASES / name).read_text().splitlines(), delimiter="\t")
    return sorted([*row[1 : labels + 1], *row[-3:], *row[labels + 1 : -3]] for row in rows if row[0] == mode)


@pytest.mark.parametrize("system", ["system.kb", "responses.tsv"])
@pytest.mark.parametrize("mode", MODES)
def test_official_scores(capsys, system, mode):
    rows, totals = printed_tables(capsys, system, mode)
    assert totals == official_table("expected.tsv", mode, 3)
    if mode != "STRING_EXACT":
        assert rows == official_table("expected-rows.tsv", mode, 2)


def test_official_expansion(capsys):
    assert score(capsys, "--queries", CASES / "queries-ldc.xml") == (CASES / "queries-sf.xml").read_text("utf-8")


@pytest.mark.parametrize("queries", ["queries-ldc.xml", "queries-sf.xml"])
def test_official_responses(capsys, queries):
    printed = score(capsys, CASES / "system.kb", "--queries", CASES / queries)
    assert sorted(printed.splitlines()) == sorted((CASES / "responses.tsv").read_text("utf-8").splitlines())


def test_query_ids():
    doc, slots = "ENG_NW_000001_20150301_F00000001", [TAC.slots["per:spouse"], TAC.slots["per:title"]]
    first = entry_point_id("CS16_0001", DocSpan(doc, 153, 161), slots)
    assert first == "CSSF16_ENG_ae24493673"
    assert next_hop_id(first, "Tom Hale", [DocSpan(doc, 183, 190)]) == f"{first}_f875c0110e38"
    assert entry_point_id("CS17_1", DocSpan("SPA_DF_1", 0, 1), slots).startswith("CSSF17_SPA_")


def test_an_answer_needs_a_mention_in_its_first_document(write_kb):
    people = [":a|type|PER", ':a|mention|"Ann"|d:0-2', ":b|type|PER", ':b|mention|"Bo"|d:9-10']
    query = Query("q", "q", "Ann", DocSpan("d", 2, 5), (TAC.slots["per:spouse"],))
    for spans, fillers in ("d:0-20,e:0-20", ["Bo"]), ("e:0-20,d:0-20", []):
        kb = read_kb(write_kb(*people, f":a|per:spouse|:b|{spans}"))
        assert [response.filler for response in resolve(kb, [query])] == fillers


def test_a_response_to_the_wrong_slot_is_dropped_with_its_children(tmp_path, caplog):
    responses = read_responses(CASES / "responses.tsv", QUERIES)
    child = next(response for response in responses if response.query_id not in QUERIES)
    parent = next(response for response in responses if response.next_id == child.query_id)
    path = tmp_path / "responses.tsv"
    path.write_text(f"{parent._replace(slot='org:website')}\n{child}\n", encoding="utf-8")
    assert read_responses(path, QUERIES) == []
    assert "line 1: dropped" in caplog.text
    path.write_text(f"{child}\n{parent}\n", encoding="utf-8")
    with pytest.raises(KbpError, match="line 1: no query, and no earlier answer"):
        read_responses(path, QUERIES)


@pytest.mark.parametrize(("encoding", "separator"), [("utf-16", "\t"), ("utf-8-sig", ";"), ("cp1252", ",")])
def test_assessments_as_a_spreadsheet_saves_them(tmp_path, encoding, separator):
    rows = [line.split("\t") for line in (CASES / "assessments.tsv").read_text("utf-8").splitlines()]
    with (path := tmp_path / "saved.csv").open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=separator).writerows([["Pool 1"], [], ["id", "query", "provenance"], *rows])
    assert read_assessments(path, QUERIES) == read_assessments(CASES / "assessments.tsv", QUERIES)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("1|q:per:age|d:1-9|4|d:1-1|C", "line 1: 6 columns"),
        ("1|q:per:age|d:1-9|4|d:1-1|OK|NAM|C|q:1|NAM", "line 1: the judgement is 'OK'"),
        ("1|q:per:age|d:1-9|4|d:1-1|C|NAM|C|0|NAM", "line 1: the judgement is C and the class 0"),
        ("1|q:per:age|d:1|4|d:1-1|C|NAM|C|q:1|NAM", "line 1: 'd:1' is not a span"),
        ("1|q:per:age|d:1-9|4|d:1-1|C|C|q:1", "assesses none of the queries"),
        ("1|q:per:age|d:1-9|4|d:1-1|C|NAM|C|first|NAM", "line 1: the class is 'first'"),
        ("1|CSSF16_ENG_838f06854c_0a:per:age|d:1-9|4|d:1-1|W|0|W|0|0", "line 1: no earlier line assesses the answer"),
        ("some other file", "no line is that of an assessment file"),
    ],
)
def test_bad_assessments(tmp_path, line, message):
    (path := tmp_path / "assessments.tsv").write_text(line.replace("|", "\t"))
    with pytest.raises(KbpError, match=message):
        read_assessments(path, QUERIES)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("per:spouse", "per:wife", "query CS16_0001: per:wife is not a slot"),
        ("<beg>123</beg>", "", "query CS16_0001: <mention> has no <beg>"),
        ("<beg>123", "<beg>999", "<end> 134 is before <beg> 999"),
        ("</mentions>", "", "mismatched tag: line 11"),
    ],
)
def test_bad_queries(tmp_path, old, new, message):
    (path := tmp_path / "queries.xml").write_text((CASES / "queries-ldc.xml").read_text("utf-8").replace(old, new, 1))
    with pytest.raises(KbpError, match=message):
        read_queries(path)
