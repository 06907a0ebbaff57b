"""RDF Turtle, in schema.org's terms where it has them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from kbp.core.files import resource_rows
from kbp.core.schema import Slot
from kbp.export.source import Source
from kbp.export.tables import create
from kbp.query.harmless import json_text as literal  # A JSON string is also a Turtle string.
from kbp.query.records import Entity, Spell
from kbp.query.rows import EntityRow, EvidenceRow, FactRow

_PREFIXES = {
    "": "urn:kbp:entity:",
    "kbp": "urn:kbp:term:",
    "schema": "https://schema.org/",
    "owl": "http://www.w3.org/2002/07/owl#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}
_TERMS = {name: f"schema:{term}" for term, names in resource_rows("schemas/schema-org.tsv") for name in names.split()}
_LINKS = {"wikidata": "http://www.wikidata.org/entity/{}", "geonames": "https://sws.geonames.org/{}/"}
_DATE = re.compile(r"(?P<date>\d{4}-\d\d-\d\d)|(?P<gYearMonth>\d{4}-\d\d)-XX|(?P<gYear>\d{4})-XX-XX")


def write(source: Source, folder: Path) -> None:
    with create(folder / "kb.ttl") as file:
        file.writelines(f"@prefix {prefix}: <{iri}> .\n" for prefix, iri in _PREFIXES.items())
        for entity in source.entities():
            file.write("\n" + " ;\n    ".join(_entity(entity)) + " .\n")
        for fact, evidence, spells in source.facts():
            file.writelines(f"\n{line} .\n" for line in _fact(fact, source.schema.slots[fact.slot], evidence, spells))


def _entity(entity: EntityRow) -> Iterator[str]:
    yield f":{entity.id} a {_TERMS.get(entity.level) or _TERMS[entity.type]}"
    yield f"schema:name {literal(entity.name)}"
    yield from (f"schema:alternateName {literal(name)}" for name in entity.names if name != entity.name)
    yield from (f"owl:sameAs <{_link(link)}>" for link in entity.links)


def _link(link: str) -> str:
    kb, _, key = quote(link, safe=":/?&=#%@+,;").partition(":")
    if kb.lower() in ("http", "https", "urn"):
        return f"{kb}:{key}"
    return _LINKS.get(kb.lower(), f"urn:kbp:link:{kb}:{{}}").format(key)


def _fact(fact: FactRow, slot: Slot, evidence: Sequence[EvidenceRow], spells: Sequence[Spell]) -> Iterator[str]:
    """The triple if it was kept, and a statement about it that holds its confidence and evidence."""
    subject, filler = f":{fact.subject_id}", f":{fact.object_id}" if fact.object_id else _value(fact.object, slot)
    predicate = _TERMS.get(slot.name) or "kbp:" + re.sub(r"\W", "_", slot.name)
    if fact.status == "kept":
        yield f"{subject} {predicate} {filler}"
        if fact.object_id and (inverse := _TERMS.get(slot.inverse_for(slot.objects[0]))):
            yield f"{filler} {inverse} {subject}"
    claim = f"[] a rdf:Statement ; rdf:subject {subject} ; rdf:predicate {predicate} ; rdf:object {filler}"
    verdict = f'kbp:slot {literal(slot.name)} ; kbp:confidence {fact.confidence:.4f} ; kbp:status "{fact.status}"'
    parts = [("kbp:spell", _spell(each)) for each in spells] + [("kbp:evidence", _evidence(each)) for each in evidence]
    yield " ;\n    ".join([claim, verdict, *(f"{term} [ {' ; '.join(lines)} ]" for term, lines in parts)])


def _value(value: str, slot: Slot) -> str:
    return _date(value) if "DATE" in slot.objects else literal(value)


def _spell(spell: Spell) -> Iterator[str]:
    yield f"a schema:Role ; kbp:past {literal(spell.past)}"
    dates = ("schema:startDate", spell.start), ("schema:endDate", spell.end), ("kbp:asOf", spell.as_of)
    yield from (f"{term} {_date(date)}" for term, date in (*dates, *(("kbp:at", each) for each in spell.at)) if date)
    strings = ("kbp:stake", spell.stake), ("schema:roleName", spell.role)
    yield from (f"{term} {literal(value)}" for term, value in strings if value)
    if isinstance(spell.post_at, Entity):
        yield f"kbp:postAt :{spell.post_at.id}"


def _date(value: str) -> str:
    if (date := _DATE.fullmatch(value)) and date.lastgroup:
        return f'"{date[date.lastgroup]}"^^xsd:{date.lastgroup}'
    return literal(value)


def _evidence(each: EvidenceRow) -> Iterator[str]:
    yield f"a schema:Quotation ; schema:text {literal(each.quote)} ; kbp:confidence {each.confidence:.4f}"
    yield f"kbp:doc {literal(each.doc)} ; kbp:location {literal(each.location)}"
    yield f"kbp:start {each.start} ; kbp:end {each.end}"
    yield from (f"kbp:validator {literal(name)}" for name in each.validators)
    yield from (
        f"kbp:qualifier [ rdf:value {literal(q)} ; kbp:confidence {p:.4f} ]" for q, p in each.qualifiers.items()
    )
    yield from (f"kbp:pattern {literal(pattern)}" for pattern in each.patterns)
