"""Finds and scores the claims of a user's own relations, with what `kbp learn` wrote."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from kbp.complete.patterns import Surroundings, read_patterns
from kbp.core.own_schema import bare_name, schema_with
from kbp.core.records import Mention
from kbp.core.schema import TAC, Schema
from kbp.documents.text import Text
from kbp.extraction.candidates import Candidate, all_pairs
from kbp.extraction.claims import Claim, group_claims
from kbp.extraction.scorers.doubt import doubt_about
from kbp.extraction.scorers.harpoon import pattern_contexts
from kbp.extraction.scorers.patterns import PatternScorer
from kbp.extraction.scorers.scorer import Scorer, Vote

LEARNED_FILE, HAND_FILE = "learned.tsv", "patterns.tsv"
_MOST_BETWEEN = 6  # Words in a whole pattern.


def own_claims(text: Text, mentions: Sequence[Mention], schema: Schema) -> list[Claim]:
    """Each claim has the candidate whose mentions are closest first."""
    gaps = (
        (c, max(c.subject.first - c.object.last, c.object.first - c.subject.last)) for c in all_pairs(mentions, schema)
    )
    return group_claims(text, ((candidate, -gap) for candidate, gap in gaps), mentions, schema)


def vectors(text: Text, mentions: Sequence[Mention], candidates: Sequence[Candidate]) -> list[dict[str, float]]:
    """Whole patterns, and patterns with gaps, which a few dozen examples can teach. Each group has unit length."""
    found = []
    for candidate, context in zip(candidates, pattern_contexts(text, mentions, candidates), strict=True):
        groups = (dict.fromkeys(group) for group in _groups(text, candidate, context))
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


class LearnedScorer:
    def __init__(self, path: Path) -> None:
        self._relations = read_patterns(path)

    def score(self, text: Text, mentions: Sequence[Mention], candidates: Sequence[Candidate]) -> list[Vote | None]:
        votes: list[Vote | None] = []
        for candidate, vector in zip(candidates, vectors(text, mentions, candidates), strict=True):
            patterns = self._relations.get(bare_name(candidate.relation))
            if patterns and not doubt_about(text, mentions, candidate):
                worded = (pattern for pattern in vector if not pattern.endswith(")"))
                votes.append(Vote(patterns.probability(vector), "".join(patterns.strongest(worded)[:1])))
            else:
                votes.append(None)
        return votes


class OwnRelations:
    def __init__(self, folder: str) -> None:
        self.with_tac = schema_with(folder)
        self.schema = Schema(slot for name, slot in self.with_tac.base.items() if name not in TAC.base)
        self.validators: dict[str, Scorer] = {"harpoon": LearnedScorer(Path(folder, LEARNED_FILE))}
        if (hand := Path(folder, HAND_FILE)).exists():
            self.validators["patterns"] = PatternScorer([hand], self.schema)
