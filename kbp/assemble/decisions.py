"""A user's decisions to merge or split entities, and to reject or qualify facts. They name text, so they last."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from kbp.assemble.amendments import parse_qualifiers, remove_qualifiers, set_qualifiers
from kbp.assemble.likeness import Cluster
from kbp.assemble.profiles import Profile
from kbp.assemble.values import refines, value_key
from kbp.core.errors import KbpError
from kbp.core.files import read_text
from kbp.core.kb import KbEntity, KbFact
from kbp.core.records import Extraction
from kbp.core.schema import Schema
from kbp.core.tables import read_rows, read_table
from kbp.lang import load_language
from kbp.names.fold import fold

_USAGE = (
    "'merge, ENTITY, ENTITY', 'split, ENTITY, ENTITY', 'reject, ENTITY, SLOT, VALUE' "
    "or 'qualify, ENTITY, SLOT, VALUE, NAME=VALUE'"
)
_OF_FACTS = ("reject", "qualify")


class Correction(NamedTuple):
    """An entity is written `Name @ document`, or `Name` for all that bear it."""

    action: str
    first: str
    second: str
    slot: str = ""
    qualifiers: tuple[str, ...] = ()  # Each as `name=value`.

    @property
    def fields(self) -> tuple[str, ...]:
        return *self[:4], *self.qualifiers


def read_corrections(path: Path, schema: Schema) -> list[Correction]:
    corrections: list[Correction] = []
    # A column means different things after different actions, so no header can move it.
    for line, (action, *cells) in read_table(path, is_data=_is_decision).rows:
        action = action.lower()
        if action in ("merge", "split") and len(cells) == 2:
            corrections.append(Correction(action, cells[0], cells[1]))
        elif action in _OF_FACTS and len(cells) >= 3 + (action == "qualify"):
            if cells[1].lower() not in schema.slots:
                raise KbpError(f"{path}, line {line}: there is no slot '{cells[1]}'")
            if cells[3:] and not schema.slots[cells[1].lower()].timed:
                raise KbpError(f"{path}, line {line}: the slot '{cells[1]}' takes no qualifiers")
            try:
                parse_qualifiers(cells[3:], action == "qualify")
            except KbpError as error:
                raise KbpError(f"{path}, line {line}: {error}") from error
            corrections.append(Correction(action, cells[0], cells[2], cells[1].lower(), tuple(cells[3:])))
        else:
            raise KbpError(f"{path}, line {line}: expected {_USAGE}")
    return corrections


def _is_decision(row: list[str]) -> bool:
    """A mistyped decision counts too, so that it is reported."""
    action = row[0].lower()
    return action.split(" ")[0] in ("merge", "split", *_OF_FACTS) or (len(row) > 1 and action != "action")


def append_correction(path: Path, correction: Correction) -> None:
    """Rewrite the file with one more decision. Its comments stay; its rows become tab-separated UTF-8."""
    lines = dict(enumerate(read_text(path).splitlines(), 1)) if path.exists() else {}
    rows = dict(read_rows(path)) if path.exists() else {}
    partial = path.with_name(path.name + ".partial")
    with partial.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        for number, line in lines.items():
            if number in rows:
                writer.writerow(rows[number])
            else:
                file.write(line + "\n")
        action, first, second, slot, qualifiers = correction
        writer.writerow([action, first, slot, second, *qualifiers] if slot else [action, first, second])
    partial.replace(path)


def _parse(reference: str) -> tuple[tuple[str, ...], str]:
    name, at, doc = reference.rpartition(" @ ")
    return (fold(name), doc.strip()) if at else (fold(reference), "")


def separate_within_documents(extractions: Sequence[Extraction], corrections: Iterable[Correction]) -> list[Extraction]:
    """Where a split gives two names of one local entity, the second becomes an entity of its own."""
    result = list(extractions)
    for correction in (c for c in corrections if c.action == "split"):
        (first, doc), (second, other_doc) = _parse(correction.first), _parse(correction.second)
        for index, extraction in enumerate(result if first != second else ()):
            if {doc, other_doc} <= {"", extraction.doc}:
                result[index] = _separate(extraction, first, second)
    return result


def _separate(extraction: Extraction, first: tuple[str, ...], second: tuple[str, ...]) -> Extraction:
    named = [(number, m) for number, m in enumerate(extraction.mentions) if m.entity >= 0 and m.form == "name"]
    holders = {mention.entity: number for number, mention in named if fold(mention.name) == first}
    moved = [number for number, mention in named if mention.entity in holders and fold(mention.name) == second]
    if not moved:
        return extraction
    mentions, entities = list(extraction.mentions), list(extraction.entities)
    old = mentions[moved[0]].entity
    for number in (number for number in moved if mentions[number].entity == old):
        mentions[number] = structs.replace(mentions[number], entity=len(entities), link=1.0, reason="")
    entities.append(structs.replace(entities[old], name=mentions[moved[0]].name, canonical=moved[0], place=""))
    if entities[old].canonical in moved:
        entities[old] = structs.replace(entities[old], name=mentions[holders[old]].name, canonical=holders[old])
    return structs.replace(extraction, mentions=mentions, entities=entities)


@dataclass
class Corrector:
    """Applies corrections to profiles, clusters and facts, and notes those that match nothing."""

    corrections: Sequence[Correction]
    extractions: Sequence[Extraction]
    profiles: Sequence[Profile]

    def __post_init__(self) -> None:
        self.unused: list[Correction] = []
        self._named: dict[tuple[str, ...], list[Profile]] = defaultdict(list)
        sides = ((c.first, c.second, *(each.partition("=")[2] for each in c.qualifiers)) for c in self.corrections)
        wanted = {_parse(side)[0] for each in sides for side in each}
        for profile in self.profiles if wanted else ():
            for name in wanted.intersection(map(fold, profile.names)):
                self._named[name].append(profile)

    def _find(self, reference: str) -> dict[tuple[int, int], Profile]:
        name, doc = _parse(reference)
        return {(p.doc, p.number): p for p in self._named[name] if doc in ("", self.extractions[p.doc].doc)}

    def _latest(self, action: str) -> list[Correction]:
        """Of several decisions about one pair, the last holds."""
        pairs = {frozenset(map(_parse, (c.first, c.second))): c for c in self.corrections if c.action not in _OF_FACTS}
        return [correction for correction in pairs.values() if correction.action == action]

    def mark_splits(self) -> None:
        for number, correction in enumerate(self._latest("split"), 1):
            first, second = self._find(correction.first), self._find(correction.second)
            self.unused += [] if first and second else [correction]
            for side, profiles in ((number, first), (-number, second)):
                for profile in profiles.values():
                    profile.sides += (side,)

    def merge(self, clusters: list[Cluster]) -> list[Cluster]:
        merges = self._latest("merge")
        holder = {(p.doc, p.number): cluster for cluster in (clusters if merges else ()) for p, _ in cluster.members}
        for correction in merges:
            first, second = (sorted(self._find(side)) for side in (correction.first, correction.second))
            if not first or not second:
                self.unused.append(correction)
                continue
            kept = holder[first[0]]
            for other in dict.fromkeys(holder[member] for member in first + second if holder[member] is not kept):
                for profile, reason in other.members:
                    kept.add(profile, reason or f"correction: merge with {correction.first}")
                    holder[profile.doc, profile.number] = kept
                other.members = []
        return [cluster for cluster in clusters if cluster.members]

    def correct_facts(self, facts: Sequence[KbFact], entities: Iterable[KbEntity], schema: Schema) -> None:
        corrections = [correction for correction in self.corrections if correction.action in _OF_FACTS]
        holder = {member[:2]: entity for entity in (entities if corrections else ()) for member in entity.members}
        touching = defaultdict(list)
        for fact in facts if corrections else ():
            touching[fact.subject].append(fact)
            touching[fact.object].append(fact)

        def entities_of(reference: str) -> set[str]:
            return {holder[member].id for member in self._find(reference)}

        for correction in corrections:
            subjects, objects = entities_of(correction.first), entities_of(correction.second)
            near = (fact for each in subjects for fact in touching[each])
            found = [fact for fact in near if self._means(correction, subjects, objects, fact, schema)]
            if correction.qualifiers:
                amend = set_qualifiers if correction.action == "qualify" else remove_qualifiers
                found = [
                    fact for fact in found if amend(fact, parse_qualifiers(correction.qualifiers, False), entities_of)
                ]
            else:
                for fact in found:
                    fact.status = "rejected"
            self.unused += [] if found else [correction]

    def _means(
        self, correction: Correction, subjects: set[str], objects: set[str], fact: KbFact, schema: Schema
    ) -> bool:
        slot = schema.slots[correction.slot]
        if slot.is_string:
            language = load_language(self.extractions[fact.evidence[0].doc].language)
            written = value_key(slot.kind, correction.second, language)
            held = (
                value_key(slot.kind, value, language)
                for value in {fact.object, *(e.statement.value for e in fact.evidence)}
            )
            return fact.slot == slot.name and any(
                key == written or refines(slot.kind, key, written, language) for key in held
            )
        if fact.slot == slot.name and fact.subject in subjects and fact.object in objects:
            return True
        is_inverse = schema.slots[fact.slot].inverse_for(slot.subject) == slot.name
        return is_inverse and fact.subject in objects and fact.object in subjects
