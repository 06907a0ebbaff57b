"""What the first phase finds in one document. All spans index the raw text and have exclusive ends."""

from typing import Literal, NamedTuple

from msgspec import Struct

Span = tuple[int, int]
Form = Literal["name", "nominal", "pronoun"]
UNKNOWN_DATE = "XXXX-XX-XX"  # As TAC writes dates, with an X for each unknown digit.
OLDEST_AGE = 122
MAX_MENTION_CHARACTERS = 150  # TAC's limit on a span. Nothing longer is a name.

# The qualifiers. `at` is a date at which a fact held. The value of `as_of` and of `past` is the day of writing, on
# which it still held or no longer did. `role` stands in for a title where there is none: "sits on the board of".
FROM, TO, AT, AS_OF, PAST, POST_AT, STAKE, ROLE = "from", "to", "at", "as_of", "past", "post_at", "stake", "role"


class Part(NamedTuple):
    """A stretch of a document within a line that was put together, such as a heading before a list's item."""

    mark: str  # What the line has before it, which stands nowhere in the document.
    start: int
    end: int


class Mention(Struct, array_like=True, gc=False):
    """A typed span. A string filler, such as a title or a date, has the form `name`."""

    start: int
    end: int
    text: str  # The raw slice.
    name: str  # The text as a reader sees it: references decoded, white space folded.
    type: str
    form: Form = "name"
    first: int = 0  # Its words are `Text.words[first:last]`.
    last: int = 0
    sentence: int = 0
    level: str = ""  # For a place: city, province, country or nationality.
    entity: int = -1  # Its local entity; -1 for a filler.
    is_poster: bool = False  # The author of a post, whose name stands in the markup and is no word of the text.
    link: float = 1.0  # The probability that it stands for its entity,
    reason: str = ""  # and why it is taken to. The mention that an entity was made for has none.


class LocalEntity(Struct, array_like=True, gc=False):
    """The mentions of one thing in one document. One with no name, such as a lone "she", stays out of the KB."""

    type: str
    name: str  # Its fullest name.
    canonical: int  # The mention with that name.
    level: str = ""  # For a place: city, province or country.
    place: str = ""  # For a place in the gazetteer: its id there.
    gender: str = ""  # "f" or "m", where pronouns or honorifics show it.


class Qualifier(Struct, array_like=True, gc=False, frozen=True):
    """What narrows a statement, such as the date from which it held."""

    name: str
    value: str = ""
    confidence: float = 1.0
    mention: int = -1  # The one that gives the value.


class Statement(Struct, array_like=True, gc=False):
    """An accepted candidate: a slot between two mentions."""

    slot: str
    subject: int
    object: int
    value: str  # The normalised filler of a string slot; empty for an entity slot.
    span: Span  # The sentences, the item or the row that state it.
    confidence: float
    scores: dict[str, float]  # The scorers that support it.
    patterns: tuple[str, ...] = ()
    qualifiers: tuple[Qualifier, ...] = ()
    parts: tuple[Part, ...] = ()  # If `span` is an item or a row: all of its line, with the headings and headers.


class Correspondent(Struct, array_like=True, gc=False):
    """A sender or a recipient, as a header gives it."""

    name: str
    address: str
    mention: int  # -1 for a list, an office or a robot.


class Envelope(Struct, array_like=True, gc=False):
    """Who wrote an e-mail's own message, or one that it quotes, and to whom."""

    start: int
    date: str | None
    subject: str
    sender: Correspondent | None
    recipients: tuple[Correspondent, ...]
    key: int  # A hash of its text.
    is_repeat: bool  # Whether it is read in another document.


class Extraction(Struct, array_like=True, gc=False):
    """All that the second phase knows of a document."""

    doc: str
    length: int
    words: int
    mentions: list[Mention]
    entities: list[LocalEntity]
    statements: list[Statement]
    topics: tuple[str, ...] = ()  # Its most telling words, as context for clustering.
    sketch: tuple[int, ...] = ()  # The least hashes of its word shingles, to tell copies of one story.
    language: str = "en"
    envelopes: tuple[Envelope, ...] = ()
