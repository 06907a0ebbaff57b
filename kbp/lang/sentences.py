"""Finds the ends of sentences by their punctuation, in any script."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

MAX_SENTENCE_WORDS = 120  # Longer runs are cut at a comma, which bounds the pairs of mentions in a sentence.

_FULL_STOPS = "。！？｡।॥؟۔։።፧။។៕"  # Those that no abbreviation ends with.
_BREAK = re.compile(
    rf"""(?=[.!?…{_FULL_STOPS}\n•\f\u2029])
         (?: (?<![.!?…])(?P<stop>[.!?…]++)["'”’»)\]]*+(?=\s) | [{_FULL_STOPS}]++["'”’»)\]」』）】]*+
           | \n[^\S\n]*+\n | [•\f\u2029])""",
    re.VERBOSE,
)
_EDGE_WORD = re.compile(r"[\s\u200b-\u200f\ufeff]*+(\w++|\S)")
_LONGEST_WORD = 40


def _is_plain_end(before: str, stop: str, after: str) -> bool:
    """A full stop after a word of one or two letters is more likely to end an abbreviation."""
    is_abbreviated = stop[0] == "." and len(before) <= 2 and before.isalpha()
    return not (is_abbreviated or after[0].islower() or after[0].isdigit())


def sentence_starts(text: str, is_end: Callable[[str, str, str], bool] = _is_plain_end) -> Iterator[int]:
    """The offset of each sentence but the first. `is_end` judges a stop by the words before and after it."""
    done = 0
    for match in _BREAK.finditer(text):
        if match.end() > done and (after := _EDGE_WORD.match(text, match.end())):
            before = _EDGE_WORD.match(text[max(0, match.start() - _LONGEST_WORD) : match.start()][::-1])
            if not match["stop"] or is_end(before[1][::-1] if before else "", match[0], after[1]):
                yield (done := after.start(1))


def cut_long(openers: Iterable[int], words: list[str]) -> list[int]:
    """The bounds of sentences that start at these words, or within them where they are too long."""
    bounds = [0]
    for _, end in pairwise(sorted({0, *openers, len(words)})):
        while end - bounds[-1] > MAX_SENTENCE_WORDS:
            limit = bounds[-1] + MAX_SENTENCE_WORDS
            cuts = (i for i in range(limit, limit - MAX_SENTENCE_WORDS // 2, -1) if words[i - 1] in ",;，；")
            bounds.append(next(cuts, limit))
        bounds.append(end)
    return bounds
