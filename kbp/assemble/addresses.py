"""An e-mail address identifies its person. One profile stands for all of an address while names are clustered."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

from msgspec import structs

from kbp.assemble.likeness import Cluster
from kbp.assemble.profiles import Profile
from kbp.core.records import Correspondent, Extraction
from kbp.documents.mail.parties import is_personal
from kbp.names.fold import fold
from kbp.names.people import gender_of, genders_differ, same_given_name

_MAX_HOLDERS = 30  # Of one address, that a name is compared with. Only a list's or a robot's has so many.
_MAX_CONTEXT = 24

_Holder = list[Profile]  # The profiles of one person.
_Headers = dict[tuple[int, int], list[Correspondent]]  # By document and local entity.


def cluster_with_addresses(
    profiles: Sequence[Profile],
    extractions: Sequence[Extraction],
    cluster: Callable[[Sequence[Profile]], list[Cluster]],
) -> list[Cluster]:
    headers = _headers(extractions)
    others = [profile for profile in profiles if _key(profile) not in headers]
    clusters, followers = [], {}
    for group in _people([profile for profile in profiles if _key(profile) in headers], headers):
        lead = _lead(group)
        followers[_key(lead)] = [profile for profile in group if profile is not lead]
        if _is_full(lead) or lead.link or not any(_identifiers(headers[_key(lead)])):
            others.append(lead)
        else:  # Two people who are both just "Kira" have two addresses.
            clusters.append(Cluster())
            clusters[-1].add(lead, "")
    clusters += cluster(others)
    for each in clusters if headers else ():
        for profile in [follower for lead, _ in each.members for follower in followers.get(_key(lead), ())]:
            address = next(_addresses(headers[_key(profile)]), "")
            each.add(profile, f"same address, {address}" if address else "same name in e-mail headers")
        for profile, _ in each.members:  # So that a search for an address finds its person.
            profile.names += tuple(_addresses(headers.get(_key(profile), ())))
    return clusters


def _key(profile: Profile) -> tuple[int, int]:
    return profile.doc, profile.number


def _headers(extractions: Sequence[Extraction]) -> _Headers:
    headers: _Headers = defaultdict(list)
    for doc, extraction in enumerate(extractions):
        for envelope in extraction.envelopes:
            for party in (envelope.sender, *envelope.recipients):
                if party and party.mention >= 0:
                    headers[doc, extraction.mentions[party.mention].entity].append(party)
    return headers


def _addresses(parties: Iterable[Correspondent]) -> Iterator[str]:
    return iter(dict.fromkeys(party.address for party in parties if is_personal(party.address)))


def _identifiers(parties: Iterable[Correspondent]) -> Iterator[str]:
    """An office's address identifies someone only along with a name."""
    known = (
        each.address if is_personal(each.address) else f"{each.name} {each.address}" for each in parties if each.address
    )
    return iter(dict.fromkeys(known))


def _is_full(profile: Profile) -> bool:
    return "@" not in profile.entity.name and not profile.language.people.parse(profile.entity.name).is_bare


def _people(profiles: list[Profile], headers: _Headers) -> Iterable[_Holder]:
    """Group by address, and within it by name, since a family or a secretary may share one."""
    groups = {_key(profile): [profile] for profile in profiles}

    def join(first: Profile, second: Profile) -> None:
        kept, other = sorted((groups[_key(first)], groups[_key(second)]), key=len, reverse=True)
        # The user's decisions outrank an address.
        if kept is not other and first.sides == second.sides and len({first.link, second.link} - {""}) < 2:
            kept += other
            groups.update(dict.fromkeys(map(_key, other), kept))

    def is_stated(profile: Profile) -> bool:
        return _is_full(profile) and any(party.name for party in headers[_key(profile)])

    holders: dict[tuple[str, tuple[int, ...]], list[Profile]] = defaultdict(list)  # The first profile of each.
    for profile in sorted(profiles, key=lambda each: not is_stated(each)):
        for address in _identifiers(headers[_key(profile)][: None if _is_full(profile) else 1]):
            known = holders[address, profile.sides]
            fitting = (each for each in known[:_MAX_HOLDERS] if _can_share(profile, each, len(known) == 1))
            if same := next(fitting, known[0] if len(known) == 1 and not is_stated(profile) else None):
                join(same, profile)
            else:
                known.append(profile)
    # Outlook quotes colleagues by name alone. Such a name is that of the one address that has it.
    named: dict[tuple[str, ...], dict[int, Profile]] = defaultdict(dict)
    for profile in sorted(filter(_is_full, profiles), key=lambda each: not any(_addresses(headers[_key(each)]))):
        bearers = named[fold(profile.entity.name)]
        if len(bearers) == 1 and not any(_addresses(headers[_key(profile)])):
            join(next(iter(bearers.values())), profile)
        else:
            bearers.setdefault(id(groups[_key(profile)]), profile)
    return {id(group): group for group in groups.values()}.values()


def _can_share(profile: Profile, holder: Profile, is_sole: bool) -> bool:
    """Whether two names at one address are one person's, who may have a new surname or go by another given name."""
    a, b = (each.language.people.parse(each.entity.name) for each in (profile, holder))
    is_given, is_surname = same_given_name(a.parts[0], b.parts[0]), a.parts[-1] == b.parts[-1]
    if a.is_bare or set(a.parts) == set(b.parts):
        return is_given or a.parts[0] in b.parts
    is_alike = is_given or (is_surname and not genders_differ(gender_of(a), gender_of(b)))
    return (is_given and is_surname) or (is_sole and is_alike)


def _lead(group: _Holder) -> Profile:
    """The profile with the best name, given the context of all. Those that have only an address get its name."""
    counts = Counter(profile.entity.name for profile in group)
    lead = max(
        sorted(group, key=_key),
        key=lambda p: (bool(p.link), _is_full(p), "@" not in p.entity.name, counts[p.entity.name], len(p.entity.name)),
    )
    for profile in group:
        profile.is_poster = False  # A name in a header is no handle.
        if "@" in profile.entity.name:
            profile.entity = structs.replace(profile.entity, name=lead.entity.name)
    for field in ("ties", "neighbours", "values"):
        common = Counter(chain.from_iterable(getattr(profile, field) for profile in group)).most_common(_MAX_CONTEXT)
        setattr(lead, field, tuple(each for each, _ in common))
    return lead
