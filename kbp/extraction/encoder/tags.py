"""Turns the tag probabilities of a text's words into mentions, window by window."""

from collections.abc import Container, Iterator

import numpy as np

from kbp.core.records import Mention
from kbp.core.schema import ENTITY_TYPES
from kbp.documents.text import Text
from kbp.extraction.encoder.labels import KINDS, Kind
from kbp.extraction.mentions.pronouns import is_pronoun


def _sums(keys: list[object]) -> np.ndarray:
    """The matrix that adds up the probabilities of kinds with the same key."""
    return np.array([[a == b for b in keys] for a in keys], np.float32)


# Words join into a mention only within one group. Its type is then decided by all its words together.
_GROUPS = _sums([kind.group for kind in KINDS])
_TYPES = _sums([kind[:2] for kind in KINDS])
_NAME_TYPES = [KINDS.index(Kind(name)) for name in ENTITY_TYPES]
_INSIDE = 0.5
_REPEATED = 0.03  # Enough for a word that the text has already used as a name.
_LINKING = frozenset("a an and at by for from in of on or to with".split())
_GENERATIONS = frozenset(["Jr", "Jnr", "Sr", "Snr"])


class TagDecoder:
    def __init__(self, text: Text, wanted: Container[str]) -> None:
        """Only kinds in a `wanted` group are given."""
        self._text, self._wanted = text, wanted
        self._names: set[str] = set()  # Names of one word, and surnames.
        self.types: dict[int, list[float]] = {}  # By a name's start: the probability of each entity type.
        self.sureness: dict[int, float] = {}  # By a mention's start: the mean probability of its type.

    def decode(self, probabilities: np.ndarray, offset: int) -> Iterator[Mention]:
        """`probabilities` has a row for each word from `offset` on."""
        words = self._text.words[offset : offset + len(probabilities)]
        least = np.where([word in self._names for word in words], _REPEATED, _INSIDE)
        _join_partners(probabilities, words)
        _join_suffixes(probabilities, words)
        inside = np.flatnonzero(1 - probabilities[:, 0] > least)
        if not len(inside):
            return
        begins, continues = probabilities[inside, 1::2], probabilities[inside, 2::2]
        by_kind = begins + continues
        opens = begins.sum(1) > continues.sum(1)
        opens[0] = True
        opens[1:] |= (np.diff(inside) > 1) | (np.diff((by_kind @ _GROUPS).argmax(1)) != 0)
        opens |= [offset + word in self._text.openers for word in inside.tolist()]
        firsts = np.flatnonzero(opens)
        lengths = np.diff(firsts, append=len(inside))
        totals = np.add.reduceat(by_kind, firsts)
        by_type = totals @ _TYPES
        best = (by_type + totals * 1e-3).argmax(1)  # The type first, then its likeliest level.
        columns = (inside[firsts] + offset, lengths, best, by_type.max(1) / lengths, by_type[:, _NAME_TYPES])
        for first, length, index, sureness, types in zip(*(column.tolist() for column in columns), strict=True):
            if KINDS[index].group in self._wanted and (mention := self._mention(first, first + length, KINDS[index])):
                if KINDS[index].group == "name":
                    self._remember(mention, types)
                self.sureness[mention.start] = sureness
                yield mention

    def _mention(self, first: int, last: int, kind: Kind) -> Mention | None:
        text = self._text
        while last - first > 1 and text.words[last - 1] in _LINKING:
            last -= 1
        while last - first > 1 and text.words[first] in _LINKING:
            first += 1
        is_lone_pronoun = last - first == 1 and is_pronoun(text.words[first])
        if is_lone_pronoun != (kind.form == "pronoun") or text.lower[first] in ("you", "your"):
            return None
        if (
            kind.type == "ORG"
            and first not in text.openers
            and first - 1 not in text.openers
            and text.words[first - 1] == "The"
        ):
            first -= text.words[first - 2][0].isalnum() or text.words[first - 2] == ","  # "told The Guardian"
        return text.trimmed_mention(first, last, *kind)

    def _remember(self, mention: Mention, types: list[float]) -> None:
        self.types[mention.start] = [value / (sum(types) or 1) for value in types]
        last = self._text.words[mention.last - 1]
        if not last.islower() and len(last) > 2 and (mention.type == "PER" or last == mention.name):
            self._names.add(last)


def _join_partners(probabilities: np.ndarray, words: list[str]) -> None:
    """An ampersand between two organisations makes them one: Pike & Rowe."""
    begins = 1 + 2 * KINDS.index(Kind("ORG"))
    for at in (at for at in range(1, len(words) - 1) if words[at] == "&") if "&" in words else ():
        if probabilities[[at - 1, at + 1], begins : begins + 2].sum(1).min() > 0.5:
            probabilities[at : at + 2] = np.arange(probabilities.shape[1]) == begins + 1


def _join_suffixes(probabilities: np.ndarray, words: list[str]) -> None:
    """A generation belongs to the name before it, also across a comma: Tom Hale, Jr."""
    begins = 1 + 2 * KINDS.index(Kind("PER"))
    for at in (at for at in range(2, len(words)) if words[at] in _GENERATIONS):
        end = at - (words[at - 1] == ",")
        # In "Tom Hale, Sr. Director", it belongs to the title.
        is_title = end < at and any(word.istitle() for word in words[at + 1 : at + 3])
        if not is_title and probabilities[end - 1, begins : begins + 2].sum() > 0.5:
            probabilities[end : at + 1] = np.arange(probabilities.shape[1]) == begins + 1
