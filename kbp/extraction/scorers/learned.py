"""Scores a user's own relations with the weights that `kbp learn` wrote."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from kbp.complete.patterns import Surroundings, read_patterns
from kbp.core.own_schema import bare_name
from kbp.core.schema import TAC, Schema
from kbp.documents.text import Text
from kbp.extraction.candidates import Candidate
from kbp.extraction.claims import Vote
from kbp.extraction.reading import Reading
from kbp.extraction.scorers.harpoon import pattern_contexts
from kbp.extraction.scorers.scorer import SentenceScorer

_MOST_BETWEEN = 6  # Words in a whole pattern.


def vectors(reading: Reading, candidates: Sequence[Candidate]) -> list[dict[str, float]]:
    """Whole patterns, and patterns with gaps, which a few dozen examples can teach. Each group has unit length."""
    found = []
    for candidate, context in zip(candidates, pattern_contexts(reading, candidates), strict=True):
        groups = (dict.fromkeys(group) for group in _groups(reading.text, candidate, context))
        found.append({pattern: len(group) ** -0.5 for group in groups for pattern in group})
    return found


def _groups(text: Text, candidate: Candidate, context: Surroundings) -> Iterator[list[str]]:
    left, *between, right = context.core.split(" ")
    _, subject, filler = candidate
    if len(between) <= _MOST_BETWEEN:
        yield context._replace(before=context.before[-1:], after=context.after[:1]).patterns()
    yield [f"{left} … {words} … {right}" for words in (*between, *map(" ".join, pairwise(between)))]
    yield [f"{left} … {' '.join(between[-n:])} {right}" for n in (1, 2, 3) if len(between) >= n]
    yield [f"{left} {' '.join(between[:n])} … {right}" for n in (1, 2) if len(between) >= n]
    yield [
        *(f"{word} … {left} … {right}" for word in context.before),
        *(f"{left} … {right} … {word}" for word in context.after),
    ]
    yield [f"{left} … {right} ({round(len(between) ** 0.5) ** 2} apart)", f"S O ({subject.type} and {filler.type})"]
    for role, mention in ("subject", subject), ("object", filler):
        yield [f"S O ({role} holds {word})" for word in text.lower[mention.first : mention.last]]
    yield [
        f"S O (sentence holds {word})"
        for word in text.lower[slice(*text.bounds[subject.sentence : subject.sentence + 2])]
    ]


class LearnedScorer(SentenceScorer):
    name = "harpoon"

    def __init__(self, path: Path, schema: Schema) -> None:
        learned = read_patterns(path)
        self._relations = {name: learned[bare_name(name)] for name in schema.relations if bare_name(name) in learned}
        self.relations = self._relations.keys() - TAC.relations.keys()

    def score(self, reading: Reading, candidates: Sequence[Candidate]) -> list[Vote | None]:
        votes: list[Vote | None] = []
        for candidate, vector in zip(candidates, vectors(reading, candidates), strict=True):
            patterns, worded = self._relations[candidate.relation], (each for each in vector if not each.endswith(")"))
            votes.append(Vote(patterns.probability(vector), "".join(patterns.strongest(worded)[:1])))
        return votes
