"""Chains the names of one document: short forms, nicknames and acronyms join the full name that they stand for."""

import math
from collections import defaultdict
from collections.abc import Sequence

from kbp.coreference.chains import Chain, Links, commonest
from kbp.documents.text import Text
from kbp.names.fold import fold
from kbp.names.organisations import Key, acronyms, core, is_acronym, name_key, shortens
from kbp.names.people import HONORIFICS, PersonName, can_be, formal_names, gender_of, parse_person
from kbp.preprocess.places import Places
from kbp.records import Mention

_MAX_RIVALS = 30  # Chains that share a word; more arise only in lists of names, and would cost quadratic time.


def chain_exact(mentions: Sequence[Mention], links: Links) -> None:
    chains: dict[tuple[str, Key], Chain] = {}
    for mention in mentions:
        links.add(mention, chains.setdefault((mention.type, fold(mention.name)), Chain(mention.type)))


def chain_places(text: Text, mentions: Sequence[Mention], places: Places, links: Links) -> None:
    groups = defaultdict(list)
    for mention, place in zip(mentions, places.resolve(text, mentions), strict=True):
        groups[place or fold(mention.name)].append(mention)
    for key, group in groups.items():
        chain = Chain(
            "GPE", place=getattr(key, "id", ""), level=getattr(key, "level", commonest([m.level for m in group]))
        )
        official = fold(getattr(key, "name", ""))
        for mention in group:
            mention.level = "nationality" if places.is_nationality(mention.name) else chain.level
        for mention in sorted(group, key=lambda m: (m.level == "nationality", fold(m.name) != official, -len(m.name))):
            links.add(mention, chain)


def chain_people(text: Text, mentions: Sequence[Mention], links: Links) -> None:
    by_part: dict[str, list[Chain]] = defaultdict(list)
    for mention in sorted(mentions, key=lambda m: _rank(parse_person(m.name), m)):
        name, gender = parse_person(mention.name), _honorific_gender(text, mention)
        keys = formal_names(name.parts[-1]) | {name.parts[-1], "".join(name.parts)}
        rivals = dict.fromkeys(chain for key in sorted(keys) for chain in by_part[key][-_MAX_RIVALS:])
        fitting = [chain for chain in rivals if _fits_person(mention, name, gender, chain, links)]
        if fitting:
            support = links.support(mention) if len(fitting) > 1 else {}
            chain = max(fitting, key=lambda each: _salience(mention, name, each, support))
        else:
            chain = Chain("PER", gender=gender_of(name))
            for key in {*name.parts, name.nickname, "".join(name.parts), *formal_names(name.parts[0])}:
                by_part[key].append(chain)
        chain.gender = gender or chain.gender
        links.add(mention, chain)


def _rank(name: PersonName, mention: Mention) -> tuple[int, ...]:
    """Fullest first, and bare names last, in text order. A headline's capitals make a poor canonical name."""
    return (0, 0, 0, 0) if name.is_bare and not name.suffix else (*(-n for n in name.fullness), mention.name.isupper())


def _honorific_gender(text: Text, mention: Mention) -> str:
    words = text.words[max(0, mention.first - 2) : mention.first + 1] if mention.first >= 0 else []
    before = [word for word in words[:-1] if word != "."][-1:] + words[-1:] * (mention.last - mention.first > 1)
    return commonest([HONORIFICS.get(word.lower(), "") for word in before if word[0].isupper()])


def _fits_person(mention: Mention, name: PersonName, gender: str, chain: Chain, links: Links) -> bool:
    full = parse_person(chain.names[0].name)
    if mention.first < 0 or chain.names[0].first < 0:  # A handle is its poster only when it is written out.
        return name == full or (can_be(name, full) and " " in chain.names[0].name and mention.first >= 0)
    if {gender, chain.gender} >= {"f", "m"} or not can_be(name, full):
        return False
    return name.is_bare or name == full or chain not in links.excluded(mention)


def _salience(mention: Mention, name: PersonName, chain: Chain, support: dict[Chain, float]) -> float:
    """Among relatives, a bare surname is usually the one whom the text is about, who was named first."""
    full, first = parse_person(chain.names[0].name), min(chain.names[:8], key=lambda m: m.start)
    if name == full:
        return math.inf
    prior = math.log(len(chain.names)) - 0.7 * math.log(first.start + 100) - 2 * (first.start > mention.start)
    return (
        prior + max(-3.0, min(support.get(chain, 0.0), 3.0)) + 2 * (name.parts[-1] in (full.parts[0], full.parts[-1]))
    )


def chain_bodies(mentions: Sequence[Mention], places: Places, links: Links) -> None:
    """Organisations, regions and facilities."""
    groups = defaultdict(list)
    for mention in mentions:
        groups[mention.type, name_key(mention.name)].append(mention)
    by_word: dict[str, list[Chain]] = defaultdict(list)
    for (kind, key), group in sorted(groups.items(), key=lambda item: -len(item[0][1])):
        group.sort(key=lambda m: (-len(fold(m.name)), m.name.isupper()))
        rivals = [chain for chain in by_word[key[0]][-_MAX_RIVALS:] if chain.type == kind]
        scores = {chain: _shortening_score(group, chain, places, links) for chain in rivals}
        if scores and max(scores.values()) > 0:
            chain = max(scores, key=scores.__getitem__)
        else:
            chain = Chain(kind)
            for word in {*key, *acronyms(group[0].name), "".join(key)}:
                by_word[word].append(chain)
        for mention in group:
            links.add(mention, chain)


def _shortening_score(group: list[Mention], chain: Chain, places: Places, links: Links) -> float:
    """The log-odds that mentions with one name are a short form of a chain's name."""
    longest = chain.names[0]
    short, full = name_key(group[0].name), name_key(longest.name)
    if "".join(short) == "".join(full) or (is_acronym(group[0].name) and short[0] in acronyms(longest.name)):
        return 5.0
    if any(chain in links.excluded(mention) for mention in group):
        return -5.0
    if not shortens(short, full):
        return -5.0
    heard = [score for mention in group[:8] if (score := links.support(mention).get(chain)) is not None]
    later = min(m.start for m in group) > min(m.start for m in chain.names[:8])
    if core(short) == core(full) or (full[-len(short) :] == short and places.lookup(" ".join(full[: -len(short)]))):
        prior = 3.0
    else:
        prior = 1.0 if later or group[0].sentence == 0 else -0.5
    return prior + (sum(heard) / len(heard) if heard else -0.75)


def join_aliases(links: Links) -> None:
    """Join the chains of names that the text gives as alternate names of each other."""
    for subject, alias in links.aliases:
        kept, other = links.chain_of.get(subject.start), links.chain_of.get(alias.start)
        if kept and other and kept is not other and kept.type == other.type and alias.form == "name":
            if kept.names and is_acronym(kept.names[0].name):
                kept, other = other, kept
            links.merge(kept, other)
