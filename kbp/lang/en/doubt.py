"""Tells where a sentence denies, plans, supposes or asks about what it would otherwise state."""

import re

from kbp.lang.base import Doubt

# Before the arguments: what puts the rest of its clause in doubt.
_SUPPOSES = re.compile(
    r"""(?<!\w)(?:if|unless|whether|suppose|supposing|assuming|wish|wishes|hopes?|hoped|hoping|neither|nor
          |den(?:y|ies|ied|ying)\ (?:\w+\ )?that|doubts?|doubted|rumou?r(?:s|ed)?|speculation|myth|untrue
          |(?:false|mistaken|wrong|erroneous|incorrect)ly|no\ (?:evidence|proof|sign|record)
          |(?:not|never|'\ t)\ (?:true|think|believe|sure|clear|confirm)
          |(?:denied|dismissed|rejected|false)\ (?:\w+\ )?(?:reports?|claims?|suggestions?))\b""",
    re.VERBOSE,
)
# Between them: what keeps the verb that joins them from stating anything.
_HEDGES = re.compile(
    r"""(?<!\w)(?:not(?!\ guilty|\ only)|never|'\ t|will|'\ ll|would|could|might|should
          |(?:plan|hope|want|intend|expect|agree|refuse|decline|aim|offer)(?:s|e?d|ned|ing|ning)?\ to
          |(?:set|due|likely|poised|tipped|about)\ to)\b""",
    re.VERBOSE,
)
_CLAUSE_BREAKS = frozenset([*',;:"(', "and", "but", "because", "after", "when", "although", "who", "where"])
_AUXILIARIES = frozenset("is was are were do does did has have had will would can could should".split())
_WH_WORDS = frozenset(["why", "when", "where", "how", "what"])  # "Why did she join Acme?" takes it that she did.
_ASIDE_OPENERS = frozenset([",", "(", "'", "-", "who", "whose", "which"])
_PHRASE_WORDS = frozenset(["of", "at", "for", "from", "in", "the", "former", "and", "year", "old", "."])


def find_doubt(before: list[str], between: list[str], after: list[str], is_possessed: bool) -> Doubt:
    """A noun phrase or an aside holds even in a question or a condition, as in "if Acme's chairman Tom Hale quits"."""
    hedged: Doubt = "hedged" if _HEDGES.search(" ".join(_last_clause(between))) else ""
    if not between or between[0] in _ASIDE_OPENERS or is_possessed:
        return hedged
    if all(word == "_" or word in _PHRASE_WORDS for word in between):
        return hedged
    is_inverted = bool(before) and before[0] in _AUXILIARIES and set(before[1:]) <= {"_", "the"}  # "Had she joined"
    asks = "?" in after and "," not in after[: after.index("?")] and _WH_WORDS.isdisjoint(before)
    return "supposed" if is_inverted or asks or _SUPPOSES.search(" ".join(_last_clause(before))) else hedged


def _last_clause(words: list[str]) -> list[str]:
    return words[max((i + 1 for i, word in enumerate(words) if word in _CLAUSE_BREAKS), default=0) :]
