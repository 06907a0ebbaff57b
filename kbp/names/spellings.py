"""One spelling for the usual transliterations of a name: Müller and Mueller, Muhammad and Mohamed."""

import re
from functools import cache, lru_cache

from kbp.core.files import resource_rows

_SHORTEST = 5  # Shorter names that differ in a letter are other names: Joe and Jo.
_RULES = [
    (re.compile(pattern), spelling)
    for pattern, spelling in (
        (r"(?<=[^aeiouq][aou])e(?=[^aeiou])|(?<=^[aou])e(?=[^aeiou])", ""),  # An umlaut, written out.
        (r"(?<=[^aeiou]{2})(?:iy|ii|yi|ij|yj)$|(?<=sk)y$|(?<=[gtrln])(?:iy|ii|ij|yi)$", "i"),
        (r"(?<=[rkgsv]e)[yj]$|(?<=ola)[yj]$", "i"),
        (r"(?<=[^aeiou][oe])(?:ff|w)(?=a?$)", "v"),
        (r"^ye(?=[vlfgk])", "e"),
        (r"(?<=[aiou])ye(?=va?$)", "e"),
        (r"^tch|^tsch", "ch"),
        (r"ks(?=[aeiou])", "x"),
    )
]


@lru_cache(maxsize=100_000)
def spelling(word: str) -> str:
    """Of a folded word."""
    if listed := _listed().get(word):
        return listed
    for pattern, replacement in _RULES if len(word) >= _SHORTEST else ():
        word = pattern.sub(replacement, word)
    return word


@cache
def _listed() -> dict[str, str]:
    return {word: row[0] for row in resource_rows("gazetteers/name-spellings.tsv") for word in row}
