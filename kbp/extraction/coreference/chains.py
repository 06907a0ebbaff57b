"""A chain of mentions while it is built, and what the encoder says about two mentions."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from kbp.core.records import Mention
from kbp.core.schema import Schema
from kbp.extraction.reading import Reading

MAX_RIVALS = 30  # Chains that share a word; more arise only in lists of names, and would cost quadratic time.


@dataclass(slots=True, eq=False)
class Referent:
    type: str
    names: list[Mention] = field(default_factory=list)  # The fullest first.
    anaphors: list[Mention] = field(default_factory=list)  # Nominals and pronouns.
    gender: str = ""
    place: str = ""
    level: str = ""
    implied_name: str = ""  # Fuller than any mention: "Karl Brandt", from "Karl and Erna Brandt".


class Links:
    """Mentions are known by their start."""

    def __init__(self, reading: Reading, schema: Schema) -> None:
        self.language = reading.text.language
        self.scores: dict[int, list[tuple[Mention, float]]] = defaultdict(list)  # That two corefer, both ways.
        for anaphor, antecedent, score in reading.coreference:
            self.scores[anaphor.start].append((antecedent, score))
            self.scores[antecedent.start].append((anaphor, score))
        self.apart: dict[int, list[Mention]] = defaultdict(list)  # Relatives, or a parent and its subsidiary.
        self.aliases: list[tuple[Mention, Mention]] = []
        for (relation, subject, filler), score in reading.candidates:
            if score > 0 and schema.relations[relation].distinct:
                self.apart[subject.start].append(filler)
                self.apart[filler.start].append(subject)
            elif score > 0 and schema.relations[relation].kind == "name" and subject.sentence == filler.sentence:
                # A wrong alias gives one entity another's facts, so the coreference score must agree.
                same = next((value for other, value in self.scores[subject.start] if other is filler), 0.0)
                self.aliases += [(subject, filler)] * (score + same > 1)
        self.chain_of: dict[int, Referent] = {}

    def add(self, mention: Mention, chain: Referent) -> None:
        (chain.names if mention.form == "name" else chain.anaphors).append(mention)
        self.chain_of[mention.start] = chain

    def support(self, mention: Mention) -> dict[Referent, float]:
        """The best coreference score that each chain near a mention has with it."""
        best: dict[Referent, float] = {}
        for other, score in self.scores.get(mention.start, ()):
            if chain := self.chain_of.get(other.start):
                best[chain] = max(score, best.get(chain, score))
        return best

    def excluded(self, mention: Mention) -> list[Referent | None]:
        return [self.chain_of.get(other.start) for other in self.apart.get(mention.start, ())]

    def merge(self, kept: Referent, other: Referent) -> None:
        for mention in other.names + other.anaphors:
            self.add(mention, kept)
        kept.gender = kept.gender or other.gender
        other.names, other.anaphors = [], []


def commonest(values: list[str]) -> str:
    """The commonest value that is not empty; on a tie, the first."""
    return next((value for value, _ in Counter(values).most_common() if value), "")
