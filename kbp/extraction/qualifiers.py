"""Qualifies accepted claims: when each held, where a title was held, and how large a holding is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from kbp.core.logistic import sigmoid
from kbp.core.records import AS_OF, AT, FROM, PAST, POST_AT, ROLE, STAKE, TO, Mention
from kbp.core.schema import Schema
from kbp.core.times import is_before
from kbp.extraction.chronology import Chronology
from kbp.extraction.claims import Claim
from kbp.extraction.introductions import Introductions
from kbp.extraction.layout_dates import is_of_another_cell, period_under
from kbp.extraction.lifespans import is_term
from kbp.extraction.reading import Reading, within
from kbp.extraction.stakes import find_stakes

# Logits, chosen on labelled text that the model was not trained on: see benchmarks/qualifiers.py.
LEAST = {FROM: 0.0, TO: 0.5, AT: 0.0, PAST: 1.0, POST_AT: 0.5}
_PRESENT = -1.5  # Below this logit of `past`, a claim can be taken to hold.
_ABSENT = -5.0  # For a pair that the encoder dropped.
_INTRODUCED = 0.6  # The confidence of a date that an item takes from its list's introduction.
_HEADED = 2.0  # The logit of a period that stands alone under the heading of a job.
_BOARD_WORDS = 30  # How far a list of firms runs on after "the boards of".


class Qualification(NamedTuple):
    """A qualifier, while its mention has no number."""

    name: str
    value: str
    confidence: float
    mention: Mention | None = None


class QualifierFinder:
    def __init__(self, reading: Reading, chronology: Chronology, schema: Schema, claims: Sequence[Claim]) -> None:
        self._reading, self._text, self._chronology, self._schema = reading, reading.text, chronology, schema
        self._lexicon = reading.text.language.lexicon
        self._at = {mention.first: mention for mention in reading.mentions}
        self._links: dict[int, list[tuple[str, Mention, float]]] = defaultdict(list)  # By the word that they leave.
        for (label, source, target), score in reading.qualifiers.items():
            if label == PAST or self._text.line_at(source) is not self._text.line_at(target):
                continue
            if label == POST_AT or not is_of_another_cell(self._at[target], self._at[source], self._text):
                self._links[source].append((label, self._at[target], score))
        holdings = [claim.candidates[0] for claim in claims if self._tie(claim) == "holding"]
        self._introductions = Introductions(reading)
        self._stakes = find_stakes(reading, holdings)
        # The years of a life, or of a founding, date nothing else.
        self._taken = {each.first for claim in claims if self._is_life(each := claim.candidates[0].object, claim)}
        self._posts: dict[tuple[int, int, int], list[Claim]] = defaultdict(list)  # By sentence, holder and place.
        self._titles: dict[int, Claim] = {}  # By the title's first word.
        self._staff: dict[int, list[Claim]] = defaultdict(list)  # By the employer's first word.
        for claim in claims:
            person, other = _person_first(claim)
            if self._tie(claim) == "staff":
                self._staff[other.first].append(claim)
            elif self._tie(claim) == "post":
                self._titles[other.first] = claim
                for place, _ in self._places(other):
                    self._posts[other.sentence, person.entity, place.entity].append(claim)

    def find(self, claim: Claim) -> list[Qualification]:
        _, subject, filler = claim.candidates[0]
        if not self._schema.relations[claim.relation].timed:
            return []
        found = self._dates(self._shared_scores(claim)) or list(self._introduced(claim))
        found += self._tense(claim, found)
        if self._tie(claim) == "post":
            found += (
                Qualification(POST_AT, place.name, sigmoid(score), place) for place, score in self._places(filler)
            )
        elif self._tie(claim) == "staff":
            found += self._seat(_person_first(claim)[1])
        elif stake := self._stakes.get((subject.first, filler.first)):
            found.append(Qualification(STAKE, *stake))
        return found

    def _tie(self, claim: Claim) -> str:
        return self._schema.relations[claim.relation].tie

    def _is_life(self, date: Mention, claim: Claim) -> bool:
        is_dated = date.type == "DATE" and claim.candidates[0].subject.type == "PER"
        is_bracketed = "(" in self._text.words[max(0, date.first - 6) : date.first]
        return is_dated and is_bracketed and not is_term(date, self._reading, self._chronology)

    def _shared_scores(self, claim: Claim) -> dict[tuple[str, int], float]:
        """The encoder ties dates to mentions, and a mention can be in several claims. This sorts out which is meant."""
        scores, (person, other) = self._scores(claim), _person_first(claim)
        if self._tie(claim) in ("post", "staff") and (start := period_under(other, self._reading, self._chronology)):
            return {(FROM, start.first): max(_HEADED, scores.get((FROM, start.first), _HEADED))}
        if self._tie(claim) == "staff":  # Who holds a post there is on its staff for that time.
            alike = self._posts.get((other.sentence, person.entity, other.entity), [])
        elif self._tie(claim) == "post":  # "President and Chief Executive (2016 to 2018)"
            is_joined = self._lexicon.conjunctions.intersection(self._text.lower[other.last : other.last + 1])
            partner = self._titles.get(other.last + 1) if is_joined and not self._dates(scores) else None
            alike = [partner] if partner and partner.candidates[0].subject.entity == person.entity else []
        else:
            return scores if self._tie(claim) else self._own_scores(scores, person, other)
        for each in alike:
            scores |= {key: max(score, scores.get(key, score)) for key, score in self._scores(each).items()}
        return scores

    def _own_scores(
        self, scores: dict[tuple[str, int], float], person: Mention, other: Mention
    ) -> dict[tuple[str, int], float]:
        """Less those of a post: a term dates neither a firm's being in a town, nor a governor's living in her state."""
        posts = [each for end in (person, other) for each in self._staff.get(end.first, ())]
        if other.type == "GPE":
            titles = (self._titles.get(each.first) for each in self._reading.in_sentence(other.sentence))
            posts += (each for each in titles if each and each.candidates[0].subject.entity == person.entity)
        taken = {key for each in posts for key, score in self._scores(each).items() if score > LEAST[key[0]]}
        if person.type == "PER" and self._is_region(other):  # A move to a town may be one within its state.
            taken |= {key for key in scores if key[0] != AT}
        return {key: score for key, score in scores.items() if key not in taken}

    def _is_region(self, place: Mention) -> bool:
        """As in "Dayton, Ohio"."""
        before = (each for each in self._reading.in_sentence(place.sentence) if each.last == place.first - 1)
        return any(each.type == place.type == "GPE" and self._text.words[each.last] == "," for each in before)

    def _scores(self, claim: Claim) -> dict[tuple[str, int], float]:
        """By label and date. A claim has a date if both its ends have, through any of their mentions."""
        ends: tuple[dict[tuple[str, int], float], ...] = {}, {}
        for candidate in claim.candidates:
            for end, mention in zip(ends, candidate[1:], strict=True):
                for label, date, score in self._links.get(mention.first, ()):
                    if label != POST_AT and date.first not in self._taken:
                        end[label, date.first] = max(score, end.get((label, date.first), score))
        return {key: min(score, ends[1].get(key, _ABSENT)) for key, score in ends[0].items()}

    def _dates(self, scores: dict[tuple[str, int], float]) -> list[Qualification]:
        """A date has one role, and the two ends of a range go together."""
        chosen: dict[int, tuple[str, float]] = {}
        for (label, first), score in sorted(scores.items(), key=lambda item: -item[1]):
            if score > LEAST[label] and first not in chosen:
                start, end = self._chronology.range_of(self._at[first]) or (None, None)
                if start and end and label != AT:
                    chosen |= {start.first: (FROM, score), end.first: (TO, score)}
                else:
                    chosen[first] = label, score
        values = (
            (label, self._chronology.value(self._at[first]), score, first)
            for first, (label, score) in sorted(chosen.items())
        )
        found = [
            Qualification(label, value, sigmoid(score), self._at[first])
            for label, value, score, first in values
            if value[0] != "X"
        ]
        # Two starts need an end between them.
        return [
            max(run, key=lambda each: each.confidence)
            for _, run in groupby(found, key=lambda m: m.value if m.name == AT else m.name)
        ]

    def _introduced(self, claim: Claim) -> Iterator[Qualification]:
        """An appointment that is announced with no date is taken to start in that month."""
        filler = claim.candidates[0].object
        appoints, effective, as_of = self._introductions.of(filler)
        name, date = (FROM, effective or as_of) if appoints else (AT, as_of)
        if self._tie(claim) != ("post" if appoints else "holding"):
            return
        if date and (value := self._chronology.value(date))[0] != "X":
            yield Qualification(name, value, _INTRODUCED, date)
        elif appoints and (written := self._text.date_at(filler.start)):
            yield Qualification(name, f"{written:%Y-%m}-XX", _INTRODUCED)

    def _tense(self, claim: Claim, dates: list[Qualification]) -> Iterator[Qualification]:
        _, subject, filler = claim.candidates[0]
        written = self._text.date_at(filler.start)
        today = written.isoformat() if written else ""
        score = self._reading.qualifiers.get((PAST, subject.first, filler.first), _ABSENT)
        end = dates[-1] if dates and dates[-1].name == TO else None
        if dates and dates[-1].mention and self._chronology.is_open(dates[-1].mention):
            yield Qualification(AS_OF, today, dates[-1].confidence)
        elif end and is_before(today, end.value):
            yield Qualification(AS_OF, today, end.confidence)
        elif end or score > LEAST[PAST]:
            yield Qualification(PAST, today, max(sigmoid(score), end.confidence if end else 0))
        elif score < _PRESENT and self._is_in_the_present(max(subject.sentence, filler.sentence), today):
            yield Qualification(AS_OF, today, sigmoid(-score))

    def _is_in_the_present(self, sentence: int, today: str) -> bool:
        """ "She became mayor in 1990" does not say that she has left, nor that she has not."""
        words = self._text.lower[self._text.bounds[sentence] : self._text.bounds[sentence + 1]]
        if not self._lexicon.present_cues.isdisjoint(words):
            return True
        years = (each.name[-4:] for each in self._reading.in_sentence(sentence) if each.type == "DATE")
        return self._lexicon.past_cues.isdisjoint(words) and not any(y.isdecimal() and y != today[:4] for y in years)

    def _places(self, title: Mention) -> list[tuple[Mention, float]]:
        """The likeliest, and the others of a list: "a director of Acme and Brill"."""
        best: dict[int, tuple[Mention, float]] = {}
        for label, place, score in sorted(self._links.get(title.first, ()), key=lambda link: -link[2]):
            if label == POST_AT and score > LEAST[POST_AT] + bool(best) and not self._is_of_a_later_title(title, place):
                best.setdefault(place.entity, (place, score))
        ordered = sorted((place for place, _ in best.values()), key=lambda place: place.first)
        gaps = (self._text.lower[a.last : b.first] for a, b in pairwise(ordered))
        is_list = any(self._lexicon.conjunctions.intersection(gap) or ";" in gap for gap in gaps)
        return list(best.values())[: None if is_list else 1]

    def _is_of_a_later_title(self, title: Mention, place: Mention) -> bool:
        """As in "chairman since 2021, and head of Acme Labs from 2016"."""
        end = self._text.bounds[title.sentence + 1]
        between = [each.type for each in within(self._reading.mentions, title.last, place.first)]
        after = [each.type for each in within(self._reading.mentions, place.last, end)]
        return between[-2:] == ["DATE", "TITLE"] and after[:1] == ["DATE"]

    def _seat(self, employer: Mention) -> Iterator[Qualification]:
        """Whether the claim is of a seat on its board: "the boards of Acme and Brill", "Acme's board"."""
        start, lower = self._text.bounds[employer.sentence], self._text.lower
        before = range(max(start, employer.first - _BOARD_WORDS), employer.first)
        cue = max((word for word in before if lower[word] in self._lexicon.boards), default=None)
        titles = [each for each in self._reading.in_sentence(employer.sentence) if each.type == "TITLE"]
        is_listed = cue is not None and not any(cue < each.last <= employer.first for each in titles)
        if is_listed or not self._lexicon.boards.isdisjoint(lower[employer.last : employer.last + 3]):
            yield Qualification(ROLE, self._lexicon.board_role[0], 0.9)


def _person_first(claim: Claim) -> tuple[Mention, Mention]:
    _, subject, filler = claim.candidates[0]
    return (filler, subject) if filler.type == "PER" else (subject, filler)
