"""Whom "I" stands for outside quotation marks: a transcript's speaker, a post's author or a letter's signer."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from functools import cached_property

from kbp.core.records import Mention
from kbp.extraction.coreference.referents import Referent, Referents
from kbp.extraction.reading import within

# At the start of a line: "JOYCE CLAYWIN:", "Dr. Roe (host):" or "Q:".
_LABEL = re.compile(r"(?:^|(?<=— ))[^\S\n]*+([^\W\d_][^\n:!?—]{0,70}?):(?=\s)", re.MULTILINE)
_MAX_LEAD_WORDS = 3  # Such as a title before a speaker's name.
_MAX_HEAD_WORDS = 100  # Of a letter, before its greeting.
_MAX_QUOTED_WORDS = 300

_Turn = tuple[int, Referent | None]  # A word, and who speaks from it on or has spoken up to it.


class Speakers:
    def __init__(self, referents: Referents, posters: Mapping[int, Referent]) -> None:
        """`posters` are by raw offset."""
        self._referents, self._text, self._posters = referents, referents.text, posters
        self._unknown: dict[object, Referent] = {}

    def at(self, mention: Mention) -> tuple[Referent | None, str]:
        """With the reason. An unknown speaker or author is still none of those whom the text names."""
        text, post = self._text, self._text.post_at(mention.start)
        if turn := bisect_right(self._turns, mention.first, key=lambda turn: turn[0]):
            word, speaker = self._turns[turn - 1]
            if text.post_at(text.span(word, word + 1)[0]) is post:
                return speaker or self._unknown.setdefault(text.lower[word], Referent("PER")), "speaker"
        if post and post.author and post.author[0] in self._posters:
            return self._posters[post.author[0]], "author"
        for signer in self._signers[bisect_left(self._signers, mention.first, key=lambda each: each.first) :][:1]:
            if text.post_at(signer.start) is post:
                return self._referents.of[signer.first], "signer"
        return self._unknown.setdefault(post.start, Referent("PER")) if post else None, "author"

    def is_quoted(self, mention: Mention) -> bool:
        marks, text = self._quotation_marks, self._text
        if (
            not (before := bisect_left(marks, mention.first))
            or mention.first - (at := marks[before - 1]) > _MAX_QUOTED_WORDS
        ):
            return False
        is_spaced = at == 0 or text.ends[at - 1] < text.starts[at] or text.words[at - 1] in "(["
        opens = text.words[at] in "“„«" or (
            text.words[at] == '"' and is_spaced and text.ends[at] == text.starts[at + 1]
        )
        return opens and "\n\n" not in text.plain[text.starts[at] : text.starts[mention.first]]

    @cached_property
    def addressees(self) -> set[Referent]:
        """Those who are greeted, or whose name and a comma open the text. Failing those, the firm above "Dear Sirs"."""
        text, greetings = self._text, self._text.language.lexicon.greetings
        people = {
            self._referents.of[each.first]
            for each in self._people
            if not greetings.isdisjoint(text.lower[max(0, each.first - 3) : each.first])
            or (each.first == 0 and text.plain[text.ends[each.last - 1] :][:2] in (",\n", ":\n"))
        }
        greeting = next((at for at, word in enumerate(text.lower[:_MAX_HEAD_WORDS]) if word in greetings), 0)
        above = within(self._referents.reading.mentions, 0, greeting if greeting in text.openers else 0)
        firms = [each for each in above if (each.type, each.form) == ("ORG", "name")]
        return people or {self._referents.of[each.first] for each in firms[-1:]}

    @cached_property
    def _people(self) -> Sequence[Mention]:
        return [each for each in self._referents.reading.mentions if each.type == "PER" and each.form == "name"]

    @cached_property
    def _quotation_marks(self) -> list[int]:
        return [at for at, word in enumerate(self._text.words) if word in '"“”„«»']

    @cached_property
    def _turns(self) -> list[_Turn]:
        """Labels are speakers' only if some name a person, and are followed by speech."""
        text = self._text
        turns: list[_Turn] = []
        greeted = {end for message in text.stripped.messages for _, end in message.greeted}
        for match in _LABEL.finditer(text.plain):
            first, last = text.words_in(*match.span(1))
            named = self._people[bisect_left(self._people, first, key=lambda each: each.first) :][:1]
            if named and named[0].last == last and named[0].end in greeted:
                continue
            ends_label = named and (
                named[0].last == last or (named[0].last < last and text.words[named[0].last] in ",(")
            )
            lead = text.words[first : named[0].first] if ends_label else []
            if ends_label and len(lead) <= _MAX_LEAD_WORDS and not any(word.islower() for word in lead):
                if text.language.lexicon.greetings.isdisjoint(map(str.lower, lead)) and (
                    first or "\n" not in text.plain[match.end() : match.end() + 2]
                ):
                    turns.append((first, self._referents.of[named[0].first]))
            elif match[1].isupper() or match[1].lower() in text.language.lexicon.speaker_roles:
                turns.append((first, None))
        return turns if any(speaker for _, speaker in turns) else []

    @cached_property
    def _signers(self) -> list[Mention]:
        """A name at the start of a line, soon after a closing such as "Kind regards,"."""
        text, signers = self._text, []
        for mention in self._people:
            first = mention.first - 3 * (text.lower[max(0, mention.first - 3) : mention.first] == ["/", "s", "/"])
            first -= 2 * (first > 1 and text.lower[first - 2] in text.language.lexicon.courtesies)
            before = [word for word in text.lower[max(0, first - 6) : first] if word.isalpha()]
            starts_line = first and (
                "\n" in text.plain[text.ends[first - 1] : text.starts[first]] or text.words[first - 1] in "¶"
            )
            is_last = mention.last >= len(text.words) - 1
            if (
                (starts_line or is_last)
                and (first < mention.first - 2 or not text.language.lexicon.closings.isdisjoint(before[-3:]))
            ) or (
                starts_line and is_last and self.addressees and self._referents.of[mention.first] not in self.addressees
            ):
                signers.append(mention)
        return signers
