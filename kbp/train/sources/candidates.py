"""A labelled example as a scorer sees a document: a text, its mentions and its candidates."""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import NamedTuple

import numpy as np

from kbp.core.records import Form, Mention
from kbp.core.schema import TAC
from kbp.extraction.candidates import Candidate, all_pairs, distance
from kbp.extraction.mentions.literals import find_literals
from kbp.extraction.reading import Reading
from kbp.lang import load_language
from kbp.train.labels import PAIR_LABELS
from kbp.train.sources.example import ANY, OUTSIDE, UNKNOWN, Example

ENGLISH = load_language("en")

_SLOTS = list(TAC.relations.values())
_LIKELIEST_FIRST = ("GPE", "ORG", "PER", "LOC", "FAC", *(name for name in TAC.types if name not in TAC.entity_types))


class Labelled(NamedTuple):
    reading: Reading
    candidates: list[Candidate]  # The pairs within a sentence whose label is known.
    labels: list[bool]


def labelled_candidates(example: Example, nearest: bool = False) -> Labelled:
    """Give each mention one type, and label the candidates.

    A fact makes a positive of every pair of its entities' mentions in the sentence, though the words between most of
    them say nothing of it. For training, `nearest` keeps only the closest such pair.
    """
    text, marked = example.text, dict(_mentions(example))
    rows = {mention.first: row for row, mention in marked.items()}
    pairs = []
    for candidate in all_pairs(marked.values(), TAC):
        relation, subject, filler = candidate
        label = example.labels[rows[subject.first], rows[filler.first], PAIR_LABELS[relation]]
        if label != UNKNOWN:
            pairs.append((candidate, bool(label)))
    if nearest:
        least: dict[Hashable, int] = {}
        for candidate, _ in sorted((pair for pair in pairs if pair[1]), key=lambda pair: distance(pair[0])):
            least.setdefault(claim_key(candidate), distance(candidate))
        pairs = [(c, label) for c, label in pairs if not label or distance(c) == least[claim_key(c)]]
    # A run would find these too, so the words between the arguments must look the same.
    unmarked = [m for m in find_literals(text) if not any(map(example.owner, range(m.first, m.last)))]
    mentions = sorted([*marked.values(), *unmarked], key=lambda mention: mention.first)
    return Labelled(Reading(text, mentions), [candidate for candidate, _ in pairs], [label for _, label in pairs])


def claim_key(candidate: Candidate) -> Hashable:
    """What the candidates of one text share if they stand for the same statement."""
    relation, subject, filler = candidate
    slot = TAC.relations[relation]
    ends = subject.entity, filler.first if slot.is_string else filler.entity
    return relation, subject.sentence, frozenset(ends) if slot.symmetric else ends


def _mentions(example: Example) -> Iterator[tuple[int, Mention]]:
    """The marked mentions that have a type, each with its row in the labels."""
    entities: dict[str | int, int] = {}
    for row, marked in enumerate(example.mentions):
        if not (type := _type(example, row)):
            continue
        kinds = [kind for kind in marked.kinds if kind.type == type]
        level = kinds[0].level if len(kinds) == 1 else ""
        mention = example.text.mention(marked.first, marked.last, type, level=level)
        if type in TAC.entity_types:
            is_sure = len(marked.kinds) == 1 and (kinds[0].form != "name" or example.is_exhaustive)
            mention.form = kinds[0].form if is_sure else _form(mention)
            mention.entity = entities.setdefault(marked.entity or row, len(entities))
        yield row, mention


def _form(mention: Mention) -> Form:
    """The public sets call any argument a name, also "she" and "the company"."""
    if ENGLISH.is_pronoun(mention.name):
        return "pronoun"
    return "nominal" if mention.name.islower() else "name"


def _type(example: Example, row: int) -> str:
    """Of the types that a mention may have, the one that its relations call for. Empty if it may be no mention."""
    marked = example.mentions[row]
    if len(marked.kinds) == 1:
        return min(marked.types)
    wanted = _wanted_types(example, row, 1)
    if not wanted and OUTSIDE in marked.kinds:
        # A source that marks only its arguments vouches for those of its negatives too.
        wanted = _wanted_types(example, row, 0) if example.unmarked == ANY else wanted
        if not wanted:
            return ""
    return max((type for type in _LIKELIEST_FIRST if type in marked.types), key=wanted.__getitem__, default="")


def _wanted_types(example: Example, row: int, label: int) -> Counter[str]:
    sides = example.labels[row], example.labels[:, row]
    as_subject, as_object = (np.flatnonzero((side[:, : len(_SLOTS)] == label).any(0)) for side in sides)
    return Counter([*(_SLOTS[i].subject for i in as_subject), *(type for i in as_object for type in _SLOTS[i].objects)])
