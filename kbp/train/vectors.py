"""Builds the static word vectors of the fuzzy matcher from MiniLM's embedding of each word on its own."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
WORDS = 16_000
DIMENSIONS = 160
_HALF_WEIGHT_RANK = 30  # A word of this rank by frequency counts half as much as a rare one.


def build_vectors(folder: Path) -> None:
    write_vectors(*_embed_common_words(), folder / "vectors.npz")


def _embed_common_words() -> tuple[list[str], np.ndarray]:
    import torch
    from transformers import AutoModel, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(BASE_MODEL), AutoModel.from_pretrained(BASE_MODEL).eval()
    # The vocabulary lists its single characters, and then its words by falling frequency.
    numbers = tokenizer.get_vocab()
    pieces = sorted(numbers, key=numbers.__getitem__)[numbers["the"] :]
    words = ["a", *(piece for piece in pieces if piece.isascii() and piece.isalpha())][:WORDS]
    with torch.no_grad():
        batches = (tokenizer(words[at : at + 500], return_tensors="pt") for at in range(0, len(words), 500))
        return words, torch.cat([model(**batch).last_hidden_state.mean(1) for batch in batches]).numpy()


def write_vectors(words: Sequence[str], embeddings: np.ndarray, path: Path) -> None:
    """Keep the main directions, in a byte each. The words come by falling frequency, which sets each one's length."""
    unit = embeddings / np.linalg.norm(embeddings, axis=1, keepdims=True)
    directions = np.linalg.svd(unit, full_matrices=False).Vh[:DIMENSIONS]
    reduced = unit @ directions.T
    vectors = np.round(127 * reduced / abs(reduced).max(axis=1, keepdims=True))
    ranks = np.arange(1, len(words) + 1)
    scales = ranks / (ranks + _HALF_WEIGHT_RANK) / np.linalg.norm(vectors, axis=1)
    joined = np.frombuffer(" ".join(words).encode(), np.uint8)
    np.savez(path, words=joined, vectors=vectors.astype(np.int8), scales=scales.astype(np.float32))
