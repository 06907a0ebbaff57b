"""The names of organisations, and of regions and facilities, which shorten in the same ways."""

from functools import lru_cache

from kbp.core.files import resource_rows
from kbp.names.fold import fold

Key = tuple[str, ...]

_ROWS = resource_rows("lang/en/name-words.tsv")
_WORDS = {name: frozenset(words) for name, *words in _ROWS}
_FORMS = {fold(form): fold(row[1]) for row in _ROWS if row[0] == "=" for form in row[2:]}
_SPELLINGS = {
    "organisation": "organization",
    "centre": "center",
    "defence": "defense",
    "saint": "st",
    "univ": "university",
}
_SPELLINGS |= {"dept": "department", "intl": "international", "bros": "brothers", "assn": "association"}


@lru_cache(maxsize=200_000)
def name_key(name: str) -> Key:
    """What is the same in all spellings of a name: "The Pike & Rowe Co." and "Pike and Rowe" have one key."""
    words = [_SPELLINGS.get(word, word) for word in fold(name.removesuffix("'s").removesuffix("’s"))]
    if len(words) > 1 and words[0] == "the":
        del words[0]
    while len(words) > 1 and (words[-1] in _WORDS["legal"] or words[-1] == "and"):
        words.pop()
    if len(words) > 2 and words[0] in ("ministry", "department") and words[1] in ("of", "for"):
        words = [*(word for word in words[2:] if word != "the"), words[0]]
    return _FORMS.get(tuple(words), tuple(words))


def core(key: Key) -> Key:
    """A key without words such as "Group", which a short form drops."""
    return tuple(word for word in key if word not in _WORDS["droppable"]) or key


def kinds_differ(a: Key, b: Key) -> bool:
    """Whether two names share a core but name bodies of different kinds: Boston College and Boston University."""
    only_a, only_b = set(a) - set(b), set(b) - set(a)
    return bool(only_a and only_b) and core(a) == core(b) and not _WORDS["kind"].isdisjoint(only_a | only_b)


def is_generic(key: Key) -> bool:
    return all(word in _WORDS["generic"] or word in _WORDS["linking"] for word in key)


def is_region(name: str) -> bool:
    return " ".join(name_key(name)) in _WORDS["region"]


def type_by_head(name: str) -> str:
    """LOC or FAC, if a place's name of several words says what it is: "Gulf of Aden", "Albert Bridge"."""
    words = fold(name)
    head = words[words.index("of") - 1] if "of" in words else words[-1]
    if len(words) < 2:
        return ""
    if head in _WORDS["structure"]:
        return "FAC"
    return "LOC" if head in _WORDS["landform"] or words[0] in ("river", "lake", "mount", "cape") else ""


def is_acronym(name: str) -> bool:
    return (
        len(key := name_key(name)) == 1
        and 2 <= len(key[0]) <= 8
        and sum(map(str.isupper, name)) > len(key[0]) / 2 + 0.4
    )


@lru_cache(maxsize=200_000)
def acronyms(name: str) -> frozenset[str]:
    """The acronyms that a name can have: with or without its linking words, legal ending and country."""
    whole = fold(name)
    forms = {whole, name_key(name), *([whole[1:]] if whole[0] in ("the", "us", "uk") else [])}
    forms |= {tuple(word for word in form if word not in _WORDS["linking"]) for form in forms}
    return frozenset("".join(word[:1] for word in form) for form in forms if len(form) > 1)


def shortens(short: Key, full: Key) -> bool:
    """Whether a name is the start or the end of a longer one."""
    return len(short) < len(full) and short in (full[: len(short)], full[-len(short) :])
