"""`kbp run` with the shipped model."""

import random
import subprocess
import sys
import time

import pytest

from kbp.cli import main


@pytest.fixture
def corpus(tmp_path):
    (folder := tmp_path / "corpus").mkdir()
    for number, name in enumerate(["Maria Okafor", "John Whitlock", "Priya Raman"]):
        (folder / f"{number}.txt").write_text(f"{name} was born in Leeds in 196{number}. {name} works for Siemens.")
    (folder / "blank.txt").touch()
    return folder


def test_the_options_and_the_summary(corpus, tmp_path, capsys):
    (corrections := tmp_path / "mine.tsv").write_text("merge\tNo One\tLeeds\n")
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
