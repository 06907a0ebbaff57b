"""A document as words and sentences that point back into its raw text."""

import datetime
from bisect import bisect_left, bisect_right
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from kbp.core.records import Form, Mention, Part, Span
from kbp.documents.document import Document
from kbp.documents.feeds import is_feed, strip_feed
from kbp.documents.layout import flatten
from kbp.documents.layout.flat import FlatText
from kbp.documents.layout.pieces import FlatLine
from kbp.documents.markup import strip_markup
from kbp.documents.stripped import Post, Stripped
from kbp.lang import load_language
from kbp.lang.base import Language
from kbp.lang.sentences import cut_long


def strip(document: Document) -> Stripped:
    """A document's readable text."""
    if document.syntax == "markdown":
        from kbp.documents.markdown import strip_markdown

        return strip_markdown(document.raw)
    if document.syntax == "mail":
        from kbp.documents.mail.text import strip_mail

        return strip_mail(document)
    if document.markup and is_feed(document.raw):
        return strip_feed(document.raw)
    return strip_markup(document.raw) if document.markup else Stripped(document.raw)


class Field(NamedTuple):
    """In words: a label lies in `first:colon`, and the first line of its value in `start:end`."""

    first: int
    colon: int
    start: int
    end: int


class Text:
    """`plain` is the readable text, with each item as one line that repeats what governs it.

    `starts` and `ends` place each word in it, and `bounds` divides the sentences. The `openers` start a sentence, or a
    part of such a line: no mention runs on into one.
    """

    def __init__(
        self, document: Document, sentences: list[Span] | None = None, language: Language | None = None
    ) -> None:
        """Labelled data may give its own `sentences`, as spans of the readable text, which then stays as it is."""
        self.document, self.language = document, language or load_language()
        self.stripped = strip(document)
        if sentences is None:
            posts = [self.stripped.offset(post.start) for post in self.stripped.posts]
            self._flat = flatten(self.stripped.text, self.language, posts)
        else:
            self._flat = FlatText(self.stripped.text, ())
        self.plain = self._flat.text
        self.words: list[str] = self.language.word.findall(self.plain)
        self.lower = [word.lower() for word in self.words]
        self.starts = [match.start() for match in self.language.word.finditer(self.plain)]
        self.ends = [start + len(word) for start, word in zip(self.starts, self.words, strict=True)]
        if sentences is None:
            openers = (bisect_left(self.starts, start) for start in self._flat.sentence_starts)
            self.bounds = cut_long(openers, self.words)
        else:
            self.bounds = sorted({0, len(self.words), *(bisect_left(self.starts, start) for start, _ in sentences)})
        self.openers = frozenset([*self.bounds, *(bisect_left(self.starts, seam) for seam in self._flat.seams)])

    @classmethod
    def of(cls, string: str, date: datetime.date | None = None) -> "Text":
        return cls(Document("text", string, date=date))

    @property
    def sentences(self) -> list[tuple[int, int]]:
        """The first word of each sentence, and the one after its last."""
        return list(pairwise(self.bounds))

    @cached_property
    def fields(self) -> list[Field]:
        """Each "label: value" of the items and rows."""
        edges = sorted(self.openers) if self._flat.seams else []
        found = (Field(*each) for each in zip(edges, edges[1:], edges[2:], edges[3:], strict=False))
        return [each for each in found if self.words[each.colon : each.start] == [":"] and self.line_at(each.first)]

    def words_in(self, start: int, end: int) -> tuple[int, int]:
        """The range of words that a span of the plain text touches."""
        return bisect_right(self.ends, start), bisect_left(self.starts, end)

    def span(self, first: int, last: int) -> Span:
        """Where the words `first:last` lie in the raw text. They must not cross a seam of a line."""
        return self.stripped.raw_span(*self._flat.source(self.starts[first], self.ends[last - 1]))

    def passage(self, first: int, last: int) -> tuple[Span, tuple[Part, ...]]:
        """Where the sentences `first:last` lie in the raw text and, if that is not all that they say, their parts."""
        start, end = self.starts[self.bounds[first]], self.ends[self.bounds[last] - 1]
        parts, line = self._flat.sources(start, end), self._flat.line_at(start)
        own = [part for part in parts if line is None or part.start >= line.extent[0]] or parts
        span = self.stripped.raw_span(min(part.start for part in own), max(part.end for part in own))
        if line is None or len(parts) == 1:
            return span, ()
        return span, tuple(Part(mark, *self.stripped.raw_span(start, end)) for mark, start, end in parts)

    def source(self, word: int) -> int:
        """Where a word starts in the readable text."""
        return self._flat.source(self.starts[word], self.ends[word])[0]

    def line_at(self, word: int) -> FlatLine | None:
        """The item or row that a word is read in. None in prose."""
        return self._flat.line_at(self.starts[word])

    def is_lead(self, word: int) -> bool:
        """Whether a word is a copy of a heading or a header, in a line that it governs."""
        return (line := self.line_at(word)) is not None and self.source(word) < line.extent[0]

    def string(self, first: int, last: int) -> str:
        return " ".join(self.plain[self.starts[first] : self.ends[last - 1]].split())

    def mention(self, first: int, last: int, type: str, form: Form = "name", level: str = "") -> Mention:
        if self._flat.seams:
            last = max(first + 1, min(last, bisect_right(self.ends, self._flat.piece_end(self.starts[first]))))
        start, end = self.span(first, last)
        sentence = bisect_right(self.bounds, first) - 1
        raw = self.document.raw[start:end]
        return Mention(start, end, raw, self.string(first, last), type, form, first, last, sentence, level)

    def trimmed_mention(self, first: int, last: int, type: str, form: Form = "name", level: str = "") -> Mention | None:
        """A tagger's span without stray punctuation or a possessive. None if no letter or one character is left."""
        words, lexicon = self.words, self.language.lexicon
        if last - first > 2 and type != "ORG" and "".join(self.lower[last - 2 : last]) in lexicon.possessive_endings:
            last -= 2
        while first < last and not words[first][0].isalnum():
            first += 1
        while first < last and not words[last - 1][-1].isalnum() and not self._closes(first, last - 1):
            last -= 1
        is_short = last - first > 1 and (
            self.lower[last - 1] in lexicon.with_stop or (words[last - 2] == "." and len(words[last - 1]) == 1)
        )
        if is_short and words[last : last + 1] == ["."]:
            last += 1  # The final stop of "U.S." or "Jr."
        mention = self.mention(first, last, type, form, level) if first < last else None
        is_word = mention and any(map(str.isalpha, mention.name)) and (len(mention.name) > 1 or form == "pronoun")
        return mention if is_word else None

    def _closes(self, first: int, last: int) -> bool:
        """Whether the mark at `last` belongs to the name that starts at `first`."""
        mark, before = self.words[last], self.words[last - 1]
        if mark == ".":
            return len(before) == 1 or before.lower() in self.language.lexicon.with_stop
        return mark in "+!" or len(mark) > 1 or (mark == ")" and "(" in self.words[first:last])

    def is_possessive(self, mention: Mention) -> bool:
        following = "".join(self.lower[mention.last : mention.last + 1])
        return mention.form == "pronoun" and self.language.is_possessive(self.lower[mention.first], following)

    def post_at(self, offset: int) -> Post | None:
        index = bisect_right(self.stripped.posts, offset, key=lambda post: post.start)
        return self.stripped.posts[index - 1] if index else None

    def date_at(self, offset: int) -> datetime.date | None:
        """The day on which the text at a raw offset was written."""
        post = self.post_at(offset)
        if post and (post.date or post.is_quoted):
            return post.date
        return self.stripped.date or self.document.date
