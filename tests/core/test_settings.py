import pytest

from kbp.core.errors import KbpError
from kbp.core.settings import choose_settings, parse_changes


def test_lilian2_and_lilian3_are_settings_of_the_paper_preset():
    lilian2 = choose_settings("paper", **parse_changes(["fuzzy_threshold=0.8", "t3=0.3"]))
    assert (lilian2.fuzzy_threshold, lilian2.t3, lilian2.candidates) == (0.8, 0.3, "closest")
    changed = choose_settings(**parse_changes(["validators=patterns,svm", "coreference=false", "tac_year=2017"]))
    assert (changed.validators, changed.coreference, changed.tac_year) == (("patterns", "svm"), False, 2017)


@pytest.mark.parametrize(
    ("change", "remedy"),
    [
        ("treshold=0.5", "no such setting; choose from .* threshold"),
        ("threshold=2", "from 0 to 1"),
        ("tac_year=2015", "2016, 2017"),
        ("coreference=no", "true or false"),
        ("names=nltk", "spacy:PIPELINE"),
        ("run_id=my run", "one word"),
        ("threshold", "name=value"),
    ],
)
def test_a_bad_setting_is_named_with_its_remedy(change, remedy):
    with pytest.raises(KbpError, match=f"{change.partition('=')[0]}.*{remedy}"):
        choose_settings(**parse_changes([change]))
