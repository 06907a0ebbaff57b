from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from kbp import KB, Quote
from kbp.viewer import views


def test_every_fact_is_found_again_by_its_lasting_name(original):
    with KB(original) as kb:
        facts = [fact for entity in kb.entities() for fact in kb.facts(entity, kept_only=False)]
        assert {fact.inverse for fact in facts} == {False, True}
        for fact in facts:
            assert views.find_fact(kb, fact.subject.id, fact.slot, getattr(fact.object, "id", fact.object)) == fact


def test_the_ties_of_the_centre_are_read_from_it(original, ids):
    with KB(original) as kb:
        graph = views.entity(kb, ids["Quillon Works"], limit=5, neighbours=5)["graph"]
    spokes = {str(fact) for fact in graph.facts if fact.slot != "per:spouse"}
    assert spokes == {f"Quillon Works org:employees_or_members {name}" for name in ("Ann Roe", "Zoë Kestrel")}


@given(st.lists(st.text("ab🙂 ", min_size=1, max_size=12), min_size=5, max_size=5), st.integers(0, 15))
def test_a_clipped_document_keeps_its_spans(pieces, margin):
    _, a, b, c, d = (len("".join(pieces[:n])) for n in range(5))
    whole = Quote("".join(pieces), sentence=(b, d), subject=(a, b), object=(c, d))
    with patch.object(views, "MARGIN", margin):
        clipped = views._clip(whole)
    assert clipped.text[slice(*clipped.sentence)] == pieces[2] + pieces[3]
    assert clipped.text[slice(*clipped.object)] == pieces[3]
    assert clipped.subject is None if b - a > margin else clipped.text[slice(*clipped.subject)] == pieces[1]
    assert len(clipped.text) <= d - b + 2 * (margin + 2)
