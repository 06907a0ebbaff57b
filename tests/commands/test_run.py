"""`kbp run` with the shipped model."""

import os
import random
import shutil
import subprocess
import sys
import time

import pytest

from kbp.cli import main
from kbp.core.files import RESOURCES


@pytest.fixture
def corpus(tmp_path):
    (folder := tmp_path / "corpus").mkdir()
    for number, name in enumerate(["Maria Okafor", "John Whitlock", "Priya Raman"]):
        (folder / f"{number}.txt").write_text(f"{name} was born in Leeds in 196{number}. {name} works for Siemens.")
    (folder / "blank.txt").touch()
    return folder


def test_the_options_and_the_summary(corpus, tmp_path, capsys):
    (corrections := tmp_path / "mine.tsv").write_text("merge\tNo One\tLeeds\nreject\tNo One\tper:title\tjudge\n")
    command = ["run", str(corpus), "--out", str(tmp_path / "out")]
    assert main([*command, "--workers", "2"]) == 0
    out, errors = capsys.readouterr()
    assert out.startswith("3 documents (39 words; 3 newly read, 1 skipped)")
    assert errors.startswith("Skipped blank.txt: ")
    first = (tmp_path / "out/kb.tac").read_text()
    assert main([*command, "--tac-year", "2017", "--corrections", str(corrections)]) == 0
    out, errors = capsys.readouterr()
    assert "0 newly read" in out
    assert "matches nothing: merge | No One | Leeds" in errors
    assert "matches nothing: reject | No One | per:title | judge" in errors
    assert ["\ttype\tSTRING" in kb for kb in (first, (tmp_path / "out/kb.tac").read_text())] == [False, True]
    assert main([*command, "--workers", "0"]) == main([*command, "--reference", "missing.csv"]) == 1


def test_a_run_killed_at_random_moments_resumes_to_the_same_bytes(corpus, tmp_path):
    command = [sys.executable, "-m", "kbp", "run", corpus, "--out"]
    started = time.monotonic()
    subprocess.run([*command, tmp_path / "clean"], check=True)
    seconds, chance, expected = time.monotonic() - started, random.Random(0), (tmp_path / "clean/kb.tac").read_bytes()
    for _ in range(4):
        with subprocess.Popen([*command, tmp_path / "out"]) as process:
            time.sleep(chance.uniform(0.2, 1) * seconds)
            process.kill()
        assert all(path.read_bytes() == expected for path in tmp_path.glob("out/kb.tac"))
    subprocess.run([*command, tmp_path / "out"], check=True)
    assert (tmp_path / "out/kb.tac").read_bytes() == expected


def test_a_file_in_place_of_a_folder_and_the_reverse(corpus, tmp_path, capsys):
    (file := tmp_path / "notes").write_text("Mine")
    for command in (["run", corpus, "--out", file], ["run", corpus, "--out", file / "kb"], ["report", "--kb", file]):
        assert main(list(map(str, command))) == 1
        assert f"{file}: it is a file" in capsys.readouterr().err
    assert main(["report", "--to", str(corpus)]) == 1
    assert f"{corpus}: it is a folder" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["encoder.onnx", "tokenizer.json", "svm.npz", "vectors.npz", "combination.json"])
@pytest.mark.parametrize("is_missing", [True, False])
def test_a_model_with_a_missing_or_cut_file_stops_the_run(corpus, tmp_path, capsys, name, is_missing):
    shutil.copytree(RESOURCES / "model", model := tmp_path / "model")
    (model / name).unlink() if is_missing else os.truncate(model / name, 100)
    assert main(["run", str(corpus), "--out", str(tmp_path / "out"), "--set", f"model={model}"]) == 1
    assert capsys.readouterr().err.startswith(f"kbp run: {model}")


def test_validating_a_run_of_2017_as_2016_points_to_the_option(corpus, tmp_path, capsys):
    assert main(["run", str(corpus), "--out", out := str(tmp_path / "out"), "--tac-year", "2017"]) == 0
    assert main(["validate", out]) == 255
    assert "add --year 2017" in capsys.readouterr().err
    assert main(["validate", out, "--year", "2017"]) == 0
