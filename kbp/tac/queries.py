"""Query files, and the expansion of an LDC query into one slot-filling query for each entry point."""

import json
import re
import uuid
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from kbp.core.errors import KbpError
from kbp.core.files import read_text
from kbp.core.schema import Slot
from kbp.tac.predicates import find_predicate
from kbp.tac.spans import DocSpan, format_spans
from kbp.tac.tables import whole_number


class Query(NamedTuple):
    """One entry point, and the slot to fill at each hop."""

    id: str
    ldc_id: str  # The query that it came from.
    name: str
    entry: DocSpan
    slots: tuple[Slot, ...]


def _digest(text: str, length: int) -> str:
    return str(uuid.uuid3(uuid.UUID(int=0), json.dumps(text, ensure_ascii=False)[1:-1]))[-length:]


def entry_point_id(ldc_id: str, entry: DocSpan, slots: Iterable[Slot]) -> str:
    year = match[1] if (match := re.match(r"CS(\d\d)_", ldc_id)) else "16"
    language = entry.doc[:3] if entry.doc.startswith(("CMN", "SPA")) else "ENG"
    key = ":".join([entry.doc, str(entry.start), str(entry.end), *(slot.name for slot in slots)])
    return f"CSSF{year}_{language}_{_digest(key, 10)}"


def next_hop_id(query_id: str, filler: str, filler_spans: Iterable[DocSpan]) -> str:
    """The id of the hop-1 query that is asked of an answer."""
    return f"{query_id}_{_digest(f'{query_id}:{filler}:{format_spans(sorted(filler_spans))}', 12)}"


def read_queries(path: Path) -> dict[str, Query]:
    """The slot-filling queries of a file, by id. LDC queries are expanded."""
    text = read_text(path)
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise KbpError(f"{path}: not a well-formed query file: {error}") from error
    queries: dict[str, Query] = {}
    for number, element in enumerate(root.iter("query"), 1):
        try:
            for query in _expand(element):
                queries.setdefault(query.id, query)
        except ValueError as error:
            raise KbpError(f"{path}, query {element.get('id') or number}: {error}") from error
    if not queries:
        raise KbpError(f"{path}: it holds no <query>")
    return queries


def _field(element: Element, tag: str) -> str:
    if not (text := element.findtext(tag, "").strip()):
        raise ValueError(f"<{element.tag}> has no <{tag}>")
    return text


def _slot(written: str) -> Slot:
    if slot := find_predicate(written.lower(), "", 2016).slot:
        return slot
    raise ValueError(f"{written} is not a slot")


def _expand(element: Element) -> Iterable[Query]:
    if not (given_id := element.get("id", "").strip()):
        raise ValueError("it has no id")
    tags = ["slot0", "slot1"] if element.findtext("slot1", "").strip() else ["slot0"]
    slots = tuple(_slot(_field(element, tag)) for tag in tags)
    for mention in list(element.iter("mention")) or [element]:
        start, end = (whole_number(_field(mention, tag), f"<{tag}>") for tag in ("beg", "end"))
        if end < start:
            raise ValueError(f"<end> {end} is before <beg> {start}")
        entry = DocSpan(_field(mention, "docid"), start, end)
        query_id = given_id if mention is element else entry_point_id(given_id, entry, slots)
        yield Query(query_id, given_id, _field(mention, "name"), entry, slots)


def format_queries(queries: Iterable[Query]) -> str:
    """A file of slot-filling queries."""
    root = Element("query_set")
    for query in sorted(queries, key=lambda query: query.id):
        element = SubElement(root, "query", id=query.id)
        fields = {"name": query.name, "docid": query.entry.doc, "beg": query.entry.start, "end": query.entry.end}
        fields["enttype"] = query.slots[0].subject.lower()
        for tag, value in (fields | {f"slot{hop}": slot.name for hop, slot in enumerate(query.slots)}).items():
            SubElement(element, tag).text = str(value)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, encoding="unicode")}'
