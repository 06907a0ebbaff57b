"""People's names: their parts, their variants and how common they are."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from kbp.core.files import resource_rows
from kbp.names.fold import fold
from kbp.names.rules import GIVEN, PART, SAME, SURNAME, VARIANT
from kbp.names.spellings import spelling
from kbp.names.words import NameWords

_NUMERALS = frozenset("i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi xxii xxiii".split())
_ARTICLE = re.compile(r"\b[AaEe]l-(?=\w)")  # "al-Assad" is a bare surname, where "Al Gore" is a full name.
# In capitals, unlike the Xi of "Chen Xi". With a stop or before a surname, a lone letter is an initial.
_NUMERAL = re.compile(
    r"(?<=[a-z\u00df-\u017f,.] )(?:[IVX]{2,5}\b|[IVX](?=$| of | the ))|(?<=[A-Z] )(?:I{2,3}|IV|VI{1,3})$"
)
_NICKNAME = re.compile(r"""\s["“‘'(]([^"”’')]+)["”’')]\s""")
_UNLISTED_SHARE = 1e-5


class PersonName(NamedTuple):
    parts: tuple[str, ...]
    suffix: str = ""  # "jr", "sr" or a numeral.
    nickname: str = ""  # One that is quoted inside the name.
    is_patronymic: bool = False  # "Omar bin Said" is not "Said bin Omar".

    @property
    def is_bare(self) -> bool:
        """Whether it is just a surname or just a given name."""
        return len(self.parts) == 1 and self.suffix not in _NUMERALS

    @property
    def fullness(self) -> tuple[int, bool, int]:
        return (
            len(self.parts) + (len(self.parts) == 1 and not self.is_bare),
            bool(self.suffix),
            len(self.nickname) + sum(map(len, self.spellings)),
        )

    @property
    def spellings(self) -> tuple[str, ...]:
        return tuple(map(spelling, self.parts))


class PersonNames:
    def __init__(self, words: NameWords) -> None:
        self._words = words
        self.parse = lru_cache(maxsize=200_000)(self._parse)

    def _parse(self, name: str) -> PersonName:
        known, quoted = self._words, _NICKNAME.search(name)
        words = list(fold(_NICKNAME.sub(" ", _ARTICLE.sub("", name)).replace(".", ". ")))
        while len(words) > 1 and words[0] in known.honorifics and words[0] not in known.also_given_names:
            words.pop(0)
        suffix = ""
        if len(words) > 1 and words[-1] in known.suffixes:
            suffix = known.suffixes[words.pop()]
        elif numeral := _NUMERAL.search(name):
            suffix = numeral[0].lower()
            words = [word for at, word in enumerate(words) if word != suffix or not at]
        parts = tuple(word for at, word in enumerate(words) if not self._is_particle(words, at))
        nickname = fold(quoted[1])[0] if quoted else ""
        return PersonName(parts, suffix, nickname, not known.child_of.isdisjoint(words[1:-1]))

    def _is_particle(self, words: list[str], at: int) -> bool:
        known, word = self._words, words[at]
        is_given_name = at == 0 and len(words) == 2 and word in known.also_given_names
        return (word in known.particles or word in known.child_of) and at < len(words) - 1 and not is_given_name

    def fullness(self, name: str) -> tuple[int, ...]:
        return self.parse(name).fullness

    def keys(self, name: str) -> Iterable[str]:
        person = self.parse(name)
        return {*person.spellings, person.nickname, "".join(person.parts), *formal_names(person.parts[0])}

    def sought(self, name: str) -> Iterable[str]:
        person = self.parse(name)
        return person.spellings[-1], "".join(person.parts), *sorted(formal_names(person.parts[-1]))

    def form(self, name: str, fuller: str) -> str:
        short, full = self.parse(name), self.parse(fuller)
        if not can_be(short, full):
            return ""
        if (short.spellings, short.suffix) == (full.spellings, full.suffix):
            return SAME if short.nickname == full.nickname else VARIANT
        if not short.is_bare:
            if short.spellings == full.spellings[: len(short.parts)]:
                return "first names" if len(short.parts) < len(full.parts) else "name without its suffix"
            return VARIANT
        part, parts = short.spellings[0], full.spellings
        if part == spelling(self.surname(fuller)):
            return SURNAME
        return GIVEN if part == parts[0] else PART if part in parts else "nickname"

    def clash(self, a: str, b: str) -> bool:
        """Tom Hale Jr. and Tom Hale Sr. are both Tom Hale. Two given names may both be forms of one."""
        one, other = self.parse(a), self.parse(b)
        return bool(one.suffix and other.suffix) and one.suffix != other.suffix

    def surname(self, name: str) -> str:
        """The part that its bearer goes by: not a father's name, the end of "Ban Ki-moon", or a mother's surname."""
        person, known = self.parse(name), self._words.two_surnames
        if person.is_patronymic or name.endswith("-" + person.parts[-1]):
            return person.parts[0]
        given, *middle, last = person.parts if len(person.parts) > 1 else person.parts * 2
        is_first_of_two = middle and given in known and len(middle[-1]) > 1 and middle[-1] not in known
        return middle[-1] if is_first_of_two and middle[-1] not in _genders() else last


def same_given_name(a: str, b: str) -> bool:
    """Equal, an initial, or a nickname: "Bill" can be "William", but "Joan" cannot be "John"."""
    if spelling(a) == spelling(b) or (min(len(a), len(b)) == 1 and a[0] == b[0]):
        return True
    return not formal_names(a).isdisjoint(formal_names(b))


def can_be(short: PersonName, full: PersonName) -> bool:
    """Whether someone with the fuller name can also be called by the other."""
    if short.suffix and full.suffix and short.suffix != full.suffix:
        return False
    a, b, given, full_given = short.spellings, full.spellings, short.parts[0], full.parts[0]
    if short.is_bare:
        is_nickname = len(given) > 1 < len(full_given) and not full.is_bare and same_given_name(given, full_given)
        return a[0] in (*b, full.nickname) or is_nickname
    if len(a) == 1:  # A regnal name, or "Griffin III".
        return short.suffix == full.suffix and a[0] in (b[0], b[-1])
    if a == b[-len(a) :] or "".join(a) == "".join(b):
        return True
    if sorted(a) == sorted(b) and not (short.is_patronymic or full.is_patronymic):
        return True
    is_given = same_given_name(given, full_given) or given == full.nickname or _by_middle_name(short.parts, full.parts)
    if a[-1] not in b[1:] or not is_given:
        return False
    # Middle names may be left out, but those that both give must agree.
    middles = zip(short.parts[1:-1], full.parts[1 : b.index(a[-1], 1)], strict=False)
    return all(same_given_name(x, y) for x, y in middles)


def _by_middle_name(a: tuple[str, ...], b: tuple[str, ...]) -> bool:
    return len(a) == 2 < len(b) and len(a[0]) > 1 < len(b[1]) and same_given_name(a[0], b[1])


def formal_names(given: str) -> frozenset[str]:
    return _formal_names().get(given) or frozenset([given])


def gender_of(name: PersonName) -> str:
    return "" if name.is_bare else _genders().get(name.parts[0], "")


def genders_differ(a: str, b: str) -> bool:
    return {a, b} == {"f", "m"}


def commonness(name: PersonName) -> float:
    """The rough share of people with this name. An initial is shared with many."""
    share = 1e-4 if len(name.parts) == 1 and not name.is_bare else 1.0  # Few are known by a numeral.
    for part in name.parts:
        share *= 0.06 if len(part) == 1 else max(_shares().get(n, _UNLISTED_SHARE) for n in formal_names(part) | {part})
    return share


@cache
def _formal_names() -> dict[str, frozenset[str]]:
    formal = defaultdict(set)
    for row in resource_rows("gazetteers/nicknames.tsv"):
        for name in row:
            formal[fold(name)[0]].add(fold(row[0])[0])
    return {name: frozenset(names) for name, names in formal.items()}


@cache
def _genders() -> dict[str, str]:
    return {name.casefold(): gender for name, gender in resource_rows("gazetteers/given-names.tsv")}


@cache
def _shares() -> dict[str, float]:
    return {name: float(share) for name, share in resource_rows("gazetteers/name-frequencies.tsv")}
