import csv
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from kbp.cli import main

QUESTIONS = [
    ["search"],
    ["search", "odd", "corp"],
    ["entity", "odd"],
    ["facts", "odd"],
    ["evidence", "odd"],
    ["follow", "singer", "employee_or_member_of"],
    ["paths", "singer", "odd"],
    ["around", "odd"],
]


@pytest.fixture
def query(folder, capsys):
    def ask(*arguments, status=0):
        assert main(["query", *arguments, "--kb", str(folder)]) == status
        return capsys.readouterr()

    return ask


def test_facts_come_with_their_sentences(query):
    out, err = query("facts", "Lovelcae", "--slot", "title")
    assert out.splitlines() == [
        "SUBJECT       SLOT       OBJECT         CONFIDENCE  STATEMENTS",
        "Ada Lovelace  per:title  mathematician  0.90        1",
        '    "Ada Lovelace goes with mathematician."  (d016.pdf, page 2)',
        "Ada Lovelace  per:title  writer         0.50        1",
        '    "Ada Lovelace goes with writer."  (d017.pdf, page 2)',
    ]
    assert err == "Took 'Lovelcae' to be 'Ada Lovelace' (ada).\n"


@pytest.mark.parametrize("question", QUESTIONS, ids=" ".join)
def test_every_format_keeps_a_name_harmless(query, kb, question):
    table, as_json, as_csv = (query(*question, "--format", name).out for name in ("table", "json", "csv"))
    assert not {"\x1b", "\u202e"} & set(table + as_json + as_csv)
    assert "=Odd\\u001b[2J" in table
    objects, rows = json.loads(as_json), list(csv.DictReader(as_csv.splitlines()))
    assert [list(row) for row in rows] == [list(each) for each in objects]
    assert any(kb.entity("odd").name in each.values() for each in objects)
    assert not any(cell.startswith("=") for row in rows for cell in row.values())


def test_evidence_lists_each_statement(query):
    rows = json.loads(query("evidence", "ada", "--slot", "spouse", "--all", "--format", "json").out)
    assert [(row["status"], row["confidence"]) for row in rows] == [("rejected", 0.95), ("kept", 0.9), ("kept", 0.7)]
    assert (rows[0]["validators"], rows[0]["patterns"]) == ({"svm": 0.75}, ["$ARG1 with $ARG2"])


def test_paths_are_numbered_with_their_hops(query):
    rows = json.loads(query("paths", "ada", "charles", "--format", "json").out)
    assert [(row["path"], row["hop"]) for row in rows] == [(1, 1), (1, 2), (2, 1), (2, 2)]


def test_an_entity_shows_its_names_and_reasons(query):
    lines = [" ".join(line.split()) for line in query("entity", "ada").out.splitlines()]
    assert {"names Ada Lovelace; Countess of Lovelace", "d001 Countess of Lovelace an alias"} <= set(lines)


def test_slots_are_listed_or_counted(query):
    assert len(json.loads(query("slots", "--format", "json").out)) == 65
    assert query("slots", "byron", "--format", "csv").out == "slot,facts\nper:parents,1\n"


def test_a_page_says_whether_there_is_more(query):
    first, rest = (query("facts", "ada", "--format", "json", "--limit", "4", "--offset", at) for at in "04")
    assert "--offset 4" in first.err and not rest.err
    whole = query("facts", "ada", "--format", "json", "--limit", "0")
    assert json.loads(first.out) + json.loads(rest.out) == json.loads(whole.out)


def test_an_empty_answer_is_still_json_or_csv(query):
    assert tuple(query("facts", "zoe", "--format", "json")) == ("[]\n", "Nothing was found.\n")
    assert query("facts", "zoe", "--format", "csv").out.startswith("fact,subject_id,subject,slot")


def test_faults_are_messages(query, tmp_path, capsys):
    assert "'GPE:Georgia'" in query("facts", "Georgia", status=1).err
    assert "--limit must be" in query("facts", "--limit", "-3", status=1).err
    assert main(["query", "search", "--kb", str(tmp_path)]) == 1
    assert "holds no knowledge base" in capsys.readouterr().err


def test_damage_that_shows_only_when_asking_is_a_message(store, tmp_path, capsys):
    path = store(tmp_path, {"a": ("PER", "Ann Roe")}, []) / "kb.sqlite"
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'words'"
        page, size = db.execute(query).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    assert main(["query", "search", "ann", "--kb", str(tmp_path)]) == 1
    assert "it is damaged" in capsys.readouterr().err


def test_it_starts_light(folder):
    command = [sys.executable, "-X", "importtime", "-m", "kbp", "query", "search", "zoe", "--kb", folder]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert "Zoë" in done.stdout
    imported = {line.split()[-1] for line in done.stderr.splitlines()}
    assert not imported & {"numpy", "spacy", "onnxruntime", "bs4", "dateparser", "pyarrow"}
