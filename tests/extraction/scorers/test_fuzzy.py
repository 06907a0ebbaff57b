import pytest

from kbp.core.files import RESOURCES
from kbp.extraction.claims import Vote
from kbp.extraction.scorers.fuzzy import FuzzyScorer
from kbp.extraction.scorers.vectors import Vectors
from kbp.lang import load_language

PATTERNS = """\
org:founded_by	1	8	fuzzy	$O:PER founded the $S:ORG
per:children	1	8	fuzzy	$S:PER 's son $O:PER
per:employee_or_member_of	1	8	exact	$S:PER works for $O:ORG
per:schools_attended	0.9	80	fuzzy	$S:PER attended $O:ORG
"""


@pytest.fixture
def scorer(tmp_path):
    (tmp_path / "raw.tsv").write_text(PATTERNS)
    vectors = Vectors(RESOURCES / "model" / "vectors.npz", load_language())
    return lambda threshold=0.75: FuzzyScorer(tmp_path / "raw.tsv", threshold and vectors, threshold)


def test_a_similar_wording_scores_below_the_pattern_itself(scorer, vote):
    exact, similar = (
        f"[Ann|per1] {words} [Acme|org1]. || org1 founded_by per1" for words in ("founded the", "established")
    )
    assert vote(scorer(), exact) == vote(scorer(None), exact) == Vote(0.9, "$O:PER founded the $S:ORG")
    assert 0.5 < vote(scorer(), similar).score < 0.9
    assert vote(scorer(None), similar) is vote(scorer(0.95), similar) is None


@pytest.mark.parametrize("word", ["father", "brother", "wife", "grandson", "nephew", "friend", "boy", "daughter"])
def test_a_kinship_word_stands_only_for_its_own_kind(scorer, vote, word):
    best = vote(scorer(0.5), f"[Ann|per1]'s {word} [Kim|per2] came. || per1 children per2")
    assert bool(best) == (word == "daughter")


def test_exact_and_low_scored_patterns_are_held_back(scorer, vote):
    assert vote(scorer(), "[Ann|per1] works for [Acme|org1]. || per1 employee_or_member_of org1")
    assert not vote(scorer(), "[Ann|per1] worked for [Acme|org1]. || per1 employee_or_member_of org1")
    assert not vote(scorer(), "[Ann|per1] attended [Yale|org1]. || per1 schools_attended org1")
