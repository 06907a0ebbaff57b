# ruff: noqa: E501
"""Whose fact it is, with the shipped model."""

import pytest

from kbp.assemble.inverses import with_inverses

FILLER = "The harbour was dredged that winter, and the old sea wall was rebuilt in stone. " * 30


@pytest.fixture
def facts(read, assemble):
    def of(*texts):
        kb = assemble(*(read(text, str(number)) for number, text in enumerate(texts)))
        names = {key: entity.name for key, entity in kb.entities.items()}
        kept = with_inverses((fact for fact in kb.facts if fact.status == "kept"), kb)
        return {(names[fact.subject], names.get(fact.object, fact.object)) for fact in kept}

    return of


@pytest.mark.parametrize(
    ("text", "stated", "false"),
    [
        (
            "Hana Okafor is a pilot. She lives in Dublin. Greta Lindahl is a dentist. She lives in Oslo.",
            [("Hana Okafor", "Dublin"), ("Greta Lindahl", "Oslo")],
            [("Hana Okafor", "Oslo")],
        ),
        (
            "Police chief Neil Ashby said officers had detained a 27-year-old man. He was later charged with arson.",
            [],
            [("Neil Ashby", "arson")],
        ),
        (
            "ROSA QUILL: Where is home for you?\nIVO MARSH: I live in Cardiff.\nROSA QUILL: I was born in Perth, myself.",
            [("IVO MARSH", "Cardiff"), ("ROSA QUILL", "Perth")],
            [("ROSA QUILL", "Cardiff"), ("IVO MARSH", "Perth")],
        ),
        (
            "Ivo Marsh: Thanks for coming.\nQ: Where do you live?\nA: I live in Cardiff.",
            [],
            [("Ivo Marsh", "Cardiff")],
        ),
        (
            "Dear Ms. Tilda Brandt,\n\nI live in Ghent, and I am writing about the lease.\n\nYours sincerely,\nOwen Pryce",
            [("Owen Pryce", "Ghent")],
            [("Tilda Brandt", "Ghent")],
        ),
        ("Brindle Foods, Inc.\n\nDear Sirs,\n\nWe are headquartered in Omaha.", [], [("Brindle Foods, Inc.", "Omaha")]),
        ("Hello Tilda Brandt,\n\nI live in Ghent these days.", [], [("Tilda Brandt", "Ghent")]),
        (
            'Corvane Tools Ltd (the "Seller") and Edda Varga (the "Buyer") agree as follows. '
            + FILLER
            + "The Seller is headquartered in Leeds. The Buyer lives in Graz.",
            [("Corvane Tools Ltd", "Leeds"), ("Edda Varga", "Graz")],
            [],
        ),
        (
            'Lumet Inc., a subsidiary of Ardwick Corp. (the "Borrower"), signed. The Borrower is based in Tulsa.',
            [("Lumet Inc.", "Tulsa")],
            [("Ardwick Corp.", "Tulsa")],
        ),
        (
            "Brindle Foods, Inc. makes soup. We were founded in 1962. We are headquartered in Omaha.",
            [("Brindle Foods, Inc.", "Omaha")],
            [],
        ),
        (
            "Orsolya Kemeny was a sculptor. She trained in Vienna. Kemeny won many prizes. "
            + FILLER[:400]
            + "She died in Lisbon.",
            [("Orsolya Kemeny", "Lisbon")],
            [],
        ),
        (
            "Aldous Finch was born in Leeds. His son, Aldous Finch Jr., was born in York.",
            [("Aldous Finch", "Leeds"), ("Aldous Finch Jr.", "York")],
            [("Aldous Finch Jr.", "Leeds")],
        ),
        (
            "Casimir II was born in Prague. Casimir III was born in Vienna.",
            [("Casimir II", "Prague"), ("Casimir III", "Vienna")],
            [],
        ),
        (
            "Tessel GmbH is based in Bonn. Tessel Pty Ltd is based in Sydney.",
            [("Tessel GmbH", "Bonn"), ("Tessel Pty Ltd", "Sydney")],
            [],
        ),
        (
            "Tessel North America is based in Denver. Tessel is based in Bonn.",
            [("Tessel North America", "Denver"), ("Tessel", "Bonn")],
            [],
        ),
        (
            "Nils Aker is a skier. His brother Peter lives in Bergen. " + FILLER[:1200] + "Peter Lomax coached him.",
            [],
            [("Peter Lomax", "Bergen")],
        ),
        (
            "Jürgen Köhnlein is a banker. Juergen Koehnlein was born in Mainz.",
            [("Jürgen Köhnlein", "Mainz")],
            [],
        ),
        (
            "Pilar Ortuño Salas met Ramiro Salas Vidal in court. Salas lives in Madrid.",
            [("Ramiro Salas Vidal", "Madrid")],
            [],
        ),
        (
            "Halden Mills was founded in 1911. In 1980 it was renamed Norvik Paper. Norvik Paper is based in Oslo.",
            [("Norvik Paper", "1911-XX-XX")],
            [],
        ),
    ],
)
def test_a_fact_goes_to_its_owner(facts, text, stated, false):
    found = {(subject.casefold(), value) for subject, value in facts(text)}
    assert {(subject.casefold(), value) for subject, value in stated} <= found
    assert found.isdisjoint((subject.casefold(), value) for subject, value in false)


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ("ORG Quillon Inc.", "ORG Quillon Pty Ltd", 2),
        ("ORG Quillon Inc.", "ORG Quillon Holdings Inc.", 2),
        ("ORG Quillon Inc.", "ORG Quillon, Incorporated", 1),
        ("ORG Quillon Co., Ltd.", "ORG Quillon Limited", 1),
        ("PER Ottokar Brackwater", "PER Ottokar Brackwater Jr.", 2),
        ("PER Ottokar Brückwasser", "PER Ottokar Brueckwasser", 1),
        ("PER Yevgeny Brakovsky", "PER Evgeni Brakovskiy", 1),
    ],
)
def test_the_limits_hold_across_documents(record, assemble, first, second, count):
    assert len(assemble(record("a", first), record("b", second)).entities) == count


def test_a_name_without_a_legal_form_does_not_join_two_that_have_one(record, assemble):
    kb = assemble(record("a", "ORG Quillon"), record("b", "ORG Quillon Inc."), record("c", "ORG Quillon GmbH"))
    assert not any({"Quillon Inc.", "Quillon GmbH"} <= set(entity.names) for entity in kb.entities.values())


def test_a_defined_term_is_no_name_and_joins_nothing(read, assemble):
    text = '{} (the "Company") hired Ann Roe. The Company is based in Leeds.'
    kb = assemble(read(text.format("Lumet Inc."), "a"), read(text.format("Ardwick Corp."), "b"))
    assert sorted(e.names for e in kb.entities.values() if e.type == "ORG") == [["Ardwick Corp."], ["Lumet Inc."]]


def test_a_fact_is_no_surer_than_its_links(read):
    extraction = read("Ann Roe met Eva Lund and Ida Berg at the fair. She was born in Leeds.")
    assert any(mention.link < 1 for mention in extraction.mentions)
    for each in extraction.statements:
        assert each.confidence <= extraction.mentions[each.subject].link + 0.001
