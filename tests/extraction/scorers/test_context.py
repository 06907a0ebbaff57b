import pytest

from kbp.extraction.scorers.context import contexts


def context_of(labelled, line):
    reading, candidates, labels = labelled(line)
    return contexts(reading, [candidates[labels.index(True)]])[0]


@pytest.mark.parametrize(
    "sentence",
    ["[Tom|per1]’s wife Mrs. [Ann|per2] came.", "[His|per1] wife [Ann|per2] came.", "[Her|per1] [wife|per2*] came."],
)
def test_names_pronouns_and_nominals_give_one_wording(labelled, sentence):
    assert context_of(labelled, f"{sentence} || per1 spouse per2").pattern == ("$S:PER", "'s", "wife", "$O:PER")


def test_other_mentions_become_their_types(labelled):
    line = "In [2001|date1], [Acme Steel|org1] [Chief Executive|title1] [Ann Roe|per1] left."
    expected = ("in", "DATE", ","), "$O:ORG", ("TITLE",), "$S:PER", ("left", ".", "END"), ("chief", "executive")
    assert context_of(labelled, f"{line} || per1 employee_or_member_of org1") == expected
