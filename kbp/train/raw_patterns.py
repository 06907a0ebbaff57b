"""Learns raw patterns: the wordings between two arguments that nearly always state a relation."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from kbp.core.files import RESOURCES
from kbp.extraction.scorers.context import Tokens, contexts
from kbp.extraction.scorers.fuzzy import MIN_SCORE, THRESHOLD, FuzzyMatcher, RawPattern
from kbp.extraction.scorers.vectors import Vectors
from kbp.lang import load_language
from kbp.train.sources.candidates import labelled_candidates
from kbp.train.sources.example import Example

MAX_TOKENS = 12  # Longer wordings hardly ever recur.
MIN_FUZZY_PRECISION = 0.85
MIN_EVIDENCE = 2  # A wording seen once, and like no other, is too often chance or a wrong label.
_HEADER = """\
# Raw patterns, learned by `kbp train`. The score is the share of a wording's occurrences that state the relation.
# relation	score	occurrences	matching	pattern
"""

Counts = dict[Tokens, Counter[tuple[str, bool]]]  # How often each wording has each relation and label.


def train_raw_patterns(examples: Iterable[Example], folder: Path) -> None:
    """Write `raw-patterns.tsv`. It uses the folder's `vectors.npz` if there is one, and the shipped one if not."""
    counts: Counts = defaultdict(Counter)
    for example in examples:
        reading, candidates, labels = labelled_candidates(example, nearest=True)
        for candidate, context, label in zip(candidates, contexts(reading, candidates), labels, strict=True):
            counts[context.pattern][candidate.relation, label] += 1
    vectors = folder / "vectors.npz" if (folder / "vectors.npz").exists() else RESOURCES / "model" / "vectors.npz"
    rows = (
        f"{p.relation}\t{p.score:.4g}\t{p.support}\t{'fuzzy' if p.fuzzy else 'exact'}\t{' '.join(p.tokens)}\n"
        for p in sorted(_vetted(list(_patterns(counts)), counts, Vectors(vectors, load_language())))
    )
    (folder / "raw-patterns.tsv").write_text(_HEADER + "".join(rows), encoding="utf-8", newline="\n")


def _patterns(counts: Counts) -> Iterator[RawPattern]:
    for tokens, seen in counts.items():
        for relation, label in seen if len(tokens) <= MAX_TOKENS else ():
            support = seen[relation, True] + seen[relation, False]
            if label and (score := seen[relation, True] / support) > MIN_SCORE:
                yield RawPattern(relation, tokens, score, support, True)


def _vetted(patterns: list[RawPattern], counts: Counts, vectors: Vectors) -> Iterator[RawPattern]:
    """Try each pattern on the other wordings. One whose look-alikes are often wrong may only match exactly."""
    matcher = FuzzyMatcher((pattern.tokens for pattern in patterns), vectors, THRESHOLD)
    alike: Counts = defaultdict(Counter)
    for tokens, seen in counts.items():
        for match in matcher.match(tokens).keys() - {tokens}:
            alike[match].update(seen)
    for pattern in patterns:
        right, wrong = (alike[pattern.tokens][pattern.relation, label] for label in (True, False))
        fuzzy = right >= MIN_FUZZY_PRECISION * (right + wrong)
        if pattern.support + right * fuzzy >= MIN_EVIDENCE:
            yield pattern._replace(fuzzy=fuzzy)
