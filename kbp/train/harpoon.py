"""Learns the harpoon scorer's patterns from labelled examples."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from kbp.complete.patterns import PatternSet, Surroundings, weigh_patterns, write_patterns
from kbp.extraction.scorers.harpoon import pattern_contexts
from kbp.train.sources.candidates import labelled_candidates
from kbp.train.sources.example import Example

_MOST_BETWEEN = 8  # Longer wordings hardly ever recur.
_LEAST_WEIGHT = 0.1

Instance = tuple[Surroundings, bool, int]  # With its label and the number of its example.


def train_harpoon(examples: Iterable[Example], folder: Path) -> None:
    """Write `harpoon.tsv`."""
    instances = defaultdict(list)
    for number, example in enumerate(examples):
        reading, candidates, labels = labelled_candidates(example, nearest=True)
        for candidate, context, label in zip(candidates, pattern_contexts(reading, candidates), labels, strict=True):
            if context.core.count(" ") <= _MOST_BETWEEN + 1:
                instances[candidate.relation].append((context, label, number))
    write_patterns(folder / "harpoon.tsv", {relation: _learn(each) for relation, each in instances.items()})


def _learn(instances: Sequence[Instance]) -> PatternSet:
    """Positives give the patterns. One is kept if it also finds a positive in another example."""
    sources = defaultdict(set)
    for context, label, example in instances:
        for pattern in context.patterns() if label else ():
            sources[pattern].add(example)
    tested = PatternSet({pattern: 0.0 for pattern, examples in sources.items() if len(examples) > 1})
    matches = [(found, label) for context, label, _ in instances if (found := tested.match(context))]
    weighted = weigh_patterns([dict.fromkeys(found, 1) for found, _ in matches], [label for _, label in matches])
    return weighted.pruned(_LEAST_WEIGHT)
