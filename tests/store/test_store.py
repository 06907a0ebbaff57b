import datetime
import json
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from kbp.core.errors import KbpError
from kbp.core.records import Extraction, LocalEntity, Mention, Statement
from kbp.core.schema import TAC, Schema, Slot
from kbp.documents.document import Document
from kbp.run.build import rebuild
from kbp.store.database import FILE, FORMAT, open_store, writing
from kbp.store.read import read_document, read_schema, read_summary
from kbp.store.results import Entry, add_text, complete_result, load_extraction, load_text
from kbp.store.write import save

DOCUMENTS = [Document(name, f"{name} 😀\r\n", date=datetime.date(2020, 1, 2), source=f"x/{name}.txt") for name in "ab"]


@pytest.fixture
def kb(record, assemble):
    first = record("a", "Zoë Roe per:employee_or_member_of Acme Corp 0.9", "Zoë Roe per:age 40 0.9")
    return assemble(first, record("b", "Zoë Roe per:employee_or_member_of Acme Corp 0.7", "Zoë Roe per:age 41 0.6"))


@pytest.fixture
def db(kb, tmp_path):
    save(tmp_path, kb, DOCUMENTS)
    with closing(open_store(tmp_path)) as db:
        yield db


def test_an_entity_is_found_by_its_folded_name(db):
    query = (
        "SELECT number, type, documents, mentions, facts FROM names JOIN entities ON number = entity WHERE folded = ?"
    )
    ((number, *rest),) = db.execute(query, ("zoe roe",))
    assert rest == ["PER", 2, 4, 2]
    members = db.execute("SELECT document, name, reason != '' FROM members WHERE entity = ?", (number,))
    assert list(members) == [(0, "Zoë Roe", False), (1, "Zoë Roe", True)]
    mentions = db.execute(
        "SELECT start, end, name, type, form, entity IS ? FROM mentions WHERE document = 1", (number,)
    )
    assert list(mentions)[2:] == [(100, 107, "Zoë Roe", "PER", "name", True), (150, 152, "41", "NUMBER", "name", False)]


def test_facts_keep_their_status_and_evidence(db):
    assert list(db.execute("SELECT value, status FROM facts WHERE object IS NULL")) == [
        ("40", "kept"),
        ("41", "outvoted"),
    ]
    columns = "inverse, doc, evidence.confidence, start, end, subject_start, object_end"
    rows = db.execute(
        f"SELECT {columns} FROM facts JOIN evidence ON fact = number WHERE facts.object >= 0 ORDER BY rank"
    )
    assert list(rows) == [("org:employees_or_members", doc, p, 0, 99, 0, 59) for doc, p in (("a", 0.9), ("b", 0.7))]


@pytest.mark.parametrize(
    "query",
    [
        "SELECT * FROM entities WHERE id = 'x'",
        "SELECT * FROM names WHERE folded = 'x'",
        "SELECT * FROM members WHERE entity = 1 ORDER BY rank",
        "SELECT * FROM facts WHERE subject = 1 ORDER BY slot, confidence DESC",
        "SELECT * FROM facts WHERE object = 1 ORDER BY inverse, confidence DESC",
        "SELECT * FROM evidence WHERE fact = 1 ORDER BY rank",
        "SELECT * FROM mentions WHERE document = 1",
    ],
)
def test_lookups_neither_scan_nor_sort(db, query):
    steps = [row[-1] for row in db.execute(f"EXPLAIN QUERY PLAN {query}")]
    assert all(step.startswith("SEARCH") or "VIRTUAL" in step for step in steps), steps


def test_documents_slots_and_summary_come_back(kb, tmp_path):
    kb.schema = Schema([*TAC.base.values(), Slot("per:mentor", "PER", ("PER",), inverse="pupils")])
    save(tmp_path, kb, DOCUMENTS)
    with closing(open_store(tmp_path)) as db:
        assert [read_document(db, number) for number in range(2)] == DOCUMENTS
        assert read_schema(db).slots == kb.schema.slots
        assert (read_summary(db).entities, read_summary(db).facts) == (2, 2)
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            db.execute("DELETE FROM facts")


def test_a_split_within_a_document_shows_and_can_be_taken_back(record, assemble, tmp_path):
    extraction = record("a", "PER Ann Roe", "PER Ann Poe")
    extraction.mentions[1].entity = 0
    extraction.entities.pop()
    save(tmp_path, assemble(extraction), DOCUMENTS)
    for corrections, entities in (("split\tAnn Roe @ a\tAnn Poe @ a\n", 2), ("", 1)):
        (tmp_path / "corrections.tsv").write_text(corrections)
        rebuild(tmp_path)
        with closing(open_store(tmp_path)) as db:
            assert db.execute("SELECT count(DISTINCT entity), count(entity) FROM mentions").fetchone() == (entities, 2)


@given(st.text(), st.floats(0, 1), st.integers(0, 2**64 - 1))
def test_a_result_comes_back_exactly(tmp_path_factory, text, score, sketch):
    mention = Mention(0, len(text), text, text, "PER")
    statement = Statement("per:title", 0, 0, text, (0, 1), score, {"svm": score, "fuzzy": 1.0}, (text,))
    extraction = Extraction("a", 1, 1, [mention], [LocalEntity("PER", text, 0)], [statement], (text,), (sketch,))
    with writing(tmp_path_factory.getbasetemp() / "results") as db:
        complete_result(db, result := add_text(db, b"key", text), extraction)
        loaded = load_extraction(db, Entry(Document("b", ""), result))
        assert (loaded, load_text(db, result)) == (structs.replace(extraction, doc="b"), text)
        assert json.dumps(loaded.statements[0].scores) == json.dumps(statement.scores)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (f"PRAGMA user_version = {FORMAT + 1}", "a newer kbp"),
        ("PRAGMA application_id = 0", "not a kbp"),
        ("", "damaged"),
    ],
)
def test_a_store_that_is_not_ours_to_use_is_refused_untouched(kb, tmp_path, change, message):
    save(tmp_path, kb, DOCUMENTS)
    with closing(sqlite3.connect(tmp_path / FILE)) as db:
        db.execute(change)
    if not change:
        (tmp_path / FILE).write_text("not a database, but somebody's notes" * 9)
    before = (tmp_path / FILE).read_bytes()
    for use in (open_store, rebuild, lambda out: save(out, kb, DOCUMENTS)):
        with pytest.raises(KbpError, match=message):
            use(tmp_path)
    assert (tmp_path / FILE).read_bytes() == before


def test_a_folder_with_no_finished_run_holds_no_kb(tmp_path):
    with pytest.raises(KbpError, match="no knowledge base"):
        rebuild(tmp_path / "missing")
    assert not (tmp_path / "missing").exists()
    with writing(tmp_path), pytest.raises(KbpError, match="no knowledge base"):
        open_store(tmp_path)
