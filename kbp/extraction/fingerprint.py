"""What the second phase needs to know of a document's text: its topic, and whether it is a copy of another."""

import zlib
from collections import Counter
from heapq import nsmallest

import numpy as np

from kbp.documents.text import Text

_TOPICS = 24
_SKETCH = 16


def topics(text: Text) -> tuple[str, ...]:
    """The stems of its commonest long words. Clustering weighs each by how rare it is in the corpus."""
    stems = Counter(word[:7] for word in text.words if len(word) > 4 and word.islower())
    return tuple(stem for stem, _ in stems.most_common(_TOPICS))


def sketch(text: Text) -> tuple[int, ...]:
    """The least hashes of its word trigrams (Broder's bottom-k sketch)."""
    words = np.fromiter(map(zlib.crc32, map(str.encode, text.lower)), np.uint32, len(text.lower))
    trigrams = (words[:-2] * np.uint32(2654435761) ^ words[1:-1]) * np.uint32(2246822519) ^ words[2:]
    return tuple(nsmallest(_SKETCH, set(trigrams.tolist())))


def are_copies(a: tuple[int, ...], b: tuple[int, ...]) -> bool:
    return len(set(a).intersection(b)) > min(len(a), len(b)) / 2
