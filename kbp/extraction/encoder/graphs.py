"""Runs a model folder's two ONNX graphs."""

from typing import NamedTuple, Protocol

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from kbp.core.errors import KbpError
from kbp.extraction.encoder.windows import Window
from kbp.extraction.model import Manifest, Model

_SLOW_FUSIONS = ["SkipLayerNormFusion", "BiasGeluFusion"]  # The first takes seven times as long as its parts.


class Encoded(NamedTuple):
    """By word."""

    tags: np.ndarray  # Probabilities.
    keys: np.ndarray | None  # A query and a key, whose product is the logit of coreference between windows.
    rows: np.ndarray  # The row of each in
    states: np.ndarray  # these.


class Graphs(Protocol):
    manifest: Manifest
    tokenizer: Tokenizer

    def encode(self, window: Window) -> Encoded: ...

    def score(self, states: np.ndarray, mentions: np.ndarray, pairs: np.ndarray) -> np.ndarray:
        """[pair, label] as logits. A mention is the rows of its first and last word, and its sentence."""


class OnnxGraphs:
    """Each window runs alone, so there is no padding, and its int8 scales do not depend on other documents."""

    def __init__(self, model: Model) -> None:
        folder, self.manifest = model
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1  # Documents run in parallel instead.
        try:
            self._encoder, self._pairs = (
                onnxruntime.InferenceSession(
                    folder / name, options, ["CPUExecutionProvider"], disabled_optimizers=_SLOW_FUSIONS
                )
                for name in ("encoder.onnx", "pairs.onnx")
            )
            self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # Neither library's errors have a narrower base.
            raise KbpError(f"{folder}: it is not a model as `kbp train` writes it ({str(error).strip()})") from error

    def encode(self, window: Window) -> Encoded:
        inputs = {"pieces": window.pieces[None], "cases": window.cases[None]}
        if self.manifest.format == 1:  # Its states are by piece, and it has no keys.
            tags, states = self._encoder.run(None, inputs | {"positions": window.firsts[1:-1]})
            return Encoded(tags, None, window.firsts[1:-1], states)
        tags, keys, states = self._encoder.run(None, inputs | {"firsts": window.firsts, "lasts": window.lasts})
        return Encoded(tags[1:-1], keys[1:-1], np.arange(1, len(tags) - 1, dtype=np.int64), states)

    def score(self, states: np.ndarray, mentions: np.ndarray, pairs: np.ndarray) -> np.ndarray:
        return self._pairs.run(None, {"states": states, "mentions": mentions, "pairs": pairs})[0]
