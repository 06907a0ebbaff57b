"""Chains people's names: surnames, given names, initials and nicknames join the full name that they stand for."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from kbp.core.records import Mention
from kbp.documents.text import Text
from kbp.extraction.coreference.chains import MAX_RIVALS, Links, Referent, commonest
from kbp.names.people import (
    HONORIFICS,
    PersonName,
    can_be,
    formal_names,
    gender_of,
    genders_differ,
    parse_person,
    usual_short_names,
)

_GENERATIONS = {"father": "sr", "elder": "sr", "son": "jr", "younger": "jr"}


def chain_people(text: Text, mentions: Sequence[Mention], links: Links) -> None:
    """`mentions` are in order."""
    by_part: dict[str, list[Referent]] = defaultdict(list)
    couples = _shared_surnames(text, mentions)
    for mention in sorted(mentions, key=lambda m: _rank(parse_person(m.name), m)):
        name, gender = parse_person(mention.name), _honorific_gender(text, mention)
        keys = formal_names(name.parts[-1]) | {name.parts[-1], "".join(name.parts)}
        rivals = dict.fromkeys(chain for key in sorted(keys) for chain in by_part[key][-MAX_RIVALS:])
        generation = name.suffix or _generation(text, mention)
        fitting = [chain for chain in rivals if _fits(mention, gender, generation, chain, links)]
        if implied := couples.get(mention.start, ""):
            fitting = [chain for chain in fitting if can_be(parse_person(implied), _fullest(chain))] or fitting
        if fitting:
            support = links.support(mention) if len(fitting) > 1 else {}
            chain = max(fitting, key=lambda each: _salience(mention, each, support))
        else:
            chain = Referent("PER", gender=gender_of(parse_person(implied or mention.name)), implied_name=implied)
            for key in {*name.parts, name.suffix, name.nickname, "".join(name.parts), *formal_names(name.parts[0])}:
                by_part[key].append(chain)
        chain.gender = gender or chain.gender
        links.add(mention, chain)


def _fullest(chain: Referent) -> PersonName:
    return parse_person(chain.names[0].name)


def _rank(name: PersonName, mention: Mention) -> tuple[int, ...]:
    """Fullest first, and bare names last, in text order. A headline's capitals make a poor canonical name."""
    return (0, 0, 0, 0) if name.is_bare and not name.suffix else (*(-n for n in name.fullness), mention.name.isupper())


def _shared_surnames(text: Text, mentions: Sequence[Mention]) -> dict[int, str]:
    """The full name of the first of a couple such as "Karl and Erna Brandt", by its start."""
    implied = {}
    for first, second in pairwise(mentions):
        if first.first >= 0 and second.first == first.last + 1 and text.lower[first.last] in ("and", "&"):
            name = f"{first.name} {second.name.partition(' ')[2]}"
            one, other = parse_person(name), parse_person(second.name)
            if len(one.parts) == len(other.parts) == 2 and genders_differ(gender_of(one), gender_of(other)):
                implied[first.start] = name
    return implied


def _honorific_gender(text: Text, mention: Mention) -> str:
    words = text.words[max(0, mention.first - 2) : mention.first + 1] if mention.first >= 0 else []
    before = [word for word in words[:-1] if word != "."][-1:] + words[-1:] * (mention.last - mention.first > 1)
    return commonest([HONORIFICS.get(word.lower(), "") for word in before if word[0].isupper()])


def _generation(text: Text, mention: Mention) -> str:
    """The suffix that the word before a name implies: "his father, Tom Hale" is not Tom Hale Jr."""
    before = [word for word in text.lower[max(0, mention.first - 2) : max(0, mention.first)] if word != ","]
    return _GENERATIONS.get(before[-1], "") if before else ""


def _fits(mention: Mention, gender: str, generation: str, chain: Referent, links: Links) -> bool:
    fullest, name, full = chain.names[0], parse_person(mention.name), _fullest(chain)
    if mention.first < 0 and fullest.first < 0:
        return mention.name.casefold() == fullest.name.casefold()
    if mention.first < 0 or fullest.first < 0:  # A handle is its poster only when it is written out.
        return name == full or (can_be(name, full) and " " in fullest.name and mention.first >= 0)
    if genders_differ(gender, chain.gender) or {generation, full.suffix} == {"jr", "sr"} or not can_be(name, full):
        return False
    return name.is_bare or name == full or chain not in links.excluded(mention)


def _salience(mention: Mention, chain: Referent, support: dict[Referent, float]) -> float:
    """Among relatives, a bare surname is usually the one whom the text is about, who was named first."""
    name, fullest, first = parse_person(mention.name), chain.names[0], min(chain.names[:8], key=lambda m: m.start)
    if name == _fullest(chain):
        # Between a poster called Tom and Tom Hale, "Tom" is the one whom the text names.
        return -math.inf if name.is_bare and fullest.first < 0 <= mention.first else math.inf
    prior = math.log(len(chain.names)) - 0.7 * math.log(first.start + 100) - 2 * (first.start > mention.start)
    heard = max(-3.0, min(support.get(chain, 0.0), 3.0))
    return prior + heard + 4 * (name.parts[-1] in usual_short_names(fullest.name))
