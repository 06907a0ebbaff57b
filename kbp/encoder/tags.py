"""Turns the tag probabilities of a window's words into mentions."""

from collections.abc import Container, Iterator

import numpy as np

from kbp.documents.text import Text
from kbp.encoder.labels import KINDS
from kbp.records import Mention


def _sums(keys: list[object]) -> np.ndarray:
    """The matrix that adds up the probabilities of kinds with the same key."""
    return np.array([[a == b for b in keys] for a in keys], np.float32)


# Words join into a mention only within one group. Its type is then decided by all its words together.
_GROUPS = _sums([kind.group for kind in KINDS])
_TYPES = _sums([kind[:2] for kind in KINDS])
_INSIDE = 0.45


def decode(probabilities: np.ndarray, text: Text, offset: int, wanted: Container[str]) -> Iterator[Mention]:
    """`probabilities` has a row for each word from `offset` on. Only kinds in a `wanted` group are given."""
    begins, continues = probabilities[:, 1::2], probabilities[:, 2::2]
    by_kind = begins + continues
    inside = np.flatnonzero(probabilities[:, 0] < 1 - _INSIDE)
    if not len(inside):
        return
    groups = (by_kind[inside] @ _GROUPS).argmax(1)
    opens = begins[inside].sum(1) > continues[inside].sum(1)
    opens[0] = True
    opens[1:] |= (np.diff(inside) > 1) | (np.diff(groups) != 0)
    opens |= [offset + word in text.openers for word in inside.tolist()]
    firsts = np.flatnonzero(opens)
    totals = np.add.reduceat(by_kind[inside], firsts)
    best = (totals @ _TYPES + totals * 1e-3).argmax(1)  # The type first, then its likeliest level.
    for first, length, index in zip(inside[firsts].tolist(), np.diff(firsts, append=len(inside)).tolist(), best, strict=True):
        kind = KINDS[index]
        if kind.group in wanted and (mention := text.trimmed_mention(offset + first, offset + first + length, *kind)):
            yield mention
