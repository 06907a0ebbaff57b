"""One message of a thread. Spans index the raw text."""

import datetime
from dataclasses import dataclass, field

from kbp.core.records import Span


@dataclass(slots=True)
class Party:
    """A sender or a recipient."""

    span: Span  # Of its name, or else of its address.
    name: str  # With the given name first. It or the address may be empty.
    address: str  # In lower case.
    is_person: bool  # Not a list, an office or a robot.
    called: list[Span] = field(default_factory=list)  # Its names in the greeting or the signature.


@dataclass(slots=True, eq=False)
class Message:
    start: int
    sender: Party | None = None
    recipients: list[Party] = field(default_factory=list)
    date: datetime.date | None = None
    subject: Span = (0, 0)
    lines: list[Span] = field(default_factory=list)  # Of its body, blank ones too, without quotation marks.
    is_repeat: bool = False  # Whether it is a quotation of what is read elsewhere.

    @property
    def author(self) -> Span | None:
        return self.sender.span if self.sender and self.sender.is_person else None

    @property
    def greeted(self) -> list[Span]:
        return [span for party in self.recipients for span in party.called]

    @property
    def parties(self) -> list[Party]:
        return [self.sender, *self.recipients] if self.sender else self.recipients
