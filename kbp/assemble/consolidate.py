"""Gathers statements into facts, and decides among rival values."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from kbp.assemble.spells import EntityOf, follow_each_other, make_spells
from kbp.assemble.values import is_plausible, refines, value_key
from kbp.core.kb import KbEntity, KbFact, Support
from kbp.core.records import FROM, POST_AT, TO, Extraction
from kbp.core.schema import Schema, Slot
from kbp.extraction.fingerprint import are_copies
from kbp.lang import load_language

_FURTHER_STORY = 0.6  # Stories are not independent: one model reads them all, and they quote each other.
_MAX_STORIES = 12
_MAX_REFINED = 200  # Values of one slot that are compared pairwise.


def gather_facts(extractions: Sequence[Extraction], entities: Iterable[KbEntity], schema: Schema) -> list[KbFact]:
    """One fact for each distinct plausible answer, with all its statements as evidence."""
    holder = {member[:2]: entity for entity in entities for member in entity.members}

    def entity_of(doc: int, mention: int) -> str:
        entity = holder.get((doc, extractions[doc].mentions[mention].entity))
        return entity.id if entity else ""

    answers: dict[tuple[str, str], dict[str, list[Support]]] = defaultdict(lambda: defaultdict(list))
    for doc, extraction in enumerate(extractions):
        language = load_language(extraction.language)
        for statement in extraction.statements:
            slot, mentions = schema.slots[statement.slot], extraction.mentions
            local = mentions[statement.subject].entity
            subject, filler = holder.get((doc, local)), holder.get((doc, mentions[statement.object].entity))
            if not subject or subject.type != slot.subject:  # A user's merge can change an entity's type.
                continue
            if slot.is_string and is_plausible(slot.kind, statement.value, extraction.entities[local], language):
                # "French" and "France" are one origin.
                key = filler.id if filler and filler.type == "GPE" else value_key(slot.kind, statement.value, language)
                answers[subject.id, slot.name][key].append(Support(doc, statement))
            elif filler and not slot.is_string and filler is not subject and filler.type in slot.objects:
                a, b = sorted((subject.id, filler.id)) if slot.symmetric else (subject.id, filler.id)
                answers[a, slot.name][b].append(Support(doc, statement))
    facts = []
    for (subject_id, name), values in sorted(answers.items()):
        slot = schema.slots[name]
        ranked = _merge_vague(slot, values, extractions, entity_of) if slot.is_string else _ranked(values)
        for key, evidence in sorted(ranked.items()):
            value = evidence[0].statement.value if slot.is_string else key
            confidence, spells = _confidence(evidence, extractions), make_spells(evidence, entity_of, slot)
            facts.append(KbFact(subject_id, name, value, confidence, evidence, spells=spells))
    return facts


def _ranked(values: dict[str, list[Support]]) -> dict[str, list[Support]]:
    return {key: sorted(evidence, key=lambda e: (-e.statement.confidence, e.doc)) for key, evidence in values.items()}


def _merge_vague(
    slot: Slot, values: dict[str, list[Support]], extractions: Sequence[Extraction], entity_of: EntityOf
) -> dict[str, list[Support]]:
    """A vaguer value, such as a year, becomes evidence for the best-attested value that refines it."""
    merged: dict[str, list[Support]] = {}
    ranked = _ranked(values)
    for key in sorted(ranked, key=lambda key: (key.count("X"), -key.count(" "), key)):
        language = load_language(extractions[ranked[key][0].doc].language)
        rivals = merged if len(merged) < _MAX_REFINED else ()
        fuller = [other for other in rivals if refines(slot.kind, other, key, language)]
        fuller = [
            other
            for other in fuller
            if not _is_another_post(ranked[key], merged[other], entity_of, other.split()[0] in language.lexicon.ranks)
        ]
        merged.setdefault(max(fuller, key=lambda other: len(merged[other]), default=key), []).extend(ranked[key])
    return merged


def _is_another_post(vaguer: list[Support], fuller: list[Support], entity_of: EntityOf, has_rank: bool) -> bool:
    """The "director" of one firm is not the "managing director" of another, nor of the same one in other years.

    If the fuller title starts with a rank, as "acting governor" does, it must have the vaguer one's dates itself.
    """

    def marks(evidence: list[Support]) -> set[tuple[str, str]]:
        return {
            (each.name, entity_of(doc, each.mention) if each.name == POST_AT else each.value[:4])
            for doc, statement in evidence
            for each in statement.qualifiers
            if each.name in (POST_AT, FROM, TO)
        }

    own, other = marks(vaguer), marks(fuller)
    known = {name for name, _ in other} | ({FROM, TO} if has_rank else set())
    return any(name in known for name, _ in own - other)


def _confidence(evidence: list[Support], extractions: Sequence[Extraction]) -> float:
    """A damped noisy-or over distinct stories: a document's best statement counts, and copies count once."""
    stories: list[tuple[int, ...]] = []
    doubt, seen = 1.0, set()
    for doc, statement in sorted(evidence, key=lambda e: -e.statement.confidence):
        sketch = extractions[doc].sketch
        if doc not in seen and not any(are_copies(sketch, other) for other in stories):
            doubt *= 1 - statement.confidence * (_FURTHER_STORY if stories else 1)
            stories.append(sketch)
            if len(stories) == _MAX_STORIES:
                break
        seen.add(doc)
    return round(1 - doubt, 4)


def resolve_rivals(
    facts: Sequence[KbFact], entities: dict[str, KbEntity], schema: Schema, limits: bool, t3: float
) -> None:
    """Keep a single-valued slot's best value at a time and, with `limits`, T1 of a list and up to T2 above T3."""
    ranked = sorted((fact for fact in facts if fact.status == "kept"), key=lambda f: (-f.confidence, -len(f.evidence)))
    kept: dict[tuple[str, str], dict[str, KbFact]] = defaultdict(dict)
    follows = {slot.precedes: slot.name for slot in schema.base.values() if slot.precedes}
    for fact in ranked:
        slot = schema.slots[fact.slot]
        sides = [(slot, fact.subject, fact.object)]
        if not slot.is_string:
            sides.append((schema.slots[slot.inverse_for(entities[fact.object].type)], fact.object, fact.subject))
        if _contradicts(fact, kept, schema, follows) or any(
            not follow_each_other(fact, rival)
            for side, owner, _ in sides
            if side.single
            for rival in kept[owner, side.name].values()
        ):
            fact.status = "outvoted"
        elif limits and any(
            _is_full(side, len(kept[owner, side.name]), fact.confidence > t3) for side, owner, _ in sides
        ):
            fact.status = "over limit"
        else:
            for side, owner, value in sides:
                kept[owner, side.name][value] = fact


def _is_full(slot: Slot, count: int, confident: bool) -> bool:
    limit = slot.t2 if confident else slot.t1
    return limit is not None and count >= limit


def _contradicts(
    fact: KbFact, kept: dict[tuple[str, str], dict[str, KbFact]], schema: Schema, follows: dict[str, str]
) -> bool:
    """Whether a surer fact rules it out: two people have one kinship, no one owns their owner or dies before birth."""
    rivals = (kept.get((fact.subject, name), {}).get(fact.object) for name in schema.excluded.get(fact.slot, ()))
    if any(rival and not (rival.spells and fact.spells and follow_each_other(fact, rival)) for rival in rivals):
        return True
    lives = [(fact.object, end) for end in kept.get((fact.subject, schema.slots[fact.slot].precedes), ())]
    lives += [(start, fact.object) for start in kept.get((fact.subject, follows.get(fact.slot, "")), ())]
    return any(start[:4].isdigit() and end[:4] < start[:4] for start, end in lives)
