"""Resolves the names of people and bodies. The rules of names say which referents a name can have at all."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from kbp.core.records import Mention
from kbp.extraction.coreference.choice import Discourse
from kbp.extraction.coreference.referents import Link, Referent, Referents
from kbp.extraction.coreference.weights import Features, LinkWeights, Option
from kbp.names.fold import fold
from kbp.names.people import gender_of, genders_differ
from kbp.names.rules import GIVEN, PART, SAME, START, SURNAME, VARIANT, NameRules
from kbp.names.spellings import spelling

_MAX_RIVALS = 30  # Referents that share a word; more arise only in lists of names, and would cost quadratic time.
_MAX_FORMS = 8  # Of one name, that a new form is compared with.


class NameResolver:
    """For the names of one type."""

    def __init__(self, referents: Referents, mentions: Sequence[Mention], rules: NameRules) -> None:
        self._referents, self._text, self._mentions, self._rules = referents, referents.text, mentions, rules
        self._is_person = mentions[0].type == "PER"
        self._implied = self._implied_names() if self._is_person else {}
        self._titles: dict[Referent, set[str]] = defaultdict(set)
        self._index: dict[str, list[Referent]] = defaultdict(list)

    def place_fullest(self) -> None:
        """Give a referent to each name that can be short for no other, so that the others can choose among them."""
        firsts: dict[str, Mention] = {}
        for mention in self._mentions:
            firsts.setdefault(self._name(mention), mention)
        for name in sorted(firsts, key=lambda name: (self._rules.fullness(name), not name.isupper()), reverse=True):
            if not any(self._fitting(firsts[name])):
                self._open(firsts[name])

    def resolve(self, weights: LinkWeights) -> None:
        referents, discourse = self._referents, Discourse(self._referents, weights)
        copies: dict[int, Mention] = {}  # A heading is read again in each of its lines.
        for mention in self._mentions:
            name, original = self._name(mention), copies.setdefault(mention.start, mention)
            if mention.first not in referents.of and original is not mention and original.end == mention.end:
                referents.add(mention, referents.of[original.first], referents.links[original.first])
            elif mention.first not in referents.of:
                self._resolve(mention, name, discourse)
            discourse.note(mention, name)

    def find(self, name: str) -> list[Referent]:
        """The referents that a name from outside the text, such as a poster's, can have."""
        return [each for each in self._rivals(name) if self._form(name, each) or self._is_fuller(name, each)]

    def _resolve(self, mention: Mention, name: str, discourse: Discourse) -> None:
        forms = self._narrowed(mention, dict(self._fitting(mention)))
        bearers = [referent for referent in forms if any(name in line for line in referent.lines)]
        link: Link | None = None
        if len(forms) == 1 and (bearers or SAME in forms.values()):
            (referent,) = forms
            before = self._referents.links[
                next((line[name] for line in referent.lines if name in line), referent.mentions[0]).first
            ]
            link = before._replace(odds=[(referent, self._repeated(before, referent))])
        elif forms:
            options = [
                Option(each, self._features(mention, each, form, each in bearers)) for each, form in forms.items()
            ]
            (only, way), *others = forms.items()
            is_variant = self._is_person and way == VARIANT and not others and not self._is_in_family(only)
            options += [] if bearers or is_variant else [Option(None, self._features_of_new(mention, len(forms)))]
            link = discourse.choose("person" if self._is_person else "body", mention, name, options)
        if link:
            referent = link.odds[0][0]
            self._add(mention, referent, link._replace(reason=forms[referent]))
        else:
            self._open(mention)

    def _narrowed(self, mention: Mention, forms: dict[Referent, str]) -> dict[Referent, str]:
        """A middle name yields to someone's surname, and a "Jr." to the bearer of the plain name.

        The name that several units start with is their parent's.
        """
        ways, parse = list(forms.values()), self._text.language.people.parse
        if self._is_person and SAME in ways and not parse(mention.name).is_bare:
            forms = {
                each: form for each, form in forms.items() if form == SAME or not parse(each.mentions[0].name).suffix
            }
        if self._is_person and self._word_before(mention) in self._text.language.lexicon.person_nouns:
            # "His brother Peter" is not a Peter of another family who is named later.
            forms = {
                each: form
                for each, form in forms.items()
                if form != GIVEN or each.mentions[0].sentence <= mention.sentence or self._is_in_family(each)
            }
        weak = {PART: SURNAME in ways, START: ways.count(START) > 1}
        return {each: form for each, form in forms.items() if not weak.get(form) or self._is_defined(mention, each)}

    def _is_defined(self, mention: Mention, referent: Referent) -> bool:
        """Whether the name is, or was, given in brackets after one of the referent's."""
        named = next((line[mention.name] for line in referent.lines if mention.name in line), mention)
        anchor = referent.mentions[0]
        return 0 <= named.first - anchor.last <= 3 and "(" in self._text.words[anchor.last : named.first]

    @staticmethod
    def _repeated(before: Link, referent: Referent) -> float:
        """A name that has only one referent is as sure of it as it was the first time."""
        return sum(p for each, p in before.odds if each.final() is referent) if before.odds else 1.0

    def _open(self, mention: Mention) -> None:
        referent, name = Referent(mention.type), self._name(mention)
        if self._is_person and not self._honorific(mention):
            referent.genders[gender_of(self._text.language.people.parse(name))] += 2
        for key in self._rules.keys(name):
            self._index[key].append(referent)
        self._add(mention, referent, Link(""))

    def _add(self, mention: Mention, referent: Referent, link: Link) -> None:
        name = self._name(mention)
        if len(referent.lines) > 1:  # It joins the line that it fits.
            referent.lines.sort(key=lambda line: bool(self._rules.form(name, next(iter(line)))))
        self._referents.add(mention, referent, link, name)
        if self._is_person and (title := self._title(mention)):
            self._titles[referent].add(title)
        if self._is_person and (gender := self._honorific(mention)):
            referent.genders[gender] += 4

    def _name(self, mention: Mention) -> str:
        return self._implied.get(mention.first, mention.name)

    def _rivals(self, name: str) -> Iterator[Referent]:
        found = (each for key in self._rules.sought(name) for each in self._index.get(key, [])[-_MAX_RIVALS:])
        return iter(dict.fromkeys(referent.final() for referent in found))

    def _fitting(self, mention: Mention) -> Iterator[tuple[Referent, str]]:
        """The referents that no hard limit rules out, each with the way in which the name is a form of theirs."""
        name, excluded = self._name(mention), set(self._referents.excluded(mention))
        gender, generation = (self._honorific(mention), self._generation(mention)) if self._is_person else ("", "")
        for referent in self._rivals(name):
            is_other = referent in excluded or (
                gender
                and abs(referent.genders["f"] - referent.genders["m"]) > 1
                and genders_differ(gender, referent.gender)
            )
            if (
                not is_other
                and (form := self._form(name, referent))
                and not self._is_kin(mention, referent, generation)
            ):
                yield referent, form

    def _form(self, name: str, referent: Referent) -> str:
        for line in referent.lines:
            if name in line:
                return SAME if name == next(iter(line)) else self._rules.form(name, next(iter(line)))
            fullest, *others = list(line)[:_MAX_FORMS]
            if (form := self._rules.form(name, fullest)) and not any(self._rules.clash(name, each) for each in others):
                return form
        return ""

    def _is_fuller(self, name: str, referent: Referent) -> bool:
        return any(self._rules.form(next(iter(line)), name) for line in referent.lines)

    def _is_kin(self, mention: Mention, referent: Referent, generation: str) -> bool:
        """Tom Hale is not Tom Hale Jr. if he is called the father, or is introduced before the Jr. is."""
        if not self._is_person:
            return False
        parse, anchor = self._text.language.people.parse, referent.mentions[0]
        name, suffix = parse(mention.name), parse(anchor.name).suffix
        if name.suffix and not suffix:  # "Tom Jr." is the son of the Tom Hale who was introduced before him.
            return name.suffix != "sr" and anchor.first < mention.first and (name.is_bare or self._is_prose(anchor))
        if not suffix or name.suffix:
            return False
        is_introduced = not name.is_bare and mention.first < anchor.first and self._is_prose(mention)
        return {generation, suffix} == {"jr", "sr"} or (is_introduced and suffix != "sr")

    def _is_prose(self, mention: Mention) -> bool:
        """Unlike a headline, which shortens names before it has given them."""
        return self._text.words[self._text.bounds[mention.sentence + 1] - 1] == "."

    def _is_in_family(self, referent: Referent) -> bool:
        return len(self._index[spelling(self._text.language.people.surname(referent.mentions[0].name))]) > 1

    def _features(self, mention: Mention, referent: Referent, form: str, is_bearer: bool) -> Features:
        anchor = referent.mentions[0]
        return (self._features_of_given(mention, referent) if form in (GIVEN, PART) else {}) | {
            form: 1,
            "has the name": is_bearer,
            "has no fuller name": self._rules.fullness(anchor.name) <= self._rules.fullness(mention.name),
            "same title before": bool(title := self._title(mention)) and title in self._titles[referent],
            "named later": anchor.first > mention.first,
            "named later, under a headline": anchor.first > mention.first and mention.sentence == 0,
            "variant, in a family, named later": form == VARIANT
            and anchor.sentence > mention.sentence > 0
            and self._is_in_family(referent),
            "named in the sentence": anchor.sentence == mention.sentence,
            "defined": self._is_defined(mention, referent),
            "honorific agrees": self._is_person and self._honorific(mention) == referent.gender != "",
        }

    def _features_of_given(self, mention: Mention, referent: Referent) -> Features:
        """Texts call relatives by their given names, and others by their surnames."""
        people, anchor = self._text.language.people, referent.mentions[0]
        surname = people.surname(anchor.name)
        relatives = [each.mentions[0] for each in self._referents.excluded(mention) if each.type == "PER"]
        is_family = self._is_in_family(referent)
        return {
            "given, in a family": is_family,
            "given, to a stranger named later": not is_family and anchor.sentence > mention.sentence > 0,
            "given, to a stranger of its relatives": not is_family and bool(relatives),
            "given, though known by surname": any(fold(name) == (surname,) for line in referent.lines for name in line),
            "given, in a long name": len(people.parse(anchor.name).parts) > 4,
        }

    def _features_of_new(self, mention: Mention, rivals: int) -> Features:
        before = self._text.lower[max(0, mention.first - 3) : mention.first]
        return {
            "new": 1,
            "new, after a noun": not self._text.language.lexicon.person_nouns.keys().isdisjoint(before),
            "new, in a list": before[-1:] in ([","], ["and"])
            and self._text.lower[mention.last : mention.last + 1] in ([","], ["and"], ["."], ["("]),
            "new, among rivals": rivals > 1,
            "new, one word": mention.last - mention.first == 1,
        }

    def _honorific(self, mention: Mention) -> str:
        """The gender that one shows, before the name or at its start."""
        words = self._text.words[max(0, mention.first - 2) : mention.first + 1]
        near = [word for word in words[:-1] if word != "."][-1:] + words[-1:] * (mention.last - mention.first > 1)
        honorifics = self._text.language.lexicon.honorifics
        return next(filter(None, (honorifics.get(word.lower()) for word in near if word[0].isupper())), "")

    def _title(self, mention: Mention) -> str:
        """The capitalised word before it, if that opens no sentence or is an honorific: "Queen", "Judge", "Dr"."""
        text, at = self._text, mention.first - 1 - (mention.first > 1 and self._text.words[mention.first - 1] == ".")
        if at < 0 or mention.first in text.openers or not text.words[at].istitle():
            return ""
        return text.lower[at] if at not in text.openers or text.lower[at] in text.language.lexicon.honorifics else ""

    def _generation(self, mention: Mention) -> str:
        return self._text.language.lexicon.generations.get(self._word_before(mention), "")

    def _word_before(self, mention: Mention) -> str:
        before = [word for word in self._text.lower[max(0, mention.first - 2) : mention.first] if word != ","]
        return "".join(before[-1:])

    def _implied_names(self) -> dict[int, str]:
        """The full names that "Karl and Erna Brandt" and "Erna Brandt, née Roth" imply."""
        implied, language = {}, self._text.language
        for first, second in pairwise(self._mentions):
            is_born_as = (
                self._text.lower[second.first - 1] in language.lexicon.birth_cues and second.first - first.last < 4
            )
            if is_born_as and " " in first.name and " " not in second.name:
                implied[second.first] = f"{first.name.rpartition(' ')[0]} {second.name}"
            elif second.first == first.last + 1 and self._text.lower[first.last] in language.lexicon.conjunctions:
                name = f"{first.name} {second.name.partition(' ')[2]}"
                one, other = map(language.people.parse, (name, second.name))
                if len(one.parts) == len(other.parts) == 2 and genders_differ(gender_of(one), gender_of(other)):
                    implied[first.first] = name
        return implied
