"""Walks the graph: along given slots, between two entities, and around one."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice

from kbp.query.entities import AMONG, entities_at
from kbp.query.facts import Edge, Facts
from kbp.query.records import Chain, Neighbourhood
from kbp.store.results import to_json

Walk = tuple[Edge, ...]


def follow(facts: Facts, start: int, hops: Sequence[Collection[str]], limit: int | None) -> list[Chain]:
    """Each entity or string at the end of the hops, by its most confident chain."""
    reached: dict[int | str, tuple[float, Walk]] = {start: (-1.0, ())}  # Negated, so that the best sorts first.
    for slots in hops:
        before, reached = reached, {}
        for edge in facts.leaving((end for end in before if isinstance(end, int)), slots):
            score, walk = before[edge.entity]
            longer = score * edge.confidence, (*walk, edge)
            reached[edge.other] = min(longer, reached.get(edge.other, longer))
    return _chains(facts, [walk for _, walk in sorted(reached.values())[:limit]])


def find_paths(facts: Facts, start: int, end: int, max_hops: int, limit: int) -> list[Chain]:
    """The shortest paths first, and of one length the most confident."""
    lengths = islice(_steps(facts, start, end), max_hops if start != end else 0)
    walks = islice((walk for steps in lengths for walk in _best_first(steps, start, end)), limit)
    return _chains(facts, [tuple(edge if edge.slot else _reread(facts, edge) for edge in walk) for walk in walks])


def neighbourhood(facts: Facts, centre: int, hops: int, limit: int) -> Neighbourhood:
    """Up to `limit` entities: the nearest, and of those the ones with the most confident ties."""
    reached, frontier = {centre: None}, [centre]
    for _ in range(hops):
        if len(reached) > limit:
            break
        frontier = _new_neighbours(facts, frontier, reached, limit + 1 - len(reached))
        reached |= dict.fromkeys(frontier)
    shown = list(reached)[:limit]
    entities, edges = entities_at(facts.db, shown), sorted(facts.between(shown, shown))
    joined = facts.load([edge for edge in edges if not edge.inverse])
    return Neighbourhood([entities[number] for number in shown], joined, len(reached) > limit)


def _new_neighbours(facts: Facts, entities: Sequence[int], known: Collection[int], wanted: int) -> list[int]:
    """Some ties lead to the same entity or to a known one, so more are read until there are enough."""
    batch = 4 * (wanted + len(known))
    while True:
        edges = facts.ties(entities, batch)
        new = list(dict.fromkeys(int(edge.other) for edge in edges if edge.other not in known))
        if len(new) >= wanted or len(edges) < batch:
            return new[:wanted]
        batch *= 4


def _steps(facts: Facts, start: int, end: int) -> Iterator[list[list[Edge]]]:
    """For paths of one hop, then two and so on: the edges that each step may take.

    The search grows from its cheaper end. A middle entity is tied to two others, one at each frontier, so it can be
    found without listing the ties of the best connected.
    """
    yield [facts.between([start], [end])]
    layers: tuple[list[list[Edge]], list[list[Edge]]] = [], []
    frontiers = [{start}, {end}]
    while all(frontiers):
        degrees = _degrees(facts, frontiers[0] | frontiers[1])
        sources = *frontiers, degrees.keys() - {max(degrees, key=degrees.__getitem__)}
        costs = [sum(degrees[entity] for entity in source) for source in sources]
        middle = facts.neighbours(sources[costs.index(min(costs))]) - {start, end}
        steps = [*layers[0], facts.between(frontiers[0], middle)]
        steps.append(facts.between({int(edge.other) for edge in steps[-1]}, frontiers[1]))
        for layer in reversed(layers[1]):
            reached = {edge.other for edge in steps[-1]}
            steps.append([_turned(edge) for edge in layer if edge.other in reached])
        yield steps
        side = costs[1] < costs[0]
        layers[side].append([edge for edge in facts.ties(frontiers[side]) if edge.other not in (start, end)])
        frontiers[side] = {int(edge.other) for edge in layers[side][-1]}


def _degrees(facts: Facts, entities: Iterable[int]) -> dict[int, int]:
    query = f"SELECT number, facts FROM entities WHERE number {AMONG.format('entities')}"
    return dict(facts.db.execute(query, {"entities": to_json(list(entities))}))


def _turned(edge: Edge) -> Edge:
    """An edge read from its other end, as yet without its slot."""
    return Edge(edge.fact, 1 - edge.inverse, int(edge.other), "", edge.entity, edge.confidence)


def _reread(facts: Facts, edge: Edge) -> Edge:
    return facts.numbered(edge.fact, bool(edge.inverse))[0]


def _best_first(steps: Sequence[Sequence[Edge]], start: int, end: int) -> Iterator[Walk]:
    """The walks that take one edge from each step and visit nothing twice, the most confident first.

    This is A*, guided by the best that can be had from each entity on. Of several facts between two entities only the
    best is taken, unless it is the whole walk.
    """
    best: list[dict[int | str, float]] = [{end: 1.0}]
    choices: list[dict[int | str, dict[object, Edge]]] = []
    for step in reversed(steps):
        onward = best[0]
        best.insert(0, defaultdict(float))
        choices.insert(0, defaultdict(dict))
        for edge in sorted((edge for edge in step if edge.other in onward), key=lambda e: (e.confidence, -e.fact)):
            best[0][edge.entity] = max(best[0][edge.entity], edge.confidence * onward[edge.other])
            choices[0][edge.entity][edge.other if len(steps) > 1 else edge.fact] = edge
    queue: list[tuple[float, Walk, float]] = [(0.0, (), 1.0)]
    while queue:
        _, walk, confidence = heapq.heappop(queue)
        if len(walk) == len(steps):
            yield walk
            continue
        visited = [start, *(edge.other for edge in walk)]
        for edge in choices[len(walk)][visited[-1]].values():
            if edge.other not in visited:
                so_far = confidence * edge.confidence
                heapq.heappush(queue, (-so_far * best[len(walk) + 1][edge.other], (*walk, edge), so_far))


def _chains(facts: Facts, walks: Sequence[Walk]) -> list[Chain]:
    loaded = iter(facts.load([edge for walk in walks for edge in walk]))
    return [Chain(tuple(islice(loaded, len(walk)))) for walk in walks]
