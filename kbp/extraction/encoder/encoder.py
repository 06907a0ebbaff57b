"""One pass over a text gives its mentions, their coreference and their relations."""

from collections.abc import Container, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from kbp.core.records import Mention
from kbp.core.schema import Schema
from kbp.documents.text import Text
from kbp.extraction.candidates import BRIDGING, Candidate
from kbp.extraction.encoder.graphs import Encoded, Graphs
from kbp.extraction.encoder.pairing import Pairing
from kbp.extraction.encoder.tags import TagDecoder, TagSet
from kbp.extraction.encoder.windows import Window, Windower
from kbp.extraction.mentions.overlaps import without_overlaps
from kbp.extraction.mentions.terms import Terms
from kbp.extraction.model import COREFERENCE
from kbp.extraction.reading import UNHEARD, Reading, within

FLOOR = -3.0  # The logit below which a pair is dropped: no support from other scorers gets it accepted.
GROUPS = ("name", "nominal", "pronoun", "filler")
_BATCH = 32


class _Step(NamedTuple):
    window: Window
    reading: Reading
    known: Sequence[Mention]
    decoder: TagDecoder
    terms: Terms


class _Question(NamedTuple):
    """What the pair scorer is asked of one window."""

    reading: Reading
    mentions: Sequence[Mention]
    states: np.ndarray
    table: np.ndarray
    pairs: np.ndarray
    asked: np.ndarray  # The labels that each pair can have.


class Encoder:
    def __init__(
        self, graphs: Graphs, schema: Schema, groups: Container[str] = GROUPS, scores_pairs: bool = True
    ) -> None:
        """It tags only the mentions of these `groups`."""
        self._graphs, self._scores_pairs, manifest = graphs, scores_pairs, graphs.manifest
        self._windower, self._tags = Windower(graphs.tokenizer, manifest), TagSet(manifest.kinds, schema, groups)
        self._pairing, self._labels = Pairing(manifest, schema), list(manifest.pair_labels)
        self._has_nominals = "nominal" in groups
        self._coreference = len(manifest.relations)  # Its column. The qualifiers follow it.
        self._floors = np.array([UNHEARD if label == COREFERENCE else FLOOR for label in self._labels], np.float32)
        self._bits = 1 << np.arange(len(self._labels), dtype=np.int64)
        self._roles = {name: (*roles, name in BRIDGING) for name, roles in self._pairing.roles.items()}

    def read(self, text: Text, known: Sequence[Mention]) -> Reading:
        return self.read_all([(text, known)])[0]

    def read_all(self, texts: Sequence[tuple[Text, Sequence[Mention]]]) -> list[Reading]:
        """Add the tagger's mentions to each text's known ones, which are in order, and score their pairs.

        Windows go through each step some at a time, as a graph's weights push all else out of the processor's cache.
        """
        readings = [Reading(text) for text, _ in texts]
        windows = (
            each for reading, (_, known) in zip(readings, texts, strict=True) for each in self._windows(reading, known)
        )
        while batch := list(islice(windows, _BATCH)):
            encoded = [self._graphs.encode(each.window) for each in batch]
            tagged = [self._tag(*each) for each in zip(batch, encoded, strict=True)]
            if self._scores_pairs:
                questions = [each for each in map(self._question, batch, encoded, tagged) if each]
                answers = [self._graphs.score(each.states, each.table, each.pairs) for each in questions]
                for question, scores in zip(questions, answers, strict=True):
                    self._note(question, scores)
        return readings

    def _windows(self, reading: Reading, known: Sequence[Mention]) -> Iterator[_Step]:
        decoder, terms = TagDecoder(reading, self._tags), Terms(reading)
        for window in self._windower.windows(reading.text.words, reading.text.bounds):
            yield _Step(window, reading, within(known, window.fresh, window.last), decoder, terms)

    def _tag(self, step: _Step, encoded: Encoded) -> Sequence[Mention]:
        """Gives all the window's mentions, if any is new."""
        window, reading, known, decoder, terms = step
        fresh = without_overlaps([*decoder.decode(encoded.tags[window.fresh - window.first :], window.fresh), *known])
        fresh = terms.marked(fresh, window.fresh, window.last) if self._has_nominals else fresh
        reading.mentions += fresh
        reading.window_starts.append((window.fresh, window.first))
        return fresh and within(reading.mentions, window.first, window.last)

    def _question(self, step: _Step, encoded: Encoded, mentions: Sequence[Mention]) -> _Question | None:
        window, reading = step[:2]
        has_others = window.last - window.first < len(reading.text.words)
        if len(mentions) < 2 - has_others:
            return None
        rows = [(m.first, min(m.last, window.last) - 1, m.sentence, *self._roles[m.type]) for m in mentions]
        table = np.array(rows, np.int64)
        words, first, sentence = table[:, :2] - window.first, table[:, 0], table[:, 2]
        if has_others and encoded.keys is not None:
            keys = zip(first.tolist(), encoded.keys[words].sum(1).reshape(len(words), 2, -1), strict=True)
            reading.keys.update((word, key) for word, key in keys if word >= window.fresh)
        asked = self._pairing.asked(table[:, 3:6], first, sentence)
        if sentence[0] != sentence[-1]:
            # Between sentences, only what a claim can be made of is worth scoring.
            is_bridged = (sentence[:, None] == sentence) | np.where(first[:, None] < first, table[:, 6:], table[:, 6])
            asked &= np.where(is_bridged, -1, self._pairing.coreference)
            asked *= np.maximum(first[:, None], first) >= window.fresh
        pairs = np.argwhere(asked).astype(np.int64, order="C")
        table[:, :2] = encoded.rows[words]
        return (
            _Question(reading, mentions, encoded.states, table[:, :3].copy(), pairs, asked[asked != 0])
            if len(pairs)
            else None
        )

    def _note(self, question: _Question, scores: np.ndarray) -> None:
        reading, mentions, _, _, pairs, asked = question
        rows, columns = np.nonzero((scores > self._floors) & (asked[:, None] & self._bits != 0))
        found = zip(*pairs[rows].T.tolist(), columns.tolist(), scores[rows, columns].tolist(), strict=True)
        for a, b, column, score in found:
            if column == self._coreference:
                reading.coreference.append((mentions[a], mentions[b], score))
            elif column < self._coreference:
                reading.candidates.append((Candidate(self._labels[column], mentions[a], mentions[b]), score))
            else:
                reading.qualifiers[self._labels[column], mentions[a].first, mentions[b].first] = score
