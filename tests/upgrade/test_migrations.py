import os
import shutil
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

import kbp
from kbp.store import migrations
from kbp.store.database import FILE, FORMAT, open_store, writing
from kbp.store.read import read_entries
from kbp.store.results import load_extraction

OUT = Path("output")
HINDI = "किरण मोदी"


def check_whole(kb):
    facts = {str(fact): fact.status for fact in kb.facts(kept_only=False)}
    assert kb.summary.documents == 3 and not kb.summary.unused_corrections
    assert facts["Tidewell Marine org:date_launched 1994-XX-XX"] == "kept"
    (pupil,) = kb.facts("Peter Grant", "pupil")
    assert kb.evidence(pupil)[0].quote.text == "Laura Mills was trained by Peter Grant."
    assert kb.search(HINDI)[0].exact and [match.entity.name for match in kb.search("मोदी")] == [HINDI]
    assert "Tidewell Marine" in {str(fact.object.name) for fact in kb.facts(HINDI, "employee_or_member_of")}
    # A merge, a split across documents, a split within one, and a rejection.
    assert kb.entity("Maren Vask") == kb.entity("Maren Holloway")
    assert sum(match.exact for match in kb.search("Ysolde Quarrington")) == 2
    assert [fact.subject.name for fact in kb.facts(slot="city_of_birth") if "Venn" in str(fact)] == ["Venn"]
    assert kb.entity("Venn") != kb.entity("Orla Venn")
    assert [fact.status for fact in kb.facts("Daniel Reyes", "spouse", kept_only=False)] == ["rejected"]


def contents():
    return {path.name: path.read_bytes() for path in OUT.iterdir()}


def dump():
    with closing(sqlite3.connect(OUT / FILE)) as db:
        return [*db.iterdump(), *db.execute("PRAGMA user_version")]


def test_it_opens_whole_and_rebuilds_without_its_corpus_or_relations():
    before = contents()
    shutil.rmtree("corpus")
    shutil.rmtree("relations")
    with kbp.KB(OUT) as kb:
        check_whole(kb)
        ids = {entity.id for entity in kb.entities()}
    with kbp.rebuild(OUT) as kb:
        check_whole(kb)
        assert {entity.id for entity in kb.entities()} == ids
    assert all(contents()[name] == before[name] for name in ("statements.jsonl", "edl.tab", "corrections.tsv"))


def test_a_later_run_keeps_its_corrections_and_ends_as_a_first_one():
    Path("new").mkdir()
    shutil.copy(OUT / "corrections.tsv", "new")
    for out in (OUT, "new"):
        with kbp.build("corpus", out, relations="relations") as kb:
            check_whole(kb)
    assert (OUT / "kb.tac").read_bytes() == Path("new/kb.tac").read_bytes()


def test_posters_are_marked_and_a_split_document_keeps_its_mentions():
    with closing(open_store(OUT)) as db:
        mentions = [mention for entry in read_entries(db) for mention in load_extraction(db, entry).mentions]
        venns = db.execute("SELECT count(DISTINCT entity) FROM mentions WHERE name LIKE '%Venn'").fetchall()
    assert [mention.name for mention in mentions if mention.is_poster] == [HINDI, "gull42"]
    assert min(min(mention.first, mention.last, mention.sentence) for mention in mentions) == 0
    assert venns == [(2,)]


def test_it_says_whom_a_pronoun_was_taken_for_but_not_how_surely():
    for opening in (kbp.KB, kbp.rebuild):
        with opening(OUT) as kb:
            found = [each for fact in kb.facts() for evidence in kb.evidence(fact) for each in evidence.identities]
            assert found and {(each.probability, each.reason) for each in found} == {(None, "")}
            assert all(each.name in each.naming.quote.text and "1.0" not in str(each) for each in found)
            assert set(kb.sql("SELECT link, reason FROM mentions")) == {(None, None)}


@pytest.mark.parametrize("locked", [[OUT, OUT / FILE], [OUT], [OUT / FILE]])
def test_it_opens_where_it_cannot_be_written_and_stays_as_it_was(locked, monkeypatch):
    before = contents()
    for path in locked:
        path.chmod(0o555)
    monkeypatch.setattr(os, "access", lambda path, _: bool(Path(path).stat().st_mode & stat.S_IWUSR))  # Even for root.
    with kbp.KB(OUT) as kb:
        check_whole(kb)
        with pytest.raises(kbp.KbpError, match="readonly"):
            kb.sql("DELETE FROM facts")
    assert contents() == before if OUT in locked else contents()[FILE] == before[FILE]


def test_readers_may_open_it_at_once():
    def count(_):
        with kbp.KB(OUT) as kb:
            return len(kb.facts())

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(count, range(8))) == [14] * 8


def test_a_migrated_store_has_the_tables_of_a_new_one():
    def shape(db):
        parts = db.execute("SELECT type, name, sql FROM sqlite_master ORDER BY name").fetchall()
        # SQLite spells an added column in its own way, so only white space may differ.
        return [(kind, name, "".join((sql or "").split())) for kind, name, sql in parts]

    with closing(open_store(OUT)) as migrated, writing(Path("new")) as new:
        assert shape(migrated) == shape(new)
        assert migrated.execute("PRAGMA user_version").fetchone() == (FORMAT,)


def test_a_failed_migration_leaves_the_store_as_it_was(monkeypatch):
    before, last = dump(), migrations.MIGRATIONS[FORMAT - 1]

    def fail(db):
        last(db)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setitem(migrations.MIGRATIONS, FORMAT - 1, fail)
        kbp.KB(OUT)
    assert dump() == before
    with kbp.KB(OUT) as kb:
        check_whole(kb)


def test_a_store_that_cannot_be_migrated_is_named():
    with closing(sqlite3.connect(OUT / FILE)) as db, db:
        db.execute("UPDATE results SET extraction = '[' WHERE number = 2")
    before = dump()
    with pytest.raises(kbp.KbpError, match=f"{FILE}: it cannot be brought from format 1 .* left as it was"):
        kbp.KB(OUT)
    assert dump() == before


def test_every_earlier_format_has_a_step():
    assert sorted(migrations.MIGRATIONS) == list(range(1, FORMAT))
