"""Lets a network in torch stand in for the ONNX graphs, so that a teacher can read text on a GPU."""

import numpy as np
import torch
from tokenizers import Tokenizer

from kbp.extraction.encoder.graphs import Encoded
from kbp.extraction.encoder.windows import Window
from kbp.train.bases import Base
from kbp.train.hardware import DEVICE
from kbp.train.network import Inputs


class TorchGraphs:
    def __init__(self, trained: Base) -> None:
        self._network = trained.network.eval().to(DEVICE)
        self.manifest, self.tokenizer = trained.network.manifest, Tokenizer.from_str(trained.tokenizer)

    @torch.no_grad()
    def encode(self, window: Window) -> Encoded:
        positions, words = (
            np.arange(len(window.pieces)),
            np.column_stack([window.firsts, window.lasts, 0 * window.lasts]),
        )
        arrays = window.pieces, window.cases, positions, 0 * positions, words
        (states,) = self._network(Inputs(*(torch.as_tensor(each[None], device=DEVICE) for each in arrays)))
        tags, keys = self._network.tagger(states).softmax(-1), self._network.keys(states)
        return Encoded(
            tags[1:-1].cpu().numpy(), keys[1:-1].cpu().numpy(), np.arange(1, len(tags) - 1), states.cpu().numpy()
        )

    @torch.no_grad()
    def score(self, states: np.ndarray, mentions: np.ndarray, pairs: np.ndarray) -> np.ndarray:
        return (
            self._network.pairs(*(torch.as_tensor(each, device=DEVICE) for each in (states, mentions, pairs)))
            .cpu()
            .numpy()
        )
