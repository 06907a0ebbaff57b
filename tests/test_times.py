"""Spells, from the store to the answers and the exports."""

import csv
import datetime
import json

import networkx as nx
import pyarrow.parquet as pq
import pytest
from rdflib import Graph, Namespace

from kbp import KB, KbpError
from kbp.cli import main
from kbp.documents.document import Document
from kbp.store.write import save

STATEMENTS = [
    "Ann Roe per:title chief executive {post_at=Acme, from=2001, to=2008-06, past=2020}",
    "Ann Roe per:employee_or_member_of Acme {from=2001, to=2008-06, past=2020}",
    "Acme org:top_members_employees Ann Roe {from=2001, to=2008-06, past=2020}",
    "Ann Roe per:title director {post_at=Brill, from=2010, as_of=2020}",
    "Ann Roe per:employee_or_member_of Corvane {role=board member, from=2012}",
    "Ann Roe per:spouse Bob Day {from=1991, to=1999, past=2020}",
    "Ann Roe per:date_of_birth 1960-XX-XX",
    "Ann Roe per:origin French",
    "Ann Roe per:charges fraud",
    "Bob Day per:title sales director {post_at=Acme, from=1995}",
    "Cy Poe per:employee_or_member_of Acme",
    "Acme org:shareholders Cy Poe {stake=5%, at=2001}",
    "Acme org:shareholders Cy Poe {stake=9%, at=2004}",
    "Acme org:founded_by Cy Poe",
]


@pytest.fixture(scope="module")
def kb(tmp_path_factory, record, assemble):
    made = assemble(extraction := record("a", *STATEMENTS))
    raw = "".join(mention.text.ljust(50) for mention in extraction.mentions)
    save(out := tmp_path_factory.mktemp("kb"), made, [Document("a", raw, source="a.txt")])
    with KB(out) as opened:
        yield opened


@pytest.mark.parametrize(
    ("as_of", "include", "expected"),
    [
        (None, "open", {"Bob Day": "", "Ann Roe": "", "Cy Poe": ""}),
        (2005, "known", {"Ann Roe": "yes"}),
        ("2008", "open", {"Ann Roe": "yes", "Bob Day": "possibly"}),
        ("2001-03", "open", {"Bob Day": "possibly", "Ann Roe": "possibly"}),
        (datetime.date(2008, 7, 1), "undated", {"Bob Day": "possibly", "Cy Poe": "undated"}),
        (1990, "open", {}),
    ],
)
def test_who_was_there(kb, as_of, include, expected):
    posts = kb.posts("Acme", as_of=as_of, include=include)
    assert [(post.person.name, post.spell.holds) for post in posts] == list(expected.items())


def test_posts_by_title(kb):
    assert [post.organisation.name for post in kb.posts("Ann Roe", title="board")] == ["Brill", "Corvane"]
    assert [post.person.name for post in kb.posts(title="CEO")] == ["Ann Roe"]
    assert len(kb.posts()) == 5


def test_a_later_stake_ends_an_earlier_one(kb):
    (fact,) = kb.facts("Acme", "shareholders", as_of=2010)
    assert [spell.stake for spell in fact.spells] == ["9%"]


def test_walks_keep_to_their_date(kb):
    assert [len(kb.follow("Bob Day", "spouse", as_of=year)) for year in (1995, 2005)] == [1, 0]
    assert [len(kb.paths("Bob Day", "Acme", as_of=year)) for year in (1995, 2005, None)] == [0, 0, 1]
    assert kb.facts("Ann Roe", "date_of_birth", as_of=1900)
    with pytest.raises(KbpError, match="no date"):
        kb.facts(as_of="last May")


def test_a_timeline(kb, capsys):
    assert main(["query", "timeline", "Ann Roe", "--kb", str(kb.folder)]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines() if '"' not in line]
    assert lines[1:] == [
        "in 1960 per:date_of_birth 1960-XX-XX 0.80",
        "1991 1999 past per:spouse Bob Day 0.80",
        "2001 2008-06 past per:title chief executive, Acme 0.80",
        "2010 as of 2020 per:title director, Brill 0.80",
        "2012 per:employee_or_member_of board member, Corvane 0.80",
    ]


def test_posts_as_csv_say_how_undated_facts_are_treated(kb, capsys):
    assert main(["query", "posts", "--as-of", "2005", "--format", "csv", "--kb", str(kb.folder)]) == 0
    out, err = capsys.readouterr()
    assert [row[:5] for row in csv.reader(out.splitlines())][:2] == [
        ["person", "title", "organisation", "from", "to"],
        ["Ann Roe", "chief executive", "Acme", "2001-XX-XX", "2008-06-XX"],
    ]
    assert "--include undated" in err


def test_every_export_has_the_spells(kb, tmp_path):
    for name in ("jsonl", "csv", "parquet", "neo4j", "graphml", "turtle"):
        kb.export(name, tmp_path)
    rows = [json.loads(line) for line in (tmp_path / "spells.jsonl").read_text().splitlines()]
    assert {"from": "2001-XX-XX", "to": "2008-06-XX", "past": True, "post_at": "Acme"}.items() <= next(
        row for row in rows if row["post_at"] == "Acme" and row["past"]
    ).items()
    expected = [row["from"] or "" for row in rows]
    assert [each or "" for each in pq.read_table(tmp_path / "spells.parquet")["from"].to_pylist()] == expected
    for name in ("spells.csv", "neo4j-spells.csv"):
        assert [row["from"] for row in csv.DictReader((tmp_path / name).read_text().splitlines())] == expected
    edges = [data for *_, data in nx.read_graphml(tmp_path / "kb.graphml").edges(data=True)]
    assert [(e["from"], e["to"], e["past"]) for e in edges if e["label"] == "per:spouse"] == [
        ("1991-XX-XX", "1999-XX-XX", True)
    ]
    assert set(map(str, Graph().parse(tmp_path / "kb.ttl").objects(None, Namespace("urn:kbp:term:").stake))) == {
        "5%",
        "9%",
    }


@pytest.fixture(scope="module")
def ftm(kb, tmp_path_factory):
    (path,) = kb.export("ftm", tmp_path_factory.mktemp("ftm"))
    return {entity["id"]: entity for entity in map(json.loads, path.read_text().splitlines())}


def test_ties_in_followthemoney(ftm):
    shown = ("role", "relationship", "percentage", "startDate", "endDate")
    ties = [e for key, e in ftm.items() if key.startswith("Tie")]
    assert sorted(
        " ".join([e["schema"], *(v for name in shown for v in e["properties"].get(name, ()))]) for e in ties
    ) == [
        "Directorship board member 2012",
        "Directorship chief executive 2001 2008-06",
        "Directorship director 2010",
        "Employment",
        "Employment sales director 1995",
        "Family spouse 1991 1999",
        "Ownership shareholder 5",
        "Ownership shareholder 9",
        "UnknownLink founded by",
    ]


@pytest.mark.parametrize(
    ("title", "expected"),
    [("as_of=2020", [(["clerk"], ["2011"])]), ("from=2015", [(None, ["2011"]), (["clerk"], ["2015"])])],
)
def test_one_job_is_one_record_in_followthemoney(tmp_path, record, assemble, title, expected):
    statements = (
        f"Ann Roe per:title clerk {{post_at=Acme, {title}}}",
        "Ann Roe per:employee_or_member_of Acme {from=2011}",
    )
    made = assemble(extraction := record("a", *statements))
    raw = "".join(mention.text.ljust(50) for mention in extraction.mentions)
    save(tmp_path, made, [Document("a", raw, source="a.txt")])
    with KB(tmp_path) as opened:
        (path,) = opened.export("ftm", tmp_path / "ftm")
    jobs = [e["properties"] for e in map(json.loads, path.read_text().splitlines()) if e["schema"] == "Employment"]
    assert [(job.get("role"), job["startDate"]) for job in jobs] == expected


def test_a_mail_address_gives_followthemoney_no_alias(tmp_path):
    (tmp_path / "cv.md").write_text(
        "# Odile Fenwick\nLeeds, UK | odile@fenwick.example\n\nFenwick works for Brill Bank.\n"
    )
    main(["run", str(tmp_path / "cv.md"), "--out", str(tmp_path / "kb")])
    with KB(tmp_path / "kb") as opened:
        (path,) = opened.export("ftm", tmp_path / "ftm")
    people = [e["properties"] for e in map(json.loads, path.read_text().splitlines()) if e["schema"] == "Person"]
    assert [name for each in people for name in each.get("weakAlias", ())] == ["Fenwick"]


def test_followthemoney_accepts_every_value(ftm):
    model = pytest.importorskip("followthemoney").model
    for entity in ftm.values():
        schema = model.get(entity["schema"])
        schema.validate(entity)
        cleaned = model.get_proxy(entity, cleaned=False).properties
        assert {name: set(values) for name, values in cleaned.items()} == {
            name: set(values) for name, values in entity["properties"].items()
        }
        for prop, values in ((schema.get(name), values) for name, values in cleaned.items()):
            assert not prop.range or all(model.get(ftm[key]["schema"]).is_a(prop.range) for key in values)
