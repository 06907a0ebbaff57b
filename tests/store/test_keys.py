import os
import shutil

import pytest

from kbp.core.settings import Settings
from kbp.store import keys
from kbp.store.keys import file_key, pipeline_key


def test_only_the_first_phases_settings_count():
    later = Settings(clustering="strings", t3=0.5, reference="a", corrections="b", tac_year=2017, run_id="c")
    assert pipeline_key(later) == pipeline_key(Settings())
    changes = [{}, {"threshold": 0.1}, {"validators": ("svm",)}, {"names": "spacy:x"}, {"offsets_from_doc_tag": True}]
    assert len({pipeline_key(Settings(**change)) for change in changes}) == len(changes)


@pytest.mark.parametrize(
    "choose",
    [
        lambda folder: Settings(model=str(folder)),
        lambda folder: Settings(names=f"spacy:{folder}"),
        lambda folder: Settings(names=f"mitie:{folder}/file"),
        lambda folder: Settings(pattern_files=(f"{folder}/file",)),
        lambda folder: Settings(gazetteer_files=(f"{folder}/file",)),
    ],
)
def test_a_users_file_counts_by_its_content_not_its_place(tmp_path, choose):
    (folder := tmp_path / "own").mkdir()
    (folder / "file").write_text("one")
    before = pipeline_key(choose(folder))
    assert pipeline_key(choose(shutil.copytree(folder, tmp_path / "moved" / "own"))) == before
    (folder / "file").write_text("two")
    assert pipeline_key(choose(folder)) != before


@pytest.mark.parametrize("name", ["kbp/pipeline.py", "resources/model/svm.npz"])
def test_the_code_and_the_resources_count(tmp_path, monkeypatch, name):
    monkeypatch.setattr(keys, "__file__", str(tmp_path / "kbp/store/keys.py"))
    monkeypatch.setattr(keys, "RESOURCES", tmp_path / "resources")
    monkeypatch.setattr(keys, "_package_key", keys._package_key.__wrapped__)
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).write_text("one")
    before = pipeline_key(Settings())
    (tmp_path / name).write_text("two")
    assert pipeline_key(Settings()) != before


def test_a_pipe_is_not_opened(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert file_key(b"", tmp_path / "pipe") is None
