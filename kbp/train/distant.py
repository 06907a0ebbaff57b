"""Distant supervision: a sentence that names both sides of a known fact is taken to state it."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from kbp.assemble.values import agree, value_key
from kbp.complete.facts import read_facts
from kbp.core.errors import KbpError
from kbp.core.records import UNKNOWN_DATE, Mention
from kbp.core.schema import TAC, Slot
from kbp.documents.text import Text
from kbp.extraction.candidates import all_pairs
from kbp.extraction.model import Kind
from kbp.extraction.reading import Reading
from kbp.lang import load_language
from kbp.names.fold import fold
from kbp.train.labels import KINDS
from kbp.train.sources.example import ANY, Example, kinds

ENGLISH = load_language("en")

Name = tuple[str, ...]


def distant_examples(facts: Path, readings: Iterable[Reading]) -> list[Example]:
    """Label tagged texts from a table of subjects, slots and objects. A text that gets no label is left out.

    A pair is a negative if the table gives its subject other values in that slot. All else stays unknown.
    """
    known = _read_known(facts)
    examples = (_example(reading.text, reading.mentions, known) for reading in readings)
    return [example for example in examples if example]


def _read_known(path: Path) -> dict[tuple[Name, str], set[str]]:
    """The values of each subject and slot, in the directions that are scored."""
    known = defaultdict(set)
    for subject, name, filler in read_facts(path):
        if not (slot := TAC.slots.get(name.lower())):
            raise KbpError(f"{path}: '{name}', in a row for {subject}, is no slot; write one such as per:spouse")
        inverses = [] if slot.is_string else [TAC.slots[slot.inverse_for(type)] for type in slot.objects]
        for a, each, b in [(subject, slot, filler), *((filler, inverse, subject) for inverse in inverses)]:
            if each.relation:
                value = _key(each, b if each.kind != "date" or "X" in b else ENGLISH.date_value(b, None))
                if value == UNKNOWN_DATE:
                    raise KbpError(f"{path}: '{b}', in a row for {subject}, is no date; write one such as 1961-05-04")
                known[_name(each.subject, a), each.name].add(value)
    return known


def _name(type: str, name: str) -> Name:
    return ENGLISH.bodies.key(name) if type == "ORG" else fold(name)


def _key(slot: Slot, value: str) -> str:
    return value_key(slot.kind, value, ENGLISH) if slot.is_string else " ".join(ENGLISH.bodies.key(value))


def _example(text: Text, mentions: list[Mention], known: dict[tuple[Name, str], set[str]]) -> Example | None:
    names = defaultdict(set)  # "Hale" and "he" go by every name of their entity.
    for mention in mentions:
        if mention.form == "name" and mention.entity >= 0:
            names[mention.entity].add(mention.name)
    labels = []
    for relation, subject, filler in all_pairs(mentions, TAC):
        if not (slot := TAC.slot_for(relation, filler.level.replace("nationality", "country"))):
            continue
        keys = ((_name(subject.type, name), slot.name) for name in names.get(subject.entity, [subject.name]))
        values = {value for key in keys for value in known.get(key, ())}
        strings = [filler.name] if slot.is_string else names.get(filler.entity, [filler.name])
        if values and filler.type == "DATE":
            strings = [ENGLISH.date_value(filler.name, text.date_at(filler.start))]
        is_unnamed = filler.form != "name" and filler.entity not in names
        if values and not is_unnamed and UNKNOWN_DATE not in strings:
            agrees = any(agree(slot.kind, _key(slot, string), value, ENGLISH) for string in strings for value in values)
            labels.append((subject, relation, filler, agrees))
    if not labels:
        return None
    example = Example(text, ANY)  # The tagger's misses must not teach that a word is no mention.
    rows = {m.first: example.mark_words(m.first, m.last, _kinds(m), str(m.entity) * (m.entity >= 0)) for m in mentions}
    example.close()
    for subject, relation, filler, agrees in sorted(labels, key=lambda label: label[3]):
        example.label([rows[subject.first]], relation, [rows[filler.first]], agrees)
    return example


def _kinds(mention: Mention) -> frozenset[Kind]:
    kind = Kind(mention.type, mention.form, mention.level.replace("nationality", "country"))
    return frozenset([kind]) if kind in KINDS else kinds(mention.type, mention.form) or ANY
