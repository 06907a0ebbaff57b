"""Turns the tag probabilities of a text's words into mentions, window by window."""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

import numpy as np

from kbp.core.records import Mention
from kbp.core.schema import Schema
from kbp.extraction.model import Kind
from kbp.extraction.reading import Reading
from kbp.lang.lexicon import Lexicon

_QUOTES = frozenset('"“”')
_INSIDE = 0.5
_REPEATED = 0.03  # Enough for a word that the text has already used as a name.


def _sums(keys: Sequence[object]) -> np.ndarray:
    """The matrix that adds up the probabilities of kinds with the same key."""
    return np.array([[a == b for b in keys] for a in keys], np.float32)


class TagSet:
    """Words join into a mention only within one group: a form, or the fillers. All its words then decide its type."""

    def __init__(self, kinds: Sequence[Kind], schema: Schema, wanted: Container[str]) -> None:
        self.kinds = kinds
        self.groups = [kind.form if kind.type in schema.entity_types else "filler" for kind in kinds]
        self.wanted = [group in wanted and k.type in schema.types for k, group in zip(kinds, self.groups, strict=True)]
        self.group_sums, self.type_sums = _sums(self.groups), _sums([kind[:2] for kind in kinds])
        self.names = {name: kinds.index(Kind(name)) for name in schema.entity_types if Kind(name) in kinds}


class TagDecoder:
    def __init__(self, reading: Reading, tags: TagSet) -> None:
        """It notes in the reading how sure it is of each mention."""
        self._reading, self._text, self._tags = reading, reading.text, tags
        self._names: set[str] = set()  # Names of one word, and surnames.
        self._acronyms: set[str] = set()  # Those that the names of organisations could have.

    def decode(self, probabilities: np.ndarray, offset: int) -> Iterator[Mention]:
        """`probabilities` has a row for each word from `offset` on."""
        tags = self._tags
        words = self._text.words[offset : offset + len(probabilities)]
        least = np.where([word in self._names for word in words], _REPEATED, _INSIDE) if self._names else _INSIDE
        for mark, type in ("&", "ORG"), ("'", "PER"), ("’", "PER"):
            _join_across(mark, probabilities, words, 1 + 2 * tags.names[type])
        _join_nicknames(probabilities, words, 1 + 2 * tags.names["PER"])
        _join_suffixes(probabilities, words, 1 + 2 * tags.names["PER"], self._text.language.lexicon.suffixes)
        _join_legal_forms(probabilities, words, 1 + 2 * tags.names["ORG"], self._text.language.lexicon)
        inside = (1 - probabilities[:, 0] > least).nonzero()[0]
        if not len(inside):
            return
        begins, continues = probabilities[inside, 1::2], probabilities[inside, 2::2]
        by_kind = begins + continues
        opens = begins.sum(1) > continues.sum(1)
        opens[0] = True
        groups = (by_kind @ tags.group_sums).argmax(1)
        opens[1:] |= (inside[1:] - inside[:-1] > 1) | (groups[1:] != groups[:-1])
        opens |= [offset + word in self._text.openers for word in inside.tolist()]
        firsts = opens.nonzero()[0]
        lengths = np.bincount(opens.cumsum())[1:]
        totals = np.add.reduceat(by_kind, firsts)
        by_type = totals @ tags.type_sums
        best = (by_type + totals * 1e-3).argmax(1)  # The type first, then its likeliest level.
        columns = (inside[firsts] + offset, lengths, best, by_type.max(1) / lengths, by_type[:, [*tags.names.values()]])
        for first, length, index, sureness, types in zip(*(column.tolist() for column in columns), strict=True):
            if tags.wanted[index] and (mention := self._mention(first, first + length, tags.kinds[index])):
                if tags.groups[index] == "name":
                    self._remember(mention, types)
                self._reading.sureness[mention.first] = sureness
                yield mention
        # These come last, so they yield to any mention that they overlap.
        for at, word in enumerate(words) if not self._acronyms.isdisjoint(words) else ():
            if word in self._acronyms and not "".join(words[max(0, at - 2) : at + 3]).isupper():
                yield self._text.mention(offset + at, offset + at + 1, "ORG")

    def _mention(self, first: int, last: int, kind: Kind) -> Mention | None:
        text, lexicon = self._text, self._text.language.lexicon
        while last - first > 1 and text.words[last - 1] in lexicon.span_edges:
            last -= 1
        while last - first > 1 and text.words[first] in lexicon.span_edges:
            first += 1
        if kind.type == "BELIEF" and last - first > 1:
            last -= text.lower[last - 1] in lexicon.posts  # "Catholic Bishop"
        is_lone_pronoun = last - first == 1 and text.language.is_pronoun(text.words[first])
        if is_lone_pronoun != (kind.form == "pronoun") or text.lower[first] in lexicon.second_person:
            return None
        if (
            kind.type == "ORG"
            and first not in text.openers
            and first - 1 not in text.openers
            and text.lower[first - 1] in lexicon.articles
            and text.words[first - 1].istitle()
        ):
            first -= text.words[first - 2][0].isalnum() or text.words[first - 2] == ","  # "told The Guardian"
        return text.trimmed_mention(first, last, *kind)

    def _remember(self, mention: Mention, types: list[float]) -> None:
        total = sum(types) or 1
        self._reading.types[mention.first] = {
            n: value / total for n, value in zip(self._tags.names, types, strict=True)
        }
        last = self._text.words[mention.last - 1]
        if not last.islower() and len(last) > 2 and (mention.type == "PER" or last == mention.name):
            self._names.add(last)
        elif mention.type == "ORG" and mention.last - mention.first > 2:
            self._acronyms.update(
                each.upper() for each in self._text.language.bodies.acronyms(mention.name) if each[2:] and len(each) < 7
            )


def _join_across(mark: str, probabilities: np.ndarray, words: list[str], begins: int) -> None:
    """Makes one name of two that only a mark divides: Pike & Rowe, Zinov'yevna."""
    for at in (at for at in range(1, len(words) - 1) if words[at] == mark) if mark in words else ():
        if probabilities[[at - 1, at + 1], begins : begins + 2].sum(1).min() > 0.5 and (
            mark == "&" or words[at + 1].islower()
        ):
            probabilities[at : at + 2] = np.arange(probabilities.shape[1]) == begins + 1


def _join_nicknames(probabilities: np.ndarray, words: list[str], begins: int) -> None:
    """A nickname in quotation marks lies within the name around it: Robert "Bobby" Lee."""
    marks = [at for at in range(1, len(words) - 1) if words[at] in _QUOTES] if not _QUOTES.isdisjoint(words) else []
    for opening, closing in pairwise(marks):
        is_name = 1 < closing - opening <= 5 and all(
            word[0].isupper() or word == "." for word in words[opening + 1 : closing]
        )
        if is_name and probabilities[[opening - 1, closing + 1], begins : begins + 2].sum(1).min() > 0.5:
            probabilities[opening : closing + 2] = np.arange(probabilities.shape[1]) == begins + 1


def _join_suffixes(probabilities: np.ndarray, words: list[str], begins: int, suffixes: Container[str]) -> None:
    """A generation belongs to the name before it, also across a comma: Tom Hale, Jr."""
    for at in (
        at
        for at in range(2, len(words))
        if len(words[at]) < 4 and words[at].istitle() and words[at].lower() in suffixes
    ):
        end = at - (words[at - 1] == ",")
        # In "Tom Hale, Sr. Director", it belongs to the title.
        is_title = end < at and any(word.istitle() for word in words[at + 1 : at + 3])
        if not is_title and probabilities[end - 1, begins : begins + 2].sum() > 0.5:
            probabilities[end : at + 1] = np.arange(probabilities.shape[1]) == begins + 1


def _join_legal_forms(probabilities: np.ndarray, words: list[str], begins: int, lexicon: Lexicon) -> None:
    """A legal form is no firm of its own, but ends the name before its comma: Brill, plc."""
    for at in (at for at in range(2, len(words)) if words[at - 1] == ","):
        form = words[at].lower()
        is_form = form in lexicon.legal and form not in lexicon.unsure_forms
        is_last = not "".join(words[at + 1 : at + 2]).istitle()  # Unlike in "Brill, SA Breweries".
        if is_form and is_last and probabilities[[at - 2, at], begins : begins + 2].sum(1).min() > 0.5:
            probabilities[at - 1 : at + 1] = np.arange(probabilities.shape[1]) == begins + 1
