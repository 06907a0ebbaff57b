"""The head that scores pairs of mentions. It takes a batch in training, and a lone window when it is exported."""

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu

_WIDTH = 256
_HEADS, _HEAD_WIDTH = 2, 48
_MATCH_WIDTH = 24
_COUNTERS = 24
_DISTANCES = 22  # Steps of a third of an octave.


def take(table: Tensor, index: Tensor) -> Tensor:
    """`table[index]`, within each row if they are batches."""
    if index.dim() == 1:
        return table[index]
    offsets = torch.arange(len(table), device=table.device)[:, None] * table.shape[1]
    return table.flatten(0, 1).index_select(0, (index + offsets).flatten()).unflatten(0, index.shape)


class PairScorer(nn.Module):
    """A rotary query-key match for each label, plus a network over the pair's context."""

    def __init__(self, width: int, labels: int) -> None:
        super().__init__()
        self.labels, self.sizes = labels, [_WIDTH, _HEADS * _HEAD_WIDTH, labels * _MATCH_WIDTH]
        self.subject = nn.Linear(2 * width, sum(self.sizes))
        self.object = nn.Linear(2 * width, sum(self.sizes))
        self.keys_and_values = nn.Linear(width, 2 * _HEADS * _HEAD_WIDTH)
        self.counters = nn.Linear(width, _COUNTERS)
        nn.init.constant_(self.counters.bias, -2.0)
        self.words_apart = nn.Embedding(2 * _DISTANCES + 1, _WIDTH)
        self.sentences_apart = nn.Embedding(7, _WIDTH)
        for table in (self.words_apart, self.sentences_apart):
            nn.init.zeros_(table.weight)
        self.mix = nn.Linear(labels + _HEADS * _HEAD_WIDTH + 2 * _COUNTERS, _WIDTH)
        self.hidden = nn.Linear(_WIDTH, _WIDTH)
        self.output = nn.Linear(_WIDTH, labels)
        nn.init.constant_(self.output.bias, -3.0)
        self.slopes = nn.Buffer(torch.tensor([[2.0], [0.2]]), persistent=False)
        self.frequencies = nn.Buffer(torch.logspace(0, -3, _MATCH_WIDTH // 2), persistent=False)

    def forward(self, states: Tensor, mentions: Tensor, pairs: Tensor, windows: Tensor | None = None) -> Tensor:
        """`mentions` has each one's first word, last word and sentence; `pairs` indexes it. `windows` is by word."""
        first, last, _ = mentions.unbind(-1)
        i, j = pairs.unbind(-1)
        first_i, last_i, sentence_i = take(mentions, i).unbind(-1)
        first_j, last_j, sentence_j = take(mentions, j).unbind(-1)
        start, end, forward = torch.minimum(last_i, last_j), torch.maximum(first_i, first_j), first_j > first_i

        vectors = torch.cat([take(states, first), take(states, last)], -1)
        own_i, query_i, match_i = self.subject(vectors).split(self.sizes, -1)
        own_j, query_j, match_j = self.object(vectors).split(self.sizes, -1)
        angles = (first[..., None] * self.frequencies).unsqueeze(-3)
        turn = angles.cos(), angles.sin()
        table = self._rotate(match_i, *turn) @ self._rotate(match_j, *turn).transpose(-2, -1)
        matches = take(table.flatten(-2).transpose(-2, -1), i * first.shape[-1] + j) * _MATCH_WIDTH**-0.5

        # Each counter learns to count some kind of word between the mentions, such as commas or other people.
        counts = (self.counters(states).float() * 2).sigmoid().cumsum(-2)
        clear = (take(counts, start) - take(counts, torch.maximum(end - 1, start))).exp() * 2
        ahead = clear * forward[..., None]
        context = self._context(states, (query_i, query_j), (i, j), (start, end), windows)

        gap = ((end - start).clamp(min=1).float().log2() * 3 + 1).long().clamp(max=_DISTANCES)
        apart = self.words_apart(torch.where(forward, gap, -gap) + _DISTANCES)
        apart = apart + self.sentences_apart((sentence_j - sentence_i).clamp(-3, 3) + 3)
        mixed = self.mix(torch.cat([matches, context, ahead, clear - ahead], -1))
        pair = gelu(take(own_i, i) + take(own_j, j) + 4 * apart + mixed)
        return self.output(pair + gelu(self.hidden(pair))) + matches

    def _rotate(self, vectors: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
        """[label, mention, width], turned so that a dot product depends on relative position."""
        x, y = _split(vectors, self.labels, _MATCH_WIDTH).split(_MATCH_WIDTH // 2, -1)
        return torch.cat([x * cos - y * sin, x * sin + y * cos], -1)

    def _context(
        self,
        states: Tensor,
        queries: tuple[Tensor, Tensor],
        pairs: tuple[Tensor, Tensor],
        between: tuple[Tensor, Tensor],
        windows: Tensor | None,
    ) -> Tensor:
        """The words that both mentions attend to. One head looks between them; the other also around them."""
        keys, values = _split(self.keys_and_values(states), 2 * _HEADS, _HEAD_WIDTH).split(_HEADS, -3)
        at = torch.arange(states.shape[-2], device=states.device).float()
        start, end = (each[..., None].float() for each in between)
        outside = torch.maximum(start - at, at - end).relu()
        if windows is not None:
            outside = outside + 1e3 * (windows[:, None] != take(windows, between[0])[..., None])
        keys = keys.transpose(-2, -1) * _HEAD_WIDTH**-0.5
        a, b = (
            take((_split(query, _HEADS, _HEAD_WIDTH) @ keys).transpose(-3, -2), index)
            for query, index in zip(queries, pairs, strict=True)
        )
        weights = (a + b - self.slopes * outside.unsqueeze(-2)).softmax(-1)
        return (weights.transpose(-3, -2) @ values).transpose(-3, -2).flatten(-2)


def _split(vectors: Tensor, parts: int, width: int) -> Tensor:
    """[item, parts * width] as [part, item, width]."""
    return vectors.reshape(*vectors.shape[:-2], -1, parts, width).transpose(-3, -2)
