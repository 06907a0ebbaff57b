import datetime
import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import kbp


def test_the_documented_examples_run(tmp_path, monkeypatch):
    page = Path(__file__).parents[1] / "docs" / "api.md"
    examples = doctest.DocTestParser().get_doctest(page.read_text("utf-8").replace("```", ""), {}, page.name, None, 0)
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert attempted and not failed


def test_importing_the_package_loads_nothing_else():
    code = "import sys; before = set(sys.modules); import kbp; print(*set(sys.modules) - before)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name for name in loaded if not name.startswith("importlib")} <= {"kbp", "types", "warnings"}


def test_every_public_name_loads():
    assert [getattr(kbp, name).__name__ for name in kbp.__all__] == kbp.__all__
    assert not hasattr(kbp, "nothing")


@pytest.mark.parametrize("text", ["", " \n", "It rained."])
def test_a_text_may_have_no_facts(text):
    assert kbp.extract(text) == []


def test_extraction_takes_a_time_for_its_date_and_any_string():
    (first, *_) = kbp.extract("Ann Roe married Bob Day. \ud83d", date=datetime.datetime(2015, 3, 4, 12))
    assert first.evidence[0].date == "2015-03-04"


def test_settings_are_checked_and_may_be_paths(tmp_path):
    with pytest.raises(kbp.KbpError, match="treshold"):
        kbp.extract("text", treshold=0.5)
    with pytest.raises(kbp.KbpError, match=r"none\.tsv"):
        kbp.extract("text", gazetteer_files=[tmp_path / "none.tsv"])
