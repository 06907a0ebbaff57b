"""What every scorer does."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence

from kbp.extraction.candidates import Candidate
from kbp.extraction.claims import Claim, Vote
from kbp.extraction.reading import Reading


class Scorer(ABC):
    name: str  # As the settings and a statement's evidence have it.
    relations: Collection[str]  # It is asked only about these.
    # Whether it weighs every pair of mentions, so that what is not on its shortlist need not be asked of the others.
    shortlists = False

    def shortlist(self, reading: Reading) -> Iterable[tuple[Candidate, float]]:
        """The candidates that it does not rule out, each with a score by which to rank them."""
        return ()

    @abstractmethod
    def vote(self, reading: Reading, claims: Sequence[Claim]) -> list[Vote | None]:
        """A vote on each claim, or None to decline."""


class SentenceScorer(Scorer):
    """Judges a claim by the wording of one sentence."""

    @abstractmethod
    def score(self, reading: Reading, candidates: Sequence[Candidate]) -> list[Vote | None]:
        """A vote on each candidate, whose two mentions lie in one sentence."""

    def vote(self, reading: Reading, claims: Sequence[Claim]) -> list[Vote | None]:
        asked = [(number, candidate) for number, claim in enumerate(claims) for candidate in claim.telling_candidates()]
        best: list[Vote | None] = [None] * len(claims)
        for (number, candidate), vote in zip(asked, self.score(reading, [each for _, each in asked]), strict=True):
            # Denials and conditions are too rare in training for wordings to learn them.
            if vote and not (vote.supports and reading.doubt(candidate)):
                best[number] = max(vote, best[number] or vote)
        return best
