"""The page as one HTML file, with its data inside. It needs no server and holds only what it shows."""

import re
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256

from msgspec import json, structs

from kbp.api.kb import KB
from kbp.core.errors import KbpError
from kbp.query.records import Entity, Evidence, Fact, Identity, Naming
from kbp.viewer import STATIC, security_policy
from kbp.viewer.timeline import timeline_rows
from kbp.viewer.views import View, run_summary

MAX_FACTS = 50_000
MAX_STATEMENTS = 10  # Of each fact.
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(.+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_STYLE = re.compile(r'<link rel="stylesheet" href="(.+)">')
_SCRIPT = '<script type="module" src="served.js"></script>'


def choose_facts(kb: KB, around: str | None = None, hops: int = 1, min_confidence: float = 0.0) -> list[Fact]:
    """All kept facts, or those among and of the entities that are at most `hops` from one."""
    if around is None:
        facts = kb.facts(min_confidence=min_confidence, limit=MAX_FACTS + 1)
    else:
        graph = kb.neighbourhood(around, hops=hops, min_confidence=min_confidence, limit=MAX_FACTS + 2)
        facts = list(graph.facts)
        for entity in graph.entities:
            if len(facts) <= MAX_FACTS:
                strings = (slot for slot in kb.slots(entity) if kb.schema.slots[slot].is_string)
                facts += [fact for slot in strings for fact in kb.facts(entity, slot, min_confidence=min_confidence)]
    if len(facts) > MAX_FACTS:
        raise KbpError(
            f"a report holds at most {MAX_FACTS:,} facts; choose fewer with --around, --hops or --min-confidence"
        )
    return sorted(facts, key=lambda fact: fact.number)


def render_report(kb: KB, facts: Sequence[Fact], whole_documents: bool = False) -> str:
    head, _, body = _read("index.html").partition(_SCRIPT)
    style, script = "".join(map(_read, _STYLE.findall(head))), _bundle("embedded.js", set())
    data = json.encode(_data(kb, facts, whole_documents)).decode().replace("<", r"\u003c")  # No text can end the tag.
    return (
        f"{_STYLE.sub('', head).rstrip()}\n"
        f'<meta http-equiv="Content-Security-Policy" content="{security_policy(_hash(script), _hash(style))}">\n'
        f'<style>{style}</style>\n<script type="module">{script}</script>\n'
        f'<script type="application/json" id="data">{data}</script>{body}'
    )


def _data(kb: KB, facts: Sequence[Fact], whole_documents: bool) -> View:
    entities = {end.id: end for fact in facts for end in _ends(fact)}
    documents: dict[str, str] = {}
    namings: dict[Naming, int] = {}  # Each is held once, however many facts rest on it.

    def identity(each: Identity) -> View:
        return structs.asdict(each) | {"naming": namings.setdefault(each.naming, len(namings))}

    def naming(each: Naming) -> View:
        context = {"context": structs.replace(kb.context(each), text="")} if whole_documents else {}
        return {"doc": each.doc, "location": each.location, "quote": each.quote, **context}

    def statement(evidence: Evidence) -> View:
        shown = ("doc", "location", "date", "confidence", "validators", "patterns")
        context, line = evidence.quote, {}
        if whole_documents:
            whole = kb.context(evidence)
            if evidence.quote.text != " ".join(whole.text[slice(*whole.sentence or (0, 0))].split()):
                line = {"quote": evidence.quote}
            documents[evidence.doc], context = whole.text, structs.replace(whole, text="")
        identities = list(map(identity, evidence.identities))
        return {name: getattr(evidence, name) for name in shown} | {"context": context, "identities": identities} | line

    def row(fact: Fact) -> View:
        filler: View = {"object": fact.object}
        if isinstance(fact.object, Entity):
            filler = {"object": fact.object.id, "inverse": kb.schema.slots[fact.slot].inverse_for(fact.object.type)}
        support = {"confidence": fact.confidence, "statements": fact.statements, "spells": fact.spells}
        evidence = [statement(each) for each in kb.evidence(fact, limit=MAX_STATEMENTS)]
        return {"subject": fact.subject.id, "slot": fact.slot, **filler, **support, "evidence": evidence}

    rows, held = [row(fact) for fact in facts], {fact.number for fact in facts}
    dated = {end.id for fact in facts if fact.spells for end in _ends(fact)}
    return {
        "summary": run_summary(kb) | {"held": len(facts)},
        "slots": list(kb.schema.slots),
        "entities": [structs.asdict(entities[key]) | {"names": kb.names(key)} for key in sorted(entities)],
        "facts": rows,
        "timelines": {key: timeline_rows(kb, entities[key], 0.0, held) for key in sorted(dated)},
        "documents": list(documents.items()),
        "namings": list(map(naming, namings)),
    }


def _ends(fact: Fact) -> list[Entity]:
    named = fact.subject, fact.object, *(spell.post_at for spell in fact.spells)
    return [each for each in named if isinstance(each, Entity)]


def _bundle(module: str, done: set[str]) -> str:
    """A module after all that it imports, in one scope. So no two modules may define the same name."""
    if module in done:
        return ""
    done.add(module)
    source = _read(module)
    return "".join(_bundle(each, done) for each in _IMPORT.findall(source)) + _EXPORT.sub("", _IMPORT.sub("", source))


def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
