"""Precision, recall and F1, and the measures that compare two clusterings.

A clustering is a mapping from each mention to its cluster. Both may be any hashable values.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping
from statistics import fmean
from typing import NamedTuple, TypeVar

M = TypeVar("M", bound=Hashable)
_Overlaps = Mapping[tuple[Hashable, Hashable], int]  # The number of mentions that a system and a gold cluster share.


class Score(NamedTuple):
    precision: float
    recall: float
    f1: float

    @classmethod
    def of(cls, right: float, given: int, found: float, wanted: int) -> "Score":
        """Precision is `right / given`, and recall `found / wanted`. A ratio with nothing to divide by is 0."""
        precision, recall = right / given if given else 0.0, found / wanted if wanted else 0.0
        return cls(precision, recall, 2 * precision * recall / (precision + recall) if precision + recall else 0.0)

    @classmethod
    def mean(cls, scores: Iterable["Score"]) -> "Score":
        return cls(*map(fmean, zip(*(list(scores) or [cls(0.0, 0.0, 0.0)]), strict=True)))


def mention_match(system: Collection[M], gold: Collection[M]) -> Score:
    shared = len(set(system).intersection(gold))
    return Score.of(shared, len(system), shared, len(gold))


def b_cubed(system: Mapping[M, Hashable], gold: Mapping[M, Hashable]) -> Score:
    """The mean share of a mention's cluster that its cluster on the other side holds too (Bagga and Baldwin 1998)."""
    overlaps = _overlaps(system, gold).items()
    system_sizes, gold_sizes = Counter(system.values()), Counter(gold.values())
    right = sum(shared * shared / system_sizes[cluster] for (cluster, _), shared in overlaps)
    found = sum(shared * shared / gold_sizes[cluster] for (_, cluster), shared in overlaps)
    return Score.of(right, len(system), found, len(gold))


def mention_ceaf(system: Mapping[M, Hashable], gold: Mapping[M, Hashable]) -> Score:
    """The mentions that the best one-to-one pairing of clusters gets right (Luo 2005)."""
    shared = sum(map(_best_pairing, _components(_overlaps(system, gold))))
    return Score.of(shared, len(system), shared, len(gold))


def _overlaps(system: Mapping[M, Hashable], gold: Mapping[M, Hashable]) -> _Overlaps:
    return Counter((cluster, gold[mention]) for mention, cluster in system.items() if mention in gold)


def _components(overlaps: _Overlaps) -> Iterable[_Overlaps]:
    """Clusters that no chain of shared mentions joins can be paired apart."""
    from scipy.cluster.hierarchy import DisjointSet

    joined = DisjointSet(cluster for cluster, _ in overlaps)
    first_partner: dict[Hashable, Hashable] = {}
    for cluster, gold_cluster in overlaps:
        joined.merge(cluster, first_partner.setdefault(gold_cluster, cluster))
    components: dict[Hashable, dict[tuple[Hashable, Hashable], int]] = defaultdict(dict)
    for pair, shared in overlaps.items():
        components[joined[pair[0]]][pair] = shared
    return components.values()


def _best_pairing(overlaps: _Overlaps) -> int:
    from scipy.sparse import csr_matrix
    from scipy.sparse.csgraph import min_weight_full_bipartite_matching

    rows: dict[Hashable, int] = {}
    columns: dict[Hashable, int] = {}
    cells = [(rows.setdefault(row, len(rows)), columns.setdefault(column, len(columns))) for row, column in overlaps]
    if len(rows) == 1 or len(columns) == 1:
        return max(overlaps.values())
    # The solver pairs every row and takes no zero weight, so each row gets a spare column, and each weight 1 more.
    cells += [(row, len(columns) + row) for row in rows.values()]
    weights = [shared + 1 for shared in overlaps.values()] + [1] * len(rows)
    table = csr_matrix((weights, tuple(zip(*cells, strict=True))))
    return int(table[min_weight_full_bipartite_matching(table, maximize=True)].sum()) - len(rows)
