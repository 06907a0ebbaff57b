"""FollowTheMoney entities, for Aleph and OpenSanctions. A tie is an entity too, one for each spell."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from msgspec.structs import replace

from kbp.core.files import resource_rows
from kbp.core.schema import Slot
from kbp.core.times import brief, is_before
from kbp.export.source import Source
from kbp.export.tables import create
from kbp.extraction.mentions.places import load_places
from kbp.query.harmless import json_text
from kbp.query.records import Spell, Tenure
from kbp.query.rows import EntityRow, FactRow
from kbp.query.timeline import is_on_board

Properties = dict[str, Sequence[str | None]]
_TERMS = {slot: terms for slot, *terms in resource_rows("schemas/followthemoney.tsv")}
_SCHEMATA = {"PER": "Person", "ORG": "Organization", "GPE": "PublicBody"}


def write(source: Source, folder: Path) -> None:
    with create(folder / "entities.ftm.json") as file:
        file.writelines(json_text(each) + "\n" for each in _entities(source))


def _entities(source: Source) -> Iterator[dict[str, object]]:
    """Ties first, since they show which organisations are owned and which places act."""
    properties: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    owned: set[str | None] = set()
    tied, leading = set(), set()
    for fact, evidence, spells in source.facts():
        slot, terms = source.schema.slots[fact.slot], _TERMS.get(fact.slot, [])
        if slot.tie == "staff":
            leading |= {frozenset([fact.subject_id, fact.object_id])} if slot.implies else set()
        elif len(terms) == 1 or slot.is_string:
            name, value = _property(fact, slot, *terms)
            properties[fact.subject_id][name].append(value)
        else:
            schema, first, second, *rest = terms or ["UnknownLink", "subject", "object", f"role={_words(slot)}"]
            ends: Properties = {first: [_id(fact.subject_id)], second: [_id(fact.object_id or "")]}
            ends |= {name: [value] for name, _, value in (each.partition("=") for each in rest)}
            tied |= {fact.subject_id, fact.object_id}
            owned.update(ends.get("asset", ()))
            yield from (_tie(schema, ends, spell, evidence[spell.evidence].quote) for spell in spells or [Spell()])
    for post in _jobs(source.posts()):
        if post.organisation:
            tied.add(post.organisation.id)
            leads = frozenset([post.person.id, post.organisation.id]) in leading
            yield _post(post, post.organisation.id, leads, source.quote(post.fact.number, post.spell))
    for entity in source.entities():
        if entity.type in ("PER", "ORG") or entity.id in tied:
            schema = "Company" if _id(entity.id) in owned else _SCHEMATA.get(entity.type, "LegalEntity")
            yield _entity(entity.id, schema, _names(entity, properties.pop(entity.id, {})))


def _jobs(posts: Iterable[Tenure]) -> Iterator[Tenure]:
    """Someone's only title at a place and their only time of work there are one job, if the dates agree."""
    for _, own in groupby(posts, key=lambda post: post.person.id):
        by_place = defaultdict(list)
        for post in own:
            by_place[post.organisation].append(post)
        for held in by_place.values():
            work, *titled = sorted(held, key=lambda post: bool(post.title))
            is_pair = len(titled) == 1 and titled[0].title and not work.title
            spell = _joined(titled[0].spell, work.spell) if is_pair else None
            yield from [replace(titled[0], spell=spell)] if spell else held


def _joined(title: Spell, work: Spell) -> Spell | None:
    """None if they start or end apart, as with a promotion."""
    if any(a and b and a[:4] != b[:4] for a, b in ((title.start, work.start), (title.end, work.end))):
        return None
    start, end, at = title.start or work.start, title.end or work.end, title.at + work.at
    as_of = max(title.as_of or "", work.as_of or "")
    is_outside = any(is_before(date, start or "") or is_before(end or "", date) for date in (*at, as_of, start or ""))
    if is_outside or (title.past and not work.past and work.as_of):
        return None
    return replace(title, start=start, end=end, at=at, as_of=as_of or None, past=title.past or work.past)


def _post(post: Tenure, place: str, leads: bool, quote: str) -> dict[str, object]:
    """In FollowTheMoney, a Directorship is any control of an organisation, by an officer as by a board."""
    is_director = is_on_board(post) or leads
    schema, *ends = (
        ("Directorship", "director", "organization") if is_director else ("Employment", "employee", "employer")
    )
    return _tie(
        schema, {ends[0]: [_id(post.person.id)], ends[1]: [_id(place)], "role": [post.title]}, post.spell, quote
    )


def _tie(schema: str, ends: Properties, spell: Spell, quote: str) -> dict[str, object]:
    dates: Properties = {"startDate": [spell.start], "endDate": [spell.end], "date": [*spell.at, spell.as_of]}
    properties = ends | {name: [brief(date) for date in values if date] for name, values in dates.items()}
    if schema == "Ownership":
        properties["percentage"] = [spell.stake and spell.stake.removesuffix("%")]
    if schema != "Family":  # It has no status.
        properties["status"] = ["past"] * spell.past
    key = hashlib.blake2b(json_text([schema, properties]).encode(), digest_size=8).hexdigest()
    return _entity(f"Tie_{key}", schema, properties | {"summary": [quote]})


def _property(fact: FactRow, slot: Slot, name: str = "") -> tuple[str, str]:
    """What has no property of its own, or does not fit it, becomes a note."""
    value = fact.object
    if name.endswith("*"):
        codes = [place.country or place.id for place in load_places(()).lookup(value) if place.level == "country"]
        value = next((code[:2].lower() for code in codes if len(code.partition("-")[0]) == 2), "")
    elif slot.kind == "date":
        value = "" if value.startswith("X") else brief(value)
    return (name.rstrip("*"), value) if name and value else ("notes", f"{_words(slot)}: {fact.object}")


def _words(slot: Slot) -> str:
    return slot.name.partition(":")[2].replace("_", " ")


def _names(entity: EntityRow, stated: dict[str, list[str]]) -> Properties:
    # What is all in lower case comes from an address or a handle.
    others = [name for name in entity.names if name != entity.name and not name.islower()]
    # A bare surname would match far too many people in a screening.
    weak = [name for name in others if entity.type == "PER" and " " not in name]
    aliases = [*(name for name in others if name not in weak), *stated.get("alias", ())]
    wikidata = [link.partition(":")[2] for link in entity.links if link.startswith("Wikidata:")]
    return {"name": [entity.name], **stated, "alias": aliases, "weakAlias": weak, "wikidataId": wikidata}


def _id(key: str) -> str:
    """FollowTheMoney allows no underscore."""
    return key.replace("_", "-")


def _entity(key: str, schema: str, properties: Properties) -> dict[str, object]:
    values = {name: list(dict.fromkeys(filter(None, each))) for name, each in properties.items()}
    return {"id": _id(key), "schema": schema, "properties": {name: each for name, each in values.items() if each}}
