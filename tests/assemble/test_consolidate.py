import pytest

from kbp.assemble.inverses import with_inverses

ORLA = "Orla Vennstrom"


def values(kb, status="kept"):
    return sorted(fact.object for fact in kb.facts if fact.status == status)


def test_further_stories_raise_confidence_but_copies_do_not(record, assemble):
    line = f"{ORLA} per:title chemist 0.6"
    (alone,) = assemble(record("a", line, line)).facts
    (copied,) = assemble(record("a", line, sketch=(1, 2, 3)), record("b", line, sketch=(1, 2, 4))).facts
    (confirmed,) = assemble(record("a", line), record("b", line)).facts
    assert alone.confidence == copied.confidence == 0.6 < confirmed.confidence
    assert len(copied.evidence) == 2


@pytest.mark.parametrize(
    ("slot", "strings", "expected"),
    [
        ("per:title", ["CEO", "chief executive"], ["CEO"]),
        ("per:title", ["minister", "Finance Minister"], ["Finance Minister"]),
        ("per:title", ["president", "vice president"], ["president", "vice president"]),
        ("per:date_of_birth", ["1970-XX-XX", "1970-05-04"], ["1970-05-04"]),
        ("per:age", ["47", "forty-seven"], ["47"]),
        ("per:age", ["1000"], []),
        ("per:date_of_death", ["XXXX-XX-XX"], []),
        ("per:alternate_names", ["Vennstrom"], []),
    ],
)
def test_equivalent_and_implausible_strings(record, assemble, slot, strings, expected):
    kb = assemble(record("a", *(f"{ORLA} {slot} {string}" for string in strings)))
    assert values(kb) == expected
    assert not values(kb, "outvoted")


def test_a_contradiction_resolves_by_evidence_and_the_loser_stays_visible(record, assemble):
    claims = zip("abc", ["cancer 0.6", "cancer 0.6", "stroke 0.7"], strict=True)
    kb = assemble(*(record(doc, f"{ORLA} per:cause_of_death {cause}") for doc, cause in claims))
    assert (values(kb), values(kb, "outvoted")) == (["cancer"], ["stroke"])


def test_no_one_dies_before_birth_or_is_both_child_and_parent(record, assemble):
    dates = f"{ORLA} per:date_of_birth 1970-XX-XX 0.9", f"{ORLA} per:date_of_death 1950-XX-XX 0.6"
    kb = assemble(record("a", *dates, f"{ORLA} per:children Tom Hale 0.9", f"Tom Hale per:children {ORLA} 0.6"))
    assert sorted(fact.confidence for fact in kb.facts if fact.status == "outvoted") == [0.6, 0.6]


def test_t1_t2_and_t3(record, assemble):
    def kept(confidence):
        lines = (f"{ORLA} per:title job{number} {confidence}" for number in range(10))
        return len(values(assemble(record("a", *lines), preset="paper")))

    assert (kept(0.1), kept(0.3)) == (5, 8)


def test_inverses_agree_with_what_was_kept(record, assemble):
    kb = assemble(record("a", f"{ORLA} per:city_of_birth Leeds 0.9", f"{ORLA} per:city_of_birth York 0.6"))
    both = with_inverses((fact for fact in kb.facts if fact.status == "kept"), kb)
    assert [(kb.entities[f.subject].name, f.slot) for f in both] == [
        (ORLA, "per:city_of_birth"),
        ("Leeds", "gpe:births_in_city"),
    ]
