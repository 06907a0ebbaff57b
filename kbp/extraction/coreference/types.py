"""Gives each name one type in a document, unless it really names two things."""

from collections import defaultdict
from collections.abc import Sequence

from kbp.core.records import Mention
from kbp.extraction.mentions.places import Places
from kbp.extraction.reading import Reading
from kbp.names.fold import fold

# How much likelier a type is for a name that starts or ends a longer name of that type.
_SHORT_FORM = {"PER": 30.0, "ORG": 4.0}
_IN_GAZETTEER = {"country": 30.0, "province": 8.0, "city": 3.0}
_SURE, _CERTAIN = 0.9, 0.99
_DOUBT = 0.002  # The least probability of any type.


def agree_on_types(names: Sequence[Mention], reading: Reading, types: Sequence[str], places: Places) -> None:
    bodies = reading.text.language.bodies
    groups = defaultdict(list)
    longer = defaultdict(set)
    for mention in names:
        groups[words := fold(mention.name)].append(mention)
        for part in (words[:1], words[-1:], words[-2:]) if len(words) > 1 else ():
            longer[part].update([mention.type] * (part != words))
    for words, mentions in groups.items():
        if _is_plain(mentions, reading, longer.get(words, set())) and mentions[0].type in ("PER", "ORG"):
            continue
        priors = {kind: _SHORT_FORM.get(kind, 1.0) if kind in longer.get(words, ()) else 1.0 for kind in types}
        priors["GPE"] *= max((_IN_GAZETTEER[place.level] for place in places.lookup(mentions[0].name)[:3]), default=1)
        priors["LOC"] *= 1e4 if bodies.is_region(mentions[0].name) else 1
        rows = [_posterior(mention, reading, priors) for mention in mentions]
        agreed = max(types, key=lambda kind: sum(row[kind] for row in rows))
        for mention, row in zip(mentions, rows, strict=True):
            # Jordan can be both a country and Michael Jordan; Ford, both a company and its founder.
            stands_alone = row[mention.type] > _SURE and (priors[mention.type] > 1 or priors[agreed] > 1)
            if mention.type != agreed and not stands_alone:
                mention.type, mention.level = agreed, ""
            # A level shows that the tagger took it for a town, which may well be called Hebden Bridge.
            if mention.type in ("LOC", "FAC", "GPE") and not mention.level and not places.lookup(mention.name):
                mention.type = bodies.type_by_head(mention.name) or mention.type


def _is_plain(mentions: Sequence[Mention], reading: Reading, longer: set[str]) -> bool:
    """Whether the tagger is all but certain of one type, and no longer name speaks for another."""
    kind = mentions[0].type
    return longer <= {kind} and all(reading.types.get(each.first, {}).get(kind, 0) > _CERTAIN for each in mentions)


def _posterior(mention: Mention, reading: Reading, priors: dict[str, float]) -> dict[str, float]:
    tagged = reading.types.get(mention.first) or {kind: 0.9 if kind == mention.type else 0.025 for kind in priors}
    weights = {kind: (tagged.get(kind, 0.0) + _DOUBT) * prior for kind, prior in priors.items()}
    total = sum(weights.values())
    return {kind: weight / total for kind, weight in weights.items()}
