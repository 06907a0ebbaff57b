# ruff: noqa: E501
import pytest


def chains(extraction):
    found = {}
    for mention in extraction.mentions:
        if mention.entity >= 0:
            entity = extraction.entities[mention.entity]
            found.setdefault((entity.type, entity.name), []).append(mention.name)
    return found


@pytest.mark.parametrize(
    ("text", "entity", "mentions"),
    [
        ("Senator William Tarrow spoke. Bill Tarrow is 60. Mr. Tarrow said he would run.", ("PER", "William Tarrow"), ["William Tarrow", "Bill Tarrow", "Tarrow", "he"]),
        ("Tom Hale and his wife, Orla Hale, arrived. Mrs. Hale said she was tired.", ("PER", "Orla Hale"), ["wife", "Orla Hale", "Hale", "she"]),
        ("Michael Jordan flew to Jordan and Egypt on Monday.", ("GPE", "Jordan"), ["Jordan"]),
        ("The World Seed Organization met in Rome. The WSO wants more money.", ("ORG", "World Seed Organization"), ["World Seed Organization", "WSO"]),
        ("Tessel Robotics Inc. lost money. The company said Tessel would cut its costs.", ("ORG", "Tessel Robotics Inc."), ["Tessel Robotics Inc.", "company", "Tessel", "its"]),
        ("The French team flew home to France.", ("GPE", "France"), ["French", "France"]),
        ('<doc><post author="mo_r">I like my job.</post><post author="kes">I do not.</post></doc>', ("PER", "mo_r"), ["mo_r", "I", "my"]),
    ],
)  # fmt: skip
def test_chains(read, text, entity, mentions):
    assert chains(read(text)).get(entity) == mentions


def test_a_pronoun_without_antecedent_has_statements_but_no_facts(read, assemble):
    extraction = read("She was born in Leeds in 1970.")
    assert {statement.slot for statement in extraction.statements} == {"per:city_of_birth", "per:date_of_birth"}
    assert not assemble(extraction).facts
