"""The network: an encoder that tags words, and a head that scores pairs of mentions from the same states."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu
from transformers import AutoModel

from kbp.extraction.encoder.windows import CASE_COUNT
from kbp.train.labels import PAIR_LABELS, TAG_COUNT

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_WIDTH = 256
_HEADS, _HEAD_WIDTH = 2, 48
_MATCHES, _MATCH_WIDTH = 36, 24  # One for each label, and a few that all labels share.
_COUNTERS = 24
_DISTANCES = 22  # Steps of a third of an octave.


class Transformer(nn.Module):
    def __init__(self, base_model: str) -> None:
        super().__init__()
        self.bert = AutoModel.from_pretrained(base_model, add_pooling_layer=False)
        self.bert.embeddings.word_embeddings.requires_grad_(False)  # So that unseen words stay beside seen ones.
        width = self.bert.config.hidden_size
        self.cases = nn.Embedding(CASE_COUNT, width)
        nn.init.zeros_(self.cases.weight)
        self.tagger = nn.Linear(width, TAG_COUNT)

    def forward(self, pieces: Tensor, cases: Tensor) -> Tensor:
        embedded = self.bert.embeddings.word_embeddings(pieces) + self.cases(cases)
        states, padding = self.bert.embeddings(inputs_embeds=embedded), (pieces == 0)[:, None, None] * -1e4
        for layer in self.bert.encoder.layer:
            states = layer.attention.output(_attend(layer.attention.self, states, padding), states)
            states = layer.output(layer.intermediate(states), states)
        return states


def _attend(attention: Any, states: Tensor, padding: Tensor) -> Tensor:
    """Self-attention that stays in bfloat16. On a CPU it trains four times faster than torch's fused kernel."""
    query, key, value = (
        part(states).unflatten(-1, (attention.num_attention_heads, -1)).transpose(1, 2)
        for part in (attention.query, attention.key, attention.value)
    )
    scores = (query * query.shape[-1] ** -0.5) @ key.transpose(2, 3)
    return (scores.add_(padding.to(scores.dtype)).softmax(-1) @ value).transpose(1, 2).flatten(2)


class PairScorer(nn.Module):
    """Scores a window's pairs: a rotary query-key match for each label, plus a network over the pair's context."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.sizes = [_WIDTH, _HEADS * _HEAD_WIDTH, _MATCHES * _MATCH_WIDTH]
        self.subject = nn.Linear(2 * width, sum(self.sizes))
        self.object = nn.Linear(2 * width, sum(self.sizes))
        self.keys_and_values = nn.Linear(width, 2 * _HEADS * _HEAD_WIDTH)
        self.counters = nn.Linear(width, _COUNTERS)
        nn.init.constant_(self.counters.bias, -2.0)
        self.words_apart = nn.Embedding(2 * _DISTANCES + 1, _WIDTH)
        self.sentences_apart = nn.Embedding(7, _WIDTH)
        for table in (self.words_apart, self.sentences_apart):
            nn.init.zeros_(table.weight)
        self.mix = nn.Linear(_MATCHES + _HEADS * _HEAD_WIDTH + 2 * _COUNTERS, _WIDTH)
        self.hidden = nn.Linear(_WIDTH, _WIDTH)
        self.output = nn.Linear(_WIDTH, len(PAIR_LABELS))
        nn.init.constant_(self.output.bias, -3.0)
        self.slopes = nn.Buffer(torch.tensor([2.0, 0.2]).view(_HEADS, 1, 1))
        self.frequencies = nn.Buffer(torch.logspace(0, -3, _MATCH_WIDTH // 2))

    def forward(self, states: Tensor, mentions: Tensor, pairs: Tensor) -> Tensor:
        """`mentions` has the first word's piece, the last word's piece and the sentence; `pairs` indexes it."""
        first, last, sentence = mentions.unbind(1)
        i, j = pairs.unbind(1)
        vectors = torch.cat([states[first], states[last]], -1)
        own_i, query_i, match_i = self.subject(vectors).split(self.sizes, -1)
        own_j, query_j, match_j = self.object(vectors).split(self.sizes, -1)
        table = self._rotate(match_i, first) @ self._rotate(match_j, first).transpose(1, 2)
        matches = table.permute(1, 2, 0)[i, j] * _MATCH_WIDTH**-0.5
        start, end = torch.minimum(last[i], last[j]), torch.maximum(first[i], first[j])
        forward = first[j] > first[i]

        # Each counter learns to count some kind of word between the mentions, such as commas or other people.
        counts = (self.counters(states) * 2).sigmoid().cumsum(0)
        clear = (counts[start] - counts[torch.maximum(end - 1, start)]).exp() * 2
        directed = [clear * forward[:, None], clear * ~forward[:, None]]
        context = self._context(states, (query_i, query_j), (i, j), start, end)

        gap = ((end - start).float().log2() * 3 + 1).long().clamp(1, _DISTANCES)
        apart = self.words_apart(torch.where(forward, gap, -gap) + _DISTANCES)
        apart = apart + self.sentences_apart((sentence[j] - sentence[i]).clamp(-3, 3) + 3)
        pair = gelu(own_i[i] + own_j[j] + 4 * apart + self.mix(torch.cat([matches, context, *directed], -1)))
        return self.output(pair + gelu(self.hidden(pair))) + matches[:, : len(PAIR_LABELS)]

    def _rotate(self, vectors: Tensor, positions: Tensor) -> Tensor:
        """[match, mention, width], turned so that a dot product depends on relative position."""
        x, y = vectors.view(-1, _MATCHES, _MATCH_WIDTH).transpose(0, 1).split(_MATCH_WIDTH // 2, -1)
        angles = positions[:, None] * self.frequencies
        return torch.cat([x * angles.cos() - y * angles.sin(), x * angles.sin() + y * angles.cos()], -1)

    def _context(
        self, states: Tensor, queries: tuple[Tensor, Tensor], pairs: tuple[Tensor, Tensor], start: Tensor, end: Tensor
    ) -> Tensor:
        """The words that both mentions attend to. One head looks between them; the other also around them."""
        keys, values = self.keys_and_values(states).view(-1, 2, _HEADS, _HEAD_WIDTH).permute(1, 2, 0, 3).unbind(0)
        at = torch.arange(states.shape[0], device=states.device).float()
        outside = torch.maximum(start[:, None].float() - at, at - end[:, None].float()).relu()
        keys = keys.transpose(1, 2) * _HEAD_WIDTH**-0.5
        a, b = (
            (q.view(-1, _HEADS, _HEAD_WIDTH).transpose(0, 1) @ keys)[:, k] for q, k in zip(queries, pairs, strict=True)
        )
        return ((a + b - self.slopes * outside).softmax(-1) @ values).transpose(0, 1).flatten(1)


class Network(nn.Module):
    def __init__(self, base_model: str = BASE_MODEL) -> None:
        super().__init__()
        self.encoder = Transformer(base_model)
        self.pairs = PairScorer(self.encoder.bert.config.hidden_size)
