import pytest

from kbp import KB, KbpError, Member


def claims(facts):
    return [(fact.slot, str(fact.object)) for fact in facts]


def test_an_entity_has_its_names_links_and_merge_reasons(kb):
    assert kb.names("ada") == ["Ada Lovelace", "Countess of Lovelace"]
    assert kb.members("ada") == [Member("d000", "Ada Lovelace", ""), Member("d001", "Countess of Lovelace", "an alias")]
    assert kb.members("ada", offset=1) == kb.members("ada")[1:]
    assert kb.entity("London").links == ("Wikidata:Q84",)
    assert [entity.id for entity in kb.entities(type="PER", limit=2)] == ["ada", "charles"]


def test_facts_are_read_from_either_end(kb):
    assert claims(kb.facts("byron")) == [("per:parents", "Ada Lovelace")]
    assert claims(kb.facts("william", "spouse")) == [("per:spouse", "Ada Lovelace")]
    assert claims(kb.facts("engines")) == [
        ("org:employees_or_members", "Charles Babbage"),
        ("org:employees_or_members", "Ada Lovelace"),
    ]
    assert kb.slots("london") == {"gpe:births_in_city": 1, "gpe:residents_of_city": 1}


def test_facts_that_were_not_kept_show_only_on_request(kb):
    assert claims(kb.facts("ada", "per:date_of_birth")) == [("per:date_of_birth", "1815-12-10")]
    assert [fact.status for fact in kb.facts("ada", "date_of_birth", kept_only=False)] == ["kept", "outvoted"]
    assert [fact.status for fact in kb.facts("ada", "spouse", kept_only=False)] == ["rejected", "kept"]
    assert (kb.slots("ada")["per:spouse"], kb.slots("ada", kept_only=False)["per:spouse"]) == (1, 2)


def test_the_confidence_filter_keeps_what_equals_it(kb):
    assert [len(kb.facts("ada", "title", min_confidence=least)) for least in (0.5, 0.51, 1)] == [2, 1, 0]
    assert kb.slots("ada", min_confidence=0.51)["per:title"] == 1


@pytest.mark.parametrize("entity", ["ada", None])
def test_pages_add_up_to_the_whole(kb, entity):
    pages = [kb.facts(entity, offset=offset, limit=3) for offset in range(0, 12, 3)]
    assert [fact for page in pages for fact in page] == kb.facts(entity)
    assert len(kb.facts(entity)) == (kb.entity(entity).facts if entity else kb.summary.facts)


def test_a_slot_of_the_whole_kb_may_be_an_inverse(kb):
    (fact,) = kb.facts(slot="parents")
    assert str(fact) == "Byron King-Noel per:parents Ada Lovelace"
    assert kb.fact(fact.number, inverse=True) == fact
    assert str(kb.fact(fact.number)) == "Ada Lovelace per:children Byron King-Noel"


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda kb: kb.facts("ada", "spuose"), "try per:spouse"),
        (lambda kb: kb.facts("ada", "employee"), "try per:employee_or_member_of"),
        (lambda kb: kb.facts("ada", min_confidence=80), "from 0 to 1"),
        (lambda kb: kb.facts("ada", min_confidence=float("nan")), "from 0 to 1"),
        (lambda kb: kb.facts("ada", limit=-1), "limit must be"),
        (lambda kb: kb.facts("ada", offset=10**30), "offset must be"),
        (lambda kb: kb.fact(999), "no fact 999"),
        (lambda kb: kb.fact(kb.facts("ada", "title")[0].number, inverse=True), "backwards"),
        (lambda kb: kb.search("ada", type="human"), "PER, ORG"),
        (lambda kb: kb.document("none"), "no document"),
        (lambda kb: kb.paths("ada", "zoe", max_hops=99), "from 1 to 6"),
        (lambda kb: kb.follow("ada"), "from 1 to 6"),
    ],
)
def test_a_bad_question_is_explained(kb, ask, message):
    with pytest.raises(KbpError, match=message):
        ask(kb)


def test_an_open_kb_does_not_change_under_a_new_run(store, tmp_path):
    people = {"a": ("PER", "Ann Roe")}
    with KB(store(tmp_path, people, [("a", "per:title", "judge", 0.9)])) as before:
        with KB(store(tmp_path, people, [("a", "per:title", "pilot", 0.9)])) as after:
            assert claims(after.facts("a")) == [("per:title", "pilot")]
        assert before.evidence(before.facts("a")[0])[0].quote.text == "Ann Roe goes with judge."
