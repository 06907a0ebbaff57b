"""GraphML, for Gephi, Cytoscape, NetworkX and igraph."""

from collections.abc import Iterator, Mapping
from html import escape
from pathlib import Path

from msgspec import structs

from kbp.export.graph import VALUE, target
from kbp.export.source import Source
from kbp.export.tables import create
from kbp.query.harmless import flat
from kbp.query.spells import extent

_KEYS = {
    "node": dict.fromkeys(("label", "type", "level", "names", "links"), "string")
    | {"documents": "int", "mentions": "int"},
    "edge": dict.fromkeys(("label", "status", "quote", "location", "spells", "from", "to"), "string")
    | {"confidence": "double", "statements": "int", "past": "boolean"},
}


def write(source: Source, folder: Path) -> None:
    with create(folder / "kb.graphml") as file:
        file.writelines(line + "\n" for line in _lines(source))


def _lines(source: Source) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
    for tag, keys in _KEYS.items():
        for name, kind in keys.items():
            yield f'<key id="{tag[0]}_{name}" for="{tag}" attr.name="{name}" attr.type="{kind}"/>'
    yield '<graph edgedefault="directed">'
    for entity in source.entities():
        yield _element("node", f'id="{entity.id}"', structs.asdict(entity) | {"label": entity.name})
    for fact, _, spells in source.facts():
        if not fact.object_id:
            yield _element("node", f'id="{target(fact)}"', {"label": fact.object, "type": VALUE})
        ends = f'id="Fact_{fact.fact}" source="{fact.subject_id}" target="{target(fact)}"'
        time = dict(zip(("from", "to"), extent(spells), strict=True))
        time["past"] = "true" if spells and all(spell.past for spell in spells) else None
        yield _element("edge", ends, structs.asdict(fact) | time | {"label": fact.slot})
    yield "</graph>\n</graphml>"


def _element(tag: str, attributes: str, values: Mapping[str, object]) -> str:
    texts = ((name, flat(values.get(name))) for name in _KEYS[tag])
    data = "".join(f'<data key="{tag[0]}_{name}">{escape(text, quote=False)}</data>' for name, text in texts if text)
    return f"<{tag} {attributes}>{data}</{tag}>"
