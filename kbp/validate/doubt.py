"""Tells where a sentence denies, supposes or asks about what it would otherwise state."""

import re
from collections.abc import Sequence

from kbp.candidates import Candidate
from kbp.documents.text import Text
from kbp.records import Mention
from kbp.validate.context import is_possessive, plain_words, sentence_mentions

# What puts the rest of its clause in doubt.
_DOUBT = re.compile(
    r"""(?:\b(?:if|unless|whether|suppose|supposing|assuming|imagine|wish|wishes|hopes?|hoped|hoping|neither|nor
        |den(?:y|ies|ied|ying)|doubts?|doubted|rumou?r(?:s|ed)?|speculation|myth|untrue|(?:false|mistaken|wrong|erroneous|incorrect)ly
        |(?:not|never|'\ t)\ (?:true|think|believe|sure|clear|say|confirm|mean)|no\ (?:evidence|proof|sign|record|way)
        |(?:dismissed|rejected|false)\ (?:\w+\ )?(?:reports?|claims?|suggestions?))
        |^(?:should|had|were))\ (?!.*\ (?:but|and|because|after|when|although)\ )""",
    re.VERBOSE,
)
_CLAUSE_MARKS = frozenset(',;:"(')
_ASIDE_OPENERS = frozenset([",", "(", "'", "-", "who", "whose", "which"])
_PHRASE_WORDS = frozenset(["of", "at", "for", "from", "in", "the", "former", "and", "year", "old", "."])


def is_doubted(text: Text, mentions: Sequence[Mention], candidate: Candidate) -> bool:
    """Whether a candidate lies in a question, a condition or a denial.

    A noun phrase or an aside holds even there: "Will Acme's chairman, Tom Hale, resign?"
    """
    first, second = sorted(candidate[1:], key=lambda mention: mention.first)
    start, end = text.bounds[first.sentence : first.sentence + 2]
    opening = plain_words(text.lower[start : first.first])
    clause = max((i + 1 for i, word in enumerate(opening) if word in _CLAUSE_MARKS), default=0)
    asks = "?" in text.words[second.last : end]
    if not asks and not _DOUBT.search(" ".join([*opening[clause:], ""])):
        return False
    between = plain_words(text.lower[first.last : second.first])
    if not between or between[0] in _ASIDE_OPENERS or is_possessive(text, first):
        return False
    mentioned = {i for m in sentence_mentions(text, mentions, first.sentence) for i in range(m.first, m.last)}
    return any(word not in _PHRASE_WORDS and i not in mentioned for i, word in enumerate(between, first.last))
