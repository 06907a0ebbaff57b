from kbp.documents.text import Text
from kbp.train.sources.example import ANY, PLACES, Example
from kbp.train.sources.narrow import narrow


def test_coarse_place_labels_and_unmarked_words_are_narrowed():
    example = Example(Text.of("Walk from Leeds to Tarn Bridge and Lake Orla near Quillford"), ANY)
    for first, last in (2, 3), (4, 6), (7, 9), (10, 11):
        example.mark_words(first, last, PLACES)
    narrow(example, frozenset(["walk", "to", "lake"]))
    assert [mention.types for mention in example.mentions] == [{"GPE"}, {"FAC"}, {"LOC"}, {"GPE", "LOC"}]
    assert example.outside == [0, 3]
