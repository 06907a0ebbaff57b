from pathlib import Path

from kbp.documents.corpus import read_corpus

SAMPLE = Path(__file__).parents[2] / "corpus" / "documents"


def test_texts_give_together_what_each_gives_alone(pipeline):
    documents = list(read_corpus(SAMPLE))
    assert pipeline.extract_texts(list(map(pipeline.text_of, documents))) == list(map(pipeline.extract, documents))
