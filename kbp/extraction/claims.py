"""Groups candidates into claims, with the encoder's scores. A claim is what becomes one statement."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from kbp.core.records import Mention
from kbp.core.schema import Schema
from kbp.documents.text import Text
from kbp.extraction.candidates import Candidate, distance, fits
from kbp.extraction.encoder.model import FLOOR
from kbp.extraction.scorers.doubt import Doubt
from kbp.extraction.scorers.scorer import Vote


@dataclass(slots=True)
class Claim:
    """That a sentence relates two entities, or an entity and a filler, through any of their mentions in it."""

    candidates: list[Candidate]  # The best first.
    best: float = 0.0  # The encoder's highest logit among them.
    mean: float = 0.0  # Its mean logit over all pairs of their mentions.
    sureness: float = 1.0  # The tagger's, of the less sure of the two mentions.
    doubt: Doubt = ""
    votes: dict[str, Vote] = field(default_factory=dict)

    @property
    def crosses_sentences(self) -> bool:
        return self.candidates[0].subject.sentence != self.candidates[0].object.sentence

    def to_validate(self) -> list[Candidate]:
        """Its best candidate and its closest. The others seldom get a better vote, and would double the work."""
        within = [each for each in self.candidates if each.subject.sentence == each.object.sentence]
        if len(within) <= 2:
            return within
        return [within[0], min(within[1:], key=distance)]


def group_claims(
    text: Text, scored: Iterable[tuple[Candidate, float]], mentions: Sequence[Mention], schema: Schema
) -> list[Claim]:
    counts = Counter((mention.entity, mention.sentence) for mention in mentions)
    groups = defaultdict(list)
    for candidate, score in scored:
        relation, subject, filler = candidate
        slot = schema.relations[relation]
        if subject.type != slot.subject or filler.type not in slot.objects or not fits(*candidate):
            continue
        if subject.sentence != filler.sentence and not _bridges(text, subject, filler, counts):
            continue
        ends = [subject.entity, filler.start if slot.is_string else filler.entity]
        sentence = max(subject.sentence, filler.sentence)
        a, b = sorted(ends) if slot.symmetric else ends
        groups[relation, sentence, a, b].append((score, candidate))
    claims = []
    for (relation, sentence, *_), group in groups.items():
        group.sort(key=lambda item: -item[0])
        slot, (best, (_, subject, filler)) = schema.relations[relation], group[0]
        pairs = counts[subject.entity, sentence] * (1 if slot.is_string else counts[filler.entity, sentence])
        pairs = max(len(group), pairs * (1 + slot.symmetric))
        mean = FLOOR + sum(score - FLOOR for score, _ in group) / pairs
        claims.append(Claim([candidate for _, candidate in group], best, mean))
    return claims


def _bridges(text: Text, a: Mention, b: Mention, counts: Counter[tuple[int, int]]) -> bool:
    """Sentences are bridged only for a person or body that the later one leaves unsaid: "The cause was cancer"."""
    earlier, later = (a, b) if a.start < b.start else (b, a)
    is_unsaid = counts[earlier.entity, later.sentence] == (earlier.entity == later.entity)
    return earlier.type in ("PER", "ORG") and is_unsaid and text.post_at(a.start) is text.post_at(b.start)
