"""The whole pipeline against the sample corpus's gold. The floors lie about 0.04 below what it scores."""

from pathlib import Path

import kbp
from kbp.tac import edl
from kbp.tac.gold import score_slots
from kbp.tac.validator import read_kb

CORPUS = Path(__file__).parents[1] / "corpus"


def test_the_sample_corpus_scores_above_the_floor(tmp_path):
    kbp.build(CORPUS / "documents", tmp_path, workers=1).close()
    system, gold = read_kb(tmp_path / "kb.tac"), read_kb(CORPUS / "gold.tac")
    mentions = edl.kb_mentions(gold)
    entities = edl.score_mentions(edl.within_gold(edl.kb_mentions(system), mentions), mentions)
    slots = score_slots(system, gold).hops
    assert entities["strong_typed_mention_match"].f1 > 0.92
    assert entities["mention_ceaf"].f1 > 0.92
    assert slots["hop 0"].score.precision > 0.91
    assert slots["hop 0"].score.recall > 0.85
    assert slots["all"].score.f1 > 0.83
