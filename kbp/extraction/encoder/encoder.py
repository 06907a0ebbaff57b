"""One pass over a text gives its mentions, their coreference and their relations."""

from collections.abc import Container, Sequence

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
from kbp.extraction.reading import UNHEARD, Reading, within

FLOOR = -3.0  # The logit below which a pair is dropped: no support from other scorers gets it accepted.
GROUPS = ("name", "nominal", "pronoun", "filler")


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
        self._roles = {name: (*roles, name in BRIDGING) for name, roles in self._pairing.roles.items()}

    def read(self, text: Text, known: Sequence[Mention]) -> Reading:
        """Add the tagger's mentions to the `known` ones, which are in order, and score their pairs."""
        reading = Reading(text)
        decoder, terms = TagDecoder(reading, self._tags), Terms(reading)
        for window in self._windower.windows(text.words, text.bounds):
            encoded = self._graphs.encode(window)
            tagged = decoder.decode(encoded.tags[window.fresh - window.first :], window.fresh)
            fresh = without_overlaps([*tagged, *within(known, window.fresh, window.last)])
            reading.mentions += terms.marked(fresh, window.fresh, window.last) if self._has_nominals else fresh
            reading.window_starts.append((window.fresh, window.first))
            if self._scores_pairs and reading.mentions and reading.mentions[-1].first >= window.fresh:
                self._score_pairs(window, encoded, reading)
        return reading

    def _score_pairs(self, window: Window, encoded: Encoded, reading: Reading) -> None:
        mentions = within(reading.mentions, window.first, window.last)
        rows = [(m.first, min(m.last, window.last) - 1, m.sentence, *self._roles[m.type]) for m in mentions]
        table = np.array(rows, np.int64)
        words, first, sentence = table[:, :2] - window.first, table[:, 0], table[:, 2]
        if encoded.keys is not None and window.last - window.first < len(reading.text.words):
            keys = zip(first.tolist(), encoded.keys[words].sum(1).reshape(len(words), 2, -1), strict=True)
            reading.keys.update((word, key) for word, key in keys if word >= window.fresh)
        if len(mentions) < 2:
            return
        asked = self._pairing.asked(table[:, 3:6], first, sentence)
        # Between sentences, only what a claim can be made of is worth scoring.
        is_bridged = (sentence[:, None] == sentence) | np.where(first[:, None] < first, table[:, 6:], table[:, 6])
        asked &= np.where(is_bridged, -1, self._pairing.coreference)
        i, j = np.nonzero(asked * (np.maximum(first[:, None], first) >= window.fresh))
        if not len(i):
            return
        table[:, :2] = encoded.rows[words]
        scores = self._graphs.score(encoded.states, table[:, :3].copy(), np.stack([i, j], 1, dtype=np.int64))
        self._note(mentions, i, j, asked[i, j], scores, reading)

    def _note(
        self,
        mentions: Sequence[Mention],
        i: np.ndarray,
        j: np.ndarray,
        asked: np.ndarray,
        scores: np.ndarray,
        reading: Reading,
    ) -> None:
        likely = scores > FLOOR
        likely[:, self._coreference] = scores[:, self._coreference] > UNHEARD
        pairs, columns = np.nonzero(likely)
        is_asked = asked[pairs] >> columns & 1 == 1
        pairs, columns = pairs[is_asked], columns[is_asked]
        found = zip(*(each.tolist() for each in (i[pairs], j[pairs], columns, scores[pairs, columns])), strict=True)
        for a, b, column, score in found:
            if column == self._coreference:
                reading.coreference.append((mentions[a], mentions[b], score))
            elif column < self._coreference:
                reading.candidates.append((Candidate(self._labels[column], mentions[a], mentions[b]), score))
            else:
                reading.qualifiers[self._labels[column], mentions[a].first, mentions[b].first] = score
