from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from kbp.core.errors import KbpError
from kbp.core.schema import TAC
from kbp.train.labels import PAIR_LABELS
from kbp.train.sources.example import UNKNOWN
from kbp.train.sources.passages import read_passages

PASSAGE = """@ obituary
[Orla Venn|per1], who led [Pike & Rowe|org1] ([PR|org1~]), died in [Leeds|city1]. || org1 top_members_employees per1; per1 places_of_residence? city1
The cause was [cancer|cause1], said [Tom|per2]. || per1 cause_of_death cause1; per2 parents per1
"""  # noqa: E501


def test_labels(tmp_path):
    (tmp_path / "a.txt").write_text(PASSAGE)
    (example,) = read_passages([tmp_path])
    number = {example.text.string(m.first, m.last): i for i, m in enumerate(example.mentions)}

    def label(a, relation, b):
        return example.labels[number[a], number[b], PAIR_LABELS[relation]]

    assert label("who", "per:employee_or_member_of", "PR") == label("who", "coreference", "Orla Venn") == 1
    assert label("Pike & Rowe", "org:alternate_names", "PR") == 1
    assert label("who", "per:cause_of_death", "cancer") == label("who", "per:children", "Tom") == 1
    assert label("Tom", "per:cause_of_death", "cancer") == label("Tom", "per:children", "who") == 0
    assert label("Orla Venn", "per:places_of_residence", "Leeds") == UNKNOWN


@pytest.mark.parametrize(
    "line", ["[Orla|person]", "[Orla|per1] ran. || per1 age num1", "[A|per1] [B|per2] || per1 age per2", "a ] b"]
)
def test_a_bad_line_is_named(tmp_path, line):
    (tmp_path / "a.txt").write_text(f"@ news\n{line}\n")
    with pytest.raises(KbpError, match=r"a\.txt, line 2"):
        read_passages([tmp_path])


def test_our_passages_cover_every_relation():
    examples = read_passages([Path(__file__).parents[2] / "training" / "passages"])
    facts = Counter()
    for example in examples:
        entities = [mention.entity for mention in example.mentions]
        distinct = {(entities[a], entities[b], column) for a, b, column in np.argwhere(example.labels == 1).tolist()}
        facts.update(list(PAIR_LABELS)[column] for *_, column in distinct)
    assert sum(len(example.text.sentences) for example in examples) >= 6000
    assert min(facts[relation] for relation in TAC.relations) >= 100
