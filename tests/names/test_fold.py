import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbp.names.fold import fold


@pytest.mark.parametrize(("a", "b"), [("मोदी", "मेदा"), ("สิน", "สุน"), ("バス", "パス"), ("கமல்", "கமலா")])
def test_vowel_marks_tell_names_apart(a, b):
    assert fold(a) != fold(b)
    assert len(fold(a)) == 1


@pytest.mark.parametrize(("a", "b"), [("Łukasz Weiß", "lukasz WEISS"), ("U.S. Army", "US army"), ("Ｏ’Neil", "oneil")])
def test_case_accents_and_punctuation_do_not(a, b):
    assert fold(a) == fold(b)


@given(st.text(st.characters(categories=["L", "M", "Nd", "Zs"], max_codepoint=0x1FFF), min_size=1))
def test_folding_twice_changes_nothing(string):
    assert fold(" ".join(fold(string))) == fold(string)
