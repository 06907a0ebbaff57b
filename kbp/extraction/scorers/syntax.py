"""Parses the pattern language of docs/scorers.md."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from kbp.extraction.scorers.context import OBJECT, SUBJECT
from kbp.extraction.scorers.matching import TRAITS, Choice, PatternPart, Repeat, Sentence, Series, Symbols, Unit, Words
from kbp.lang.base import WORD, plain_words
from kbp.lang.sentences import MAX_SENTENCE_WORDS

MAX_DEPTH = 40  # Of brackets and classes within each other.
_TOKEN = re.compile(r"\{\d{1,3}\}|[()\[\]{}|*+]|[:!](?=\S)|(?:\\.|[^\s()\[\]{}|*+:!])+|\S")
_ANYTHING = Unit((frozenset(["ANY"]),))


class Pattern(NamedTuple):
    """A pattern, cut at its two arguments."""

    before: PatternPart
    first: PatternPart
    between: PatternPart
    second: PatternPart
    after: PatternPart
    subject_first: bool

    def matches(self, sentence: Sentence, first: int, second: int) -> bool:
        """Whether it fits the mentions that start at these positions."""
        return bool(
            (start := self.first.advance(first, sentence))
            and (end := self.second.advance(second, sentence))
            and self.between.advance(start, sentence) & second
            and self.after.advance(end, sentence)
            and self.before.advance(sentence.starts, sentence) & first
        )

    def cue(self) -> Symbols:
        return Series(self[:5]).cue()


class Parser:
    """Raises ValueError, with the cause, for what it cannot read."""

    def __init__(self, types: Iterable[str]) -> None:
        self._traits = TRAITS.union(types)
        self._atoms: dict[str, PatternPart] = {}  # The classes, and each word and trait seen so far.
        self._depths: dict[str, int] = {}
        self._tokens: list[str] = []
        self._deepest = 0

    def define(self, name: str, source: str) -> None:
        """A class holds from here on, until it is defined again."""
        self._start(source)
        part = self._choice("", 1)
        self._atoms[name.lower()], self._depths[name.lower()] = part, self._deepest

    def pattern(self, source: str) -> Pattern:
        self._start(source)
        roles = [token.upper() for token in reversed(self._tokens) if token.upper() in (SUBJECT, OBJECT)]
        if sorted(roles) != [OBJECT, SUBJECT]:
            raise ValueError(f"a pattern must hold {SUBJECT} and {OBJECT}, once each")
        parts = [self._chain(1)]
        for role in (*roles, ""):
            if (token := self._tokens.pop()).upper() != role:
                raise ValueError(f"'{token}' has no opening bracket")
            parts += [self._filtered(_ANYTHING, 1), self._chain(1)] if role else []
        before, first, between, second, after = parts
        return Pattern(before, first, between, second, after, roles[0] == SUBJECT)

    def _start(self, source: str) -> None:
        self._tokens, self._deepest = ["", *reversed(_TOKEN.findall(source))], 0

    def _reach(self, depth: int) -> None:
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise ValueError(f"brackets and classes are nested more than {MAX_DEPTH} deep")

    def _choice(self, closer: str, depth: int) -> PatternPart:
        self._reach(depth)
        options = [self._chain(depth)]
        while (token := self._tokens.pop()) == "|":
            options.append(self._chain(depth))
        if token.upper() in (SUBJECT, OBJECT):
            raise ValueError(f"{token} cannot stand within brackets or a class")
        if token != closer:
            raise ValueError(f"a '{closer}' is missing" if closer else f"'{token}' has no opening bracket")
        words = [option.words for option in options if isinstance(option, Words)]
        options = [option for option in options if not isinstance(option, Words)]
        options += [Words(frozenset().union(*words))] if words else []
        return options[0] if len(options) == 1 else Choice(tuple(options))

    def _chain(self, depth: int) -> PatternPart:
        parts: list[PatternPart] = []
        while self._tokens[-1].upper() not in ("", "|", ")", "]", SUBJECT, OBJECT):
            part = self._filtered(self._atom(depth), depth)
            if (count := self._tokens[-1]) in ("*", "+") or (count[:1] == "{" and count[1:]):
                self._tokens.pop()
                parts += [part] if count == "+" else []
                part = Repeat(part, int(count[1:-1] or MAX_SENTENCE_WORDS))
            parts.append(part)
        return parts[0] if len(parts) == 1 else Series(tuple(parts))

    def _atom(self, depth: int) -> PatternPart:
        token = self._tokens.pop()
        if token == "(":
            return self._choice(")", depth + 1)
        if token == "[":
            return Repeat(self._choice("]", depth + 1), 1)
        if token[:1] == "@":
            if token.lower() not in self._atoms:
                raise ValueError(f"the class {token} is not defined above")
            self._reach(depth + self._depths[token.lower()])
            return self._atoms[token.lower()]
        if token not in self._atoms:
            self._atoms[token] = self._literal(token)
        return self._atoms[token]

    def _literal(self, token: str) -> PatternPart:
        if token in self._traits:
            return Unit((frozenset([token]),))
        if token in "*+{}:!|)]":
            raise ValueError(
                f"'{token}' is out of place; write \\{token} for the mark itself" if token else "it ends too soon"
            )
        if len(token) > 1 and token.isupper():
            raise ValueError(f"{token} is none of {', '.join(sorted(self._traits))}; write words in lower case")
        words = plain_words(WORD.findall(re.sub(r"\\(.)", r"\1", token).lower()))
        parts = tuple(Words(frozenset([word])) for word in words)
        return parts[0] if len(parts) == 1 else Series(parts)

    def _filtered(self, part: PatternPart, depth: int) -> PatternPart:
        while self._tokens[-1] in (":", "!"):
            if not isinstance(part, Unit):
                raise ValueError("only an argument or a trait takes a filter; write \\: or \\! for the mark itself")
            wants, symbols = self._tokens.pop() == ":", _symbols(self._atom(depth))
            wanted = () if part is _ANYTHING and wants else part.wanted
            part = Unit((*wanted, symbols), part.unwanted) if wants else Unit(wanted, part.unwanted | symbols)
        return part


def _symbols(part: PatternPart) -> Symbols:
    if isinstance(part, Words):
        return part.words
    if isinstance(part, Unit) and len(part.wanted) == 1 and not part.unwanted:
        return part.wanted[0]
    if isinstance(part, Choice):
        return frozenset().union(*map(_symbols, part.options))
    raise ValueError("a filter takes single words and traits, such as :(wife|husband) or !PRONOUN")
