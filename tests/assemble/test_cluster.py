import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbp.assemble.strings import gather, levenshtein_similarity


def documents_of(kb, name):
    """For each entity with this name, the documents that mention it."""
    entities = (entity for entity in kb.entities.values() if name in entity.names)
    return sorted("".join(sorted(kb.extractions[member.doc].doc for member in entity.members)) for entity in entities)


def test_a_rare_name_needs_no_context(record, assemble):
    kb = assemble(record("a", "PER Ottoline Brackwater"), record("b", "PER Ottoline K. Brackwater"))
    assert documents_of(kb, "Ottoline Brackwater") == ["ab"]


def test_a_common_name_needs_context(record, assemble):
    coach = "John Smith per:employee_or_member_of Harrow Herons"
    kb = assemble(record("a", coach), record("b", coach), record("c", "John Smith per:title dentist"))
    assert documents_of(kb, "John Smith") == ["ab", "c"]
    (merged,) = (entity for entity in kb.entities.values() if entity.type == "PER" and len(entity.members) == 2)
    assert "harrow herons" in merged.members[1].reason


def test_two_birth_dates_are_two_people(record, assemble):
    born = "Casimir Wrenfield per:date_of_birth"
    kb = assemble(
        record("a", f"{born} 1802-XX-XX"), record("b", f"{born} 1994-XX-XX"), record("c", f"{born} 1994-05-04")
    )
    assert documents_of(kb, "Casimir Wrenfield") == ["a", "bc"]


def test_a_bare_surname_chains_no_one(record, assemble):
    works = "per:employee_or_member_of Tessel Robotics"
    kb = assemble(
        *(record(doc, f"{name} {works}") for doc, name in zip("abc", ["Anna Voss", "Voss", "Bruno Voss"], strict=True))
    )
    assert [documents_of(kb, name) for name in ("Anna Voss", "Voss", "Bruno Voss")] == [["a"], ["b"], ["c"]]


def test_an_acronym_joins_its_only_expansion(record, assemble):
    kb = assemble(record("a", "ORG CIA"), record("b", "ORG Central Intelligence Agency"))
    assert documents_of(kb, "CIA") == ["ab"]


def test_the_paper_preset_clusters_by_similarity(record, assemble):
    extractions = (
        record("a", "PER John Smith", "ORG CIA"),
        record("b", "PER Joan Smith", "ORG Central Intelligence Agency"),
    )
    kb = assemble(*extractions, preset="paper")
    assert documents_of(kb, "John Smith") == ["ab"]
    assert documents_of(kb, "CIA") == ["a"]


@given(st.lists(st.text("ab", min_size=9, max_size=12), unique=True))
def test_string_groups_partition_the_names_around_centres(names):
    groups = gather(names, levenshtein_similarity, 0.9)
    assert sorted(name for group in groups for name in group) == sorted(names)
    assert all(levenshtein_similarity(group[0], name) >= 0.9 for group in groups for name in group)


NAMES = ["John Smith", "J. Smith", "Smith", "Joan Smith", "John Q. Smith", "Ione Marchbanks"]
LINES = st.builds(
    "{} per:employee_or_member_of {}".format, st.sampled_from(NAMES), st.sampled_from(["Acme", "Acme Inc.", "ABC"])
)


@given(st.lists(st.lists(LINES, max_size=3), max_size=8), st.randoms(), st.sampled_from(["default", "paper"]))
def test_order_has_no_effect(record, assemble, documents, rng, preset):
    extractions = [record(f"d{number}", *lines) for number, lines in enumerate(documents)]
    first = assemble(*extractions, preset=preset)
    rng.shuffle(extractions)
    second = assemble(*extractions, preset=preset)
    assert (first.entities, first.facts) == (second.entities, second.facts)
    assert sum(len(entity.members) for entity in first.entities.values()) == sum(len(e.entities) for e in extractions)


def test_a_fuller_name_must_fit_those_that_came_before(record, assemble):
    kb = assemble(
        record("a", "Casimir A. Wrenfield per:title chemist"), record("b", "PER Casimir Bartholomew Wrenfield")
    )
    assert len(kb.entities) == 2


def test_a_regnal_name_is_a_whole_name(record, assemble):
    kb = assemble(record("a", "PER Casimir III"), record("b", "PER Casimir III"), record("c", "PER Casimir IV"))
    assert documents_of(kb, "Casimir III") == ["ab"]


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ("Tessel University", "Tessel College", 2),
        ("Tessel Party", "Tessel Group", 2),
        ("Tessel University", "Tessel", 1),
        ("Tessel Football Club", "Tessel FC", 1),
    ],
)
def test_bodies_of_different_kinds_stay_apart(record, assemble, first, second, count):
    assert len(assemble(record("a", f"ORG {first}"), record("b", f"ORG {second}")).entities) == count


def test_a_subsidiary_is_not_its_parent(record, assemble):
    (fact,) = assemble(record("a", "Tessel Robotics org:parents Tessel Robotics Group")).facts
    assert fact.subject != fact.object
