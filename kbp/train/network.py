"""The network: an encoder that tags words, and a head that scores pairs of mentions from the same states."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu
from transformers import AutoModel

from kbp.encoder.labels import PAIR_LABELS, TAG_COUNT
from kbp.encoder.windows import CASE_COUNT

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_WIDTH = 256
_HEADS, _HEAD_WIDTH = 2, 48
_DISTANCES = 64


class Encoder(nn.Module):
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
    """Scores pairs within one window, from both mentions, their distance, and the words that both attend to."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.sizes = [_WIDTH, _WIDTH, _HEADS * _HEAD_WIDTH]
        self.mention = nn.Linear(2 * width, width)
        self.subject = nn.Linear(width, sum(self.sizes))
        self.object = nn.Linear(width, sum(self.sizes))
        self.keys_and_values = nn.Linear(width, 2 * _HEADS * _HEAD_WIDTH)
        self.words_apart = nn.Embedding(2 * _DISTANCES + 1, _WIDTH)
        self.sentences_apart = nn.Embedding(7, _WIDTH)
        for table in (self.words_apart, self.sentences_apart):
            nn.init.normal_(table.weight, std=0.05)
        self.mix = nn.Linear(_WIDTH + _HEADS * _HEAD_WIDTH, _WIDTH)
        self.hidden = nn.Linear(_WIDTH, _WIDTH)
        self.output = nn.Linear(_WIDTH, len(PAIR_LABELS))
        nn.init.constant_(self.output.bias, -3.0)

    def forward(self, states: Tensor, mentions: Tensor, pairs: Tensor) -> Tensor:
        """`mentions` has the first word's piece, the last word's piece and the sentence; `pairs` indexes it."""
        first, last, sentence = mentions.unbind(1)
        i, j = pairs.unbind(1)
        vectors = gelu(self.mention(torch.cat([states[first], states[last]], -1)))
        own_i, factor_i, query_i = self.subject(vectors).split(self.sizes, -1)
        own_j, factor_j, query_j = self.object(vectors).split(self.sizes, -1)
        keys, values = self.keys_and_values(states).view(-1, 2, _HEADS, _HEAD_WIDTH).permute(1, 2, 0, 3).unbind(0)

        # One head looks between the mentions; the other also reaches the words around them.
        at = torch.arange(states.shape[0], device=states.device)
        before, after = ((edge[:, None] - at).float() for edge in (first, last))
        outside = torch.minimum(before[i], before[j]).relu() + (-torch.maximum(after[i], after[j])).relu()
        slopes = torch.tensor([2.0, 0.2], device=states.device).view(_HEADS, 1, 1)
        looks_i, looks_j = (q.view(-1, _HEADS, _HEAD_WIDTH).transpose(0, 1) @ keys.transpose(1, 2) for q in (query_i, query_j))
        weights = ((looks_i[:, i] + looks_j[:, j]) * _HEAD_WIDTH**-0.5 - slopes * outside).softmax(-1)
        context = (weights @ values).transpose(0, 1).flatten(1)

        gap = torch.where(first[j] > first[i], first[j] - last[i], last[j] - first[i])
        apart = self.words_apart(gap.clamp(-_DISTANCES, _DISTANCES) + _DISTANCES)
        apart = apart + self.sentences_apart((sentence[j] - sentence[i]).clamp(-3, 3) + 3)
        pair = gelu(own_i[i] + own_j[j] + apart + self.mix(torch.cat([factor_i[i] * factor_j[j], context], -1)))
        return self.output(pair + gelu(self.hidden(pair)))


class Network(nn.Module):
    def __init__(self, base_model: str = BASE_MODEL) -> None:
        super().__init__()
        self.encoder = Encoder(base_model)
        self.pairs = PairScorer(self.encoder.bert.config.hidden_size)
