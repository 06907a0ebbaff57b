"""The names of organisations, and of regions and facilities, which shorten in the same ways."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile

from kbp.names.fold import fold
from kbp.names.rules import SAME, START
from kbp.names.words import NameWords

Key = tuple[str, ...]


class BodyNames:
    def __init__(self, words: NameWords) -> None:
        self._words = words
        self._forms = {fold(form): fold(name) for form, name in words.forms.items()}
        self.key = lru_cache(maxsize=200_000)(self._key)
        self.legal_form = lru_cache(maxsize=200_000)(self._legal_form)
        self.acronyms = lru_cache(maxsize=200_000)(self._acronyms)

    def _key(self, name: str) -> Key:
        """What is the same in all spellings of a name: "The Pike & Rowe Co." and "Pike and Rowe" have one key."""
        known = self._words
        for ending in known.possessive_endings:
            name = name.removesuffix(ending)
        words = [known.spellings.get(word, word) for word in fold(name)]
        if len(words) > 1 and words[0] in known.articles:
            del words[0]
        while len(words) > 1 and (words[-1] in known.legal or words[-1] in known.conjunctions):
            words.pop()
        if len(words) > 2 and words[0] in known.offices and words[1] in known.office_links:
            words = [*(word for word in words[2:] if word not in known.articles), words[0]]
        return self._forms.get(tuple(words), tuple(words))

    def _legal_form(self, name: str) -> Key:
        """("pty", "ltd") for "Quillon Pty. Limited". The "Co." of "Co., Ltd." says nothing more."""
        known, words = self._words, fold(name)
        endings = reversed(list(takewhile(known.legal.__contains__, reversed(words[1:]))))
        form = tuple(filter(None, (known.legal_forms.get(word, word) for word in endings)))
        return form[1:] if len(form) > 1 and form[0] == "co" else form

    def fullness(self, name: str) -> tuple[int, ...]:
        return len(self.key(name)), len(fold(name))

    def keys(self, name: str) -> Iterable[str]:
        return {*self.key(name), *self.acronyms(name), "".join(self.key(name))}

    def sought(self, name: str) -> Iterable[str]:
        return self.key(name)[0], "".join(self.key(name))

    def form(self, name: str, fuller: str) -> str:
        short, full = self.key(name), self.key(fuller)
        if self.clash(name, fuller):
            return ""
        if "".join(short) == "".join(full):
            return SAME
        if self.is_acronym(name) and short[0] in self.acronyms(fuller):
            return "acronym"
        if self.core(short) == self.core(full) and not self.kinds_differ(short, full):
            return "core of the name"
        if len(short) < len(full) and not self.legal_form(name) and short == full[: len(short)]:
            if self._words.territories.issuperset(full[len(short) :]) and not self.is_generic(short):
                return ""
            return "generic start of the name" if self.is_generic(short) else START
        if len(short) < len(full) and short == full[-len(short) :]:
            return "generic end of the name" if self.is_generic(short) else "end of the name"
        return ""

    def clash(self, a: str, b: str) -> bool:
        """Two legal names are one body's only if they are the same."""
        one, other = self.legal_form(a), self.legal_form(b)
        return bool(one and other) and (one != other or "".join(self.key(a)) != "".join(self.key(b)))

    def core(self, key: Key) -> Key:
        """A key without words such as "Group", which a short form drops."""
        return tuple(word for word in key if word not in self._words.droppable) or key

    def kinds_differ(self, a: Key, b: Key) -> bool:
        """Whether two names share a core but name bodies of different kinds: Boston College and Boston University."""
        only_a, only_b = set(a) - set(b), set(b) - set(a)
        is_telling = not self._words.distinctive.isdisjoint(only_a | only_b)
        return bool(only_a and only_b) and is_telling and self.core(a) == self.core(b)

    def is_generic(self, key: Key) -> bool:
        return all(word in self._words.generic or word in self._words.linking for word in key)

    def is_region(self, name: str) -> bool:
        return " ".join(self.key(name)) in self._words.regions

    def type_by_head(self, name: str) -> str:
        """LOC or FAC, if a place's name of several words says what it is: "Gulf of Aden", "Albert Bridge"."""
        words, known = fold(name), self._words
        if len(words) < 2:
            return ""
        head = words[next((at for at, word in enumerate(words) if word in known.genitives), 0) - 1]
        if head in known.structures:
            return "FAC"
        return "LOC" if head in known.landforms or words[0] in known.landform_openers else ""

    def is_acronym(self, name: str) -> bool:
        key = self.key(name)
        return len(key) == 1 and 2 <= len(key[0]) <= 8 and sum(map(str.isupper, name)) > len(key[0]) / 2 + 0.4

    def _acronyms(self, name: str) -> frozenset[str]:
        """The acronyms that a name can have: with or without its linking words, legal ending and country."""
        whole = fold(name)
        forms = {whole, self.key(name), *([whole[1:]] if whole[0] in self._words.acronym_skips else [])}
        forms |= {tuple(word for word in form if word not in self._words.linking) for form in forms}
        return frozenset("".join(word[:1] for word in form) for form in forms if len(form) > 1)
