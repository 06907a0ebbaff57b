"""People's names: their parts, their variants and how common they are."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from kbp.core.files import resource_rows
from kbp.names.fold import fold
from kbp.names.words import NameWords

_NUMERALS = frozenset("ii iii iv vi vii viii ix xi xii xiii xiv xv xvi".split())
_ARTICLE = re.compile(r"\b[AaEe]l-(?=\w)")  # "al-Assad" is a bare surname, where "Al Gore" is a full name.
_NICKNAME = re.compile(r"""\s["“‘'(]([^"”’')]+)["”’')]\s""")
_UNLISTED_SHARE = 1e-5


class PersonName(NamedTuple):
    parts: tuple[str, ...]
    suffix: str = ""
    nickname: str = ""  # One that is quoted inside the name.
    is_patronymic: bool = False  # "Omar bin Said" is not "Said bin Omar".

    @property
    def is_bare(self) -> bool:
        """Whether it is just a surname or just a given name."""
        return len(self.parts) == 1

    @property
    def fullness(self) -> tuple[int, bool, int]:
        return len(self.parts), bool(self.suffix), sum(map(len, self.parts))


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
        # After a single name a numeral is a part of its own: "Henry VIII" is a whole name, and so is "Chen Xi".
        elif len(words) > 2 and words[-1] in _NUMERALS:
            suffix = words.pop()
        parts = tuple(word for at, word in enumerate(words) if not self._is_particle(words, at))
        nickname = fold(quoted[1])[0] if quoted else ""
        return PersonName(parts, suffix, nickname, not known.child_of.isdisjoint(words[1:-1]))

    def _is_particle(self, words: list[str], at: int) -> bool:
        known, word = self._words, words[at]
        is_given_name = at == 0 and len(words) == 2 and word in known.also_given_names
        return (word in known.particles or word in known.child_of) and at < len(words) - 1 and not is_given_name

    def usual_short_names(self, name: str) -> tuple[str, ...]:
        """Its first part and its last, unless that is a father's name or ends a given name, as in "Ban Ki-moon"."""
        person = self.parse(name)
        is_own = not person.is_patronymic and not name.endswith("-" + person.parts[-1])
        return (person.parts[0], person.parts[-1]) if is_own else person.parts[:1]


def same_given_name(a: str, b: str) -> bool:
    """Equal, an initial, or a nickname: "Bill" can be "William", but "Joan" cannot be "John"."""
    if a == b or (min(len(a), len(b)) == 1 and a[0] == b[0]):
        return True
    return not formal_names(a).isdisjoint(formal_names(b))


def can_be(short: PersonName, full: PersonName) -> bool:
    """Whether someone with the fuller name can also be called by the other."""
    if short.suffix and full.suffix and short.suffix != full.suffix:
        return False
    a, b = short.parts, full.parts
    if short.is_bare:
        return a[0] in (*b, full.nickname) or (
            len(a[0]) > 1 < len(b[0]) and not full.is_bare and same_given_name(a[0], b[0])
        )
    if a in (b[-len(a) :], (b[-1], full.suffix)) or "".join(a) == "".join(b):
        return True
    if sorted(a) == sorted(b) and not (short.is_patronymic or full.is_patronymic):
        return True
    if a[-1] not in b[1:] or not (same_given_name(a[0], b[0]) or a[0] == full.nickname or _by_middle_name(a, b)):
        return False
    # Middle names may be left out, but those that both give must agree.
    return all(same_given_name(x, y) for x, y in zip(a[1:-1], b[1 : b.index(a[-1], 1)], strict=False))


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
    share = 1.0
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
