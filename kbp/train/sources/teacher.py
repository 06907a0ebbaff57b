"""Names found by a larger tagger, for text whose source does not label them all."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from kbp.train.sources.example import ANY, NAMES, NOT_NAMES, PLACES, Example, kinds

TEACHER = "dslim/bert-base-NER"
_SURE = 0.9
# CoNLL's MISC holds nationalities and parties as well as films, and its ORG holds buildings and national teams.
CONLL_KINDS = {"PER": kinds("PER"), "ORG": kinds("ORG FAC"), "LOC": PLACES, "MISC": ANY}

Name = tuple[int, int, str]  # A range of words and its CoNLL type, which is empty where the teacher is unsure.


class Teacher:
    """Tags each sentence once; the results are kept in a file, so that an interrupted run resumes."""

    def __init__(self, cache: Path) -> None:
        self._cache = cache
        lines = cache.read_text(encoding="utf-8").split("\n")[:-1] if cache.exists() else []
        self._known: dict[str, list[Name]] = dict(map(json.loads, lines))

    def names(self, examples: Sequence[Example]) -> list[list[Name]]:
        sentences = [[e.text.words[first:last] for first, last in e.text.sentences] for e in examples]
        if missing := {_key(words): words for each in sentences for words in each if _key(words) not in self._known}:
            self._tag(sorted(missing.values(), key=len))
        return [
            [
                (offset + first, offset + last, name)
                for offset, words in zip(example.text.bounds, each, strict=False)
                for first, last, name in self._known[_key(words)]
            ]
            for example, each in zip(examples, sentences, strict=True)
        ]

    def mark(self, examples: Sequence[Example]) -> None:
        """Add the teacher's names where nothing is marked yet, and narrow the kinds of what is."""
        for example, names in zip(examples, self.names(examples), strict=True):
            example.unmarked = NOT_NAMES
            for first, last, name in names:
                allowed = CONLL_KINDS.get(name, ANY)
                owner = example.owner(last - 1)
                if owner and name in ("PER", "ORG", "LOC") and owner.kinds & allowed & NAMES:
                    owner.kinds &= allowed
                elif not any(example.owner(word) for word in range(first, last)):
                    example.mark_words(first, last, allowed)

    def _tag(self, sentences: list[list[str]]) -> None:
        import torch
        from transformers import AutoModelForTokenClassification, AutoTokenizer

        from kbp.train.hardware import DEVICE, mixed_precision

        tokenizer = AutoTokenizer.from_pretrained(TEACHER)
        model = AutoModelForTokenClassification.from_pretrained(TEACHER).eval().to(DEVICE)
        with self._cache.open("a", encoding="utf-8") as cache, torch.no_grad(), mixed_precision():
            for start in tqdm(range(0, len(sentences), 32), desc="Teacher"):
                batch = sentences[start : start + 32]
                inputs = tokenizer(batch, is_split_into_words=True, padding=True, truncation=True, return_tensors="pt")
                best = model(**inputs.to(DEVICE)).logits.float().softmax(-1).max(-1)
                for row, words in enumerate(batch):
                    firsts = {word: at for at, word in reversed(list(enumerate(inputs.word_ids(row))))}
                    tags, sure = best.indices[row].tolist(), best.values[row].tolist()
                    at = [firsts.get(word, 0) for word in range(len(words))]
                    names = _names([model.config.id2label[tags[i]] for i in at], [sure[i] for i in at])
                    self._known[_key(words)] = names
                    cache.write(json.dumps([_key(words), names]) + "\n")


def _key(words: list[str]) -> str:
    return hashlib.blake2b(" ".join(words).encode(), digest_size=8).hexdigest()


def bio_spans(tags: Sequence[str]) -> list[Name]:
    spans: list[Name] = []
    for index, tag in enumerate(tags):
        if tag.startswith("I-") and spans and spans[-1][1:] == (index, tag[2:]):
            spans[-1] = (spans[-1][0], index + 1, tag[2:])
        elif tag != "O":
            spans.append((index, index + 1, tag[2:]))
    return spans


def _names(tags: list[str], confidences: list[float]) -> list[Name]:
    tags = ["B-" if tag == "O" and sure < _SURE else tag for tag, sure in zip(tags, confidences, strict=True)]
    return [(a, b, name if min(confidences[a:b]) >= _SURE else "") for a, b, name in bio_spans(tags)]
