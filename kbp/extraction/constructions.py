"""Constructions whose words suggest a relation that their grammar gives to someone else."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from kbp.core.records import Mention
from kbp.core.schema import Schema
from kbp.extraction.candidates import Candidate
from kbp.extraction.mentions.gazetteers import is_offence
from kbp.extraction.reading import Reading

_MAX_JOINING_WORDS = 3  # Between two items of a list: ", and in".

Ranked = tuple[Candidate, float]


def as_construed(reading: Reading, ranked: Iterable[Ranked], schema: Schema) -> Iterator[Ranked]:
    """Without the pairs that grammar rules out, and with those that a left-out verb implies."""
    ranked, grammar = list(ranked), _Grammar(reading, schema)
    crossed: set[tuple[str, int, int]] = set()
    for (relation, a, b), rank in list(ranked):
        first, second = sorted((a, b), key=lambda mention: mention.first)
        if rank > 0 and (twins := grammar.gapped(first, second)):
            pairs = [(one, other) for one in (first, second) for other in twins]
            crossed.update((relation, *ends) for x, y in pairs for ends in ((x.first, y.first), (y.first, x.first)))
            ranked.append((Candidate(relation, *(twins if first is a else twins[::-1])), rank))
    for candidate, rank in ranked:
        relation, a, b = candidate
        if (relation, a.first, b.first) not in crossed and not (a.sentence == b.sentence and grammar.parts(a, b)):
            yield candidate, rank


class _Grammar:
    def __init__(self, reading: Reading, schema: Schema) -> None:
        self._reading, self._text, self._types = reading, reading.text, schema.types
        self._words, self._lexicon = reading.text.lower, reading.text.language.lexicon

    def parts(self, subject: Mention, filler: Mention) -> bool:
        if subject.type == filler.type == "PER" and self._has_unnamed_link(subject, filler):
            return True
        if subject.type == filler.type == "ORG" and (self._stands_for_staff(subject) or self._stands_for_staff(filler)):
            return True
        if subject.type == "ORG" and self._gives_its_charter(filler):
            return True
        if self._is_a_family(subject) or self._is_a_family(filler):
            return True
        return self._is_fragment(filler) or self._is_landmark(filler) or self._are_out_of_step(subject, filler)

    def gapped(self, first: Mention, second: Mention) -> tuple[Mention, Mention] | None:
        """C and D, in "A was founded by B, and C by D"."""
        words, preposition = self._words, self._words[second.first - 1]
        at = second.last + (words[second.last : second.last + 1] == [","])
        if first.sentence != second.sentence or self._lexicon.conjunctions.isdisjoint(words[at : at + 1]):
            return None
        later = [each for each in self._reading.in_sentence(second.sentence) if each.first > at][:2]
        if len(later) < 2 or preposition not in self._lexicon.span_edges or first.last == second.first - 1:
            return None
        third, fourth = later
        left_out = [word for word in self._text.words[third.last : fourth.first] if not word.istitle()]
        fits = self._family(third) == self._family(first) and self._family(fourth) == self._family(second)
        return (third, fourth) if fits and third.first == at + 1 and left_out == [preposition] else None

    def _has_unnamed_link(self, *people: Mention) -> bool:
        """As in "A is the son of B's lawyer", "A married B's niece" and "B's lawyer's son, A"."""
        lexicon, (first, second) = self._lexicon, sorted(people, key=lambda mention: mention.first)
        if any(self._owns(each) and self._owns(each, 3) for each in people):
            return True
        noun, cue = self._before(second, 2)
        is_governed = noun in lexicon.person_nouns and cue in lexicon.genitives
        is_wed = cue in lexicon.weddings or (noun in lexicon.weddings and cue in lexicon.span_edges)
        is_by_marriage = not lexicon.weddings.isdisjoint(self._words[second.last + 2 : second.last + 4])
        return self._owns(second) and (is_governed or is_wed) and not is_by_marriage and first.last < second.first

    def _owns(self, mention: Mention, offset: int = 0) -> bool:
        at = mention.last + offset
        return "".join(self._words[at : at + 2]) in self._lexicon.possessive_endings

    def _stands_for_staff(self, body: Mention) -> bool:
        """As in "former engineers of X" and "X engineers"."""
        noun, cue = self._before(body, 2)
        staff, links = self._lexicon.staff, self._lexicon.staff_links
        return (noun in staff and cue in links) or not staff.isdisjoint(self._words[body.last : body.last + 1])

    def _is_a_family(self, body: Mention) -> bool:
        """As "the Hales" are, in a text about Ann Hale and Tom Hale."""
        if body.type != "ORG" or " " in body.name or self._before(body, 1)[0] not in self._lexicon.articles:
            return False
        return body.name.endswith("s") and len(self._bearers.get(body.name[:-1], ())) > 1

    @cached_property
    def _bearers(self) -> dict[str, set[int]]:
        """The people of each surname."""
        bearers = defaultdict(set)
        for person in (each for each in self._reading.mentions if each.type == "PER" and each.form == "name"):
            bearers[person.name.rpartition(" ")[2]].add(person.entity)
        return bearers

    def _gives_its_charter(self, place: Mention) -> bool:
        """As in "a Delaware corporation", which may have no office there."""
        return place.level == "province" and not self._lexicon.charters.isdisjoint(
            self._words[place.last : place.last + 1]
        )

    def _is_fragment(self, charge: Mention) -> bool:
        """One word is a charge if it names an offence, or is a verb with an object: "abducting a child"."""
        if charge.type != "CHARGE" or charge.last - charge.first > 1 or charge.name.isupper():
            return False
        lexicon, following = self._lexicon, "".join(self._text.words[charge.last : charge.last + 1])
        is_link = following in lexicon.span_edges and following not in lexicon.indefinites
        has_object = following.isalnum() and not is_link and following not in lexicon.relative
        return not has_object and not is_offence(charge.name)

    def _is_landmark(self, place: Mention) -> bool:
        """As in "near X", "10 km from X" and "north of X", but not "the north of X"."""
        if place.type != "GPE" or place.level == "nationality":
            return False
        lexicon, (article, noun, cue) = self._lexicon, self._before(place, 3)
        is_beside = noun in lexicon.bearings and cue in lexicon.bearing_links and article not in lexicon.articles
        return cue in lexicon.beside or is_beside

    def _are_out_of_step(self, a: Mention, b: Mention) -> bool:
        """With "respectively", two lists of one length pair off in order."""
        start, end = self._text.bounds[a.sentence : a.sentence + 2]
        if self._lexicon.respectively.isdisjoint(self._words[start:end]):
            return False
        one, other = self._list_of(a), self._list_of(b)
        return len(one) == len(other) > 1 and b not in one and one.index(a) != other.index(b)

    def _list_of(self, mention: Mention) -> Sequence[Mention]:
        items: list[Mention] = []
        for each in self._reading.in_sentence(mention.sentence):
            if items and not self._are_listed(items[-1], each):
                if mention in items:
                    break
                items = []
            items.append(each)
        return items

    def _are_listed(self, a: Mention, b: Mention) -> bool:
        between = set(joining := self._words[a.last : b.first])
        is_joined = "," in between or not self._lexicon.conjunctions.isdisjoint(between)
        return is_joined and len(joining) <= _MAX_JOINING_WORDS and self._family(a) == self._family(b)

    def _before(self, mention: Mention, count: int) -> list[str]:
        return ([""] * count + self._words[max(0, mention.first - count) : mention.first])[-count:]

    def _family(self, mention: Mention) -> str:
        return self._types[mention.type].family or mention.type
