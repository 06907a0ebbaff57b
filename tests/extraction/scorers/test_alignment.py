import random
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from kbp.extraction.scorers.alignment import CHUNK_TOKENS, Trie

CHUNKS = [chunk for length in (1, 2) for chunk in product("abc", repeat=length)]
SEQUENCES = st.lists(st.sampled_from("abc"), max_size=6).map(tuple)


def algorithm_1(a, b, similarity):
    """The paper's dynamic programme, which fills the whole table."""
    table = {(0, 0): 1.0}
    for i, j in product(range(1, len(a) + 1), range(1, len(b) + 1)):
        starts = product(range(max(0, i - CHUNK_TOKENS), i), range(max(0, j - CHUNK_TOKENS), j))
        table[i, j] = max(min(table.get((k, m), 0.0), similarity[a[k:i]][b[m:j]]) for k, m in starts)
    return table.get((len(a), len(b)), 0.0)


@settings(max_examples=300)
@given(SEQUENCES, st.lists(SEQUENCES, max_size=6), st.integers(), st.sampled_from([0.2, 0.5, 0.75]))
def test_algorithm_2_equals_algorithm_1_above_the_threshold(tokens, patterns, seed, threshold):
    rng = random.Random(seed)
    similarity = {a: {b: 1.0 if a == b else rng.random() for b in CHUNKS} for a in CHUNKS}
    found = Trie(patterns).align(tokens, lambda chunk: {b: s for b, s in similarity[chunk].items() if s > threshold})
    assert found == {p: score for p in patterns if (score := algorithm_1(tokens, p, similarity)) > threshold}
