import pytest

from kbp.cli import main
from kbp.viewer import report


@pytest.fixture
def write(original, tmp_path):
    def write(*options):
        path = tmp_path / "new" / "shared.html"
        assert main(["report", "--kb", str(original), "--to", str(path), *options]) == 0
        return path.read_text(encoding="utf-8")

    return write


def test_it_holds_only_the_evidence_unless_asked(write, original):
    page = write()
    assert "Ann Roe goes 🎻 with chemist." in page
    for private in ("preamble", "An aside", "Hidden Bystander", "1970-XX-XX", "/home/someone", str(original)):
        assert private not in page
    assert page == write()
    assert write("--whole-documents").count("A private 🙂 preamble.") == 5


def test_no_text_can_end_the_data(write):
    page = write("--whole-documents")
    assert page.count("</script") == 2 and "<!--" not in page


def test_a_part_of_the_kb_can_be_chosen(write):
    near = write("--around", "quillon works")
    assert "chemist" in near and "Kestrel" in near and "Tobias" not in near
    assert "Kestrel" not in write("--min-confidence", "0.75")


@pytest.mark.parametrize("options", [[], ["--around", "Vast Mills"]])
def test_too_large_a_report_is_refused(folder, monkeypatch, capsys, options):
    monkeypatch.setattr(report, "MAX_FACTS", 69)
    assert main(["report", "--kb", str(folder), *options]) == 1
    assert "at most 69 facts" in capsys.readouterr().err and not (folder / "report.html").exists()
