import csv
import errno
import json
import re
import sys

import networkx as nx
import pyarrow.parquet as pq
import pytest
from rdflib import OWL, RDF, Graph, Literal, Namespace, URIRef, namespace

from kbp import KB, KbpError
from kbp.cli import main
from kbp.core.files import resource_rows
from kbp.core.schema import TAC
from kbp.documents.document import Document
from kbp.export.formats import FORMATS
from kbp.export.source import Source
from kbp.query.harmless import visible
from kbp.store.write import save

ODD = '=Odd\x1b[2J "Corp", <b>&amp; ]]> \\ ;\r\n\0\x85\u2028\uffff 中😀'
TERM, ENTITY = Namespace("urn:kbp:term:"), Namespace("urn:kbp:entity:")
SDO, XSD = Namespace("https://schema.org/"), Namespace("http://www.w3.org/2001/XMLSchema#")
TABLES = ("entities", "facts", "evidence")
STATEMENTS = [
    "Ann Roe per:spouse Bob Day 0.9",
    "Ann Roe per:date_of_birth 1950-XX-XX",
    "Ann Roe per:date_of_birth 1961-02-03 0.5",
    "Oddity org:founded_by Ann Roe 0.6",
    "Ann Roe per:children Cy Roe",
    "Cy Roe per:city_of_birth Leeds",
    "Cy Roe per:charges fraud",
    "Ann Roe per:spouse Bob Day 0.95",
]


def written_out(extraction):
    raw = "".join(mention.text.ljust(50) for mention in extraction.mentions).replace("Oddity", '-"O\x07\\"')
    return Document(extraction.doc, raw, source=f"@{extraction.doc}.csv", part="row 3")


@pytest.fixture(scope="module")
def kb(tmp_path_factory, record, assemble):
    """It has 5 entities, and 6 kept facts with 7 statements."""
    made = assemble(record("a", *STATEMENTS))
    named = {entity.name: entity for entity in made.entities.values()}
    named["Oddity"].name, named["Oddity"].links = ODD, ("REF:a<b>", "https://example.org/odd")
    named["Leeds"].level, named["Leeds"].links = "city", ("GeoNames:2644688", "Wikidata:Q39121")
    save(out := tmp_path_factory.mktemp("kb"), made, map(written_out, made.extractions))
    with KB(out) as opened:
        yield opened


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, strict=True))


def read_jsonl(kb, folder, **options):
    kb.export("jsonl", folder, **options)
    return [list(map(json.loads, (folder / f"{name}.jsonl").read_text("utf-8").splitlines())) for name in TABLES]


def test_json_lines_hold_all_that_the_api_shows(kb, tmp_path):
    entities, facts, evidence = read_jsonl(kb, tmp_path)
    assert (len(entities), len(facts), len(evidence)) == (5, 6, 7)
    assert {row["id"]: row["names"] for row in entities} == {each.id: kb.names(each) for each in kb.entities()}
    assert [(row["subject"], row["slot"], row["object"], row["confidence"], row["quote"]) for row in facts] == [
        (f.subject.name, f.slot, str(f.object), f.confidence, kb.evidence(f)[0].quote.text) for f in kb.facts()
    ]
    assert [(row["fact"], row["location"], (row["start"], row["end"])) for row in evidence] == [
        (fact.number, each.location, each.sentence) for fact in kb.facts() for each in kb.evidence(fact)
    ]


@pytest.mark.parametrize(("options", "count"), [({"min_confidence": 0.7}, 5), ({"kept_only": False}, 7)])
def test_a_filter_applies_to_facts_and_their_evidence(kb, tmp_path, options, count):
    _, facts, evidence = read_jsonl(kb, tmp_path, **options)
    assert len(facts) == count
    assert {row["fact"] for row in evidence} == {row["fact"] for row in facts}


def test_parquet_equals_json_lines(kb, tmp_path, monkeypatch):
    monkeypatch.setattr("kbp.export.parquet._GROUP", 2)
    kb.export("parquet", tmp_path)
    for name, rows in zip(TABLES, read_jsonl(kb, tmp_path), strict=True):
        pairs = [
            {key: [*cell.items()] if isinstance(cell, dict) else cell for key, cell in row.items()} for row in rows
        ]
        assert pq.read_table(tmp_path / f"{name}.parquet").to_pylist() == pairs  # Arrow gives a map as pairs.


def test_csv_has_the_same_rows(kb, tmp_path):
    kb.export("csv", tmp_path)
    for name, expected in zip(TABLES, read_jsonl(kb, tmp_path), strict=True):
        for row, same in zip(read_csv(tmp_path / f"{name}.csv"), expected, strict=True):
            assert list(row) == list(same)
            simple = [column for column, value in same.items() if isinstance(value, str | int | float)]
            assert [row[column].removeprefix("'") for column in simple] == [visible(str(same[c])) for c in simple]


@pytest.mark.parametrize("format", ["csv", "neo4j"])
def test_no_cell_is_a_formula_or_has_a_control_character(kb, tmp_path, format):
    cells = [cell for path in kb.export(format, tmp_path) for row in read_csv(path) for cell in row.values()]
    assert "'" + visible(ODD) in cells
    assert all(cell.isprintable() and not cell.startswith(tuple("=+-@")) for cell in cells)


def test_graphml_loads_in_networkx(kb, tmp_path):
    graph = nx.read_graphml(*kb.export("graphml", tmp_path))
    labels = nx.get_node_attributes(graph, "label")
    assert {(labels[a], edge["label"], labels[b], edge["confidence"]) for a, b, edge in graph.edges(data=True)} == {
        (visible(fact.subject.name), fact.slot, str(fact.object), fact.confidence) for fact in kb.facts()
    }
    assert graph.nodes[kb.entity("Leeds").id]["links"] == "GeoNames:2644688; Wikidata:Q39121"
    assert graph.edges[kb.entity("Cy Roe").id, kb.entity("Leeds").id]["quote"] == "Cy Roe Leeds"


def test_neo4j_files_keep_the_importers_rules(kb, tmp_path):
    evidence, nodes, edges, _ = map(read_csv, kb.export("neo4j", tmp_path))
    ids = [row["id:ID"] for row in nodes] + [row[":ID"] for row in evidence]
    assert len(ids) == len(set(ids)) == 5 + 2 + 7
    assert all({row[":START_ID"], row[":END_ID"]} <= set(ids) and row[":TYPE"].isidentifier() for row in edges)
    assert {row["fact:int"] for row in edges} == {row["fact:int"] for row in evidence}
    parsers = {"int": int, "double": float}
    for column, cell in (item for row in nodes + edges + evidence for item in row.items()):
        assert re.fullmatch(r"\w*(:(ID|START_ID|END_ID|LABEL|TYPE|int|double|string\[\]))?", column)
        parsers.get(column.partition(":")[2], str)(cell or 0)
    assert [len(row["names:string[]"].split(";")) for row in nodes if "Odd" in row["name"]] == [2]


def test_turtle_loads_in_rdflib(kb, tmp_path):
    graph = Graph().parse(*kb.export("turtle", tmp_path, kept_only=False))
    ann, bob, cy, leeds, odd = (ENTITY[kb.entity(n).id] for n in ("Ann Roe", "Bob Day", "Cy Roe", "Leeds", "Oddity"))
    assert set(graph) >= {
        (ann, RDF.type, SDO.Person),
        (leeds, RDF.type, SDO.City),
        (odd, SDO.name, Literal(ODD)),
        (odd, SDO.founder, ann),
        (ann, SDO.spouse, bob),
        (bob, SDO.spouse, ann),
        (cy, SDO.parent, ann),
        (cy, TERM.per_charges, Literal("fraud")),
        (leeds, OWL.sameAs, URIRef("http://www.wikidata.org/entity/Q39121")),
        (leeds, OWL.sameAs, URIRef("https://sws.geonames.org/2644688/")),
        (odd, OWL.sameAs, URIRef("https://example.org/odd")),
        (odd, OWL.sameAs, URIRef("urn:kbp:link:REF:a%3Cb%3E")),
    }
    assert list(graph.objects(ann, SDO.birthDate)) == [Literal("1950", datatype=XSD.gYear)]
    outvoted = graph.value(predicate=TERM.status, object=Literal("outvoted"))
    assert graph.value(outvoted, RDF.object) == Literal("1961-02-03", datatype=XSD.date)
    assert float(graph.value(outvoted, TERM.confidence)) == 0.5
    assert graph.value(graph.value(outvoted, TERM.evidence), SDO.text) == Literal("Ann Roe 1961-02-03")


def test_the_table_of_terms_names_real_terms_and_slots():
    for term, names in resource_rows("schemas/schema-org.tsv"):
        assert term in namespace.SDO
        assert set(names.split()) <= {*TAC.slots, *TAC.entity_types, "city", "province", "country"}


@pytest.mark.parametrize("format", FORMATS)
def test_the_command_writes_a_kb_with_no_facts(kb, capsys, format):
    assert main(["export", format, "--kb", str(kb.folder), "--min-confidence", "1"]) == 0
    listed = capsys.readouterr().out.splitlines()
    assert listed and set(listed) <= set(map(str, (kb.folder / "export").iterdir()))


def test_a_failed_export_leaves_the_last_one(kb, tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = {path: path.read_bytes() for path in kb.export("csv", tmp_path)}
    monkeypatch.setattr(Source, "facts", full_disk)
    with pytest.raises(KbpError, match="No space left"):
        kb.export("csv", tmp_path)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_faults_are_explained(kb, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    monkeypatch.delitem(sys.modules, "kbp.export.parquet", raising=False)
    for format, message in ("xlsx", "choose one of"), ("csv", "needs a folder"), ("parquet", "pip install pyarrow"):
        with pytest.raises(KbpError, match=message):
            kb.export(format, tmp_path / "file")
