"""Clusters profiles across documents: block by name keys, then decide on evidence.

Profiles are taken in an order that follows from their content, fullest name first, so input order has no effect.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from kbp.assemble.blocking import blocking_keys
from kbp.assemble.likeness import NEVER, Cluster, body_prior, person_prior, weigh
from kbp.assemble.profiles import Profile, rarities

_MAX_RIVALS = 8  # Of a crowded block, only its first clusters and those that share context are weighed.
_CERTAIN = 99.0
_MARGIN = 1.0  # By which a short name's best cluster must beat the next.


def cluster_by_evidence(profiles: Sequence[Profile]) -> list[Cluster]:
    rarity, clusters = rarities(profiles), []
    blocks: dict[str, dict[Cluster, None]] = defaultdict(dict)
    for profile in sorted(profiles, key=_order):
        sought, offered = blocking_keys(profile)
        scored = []
        for cluster in _rivals(profile, sought, blocks):
            prior, reason = _prior(profile, cluster)
            if prior > NEVER:
                score, shared = (prior, []) if prior >= _CERTAIN else weigh(profile, cluster, prior, rarity)
                scored.append((score, reason + (f"; both with {', '.join(shared)}" if shared else ""), cluster))
        scored.sort(key=lambda item: -item[0])
        is_short = _is_short(profile)
        is_clear = (
            not is_short
            or len(scored) < 2
            or scored[1][0] < max(0, scored[0][0] - _MARGIN)
            or _is_short(scored[0][2].first)
        )
        if scored and scored[0][0] > 0 and is_clear:
            _, reason, cluster = scored[0]
        else:
            clusters.append(cluster := Cluster())
            reason = ""
        # A bare surname joins a person, but never brings two people together.
        lends = not is_short or not cluster.members or _is_short(cluster.first)
        cluster.add(profile, reason, lends)
        for key in offered if lends else ():
            blocks[key][cluster] = None
            for feature in _context(profile) if len(blocks[key]) > _MAX_RIVALS else ():
                blocks[f"{key}|{feature}"][cluster] = None
    return clusters


def _is_short(profile: Profile) -> bool:
    """Whether its name could be short for many: a bare surname, an initial and a surname, or an acronym."""
    if profile.entity.type != "PER":
        return not profile.entity.place and profile.language.bodies.is_acronym(profile.entity.name)
    parts = profile.language.people.parse(profile.entity.name).parts
    return not profile.is_poster and (len(parts) == 1 or (len(parts) == 2 and len(parts[0]) == 1))


def _order(profile: Profile) -> tuple:
    entity = profile.entity
    size = (
        profile.language.people.parse(entity.name).fullness[:2]
        if entity.type == "PER"
        else (len(profile.language.bodies.key(entity.name)), False)
    )
    told = len(profile.values) + len(profile.ties)
    return not profile.link, _is_short(profile), -size[0], -size[1], -told, entity.name, profile.doc, profile.number


def _context(profile: Profile) -> Iterable[str]:
    return *profile.ties[:6], *(key for key in profile.neighbours[:6] if key != profile.key), profile.country


def _rivals(profile: Profile, keys: list[str], blocks: dict[str, dict[Cluster, None]]) -> Iterable[Cluster]:
    found: dict[Cluster, None] = {}
    for key in keys:
        block = blocks.get(key, {})
        found.update(zip(block, [None] * _MAX_RIVALS, strict=False))
        for feature in _context(profile) if len(block) > _MAX_RIVALS else ():
            found.update(zip(blocks.get(f"{key}|{feature}", ()), [None] * 2, strict=False))
    return found


def _prior(profile: Profile, cluster: Cluster) -> tuple[float, str]:
    if not cluster.admits(profile):
        return NEVER, ""
    if profile.link and cluster.link:
        return (_CERTAIN + 1, "same entry of the reference list") if profile.link == cluster.link else (NEVER, "")
    if profile.entity.place:
        return _CERTAIN, "same place in the gazetteer"
    return person_prior(profile, cluster) if profile.entity.type == "PER" else body_prior(profile, cluster)
