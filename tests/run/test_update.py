"""Whole runs, with a stand-in for the model."""

import gc
import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kbp.core.errors import KbpError
from kbp.core.settings import Settings
from kbp.documents.document import Skipped
from kbp.run.build import build, rebuild
from kbp.run.workers.choice import Workers
from kbp.store.database import open_store, writing

pytestmark = pytest.mark.usefixtures("quick")
TEXTS = ["Ann Roe wed Bob Poe", "Cy Lund wed Di Marr", "So Ann Roe wed Ed Voss", "REFUSE", ""]


@pytest.fixture
def corpus(tmp_path):
    (folder := tmp_path / "corpus").mkdir()
    for name, text in zip("abc", TEXTS, strict=False):
        (folder / f"{name}.txt").write_text(text)
    return folder


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def outputs(out):
    return [(out / name).read_bytes() for name in ("kb.tac", "edl.tab", "statements.jsonl")]


def state(out):
    """The text files, and all of the store that does not depend on its history."""
    queries = [f"SELECT * FROM {table}" for table in ("entities", "names", "members", "facts", "support", "mentions")]
    queries += [f"SELECT count(*) FROM {table}" for table in ("results", "statements", "files")]
    with closing(open_store(out)) as db:
        return outputs(out), [db.execute(query).fetchall() for query in queries]


def test_only_what_changed_is_read_again(corpus, out, monkeypatch):
    assert build(corpus, out, Settings()).extracted == 3
    with monkeypatch.context() as patch:
        patch.setattr("kbp.run.workers.tasks.read_file", None)
        assert build(corpus, out, Settings(tac_year=2017)).extracted == 0
    before = (corpus / "a.txt").stat()
    (corpus / "a.txt").write_text("Ann Roe wed Bob Doe")
    os.utime(corpus / "a.txt", ns=(before.st_atime_ns, before.st_mtime_ns))
    (corpus / "b.txt").rename(corpus / "moved.txt")
    (corpus / "c.txt").unlink()
    summary = build(corpus, out, Settings())
    assert (summary.documents, summary.extracted) == (2, 1)
    assert [word in outputs(out)[0] for word in (b"Doe", b"moved:", b"Poe", b"Voss")] == [True, True, False, False]
    assert build(corpus, out, Settings(threshold=0.9)).extracted == 2
    assert gc.isenabled()


def test_a_new_row_in_a_large_file_costs_one_document(tmp_path, out):
    rows = [json.dumps({"id": f"r{number}", "text": text}) + "\n" for number, text in enumerate(TEXTS[:3])]
    (file := tmp_path / "rows.jsonl").write_text("".join(rows[1:]))
    build(file, out, Settings())
    file.write_text("".join(rows))
    summary = build(file, out, Settings(), workers=Workers(2))
    assert (summary.documents, summary.extracted) == (3, 1)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.dictionaries(st.sampled_from(["a.txt", "x/a.txt", "a.md", "b.txt"]), st.sampled_from(TEXTS)), max_size=4
    )
)
def test_any_history_ends_as_a_clean_build_does(history):
    with TemporaryDirectory() as temporary:
        root = Path(temporary)
        for number, files in enumerate(history):
            shutil.rmtree(corpus := root / "corpus", ignore_errors=True)
            (corpus / "x").mkdir(parents=True)
            for name, text in {**files, "z.txt": TEXTS[0]}.items():
                (corpus / name).write_text(text)
            updated, clean = build(corpus, root / "out", Settings()), build(corpus, root / str(number), Settings())
            assert state(root / "out") == state(root / str(number))
            assert updated.skipped == clean.skipped


def test_any_number_of_workers_gives_the_same(corpus, tmp_path):
    for count in (None, 1, 3):
        build(corpus, tmp_path / str(count), Settings(), workers=Workers(count))
    assert state(tmp_path / "None") == state(tmp_path / "1") == state(tmp_path / "3")


def test_a_refusal_is_remembered_and_a_crash_is_tried_again_out_of_harms_way(corpus, out):
    (corpus / "crash.txt").write_text("CRASH")
    (corpus / "french.txt").write_text("REFUSE")
    expected = [Skipped("crash.txt", "it crashed its worker (Killed)"), Skipped("french.txt", "it is refused")]
    assert build(corpus, out, Settings(), workers=Workers(2)).skipped == expected
    summary = build(corpus, out, Settings())  # So small a job would run in this process.
    assert (summary.documents, summary.skipped) == (3, expected)
    (corpus / "crash.txt").unlink()
    summary = build(corpus, out, Settings())
    assert (summary.skipped, list(summary.stages).count("standin")) == (expected[1:], 0)


def test_an_interrupted_run_keeps_the_old_kb_and_its_own_work(corpus, out, monkeypatch):
    build(corpus, out, Settings())
    before = state(out)
    monkeypatch.setattr("kbp.run.update._COMMIT_SECONDS", 0)
    monkeypatch.setattr("kbp.run.update._BUNDLE", 1)
    (corpus / "a.txt").write_text("Flo Gray wed Gus Hale")
    (corpus / "last.txt").write_text("FATAL")
    with pytest.raises(KbpError, match="model is missing"):
        build(corpus, out, Settings())
    assert (outputs(out), state(out)[1][:6]) == (before[0], before[1][:6])
    (corpus / "last.txt").unlink()
    assert build(corpus, out, Settings()).extracted == 0
    assert b"Flo Gray" in outputs(out)[0]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_at_the_last_text_file_changes_no_output(corpus, out):
    build(corpus, out, Settings())
    before = state(out)
    (corpus / "c.txt").unlink()
    (out / ".statements.jsonl.partial").symlink_to("/dev/full")
    with pytest.raises(KbpError, match=r"statements\.jsonl: No space left"):
        build(corpus, out, Settings())
    assert state(out) == before
    assert not list(out.glob("*.partial"))
    assert build(corpus, out, Settings()).documents == 2


def test_a_full_store_changes_no_output(corpus, out, monkeypatch):
    build(corpus, out, Settings())
    before, connect = outputs(out), sqlite3.connect
    (corpus / "d.txt").write_text(" ".join(f"Al A{n} wed Bo B{n}" for n in range(300)))

    def small(*arguments, **options):
        db = connect(*arguments, **options)
        if arguments[0] == out / "kb.sqlite":
            db.execute(f"PRAGMA max_page_count = {pages}")
        return db

    monkeypatch.setattr(sqlite3, "connect", small)
    failures = 0
    for pages in range(1, 500, 8):  # noqa: B007
        try:
            summary = build(corpus, out, Settings(), workers=Workers(1))
            break
        except KbpError as error:
            assert "disk is full" in str(error)
            assert outputs(out) == before
            failures += 1
    assert failures > 4
    assert (summary.documents, summary.extracted) == (4, 0)  # So the last failure was in the second phase.


def test_a_reader_keeps_its_view_during_a_run(corpus, out):
    build(corpus, out, Settings())
    query = "SELECT raw FROM documents JOIN results ON results.number = result ORDER BY id"
    with closing(open_store(out)) as db:
        db.execute("BEGIN")
        before = db.execute(query).fetchall()
        (corpus / "a.txt").unlink()
        build(corpus, out, Settings())
        assert db.execute(query).fetchall() == before
        db.execute("COMMIT")
        assert db.execute(query).fetchall() == before[1:]


def test_refusals_change_nothing(corpus, out, tmp_path):
    (tmp_path / "empty").mkdir()
    refusals = [
        (tmp_path / "missing", Settings(), "no such file"),
        (tmp_path / "empty", Settings(), "holds no files"),
        (corpus, Settings(pattern_files=("missing.txt",)), "missing.txt: No such file"),
        (corpus, Settings(reference="missing.csv"), "missing.csv: No such file"),
    ]
    for is_built in (False, True):
        before = is_built and build(corpus, out, Settings()) and state(out)
        for folder, chosen, message in refusals:
            with pytest.raises(KbpError, match=message):
                build(folder, out, chosen)
            assert (out.exists() and state(out)) == before
    with writing(out), pytest.raises(KbpError, match="another run"):
        build(corpus, out, Settings(threshold=0.9))
    (tmp_path / "empty" / "blank.txt").touch()
    with pytest.raises(KbpError, match=r"no readable document\n  blank\.txt"):
        build(tmp_path / "empty", out, Settings())
    assert outputs(out) == before[0]
    assert build(corpus, out, Settings()).extracted == 0


def test_output_folders_in_the_corpus_are_not_documents(corpus, monkeypatch):
    monkeypatch.chdir(corpus)
    (corpus / "out").mkdir()
    (corpus / "out" / "corrections.tsv").write_text("merge\tAnn Roe\tDi Marr\n")
    for out in (Path("out"), corpus / "out", Path("other")):
        summary = build(Path(), out, Settings())
        assert (summary.documents, summary.skipped) == (3, [])
    with pytest.raises(KbpError, match="cannot be the corpus"):
        build(corpus, Path(), Settings())


def test_a_file_name_that_is_not_utf8_does_not_stop_the_run(corpus, out):
    (corpus / os.fsdecode(b"caf\xe9.txt")).write_text("Flo Gray wed Gus Hale")
    (corpus / "half.jsonl").write_text('{"id": "h", "text": "Ivy Jay wed Kit Lowe \\ud83d"}\n')
    summary = build(corpus, out, Settings())
    assert summary.documents + len(summary.skipped) == 5
    assert b"Flo Gray" in outputs(out)[0]


def test_a_document_over_the_limit_is_skipped_by_its_row_and_not_stored(corpus, out, monkeypatch):
    monkeypatch.setattr("kbp.documents.checks.MAX_DOCUMENT_CHARACTERS", 30)
    (corpus / "rows.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in ("long " * 9, "short")))
    (skipped,) = build(corpus, out, Settings()).skipped
    assert skipped == Skipped("rows.jsonl", "line 1: it has 45 characters, and the limit is 30; split it")
    with closing(open_store(out)) as db:
        assert db.execute("SELECT count(*), max(length(raw)) FROM results").fetchone() == (4, len(TEXTS[2]))


def test_rebuild_applies_corrections_without_the_corpus(corpus, out, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.tsv").touch()
    chosen = Settings(tac_year=2017, corrections="mine.tsv")
    before = build(corpus, out, chosen)
    Path("mine.tsv").write_text("reject\tCy Lund\tper:spouse\tDi Marr\nmerge\tNo One\tAnn Roe\n")
    build(corpus, tmp_path / "clean", chosen)
    shutil.rmtree(corpus)
    monkeypatch.chdir(out)
    after = rebuild(out)
    assert (after.facts, after.corpus) == (before.facts - 1, str(corpus))
    assert after.unused_corrections == [("merge", "No One", "Ann Roe", "")]
    assert state(out) == state(tmp_path / "clean")
