"""Wu's Algorithm 2: the best alignment of two token sequences, chunk by chunk, scored by its worst pair of chunks.

It runs on a trie, so patterns that start alike share the work, and one that fails at its first word costs nothing.
"""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from kbp.extraction.scorers.context import Tokens

CHUNK_TOKENS = 2  # The paper's tr.


@dataclass(slots=True, eq=False)
class _Node:
    steps: dict[Tokens, "_Node"] = field(default_factory=dict)  # By chunk, so a step may pass over a node.
    pattern: Tokens | None = None  # The one that ends here.


class Trie:
    def __init__(self, patterns: Iterable[Tokens]) -> None:
        self._root = _Node()
        self.chunks: dict[Tokens, None] = {}  # All that the patterns hold, in a fixed order.
        for pattern in patterns:
            path = [self._root]
            for end, token in enumerate(pattern, 1):
                path.append(path[-1].steps.get((token,)) or _Node())
                for start in range(max(0, end - CHUNK_TOKENS), end):
                    path[start].steps[pattern[start:end]] = path[-1]
                    self.chunks[pattern[start:end]] = None
            path[-1].pattern = pattern

    def align(self, tokens: Tokens, similar: Callable[[Tokens], Mapping[Tokens, float]]) -> dict[Tokens, float]:
        """The score of each pattern that aligns. `similar` gives a chunk's similarities that exceed the threshold."""
        best = {(0, self._root): 1.0}
        queue = deque(best)
        while queue:
            start, node = state = queue.popleft()
            for end in range(start + 1, min(start + CHUNK_TOKENS, len(tokens)) + 1 if node.steps else 0):
                neighbours = similar(tokens[start:end])
                for chunk in neighbours.keys() & node.steps.keys():
                    reached, score = (end, node.steps[chunk]), min(best[state], neighbours[chunk])
                    if score > best.get(reached, 0.0):
                        best[reached] = score
                        if reached not in queue:
                            queue.append(reached)
        return {
            node.pattern: score
            for (end, node), score in best.items()
            if end == len(tokens) and node.pattern is not None
        }
