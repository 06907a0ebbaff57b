import pytest

from kbp.extraction.claims import Claim
from kbp.train.sources.candidates import labelled_candidates
from kbp.train.sources.passages import read_passages


@pytest.fixture
def labelled(tmp_path):
    """A sentence in the markup of docs/labelling.md, as a scorer sees it."""

    def read(line):
        (tmp_path / "passage.txt").write_text(line, encoding="utf-8")
        return labelled_candidates(read_passages([tmp_path / "passage.txt"])[0])

    return read


@pytest.fixture
def vote(labelled):
    """A scorer's best vote on the fact after the sentence's `||`."""

    def best(scorer, line):
        reading, candidates, labels = labelled(line)
        relation = line.split("||")[1].split()[1]
        asked = [c for c, label in zip(candidates, labels, strict=True) if label and c.relation.endswith(relation)]
        assert asked
        return scorer.vote(reading, [Claim(asked)])[0] if asked[0].relation in scorer.relations else None

    return best
