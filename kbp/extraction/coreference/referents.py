"""What a document's mentions stand for, while they are being resolved. A mention is known by its first word."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kbp.core.records import Mention
from kbp.core.schema import Schema
from kbp.extraction.reading import Reading

ALIAS = "alias"  # The reason for a name that only the text ties to the others.
_LEAST_ALIAS = -1.5


@dataclass(slots=True, eq=False)
class Referent:
    type: str
    mentions: list[Mention] = field(default_factory=list)  # Its first is the one that it was made for.
    # Each line holds the forms of one name, the fullest first. Only an alias that the text states adds a line.
    lines: list[dict[str, Mention]] = field(default_factory=list)
    genders: Counter[str] = field(default_factory=Counter)  # What its names, honorifics and pronouns show.
    place: str = ""
    level: str = ""
    merged_into: "Referent | None" = None

    @property
    def gender(self) -> str:
        lead = self.genders["f"] - self.genders["m"] if self.genders else 0
        return "f" if lead > 0 else "m" if lead else ""

    def final(self) -> "Referent":
        return self.merged_into.final() if self.merged_into else self


class Link(NamedTuple):
    """A mention's tie to its referent."""

    reason: str
    odds: Sequence[tuple[Referent, float]] = ()  # Each referent's probability, if there was a choice.
    share: float = 1.0  # The probability of the aliases that it came through.


class Referents:
    def __init__(self, reading: Reading, schema: Schema) -> None:
        self.reading, self.text, self.language = reading, reading.text, reading.text.language
        self.of: dict[int, Referent] = {}
        self.links: dict[int, Link] = {}
        self.scores: dict[int, list[tuple[Mention, float]]] = defaultdict(list)  # Logits of coreference, both ways.
        for later, earlier, score in reading.coreference:
            self.scores[later.first].append((earlier, score))
            self.scores[earlier.first].append((later, score))
        self._apart: dict[int, list[int]] = defaultdict(list)  # Relatives, or a parent and its unit.
        self.aliases: list[tuple[float, Mention, Mention]] = []  # A logit, a subject and its other name.
        for (relation, subject, filler), score in reading.candidates:
            if score > _LEAST_ALIAS and schema.relations[relation].kind == "name" and filler.form == "name":
                self.aliases.append((score, subject, filler))
            if score > 0.5 and schema.relations[relation].distinct and subject.sentence == filler.sentence:
                self._apart[subject.first].append(filler.first)
                self._apart[filler.first].append(subject.first)

    def add(self, mention: Mention, referent: Referent, link: Link, name: str = "") -> None:
        """A name joins the referent's last line, unless one has it already."""
        referent.mentions.append(mention)
        if not mention.is_poster:
            self.of[mention.first], self.links[mention.first] = referent, link
        if name and not any(name in line for line in referent.lines):
            referent.lines = referent.lines or [{}]
            referent.lines[-1][name] = mention

    def merge(self, kept: Referent, other: Referent, probability: float) -> None:
        for mention in other.mentions:
            if not mention.is_poster:
                link = self.links[mention.first]
                reason = link.reason or ALIAS
                self.of[mention.first], self.links[mention.first] = (
                    kept,
                    Link(reason, link.odds, link.share * probability),
                )
        kept.mentions += other.mentions
        kept.lines += other.lines
        kept.genders += other.genders
        other.merged_into = kept

    def excluded(self, mention: Mention) -> Iterator[Referent]:
        """Those that a fact of its sentence shows to be others."""
        return (self.of[other] for other in self._apart.get(mention.first, ()) if other in self.of)

    def are_apart(self, a: Referent, b: Referent) -> bool:
        fewer, other = (a, b) if len(a.mentions) < len(b.mentions) else (b, a)
        return any(other in self.excluded(mention) for mention in fewer.mentions if not mention.is_poster)

    def probability(self, mention: Mention) -> float:
        """That it belongs to its referent. Rivals that turned out to be the same one count towards it."""
        _, odds, share = self.links[mention.first]
        own = self.of[mention.first]
        return share * (sum(p for referent, p in odds if referent.final() is own) if odds else 1.0)
