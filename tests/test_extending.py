"""Each addition that docs/architecture.md describes, made in the one place that it names."""

import datetime
import sys
from types import SimpleNamespace

import pytest

import kbp
from kbp.core import files
from kbp.documents import formats
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction import scorers
from kbp.extraction.mentions.literals import find_literals
from kbp.lang import load_language

WORDS = """months	enero ene.	febrero	marzo	abril	mayo
genitives	de
"""
SCORER = """
from kbp.extraction.claims import Vote
from kbp.extraction.scorers.scorer import SentenceScorer

class Trusting(SentenceScorer):
    name, relations = "trusting", {"per:spouse"}

    def score(self, reading, candidates):
        return [Vote(1.0) for _ in candidates]

def load(settings, language, schema, model):
    return Trusting()
"""


def test_a_language_is_a_word_list(tmp_path, monkeypatch):
    (tmp_path / "lang" / "xx").mkdir(parents=True)
    (tmp_path / "lang" / "xx" / "words.tsv").write_text(WORDS)
    monkeypatch.setattr(files, "RESOURCES", tmp_path)
    language = load_language("xx")
    text = Text(Document("a", "Nació el 4 de mayo de 1970. Murió el 2 de ene, con 44 años."), language=language)
    dates = [mention.name for mention in find_literals(text) if mention.type == "DATE"]
    assert [language.date_value(each, datetime.date(2015, 3, 4)) for each in dates] == ["1970-05-04", "2015-01-02"]
    assert language.dates.find_stamp("4 de Mayo de 1970") == datetime.date(1970, 5, 4)


def test_a_slot_is_a_row(tmp_path):
    (tmp_path / "schema.tsv").write_text("mentor\tPER\tPER\tpupil\tlist\timplies=per:other_family\n")
    (tmp_path / "patterns.tsv").write_text("per:mentor\t$S was trained by $O\n")
    (tmp_path / "learned.tsv").touch()
    found = kbp.extract("Ann Roe was trained by Tom Hale.", relations=tmp_path)
    assert {each.slot for each in found} == {"per:mentor", "per:other_family"}


def test_a_file_format_is_a_module_and_its_suffix(tmp_path, monkeypatch):
    module = SimpleNamespace(read=lambda file: [file.document(file.text()[::-1])])
    monkeypatch.setitem(sys.modules, f"{formats.__name__}.backwards", module)
    monkeypatch.setitem(formats._FORMATS, ".back", "backwards")
    (tmp_path / "a.back").write_text(".deniar tI")
    assert [each.raw for each in kbp.read(tmp_path)] == ["It rained."]


@pytest.mark.parametrize("others", [[], ["neural", "svm"]])
def test_a_scorer_is_a_module(tmp_path, monkeypatch, others):
    (tmp_path / "trusting.py").write_text(SCORER)
    monkeypatch.setattr(scorers, "__path__", [*scorers.__path__, str(tmp_path)])
    (found,) = kbp.extract("Ann Roe married Tom Hale.", validators=[*others, "trusting"])
    assert found.evidence[0].confidence == 1 and "trusting" in found.evidence[0].validators


@pytest.mark.parametrize("name", ["magic", "arrays", "../svm"])
def test_an_unknown_scorer_is_refused_before_anything_is_read(tmp_path, name):
    with pytest.raises(kbp.KbpError, match=r"validators.*choose from fuzzy, harpoon, neural, patterns, svm$"):
        kbp.build(tmp_path / "nowhere", tmp_path / "out", validators=["svm", name])
