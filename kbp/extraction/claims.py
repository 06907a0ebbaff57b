"""Groups candidates into claims. A claim is what scorers vote on, and what becomes one statement."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from kbp.core.records import Mention
from kbp.core.schema import Schema
from kbp.extraction.candidates import BRIDGING, Candidate, distance, fits
from kbp.extraction.reading import Reading
from kbp.lang.base import Doubt

_SETTLED = 0.98
_AS_LIKELY = 0.5  # Logits.


class Vote(NamedTuple):
    score: float  # From 0 to 1.
    pattern: str = ""  # The pattern that matched, as a person would read it.
    # A vote that shortlisted its claim leads the combination: it gives features, and a factor for the other votes.
    features: dict[str, float] | None = None
    factor: float = 0.0

    @property
    def supports(self) -> bool:
        return self.score >= 0.5


@dataclass(slots=True)
class Claim:
    """That a sentence relates two entities, or an entity and a filler, through any of their mentions in it."""

    candidates: list[Candidate]  # The best first,
    ranks: list[float] = field(default_factory=list)  # by these scores.
    doubt: Doubt = ""
    votes: dict[str, Vote] = field(default_factory=dict)

    @property
    def relation(self) -> str:
        return self.candidates[0].relation

    @property
    def is_led(self) -> bool:
        return any(vote.features for vote in self.votes.values())

    @property
    def is_settled(self) -> bool:
        """Whether the leading vote is so sure that no other could change the answer."""
        return any(vote.features and vote.score > _SETTLED for vote in self.votes.values())

    @property
    def link(self) -> float:
        """The probability that both mentions stand for their entities, in the surest of its likely candidates."""
        least = min(self.ranks[:1], default=0) - _AS_LIKELY
        likely = (each for each, rank in zip(self.candidates, self.ranks or [0], strict=False) if rank >= min(least, 1))
        return max(subject.link * filler.link for _, subject, filler in likely)

    @property
    def crosses_sentences(self) -> bool:
        return self.candidates[0].subject.sentence != self.candidates[0].object.sentence

    def telling_candidates(self) -> list[Candidate]:
        """Its best candidate within a sentence and its closest. The others seldom get a better vote."""
        within = [each for each in self.candidates if each.subject.sentence == each.object.sentence]
        return within if len(within) <= 2 else [within[0], min(within[1:], key=distance)]


def group_claims(reading: Reading, ranked: Iterable[tuple[Candidate, float]], schema: Schema) -> list[Claim]:
    counts = Counter((mention.entity, mention.sentence) for mention in reading.mentions)
    groups = defaultdict(list)
    for candidate, rank in ranked:
        relation, subject, filler = candidate
        slot = schema.relations[relation]
        if subject.type != slot.subject or filler.type not in slot.objects or not fits(slot, subject, filler):
            continue
        if subject.sentence != filler.sentence and not _bridges(reading, subject, filler, counts):
            continue
        ends = [subject.entity, filler.start if slot.is_string else filler.entity]
        a, b = sorted(ends) if slot.symmetric else ends
        groups[relation, max(subject.sentence, filler.sentence), a, b].append((candidate, rank))
    claims = []
    for group in groups.values():
        candidates, ranks = zip(*sorted(group, key=lambda item: -item[1]), strict=True)
        claims.append(Claim(list(candidates), list(ranks), reading.doubt(candidates[0])))
    # What a sentence says of its own "he" or "I" is the resolver's to assign, and is not bridged to an earlier name.
    owned = {key for claim in claims if not claim.crosses_sentences and claim.ranks[0] > 0 for key in _parts(claim)}
    return [
        claim
        for claim in _without_borrowed_kin(reading, claims)
        if claim.doubt != "supposed" and not (claim.crosses_sentences and _parts(claim)[0] in owned)
    ]


def _without_borrowed_kin(reading: Reading, claims: list[Claim]) -> list[Claim]:
    """In the item "Tom Hale (his wife Ann)", Ann is nothing to a person whom only its heading names."""
    text = reading.text
    ties = [
        (claim, a, b, rank)
        for claim in claims
        for (_, *ends), rank in zip(claim.candidates, claim.ranks, strict=True)
        if ends[0].type == ends[1].type == "PER" and text.line_at(ends[0].first)
        for a, b in (ends, ends[::-1])
    ]
    owners = defaultdict(set)
    for _, a, b, rank in ties:
        if rank > 0 and text.is_possessive(a) and not text.is_lead(a.first):
            owners[b.sentence, b.entity].add(a.entity)
    borrowed = {
        id(claim)
        for claim, a, b, _ in ties
        if text.is_lead(a.first) and a.entity not in owners.get((b.sentence, b.entity), [a.entity])
    }
    return [claim for claim in claims if id(claim) not in borrowed]


def _parts(claim: Claim) -> list[tuple[str, bool, int]]:
    """The part that each of its mentions has in the relation, the later one first."""
    relation, subject, filler = claim.candidates[0]
    return sorted([(relation, True, subject.first), (relation, False, filler.first)], key=lambda part: -part[2])


def _bridges(reading: Reading, a: Mention, b: Mention, counts: Counter[tuple[int, int]]) -> bool:
    """Sentences are bridged only for a person or body that the later one leaves unsaid."""
    earlier, later = (a, b) if a.first < b.first else (b, a)
    is_unsaid = counts[earlier.entity, later.sentence] == (earlier.entity == later.entity)
    is_one_post = reading.text.post_at(a.start) is reading.text.post_at(b.start)
    return earlier.type in BRIDGING and is_unsaid and is_one_post
