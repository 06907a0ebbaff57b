from kbp.core.files import RESOURCES
from kbp.extraction.scorers.harpoon import HarpoonScorer
from kbp.train.harpoon import train_harpoon
from kbp.train.sources.passages import read_passages


def test_patterns_are_weighted_by_their_negatives(tmp_path, vote):
    lines = [
        *["[Ann|per1] wed [Tom|per2] in town. || per1 spouse per2"] * 6,
        *["[Ann|per1] and [Tom|per2] came. || per1 spouse per2"] * 2,
        *["[Ann|per1] and [Tom|per2] came."] * 12,
        "[Ann|per1] adores [Tom|per2]. || per1 spouse per2",
    ]
    (tmp_path / "train.txt").write_text("".join(f"@ news\n{line}\n\n" for line in lines))
    train_harpoon(read_passages([tmp_path / "train.txt"]), tmp_path)
    scorer = HarpoonScorer(tmp_path / "harpoon.tsv")
    wed, joined, once = (
        vote(scorer, f"[Sue|per1] {words} [Bob|per2] at last. || per1 spouse per2")
        for words in ("wed", "and", "adores")
    )
    assert wed.score > 0.5 > joined.score and " wed " in wed.pattern
    assert once is None


def test_the_shipped_patterns_support_a_statement_but_not_a_condition(vote):
    scorer = HarpoonScorer(RESOURCES / "model" / "harpoon.tsv")
    line = "[Ann Roe|per1] was born in [Leeds|city1]. || per1 place_of_birth city1"
    assert vote(scorer, line).score > 0.5
    assert vote(scorer, "If " + line) is None
