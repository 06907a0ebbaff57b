import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbp.complete.snippets import SNIPPET_CHARACTERS, cut_snippets, sentences
from kbp.complete.words import Affixes, Tokeniser, fold, learn_affixes

TEXT = st.text(
    st.sampled_from("ab Z.\n\r\t王。ीकกั한1\u200d\u200b\xad\x1f\xa0´") | st.characters(exclude_categories=["Cs"])
)


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("हिन्दी भाषा", ("हिन्दी", "भाषा")),
        ("2008年New", ("2008", "年", "new")),
        ("ที่นี่", ("ที่", "นี่")),
        (unicodedata.normalize("NFD", "José 서울"), ("josé", "서", "울")),
        ("ＡＢ，c", ("ab", ",", "c")),
    ],
)
def test_units(text, units):
    assert Tokeniser().name(text) == units


@given(TEXT, st.sampled_from([Affixes(), Affixes(("a",), ("b", "ी"))]))
def test_units_point_at_their_text(text, affixes):
    passage = Tokeniser(affixes).passage(text).segmented([])
    assert text.startswith("".join(passage.pieces))
    for number, unit in enumerate(passage.units):
        assert unit and fold(text[slice(*passage.offsets((number, number + 1)))]) == unit
    assert "".join(passage.words(0, len(passage.units))) == "".join(passage.units)


def test_names_are_taken_out_before_segmenting():
    passage = Tokeniser().passage("李大学习音乐")
    assert passage.segmented(passage.find(("李", "大"))).words(2, 6) == ["学习", "音乐"]


def test_affixes_need_several_names():
    sightings = [(name, f"met w{name} and {name}er today") for name in ("Ann", "Bob", "Sue")]
    assert learn_affixes([*sightings, ("Tom", "a Tomato")]) == Affixes(("w",), ("er",))
    assert Tokeniser(Affixes(("w",), ("er",))).name("wAnner") == ("w", "ann", "er")


@given(TEXT, st.sampled_from([1, 200]))
def test_snippets_are_slices_that_lose_no_letter(text, repeats):
    text *= repeats
    snippets = list(cut_snippets(text, "doc"))
    assert all(text.startswith(s.text, s.start) and len(s.text) <= SNIPPET_CHARACTERS for s in snippets)
    assert "".join("".join(s.text for s in snippets).split()) == "".join(text.split())


def test_only_wrapped_lines_are_joined():
    assert len(list(cut_snippets(("word " * 14 + "\n") * 5, "doc"))) == 1
    assert len(list(cut_snippets("".join("word " * n + "\n" for n in (3, 20, 9, 14, 5)), "doc"))) == 5


def test_sentences():
    text = "Dr. Roe came. 他来了。वह आया। End"
    assert [text[a:b].strip() for a, b in sentences(text)] == ["Dr. Roe came.", "他来了。", "वह आया।", "End"]
