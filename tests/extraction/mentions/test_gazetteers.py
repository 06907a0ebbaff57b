from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbp.core.files import resource_rows
from kbp.documents.text import Text
from kbp.extraction.mentions.gazetteers import Gazetteers

GAZETTEERS = Gazetteers()


@pytest.mark.parametrize(
    ("string", "expected"),
    [
        ("The former Foreign Minister is a chemist.", "Foreign Minister TITLE|chemist TITLE"),
        ("a senior vice-president of sales", "senior vice-president of sales TITLE"),
        ("the deputy chief executive officer", "deputy chief executive officer TITLE"),
        ("Executive Chef Ann Lee and Deputy Prime Minister Li", "Executive Chef TITLE|Deputy Prime Minister TITLE"),
        ("Lt. Col. Ray Oh, a co-owner", "Lt. Col. TITLE|co-owner TITLE"),
        ("General Ito is head of the Fed.", "General TITLE|head TITLE"),
        ("In general, a major model of General Motors hit his head.", ""),
        ("charged with first degree murder and wire fraud", "first degree murder CHARGE|wire fraud CHARGE"),
        ("She died of Alzheimer’s disease, not AIDS or hearing aids.", "Alzheimer’s disease CAUSE|AIDS CAUSE"),
        ("a stroke of luck, then a stroke", "stroke CAUSE"),
        ("muslims and a centre-right Kurd", "muslims BELIEF|centre-right BELIEF|Kurd ETHNICITY"),
        ("A Democrat left Sinn Fein in a democratic way.", "Democrat ORG|Sinn Fein ORG"),
        ("a conservative Conservative MP", "conservative BELIEF|Conservative ORG|MP TITLE"),
        ("REPUBLICAN SENATOR DIES OF LUNG CANCER", "REPUBLICAN ORG|SENATOR TITLE|LUNG CANCER CAUSE"),
        ("It was his vice. President Oh agreed.", "President TITLE"),
    ],
)
def test_find(string, expected):
    assert "|".join(f"{mention.name} {mention.type}" for mention in GAZETTEERS.find(Text.of(string))) == expected


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["vice", "chief", "Executive", "-", " ", " ", "president", "of", ".", "é", "\n\n"])))
def test_matches_are_exact_and_do_not_overlap(pieces):
    raw = "".join(pieces)
    found = GAZETTEERS.find(Text.of(raw))
    assert all(raw[mention.start : mention.end] == mention.text for mention in found)
    assert all(left.last <= right.first for left, right in pairwise(found))


def test_a_string_is_equivalent_to_one_answer_only():
    rows = resource_rows("gazetteers/equivalents.tsv")
    counts = Counter(string for row in rows for string in {string.lower() for string in row})
    assert [string for string, count in counts.items() if count > 1] == []
    assert {"CEO", "chief executive"} < set(next(row for row in rows if row[0] == "chief executive officer"))


def test_tables_of_people():
    genders = dict(resource_rows("gazetteers/given-names.tsv"))
    assert [genders.get(name) for name in ("mary", "fatima", "sergei", "rajesh", "andrea", "smith")] == [
        *"ffmm",
        None,
        None,
    ]
    shares = {name: float(share) for name, share in resource_rows("gazetteers/name-frequencies.tsv")}
    assert 0.05 > shares["wang"] > shares["kim"] > shares["smith"] > shares["hillary"]
    nicknames = {formal: others for formal, *others in resource_rows("gazetteers/nicknames.tsv")}
    assert "bill" in nicknames["william"] and "bill" not in nicknames["robert"] and "paco" in nicknames["francisco"]
