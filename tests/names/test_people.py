import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbp.names.fold import fold
from kbp.names.people import can_be, commonness, parse_person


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
    assert can_be(parse_person(short), parse_person(full))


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
    assert not can_be(parse_person(a), parse_person(b))
    assert not can_be(parse_person(b), parse_person(a))


def test_common_names_are_commoner():
    assert commonness(parse_person("John Smith")) > 1000 * commonness(parse_person("Ottoline Brackwater"))


@given(st.text(min_size=1))
def test_any_string_is_a_name_of_itself(string):
    assert fold(string)
    assert can_be(parse_person(string), parse_person(string))
