"""Runs the encoder: one pass over a text gives its mentions, their coreference and their relations."""

from bisect import bisect_left
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import onnxruntime

from kbp.core.errors import KbpError
from kbp.core.records import Mention
from kbp.core.schema import ENTITY_TYPES, STRING_TYPES, TAC
from kbp.documents.text import Text
from kbp.extraction.candidates import Candidate
from kbp.extraction.encoder.labels import MAX_SENTENCES_APART
from kbp.extraction.encoder.tags import TagDecoder
from kbp.extraction.encoder.windows import Window, Windower
from kbp.extraction.mentions.overlaps import without_overlaps

FLOOR = -3.0  # The logit below which a pair is dropped: no support from other validators gets it accepted.

_SLOW_FUSIONS = ["SkipLayerNormFusion", "BiasGeluFusion"]  # The first takes seven times as long as its parts.
_TYPES = {name: index for index, name in enumerate(ENTITY_TYPES + STRING_TYPES)}
_RELATIONS = list(TAC.relations)
_FITS = np.array([[[r in TAC.between.get((s, o), ()) for r in _RELATIONS] for o in _TYPES] for s in _TYPES])
_RELATED = _FITS.sum(-1) > 0
_FAMILY = np.array([min(index, 2) if name in ENTITY_TYPES else -1 for name, index in _TYPES.items()])


@dataclass(slots=True)
class Reading:
    """What the encoder makes of a text. Scores are logits."""

    mentions: list[Mention] = field(default_factory=list)
    coreference: list[tuple[Mention, Mention, float]] = field(default_factory=list)  # The later mention first.
    types: dict[int, list[float]] = field(default_factory=dict)  # These two are the `TagDecoder`'s.
    sureness: dict[int, float] = field(default_factory=dict)
    candidates: list[tuple[Candidate, float]] = field(default_factory=list)


class Encoder:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1  # Documents run in parallel instead.
        try:
            self._encoder, self._pairs = (
                onnxruntime.InferenceSession(
                    folder / name, options, ["CPUExecutionProvider"], disabled_optimizers=_SLOW_FUSIONS
                )
                for name in ("encoder.onnx", "pairs.onnx")
            )
            self._windower = Windower(folder / "tokenizer.json")
        except Exception as error:  # Neither library's errors have a narrower base.
            raise KbpError(f"{folder}: it is not a model as `kbp train` writes it ({str(error).strip()})") from error

    def read(self, text: Text, known: Sequence[Mention], wanted: Container[str], pair: bool) -> Reading:
        """Add the tagger's mentions of the `wanted` groups to the `known` ones, which are in order, and score pairs.

        Each window runs alone, so there is no padding, and its int8 scales do not depend on other documents.
        """
        decoder = TagDecoder(text, wanted)
        reading = Reading(types=decoder.types, sureness=decoder.sureness)
        for window in self._windower.windows(text.words, text.bounds):
            inputs = {"pieces": window.pieces[None], "cases": window.cases[None], "positions": window.positions}
            tags, states = self._encoder.run(None, inputs)
            tagged = decoder.decode(tags[window.fresh - window.first :], window.fresh)
            reading.mentions += without_overlaps([*tagged, *_within(known, window.fresh, window.last)])
            if pair and len(mentions := _within(reading.mentions, window.first, window.last)) > 1:
                self._score_pairs(window, states, mentions, reading)
        return reading

    def _score_pairs(self, window: Window, states: np.ndarray, mentions: Sequence[Mention], reading: Reading) -> None:
        table = np.array([(m.first, min(m.last, window.last) - 1, m.sentence, _TYPES[m.type]) for m in mentions])
        first, _, sentence, types = table.T
        related = _RELATED[types[:, None], types] & (abs(sentence[:, None] - sentence) <= MAX_SENTENCES_APART)
        family = _FAMILY[types]
        corefer = (first[:, None] > first) & (family[:, None] == family) & (family >= 0)
        is_new = (np.maximum(first[:, None], first) >= window.fresh) & (first[:, None] != first)
        pairs = np.argwhere((related | corefer) & is_new)
        if not len(pairs):
            return
        table[:, :2] = window.positions[table[:, :2] - window.first]
        (scores,) = self._pairs.run(
            None, {"states": states, "mentions": np.ascontiguousarray(table[:, :3]), "pairs": pairs}
        )
        i, j = pairs.T
        for (anaphor, antecedent), score in zip(
            pairs[corefer[i, j]].tolist(), scores[corefer[i, j], -1].tolist(), strict=True
        ):
            reading.coreference.append((mentions[anaphor], mentions[antecedent], score))
        likely = (scores[:, :-1] > FLOOR) & _FITS[types[i], types[j]] & related[i, j, None]
        for row, column in np.argwhere(likely).tolist():
            candidate = Candidate(_RELATIONS[column], mentions[i[row]], mentions[j[row]])
            reading.candidates.append((candidate, float(scores[row, column])))


def _within(mentions: Sequence[Mention], first: int, last: int) -> Sequence[Mention]:
    start, end = (bisect_left(mentions, word, key=lambda mention: mention.first) for word in (first, last))
    return mentions[start:end]
