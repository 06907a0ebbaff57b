"""The names of one place in the gazetteer have one referent."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from kbp.core.records import Mention
from kbp.extraction.coreference.referents import Link, Referent, Referents
from kbp.extraction.mentions.places import Places
from kbp.names.fold import fold


def resolve_places(referents: Referents, mentions: Sequence[Mention], places: Places) -> None:
    groups = defaultdict(list)
    for mention, place in zip(mentions, places.resolve(referents.text, mentions), strict=True):
        groups[place or fold(mention.name)].append(mention)
    for key, group in groups.items():
        guessed = next((level for level, _ in Counter(each.level for each in group).most_common() if level), "")
        referent = Referent("GPE", place=getattr(key, "id", ""), level=getattr(key, "level", guessed))
        official = fold(getattr(key, "name", ""))
        for mention in group:
            mention.level = "nationality" if places.is_nationality(mention.name) else referent.level
        for mention in sorted(group, key=lambda m: (m.level == "nationality", fold(m.name) != official, -len(m.name))):
            referents.add(mention, referent, Link("same place" * bool(referent.mentions)), mention.name)
