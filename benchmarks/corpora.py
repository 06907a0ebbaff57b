"""Makes the corpora of the speed benchmark from raw text: .jsonl.xz files of `{"doc", "text"}`."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate, cycle
from pathlib import Path

from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.train.sources.archives import read_jsonl

WORDS_A_DOCUMENT = 400  # TAC's corpus: 30,000 documents and 12 million words.
_CAPITALISED = re.compile(r"\b[A-Z][a-z]{3,}\b")
_COMMON_NAME = 8  # A word in more documents than this, such as a country or a month, keeps its spelling.


def plain(raw: str) -> str:
    return Text(Document("", raw, markup=raw.startswith("<"))).plain


def count_words(raw: str) -> int:
    return len(plain(raw).split())


class Corpora:
    """Each method gives the texts of a corpus. The same raw text gives the same corpora."""

    def __init__(self, folder: Path) -> None:
        self._texts = [row["text"] for path in sorted(folder.glob("*.jsonl.xz")) for row in read_jsonl(path)]
        if not self._texts:
            raise SystemExit(f"{folder}: it has no .jsonl.xz file")
        random.Random(0).shuffle(self._texts)

    def mixed(self, words: int) -> list[str]:
        return _take(self._texts, words)

    def forum(self, words: int) -> list[str]:
        return _take((text for text in self._texts if "<post" in text), words)

    def tiny(self, words: int) -> list[str]:
        """A sentence a document."""
        texts = (Text.of(plain(raw)) for raw in self._texts)
        sentences = (text.string(first, last) for text in texts for first, last in text.sentences if last - first > 8)
        return _take(_distinct(sentences), words)

    def book(self, words: int) -> list[str]:
        return ["\n\n".join(map(plain, _take((text for text in self._texts if "<post" not in text), words)))]

    def one(self) -> list[str]:
        return [next(self.large(1))]

    def large(self, documents: int) -> Iterator[str]:
        """Passages of the raw text, over and over with their rare names changed, so that entities grow in number too.

        Each new name comes back in later documents at a Zipfian rate.
        """
        paragraphs = [line for raw in self._texts for line in plain(raw).split("\n") if line.strip()]
        spread = Counter(word for raw in self._texts for word in set(_CAPITALISED.findall(raw)))
        lower = {word for raw in self._texts for word in re.findall(r"\b[a-z]+\b", raw)}
        rare = sorted(word for word, count in spread.items() if count <= _COMMON_NAME and word.lower() not in lower)
        chance, source, written = random.Random(1), cycle(paragraphs), 0
        names = [chance.choice(rare)[:4] + chance.choice(rare)[-4:].lower() for _ in range(300_000)]
        weights = list(accumulate(1 / rank for rank in range(50, len(names) + 50)))
        is_rare = set(rare).__contains__
        for number in range(1, documents + 1):
            passage = []
            while written < number * WORDS_A_DOCUMENT or not passage:
                passage.append(next(source))
                written += len(passage[-1].split())
            text = "\n\n".join(passage)
            old = sorted(set(filter(is_rare, _CAPITALISED.findall(text))))
            new = dict(zip(old, chance.choices(names, cum_weights=weights, k=len(old)), strict=True))
            # The last line keeps any two documents apart, since the store would read a copy only once.
            yield _CAPITALISED.sub(lambda word, new=new: new.get(word[0], word[0]), text) + f"\n\nItem {number}.\n"


def hostile() -> dict[str, str]:
    """Documents at and past the stated limits."""
    chance = random.Random(2)
    given, family = (
        ["Anna", "Boris", "Chloe", "David", "Elena", "Farid"],
        ["Abbott", "Baker", "Costa", "Duval", "Evans", "Fischer", "Gupta"],
    )
    names = ", ".join(f"{chance.choice(given)} {chance.choice(family)}" for _ in range(20_000))
    last = "Zelda Quarrie was born in Leeds."
    post = (
        f'<doc id="quotes"><post author="Ann" id="p1">{"<quote>" * 20_000}Bob{"</quote>" * 20_000} {last}</post></doc>'
    )
    return {
        "200 KB line of names": f"The guests were {names[:200_000]}. {last}",
        "20,000 nested quotes": post,
        "200 KB word": f"It was {'a' * 200_000}. {last}",
        "100 MB document": "The plant is closed for the day. " * 3_030_000 + last,
    }


def write_corpus(folder: Path, texts: Iterable[str]) -> Path:
    folder.mkdir(parents=True)
    for number, text in enumerate(texts):
        (folder / f"d{number:06}.{'xml' if text.startswith('<') else 'txt'}").write_text(text, encoding="utf-8")
    return folder


def _distinct(texts: Iterable[str]) -> Iterator[str]:
    seen: set[str] = set()
    for text in texts:
        if text not in seen:
            seen.add(text)
            yield text


def _take(texts: Iterable[str], words: int) -> list[str]:
    taken = []
    for text in texts:
        taken.append(text)
        if (words := words - count_words(text)) <= 0:
            return taken
    raise SystemExit(f"the raw text is {words:,} words short")
