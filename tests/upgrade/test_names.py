"""The programs that the docs of 0.1.0 showed."""

from contextlib import closing
from pathlib import Path

from kbp.documents.corpus import read_corpus, read_file
from kbp.documents.document import Document
from kbp.documents.ids import with_unique_ids
from kbp.documents.text import Text, strip
from kbp.names.fold import fold
from kbp.run.build import corrections_file, rebuild
from kbp.store.database import open_store
from kbp.store.read import read_document, read_entries, read_schema, read_summary
from kbp.store.write import save
from kbp.tac.measures import b_cubed, mention_ceaf, mention_match
from kbp.tac.validator import validate


def test_reading_documents():
    (memo,) = with_unique_ids(list(read_file(Path("corpus/memo.txt"), "memo.txt")))
    assert memo in read_corpus(Path("corpus")) and memo.locate(0) == "memo.txt"
    assert Text(memo).words[:2] == strip(memo).text.split()[:2] == ["Maren", "Holloway"]


def test_reading_and_rebuilding_a_store():
    with closing(open_store(out := Path("output"))) as db:
        db.execute("BEGIN")
        assert db.execute("SELECT name FROM names WHERE folded = ?", (" ".join(fold("Orla VENN")),)).fetchone()
        assert read_document(db, 0).id == read_entries(db)[0].header.id == "memo"
        assert read_schema(db).slots["per:mentor"].single
        assert corrections_file(out, read_summary(db).settings) == out / "corrections.tsv"
    assert rebuild(out).facts == 14


def test_saving_a_kb(record, assemble):
    save(Path("saved"), assemble(record("a", "Ann Roe per:title chemist")), [Document("a", "text")])
    with closing(open_store(Path("saved"))) as db:
        assert read_summary(db).facts == 1


def test_validating_and_measuring():
    assert not validate("output/kb.tac", year=2016, documents="corpus")
    assert {measure({1: "a"}, {1: "b"}).f1 for measure in (b_cubed, mention_ceaf, mention_match)} == {1}
