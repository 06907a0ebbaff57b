"""What a few words look like, before any model has read them."""

import re
from functools import cache, lru_cache

from kbp.documents.layout.pieces import Phrase
from kbp.lang.base import Language
from kbp.names.people import gender_of

_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_ASIDE = re.compile(r"[,;:(\[|*]|\s[^\w\s&]{1,2}\s")  # What follows one tells more of the name before it.
_SENTENCE_END = re.compile(r"(\w*)([.!?…。！？])[\"'”’)\]\d]*$")
_PLAIN_SENTENCE = re.compile(r" [a-z]{4,}+ .{20,}[a-z]{5}\.$")  # A quick answer for most prose.
_YEAR = re.compile(r"\b\d{4}\b")
_MAX_PHRASE_WORDS = 14


class Cues:
    def __init__(self, language: Language) -> None:
        self.language, self.lexicon = language, language.lexicon
        self.phrase, self.is_label = lru_cache(4096)(self._phrase), lru_cache(4096)(self._is_label)

    def words(self, string: str) -> list[str]:
        return _WORD.findall(string.lower())

    def is_prose(self, string: str) -> bool:
        """Whether it is made of sentences. "Acme Holdings Inc." is not, and nor is "Other boards:"."""
        if len(string) > 300 or _PLAIN_SENTENCE.search(string, max(0, len(string) - 60)):
            return True
        words, common = _WORD.findall(string), self._common(string)
        if end := _SENTENCE_END.search(string[-40:]):
            is_short_form = end[2] == "." and (len(end[1]) < 2 or end[1].lower() in self.lexicon.legal)
            is_shouted = string.isupper() and len(words) > 4 and not is_short_form
            return common > 2 * is_short_form or is_shouted or end[2] != "."
        return common > (3 if string.endswith(":") else 11) or (string.endswith(":") and 0 < common < len(words) - 3)

    def runs_on(self, string: str) -> bool:
        last = string.rsplit(None, 1)[-1]
        return last[-1] in ",&(/" or (last != "A" and last.lower() in self.lexicon.span_edges | self.lexicon.articles)

    def head(self, string: str) -> str:
        return _ASIDE.split(string, 1)[0].strip()

    def _phrase(self, string: str) -> Phrase:
        head = self.head(string)
        words, lexicon = self.words(head), self.lexicon
        if string.endswith(":"):
            return "label"
        if not words or len(words) > _MAX_PHRASE_WORDS:
            return "other"
        before_link = next((words[:n] for n, word in enumerate(words) if n and word in lexicon.linking), words)
        if before_link[-1] in lexicon.posts and not head[0].isdigit() and not self.is_story(head):
            return "post"
        if self.is_body(string) and not (before_link != words and self.is_label(before_link[-1])):
            return "body"
        if self.is_person(head) and not self.is_value(string):
            return "person"
        is_list = before_link[-1] in lexicon.rosters or words[-1] in lexicon.rosters
        return "label" if is_list or (self.is_label(string) and not _YEAR.search(string)) else "other"

    def _is_label(self, string: str) -> bool:
        """Whether it could head a column or a section."""
        words = [word for word in self.words(string) if word not in self.lexicon.linking]
        known = [word in self.lexicon.labels or word in self.lexicon.rosters for word in words if len(word) > 1]
        return 2 * sum(known) >= len(known) > 0

    def is_value(self, string: str) -> bool:
        return sum(map(str.isdigit, string)) > 3 and not string[0].isalpha()

    def is_person(self, string: str) -> bool:
        words, lexicon = _WORD.findall(string), self.lexicon
        if not 2 <= len(words) <= 5 or any(map(str.isdigit, string)) or "&" in string or words[0].islower():
            return False
        if not all(word[0].isupper() or word in lexicon.particles - lexicon.linking or len(word) < 4 for word in words):
            return False
        lower = [word.lower() for word in words if len(word) > 1]
        classes = lexicon.posts, lexicon.labels, lexicon.rosters, lexicon.span_edges, lexicon.sign_offs
        if not lower or any(word in each for word in lower for each in classes) or lower[-1] in lexicon.legal:
            return False
        is_common = any(word in lexicon.generic or word.endswith(tuple(lexicon.noun_endings)) for word in lower)
        return self.is_surely_person(string) or not (is_common or len(words) > 3)

    def is_surely_person(self, string: str) -> bool:
        """Whether a name has an initial, an honorific or a known given name."""
        head = self.head(string)
        has_sign = re.search(r"\b\w\. \w\w", head) or not self.lexicon.honorifics.keys().isdisjoint(
            self.words(head)[:1]
        )
        return bool(has_sign or gender_of(self.language.people.parse(head)))

    def is_body(self, string: str) -> bool:
        return self.is_firm(string) or (
            string[0].isupper()
            and not self.lexicon.institutions.isdisjoint(self.words(self.head(string))[:5])
            and not self.is_label(string)
        )

    def is_firm(self, string: str) -> bool:
        """Whether it starts with a name that ends in a legal form."""
        chunks = [self.words(chunk.replace(".", "")) for chunk in _ASIDE.split(string, 2)[:2]]
        has_form = (
            chunks[0][1:] and chunks[0][-1] in self.lexicon.legal and not self.lexicon.labels.issuperset(chunks[0][:-1])
        )
        has_form = has_form or any(
            word in self.lexicon.legal and word not in self.lexicon.unsure_forms
            for chunk in chunks[1:]
            for word in chunk[:1]
        )
        common = [word for word in _WORD.findall(string)[: len(chunks[0])] if word.islower()]
        return bool(has_form) and self.lexicon.linking.issuperset(common[:-1])

    def is_name(self, string: str) -> bool:
        return self.phrase(string) in ("person", "body")

    def is_sign_off(self, string: str) -> bool:
        words = self.words(string)
        return len(words) <= 4 and not self.lexicon.sign_offs.isdisjoint(words) and not self.is_name(string)

    def is_title(self, string: str) -> bool:
        """Whether it has the shape of a heading."""
        words = _WORD.findall(string)
        is_open = string[0] not in "([" and string[-1] not in ",.;"
        is_dated = bool(_YEAR.search(string)) and any(
            word.lower() in self.language.literal_openers for word in words[:1]
        )
        return is_open and not is_dated and 0 < len(words) <= 10 and words[0][0].isupper() and not self.is_value(string)

    def is_headline(self, heading: str) -> bool:
        """Whether it tells a story of its own, and so says nothing of a list further down."""
        return self._common(heading) > 1 and not self.is_label(heading) and not self.is_roster(heading)

    def is_story(self, line: str) -> bool:
        """Whether more than a name or a post, with a few words about it."""
        return self._common(line) > 2

    def _common(self, string: str) -> int:
        """How many words are no part of a name."""
        return sum(word.islower() and word not in self.lexicon.linking for word in _WORD.findall(string))

    def is_roster(self, label: str) -> bool:
        return not self.lexicon.rosters.isdisjoint(self.words(label))

    def is_form_title(self, string: str) -> bool:
        return len(words := string.lower().split()) == 2 and words[0] in self.lexicon.form_titles

    def asks_name(self, label: str) -> bool:
        return not self.lexicon.name_labels.isdisjoint(self.words(label)[:2])

    def names_subject(self, label: str) -> bool:
        """Whether a field with this label says whom the following ones are about: "Applicant", "Name of firm"."""
        is_subject = " ".join(self.words(label)) in self.lexicon.subject_labels or self.asks_name(label)
        return is_subject and not self.names_owner(label) and self.lexicon.other_names.isdisjoint(self.words(label))

    def names_owner(self, label: str) -> bool:
        """Whether it says whose the whole document is: "Name of issuer"."""
        words = self.words(label)
        return (len(words) == 1 or self.asks_name(label)) and not self.lexicon.owner_labels.isdisjoint(words)


@cache
def cues_of(language: Language) -> Cues:
    return Cues(language)
