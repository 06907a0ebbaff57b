from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec import structs

from kbp import KB, KbpError
from kbp.core.settings import Settings
from kbp.documents.document import Document
from kbp.store.database import writing
from kbp.store.summary import Summary
from kbp.store.write import save
from kbp.viewer.editor import Editor


def facts(folder, entity):
    with KB(folder) as kb:
        return {f"{fact.slot} {fact.object}" for fact in kb.facts(entity)}


def test_corrections_made_at_once_are_all_applied(folder, ids, markup):
    editor = Editor(folder)
    rejected = [
        (ids["Quillon Works"], "org:employees_or_members", ids["Zoë Kestrel"]),
        (ids["Ann Roe"], "per:date_of_birth", "1962-XX-XX"),
        (ids["Tobias Wren"], "per:title", markup),
    ]
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(lambda fact: editor.reject(*fact), rejected)) == [{"id": fact[0]} for fact in rejected]
    assert sum(log.stat().st_size for log in folder.glob("*-wal")) == 0  # A log would slow every request.
    assert facts(folder, "Quillon Works") == {"org:employees_or_members Ann Roe"}
    assert "per:date_of_birth 1970-XX-XX" in facts(folder, "Ann Roe")
    assert facts(folder, "Tobias Wren") == {f"per:schools_attended {markup}"}


def test_a_split_takes_back_a_merge(folder, ids):
    editor = Editor(folder)
    merged = editor.merge(ids["Annabel Marsh"], ids["Ann Roe"])["id"]
    assert {"per:title chemist", "per:title violinist"} <= facts(folder, merged)
    assert editor.split(merged, "Ann Roe", "lab") == {"id": ids["Annabel Marsh"]}
    assert facts(folder, "Annabel Marsh") == {"per:title violinist"}


def test_a_name_is_split_off_within_a_document(tmp_path, record, assemble):
    extraction = record("doc", "Ann Roe per:title chemist", "Nan per:title pilot")
    extraction.mentions[2], extraction.entities = (
        structs.replace(extraction.mentions[2], entity=0),
        extraction.entities[:1],
    )
    elsewhere = tmp_path / "decisions.csv"
    elsewhere.write_text("# Checked in May.\n")
    save(tmp_path, assemble(extraction), [Document("doc", "")], Summary(settings=Settings(corrections=str(elsewhere))))
    with KB(tmp_path) as kb:
        entity = kb.entity("Nan").id
    assert Editor(tmp_path).split(entity, "Nan") == {"id": entity}
    assert (facts(tmp_path, entity), facts(tmp_path, "Nan")) == ({"per:title chemist"}, {"per:title pilot"})
    assert elsewhere.read_text() == "# Checked in May.\nsplit\tAnn Roe\tNan\n"


def test_undo_restores_the_file_but_never_drops_a_later_edit(folder, ids):
    editor, path = Editor(folder), folder / "corrections.tsv"
    path.write_bytes(saved := "merge;Nobody;No one\r\n".encode("utf-16"))
    editor.reject(ids["Ann Roe"], "per:title", "chemist")
    assert [row["unused"] for row in editor.corrections()["rows"]] == [True, False]
    written = path.read_bytes()
    path.write_bytes(written + b"# A note.\n")
    with pytest.raises(KbpError, match="edited since"):
        editor.undo()
    path.write_bytes(written)
    editor.undo()
    assert path.read_bytes() == saved and "per:title chemist" in facts(folder, "Ann Roe")


def test_a_correction_made_during_a_run_is_kept_for_the_next(folder, ids):
    with writing(folder):
        assert "another run is writing" in Editor(folder).reject(ids["Ann Roe"], "per:title", "chemist")["warning"]
    assert (folder / "corrections.tsv").read_text() == "reject\tAnn Roe @ lab\tper:title\tchemist\n"


def test_a_senseless_correction_writes_nothing(folder, ids):
    editor, wren = Editor(folder), ids["Tobias Wren"]
    for action, *details in [
        (editor.merge, wren, wren),
        (editor.merge, wren, "Entity_gone"),
        (editor.split, wren, "Tobias Wren", "odd"),
        (editor.split, wren, "Tobias Wren"),
        (editor.split, wren, "Ann Roe", "lab"),
        (editor.reject, wren, "per:title", "chemist"),
    ]:
        with pytest.raises(KbpError):
            action(*details)
    assert not (folder / "corrections.tsv").exists()
