"""Finds the structure of a text, and gives the models each item as one line, led by what governs it."""

from collections.abc import Iterable
from itertools import pairwise

from kbp.documents.layout.cues import cues_of
from kbp.documents.layout.flat import FlatText
from kbp.documents.layout.joins import join_segments
from kbp.documents.layout.leads import lead_segments
from kbp.documents.layout.pieces import FlatLine
from kbp.documents.layout.segments import Segmenter
from kbp.lang.base import Language


def flatten(text: str, language: Language, restarts: Iterable[int] = ()) -> FlatText:
    """Nothing governs across one of the `restarts`, which are in order: the offsets at which a new writer starts."""
    sentences, cues = sorted(language.sentence_starts(text)), cues_of(language)
    segmenter = Segmenter(text, sentences, cues)
    lines: list[FlatLine] = []
    for start, end in pairwise([0, *restarts, len(text)]):
        segments = segmenter.segments(start, end)
        lines += (FlatLine(each.extent, []) for each in segments if not each.parts)  # Rules, and the headers of tables.
        lines += lead_segments(join_segments([each for each in segments if each.parts], cues), text, cues)
    return FlatText(text, sentences, sorted(lines, key=lambda line: line.extent[0]))
