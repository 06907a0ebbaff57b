"""Finds what each pronoun and nominal stands for. That may be someone whom the text never names."""

from collections import defaultdict
from collections.abc import Sequence

from kbp.core.records import Mention
from kbp.core.schema import Schema
from kbp.extraction.coreference.choice import Discourse
from kbp.extraction.coreference.referents import Link, Referent, Referents
from kbp.extraction.coreference.speakers import Speakers
from kbp.extraction.coreference.weights import Features, LinkWeights, Option
from kbp.names.people import genders_differ

_SUGGESTED = 4  # Of the referents that the encoder scores, the best are weighed.
_NEAR_WORDS = 40
_KIN_WORDS = 3  # Between "his" and a relative's name.
_BY_RULE = 0.97  # The probability of a link that the layout or a definition gives.
_BY_OPENING = 0.85
_SURE = 0.85  # A pronoun above this passes its referent on to the next.


class AnaphorResolver:
    def __init__(self, referents: Referents, schema: Schema, weights: LinkWeights, speakers: Speakers) -> None:
        self._referents, self._text, self._lexicon = referents, referents.text, referents.language.lexicon
        self._discourse, self._speakers, self._types = Discourse(referents, weights), speakers, schema.types
        self._new_names = defaultdict(list)
        for score, subject, alias in referents.aliases:
            if score > 0 and alias.first in referents.of and referents.of[alias.first].mentions[0] is alias:
                self._new_names[subject.first].append(alias)

    def resolve(self, mentions: Sequence[Mention]) -> None:
        """`mentions` are those of entities, in order. The names among them have their referents."""
        copies: dict[int, Mention] = {}
        for mention in mentions:
            word = self._word(mention) if mention.form != "name" else ""
            original = copies.setdefault(mention.start, mention)
            if word and original.form == mention.form and original is not mention:
                self._referents.add(mention, self._referents.of[original.first], self._referents.links[original.first])
            elif word:
                link = self._by_rule(mention, word) or self._by_choice(mention, word) or self._issuer(mention, word)
                referent = link.odds[0][0] if link else Referent(mention.type)
                self._referents.add(mention, referent, link or Link(""))
                if gender := self._gender(mention):
                    referent.genders[gender] += 1
            self._discourse.note(mention, word)

    def _word(self, mention: Mention) -> str:
        """The same for the forms of one pronoun. A corporate "we" is also "the Company"."""
        word, lexicon = mention.name.lower(), self._lexicon
        if mention.form == "pronoun" and (word in lexicon.first_person or word in lexicon.first_plural):
            is_quoted = self._speakers.is_quoted(mention)
            return ("I" if word in lexicon.first_person else "we") + ", quoted" * is_quoted
        if word in lexicon.own_parties and mention.name[0].isupper():
            return "we"
        return lexicon.gendered.get(word, word) if mention.form == "pronoun" else word

    def _gender(self, mention: Mention) -> str:
        word = mention.name.lower()
        return (
            self._lexicon.gendered.get(word, "")
            if mention.form == "pronoun"
            else self._lexicon.person_nouns.get(word, "")
        )

    def _by_rule(self, mention: Mention, word: str) -> Link | None:
        referent, reason = None, ""
        if party := self._referents.reading.parties.get(mention.first):
            referent, reason = self._referents.of.get(party.first), "defined term"
        elif word == "I":
            referent, reason = self._speakers.at(mention)
        elif described := self._in_described_item(mention):
            referent, reason = self._referents.of[described.first], "context"
        elif mention.form == "pronoun" and (gender := self._gender(mention)):
            referent, reason = self._going_on(mention, gender), "context"
        return Link(reason, [(referent.final(), _BY_RULE)]) if referent else None

    def _in_described_item(self, mention: Mention) -> Mention | None:
        """In an item "Tom Hale, his brother", the pronoun is whom the lead-in names, and the noun is Tom."""
        if mention.type != "PER" or not (text := self._text).line_at(mention.first):
            return None
        people = [each for each in self._referents.reading.in_sentence(mention.sentence) if each.type == "PER"]
        leads, own = ([each for each in people if text.is_lead(each.first) == is_lead] for is_lead in (True, False))
        if [each.form for each in leads + own] != ["name", "name", "pronoun", "nominal"] or len(leads) != 1:
            return None
        name, pronoun, noun = own
        if text.words[name.last : pronoun.first] not in ([","], ["("]) or noun.first - pronoun.last >= _KIN_WORDS:
            return None
        return name if mention is noun else leads[0]

    def _going_on(self, pronoun: Mention, gender: str) -> Referent | None:
        """Whom "he" must go on about, if anyone."""
        earlier = self._item_opener(pronoun) if self._text.line_at(pronoun.first) else self._only_one(pronoun)
        person = self._referents.of[earlier.first] if earlier else None
        if not person or not person.lines or person in self._referents.excluded(pronoun):
            return None
        return None if genders_differ(gender, person.gender) else person

    def _item_opener(self, pronoun: Mention) -> Mention | None:
        """The Tom of "Tom Hale (his wife Ann)", whoever came before. In "Tom Hale, his son", it is not Tom."""
        text = self._text
        mentions = self._referents.reading.in_sentence(pronoun.sentence)
        own = [each for each in mentions if not text.is_lead(each.first)]
        names = [each for each in own if (each.type, each.form) == ("PER", "name")]
        if not (names and names[0] is own[0] and own[0].first < pronoun.first):
            return None
        alike = (each for each in own if each.name.lower() == pronoun.name.lower() and text.is_possessive(each))
        gaps = (text.lower[each.last : name.first] for each in alike for name in names if name.first > each.last)
        has_kin = any(len(gap) <= _KIN_WORDS and self._lexicon.span_edges.isdisjoint(gap) for gap in gaps)
        return own[0] if has_kin else None

    def _only_one(self, pronoun: Mention) -> Mention | None:
        """The same pronoun, if it is sure and nobody else has been mentioned in its sentence or since."""
        text, referents = self._text, self._referents
        sentence = pronoun.sentence - (pronoun.first == text.bounds[pronoun.sentence] > 0)
        near = [m for m in referents.reading.in_sentence(sentence) if m.type == "PER" and m.first < pronoun.first]
        same = next((each for each in near if each.name.lower() == pronoun.name.lower()), None)
        if not same or len({referents.of[each.first] for each in near}) > 1 or self._speakers.is_quoted(pronoun):
            return None
        return same if referents.probability(same) > _SURE else None

    def _by_choice(self, mention: Mention, word: str) -> Link | None:
        discourse, lower = self._discourse, mention.name.lower()
        heard = discourse.heard(mention)
        rivals = sorted(heard, key=lambda each: -max(score for _, score in heard[each]))[:_SUGGESTED]
        if lower not in self._lexicon.relative:
            rivals += [*discourse.salient(mention.type), *filter(None, [discourse.meant.get(word)])]
        excluded = {*self._referents.excluded(mention), *(self._speakers.addressees if word in ("I", "we") else ())}
        # In "it changed its name to X", "it" is the one that had another name.
        excluded.update(self._referents.of[alias.first] for alias in self._new_names.get(mention.first, ()))
        family, gender = self._types[mention.type].family, self._gender(mention)
        options = [
            Option(referent, self._features(mention, referent, gender, word))
            for referent in dict.fromkeys(rivals)
            if referent not in excluded and self._types[referent.type].family == family
        ]
        if not options:
            return None
        kind = "nominal" if mention.form == "nominal" else "he or she" if gender else "pronoun"
        return discourse.choose(kind, mention, word, [*options, Option(None, self._features_of_new(mention, word))])

    def _issuer(self, mention: Mention, word: str) -> Link | None:
        """A first corporate "we" is the firm whose name opens the text, unless the text is a letter to someone."""
        if word != "we" or mention.type != "ORG" or word in self._discourse.meant or self._text.post_at(mention.start):
            return None
        firm, before = self._referents.of.get(0), self._text.lower[: mention.first]
        if firm and set(self._discourse.salient("ORG")) == {firm} and self._lexicon.greetings.isdisjoint(before):
            return Link("earlier context", [(firm, _BY_OPENING)])
        return None

    def _features(self, mention: Mention, referent: Referent, gender: str, word: str) -> Features:
        found: Features = {"unnamed": not referent.lines}
        if gender and referent.gender:
            found["other gender" if genders_differ(gender, referent.gender) else "same gender"] = 1
        if word in ("we", "I"):
            found[f"{word}, as before"] = self._discourse.meant.get(word) is referent
            found[f"{word}, the subject"] = referent in self._discourse.salient(referent.type)[-1:]
        if mention.form == "nominal" and referent.lines:
            found["its name has the noun"] = mention.name.lower() in referent.mentions[0].name.lower().split()
        return found

    def _features_of_new(self, mention: Mention, word: str) -> Features:
        found: Features = {
            "new": 1,
            f"new, {mention.type}": 1,
            "new, unsure": 1 - self._referents.reading.sureness.get(mention.first, 1),
        }
        if word.removesuffix(", quoted") in ("I", "we"):
            found[f"new, {word}"] = 1
        elif mention.form == "nominal":
            opener = self._determiner(mention)
            found["new, definite"], found["new, indefinite"] = (
                opener in self._lexicon.articles,
                opener in self._lexicon.indefinites,
            )
        if mention.type == "PER":
            before = self._text.lower[max(0, mention.first - _NEAR_WORDS) : mention.first]
            found["new, after a noun"] = not self._lexicon.person_nouns.keys().isdisjoint(before)
        found["new, relative"] = word in self._lexicon.relative
        return found

    def _determiner(self, mention: Mention) -> str:
        """The article before a noun, past such words as "34-year-old"."""
        for word in reversed(
            self._text.lower[max(self._text.bounds[mention.sentence], mention.first - 8) : mention.first]
        ):
            if (
                word in self._lexicon.articles
                or word in self._lexicon.span_edges
                or word in self._text.language.pronouns
            ):
                return word
        return ""
