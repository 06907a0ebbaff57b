"""The records that the steps of layout hand on. Their spans index the readable text."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kbp.core.records import Part, Span

# The marks that the encoder was taught.
AFTER_LEAD, AFTER_HEADER, AFTER_CELL, NEW_LINE = " — ", ": ", "; ", " ¶ "

# What a few words on a line of their own are: a name, a job's title, the label of what follows, or none of these.
Phrase = Literal["person", "body", "post", "label", "other"]
SegmentKind = Phrase | Literal["prose", "heading", "item", "field", "row", "signature"]
PHRASES = ("person", "body", "post", "label", "other")


@dataclass(slots=True)
class Segment:
    """A block of the text, or one line of a block."""

    kind: SegmentKind
    extent: Span  # With its bullet or other marks.
    parts: list[Part]  # Without them. A field has two: its label and its value.
    text: str  # Of its first part, or of the name in it.
    level: int = 0  # Of a heading, or an item's indent.
    is_tight: bool = False  # Whether no blank line stands above it.
    lead: list[Part] = field(
        default_factory=list
    )  # What stands for it before the lines that it governs, if not all of its parts.
    is_signed: bool = False  # Whether it has the "/s/" that stands for a signature.


class FlatLine(NamedTuple):
    """What the models see in place of an extent."""

    extent: Span
    parts: list[Part]


def marked(mark: str, parts: list[Part]) -> list[Part]:
    """The parts, ready to follow others."""
    return [parts[0]._replace(mark=mark), *parts[1:]] if parts else []


def chained(mark: str, groups: list[list[Part]]) -> list[Part]:
    return marked("", [part for group in groups for part in marked(mark, group)])


def trimmed(text: str, start: int, end: int, also: str = "") -> Part:
    """A span without the white space around it, and without `also` at its end."""
    inner = text[start:end].lstrip()
    return Part("", end - len(inner), end - len(inner) + len(inner.rstrip().rstrip(also).rstrip()))
