"""Chains people's names: surnames, given names, initials and nicknames join the full name that they stand for."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from kbp.core.records import Mention
from kbp.documents.text import Text
from kbp.extraction.coreference.chains import MAX_RIVALS, Links, Referent, commonest
from kbp.names.people import (
    PersonName,
    can_be,
    formal_names,
    gender_of,
    genders_differ,
)


def chain_people(text: Text, mentions: Sequence[Mention], links: Links) -> None:
    """`mentions` are in order."""
    by_part: dict[str, list[Referent]] = defaultdict(list)
    couples = _shared_surnames(text, mentions)
    for mention in sorted(mentions, key=lambda m: _rank(links.language.people.parse(m.name), m)):
        name, gender = links.language.people.parse(mention.name), _honorific_gender(text, mention)
        keys = formal_names(name.parts[-1]) | {name.parts[-1], "".join(name.parts)}
        rivals = dict.fromkeys(chain for key in sorted(keys) for chain in by_part[key][-MAX_RIVALS:])
        generation = name.suffix or _generation(text, mention)
        fitting = [chain for chain in rivals if _fits(mention, gender, generation, chain, links)]
        if implied := couples.get(mention.start, ""):
            fitting = [
                chain for chain in fitting if can_be(links.language.people.parse(implied), _fullest(chain, links))
            ] or fitting
        if fitting:
            support = links.support(mention) if len(fitting) > 1 else {}
            chain = max(fitting, key=lambda each: _salience(mention, each, support, links))
        else:
            chain = Referent(
                "PER", gender=gender_of(links.language.people.parse(implied or mention.name)), implied_name=implied
            )
            for key in {*name.parts, name.suffix, name.nickname, "".join(name.parts), *formal_names(name.parts[0])}:
                by_part[key].append(chain)
        chain.gender = gender or chain.gender
        links.add(mention, chain)


def _fullest(chain: Referent, links: Links) -> PersonName:
    return links.language.people.parse(chain.names[0].name)


def _rank(name: PersonName, mention: Mention) -> tuple[int, ...]:
    """Fullest first, and bare names last, in text order. A headline's capitals make a poor canonical name."""
    return (0, 0, 0, 0) if name.is_bare and not name.suffix else (*(-n for n in name.fullness), mention.name.isupper())


def _shared_surnames(text: Text, mentions: Sequence[Mention]) -> dict[int, str]:
    """The full name of the first of a couple such as "Karl and Erna Brandt", by its start."""
    implied = {}
    for first, second in pairwise(mentions):
        if (
            not first.is_poster
            and second.first == first.last + 1
            and text.lower[first.last] in text.language.lexicon.conjunctions
        ):
            name = f"{first.name} {second.name.partition(' ')[2]}"
            one, other = map(text.language.people.parse, (name, second.name))
            if len(one.parts) == len(other.parts) == 2 and genders_differ(gender_of(one), gender_of(other)):
                implied[first.start] = name
    return implied


def _honorific_gender(text: Text, mention: Mention) -> str:
    words = text.words[max(0, mention.first - 2) : mention.first + 1] if not mention.is_poster else []
    before = [word for word in words[:-1] if word != "."][-1:] + words[-1:] * (mention.last - mention.first > 1)
    return commonest([text.language.lexicon.honorifics.get(word.lower(), "") for word in before if word[0].isupper()])


def _generation(text: Text, mention: Mention) -> str:
    """The suffix that the word before a name implies: "his father, Tom Hale" is not Tom Hale Jr."""
    before = [word for word in text.lower[max(0, mention.first - 2) : max(0, mention.first)] if word != ","]
    return text.language.lexicon.generations.get(before[-1], "") if before else ""


def _fits(mention: Mention, gender: str, generation: str, chain: Referent, links: Links) -> bool:
    fullest, name, full = chain.names[0], links.language.people.parse(mention.name), _fullest(chain, links)
    if mention.is_poster and fullest.is_poster:
        return mention.name.casefold() == fullest.name.casefold()
    if mention.is_poster or fullest.is_poster:  # A handle is its poster only when it is written out.
        return name == full or (can_be(name, full) and " " in fullest.name and not mention.is_poster)
    if genders_differ(gender, chain.gender) or {generation, full.suffix} == {"jr", "sr"} or not can_be(name, full):
        return False
    return name.is_bare or name == full or chain not in links.excluded(mention)


def _salience(mention: Mention, chain: Referent, support: dict[Referent, float], links: Links) -> float:
    """Among relatives, a bare surname is usually the one whom the text is about, who was named first."""
    name, fullest, first = (
        links.language.people.parse(mention.name),
        chain.names[0],
        min(chain.names[:8], key=lambda m: m.start),
    )
    if name == _fullest(chain, links):
        # Between a poster called Tom and Tom Hale, "Tom" is the one whom the text names.
        return -math.inf if name.is_bare and fullest.is_poster and not mention.is_poster else math.inf
    prior = math.log(len(chain.names)) - 0.7 * math.log(first.start + 100) - 2 * (first.start > mention.start)
    heard = max(-3.0, min(support.get(chain, 0.0), 3.0))
    return prior + heard + 4 * (name.parts[-1] in links.language.people.usual_short_names(fullest.name))
