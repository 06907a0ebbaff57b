"""RelationFactory's features (Roth et al. 2013), hashed for many candidates at once."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from kbp.extraction.scorers.context import Context, Tokens

_BETWEEN, _BEFORE, _AFTER, _TITLES, _SHAPE = range(5)
_PARTS = 5
# The offset of an n-gram's last token, and whether the tokens inside it are skipped.
_TEMPLATES = ((0, False), (1, False), (2, False), (2, True), (3, True))
_MULTIPLIER = np.uint32(0x9E3779B1)


class Features(NamedTuple):
    """A sparse matrix, with a row for each context and a column for each 32-bit hash."""

    rows: np.ndarray
    hashes: np.ndarray
    values: np.ndarray


@lru_cache(maxsize=100_000)
def token_hash(token: str) -> int:
    return zlib.crc32(token.encode(errors="replace"))


def mix(hashes: np.ndarray, more: np.ndarray | int) -> np.ndarray:
    mixed = hashes * _MULTIPLIER
    return (mixed ^ mixed >> 15) + more


def _parts(context: Context) -> tuple[Tokens, ...]:
    before, first, between, second, after, titles = context
    shape = first, f"{round(len(between) ** 0.6)} apart", second
    return (first[:2], *between, second[:2]), (*before, first[:2]), (second[:2], *after), titles, shape


def ngram_features(contexts: Sequence[Context]) -> Features:
    """1- to 3-grams between the arguments and beside them, and skip 3- and 4-grams between them.

    Each is marked with its part and the arguments' order. Each part has unit length, and so have the skip n-grams.
    """
    parts = [part for context in contexts for part in _parts(context)]
    tokens = np.fromiter(map(token_hash, chain.from_iterable(parts)), np.uint32)
    part = np.repeat(np.arange(len(parts)), list(map(len, parts)))
    orders = np.array([token_hash(context.first[:2]) for context in contexts], np.uint32)
    marked = mix(mix(orders[part // _PARTS], (part % _PARTS).astype(np.uint32)), tokens)
    groups, hashes = [], []
    for number, (reach, skips) in enumerate(_TEMPLATES):
        fits = part[reach:] == part[: len(part) - reach]
        at = np.flatnonzero(fits & (part[reach:] % _PARTS == _BETWEEN) if skips else fits)
        ngram = mix(marked[at], number)
        for offset in range(reach if skips else 1, reach + 1):
            ngram = mix(ngram, tokens[at + offset])
        groups.append(2 * part[at] + skips)
        hashes.append(ngram)
    group = np.concatenate(groups)
    return Features(group // (2 * _PARTS), np.concatenate(hashes), np.bincount(group)[group] ** -0.5)
