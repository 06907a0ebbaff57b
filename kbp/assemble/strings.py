"""The paper's clustering: places by their aliases, and other names by string similarity (Wu 2016, section 2.4.1)."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

import jellyfish

from kbp.assemble.likeness import Cluster
from kbp.assemble.profiles import Profile

THRESHOLD = 0.9
_STRICT_THRESHOLD = 0.95
_OVERSIZED = 3  # Distinct names.


def levenshtein_similarity(a: str, b: str) -> float:
    return 1 - jellyfish.levenshtein_distance(a, b) / max(len(a), len(b))


def cluster_by_strings(profiles: Sequence[Profile]) -> list[Cluster]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for profile in profiles:
        if not profile.entity.place:
            counts[profile.entity.type][profile.entity.name.casefold()] += len(profile.names)
    centres = {}
    for kind, names in counts.items():
        similarity = jellyfish.jaro_winkler_similarity if kind == "PER" else levenshtein_similarity
        # The commonest name stands in for the paper's random centre, so that runs agree.
        for group in gather(sorted(names, key=lambda name: (-names[name], name)), similarity, THRESHOLD):
            for part in gather(group, similarity, _STRICT_THRESHOLD) if len(group) > _OVERSIZED else [group]:
                centres.update({(kind, name): part[0] for name in part})
    clusters: dict[tuple[str, str], list[Cluster]] = defaultdict(list)  # More than one only after a user's split.
    for profile in profiles:
        entity = profile.entity
        centre = entity.place or centres[entity.type, entity.name.casefold()]
        alike = clusters[entity.type, entity.place or profile.link or centre]
        if not (cluster := next((each for each in alike if each.admits(profile)), None)):
            alike.append(cluster := Cluster())
        reason = "same place in the gazetteer" if entity.place else f"name is like '{centre}'"
        cluster.add(profile, reason if cluster.members else "", lends_evidence=False)
    return [cluster for alike in clusters.values() for cluster in alike]


def gather(names: Sequence[str], similarity: Callable[[str, str], float], threshold: float) -> list[list[str]]:
    """Each name that remains becomes a centre, and takes the remaining names that are like it.

    Only names that begin or end alike are compared, which keeps large corpora out of quadratic time.
    """
    blocks: dict[str, dict[str, int]] = defaultdict(dict)
    for rank, name in enumerate(names):
        for key in _keys(name):
            blocks[key][name] = rank
    groups = []
    for centre in names:
        if centre in blocks[_keys(centre)[0]]:
            near = {name: rank for key in _keys(centre) for name, rank in blocks[key].items()}
            groups.append(
                sorted((name for name in near if similarity(centre, name) >= threshold), key=near.__getitem__)
            )
            for name in groups[-1]:
                for key in _keys(name):
                    del blocks[key][name]
    return groups


def _keys(name: str) -> tuple[str, str]:
    return name[:3] + "-", "-" + name[-5:]
