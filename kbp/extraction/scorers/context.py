"""A candidate as the learned scorers see it: its sentence, with placeholders for the mentions."""

from collections.abc import Sequence
from typing import NamedTuple

from kbp.core.records import Mention
from kbp.extraction.candidates import Candidate
from kbp.extraction.reading import Reading
from kbp.lang.base import plain_words

SUBJECT, OBJECT = "$S", "$O"
POSSESSIVE = "'s"
WINDOW = 3

Tokens = tuple[str, ...]


class Context(NamedTuple):
    """Words are in lower case, and placeholders in upper case."""

    before: Tokens
    first: str  # The earlier argument: its role and type, such as `$S:PER`.
    between: Tokens
    second: str
    after: Tokens
    titles: Tokens  # The words of the titles from one argument to the other, which `TITLE` hides.

    @property
    def pattern(self) -> Tokens:
        """RelationFactory's raw pattern."""
        return self.first, *self.between, self.second


def contexts(reading: Reading, candidates: Sequence[Candidate]) -> list[Context]:
    sentences: dict[int, _Sentence] = {}
    found: dict[tuple[int, int], Context] = {}
    for _, subject, filler in candidates:
        if subject.sentence not in sentences:
            sentences[subject.sentence] = _Sentence(reading, subject.sentence)
        if (subject.first, filler.first) not in found:
            found[subject.first, filler.first] = sentences[subject.sentence].context(subject, filler)
    return [found[subject.first, filler.first] for _, subject, filler in candidates]


class _Sentence:
    """A name or filler becomes its type. Nominals and pronouns stay words, as where no tagger marks them."""

    def __init__(self, reading: Reading, number: int) -> None:
        self._text = text = reading.text
        self._tokens: Tokens = ("START",)
        self._ranges: dict[int, tuple[int, int]] = {}
        self._titles: list[Mention] = []
        done = text.bounds[number]
        for mention in reading.in_sentence(number):
            self._add_words(done, mention.first)
            start, done = len(self._tokens), mention.last
            if mention.form == "name":
                self._tokens += (mention.type,)
            else:
                self._add_words(mention.first, mention.last)
            self._ranges[mention.first] = start, len(self._tokens)
            if mention.type == "TITLE":
                self._titles.append(mention)
        self._add_words(done, text.bounds[number + 1])
        self._tokens += ("END",)

    def _add_words(self, first: int, last: int) -> None:
        tokens, courtesies = [""], self._text.language.lexicon.courtesies
        for word in plain_words(self._text.lower[first:last]):
            if word == "s" and tokens[-1] == "'":
                tokens[-1] = POSSESSIVE
            elif word != "." or tokens[-1] not in courtesies:
                tokens.append(word)
        self._tokens += tuple([token for token in tokens[1:] if token not in courtesies])

    def context(self, subject: Mention, filler: Mention) -> Context:
        """A nominal argument's words join those between: "his wife" reads `$S 's wife $O`, as "Tom's wife Ann" does."""
        roles = [(subject, SUBJECT), (filler, OBJECT)]
        (first, first_role), (second, second_role) = roles if subject.first < filler.first else roles[::-1]
        (opening, start), (end, closing) = self._ranges[first.first], self._ranges[second.first]
        tokens = self._tokens
        between = tokens[opening if first.form == "nominal" else start : closing if second.form == "nominal" else end]
        return Context(
            tokens[max(0, opening - WINDOW) : opening],
            f"{first_role}:{first.type}",
            self._possessive(first) + between,
            f"{second_role}:{second.type}",
            (self._possessive(second) + tokens[closing : closing + WINDOW])[:WINDOW],
            tuple(
                word
                for title in self._titles
                if first.first <= title.first <= second.first
                for word in self._text.lower[title.first : title.last]
            ),
        )

    def _possessive(self, mention: Mention) -> Tokens:
        return (POSSESSIVE,) if self._text.is_possessive(mention) else ()
