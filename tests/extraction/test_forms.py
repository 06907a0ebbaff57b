"""Forms, rosters and items, with the shipped model."""

import numpy as np
import pytest

from kbp.documents.text import Text
from kbp.extraction.departments import is_department
from kbp.extraction.encoder.tags import _join_legal_forms
from kbp.extraction.mentions.owners import find_owners
from kbp.extraction.reading import Reading
from kbp.lang import load_language

COVER = (
    "SCHEDULE 13G\n\nHalvern Mills Corporation\n(Name of Issuer)\n\nCommon Stock\n(Title of Class of Securities)\n\n"
)
PAGES = [
    "1. NAME OF REPORTING PERSON\n   {name}\n\n2. CHECK THE APPROPRIATE BOX\n\n"
    "11. PERCENT OF CLASS REPRESENTED BY AMOUNT IN ROW (9)\n   {share}\n\n",
    "1   NAMES OF REPORTING PERSONS\n    S.S. OR I.R.S. IDENTIFICATION NOS. OF ABOVE PERSONS\n\n    {name}\n"
    "--------------------\n2   CHECK THE APPROPRIATE BOX\n--------------------\n"
    "11  PERCENT OF CLASS REPRESENTED BY AMOUNT IN ROW 9\n\n    {share}\n--------------------\n\n",
    "(1) Names of reporting persons.\n\n{name}\n\n(2) Check the appropriate box\n\n"
    "(11) Percent of class represented by amount in Row 9\n\n{share}\n\n",
]


def stated(extraction, slot):
    """The qualifiers of each pair of names."""
    names = [extraction.entities[m.entity].name if m.entity >= 0 else m.name for m in extraction.mentions]
    return {
        (names[each.subject], names[each.object]): {q.name: q.value for q in each.qualifiers}
        for each in extraction.statements
        if each.slot == slot
    }


@pytest.mark.parametrize("page", PAGES)
def test_a_schedule_gives_each_holder_its_share(read, page):
    holders = {"Osric Capital LP": "7.3%", "Marta K. Voskuil": "5.1%", "Brindle Partners LLC": "0.0%"}
    raw = COVER + "".join(page.format(name=name, share=share) for name, share in holders.items())
    found = {holder: qualifiers for (_, holder), qualifiers in stated(read(raw), "org:shareholders").items()}
    assert {name: each.get("stake") for name, each in found.items()} == holders | {"Brindle Partners LLC": None}
    assert [name for name, each in found.items() if "past" in each] == ["Brindle Partners LLC"]


def test_one_who_reports_no_share_is_no_holder(read):
    raw = COVER + PAGES[0].format(name="Osric Capital LP", share="See the annex")
    assert not [each for each in read(raw).statements if "form" in each.scores]


def test_a_cover_gives_the_head_office_of_the_whole_name(read):
    raw = (
        "1901 SAVINGS OF OHIO, INC.\n(Exact name of registrant as specified in its charter)\n\n"
        "12 Mill Street, Suite 40, Toledo, Ohio 43604\n(Address of principal executive offices)\n"
    )
    assert list(stated(read(raw), "org:city_of_headquarters")) == [("1901 SAVINGS OF OHIO, INC.", "Toledo")]


def test_the_owners_name_is_found_in_prose_too():
    text = Text.of("Name of issuer: 3 RIVERS BANCORP, INC.\n\nThe board of 3 Rivers Bancorp, Inc. met on Monday.")
    assert [each.name for each in find_owners(text)] == ["3 RIVERS BANCORP, INC.", "3 Rivers Bancorp, Inc."]


def test_an_items_relatives_are_not_those_of_its_lead_in(read):
    extraction = read(
        "The order names these backers of Viktor Dragan:\n\n"
        "- Anton Belik (his wife Irina and his son Oleg)\n- Pavel Sorin (his two firms and his daughter Vera)\n"
    )
    assert stated(extraction, "per:children").keys() >= {("Anton Belik", "Oleg"), ("Pavel Sorin", "Vera")}
    assert not [
        pair for slot in ("per:children", "per:spouse") for pair in stated(extraction, slot) if "Viktor Dragan" in pair
    ]


def test_an_item_can_be_a_relative_of_its_lead_in(read):
    extraction = read(
        "Walter Prynne is survived by the following:\n\n- Tom Hale, his brother\n- Ann Reed, his sister\n"
    )
    siblings = list(map(set, stated(extraction, "per:siblings")))
    assert {"Walter Prynne", "Tom Hale"} in siblings and {"Walter Prynne", "Ann Reed"} in siblings


@pytest.mark.parametrize(
    ("raw", "marked", "expected"),
    [
        (
            "Ann Lee is Vice President, Corporate Finance.",
            {"Vice President": "TITLE", "Corporate Finance": "TITLE"},
            True,
        ),
        ("Ann Lee is Vice President and Envoy.", {"Vice President": "TITLE", "Envoy": "TITLE"}, False),
        ("Ann Lee is Director and Harpsichordist.", {"Director": "TITLE", "Harpsichordist": "TITLE"}, False),
        ("Ann Lee is Taoiseach.", {"Taoiseach": "TITLE"}, False),
        ("Ann Lee joined Human Resources.", {"Human Resources": "ORG"}, True),
        ("- Ann Lee, Brill (BL) Coastal Marketing", {"BL": "ORG", "Coastal Marketing": "ORG"}, True),
        ("- Ann Lee, Brill, Coastal Marketing", {"Brill": "ORG", "Coastal Marketing": "ORG"}, False),
        ("Ann Lee joined Coastal Marketing.", {"Coastal Marketing": "ORG"}, False),
    ],
)
def test_an_area_of_work_is_no_title_and_no_firm(raw, marked, expected):
    text = Text.of(raw)
    spans = {name: text.words_in(at := text.plain.index(name), at + len(name)) for name in marked}
    mentions = [text.mention(*spans[name], kind) for name, kind in marked.items()]
    assert is_department(mentions[-1], Reading(text, mentions)) == expected


@pytest.mark.parametrize(("after", "is_joined"), [(["plc", "."], True), (["SA", "Breweries"], False)])
def test_a_legal_form_after_a_comma_ends_the_name_before_it(after, is_joined):
    outside, begins, continues = np.eye(3)
    tags = np.array([begins, outside, begins, outside])
    _join_legal_forms(tags, ["Brill", ",", *after], 1, load_language().lexicon)
    assert (tags[1:3] == continues).all() == is_joined


def test_an_items_relatives_are_not_those_of_the_item_above(read):
    extraction = read(
        "The bank closed the accounts of these people and their families:\n\n"
        "- Anton Belik (his wife Irina, and his daughter Vera)\n- Pavel Sorin (his wife Nadia, and his son Oleg)\n"
    )
    parents = {parent for parent, child in stated(extraction, "per:children") if child == "Oleg"}
    assert parents - {"Nadia"} == {"Pavel Sorin"}
