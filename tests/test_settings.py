import pytest

from kbp.errors import KbpError
from kbp.settings import choose_settings, parse_changes


def test_lilian2_and_lilian3_are_settings_of_the_paper_preset():
    lilian2 = choose_settings("paper", **parse_changes(["fuzzy_threshold=0.8", "t3=0.3"]))
    assert (lilian2.fuzzy_threshold, lilian2.t3, lilian2.candidates) == (0.8, 0.3, "closest")
    changed = choose_settings(**parse_changes(["validators=patterns,svm", "coreference=false", "tac_year=2017"]))
    assert (changed.validators, changed.coreference, changed.tac_year) == (("patterns", "svm"), False, 2017)


@pytest.mark.parametrize("change", ["treshold=0.5", "threshold=2", "validators=magic", "names=nltk", "threshold"])
def test_a_bad_setting_is_named(change):
    with pytest.raises(KbpError, match=change.partition("=")[0]):
        choose_settings(**parse_changes([change]))
