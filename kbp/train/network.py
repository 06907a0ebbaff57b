"""The network: a transformer that tags words, and a head that scores pairs of mentions from the same states."""

from collections.abc import Sequence
from typing import NamedTuple

from torch import Tensor, nn
from torch.nn.functional import dropout, gelu, scaled_dot_product_attention

from kbp.extraction.encoder.windows import CASE_COUNT, MAX_PIECES
from kbp.extraction.model import Manifest
from kbp.train.pairs import PairScorer, take

KEY_WIDTH = 64


class Shape(NamedTuple):
    vocabulary: int
    width: int
    layers: int
    heads: int
    head_width: int
    units: int  # Of a feed-forward block.
    piece_layers: int  # The layers above these read a word at a time, which in English is a fifth less work.
    epsilon: float = 1e-12


class Layer(nn.Module):
    """BERT's, except that the heads need not fill the width."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.heads, self.dropout = shape.heads, 0.0
        self.attend = nn.Linear(shape.width, 3 * shape.heads * shape.head_width)
        self.gather = nn.Linear(shape.heads * shape.head_width, shape.width)
        self.expand, self.contract = nn.Linear(shape.width, shape.units), nn.Linear(shape.units, shape.width)
        self.first_norm, self.second_norm = (nn.LayerNorm(shape.width, shape.epsilon) for _ in range(2))

    def forward(self, states: Tensor, sees: Tensor) -> Tensor:
        query, key, value = self.attend(states).unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        if states.is_cuda:
            attended = scaled_dot_product_attention(query, key, value, sees)
        else:  # On a CPU this trains four times faster than the fused kernel.
            scores = (query * query.shape[-1] ** -0.5) @ key.transpose(2, 3)
            attended = scores.masked_fill_(~sees, -1e4).softmax(-1) @ value
        states = self.first_norm(states + self._drop(self.gather(attended.transpose(1, 2).flatten(2))))
        return self.second_norm(states + self._drop(self.contract(gelu(self.expand(states)))))

    def _drop(self, values: Tensor) -> Tensor:
        return dropout(values, self.dropout, self.training)


class Inputs(NamedTuple):
    """A padded batch. A row holds one window, or two that cannot see each other."""

    pieces: Tensor
    cases: Tensor
    positions: Tensor  # Within the window.
    windows: Tensor  # Which of the row's windows each piece is in, from 1. Padding has 0.
    words: Tensor  # [row, word, (first piece, last piece, window)]. A window's two special pieces count as words.


class Network(nn.Module):
    def __init__(self, shape: Shape, manifest: Manifest) -> None:
        super().__init__()
        self.shape, self.manifest = shape, manifest
        self.pieces, self.positions = nn.Embedding(shape.vocabulary, shape.width), nn.Embedding(MAX_PIECES, shape.width)
        self.cases = nn.Embedding(CASE_COUNT, shape.width)
        nn.init.zeros_(self.cases.weight)
        self.norm = nn.LayerNorm(shape.width, shape.epsilon)
        self.layers: Sequence[Layer] = nn.ModuleList(Layer(shape) for _ in range(shape.layers))  # type: ignore[assignment]
        self.tagger = nn.Linear(shape.width, 1 + 2 * len(manifest.kinds))
        self.keys = nn.Linear(shape.width, 2 * KEY_WIDTH)  # A query and a key, for coreference between windows.
        self.pairs = PairScorer(shape.width, len(manifest.pair_labels))

    def forward(self, inputs: Inputs) -> Tensor:
        """The state of each word."""
        first, last, window = inputs.words.unbind(-1)
        states = self.norm(self.pieces(inputs.pieces) + self.cases(inputs.cases) + self.positions(inputs.positions))
        sees = _same(inputs.windows)
        for layer in self.layers[: self.shape.piece_layers]:
            states = layer(states, sees)
        states, sees = (take(states, first) + take(states, last)) / 2, _same(window)
        for layer in self.layers[self.shape.piece_layers :]:
            states = layer(states, sees)
        return states

    def recall(self, states: Tensor, mentions: Tensor, pairs: Tensor) -> Tensor:
        """The logit that the first mention of each pair corefers with the second, which another window holds."""
        vectors = self.keys(take(states, mentions[..., 0]) + take(states, mentions[..., 1])) + self.keys.bias
        queries, keys = vectors.chunk(2, -1)
        return (take(queries, pairs[..., 0]) * take(keys, pairs[..., 1])).sum(-1) / KEY_WIDTH


def _same(windows: Tensor) -> Tensor:
    return windows[:, None, :, None] == windows[:, None, None, :]
