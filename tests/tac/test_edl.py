import csv
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbp.cli import main
from kbp.tac.edl import Label, kb_mentions, read_mentions, score_mentions, within_gold, without_regions
from kbp.tac.measures import b_cubed, mention_ceaf, mention_match
from kbp.tac.spans import DocSpan, SpanIndex
from kbp.tac.validator import read_kb

CASES = Path(__file__).parent / "cases" / "edl"
CLUSTERINGS = st.dictionaries(st.integers(0, 24), st.integers(0, 4), min_size=8)
SPANS = st.builds(lambda start, more: DocSpan("d", start, start + more), st.integers(0, 30), st.integers(0, 9))


def test_official_scores(capsys):
    scores = score_mentions(read_mentions(CASES / "system.tab"), read_mentions(CASES / "gold.tab"))
    _, *rows = csv.reader((CASES / "expected.tsv").read_text().splitlines(), delimiter="\t")
    assert [[name, *(f"{value:.6f}" for value in score)] for name, score in scores.items()] == [r[:4] for r in rows]
    assert main(["score", str(CASES / "system.tab"), "--gold", str(CASES / "gold.tab")]) == 0
    assert capsys.readouterr().out.splitlines()[3].split() == ["mention_ceaf", "0.6780", "0.6667", "0.6723"]


def test_measures_take_plain_mappings():
    system, gold = dict(zip("abdcxy", "111233", strict=True)), dict(zip("abcde", "PPPOO", strict=True))
    assert mention_match(system, gold) == pytest.approx((0.667, 0.8, 0.727), abs=5e-4)
    assert mention_ceaf(system, gold) == pytest.approx((0.333, 0.4, 0.364), abs=5e-4)
    assert b_cubed(system, gold) == pytest.approx((0.444, 0.433, 0.439), abs=5e-4)
    assert mention_ceaf({}, gold) == b_cubed(system, {}) == (0, 0, 0)


@settings(derandomize=True, deadline=None)
@given(CLUSTERINGS, CLUSTERINGS)
def test_ceaf_finds_the_best_of_all_pairings(system, gold):
    shared = Counter((system[mention], gold[mention]) for mention in system.keys() & gold.keys())
    best = max(sum(shared[pair] for pair in enumerate(order)) for order in permutations(range(5)))
    assert mention_ceaf(system, gold)[:2] == (best / len(system), best / len(gold))


@settings(derandomize=True, deadline=None)
@given(st.lists(SPANS), SPANS)
def test_the_index_ranks_as_the_task_describes(spans, entry):
    characters = [set(range(span.start, span.end + 1)) for span in spans]
    wanted = set(range(entry.start, entry.end + 1))
    ranked = sorted((-len(own & wanted), len(own - wanted), n) for n, own in enumerate(characters) if own & wanted)
    assert SpanIndex((span, n) for n, span in enumerate(spans)).overlapping(entry) == [n for *_, n in ranked]


def test_mentions_that_gold_cannot_judge_are_left_out():
    name, nominal = Label("1", "PER", "NAM"), Label("1", "PER", "NOM")
    kept = {DocSpan("d", 0, 3): name}
    system = kept | {DocSpan("d", 5, 9): nominal, DocSpan("other", 0, 3): name}
    assert within_gold(system, {DocSpan("d", 20, 23): name}) == kept
    assert len(within_gold(system, {DocSpan("d", 20, 23): nominal})) == 2
    assert without_regions(system, [DocSpan("d", 1, 2), DocSpan("d", 9, 50), DocSpan("other", 0, 0)]) == kept


def test_nodes_with_one_link_are_one_cluster(write_kb):
    lines = [f':{n}|type|PER\n:{n}|mention|"A"|d:{n}-{n}\n:{n}|link|"KB:{link}"' for n, link in enumerate("xxy")]
    assert [label.cluster for label in kb_mentions(read_kb(write_kb(*lines))).values()] == ["x", "x", "y"]
