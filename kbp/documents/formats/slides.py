"""What decks of slides share: a deck is one document, whose pages are its slides."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from msgspec import structs

from kbp.documents.blocks import Block, Heading, Paragraph, outline
from kbp.documents.dates import header_date
from kbp.documents.document import Document
from kbp.documents.file import File
from kbp.documents.stripped import BREAK

CENTIMETRE = 360_000  # In PowerPoint's units.
_NEAR = CENTIMETRE / 2
_MAX_STACKS = 200  # Of one slide, that a shape is compared with.
_CAPTION_CHARACTERS = 80


class Placed(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    blocks: list[Block]

    def is_under(self, other: "Placed") -> bool:
        shared = min(self.left + self.width, other.left + other.width) - max(self.left, other.left)
        return abs(self.top - other.top - other.height) < _NEAR and shared > max(self.width, other.width) / 2


def in_reading_order(shapes: Iterable[Placed]) -> Iterator[Block]:
    """Row by row, but a box right under another goes with it, as a post goes with the name above it."""
    stacks: list[list[Placed]] = []
    for shape in sorted((each for each in shapes if each.blocks), key=lambda each: (each.top // _NEAR, each.left)):
        above = next((stack for stack in stacks[:_MAX_STACKS] if shape.is_under(stack[-1])), None)
        if above and not isinstance(above[0].blocks[0], Heading):
            above.append(shape)
        else:
            stacks.append([shape])
    for stack in stacks:
        blocks = [block for shape in stack for block in shape.blocks]
        captions = [
            each.text for each in blocks if isinstance(each, Paragraph) and len(each.text) < _CAPTION_CHARACTERS
        ]
        yield from [Paragraph("\n".join(captions))] if len(captions) == len(blocks) else blocks


def deck(file: File, slides: Iterable[Iterable[Block]]) -> Document:
    """A slide's title comes first. That of the first slide governs the others."""
    texts = []
    for number, slide in enumerate(slides):
        blocks = sorted(slide, key=lambda block: not isinstance(block, Heading))
        text = outline(Heading(each.text, 1 + bool(number)) if isinstance(each, Heading) else each for each in blocks)
        texts.append(text + BREAK * bool(text))
    raw = "".join(texts).rstrip()
    document = file.document(raw, header_date(texts[0]) if texts else None)
    return structs.replace(document, pages=tuple(accumulate(map(len, texts[:-1]), initial=0)))
