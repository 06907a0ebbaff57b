"""Finds the sizes of holdings: which percentage of a sentence goes with which owner."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kbp.core.records import Mention
from kbp.extraction.candidates import Candidate
from kbp.extraction.reading import Reading

_ALIGNED, _NEAREST = 0.9, 0.7  # The confidence where sizes and holdings are as many, and where nearness decides.
_NEAR = 8  # In words.


class Stake(NamedTuple):
    size: str  # "7.3%", or "<1%".
    confidence: float
    mention: Mention | None


class _Share(NamedTuple):
    first: int
    size: str
    mention: Mention | None


def find_stakes(reading: Reading, holdings: Iterable[Candidate]) -> dict[tuple[int, int], Stake]:
    """By the first words of each holding's two mentions."""
    by_sentence: dict[int, dict[tuple[int, int], tuple[Mention, Mention]]] = defaultdict(dict)
    for _, owned, owner in holdings:
        by_sentence[max(owned.sentence, owner.sentence)][owned.first, owner.first] = owned, owner
    stakes: dict[tuple[int, int], Stake] = {}
    for sentence, pairs in by_sentence.items():
        if shares := list(_shares(reading, sentence)):
            stakes |= _match(reading, sentence, list(pairs.values()), shares)
    for key, share in reading.shares.items():
        stakes[key] = Stake(f"{reading.text.language.number_value(share.name):g}%", _ALIGNED, share)
    return stakes


def _match(
    reading: Reading, sentence: int, pairs: Sequence[tuple[Mention, Mention]], shares: Sequence[_Share]
) -> dict[tuple[int, int], Stake]:
    text, lexicon = reading.text, reading.text.language.lexicon
    words = set(text.lower[text.bounds[sentence] : text.bounds[sentence + 1]])
    # A holding is placed by the end that tells it from the others. A parent and a shareholder can be one holding.
    side = len({owned.entity for owned, _ in pairs}) <= len({owner.entity for _, owner in pairs})
    places: dict[tuple[int, int], Mention] = {}
    for pair in sorted(pairs, key=lambda pair: pair[side].first):
        places.setdefault((pair[0].entity, pair[1].entity), pair[side])

    def distance(share: _Share, holding: tuple[int, int]) -> float:
        return max(places[holding].first - share.first - 0.5, share.first - places[holding].last)

    chosen: dict[tuple[int, int], tuple[_Share, float]] = {}
    if len(shares) == len(places):
        chosen = {holding: (share, _ALIGNED) for holding, share in zip(places, shares, strict=True)}
    elif len(shares) == 1 and words & lexicon.each:
        chosen = dict.fromkeys(places, (shares[0], _ALIGNED))
    elif len(places) == 1 or not words & lexicon.jointly:
        for _, share, holding in sorted((distance(s, h), s, h) for s in shares for h in places):
            is_free = all(share is not taken for taken, _ in chosen.values())
            is_shared = len(shares) < len(places) and _is_in_a_list(reading, places[holding], places.values())
            if is_free and not is_shared and (len(places) == 1 or distance(share, holding) <= _NEAR):
                chosen.setdefault(holding, (share, _NEAREST))
    found = (((a.first, b.first), chosen.get((a.entity, b.entity))) for a, b in pairs)
    return {key: Stake(match[0].size, match[1], match[0].mention) for key, match in found if match}


def _is_in_a_list(reading: Reading, mention: Mention, others: Iterable[Mention]) -> bool:
    """ "Acme and Brill own 30%" is of both together."""
    gaps = (reading.text.lower[a.last : b.first] for other in others for a, b in ((mention, other), (other, mention)))
    return any(len(gap) == 1 and gap[0] in reading.text.language.lexicon.conjunctions for gap in gaps)


def _shares(reading: Reading, sentence: int) -> Iterator[_Share]:
    """The percentages that can be a holding's size, unlike "sales rose 4%" or "up from 5%"."""
    text, lexicon = reading.text, reading.text.language.lexicon
    start, end = text.bounds[sentence : sentence + 2]
    numbers = {mention.first: mention for mention in reading.in_sentence(sentence) if mention.type == "NUMBER"}
    for word in range(start, end):
        if text.lower[word] in lexicon.wholly:
            yield _Share(word, "100%", None)
        if not (number := numbers.get(word)) or not 0 < (size := text.language.number_value(number.name) or 0) <= 100:
            continue
        before, after = text.lower[max(start, word - _NEAR) : word], text.lower[number.last : min(end, number.last + 4)]
        is_cell = before[-1:] == [":"] and not lexicon.percent.isdisjoint(_header(before))
        if not is_cell and lexicon.percent.isdisjoint(["".join(after[:1]), "".join(after[:2])]):
            continue
        if lexicon.rate_openers.intersection(before[-1:]):
            continue
        is_other = lexicon.other_rates.intersection(before[-3:] + after[1:3])
        is_heading = ":" not in before[-3:] and "—" in text.words[word:end] and text.line_at(word)
        if not is_heading and (not is_other or lexicon.holding_nouns.intersection(before[-3:] + after)):
            bound = lexicon.bounds.get(" ".join(before[-2:])) or lexicon.bounds.get("".join(before[-1:]), "")
            yield _Share(word, f"{bound}{size:g}%", number)


def _header(before: list[str]) -> list[str]:
    return before[max((at for at, word in enumerate(before) if word in ";—"), default=0) :]
