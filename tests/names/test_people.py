import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbp.lang import load_language
from kbp.names.fold import fold
from kbp.names.people import can_be, commonness

ENGLISH = load_language("en")


@pytest.mark.parametrize(
    ("short", "full"),
    [
        ("Venn", "Orla Venn"),
        ("Orla", "Orla Venn"),
        ("el-Khorbani", "Samir al-Khorbani"),
        ("O. Venn", "Orla Venn"),
        ("Bill Gates", "William H. Gates III"),
        ("Bobby", 'Robert "Bobby" Lee'),
        ("van Buren", "Martin Van Buren"),
        ("García Márquez", "Gabriel Garcia Marquez"),
        ("Gabriel García", "Gabriel García Márquez"),
        ("Park Seon Woo", "Park Seon-woo"),
        ("Paul McCartney", "James Paul McCartney"),
        ("Dr. Milton Ashgrove", "MILTON K. ASHGROVE"),
    ],
)
def test_variants(short, full):
    assert can_be(ENGLISH.people.parse(short), ENGLISH.people.parse(full))


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Joan Smith", "John Smith"),
        ("George W. Bush", "George H. W. Bush"),
        ("Tom Hale Jr.", "Tom Hale Sr."),
        ("Henry IV", "Henry VIII"),
        ("Kim Jong-il", "Kim Jong-un"),
    ],
)
def test_different_people(a, b):
    assert not can_be(ENGLISH.people.parse(a), ENGLISH.people.parse(b))
    assert not can_be(ENGLISH.people.parse(b), ENGLISH.people.parse(a))


def test_common_names_are_commoner():
    assert commonness(ENGLISH.people.parse("John Smith")) > 1000 * commonness(
        ENGLISH.people.parse("Ottoline Brackwater")
    )


@given(st.text(min_size=1))
def test_any_string_is_a_name_of_itself(string):
    assert fold(string)
    assert can_be(ENGLISH.people.parse(string), ENGLISH.people.parse(string))


@given(
    st.lists(st.sampled_from(["Ann", "A.", "de", "Roe", "Jr.", "II", "X", "Müller", '"Bo"']), min_size=1, max_size=5)
)
def test_a_name_is_the_same_as_itself_and_seeks_one_of_its_keys(words):
    name, people = " ".join(words), ENGLISH.people
    assert people.form(name, name) == "same name"
    assert set(people.sought(name)) & set(people.keys(name))
