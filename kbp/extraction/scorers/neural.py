"""The encoder's scores of pairs as votes."""

from collections import Counter
from collections.abc import Iterable, Sequence

from kbp.core.logistic import sigmoid
from kbp.core.schema import Schema
from kbp.core.settings import Settings
from kbp.extraction.candidates import Candidate
from kbp.extraction.claims import Claim, Vote
from kbp.extraction.encoder.encoder import FLOOR
from kbp.extraction.model import Model
from kbp.extraction.reading import Reading
from kbp.extraction.scorers.scorer import Scorer
from kbp.lang.base import Language


class NeuralScorer(Scorer):
    name, shortlists = "neural", True

    def __init__(self, model: Model, schema: Schema) -> None:
        self.relations, self._schema = frozenset(model.manifest.relations), schema

    def shortlist(self, reading: Reading) -> Iterable[tuple[Candidate, float]]:
        return reading.candidates

    def vote(self, reading: Reading, claims: Sequence[Claim]) -> list[Vote | None]:
        counts = Counter((mention.entity, mention.sentence) for mention in reading.mentions)
        return [self._vote(claim, counts, reading.sureness) for claim in claims]

    def _vote(self, claim: Claim, counts: Counter[tuple[int, int]], sureness: dict[int, float]) -> Vote:
        (relation, subject, filler), best = claim.candidates[0], claim.ranks[0]
        slot, sentence = self._schema.relations[relation], max(subject.sentence, filler.sentence)
        pairs = counts[subject.entity, sentence] * (1 if slot.is_string else counts[filler.entity, sentence])
        # Over all pairs of the two entities' mentions, with those that missed the shortlist at its floor.
        mean = FLOOR + sum(logit - FLOOR for logit in claim.ranks) / max(len(claim.ranks), pairs * (1 + slot.symmetric))
        features = {
            "best is positive": sigmoid(best),
            "best is high": sigmoid(best / 2 - 2),
            "mean": sigmoid(mean / 2),
            "unsure mention": 1 - min(sureness.get(mention.first, 1.0) for mention in (subject, filler)),
        }
        return Vote(sigmoid(best), "", features, sigmoid(best / 2 - 1))


def load(settings: Settings, language: Language, schema: Schema, model: Model) -> NeuralScorer:
    return NeuralScorer(model, schema)
