"""Tells English from other languages."""

import re
from collections import Counter
from collections.abc import Container
from functools import cache

from kbp.core.files import resource_rows

_SAMPLE_WORDS = 2000
_OTHER_SCRIPT = re.compile("[\u0370-\u1cff\u1f00-\u1fff\u3040-\ud7ff]")


def other_language(words: list[str], openers: Container[int]) -> str | None:
    """None for English; else the language's name, which is empty if unknown. `openers` start the sentences.

    Only signs of another language count against a text. A list of names has no signs of English either.
    """
    is_shouted = "".join(words[:400]).isupper()  # Then names cannot be told from other words.
    counts, lists = _common_words(words, openers, is_shouted), _word_lists()
    english = lists["English"] & counts.keys()
    if len(_foreign_words() & counts.keys()) < 2 and "".join(counts).isascii():
        return None

    def lead(language: str) -> float:
        own = (lists[language] - english) & counts.keys()
        votes, against = sum(counts[word] for word in own), sum(counts[word] for word in english - lists[language])
        return votes - 2 * against if len(own) > 1 and votes > 0.05 * counts.total() else 0

    language = max((name for name in lists if name not in ("English", "Names")), key=lead)
    if lead(language) > 0:
        return language
    has_english = sum(counts[word] for word in english if len(word) > 2) > 0.03 * counts.total()
    return "" if not has_english and _has_other_letters(counts, is_shouted) else None


def _common_words(words: list[str], openers: Container[int], is_shouted: bool) -> Counter[str]:
    """An even sample of the words that are no part of a name, in lower case."""
    joiners = _word_lists()["Names"]
    sample = range(0, len(words), len(words) // _SAMPLE_WORDS + 1)
    last = len(words) - 1
    return Counter(
        [
            word
            for index in sample
            if (word := words[index].lower()).isalpha()
            and (is_shouted or word == words[index] or (index in openers and word.isascii()))
            and not (
                word in joiners
                and index < last
                and (words[index + 1][0].isupper() or words[index + 1].lower() in joiners)
            )
        ]
    )


def _has_other_letters(counts: Counter[str], is_shouted: bool) -> bool:
    """Most letters are of another script, or many words have accents."""
    letters = "".join(counts)
    if letters.isascii():
        return False
    accented = 0 if is_shouted else sum(not word.isascii() for word in counts)
    return len(_OTHER_SCRIPT.findall(letters)) > max(8, 0.6 * len(letters)) or accented > max(8, 0.25 * len(counts))


@cache
def _foreign_words() -> frozenset[str]:
    lists = _word_lists()
    return frozenset().union(*(lists[name] for name in lists if name != "Names")) - lists["English"]


@cache
def _word_lists() -> dict[str, frozenset[str]]:
    return {language: frozenset(words.split()) for language, words in resource_rows("lang/common-words.tsv")}
