import sys
from pathlib import Path

import pytest
import spacy

from kbp.core.errors import KbpError
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction.mentions import taggers as names
from kbp.extraction.mentions.taggers import MitieTagger, SpacyTagger

RULES = {"Ann Lee's": "PERSON", "the Red Cross": "ORG", "AT&T": "ORG", "Leeds": "GPE", "Monday": "DATE", "X": "PERSON"}


def tagged(tagger, text):
    return [(mention.text, mention.type) for mention in tagger.tag(text)]


@pytest.fixture(scope="module")
def ruler(tmp_path_factory):
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns([{"pattern": name, "label": label} for name, label in RULES.items()])
    nlp.to_disk(folder := tmp_path_factory.mktemp("pipeline"))
    return SpacyTagger(folder)


def test_spans_are_cleaned_and_point_into_the_raw_text(ruler):
    text = Text(
        Document("d", "<p>On Monday 😀 Ann Lee's aide X left the Red Cross for AT&amp;T today.</p>", markup=True)
    )
    assert tagged(ruler, text) == [("Ann Lee", "PER"), ("Red Cross", "ORG"), ("AT&amp;T", "ORG")]
    assert ruler.tag(Text.of("")) == []


def test_a_text_past_spacys_length_limit(ruler):
    text = Text.of(("He left Leeds. " + "Nothingness" * 90 + ". ") * 1100)
    assert len(text.plain) > 1_000_000
    assert tagged(ruler, text) == [("Leeds", "GPE")] * 1100


def test_a_trained_pipeline():
    pytest.importorskip("en_core_web_md")
    text = Text.of("Angela Merkel visited the World Bank in Washington.")
    expected = [("Angela Merkel", "PER"), ("World Bank", "ORG"), ("Washington", "GPE")]
    assert tagged(SpacyTagger("en_core_web_md"), text) == expected


def test_a_missing_or_useless_pipeline(tmp_path):
    with pytest.raises(KbpError, match="spacy download"):
        SpacyTagger("no_such_pipeline")
    spacy.blank("en").to_disk(tmp_path)
    with pytest.raises(KbpError, match="no component that finds names"):
        SpacyTagger(tmp_path)


def test_mitie_missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "mitie", None)
    with pytest.raises(KbpError, match="pip install"):
        MitieTagger(Path("ner_model.dat"))


def test_mitie_with_a_real_model(tmp_path, monkeypatch):
    mitie = pytest.importorskip("mitie")
    with pytest.raises(KbpError, match="not a MITIE name model"):
        MitieTagger(tmp_path / "ner_model.dat")
    trainer = mitie.ner_trainer(str(Path(__file__).parent / "data" / "mitie_features.dat"))
    for person, company in ("Ann Lee", "Acme"), ("Zoë Oh", "Initech"):
        sample = mitie.ner_training_instance(f"{person} works for {company} .".split())
        sample.add_entity(range(2), "PERSON")
        sample.add_entity(range(4, 5), "ORGANIZATION")
        trainer.add(sample)
    trainer.num_threads = 1
    trainer.train().save_to_disk(str(tmp_path / "ner_model.dat"))
    tagger, text = MitieTagger(tmp_path / "ner_model.dat"), Text.of("Ann Lee works for Acme. Zoë Oh works for Initech.")
    assert {("Ann Lee", "PER"), ("Zoë Oh", "PER")} <= set(tagged(tagger, text))
    monkeypatch.setattr(names, "MITIE_MIN_SCORE", 100)
    assert tagger.tag(text) == []
