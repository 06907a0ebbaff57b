"""Finds the structure of a text, and gives the models each item as one line, led by what governs it."""

from collections.abc import Iterable

from kbp.documents.layout.cues import Cues
from kbp.documents.layout.flat import FlatText
from kbp.documents.layout.joins import join_segments
from kbp.documents.layout.leads import lead_segments
from kbp.documents.layout.segments import Segmenter
from kbp.lang.base import Language


def flatten(text: str, language: Language, restarts: Iterable[int] = ()) -> FlatText:
    """Nothing governs across one of the `restarts`, which are in order: the offsets at which a new writer starts."""
    sentences, cues = sorted(language.sentence_starts(text)), Cues(language)
    segmenter, edges = Segmenter(text, sentences, cues), [0, *restarts, len(text)]
    stretches = (join_segments(segmenter.segments(*span), cues) for span in zip(edges, edges[1:], strict=False))
    return FlatText(text, sentences, [line for each in stretches for line in lead_segments(each, text, cues)])
