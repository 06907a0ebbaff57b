import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kbp import KB, KbpError, NoSingleEntity

read_only = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.mark.parametrize(
    ("asked", "found"),
    [
        ("ADA  LOVELACE", "ada"),
        ("countess of lovelace", "ada"),
        ("Lovelace, Ada", "ada"),
        ("Babbage", "charles"),
        ("analyt eng", "engines"),
        ("Chrales Babagge", "charles"),
        ("ada_lovelace", "ada"),
        ("zoe orsted", "zoe"),
        ("中国", "bank"),
        ("GPE:georgia", "georgia"),
        ("per:Georgia", "singer"),
        ("london", "london"),
        (":byron", "byron"),
    ],
)
def test_a_name_finds_its_entity(kb, asked, found):
    assert kb.entity(asked).id == found


@read_only
@given(st.integers(0, 13), st.sampled_from("aeqz "), st.sampled_from(["drop", "add", "change", "swap"]))
def test_any_one_typo_is_forgiven(kb, at, letter, kind):
    name = "Charles Babbage"
    middle = {"drop": name[at + 1], "add": letter + name[at : at + 2], "change": letter + name[at + 1]}
    typo = name[:at] + middle.get(kind, name[at + 1] + name[at]) + name[at + 2 :]
    assert kb.search(typo)[0].entity.id == "charles"


@read_only
@given(st.text(st.characters(), max_size=30))
def test_any_text_can_be_searched_for(kb, text):
    distances = [match.distance for match in kb.search(text)]
    assert distances == sorted(distances)


def test_the_best_fit_comes_first_and_then_the_most_mentioned(store, tmp_path):
    names = {
        "typo": ("PER", "Mark Raid", "M. Raid", "Raid"),
        "longer": ("ORG", "Mark Reid Fund"),
        "unfinished": ("PER", "Mark Reidel"),
        "exact": ("PER", "Mark Reid"),
        "famous": ("PER", "M. Reid", "Mark Reid"),
    }
    with KB(store(tmp_path, names, [])) as kb:
        matches = kb.search("mark reid")
        assert [match.entity.id for match in matches] == ["famous", "exact", "longer", "unfinished", "typo"]
        assert [match.exact for match in matches] == [True, True, False, False, False]
        assert matches[0].name == "Mark Reid"
        assert kb.search("mark reid", limit=2) == matches[:2]
        assert kb.search("mark reid", type="org") == matches[2:3]
        assert kb.entity("Mark Reidell").id == "unfinished"


def test_a_word_too_many_is_suggested_but_never_taken(kb):
    assert kb.search("Henry Babbage")[0].entity.id == "charles"
    with pytest.raises(NoSingleEntity, match="Charles Babbage"):
        kb.entity("Henry Babbage")


def test_an_ambiguous_name_lists_the_entities_and_says_how_to_choose(kb):
    with pytest.raises(NoSingleEntity) as caught:
        kb.facts("Georgia")
    advice, place, person = str(caught.value).split("\n")
    assert "give the id" in advice and "'GPE:Georgia'" in advice
    assert place.split()[:3] == ["georgia", "GPE", "Georgia"]
    assert "per:employee_or_member_of =Odd\\u001b" in person
    assert [match.entity.id for match in caught.value.matches] == ["georgia", "singer"]


@pytest.mark.parametrize(("name", "cause"), [("Xqzv", "no entity"), ("", "no entity"), ("a " * 9999, "at most 150")])
def test_a_name_that_fits_nothing_is_refused(kb, name, cause):
    with pytest.raises(KbpError, match=cause):
        kb.entity(name)
