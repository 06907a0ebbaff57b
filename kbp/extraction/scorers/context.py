"""A candidate as the learned validators see it: its sentence, with placeholders for the mentions."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from kbp.core.records import Mention
from kbp.documents.text import Text
from kbp.extraction.candidates import Candidate

SUBJECT, OBJECT = "$S", "$O"
POSSESSIVE = "'s"
WINDOW = 3

_PLAIN_MARKS = dict.fromkeys("‘’`´", "'") | dict.fromkeys("“”«»„", '"') | dict.fromkeys("‐‑‒–—―−", "-")
_POSSESSIVES = frozenset(["his", "its", "my", "our", "their", "whose"])
_AFTER_OBJECT_HER = frozenset(
    ["a", "an", "and", "as", "at", "by", "for", "from", "in", "of", "on", "the", "to", "with"]
)
_HONORIFICS = frozenset(["mr", "mrs", "ms", "dr", "sir"])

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


def plain_words(words: Sequence[str]) -> list[str]:
    """Words with one kind of dash, of quotation mark and of apostrophe."""
    return list(map(_PLAIN_MARKS.get, words, words))


def sentence_mentions(text: Text, mentions: Sequence[Mention], sentence: int) -> Sequence[Mention]:
    start, end = (bisect_left(mentions, word, key=lambda m: m.first) for word in text.bounds[sentence : sentence + 2])
    return mentions[start:end]


def is_possessive(text: Text, mention: Mention) -> bool:
    if mention.form != "pronoun":
        return False
    word, following = text.lower[mention.first], "".join(text.lower[mention.last : mention.last + 1])
    return word in _POSSESSIVES or (word == "her" and following.isalnum() and following not in _AFTER_OBJECT_HER)


def contexts(text: Text, mentions: Sequence[Mention], candidates: Sequence[Candidate]) -> list[Context]:
    sentences: dict[int, _Sentence] = {}
    found: dict[tuple[int, int], Context] = {}
    for _, subject, filler in candidates:
        if subject.sentence not in sentences:
            sentences[subject.sentence] = _Sentence(text, mentions, subject.sentence)
        if (subject.first, filler.first) not in found:
            found[subject.first, filler.first] = sentences[subject.sentence].context(subject, filler)
    return [found[subject.first, filler.first] for _, subject, filler in candidates]


class _Sentence:
    """A name or filler becomes its type. Nominals and pronouns stay words, as where no tagger marks them."""

    def __init__(self, text: Text, mentions: Sequence[Mention], number: int) -> None:
        self._text = text
        self._tokens: Tokens = ("START",)
        self._ranges: dict[int, tuple[int, int]] = {}
        self._titles: list[Mention] = []
        done = text.bounds[number]
        for mention in sentence_mentions(text, mentions, number):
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
        tokens = [""]
        for word in plain_words(self._text.lower[first:last]):
            if word == "s" and tokens[-1] == "'":
                tokens[-1] = POSSESSIVE
            elif word != "." or tokens[-1] not in _HONORIFICS:
                tokens.append(word)
        self._tokens += tuple([token for token in tokens[1:] if token not in _HONORIFICS])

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
        return (POSSESSIVE,) if is_possessive(self._text, mention) else ()
