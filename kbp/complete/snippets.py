"""What a search returns, and how a document is cut into such pieces."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

from kbp.core.records import Span
from kbp.lang.sentences import sentence_starts

SNIPPET_CHARACTERS = 600


class Snippet(NamedTuple):
    text: str
    source: str  # A document's id, or a web address.
    start: int = 0  # Where it starts in the document's readable text.


class SnippetSource(Protocol):
    def search(self, terms: Sequence[str], limit: int) -> list[Snippet]:
        """The best snippets for a query. Its first term is the subject, which alone is required."""

    def background(self) -> list[str]:
        """A sample of ordinary text, against which to rank keywords. It may be empty."""


def sentences(text: str) -> list[Span]:
    """Spans that cover the text."""
    return list(pairwise(sorted({0, len(text), *sentence_starts(text)})))


def cut_snippets(text: str, source: str) -> Iterator[Snippet]:
    """A snippet for each paragraph. Long paragraphs are cut between sentences, and long sentences at a space."""
    paragraph = r"\S.*(?:\n[^\S\n]*\S.*)*" if _is_wrapped(text) else r"\S[^\n\r]*"
    for match in re.finditer(paragraph, text):
        for start, end in pairwise(_cuts(match[0])):
            if piece := match[0][start:end].rstrip():
                yield Snippet(piece, source, match.start() + start)


def _cuts(paragraph: str) -> list[int]:
    cuts = [0]
    while len(paragraph) - cuts[-1] > SNIPPET_CHARACTERS:
        window = paragraph[cuts[-1] : cuts[-1] + SNIPPET_CHARACTERS]
        cuts.append(cuts[-1] + (sentences(window)[-1][0] or window.rfind(" ") + 1 or SNIPPET_CHARACTERS))
    return [*cuts, len(paragraph)]


def _is_wrapped(text: str) -> bool:
    """Whether lines end at a margin, rather than where sentences or paragraphs do."""
    widths = sorted(
        len(line) for line, following in pairwise(text[:20_000].split("\n")) if line.strip() and following.strip()
    )
    return (
        bool(widths)
        and 50 <= (margin := widths[len(widths) * 9 // 10]) <= 120
        and widths[len(widths) // 2] >= 0.85 * margin
    )
