"""What the pipeline asks of a language, with answers that do for any language that has no better ones."""

import datetime
import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Literal

from kbp.lang.dates import DateGrammar
from kbp.lang.lexicon import Lexicon, read_lexicon
from kbp.lang.sentences import sentence_starts
from kbp.names.organisations import BodyNames
from kbp.names.people import PersonNames

# A hedged claim may still be true: "will step down as chairman". A supposed one is never stated.
Doubt = Literal["", "hedged", "supposed"]

# A Chinese character is a word, so that a name can end anywhere. `\w` lacks the vowel marks of many scripts.
_HAN, _MARKS = r"\u3400-\u9fff", r"\u00ad\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0966-\u0df3"
WORD = re.compile(rf"[^\W{_HAN}]++(?:[{_MARKS}]++[^\W{_HAN}]*+)*+|[^\s\u200b-\u200f\ufeff]")
_PLAIN_MARKS = dict.fromkeys("‘’`´", "'") | dict.fromkeys("“”«»„", '"') | dict.fromkeys("‐‑‒–—―−", "-")


def plain_words(words: list[str]) -> list[str]:
    """Words with one kind of dash, of quotation mark and of apostrophe."""
    return list(map(_PLAIN_MARKS.get, words, words))


class Language:
    word = WORD
    number = r"\d+(?:[.,]\d+)*"  # A verbose pattern.
    number_openers: frozenset[str] = frozenset()
    date_grammar = DateGrammar

    def __init__(self, code: str) -> None:
        self.code = code

    @cached_property
    def lexicon(self) -> Lexicon:
        return read_lexicon(self.code)

    @cached_property
    def people(self) -> PersonNames:
        return PersonNames(self.lexicon)

    @cached_property
    def bodies(self) -> BodyNames:
        return BodyNames(self.lexicon)

    @cached_property
    def dates(self) -> DateGrammar:
        return self.date_grammar(self.lexicon)

    @cached_property
    def literal(self) -> re.Pattern[str]:
        """Matches a DATE or a NUMBER, at a word that starts with a digit or is one of `literal_openers`."""
        either = f"(?P<DATE>{'|'.join(self.dates.spellings())})|(?P<NUMBER>{self.number})"
        return re.compile(rf"(?<![$£€¥])(?<!\d[.,:](?=\d{{1,3}}\b))(?:{either})", re.IGNORECASE | re.VERBOSE)

    @cached_property
    def literal_openers(self) -> frozenset[str]:
        return self.dates.openers | self.number_openers

    @cached_property
    def personal_pronouns(self) -> frozenset[str]:
        return self.lexicon.first_person.union(self.lexicon.gendered)

    @cached_property
    def pronouns(self) -> frozenset[str]:
        return self.personal_pronouns | self.lexicon.relative | self.lexicon.impersonal

    def is_pronoun(self, word: str) -> bool:
        return word.lower() in self.pronouns and word not in self.lexicon.not_pronouns

    def is_possessive(self, pronoun: str, following: str) -> bool:
        """Both words are in lower case."""
        return False

    def sentence_starts(self, text: str) -> Iterable[int]:
        """The offsets at which sentences start, in any order."""
        return sentence_starts(text)

    @lru_cache(maxsize=4096)  # noqa: B019 (A language lasts as long as the process.)
    def date_value(self, string: str, anchor: datetime.date | None) -> str:
        """A date as TAC writes it, resolved against the day it was written on."""
        return self.dates.value(string.lower(), anchor)

    def number_value(self, string: str) -> float | None:
        return float(string) if string.isdecimal() else None

    def doubt(
        self, before: list[str], between: list[str], after: list[str], following: list[str], is_possessed: bool
    ) -> Doubt:
        """What a sentence makes of a claim, from the plain words around its two mentions, with "_" in other mentions.

        `following` is the next sentence. `is_possessed` if the first of the two is a possessive pronoun.
        """
        return ""
