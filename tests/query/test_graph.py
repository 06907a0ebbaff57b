from itertools import pairwise
from math import prod

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbp import KB

PEOPLE = {f"p{n}": ("PER", f"Person {n}") for n in range(8)}
ties = st.dictionaries(
    st.tuples(st.sampled_from(list(PEOPLE)), st.sampled_from(list(PEOPLE))).filter(lambda ends: ends[0] != ends[1]),
    st.sampled_from([0.3, 0.5, 0.7, 0.9, 1.0]),
    min_size=8,
    max_size=22,
)


def test_slots_are_followed_in_both_directions_to_entities_and_strings(kb):
    (chain,) = kb.follow("byron", "parents", "per:spouse")
    assert str(chain) == "Byron King-Noel > per:parents > Ada Lovelace > per:spouse > William King"
    assert chain.confidence == pytest.approx(0.8 * 0.9)
    assert [chain.end for chain in kb.follow("byron", "parents", "title")] == ["mathematician", "writer"]
    assert len(kb.follow("byron", "parents", "title", min_confidence=0.6)) == 1
    assert kb.follow("ada", "title", "spouse") == []


def test_an_answer_comes_once_by_its_best_chain(kb):
    (chain,) = kb.follow("engines", "employees_or_members", "employee_or_member_of")
    assert chain.facts[0].object.id == "charles"


def test_a_path_uses_no_rejected_fact(kb):
    by_place, by_work = kb.paths("ada", "charles")
    assert str(by_place) == "Ada Lovelace > per:city_of_birth > London > gpe:residents_of_city > Charles Babbage"
    assert by_work.facts[0].object.id == "engines"
    assert kb.paths("ada", "zoe") == kb.paths("ada", "ada") == kb.paths("ada", "charles", max_hops=1) == []


def test_every_direct_tie_is_a_path(store, tmp_path):
    claims = [("p0", "per:spouse", "p1", 0.6), ("p1", "per:children", "p0", 0.9)]
    with KB(store(tmp_path, PEOPLE, claims)) as kb:
        assert [chain.facts[0].slot for chain in kb.paths("p0", "p1")] == ["per:parents", "per:spouse"]


@settings(max_examples=40)
@given(ties, st.integers(2, 6), st.sampled_from([3, 1000]))
def test_walks_agree_with_networkx(store, tmp_path_factory, ties, hops, limit):
    graph = nx.empty_graph(PEOPLE)
    graph.add_weighted_edges_from((*ends, p) for ends, p in ties.items() if ends[::-1] not in ties and p >= 0.5)
    claims = [(a, "per:children", b, p) for (a, b), p in ties.items() if (b, a) not in ties]
    with KB(store(tmp_path_factory.mktemp("kb"), PEOPLE, claims)) as kb:
        chains = kb.paths("p0", "p1", max_hops=hops, min_confidence=0.5, limit=limit)
        around = kb.neighbourhood("p0", hops=hops - 1, min_confidence=0.5)
    paths = list(nx.all_simple_paths(graph, "p0", "p1", hops))
    ranks = sorted((len(path) - 1, -prod(graph[a][b]["weight"] for a, b in pairwise(path))) for path in paths)
    assert [(len(c.facts), round(-c.confidence, 9)) for c in chains] == [(n, round(p, 9)) for n, p in ranks[:limit]]
    for chain in chains:
        paths.remove(["p0", *(fact.object.id for fact in chain.facts)])
        assert all(((f.subject.id, f.object.id) in ties) == (f.slot == "per:children") for f in chain.facts)
    ego = nx.ego_graph(graph, "p0", hops - 1)
    assert ({entity.id for entity in around.entities}, len(around.facts)) == (set(ego), len(ego.edges))


def test_a_neighbourhood_keeps_the_most_confident_ties(kb):
    around = kb.neighbourhood("ada", limit=3)
    assert [entity.id for entity in around.entities] == ["ada", "william", "london"]
    assert (len(around.facts), around.truncated) == (2, True)
    assert not kb.neighbourhood("ada", limit=5).truncated
