"""Runs the encoder: one pass over a text gives its mentions, their coreference and their relations."""

from collections.abc import Container, Sequence

import numpy as np
import onnxruntime

from kbp.core.errors import KbpError
from kbp.core.records import Mention
from kbp.core.schema import Schema
from kbp.documents.text import Text
from kbp.extraction.candidates import Candidate
from kbp.extraction.encoder.tags import TagDecoder, TagSet
from kbp.extraction.encoder.windows import Window, Windower
from kbp.extraction.mentions.overlaps import without_overlaps
from kbp.extraction.model import Model
from kbp.extraction.reading import Reading, within

FLOOR = -3.0  # The logit below which a pair is dropped: no support from other scorers gets it accepted.

_SLOW_FUSIONS = ["SkipLayerNormFusion", "BiasGeluFusion"]  # The first takes seven times as long as its parts.


class Encoder:
    def __init__(self, model: Model, schema: Schema, groups: Container[str], scores_pairs: bool) -> None:
        """It tags only the mentions of these `groups`: name, nominal, pronoun and filler."""
        folder, self._manifest = model
        self._tags, self._scores_pairs = TagSet(self._manifest.kinds, schema, groups), scores_pairs
        self._types = {name: index for index, name in enumerate(schema.types)}
        between = [[schema.between.get((a, b), ()) for b in self._types] for a in self._types]
        self._fits = np.array([[[r in each for r in self._manifest.relations] for each in row] for row in between])
        self._related = self._fits.sum(-1) > 0
        families = np.array([each.family for each in schema.types.values()])
        self._akin = (families[:, None] == families) & (families != "")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1  # Documents run in parallel instead.
        try:
            self._encoder, self._pairs = (
                onnxruntime.InferenceSession(
                    folder / name, options, ["CPUExecutionProvider"], disabled_optimizers=_SLOW_FUSIONS
                )
                for name in ("encoder.onnx", "pairs.onnx")
            )
            self._windower = Windower(folder / "tokenizer.json", self._manifest)
        except Exception as error:  # Neither library's errors have a narrower base.
            raise KbpError(f"{folder}: it is not a model as `kbp train` writes it ({str(error).strip()})") from error

    def read(self, text: Text, known: Sequence[Mention]) -> Reading:
        """Add the tagger's mentions to the `known` ones, which are in order, and score pairs.

        Each window runs alone, so there is no padding, and its int8 scales do not depend on other documents.
        """
        reading = Reading(text)
        decoder = TagDecoder(reading, self._tags)
        for window in self._windower.windows(text.words, text.bounds):
            inputs = {"pieces": window.pieces[None], "cases": window.cases[None], "positions": window.positions}
            tags, states = self._encoder.run(None, inputs)
            tagged = decoder.decode(tags[window.fresh - window.first :], window.fresh)
            reading.mentions += without_overlaps([*tagged, *within(known, window.fresh, window.last)])
            if self._scores_pairs and len(mentions := within(reading.mentions, window.first, window.last)) > 1:
                self._score_pairs(window, states, mentions, reading)
        return reading

    def _score_pairs(self, window: Window, states: np.ndarray, mentions: Sequence[Mention], reading: Reading) -> None:
        table = np.array(
            [(m.first, min(m.last, window.last) - 1, m.sentence, self._types[m.type]) for m in mentions], np.int64
        )
        first, _, sentence, types = table.T
        related = self._related[types[:, None], types] & (abs(sentence[:, None] - sentence) <= self._manifest.reach)
        corefer = (first[:, None] > first) & self._akin[types[:, None], types]
        is_new = (np.maximum(first[:, None], first) >= window.fresh) & (first[:, None] != first)
        pairs = np.argwhere((related | corefer) & is_new).astype(np.int64)
        if not len(pairs):
            return
        table[:, :2] = window.positions[table[:, :2] - window.first]
        (scores,) = self._pairs.run(
            None, {"states": states, "mentions": np.ascontiguousarray(table[:, :3]), "pairs": pairs}
        )
        (i, j), relations = pairs.T, self._manifest.relations
        for (anaphor, antecedent), score in zip(
            pairs[corefer[i, j]].tolist(), scores[corefer[i, j], len(relations)].tolist(), strict=True
        ):
            reading.coreference.append((mentions[anaphor], mentions[antecedent], score))
        likely = (scores[:, : len(relations)] > FLOOR) & self._fits[types[i], types[j]] & related[i, j, None]
        for row, column in np.argwhere(likely).tolist():
            candidate = Candidate(relations[column], mentions[i[row]], mentions[j[row]])
            reading.candidates.append((candidate, float(scores[row, column])))
