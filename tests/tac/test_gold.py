from pathlib import Path

import pytest

from kbp.cli import main
from kbp.tac.gold import score_slots
from kbp.tac.validator import read_kb

CASES = Path(__file__).parent / "cases"
GOLD = """
:ann|type|PER
:ann|canonical_mention|"Ann Roe"|d:0-6
:ann|mention|"Roe"|d:60-62
:ann|canonical_mention|"Ann Roe"|e:0-6
:bo|type|PER
:bo|canonical_mention|"Bo Lee"|d:20-25
:bo|canonical_mention|"Bo Lee"|e:20-25
:cy|type|PER
:cy|canonical_mention|"Cy Fox"|d:70-75
:ann|per:spouse|:bo|d:0-30
:ann|per:date_of_birth|"1970-05-XX"|d:40-47
:bo|per:title|"pilot"|d:28-32
:bo|per:age|"47"|d:80-90
"""


@pytest.fixture
def counts(write_kb):
    """The (gold, right, wrong) of a KB at each hop."""

    def count(text):
        result = score_slots(read_kb(write_kb(text)), read_kb(write_kb(GOLD, name="gold.tac")))
        return [(hop.gold, hop.right, hop.wrong) for hop in list(result.hops.values())[:2]]

    return count


@pytest.mark.parametrize("path", [CASES / "score/system.kb", *sorted(CASES.glob("validate/*/valid_*.kb"))], ids=str)
def test_a_kb_scores_one_against_itself(path):
    result = score_slots(read_kb(path), read_kb(path))
    assert result.hops["all"].score == (1, 1, 1)
    assert result.mistakes == []


def test_node_ids_mean_nothing(counts):
    swapped = GOLD.replace(":ann", ":x").replace(":bo", ":ann").replace(":x", ":bo")
    assert counts(swapped) == [(5, 5, 0), (5, 5, 0)]


def test_an_answer_in_an_empty_slot_is_wrong(counts):
    assert counts(GOLD + ':cy|per:religion|"Quaker"|d:90-95') == [(5, 5, 1), (5, 5, 0)]
    assert counts(GOLD + ':bo|per:religion|"Quaker"|d:90-95') == [(5, 5, 1), (5, 5, 1)]


def test_all_that_lies_behind_a_wrong_answer_is_wrong(counts):
    assert counts(GOLD.replace("spouse", "siblings")) == [(5, 3, 2), (5, 0, 5)]


@pytest.mark.parametrize(
    ("old", "new", "right", "wrong"),
    [
        ('"pilot"|d:28-32', '"Pilot"|e:28-32', 5, 0),
        ('"pilot"|d:28-32', '"a pilot"|d:26-32', 4, 1),
        ('"47"', '"forty-seven"', 5, 0),
        ("1970-05-XX", "1970-XX-XX", 4, 1),
        ('"Bo Lee"|d:20-25', '"Lee"|d:23-25', 5, 0),
        (":bo|per:age", ':bo|per:title|"PILOT"|e:1-5\n:bo|per:age', 5, 1),
    ],
)
def test_what_counts_as_the_same_answer(counts, old, new, right, wrong):
    assert counts(GOLD.replace(old, new))[0] == (5, right, wrong)


def test_a_split_entity_gives_duplicates_and_loses_facts(counts):
    split = GOLD.replace(':bo|canonical_mention|"Bo Lee"|e', ':bo2|type|PER\n:bo2|canonical_mention|"Bo Lee"|e')
    split = split.replace(':bo|per:age|"47"|d', ':ann|per:spouse|:bo2|e:0-30\n:bo2|per:age|"47"|e')
    assert counts(split) == [(5, 4, 1), (5, 5, 2)]


def test_merged_entities_answer_for_each_other(counts):
    merged = GOLD.replace(":cy|type|PER", "").replace(":cy|canonical_mention", ":bo|mention")
    assert counts(merged) == [(5, 5, 3), (5, 5, 2)]


def test_documents_outside_the_gold_are_not_judged(counts):
    assert counts(GOLD + ':bo|mention|"Bo"|f:0-1\n:bo|per:title|"poet"|f:5-8') == [(5, 5, 0), (5, 5, 0)]


def test_a_kb_of_2017_is_scored_by_its_normalised_strings(counts):
    lines = [':Entity_1|type|PER\n:Entity_1|mention|"Ann Roe"|d:0-6\n:String_1|type|STRING']
    lines += [':String_1|mention|"May 1970"|d:40-47\n:String_1|normalized_mention|"1970-05-XX"|d:40-47']
    lines += [f":Entity_1|per:date_of_birth|:String_1|d:40-47;d:0-{end}" for end in (50, 60)]
    assert counts("\n".join(lines)) == [(5, 1, 0), (5, 0, 0)]


def test_the_command_prints_the_tables(write_kb, capsys):
    gold, system = write_kb(GOLD, name="gold.tac"), write_kb(GOLD.replace("pilot", "poet").replace("d:28-32", "d:1-4"))
    assert main(["score", str(system.parent), "--gold", str(gold), "--errors"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert {f"{hop} 0.8000 0.8000 0.8000" for hop in ("hop 0", "hop 1", "all")} < set(lines)
    assert {"b_cubed 1.0000 1.0000 1.0000", "per:title 0.0000 0.0000 0.0000 1 0 1"} < set(lines)
    assert lines[-2:] == ["incorrect Bo Lee per:title poet d:1-4", "missed Bo Lee per:title pilot d:28-32"]


def test_an_empty_kb_scores_zero(write_kb, capsys):
    assert main(["score", str(write_kb()), "--gold", str(write_kb(GOLD, name="gold.tac"))]) == 0
    assert "all 0.0000 0.0000 0.0000" in " ".join(capsys.readouterr().out.split())
