"""Tells where a sentence denies, takes back, plans, supposes or asks about what it would otherwise state."""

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
_UNCHARGED = re.compile(r"\b(?:can|could|might|would) (?:have been|be) (?:charged|prosecuted|indicted)\b")
# After them, or in the next sentence: what takes back a claim that the sentence only reports.
_CLAIM = r"""(?:claim|report|rumou?r|story|stories|allegation|assertion|suggestion|belief|idea|notion|account|statement
    |theory|legend|tale|article|announcement|information|news|assumption|speculation|word|talk)s?"""
_REPORTS = re.compile(
    rf"""\b(?:{_CLAIM}|(?:claim|report|rumou?r|assert|suggest|insist|boast)ed|(?:alleg|believ|stat|announc|assum|suppos)e[ds]
          |said|says|wrote|thought|told|according|reportedly|allegedly|supposedly|listed|described)\b""",
    re.VERBOSE,
)
_FALSE = r"""(?:(?:is|was|are|were|been|be|proved?|proves|proven|turned\ out|as)
        \ (?:(?:\w+ly|later|since|soon|all|quite|in\ fact)\ )*
        (?:false|untrue|wrong|mistaken|incorrect|inaccurate|erroneous|unfounded|baseless|groundless|bogus|fake|fabricated
          |invented|made\ up|nonsense|fiction|without\ (?:foundation|basis)|in\ error
          |an?\ (?:\w+\ )?(?:lie|hoax|myth|mistake|error|fabrication|falsehood|invention|fiction))
      |(?:not|never|'\ t)\ (?:to\ be\ )?(?:true|correct|accurate|the\ case|so\b(?!\ \w))|no\ truth
      |disproved|disproven|debunked|refuted|retracted|discredited)\b"""
_CALLED_FALSE = re.compile(rf"\b{_FALSE}", re.VERBOSE)
_THAT_CLAIM = rf"(?:the|an?|this|that|these|those|such|both|his|her|their)\ (?:\w+\ )?{_CLAIM}"
_TAKEN_BACK = re.compile(
    rf"""(?:^|[,;(-]\ |\b(?:but|though|although|yet|however)\ )
        (?:(?:{_THAT_CLAIM}(?:\ (?:that|which)(?=\ (?:was|is|has|had|were|\w+ed)\b))?|this|that|which|it|_)
            \ (?:(?!that\b)[\w,']+\ ){{0,5}}{_FALSE}(?!\ (?:that|to)\b)
          |(?:\w+\ ){{1,4}}(?:retracted|withdrew|disproved|debunked|refuted)\ {_THAT_CLAIM}(?!\ (?:that|of)\b))
      |,\ (?:wrongly|falsely|incorrectly|mistakenly|erroneously)\ (?:[.,]|as\b)""",
    re.VERBOSE,
)
_UNTRUE = re.compile(r"\b(?:false|untrue|true|hoax|myth|lie)\b")  # "It was a mistake" is said of deeds too.
_NAMES_A_CLAIM = re.compile(rf"\b{_CLAIM}\ (?:\w+\ ){{0,4}}that\b|^that\b", re.VERBOSE)
_CLAUSE_BREAKS = frozenset([*',;:"(', "and", "but", "because", "after", "when", "although", "who", "where"])
_RETRACTION_WORDS, _LEAD_CHARACTERS = 16, 12  # It opens the next sentence, or follows "In fact,".
_AUXILIARIES = frozenset("is was are were do does did has have had will would can could should".split())
_WH_WORDS = frozenset(["why", "when", "where", "how", "what"])  # "Why did she join Acme?" takes it that she did.
_ASIDE_OPENERS = frozenset([",", "(", "'", "-", "who", "whose", "which"])
_PHRASE_WORDS = frozenset(["of", "at", "for", "from", "in", "the", "former", "and", "year", "old", "."])


def find_doubt(
    before: list[str], between: list[str], after: list[str], following: list[str], is_possessed: bool
) -> Doubt:
    """A noun phrase or an aside holds even in a question or a condition, as in "if Acme's chairman Tom Hale quits"."""
    if _UNCHARGED.search(" ".join(between)) and between[0] not in _ASIDE_OPENERS:
        return "supposed"
    hedged: Doubt = "hedged" if _HEDGES.search(" ".join(_last_clause(between))) else ""
    if not between or between[0] in _ASIDE_OPENERS or is_possessed:
        return hedged
    if all(word == "_" or word in _PHRASE_WORDS for word in between):
        return hedged
    is_inverted = bool(before) and before[0] in _AUXILIARIES and set(before[1:]) <= {"_", "the"}  # "Had she joined"
    asks = "?" in after and "," not in after[: after.index("?")] and _WH_WORDS.isdisjoint(before)
    is_supposed = is_inverted or asks or _SUPPOSES.search(" ".join(_last_clause(before)))
    return "supposed" if is_supposed or _is_called_false(before, between, after, following) else hedged


def _is_called_false(before: list[str], between: list[str], after: list[str], following: list[str]) -> bool:
    rest, sequel = " ".join(after), " ".join(following[:_RETRACTION_WORDS])
    if not _CALLED_FALSE.search(f"{rest} {sequel}") and "ly " not in rest and "withdrew" not in rest + sequel:
        return False
    if _NAMES_A_CLAIM.search(" ".join(_last_clause(before))) and _CALLED_FALSE.search(rest):
        return True
    is_reported = _REPORTS.search(" ".join([*before, *between, *after[:6]]))
    opening = _TAKEN_BACK.search(sequel)
    verdicts = _TAKEN_BACK.search(f"_ {rest}"), opening if opening and opening.start() < _LEAD_CHARACTERS else None
    return any(verdict and (is_reported or _UNTRUE.search(verdict[0])) for verdict in verdicts)


def _last_clause(words: list[str]) -> list[str]:
    return words[max((i + 1 for i, word in enumerate(words) if word in _CLAUSE_BREAKS), default=0) :]
