"""Matches the parts of a pattern against a sentence.

A set of positions in the sentence is an integer, whose bit i stands before token i. Each part maps the positions at
which it may start to those at which it then ends, so all ways of matching advance together and nothing backtracks.
"""

from dataclasses import dataclass
from typing import Protocol

from kbp.extraction.reading import Reading
from kbp.lang.base import plain_words

Symbols = frozenset[str]  # Words, in lower case, and traits, in upper case.
TRAITS = frozenset("ANY WORD CAPITAL START END NAME NOMINAL PRONOUN CITY PROVINCE COUNTRY".split())


class Sentence:
    """The tokens are START, the words and END. A unit is a whole mention, or one token outside all mentions."""

    def __init__(self, reading: Reading, number: int) -> None:
        text = reading.text
        first, last = text.bounds[number : number + 2]
        self._offset = first - 1
        masks = {"START": 1, "END": 2 << last - first}
        get = masks.get
        bit = words = capitals = 0
        for index, word in enumerate(plain_words(text.lower[first:last]), first):
            bit = 2 << index - first
            masks[word] = get(word, 0) | bit
            if word[0].isalnum():
                words |= bit
                if text.words[index][0].isupper():
                    capitals |= bit
        self._inside = covered = 0  # `_inside` has all but the last word of each mention.
        for mention in reading.in_sentence(number):
            start, end = self.at(mention.first), self.at(min(mention.last, last))
            covered |= end - start
            self._inside |= (end >> 1) - start
            for trait in (mention.type, mention.form.upper(), mention.level.replace("nationality", "country").upper()):
                masks[trait] = get(trait, 0) | start
        masks |= {"ANY": 2 * bit - 2, "WORD": words & ~covered, "CAPITAL": capitals & ~covered}
        self.masks = masks
        self.starts = (4 * bit - 1) & ~(self._inside << 1)  # Of the units.
        self.known: dict[object, int] = {}  # What the parts of patterns have worked out about this sentence.

    def at(self, word: int) -> int:
        """The position before a word of the text."""
        return 1 << word - self._offset

    def find(self, symbols: Symbols) -> int:
        if (found := self.known.get(symbols)) is None:
            found = 0
            for symbol in symbols.intersection(self.masks) if len(symbols) > 30 else symbols:
                found |= self.masks.get(symbol, 0)
            self.known[symbols] = found
        return found

    def last_tokens(self, tokens: int) -> int:
        """The last token of each unit that holds one of these: the carry of the sum runs to the mention's end."""
        return ((tokens & self._inside) + self._inside | tokens) & ~self._inside


class PatternPart(Protocol):
    def advance(self, positions: int, sentence: Sentence) -> int: ...

    def cue(self) -> Symbols:
        """Symbols of which a sentence must hold one to match; none if that cannot be said."""


@dataclass(frozen=True, slots=True, eq=False)
class Words:
    """One of these words, inside a mention or not."""

    words: Symbols

    def advance(self, positions: int, sentence: Sentence) -> int:
        return (positions & sentence.find(self.words)) << 1

    def cue(self) -> Symbols:
        return self.words


@dataclass(frozen=True, slots=True, eq=False)
class Unit:
    """A unit that holds a symbol of each wanted set, and no unwanted one."""

    wanted: tuple[Symbols, ...]
    unwanted: Symbols = frozenset()

    def advance(self, positions: int, sentence: Sentence) -> int:
        if (fitting := sentence.known.get(self)) is None:
            fitting = ~sentence.last_tokens(sentence.find(self.unwanted)) if self.unwanted else -1
            for symbols in self.wanted:
                fitting &= sentence.last_tokens(sentence.find(symbols))
            sentence.known[self] = fitting
        return fitting and (sentence.last_tokens(positions & sentence.starts) & fitting) << 1

    def cue(self) -> Symbols:
        return max(self.wanted, key=rarity)


@dataclass(frozen=True, slots=True, eq=False)
class Series:
    parts: tuple[PatternPart, ...]

    def advance(self, positions: int, sentence: Sentence) -> int:
        for part in self.parts:
            if not (positions := part.advance(positions, sentence)):
                break
        return positions

    def cue(self) -> Symbols:
        return max((part.cue() for part in self.parts), key=rarity, default=frozenset())


@dataclass(frozen=True, slots=True, eq=False)
class Choice:
    options: tuple[PatternPart, ...]

    def advance(self, positions: int, sentence: Sentence) -> int:
        if (reached := sentence.known.get((self, positions))) is None:  # Patterns share their classes.
            reached = 0
            for option in self.options:
                reached |= option.advance(positions, sentence)
            sentence.known[self, positions] = reached
        return reached

    def cue(self) -> Symbols:
        cues = [option.cue() for option in self.options]
        return frozenset().union(*cues) if all(cues) else frozenset()


@dataclass(frozen=True, slots=True, eq=False)
class Repeat:
    """A part, from no times to `most`."""

    part: PatternPart
    most: int

    def advance(self, positions: int, sentence: Sentence) -> int:
        fresh = positions
        for _ in range(self.most):
            if not (fresh := self.part.advance(fresh, sentence) & ~positions):
                break
            positions |= fresh
        return positions

    def cue(self) -> Symbols:
        return frozenset()


def rarity(symbols: Symbols) -> int:
    """Short words are common ones, and any trait is."""
    return min((1 if symbol.isupper() else len(symbol) for symbol in symbols), default=0)
