"""The second phase: from the records of all documents to one knowledge base."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from kbp.assemble.addresses import cluster_with_addresses
from kbp.assemble.cluster import cluster_by_evidence
from kbp.assemble.consolidate import gather_facts, resolve_rivals
from kbp.assemble.decisions import Correction, Corrector, read_corrections, separate_within_documents
from kbp.assemble.likeness import Cluster
from kbp.assemble.profiles import Profile, make_profiles
from kbp.assemble.reference import Reference
from kbp.assemble.spells import close_spells
from kbp.assemble.strings import cluster_by_strings
from kbp.core.kb import KbEntity, KnowledgeBase, Membership
from kbp.core.records import Extraction
from kbp.core.schema import Schema
from kbp.core.settings import Settings
from kbp.extraction.mentions.places import load_places
from kbp.lang import load_language


class Assembler:
    """Reads the user's reference list and corrections when it is made, so that a fault in them shows at once."""

    def __init__(self, settings: Settings, schema: Schema) -> None:
        self._settings, self._schema = settings, schema
        self._places = load_places(tuple(map(Path, settings.gazetteer_files)))
        self._reference = Reference(Path(settings.reference), schema, load_language()) if settings.reference else None
        self._corrections = read_corrections(Path(settings.corrections), schema) if settings.corrections else []
        self.unused: list[Correction] = []  # Those that matched nothing in the last KB.

    def assemble(self, extractions: Iterable[Extraction]) -> KnowledgeBase:
        ordered = separate_within_documents(sorted(extractions, key=lambda e: e.doc), self._corrections)
        place_of = cache(self._places.get)
        profiles = [
            p for doc, extraction in enumerate(ordered) for p in make_profiles(doc, extraction, self._schema, place_of)
        ]
        if self._reference:
            self._reference.link(profiles)
        corrector = Corrector(self._corrections, ordered, profiles)
        corrector.mark_splits()
        cluster = cluster_by_evidence if self._settings.clustering == "evidence" else cluster_by_strings
        clusters = corrector.merge(cluster_with_addresses(profiles, ordered, cluster))
        made = (self._entity(each, ordered) for each in clusters)
        entities = {entity.id: entity for entity in sorted(made, key=lambda entity: entity.id)}
        facts = gather_facts(ordered, entities.values(), self._schema)
        corrector.correct_facts(facts, entities.values(), self._schema)
        resolve_rivals(facts, entities, self._schema, self._settings.value_limits, self._settings.t3)
        close_spells(facts, self._schema)
        self.unused = corrector.unused
        return KnowledgeBase(ordered, entities, facts, self._schema)

    def _entity(self, cluster: Cluster, extractions: Sequence[Extraction]) -> KbEntity:
        profiles = [profile for profile, _ in cluster.members]
        # The id derives from an anchor mention: the canonical one in the first document.
        anchor = min(profiles, key=lambda profile: (profile.doc, profile.number))
        extraction, first = extractions[anchor.doc], cluster.first.entity
        position = f"{extraction.doc}:{extraction.mentions[anchor.entity.canonical].start}"
        key = "Entity_" + hashlib.blake2b(position.encode(), digest_size=8).hexdigest()
        fullest = Counter(profile.entity.name for profile in profiles)
        name = max(fullest, key=lambda each: (not _is_short(anchor, each), fullest[each], len(each)))
        links = [cluster.link] if cluster.link else []
        if first.place:
            place = self._places.get(first.place)
            name = place.name
            links += [
                f"{kb}:{each}" for kb, each in (("GeoNames", place.geonames), ("Wikidata", place.wikidata)) if each
            ]
        names = [each for each, _ in Counter(each for profile in profiles for each in profile.names).most_common()]
        members = [Membership(profile.doc, profile.number, reason) for profile, reason in cluster.members]
        return KbEntity(key, first.type, name, names, members, first.level, tuple(links))


def _is_short(profile: Profile, name: str) -> bool:
    language = profile.language
    return language.people.parse(name).is_bare if profile.entity.type == "PER" else language.bodies.is_acronym(name)
