import csv
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kbp.cli import main
from kbp.core.errors import KbpError
from kbp.tac.reader import _lines
from kbp.tac.spans import DocSpan
from kbp.tac.validator import read_kb, validate

CASES = Path(__file__).parent / "cases" / "validate"
EXPECTED = list(csv.DictReader((CASES / "expected.tsv").read_text().splitlines(), delimiter="\t"))
SEEDED = settings(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])


def entity(node, kind, start, doc="d"):
    mentions = (f'{node}|{form}|"name"|{doc}:{start}-{start + 3}' for form in ("mention", "canonical_mention"))
    return "\n".join([f"{node}|type|{kind}", *mentions])


def codes(problems):
    return sorted({problem.code for problem in problems})


def objects(kb, node, slot):
    return [fact.object for fact in kb.answers(node).get(slot, ())]


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["file"])
def test_official_verdict(case):
    path, year, documents = CASES / case["file"], int(case["year"]), CASES / f"docs-{case['year']}.tsv"
    problems = validate(path, year, documents, case["task"])
    assert (",".join(codes(problems)) or "-") == case["codes"]
    assert validate(path, year, CASES / "docs", case["task"]) == problems
    arguments = ["validate", str(path), "--year", str(year), "--docs", str(documents), "--task", case["task"]]
    assert main(arguments) == int(case["exit_status"])


def test_problems_name_their_lines(write_kb, capsys):
    path = write_kb(entity(":a", "PER", 0), entity(":b", "PER", 9), ":a|per:spouse|:b|d:0-20", ":a|per:job|:b|d:0-9")
    found = [(problem.line, problem.code, problem.severity) for problem in validate(path)]
    assert found == [(8, "MISSING_INVERSE", "warning"), (9, "ILLEGAL_PREDICATE", "error")]
    assert main(["validate", str(path.parent)]) == 255
    assert f"{path}, line 9: error ILLEGAL_PREDICATE" in capsys.readouterr().out


def test_long_reports_are_cut_unless_all_is_asked(write_kb, capsys):
    path = str(write_kb(*(f":e{number}|type|PER" for number in range(50))))
    assert main(["validate", path]) == 0
    assert "30 more of NO_MENTIONS" in capsys.readouterr().out
    main(["validate", path, "--all"])
    assert capsys.readouterr().out.count("NO_MENTIONS") == 50


def test_documents_are_checked_only_if_given(write_kb):
    path = write_kb(entity(":a", "PER", 10))
    assert validate(path) == validate(path, documents={"d": 13}) == []
    assert codes(validate(path, documents={"d": 12})) == ["ILLEGAL_OFFSET_IN_DOC"]
    assert codes(validate(path, documents={})) == ["ILLEGAL_DOCID"]


def test_a_document_list_may_have_a_header_but_no_bad_length(write_kb, tmp_path):
    path, documents = write_kb(entity(":a", "PER", 10, "d1")), tmp_path / "documents.csv"
    documents.write_text("Corpus of 2016\nid;length\nd1;13\n", encoding="utf-16")
    assert validate(path, documents=documents) == []
    documents.write_text("d1\tn/a\n")
    with pytest.raises(KbpError, match="line 1: the length is 'n/a'"):
        validate(path, documents=documents)


def test_a_single_valued_slot_keeps_its_best_and_only_written_inverses_of_the_rest(write_kb):
    places = [entity(f":{name}", "GPE", 10 * number) for number, name in enumerate("xyz", 1)]
    births = [f":a|per:city_of_birth|:{name}|d:0-50|{score}" for name, score in [("x", 0.3), ("y", 0.9), ("z", 0.9)]]
    kb = read_kb(write_kb(entity(":a", "PER", 0), *places, *births, ":x|gpe:births_in_city|:a|d:0-50|0.3"))
    assert objects(kb, ":a", "per:city_of_birth") == [":y"]
    assert [objects(kb, node, "gpe:births_in_city") for node in (":x", ":y", ":z")] == [[":a"], [":a"], []]


def test_a_repeat_wins_if_more_confident_but_not_with_the_same_spans(write_kb):
    repeats = [("d:5-9", 0.2), ("d:5-9,d:0-20", 0.5), ("d:0-20,d:5-9", 0.9)]
    kb = read_kb(write_kb(entity(":a", "PER", 0), *(f':a|per:title|"baker"|{spans}|{p}' for spans, p in repeats)))
    assert [fact.confidence for fact in kb.facts[":a"]] == [0.5]


def test_long_provenance_is_cut(write_kb):
    kb = read_kb(write_kb(entity(":a", "PER", 0), ':a|per:title|"baker"|d:5-9,d:10-900,d:1-2,d:3-4,d:5-6'))
    assert kb.facts[":a"][0].spans == (
        DocSpan("d", 5, 9),
        DocSpan("d", 10, 159),
        DocSpan("d", 1, 2),
        DocSpan("d", 3, 4),
    )


def test_an_invalid_kb_is_not_read():
    with pytest.raises(KbpError, match=r"illegal_predicate.kb, line 5: error ILLEGAL_PREDICATE"):
        read_kb(CASES / "2016" / "illegal_predicate.kb")


@pytest.mark.parametrize("line", [":Event_1|type|CONFLICT.ATTACK", ":Entity_a|per:likes|:Entity_a|d:0-3"])
def test_events_and_sentiment_get_no_verdict(write_kb, line):
    with pytest.raises(KbpError, match=r"kb.tac, line 5: the events and sentiment"):
        validate(write_kb(entity(":Entity_a", "PER", 0), line), 2017)


@SEEDED
@given(st.text(st.characters(codec="utf-8", exclude_characters="\t\n|")))
def test_any_escaped_string_reads_back(write_kb, text):
    quoted = text.replace("\\", "\\\\").replace('"', '\\"')
    path = write_kb(entity(":a", "PER", 0), f':a|per:title|"{quoted}"|d:5-9|0.5 # a "comment')
    assert validate(path) == []
    assert objects(read_kb(path), ":a", "per:title") == [text]


CELLS = [
    ":Entity_a",
    ":Entity_b",
    ":String_c",
    "x",
    '"s"',
    '"',
    "#",
    "",
    "PER",
    "GPE",
    "STRING",
    "0.5",
    "1",
    "NIL;d:1-2",
]
CELLS += ["type", "link", "mention", "canonical_mention", "normalized_mention", "parents", "per:title", "org:members"]
CELLS += ["d:1-2", "d:2-1", "d:1-2;d:3-400", "e:1-2,d:1-2", "d:1"]


@SEEDED
@given(st.lists(st.lists(st.sampled_from(CELLS), min_size=3, max_size=5).map("|".join)), st.sampled_from([2016, 2017]))
def test_any_lines_get_a_verdict(write_kb, lines, year):
    path = write_kb(entity(":Entity_a", "PER", 0), *lines)
    assert all(2 <= problem.line <= 4 + len(lines) for problem in validate(path, year, {"d": 99}))


@SEEDED
@given(st.text("ab\n"), st.integers(0, 5))
def test_blocks_split_as_the_whole_text_does(text, block):
    assert list(_lines(text, block)) == text.split("\n")
