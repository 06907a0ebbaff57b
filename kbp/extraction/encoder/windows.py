"""Turns words into the encoder's input: overlapping windows of word pieces, with the letter case of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, chain

import numpy as np
from tokenizers import Tokenizer

from kbp.extraction.model import Manifest

CASE_COUNT = 6
_MAX_CONTEXT_PIECES = 64
_MAX_WORD_PIECES = 8  # More tell nothing more, and base64 would fill whole windows.
MAX_PIECES = 512


@dataclass(slots=True)
class Window:
    first: int  # Words `first:fresh` repeat the previous window, as context; `fresh:last` are new.
    fresh: int
    last: int
    pieces: np.ndarray
    cases: np.ndarray
    firsts: np.ndarray  # The first piece of each word, and
    lasts: np.ndarray  # its last. The two special pieces count as words.


def _case(word: str) -> int:
    if word.islower():
        return 1
    if word.isupper():
        return 2 if len(word) > 1 else 3
    return 3 if word.istitle() else 4 if word.lower() != word else 5


class Windower:
    def __init__(self, tokenizer: Tokenizer, manifest: Manifest) -> None:
        self._special, self._size = manifest.pieces, manifest.window
        self._tokenizer = tokenizer
        self._tokenizer.no_padding()
        self._split = lru_cache(maxsize=100_000)(self._pieces_and_cases)

    def _pieces_and_cases(self, word: str) -> tuple[list[int], list[int]]:
        pieces = self._tokenizer.encode(word[:100], add_special_tokens=False).ids[:_MAX_WORD_PIECES]
        pieces = pieces or [self._special.unknown]
        return pieces, [_case(word)] * len(pieces)

    def windows(self, words: Sequence[str], bounds: Sequence[int], size: int = 0) -> Iterator[Window]:
        """Pack whole sentences into windows. Each window after the first starts with the sentence before it."""
        split = [self._split(word) for word in words]
        offsets = [0, *accumulate(len(pieces) for pieces, _ in split)]
        sizes = [offsets[bound] for bound in bounds]
        fresh, size = 0, size or self._size
        while fresh < len(bounds) - 1:
            has_context = fresh and sizes[fresh] - sizes[fresh - 1] <= _MAX_CONTEXT_PIECES
            first, last = fresh - bool(has_context), fresh + 1
            # A short remainder joins this window, since one of its own would be mostly overlap.
            limit = size * (1.33 if sizes[-1] - sizes[first] <= size * 1.33 else 1)
            while last < len(bounds) - 1 and sizes[last + 1] - sizes[first] <= limit:
                last += 1
            chosen = split[bounds[first] : bounds[last]]
            if sizes[last] - sizes[first] > (MAX_PIECES - 2):
                most = max(1, (MAX_PIECES - 2) // len(chosen))
                chosen = [(pieces[:most], cases[:most]) for pieces, cases in chosen]
            pieces, cases = zip(*chosen, strict=True)
            starts = np.array([0, *accumulate(map(len, pieces), initial=1), 0], np.int64)
            starts[-1] = starts[-2] + 1
            yield Window(
                bounds[first],
                bounds[fresh],
                bounds[last],
                np.array([self._special.start, *chain.from_iterable(pieces), self._special.end], np.int64),
                np.array([0, *chain.from_iterable(cases), 0], np.int64),
                starts[:-1],
                starts[1:] - 1,
            )
            fresh = last
