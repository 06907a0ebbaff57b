"""Defined terms: after `Acme Ltd (the "Seller")`, each "Seller" is a nominal that stands for that party."""

from collections.abc import Sequence

from kbp.core.records import Mention
from kbp.extraction.reading import Reading, within
from kbp.names.fold import fold

_QUOTES = "\"“”'‘’"
_MAX_TERM_WORDS = 4
_MAX_LEAD_WORDS = 8  # Between the bracket and the term: "hereinafter referred to as the".


class Terms:
    """It goes along with the tagger, so that a term has its party's type by the time that its pairs are scored."""

    def __init__(self, reading: Reading) -> None:
        self._reading, self._text, self._lexicon = reading, reading.text, reading.text.language.lexicon
        self._parties: dict[tuple[str, ...], Mention] = {}  # By a term's words, in lower case.
        self._openers: set[str] = set()

    def marked(self, mentions: list[Mention], first: int, last: int) -> list[Mention]:
        """The mentions among some words, with the terms in place of what the tagger took them for."""
        words = self._text.words
        for mention in mentions:
            if mention.form == "name" and mention.type in ("PER", "ORG") and self._is_role(mention.first, mention.last):
                mention.form = "nominal"  # "the Company" is no name, even where nothing defines it.
        if "(" in words[first:last]:
            for at in (at for at in range(first, last) if words[at] == "("):
                self._define(at, mentions)
        uses = (
            [use for at in range(first, last) if words[at] in self._openers and (use := self._use(at, mentions))]
            if self._openers
            else []
        )
        if not uses:
            return mentions
        taken = {word for use in uses for word in range(use.first, use.last)}
        return sorted([*uses, *(m for m in mentions if m.first not in taken)], key=lambda mention: mention.first)

    def _is_role(self, first: int, last: int) -> bool:
        lower = self._text.lower
        return lower[last - 1] in self._lexicon.parties and all(
            word in self._lexicon.parties or word in self._lexicon.articles for word in lower[first:last]
        )

    def _define(self, bracket: int, mentions: Sequence[Mention]) -> None:
        words = self._text.words
        inside = words[bracket + 1 : bracket + 30]
        inside = inside[: inside.index(")")] if ")" in inside else []
        quotes = [at for at, word in enumerate(inside, bracket + 1) if word in _QUOTES]
        spans = [(start + 1, end) for start, end in zip(quotes[::2], quotes[1::2], strict=False)]
        if (
            not quotes
            and inside
            and inside[-1][0].isupper()
            and inside[0] in (*self._lexicon.articles, *self._lexicon.definers)
        ):
            spans = [(bracket + len(inside), bracket + len(inside) + 1)]
        if not spans or spans[0][0] - bracket > _MAX_LEAD_WORDS or not (party := self._party(bracket, mentions)):
            return
        for start, end in spans:
            start += self._text.lower[start] in self._lexicon.articles
            end -= words[end - 1] in ",."
            if 0 < end - start <= _MAX_TERM_WORDS and self._text.lower[end - 1] in self._lexicon.parties:
                is_short_name = end - start > 1 and fold(words[start])[0] in fold(party.name)
                if not is_short_name and words[start][0].isupper():
                    self._parties[tuple(self._text.lower[start:end])] = party
                    self._openers |= {words[start], words[start].upper()}

    def _party(self, bracket: int, mentions: Sequence[Mention]) -> Mention | None:
        """The name before the bracket, or before a description such as ", a subsidiary of Acme"."""
        lower, before = self._text.lower, within(mentions, max(0, bracket - 30), bracket)
        opening = self._text.bounds[before[-1].sentence] if before else 0
        opening = max(
            [opening, *(at for at in range(opening, bracket - 1) if lower[at] == ")" and lower[at - 1] in _QUOTES)]
        )
        names = [m for m in before if m.first >= opening and m.form == "name" and m.type in ("PER", "ORG")]
        for name in reversed(names):
            between = lower[name.last : bracket]
            if between[:1] == [","] and self._lexicon.indefinites.intersection(between[1:2]):
                return name
        return names[-1] if names and bracket - names[-1].last <= 6 else None

    def _use(self, first: int, mentions: Sequence[Mention]) -> Mention | None:
        text = self._text
        for last in range(min(first + _MAX_TERM_WORDS, len(text.words)), first, -1):
            if party := self._parties.get(tuple(text.lower[first:last])):
                # "Executive" is no term in "Chief Executive Officer", nor "Bank" in another bank's name.
                around = within(mentions, max(0, first - 10), last)
                is_inside = any(
                    m.last > first and (m.last > last or (m.first < first and not self._is_role(m.first, m.last)))
                    for m in around
                )
                is_title = (
                    party.type == "PER"
                    and last < len(text.words)
                    and any(m.first == last and m.type == "PER" for m in within(mentions, last, last + 1))
                )
                if is_inside or is_title:
                    return None
                first = next((m.first for m in around if m.first < first < m.last), first)
                self._reading.parties[first] = party
                return text.mention(first, last, party.type, "nominal")
        return None
