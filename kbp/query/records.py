"""What questions return. `msgspec.json.encode` turns any of these into JSON."""

from math import prod
from typing import Literal

from msgspec import Struct, field

from kbp.core.kb import SpellQualifier, Status
from kbp.core.records import Span
from kbp.core.times import brief

Argument = Literal["subject", "object"]


class Entity(Struct, frozen=True, gc=False):
    id: str
    type: str
    name: str
    level: str  # For a place: city, province or country.
    links: tuple[str, ...]  # Outside ids, such as "Wikidata:Q39121".
    documents: int  # How many it has of each.
    mentions: int
    facts: int

    def __str__(self) -> str:
        return self.name


class Match(Struct, frozen=True):
    entity: Entity
    name: str  # The name of it that fits best.
    exact: bool  # Whether that is the name asked for, but for case, accents and punctuation.
    distance: float  # 1 for a typo, 0.5 for an unfinished word, 0.25 if it has more words, 10 for a word it lacks.


class Alias(Struct, frozen=True, gc=False):
    """Another name, or a defined term, that one document has for an entity."""

    name: str
    mentions: int
    probability: float | None  # The mean over its mentions. None if it was not recorded.
    reason: str

    def __str__(self) -> str:
        return f'"{self.name}"{_grounds(self.probability, self.reason)}'


class Member(Struct, frozen=True):
    """What one document calls an entity, and why that was merged with the members before it."""

    doc: str
    name: str
    reason: str
    aliases: tuple[Alias, ...] = ()


class Spell(Struct, frozen=True, gc=False):
    """One time that a fact held. None is unknown: a spell with no end is not known to go on."""

    start: str | None = field(default=None, name="from")
    end: str | None = field(default=None, name="to")
    at: tuple[str, ...] = ()  # Other dates at which it held.
    as_of: str | None = None  # The date of the last document that says that it holds.
    past: bool = False
    post_at: Entity | str | None = None  # In a `Finding`, a name.
    stake: str | None = None
    role: str | None = None  # Of someone with no title: "board member".
    holds: str = ""  # At the date that was asked for: "yes", "possibly" or "undated".
    evidence: int = 0  # The rank of its fullest statement.
    qualifiers: tuple[SpellQualifier, ...] = ()  # What all this rests on.

    @property
    def period(self) -> str:
        dates = ("from", self.start), ("to", self.end), *(("in", date) for date in self.at), ("as of", self.as_of)
        return " ".join(f"{word} {brief(date)}" for word, date in dates if date)

    def __str__(self) -> str:
        doubt = "possibly then" if self.holds == "possibly" else ""
        parts = self.role, self.post_at and f"at {self.post_at}", self.stake, self.period, "past" * self.past, doubt
        return ", ".join(str(part) for part in parts if part)


class Fact(Struct, frozen=True, gc=False):
    number: int  # Holds until the next run. A fact and its inverse share it.
    subject: Entity
    slot: str
    object: Entity | str
    confidence: float
    status: Status
    statements: int  # How many pieces of evidence it has.
    inverse: bool  # Whether it is read backwards from how it is stored.
    spells: tuple[Spell, ...] = ()

    def __str__(self) -> str:
        return f"{self.subject} {self.slot} {self.object}"


class Episode(Struct, frozen=True, gc=False):
    """A line of a timeline."""

    fact: Fact
    spell: Spell


class Tenure(Struct, frozen=True, gc=False):
    person: Entity
    title: str  # Empty for someone who is only known to work there.
    organisation: Entity | None  # Or a place.
    spell: Spell
    fact: Fact


class Quote(Struct, frozen=True, gc=False):
    """Readable text. The spans index it, and are None for what lies outside it, such as a poster's name."""

    text: str
    sentence: Span | None
    subject: Span | None
    object: Span | None

    def __str__(self) -> str:
        return self.text


class Naming(Struct, frozen=True, gc=False):
    """Where a document gives an entity's name. The spans index its raw text."""

    doc: str
    location: str
    quote: Quote  # The name is its subject.
    sentence: Span
    name: Span

    def __str__(self) -> str:
        """A name that stands alone, as in a mail's header, is not worth quoting."""
        return self.location if self.sentence == self.name else f'"{self.quote}" ({self.location})'


class Identity(Struct, frozen=True, gc=False):
    """Whom a pronoun, a nominal, a defined term or a short name in a statement was taken for."""

    argument: Argument
    words: str
    name: str  # The document's name for the entity.
    probability: float | None  # None if it was not recorded.
    reason: str
    naming: Naming

    @property
    def verdict(self) -> str:
        return f'"{self.words}" was taken for {self.name}{_grounds(self.probability, self.reason)}'

    def __str__(self) -> str:
        return f"{self.verdict}, named in {self.naming}"


class Evidence(Struct, frozen=True, gc=False):
    """One statement of a fact. The spans index the document's raw text."""

    doc: str
    location: str  # The file, and the page or row.
    date: str | None  # Of the document.
    quote: Quote
    confidence: float
    validators: dict[str, float]
    patterns: tuple[str, ...]
    sentence: Span
    subject: Span
    object: Span
    identities: tuple[Identity, ...] = ()
    qualifiers: dict[str, float] = {}  # What it adds to the fact, such as "from 2014", with its confidence.


class Finding(Struct, frozen=True):
    """A fact of a single text."""

    subject: str
    slot: str
    object: str
    confidence: float
    evidence: list[Evidence]
    spells: tuple[Spell, ...] = ()


class Chain(Struct, frozen=True):
    """Facts, each of which starts where the one before it ends."""

    facts: tuple[Fact, ...]

    @property
    def end(self) -> Entity | str:
        return self.facts[-1].object

    @property
    def confidence(self) -> float:
        return prod(fact.confidence for fact in self.facts)

    def __str__(self) -> str:
        return self.facts[0].subject.name + "".join(f" > {fact.slot} > {fact.object}" for fact in self.facts)


class Neighbourhood(Struct, frozen=True):
    entities: list[Entity]  # The centre first, then by distance.
    facts: list[Fact]  # All that join two of them, each once.
    truncated: bool  # Whether the limit left some out.


class Mailbox(Struct, frozen=True):
    """A sender or a recipient."""

    name: str  # Its entity's, else what the header gives.
    address: str  # Empty if the header has none.
    entity: Entity | None  # None for a list, an office or a robot.

    def __str__(self) -> str:
        return f"{self.name} <{self.address}>" if self.address not in ("", self.name) else self.name


class Mail(Struct, frozen=True):
    """An e-mail, or a message that is known only as quoted in one."""

    sender: Mailbox | None
    recipients: tuple[Mailbox, ...]  # Those of To, Cc and Bcc.
    date: str | None
    subject: str
    doc: str
    location: str
    start: int  # In the document's raw text; 0 unless it is quoted.


class Correspondence(Struct, frozen=True):
    """The messages from one party to another."""

    sender: Mailbox
    recipient: Mailbox
    messages: int
    first: str | None  # Dates.
    last: str | None


def _grounds(probability: float | None, reason: str) -> str:
    return "" if probability is None else f" ({probability:.3f}: {reason})"
