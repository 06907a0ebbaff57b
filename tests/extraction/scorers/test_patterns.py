import re
from collections import Counter

import pytest

from kbp.core.errors import KbpError
from kbp.core.schema import TAC, Schema, Slot
from kbp.extraction.candidates import Candidate
from kbp.extraction.claims import Vote
from kbp.extraction.scorers.patterns import PatternScorer, read_rules

SHIPPED = PatternScorer()


def test_each_shipped_pattern_matches_its_example(labelled):
    failed = []
    for rule in read_rules():
        subject, filler = (re.search(rf"\|([a-z]+{number})", rule.example)[1] for number in "12")
        reading, candidates, labels = labelled(f"{rule.example} || {subject} {rule.relation[4:]} {filler}")
        stated = [c for c, label in zip(candidates, labels, strict=True) if label and c.relation == rule.relation]
        if not any(match.vote == rule.vote for each in SHIPPED.matches(reading, stated) for match in each):
            failed.append(rule.example)
    assert not failed, "\n".join(failed)


def test_every_relation_has_several_patterns():
    counts = Counter(rule.relation for rule in read_rules())
    assert counts.keys() == TAC.relations.keys() and min(counts.values()) >= 5


@pytest.mark.parametrize(
    "line",
    [
        "[Ann|per1]'s [brother|per3*]-in-law [Tom|per2] came. || per1 siblings per2",
        "[Ann|per1] married [his|per2] cousin. || per1 spouse per2",
        "[Ann|per1]'s wife's friend [Tom|per2] came. || per1 spouse per2",
        "The son of [Ann|per1] was born in [Leeds|city1]. || per1 place_of_birth city1",
        "[Ann|per1] said [Tom|per2] was born in [Leeds|city1]. || per1 place_of_birth city1",
        "[Acme|org1] [vice president|title1] [Ann|per1] spoke. || org1 top_members_employees per1",
        "[Acme|org1] [Chief Financial Officer|title1] [Ann|per1] spoke. || org1 top_members_employees per1",
        "[Ann|per1] is a possible [mayor|title1]. || per1 title title1",
        "[Ann|per1], [one|num1] of the players, left. || per1 age num1",
        "[Ann|per1] received an honorary degree from [Yale|org1]. || per1 schools_attended org1",
    ],
)
def test_near_misses_get_no_vote(vote, line):
    assert vote(SHIPPED, line) is None


def test_a_word_matches_whether_or_not_it_is_tagged(vote):
    tagged = vote(SHIPPED, "[Ann|per1]’s [husband|per2*] [Tom|per2] came. || per1 spouse per2")
    assert tagged and vote(SHIPPED, "[ANN|per1]'S HUSBAND [TOM|per2] CAME. || per1 spouse per2")


def own(tmp_path, content, schema=TAC, encoding="utf-8"):
    (tmp_path / "own.tsv").write_bytes(content.encode(encoding))
    return PatternScorer([tmp_path / "own.tsv"], schema)


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ("per:spouse\t$S @he eloped with $O\t\t0.7\n", "utf-8"),
        ("My patterns\r\n\r\nRelation\tPattern\r\nPER:SPOUSE\t$s @he Eloped with $o\t\t0.7\r\n", "utf-16"),
        ("@fled;eloped | fled à deux\nper:spouse;$S @he @fled with $O;;0,7\n", "windows-1252"),
        ('per:spouse,"$S [,] @he eloped with $O",,.7\n', "utf-8-sig"),
    ],
)
def test_a_users_file_adds_patterns_however_it_was_saved(tmp_path, vote, content, encoding):
    line = "[Ann|per1] later eloped with [Tom|per2]. || per1 spouse per2"
    assert vote(SHIPPED, line) is None
    assert vote(own(tmp_path, content, encoding=encoding), line).score == 0.7


def test_a_users_file_may_name_the_relations_of_its_schema(tmp_path, labelled):
    schema = Schema([Slot("per:coach", "PER", ("PER",), inverse="pupils", relation="per:coach")])
    scorer = own(tmp_path, "per:coach\t$S @he trained by $O\n", schema)
    reading = labelled("[Ann|per1] was trained by [Tom|per2].").reading
    ann, tom = reading.mentions
    candidates = [Candidate("per:coach", ann, tom), Candidate("per:coach", tom, ann)]
    assert scorer.score(reading, candidates) == [Vote(0.9, "$S @he trained by $O"), None]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("per:wife\t$S wed $O", "no relation 'per:wife'"),
        ("per:spouse $S wed $O", "with tabs"),
        ("per:spouse\t$S wed", "once each"),
        ("per:spouse\t$S (wed | $O)", "within brackets"),
        ("per:spouse\t$S wed $O (again", "missing"),
        ("per:spouse\t$S wed] $O", "no opening bracket"),
        ("per:spouse\t$S @eloped $O", "not defined"),
        ("per:spouse\t$S PERSON $O", "PERSON is none of"),
        ("per:spouse\t$S wed:PER $O", "takes a filter"),
        ("per:spouse\t$S $O:(first wife)", "single words"),
        ("per:spouse\t$S * $O", "out of place"),
        ("per:spouse\t$S wed $O\t\t7", "from 0 to 1"),
        (f"per:spouse\t$S {'(' * 500}wed{')' * 500} $O", "nested"),
    ],
)
def test_a_bad_row_is_reported_with_its_line(tmp_path, row, cause):
    with pytest.raises(KbpError, match=f"own.tsv, line 2: .*{cause}"):
        own(tmp_path, f"per:spouse\t$S eloped with $O\n{row}\n")


def test_a_file_without_patterns_is_refused(tmp_path):
    with pytest.raises(KbpError, match="no patterns"):
        own(tmp_path, "Just some notes\n")
