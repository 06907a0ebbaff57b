"""Chains the names of places and bodies: aliases, short forms and acronyms join the full name that they stand for."""

from collections import defaultdict
from collections.abc import Sequence

from kbp.core.records import Mention
from kbp.documents.text import Text
from kbp.extraction.coreference.chains import MAX_RIVALS, Links, Referent, commonest
from kbp.extraction.mentions.places import Places
from kbp.names.fold import fold
from kbp.names.organisations import Key, shortens


def chain_exact(mentions: Sequence[Mention], links: Links) -> None:
    chains: dict[tuple[str, Key], Referent] = {}
    for mention in mentions:
        links.add(mention, chains.setdefault((mention.type, fold(mention.name)), Referent(mention.type)))


def chain_places(text: Text, mentions: Sequence[Mention], places: Places, links: Links) -> None:
    groups = defaultdict(list)
    for mention, place in zip(mentions, places.resolve(text, mentions), strict=True):
        groups[place or fold(mention.name)].append(mention)
    for key, group in groups.items():
        chain = Referent(
            "GPE", place=getattr(key, "id", ""), level=getattr(key, "level", commonest([m.level for m in group]))
        )
        official = fold(getattr(key, "name", ""))
        for mention in group:
            mention.level = "nationality" if places.is_nationality(mention.name) else chain.level
        for mention in sorted(group, key=lambda m: (m.level == "nationality", fold(m.name) != official, -len(m.name))):
            links.add(mention, chain)


def chain_bodies(mentions: Sequence[Mention], places: Places, links: Links) -> None:
    """Organisations, regions and facilities."""
    # Legal endings matter only where the text relates two bodies that differ in nothing else.
    twins = {
        links.language.bodies.key(mention.name)
        for mention in mentions
        for other in links.apart.get(mention.start, ())
        if links.language.bodies.key(other.name) == links.language.bodies.key(mention.name)
        and fold(other.name) != fold(mention.name)
    }
    groups = defaultdict(list)
    for mention in mentions:
        key = links.language.bodies.key(mention.name)
        groups[mention.type, key, fold(mention.name)[-1] if key in twins else ""].append(mention)
    by_word: dict[str, list[Referent]] = defaultdict(list)
    for (kind, key, _), group in sorted(groups.items(), key=lambda item: -len(item[0][1])):
        group.sort(key=lambda m: (-len(fold(m.name)), m.name.isupper()))
        rivals = [chain for chain in by_word[key[0]][-MAX_RIVALS:] if chain.type == kind]
        scores = {chain: _shortening_score(group, chain, places, links) for chain in rivals}
        if scores and max(scores.values()) > 0:
            chain = max(scores, key=scores.__getitem__)
        else:
            chain = Referent(kind)
            for word in {*key, *links.language.bodies.acronyms(group[0].name), "".join(key)}:
                by_word[word].append(chain)
        for mention in group:
            links.add(mention, chain)


def _abbreviates(mention: Mention, chain: Referent, links: Links) -> bool:
    """Whether a body's name is an acronym of the chain's."""
    is_body = chain.type != "PER" and bool(chain.names)
    return (
        is_body
        and links.language.bodies.is_acronym(mention.name)
        and links.language.bodies.key(mention.name)[0] in links.language.bodies.acronyms(chain.names[0].name)
    )


def _shortening_score(group: list[Mention], chain: Referent, places: Places, links: Links) -> float:
    """The log-odds that mentions with one name are a short form of a chain's name."""
    short, full = links.language.bodies.key(group[0].name), links.language.bodies.key(chain.names[0].name)
    if short == full:  # Twins.
        return -5.0
    if "".join(short) == "".join(full) or _abbreviates(group[0], chain, links):
        # Of two names with the same initials, an acronym means the one that it is written next to.
        return 5.0 + any(0 <= m.first - name.last <= 1 for m in group[:8] for name in chain.names[:8])
    if not shortens(short, full) or any(chain in links.excluded(mention) for mention in group):
        return -5.0
    heard = [score for mention in group[:8] if (score := links.support(mention).get(chain)) is not None]
    later = min(m.start for m in group) > min(m.start for m in chain.names[:8])
    if links.language.bodies.core(short) == links.language.bodies.core(full) or (
        full[-len(short) :] == short and places.lookup(" ".join(full[: -len(short)]))
    ):
        prior = 3.0
    else:
        prior = 1.0 if later or group[0].sentence == 0 else -0.5
    return prior + (sum(heard) / len(heard) if heard else -0.75)


def join_aliases(links: Links) -> None:
    """Join the chains of names that the text gives as alternate names of each other."""
    for subject, alias in links.aliases:
        kept, other = links.chain_of.get(subject.start), links.chain_of.get(alias.start)
        if not kept or not other or kept is other or kept.type != other.type or alias.form != "name":
            continue
        if _abbreviates(alias, kept, links) or _abbreviates(
            subject, other, links
        ):  # It fits both, and has chosen its name already.
            continue
        if kept.names and links.language.bodies.is_acronym(kept.names[0].name):
            kept, other = other, kept
        links.merge(kept, other)
