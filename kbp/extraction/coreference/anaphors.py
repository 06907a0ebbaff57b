"""Finds what each pronoun and nominal stands for."""

from collections.abc import Sequence

from kbp.core.records import Mention
from kbp.documents.text import Text
from kbp.extraction.coreference.chains import Links, Referent
from kbp.names.people import genders_differ

_LINK = -0.5  # The least coreference score that links a nominal or an impersonal pronoun.
_LINK_GENDERED = -3.0  # He and she nearly always stand for someone who is named.
_WRONG_GENDER = 4.0
_MEMORY = 12  # Sentences for which "he" or "the company" can go on meaning the same.


def chain_anaphors(text: Text, mentions: Sequence[Mention], links: Links) -> None:
    """`mentions` are the entity mentions, in order. The names among them already have chains."""
    latest: dict[str, tuple[Referent, int]] = {}  # What a word, or a gender, last stood for.
    for mention in mentions:
        word = mention.name.lower()
        gender = text.language.lexicon.gendered.get(word, "") if mention.form == "pronoun" else ""
        if mention.form == "name":
            chain = links.chain_of[mention.start]
            keys = [chain.gender, "someone"] if chain.type == "PER" else []
            latest |= dict.fromkeys(keys, (chain, mention.sentence))
            continue
        chain = (
            _poster(text, mention, links)
            or _antecedent(mention, gender, links)
            or _remembered(text, mention, latest, links)
            or Referent(mention.type)
        )
        chain.gender = chain.gender or gender
        links.add(mention, chain)
        latest[gender or word] = chain, mention.sentence


def _poster(text: Text, mention: Mention, links: Links) -> Referent | None:
    if (
        mention.name.lower() not in text.language.lexicon.first_person
        or not (post := text.post_at(mention.start))
        or not post.author
    ):
        return None
    before = text.words[text.bounds[mention.sentence] : mention.first]
    is_quoted = before.count('"') % 2 or before.count("“") > before.count("”")
    return None if is_quoted else links.chain_of.get(post.author[0])


def _antecedent(mention: Mention, gender: str, links: Links) -> Referent | None:
    scores = links.support(mention)
    for chain in scores:
        scores[chain] -= _WRONG_GENDER * genders_differ(gender, chain.gender) + (not chain.names)
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best] > (_LINK_GENDERED if gender else _LINK) else None


def _remembered(text: Text, mention: Mention, latest: dict[str, tuple[Referent, int]], links: Links) -> Referent | None:
    """For an antecedent that lies before the encoder's window."""
    word = mention.name.lower()
    gender = text.language.lexicon.gendered.get(word, "")
    if word in text.language.lexicon.relative or (
        mention.form == "nominal" and text.lower[mention.first - 1] not in text.language.lexicon.articles
    ):
        return None
    for key in (gender, "someone") if gender else (word,) if mention.form == "nominal" else ():
        chain, sentence = latest.get(key, (None, 0))
        is_near = mention.sentence - sentence <= _MEMORY
        if chain and is_near and chain not in links.support(mention) and not genders_differ(gender, chain.gender):
            return chain
    return None
