"""What every validator does."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from kbp.core.records import Mention
from kbp.documents.text import Text
from kbp.extraction.candidates import Candidate


class Vote(NamedTuple):
    score: float  # From 0 to 1. A vote of 0.5 or more supports the candidate.
    pattern: str = ""  # The pattern that matched, as a person would read it.


class Scorer(Protocol):
    def score(self, text: Text, mentions: Sequence[Mention], candidates: Sequence[Candidate]) -> list[Vote | None]:
        """A vote on each candidate, or None to decline. Both mentions of a candidate lie in one sentence.

        `mentions` are all those of the text that have words, in order. They do not overlap.
        """
