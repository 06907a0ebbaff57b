"""Joins two referents where a sentence says outright that one's name is also the other's."""

from kbp.core.logistic import sigmoid
from kbp.core.records import Mention
from kbp.extraction.coreference.referents import Referent, Referents
from kbp.extraction.coreference.weights import LinkWeights, Option
from kbp.extraction.reading import UNHEARD
from kbp.names.people import genders_differ

_SURE = 0.65  # A false merge does more harm than a duplicate.
_CUE_WORDS = 7


def join_aliases(referents: Referents, weights: LinkWeights) -> None:
    """The surest first, among the mentions that have referents so far."""
    for score, subject, alias in sorted(referents.aliases, key=lambda item: -item[0]):
        kept, other = referents.of.get(subject.first), referents.of.get(alias.first)
        if kept and other and _may_join(referents, kept, other, subject, alias):
            same = next((value for each, value in referents.scores[subject.first] if each is alias), UNHEARD)
            features = {
                "bias": 1,
                "alias": score / 4,
                "alias, likely": sigmoid(score),
                "same": same / 4,
                "same, likely": sigmoid(same),
            }
            features |= {
                "anaphor": subject.form != "name",
                "has other mentions": len(other.mentions) > 2,
                "person": kept.type == "PER",
            }
            features["right after a cue"] = referents.text.lower[
                alias.first - 1
            ] in referents.language.lexicon.alias_cues - set('("“')
            probability, _ = weights.probabilities("alias", alias, [Option(kept, features), Option(None, {})])
            if (probability := probability * referents.probability(subject)) > _SURE:
                if not kept.lines or referents.language.bodies.is_acronym(kept.mentions[0].name):
                    kept, other = other, kept
                referents.merge(kept, other, probability)


def _may_join(referents: Referents, kept: Referent, other: Referent, subject: Mention, alias: Mention) -> bool:
    if kept is other or kept.type != other.type or kept.place or subject.sentence != alias.sentence:
        return False
    if genders_differ(kept.gender, other.gender) or referents.are_apart(kept, other):
        return False
    # A short form that has chosen its full name already, such as an acronym that fits two, stays with it.
    if referents.links[alias.first].odds and other.mentions[0].name != alias.name:
        return False
    first, second = sorted((subject, alias), key=lambda mention: mention.first)
    lower, cues = referents.text.lower, referents.language.lexicon.alias_cues
    near = (
        lower[max(first.last, second.first - _CUE_WORDS) : second.first] + lower[max(0, first.first - 2) : first.first]
    )
    return not cues.isdisjoint(near)
